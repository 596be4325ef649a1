"""The run whose gradients are the right ones, and the comparison of a patch with it."""

import itertools
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from matrix.engine.comparison.free_runs import (
    ROOM_FOR_A_RECORD,
    WITHOUT_TF32,
    FreeOptions,
    FreeRun,
    Setup,
)
from matrix.engine.comparison.lock_step import Rules
from matrix.engine.comparison.record import RunRecord, read_record, recorder
from matrix.engine.comparison.witness import LockStep, SecondWitness, Testimony
from matrix.engine.ending import Side
from matrix.lab.instrument import Instrument, RecordFolders
from matrix.targets.patch import Patch
from matrix.targets.target import Target
from matrix.tools.compare.endings import Ending
from matrix.tools.fix.releases import can_copy_saved_tensors
from matrix.tools.fix.result import Deviation, Evidence, ProcessSummary
from matrix.tools.fix.trials import Run, Trials

Basis = Literal["copies", "passing release", "kept graphs"]
_ROUNDINGS = 256
"""Both sides have the same kernels, so only the order of a sum can differ."""
_SLOWDOWN = 4
_folder_numbers = itertools.count()


@dataclass(frozen=True)
class _Watched:
    run: Run
    folder: Path
    summaries: dict[str, ProcessSummary]
    """By process."""
    doubts: list[str]
    record: RunRecord | None


