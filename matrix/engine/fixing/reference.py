"""Finds a run whose gradients are the right ones, and compares a patch with it.

The best reference is the original itself, with each tensor copied as it is saved for backward.
Failing that, it is the original on a release where it passes. A run in which every graph is kept
can only measure a patch, and cannot prove it.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from packaging.version import Version
from pydantic import ValidationError

from matrix.catalog.releases import known_releases
from matrix.engine.comparison.free_runs import (
    ROOM_FOR_A_RECORD,
    WITHOUT_TF32,
    FreeOptions,
    FreeRun,
    Setup,
)
from matrix.engine.comparison.lock_step import LockStepOptions
from matrix.engine.comparison.record import NAMELESS_RANKS, RunRecord, read_record, recorder
from matrix.engine.comparison.witness import LockStep, SecondWitness, Testimony
from matrix.engine.ending import Side
from matrix.engine.fixing.result import Deviation, Evidence, ProcessSummary
from matrix.engine.fixing.trials import Trial, Trials
from matrix.errors import CannotRunHere, MachineFault
from matrix.lab.instrument import Instrument, RecordFolders
from matrix.plan.environment import RELEASE
from matrix.results.explanation import Finding
from matrix.targets.patch import Patch
from matrix.targets.requirements import COMPANIONS, name_of
from matrix.targets.target import Target

Basis = Literal["copies", "passing release", "kept graphs"]
FIRST_WITH_HOOKS = Version("1.10")
"""The first release with hooks for saved tensors."""
_GO_WITH_TORCH = ("torch", "typing-extensions", *COMPANIONS)
_STEPS_FOR_A_BACKWARD = 4
"""The bound on steps grows by this much for each backward call before the fault."""
_ROUNDINGS = 256
"""Both sides have the same kernels, so only the order of a sum can differ."""
_SLOWDOWN = 4
_folder_numbers = itertools.count()


@dataclass(frozen=True)
class _WatchedTrial:
    run: Trial
    folder: Path
    summaries: dict[str, ProcessSummary]
    """By process."""
    doubts: list[str]
    record: RunRecord | None


def can_copy_saved_tensors(torch: str) -> bool:
    return Version(torch).release >= FIRST_WITH_HOOKS.release


class Reference:
    """A run is *lenient* if it gets the reference's help, so that its own faults play no part."""

    def __init__(
        self,
        trials: Trials,
        side: Side,
        original: Patch,
        basis: Basis,
        options: LockStepOptions,
        folder: Path,
    ) -> None:
        self.basis = basis
        self.side = side
        self._trials = trials
        self._original = original
        self._is_lenient = basis != "passing release"
        self._options = options
        self._folder = folder
        self._evidence: dict[tuple[Patch, bool], Evidence] = {}
        self._followers: dict[tuple[Patch, bool], RunRecord | None] = {}
        trials.step(side, "recording the reference")
        self._leader = self._watch(original, None, is_lenient=self._is_lenient)
        self.run = self._leader.run
        record = self._leader.record
        self._has_nameless_ranks = record is not None and record.has_nameless_ranks
        bounds = [summary.bound for summary in self._leader.summaries.values() if summary.bound]
        self.bound = bounds[0] if bounds else None

    @property
    def has_crashed(self) -> bool:
        return not self.run.passes and not self.bound

    def is_equalled_by(self, run: Trial) -> bool:
        """Whether that version trains bit for bit as the reference does, with no help."""
        return run.side == self.side and self.prove(run.patch).is_exact

    def compare(self, patch: Patch, *, is_lenient: bool = False) -> Evidence:
        """Asks only the first witness, the lock step."""
        is_lenient = is_lenient and can_copy_saved_tensors(self.run.torch)
        if (patch, is_lenient) not in self._evidence:
            follower = self._watch(patch, self._leader.folder, is_lenient=is_lenient)
            self._followers[patch, is_lenient] = follower.record
            evidence = self._evidence_of(follower)
            if self._has_nameless_ranks:
                evidence.deviations = []
                evidence.doubts.append(NAMELESS_RANKS)
            if evidence.deviations:
                self._discount_chance(evidence)
            self._evidence[patch, is_lenient] = evidence
        return self._evidence[patch, is_lenient]

    def prove(self, patch: Patch, *, is_lenient: bool = False) -> Evidence:
        """Asks both witnesses. The patch's run must end by itself."""
        is_lenient = is_lenient and can_copy_saved_tensors(self.run.torch)
        evidence = self.compare(patch, is_lenient=is_lenient)
        if evidence.free_runs or evidence.deviations or not evidence.gradients or self.has_crashed:
            return evidence
        if self._has_nameless_ranks:
            return evidence
        setup = self.setup(patch, self.side, is_lenient=is_lenient)
        run = self._witness.run(setup)
        follower = self._followers[patch, is_lenient]
        lock_step = LockStep(self._leader.record, follower, evidence.saw_other_draws)
        testimony = self._failure_among(self._witness.reference_run, run)
        if testimony is None:
            testimony = self._witness.testify(setup, run, lock_step)
        evidence.free_runs = testimony
        evidence.deviations += [Deviation(**each.model_dump()) for each in testimony.differences]
        evidence.doubts += testimony.doubts
        if self.bound and testimony.agrees and not testimony.is_exact:
            evidence.doubts.append(
                "The lock step stopped early, and the free runs are not equal. "
                f"Raise {evidence.option_for_the_bound}."
            )
        return evidence

    def crashes_after_training_alike(self, patch: Patch, *, is_lenient: bool) -> bool:
        run = self._witness.run(self.setup(patch, self.side, is_lenient=is_lenient))
        return self._witness.has_trained_alike(run)

    def setup(self, patch: Patch, side: Side, *, is_lenient: bool) -> Setup:
        """How to run that version freely."""
        side = side.with_target(_target(patch, side))
        if not is_lenient and side.device.name != "cuda":
            return Setup(side)
        settings = self._settings(is_lenient=is_lenient)
        return Setup(side, (Instrument("prove", settings, in_children=True),))

    def compare_freely(self, first: Setup, second: Setup, *, is_same_code: bool) -> Testimony:
        """Asks only the second witness. This is for a release on which there is no lock step."""
        witness = self._witness_for(first, is_same_code=is_same_code)
        run = witness.run(second)
        failure = self._failure_among(witness.reference_run, run)
        return failure or witness.testify_alone(second, run)

    @cached_property
    def _witness(self) -> SecondWitness:
        original = self.setup(self._original, self.side, is_lenient=self._is_lenient)
        return self._witness_for(original, is_same_code=False)

    def _witness_for(self, reference: Setup, *, is_same_code: bool) -> SecondWitness:
        options = FreeOptions(
            is_same_code=is_same_code,
            most_bytes=self._options.most_bytes,
            tolerance=self._options.tolerance,
            one_algorithm=True,
            # The same code means two releases, whose forks would hash strings differently.
            is_fresh=is_same_code,
            is_compiled=self._trials.compiles,
        )
        return SecondWitness(self._trials.lab, reference, options, self._folder)

    def _failure_among(self, *runs: FreeRun) -> Testimony | None:
        for run in runs:
            ending = self._trials.ending_of(self.side, run.seen)
            if ending.obstacle or ending.failures:
                return Testimony(doubts=[f"A free run does not pass: {ending.problem}"])
        return None

    def _settings(self, *, is_lenient: bool) -> dict[str, object]:
        return {
            "in_lock_step": False,
            "is_compiled": self._trials.compiles,
            "copy_saved": is_lenient,
            "keep_graphs": is_lenient and self.basis == "kept graphs",
        }

    def _evidence_of(self, follower: _WatchedTrial) -> Evidence:
        summaries = list(follower.summaries.values())
        # The step that meets the bound is counted, but not compared.
        steps = [each.calls - bool(each.bound) for each in summaries if each.iteration]
        backwards = [each.backwards for each in summaries if each.backwards]
        differences = [difference for each in summaries for difference in each.differences]
        evidence = Evidence(
            ending=follower.run,
            gradients=sum(each.compared for each in summaries),
            steps=max(steps, default=0),
            backwards=min(backwards, default=0),
            processes=len(backwards),
            deviations=_deviations(summaries),
            has_rounded=any(each.rounding for each in summaries),
            largest_error=max((each.gradient_error for each in summaries), default=0.0),
            bound=self.bound,
            saw_other_draws=any(each.kind == "random" for each in differences),
            doubts=list(dict.fromkeys(self._leader.doubts + follower.doubts)),
        )
        trained = {name for name, each in self._leader.summaries.items() if each.backwards}
        if summaries and trained - follower.summaries.keys():
            evidence.doubts.append(
                "With the patch, it does not start the processes that the reference does."
            )
        if not all(each.are_paired for each in summaries):
            evidence.doubts.append(
                "The patch changes how often backward is called, so its losses cannot be compared."
            )
        return evidence

    def _discount_chance(self, evidence: Evidence) -> None:
        """What also differs between two runs of the reference says nothing about the patch."""
        unsteady = {(each.subject, each.source) for each in self._deviations_from_itself}
        if any(subject != "read" for subject, _ in unsteady):
            evidence.deviations = []
            evidence.doubts.append(
                "Two runs of the reference itself do not train alike. Seed what it draws from."
            )
        evidence.deviations = [
            each for each in evidence.deviations if (each.subject, each.source) not in unsteady
        ]

    @cached_property
    def _deviations_from_itself(self) -> list[Deviation]:
        again = self._watch(self._original, self._leader.folder, is_lenient=self._is_lenient)
        return _deviations(list(again.summaries.values()))

    def _watch(self, patch: Patch, leader: Path | None, *, is_lenient: bool) -> _WatchedTrial:
        side, lab = self.side, self._trials.lab
        settings = {
            **self._settings(is_lenient=is_lenient),
            **self._options.for_the_instrument(side, is_follower=leader is not None),
            "in_lock_step": True,
            "every_process": True,
            "roundings": _ROUNDINGS,
        }
        folder = self._folder / str(next(_folder_numbers))
        folders = RecordFolders(folder, leader, self._options.most_bytes + 2 * ROOM_FOR_A_RECORD)
        instruments = [
            recorder(one_algorithm=True),
            Instrument("prove", settings, WITHOUT_TF32, folders, in_children=True),
        ]
        seen = side.with_target(_target(patch, side)).slowed(_SLOWDOWN).observe(lab, instruments)
        run = self._trials.trial_of(side, patch, seen)
        summaries, doubts = self._read_summaries(folder)
        record = read_record(folder, seen, lab.redactor)
        return _WatchedTrial(run, folder, summaries, doubts, record)

    def _read_summaries(self, folder: Path) -> tuple[dict[str, ProcessSummary], list[str]]:
        summaries = {}
        doubts = []
        for claim in folder.glob("claimed-*"):
            process = claim.name.removeprefix("claimed")
            try:
                text = (folder / f"summary{process}").read_bytes()
                summary = ProcessSummary.model_validate_json(text)
            except (OSError, ValidationError):
                doubts.append(
                    "A watched process died, or is one that the reference lacks, so its findings "
                    "are lost."
                )
                continue
            redacted = self._trials.lab.redactor.value(summary.model_dump())
            summary = summaries[process] = ProcessSummary.model_validate(redacted)
            doubts += [f"Not watched: {gap}." for gap in summary.gaps]
            doubts += summary.doubts
        return summaries, doubts