class Reference:
    def __init__(
        self, trials: Trials, side: Side, original: Patch, basis: Basis, rules: Rules, folder: Path
    ) -> None:
        self.basis = basis
        self._trials = trials
        self._side = side
        self._original = original
        self._rules = rules
        self._folder = folder
        self._evidence: dict[tuple[Patch, bool], Evidence] = {}
        self._followers: dict[tuple[Patch, bool], RunRecord | None] = {}
        trials.lab.progress.step(side.environment.id, "recording the reference")
        self._led = self._watch(original, None, is_lenient=basis != "passing release")
        self.run = self._led.run
        self.bound = next((each.bound for each in self._led.summaries.values() if each.bound), None)

    def compare(self, patch: Patch, *, is_lenient: bool = False) -> Evidence:
        """In lock step. A lenient run gets the reference's help, so that the faults which are left play no part."""
        is_lenient = is_lenient and can_copy_saved_tensors(self.run.torch)
        if (patch, is_lenient) not in self._evidence:
            followed = self._watch(patch, self._led.folder, is_lenient=is_lenient)
            self._followers[patch, is_lenient] = followed.record
            evidence = self._evidence_of(followed)
            if evidence.deviations:
                self._discount_chance(evidence)
            self._evidence[patch, is_lenient] = evidence
        return self._evidence[patch, is_lenient]

    def prove(self, patch: Patch, *, is_lenient: bool = False) -> Evidence:
        """By both witnesses, for a patch whose run ends by itself."""
        is_lenient = is_lenient and can_copy_saved_tensors(self.run.torch)
        evidence = self.compare(patch, is_lenient=is_lenient)
        if evidence.free_runs or evidence.deviations or not evidence.gradients or self.has_crashed:
            return evidence
        setup = self.setup(patch, self._side, is_lenient=is_lenient)
        run = self._witness.run(setup)
        if failure := self._failure_among(self._witness.reference_run, run):
            evidence.free_runs = failure
        else:
            lock_step = LockStep(
                self._led.record, self._followers[patch, is_lenient], evidence.saw_other_draws
            )
            evidence.free_runs = self._witness.testify(setup, run, lock_step)
        evidence.deviations += [
            Deviation(**each.model_dump()) for each in evidence.free_runs.differences
        ]
        evidence.doubts += evidence.free_runs.doubts
        if self.bound and evidence.free_runs.agrees and not evidence.free_runs.is_exact:
            flag = "--max-steps" if self.bound == "calls" else "--max-disk"
            evidence.doubts.append(
                f"The lock step stopped early, and the free runs are not equal. Raise {flag}."
            )
        return evidence

    @property
    def has_crashed(self) -> bool:
        return not self.run.passes and not self.bound

    def crashes_after_training_alike(self, patch: Patch, *, is_lenient: bool) -> bool:
        return self._witness.has_trained_alike(
            self._witness.run(self.setup(patch, self._side, is_lenient=is_lenient))
        )

    def setup(self, patch: Patch, side: Side, *, is_lenient: bool) -> Setup:
        """For a free run."""
        side = replace(side, target=_target(patch, side))
        if not is_lenient and side.device.name != "cuda":
            return Setup(side)
        return Setup(
            side, (Instrument("prove", self._options(is_lenient=is_lenient), in_children=True),)
        )

    def compare_freely(self, first: Setup, second: Setup, *, is_same_code: bool) -> Testimony:
        """For another release, on which there is no lock step."""
        witness = self._witness_for(first, is_same_code=is_same_code)
        run = witness.run(second)
        return self._failure_among(witness.reference_run, run) or witness.testify_alone(second, run)

    def _witness_for(self, reference: Setup, *, is_same_code: bool) -> SecondWitness:
        options = FreeOptions(
            is_same_code=is_same_code,
            most_bytes=self._rules.most_bytes,
            tolerance=self._rules.tolerance,
            one_algorithm=True,
            is_fresh=is_same_code,  # then it is for two releases, whose forks would hash strings differently
            is_compiled=self._trials.compiles,
        )
        return SecondWitness(self._trials.lab, reference, options, self._folder)

    @cached_property
    def _witness(self) -> SecondWitness:
        original = self.setup(
            self._original, self._side, is_lenient=self.basis != "passing release"
        )
        return self._witness_for(original, is_same_code=False)

    def _failure_among(self, *runs: FreeRun) -> Testimony | None:
        for run in runs:
            ending = self._trials.without_those_failing_anyway(Ending.of(run.seen))
            if ending.obstacle or ending.failures:
                why = ending.obstacle or next(iter(ending.failures.values()))
                return Testimony(doubts=[f"A free run does not pass: {why}"])
        return None

    def _options(self, *, is_lenient: bool) -> dict[str, object]:
        return {
            "in_lock_step": False,
            "is_compiled": self._trials.compiles,
            "copy_saved": is_lenient,
            "keep_graphs": is_lenient and self.basis == "kept graphs",
        }

    def _evidence_of(self, followed: _Watched) -> Evidence:
        summaries = list(followed.summaries.values())
        evidence = Evidence(
            ending=followed.run.ending,
            gradients=sum(each.compared for each in summaries),
            # The step that meets the bound is counted, and not compared.
            steps=max(
                (each.calls - bool(each.bound) for each in summaries if each.iteration), default=0
            ),
            backwards=min((each.backwards for each in summaries if each.backwards), default=0),
            processes=sum(each.backwards > 0 for each in summaries),
            deviations=_deviations(summaries),
            has_rounded=any(each.rounding for each in summaries),
            largest_error=max((each.gradient_error for each in summaries), default=0.0),
            bound=self.bound,
            saw_other_draws=any(
                each.kind == "random" for summary in summaries for each in summary.differences
            ),
            doubts=list(dict.fromkeys(self._led.doubts + followed.doubts)),
        )
        trained = {name for name, summary in self._led.summaries.items() if summary.backwards}
        if trained - followed.summaries.keys() and summaries:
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
        unsteady = {(each.subject, each.source) for each in self._unsteady}
        if any(subject != "read" for subject, _ in unsteady):
            evidence.deviations = []
            evidence.doubts.append(
                "Two runs of the reference itself do not train alike. Seed what it draws from."
            )
        evidence.deviations = [
            each for each in evidence.deviations if (each.subject, each.source) not in unsteady
        ]

    @cached_property
    def _unsteady(self) -> list[Deviation]:
        again = self._watch(
            self._original, self._led.folder, is_lenient=self.basis != "passing release"
        )
        return _deviations(list(again.summaries.values()))

    def _watch(self, patch: Patch, record: Path | None, *, is_lenient: bool) -> _Watched:
        side, rules, trials = self._side, self._rules, self._trials
        options = {
            **self._options(is_lenient=is_lenient),
            "in_lock_step": True,
            "every_process": True,
            "most_calls": rules.most_calls
            * (2 if record else 1),  # a follower stops where the record does
            "most_bytes": rules.most_bytes,
            "stop_at_bound": not side.target.entry.runs_tests,
            "tolerance": rules.tolerance,
            "roundings": _ROUNDINGS,
        }
        folder = self._folder / str(next(_folder_numbers))
        record_folders = RecordFolders(
            folder, record, most_bytes=rules.most_bytes + 2 * ROOM_FOR_A_RECORD
        )
        instruments = [
            recorder(one_algorithm=True),
            Instrument("prove", options, WITHOUT_TF32, record_folders, in_children=True),
        ]
        target = _target(patch, side).under(timeout=_SLOWDOWN * side.target.conditions.seconds)
        seen = trials.lab.observe(target, side.environment, side.device, instruments)
        run = Run(side, patch, trials.without_those_failing_anyway(Ending.of(seen)))
        summaries, doubts = self._read(folder)
        return _Watched(
            run, folder, summaries, doubts, read_record(folder, seen, trials.lab.redactor)
        )

    def _read(self, folder: Path) -> tuple[dict[str, ProcessSummary], list[str]]:
        summaries, doubts = {}, []
        for claim in folder.glob("claimed-*"):
            process = claim.name.removeprefix("claimed")
            try:
                summary = ProcessSummary.model_validate_json(
                    (folder / f"summary{process}").read_bytes()
                )
            except (OSError, ValidationError):
                doubts.append(
                    "A watched process died, or is one that the reference lacks, so its findings are lost."
                )
                continue
            summaries[process] = ProcessSummary.model_validate(
                self._trials.lab.redactor.value(summary.model_dump())
            )
            doubts += [f"Not watched: {gap}." for gap in summaries[process].gaps]
            doubts += summaries[process].doubts
        return summaries, doubts


def _target(patch: Patch, side: Side) -> Target:
    target = patch.applied_to(side.target)
    if patch.files.installed:  # which takes a fresh process, and both sides must start alike
        return target.under(fresh=True)
    if side.device.name == "cuda":  # a fork has loaded NVIDIA's libraries without our variables
        return target.under(fresh=True)
    return target


def _deviations(summaries: list[ProcessSummary]) -> list[Deviation]:
    """Each once, however many processes have it."""
    found: dict[object, Deviation] = {}
    for summary in summaries:
        for each in summary.differences:
            needs_pairs = each.subject in ("loss", "given gradient")
            if each.kind == "behaviour" and (summary.are_paired or not needs_pairs):
                found.setdefault((each.key, each.subject), each)
    return list(found.values())