class ReferenceFinder:
    def __init__(self, trials: Trials, options: LockStepOptions, folder: Path) -> None:
        self.obstacles: list[str] = []
        """Why there is no reference that can prove a patch, if there is none."""
        self._trials = trials
        self._options = options
        self._folder = folder

    def find(self, broken: Trial, findings: Sequence[Finding]) -> Reference | None:
        """Takes the first that autograd does not refuse."""
        backwards = max((finding.backwards for finding in findings), default=0)
        most_calls = max(self._options.most_calls, _STEPS_FOR_A_BACKWARD * backwards)
        options = replace(self._options, most_calls=most_calls)
        trials = self._trials
        for side, basis in self._candidates(broken, findings):
            try:
                reference = Reference(trials, side, broken.patch, basis, options, self._folder)
            except (MachineFault, CannotRunHere) as problem:
                self.obstacles.append(f"{side.name} could not be used: {trials.describe(problem)}")
                continue
            run = reference.run
            if not run.has_autograd_error and not run.obstacle:
                return reference
            if basis == "copies":
                self.obstacles.append(
                    f"With its saved tensors copied, on {run.torch} it {run.outcome}"
                )
        return None

    def with_copies(self, broken: Trial) -> Reference | None:
        """Takes only the code itself, on its own release, which must have hooks."""
        reference = Reference(
            self._trials, broken.side, broken.patch, "copies", self._options, self._folder
        )
        return None if reference.run.has_autograd_error or reference.run.obstacle else reference

    def _candidates(
        self, broken: Trial, findings: Sequence[Finding]
    ) -> Iterator[tuple[Side, Basis]]:
        errors = {finding.error for finding in findings}
        is_overwritten = errors == {"overwritten"}
        is_unexplained = broken.has_autograd_error and not findings
        if is_overwritten or broken.ran_to_its_end or is_unexplained:
            for side in self._with_hooks(broken):
                yield side, "copies"
        for run in self._trials.passing_runs(broken, findings, for_a_reference=True):
            silent = self._trials.explain(run)
            if not silent.findings and not silent.notes:
                yield run.side, "passing release"
        self.obstacles.append(
            "It found no release on which the original passes with no silent write."
        )
        if is_overwritten or "freed" in errors:
            for side in self._with_hooks(broken):
                yield side, "kept graphs"

    def _with_hooks(self, broken: Trial) -> list[Side]:
        """The failing release, or else the nearest one that has hooks. Empty if neither can run.

        A later release may train otherwise, as 2.0 does after zero_grad().
        """
        if can_copy_saved_tensors(broken.torch):
            return [broken.side]
        investigation = self._trials.investigation
        versions = [
            str(release.version)
            for release in known_releases()
            if release.version.release[:2] == FIRST_WITH_HOOKS.release
        ]
        sides = [side for side in self._trials.named if side.environment.torch in versions]
        if not sides:
            sides = investigation.sides_on(versions, self._packages_of_its_time(broken.side))
        if not sides:
            self.obstacles.append(
                f"{broken.torch} cannot give a reference, and {FIRST_WITH_HOOKS} cannot run here."
            )
            return []
        return [max(sides, key=investigation.is_cached)]

    def _packages_of_its_time(self, side: Side) -> list[str]:
        """Under `--as-of release`, a later torch would bring packages that the code may not fit."""
        if side.environment.as_of != RELEASE:
            return []
        worker = self._trials.lab.worker_for(side.target, side.environment, side.device.gpu)
        installed = self._trials.lab.session(worker).record.packages
        return [
            f"{name}=={version}"
            for name, version in installed.items()
            if name_of(name) not in _GO_WITH_TORCH
        ]


def _target(patch: Patch, side: Side) -> Target:
    target = patch.applied_to(side.target)
    if patch.files.installed:  # editing those takes a fresh process, and both sides start alike
        return target.under(fresh=True)
    if side.device.name == "cuda":  # a fork has loaded NVIDIA's libraries without our variables
        return target.under(fresh=True)
    return target


def _deviations(summaries: list[ProcessSummary]) -> list[Deviation]:
    """Lists each deviation once, however many processes have it."""
    found: dict[object, Deviation] = {}
    for summary in summaries:
        for each in summary.differences:
            needs_pairs = each.subject in ("loss", "given gradient")
            if each.kind == "behaviour" and (summary.are_paired or not needs_pairs):
                found.setdefault((each.key, each.subject), each)
    return list(found.values())
