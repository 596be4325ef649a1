"""Compares two sides: in lock step, then freely, and checks both against plain runs and chance."""

from dataclasses import replace
from pathlib import Path

from matrix.engine import known_changes
from matrix.engine.comparison.across_releases import account_for_sharing, discount_rounding
from matrix.engine.comparison.free_runs import ControlNoise, FreeOptions, FreeRun, Setup
from matrix.engine.comparison.lock_step import (
    DEFAULT_OPTIONS,
    LockStepOptions,
    WatchedRun,
    watch,
)
from matrix.engine.comparison.record import NAMELESS_RANKS
from matrix.engine.comparison.result import (
    PASSES,
    CompareResult,
    Difference,
    FreeRuns,
    Summary,
)
from matrix.engine.comparison.witness import LockStep, SecondWitness, Testimony
from matrix.engine.ending import Ending, Side, ending_of
from matrix.engine.known_changes import NamedChange
from matrix.engine.symptoms import Sign
from matrix.errors import CannotRunHere, MachineFault
from matrix.judge.signatures import own_frames
from matrix.lab.instrument import UNCOMPILED
from matrix.lab.lab import Lab
from matrix.observation import Observation
from matrix.sizes import show_size


class _CannotTell(Exception):
    """Nothing that was found can be relied on."""


def compare_sides(
    lab: Lab, reference: Side, other: Side, options: LockStepOptions = DEFAULT_OPTIONS
) -> CompareResult:
    empty = CompareResult(reference=reference.name, other=other.name)
    if options.only_training:
        empty.unit = "parameter updates"
        differ = reference.environment.unnamed != other.environment.unnamed
        options = replace(options, across_releases=options.across_releases or differ)
    try:
        with lab.machine.cache.scratch_folder() as folder:
            found = empty.model_copy(deep=True)
            _Comparer(lab, reference, other, options, folder, found).compare()
            return found
    except (_CannotTell, MachineFault, CannotRunHere, OSError) as problem:
        empty.doubts.append(lab.redactor.text(str(problem)))
        return empty


class _Comparer:
    """Fills in `found`."""

    def __init__(
        self,
        lab: Lab,
        reference: Side,
        other: Side,
        options: LockStepOptions,
        folder: Path,
        found: CompareResult,
    ) -> None:
        self._lab = lab
        self._reference = reference
        self._other = other
        self._options = options
        self._folder = folder
        self._found = found
        self._behind_endings: list[NamedChange] = []

    def compare(self) -> None:
        found = self._found
        for side in (self._reference, self._other):
            if side.obstacle:
                raise _CannotTell(f"{side.name} cannot run here: {side.obstacle}.")
        leader, follower = self._run_in_lock_step()
        was_cut_short = found.bound and follower and follower.summary and follower.summary.bound
        if not was_cut_short:
            self._run_freely(leader, follower)
        found.doubts = list(dict.fromkeys(found.doubts))
        other_torch = follower.seen.context.torch if follower else self._other.environment.torch
        if other_torch:
            self._name_known_changes((leader.seen.context.torch, other_torch))

    def _run_in_lock_step(self) -> tuple[WatchedRun, WatchedRun | None]:
        found = self._found
        leader = self._watch(self._reference, "reference", "recording")
        if leader.record and leader.record.has_nameless_ranks:
            raise _CannotTell(NAMELESS_RANKS)
        has_missed_some = leader.has_other_processes or not leader.has_begun
        if has_missed_some and leader.record and leader.record.ranks:
            self._options = replace(self._options, ranks=leader.record.ranks)
            leader = self._watch(self._reference, "reference", "recording each rank")
            found.notes.append("Each rank was compared with its twin on the other side.")
        follower = None
        if leader.summary:
            follower = self._watch(self._other, "other", "comparing", leader.folder)
        if leader.summary and follower and follower.summary:
            self._take_findings(leader.summary, follower.summary)
            self._discount_rounding(leader, follower.summary)
            self._discount_chance(leader)
            if leader.processes != follower.processes:
                found.doubts.append("The two sides do not start the same processes.")
        elif (follower or leader).has_begun:
            found.doubts.append(
                "A watched process died, or left without running its exit handlers, so its "
                "findings are lost."
            )
        else:
            found.doubts += self._nothing_to_compare()
        found.doubts += _blind_spots(self._reference, leader, self._options)
        if follower:
            found.doubts += _blind_spots(self._other, follower, self._options)
        return leader, follower

    def _watch(
        self, side: Side, name: str, activity: str, leader: Path | None = None
    ) -> WatchedRun:
        self._lab.progress.step(side.environment.id, activity)
        watched = watch(self._lab, side, self._options, self._folder / name, leader)
        if not watched.has_begun:
            _require_a_result(ending_of(side, watched.seen))
        return watched

    def _take_findings(self, leader: Summary, follower: Summary) -> None:
        found = self._found
        found.compared = follower.compared
        found.unmatched = follower.unmatched
        found.iterations = follower.iteration
        found.differences = follower.differences
        found.rounding = follower.rounding
        found.points = follower.points
        found.time = follower.time
        found.doubts += follower.doubts
        if bound := leader.bound or follower.bound:
            found.bound = self._describe_bound(bound)
        elif not found.compared:
            found.doubts += self._nothing_to_compare()
        if seeded := " or ".join(dict.fromkeys(leader.seeded + follower.seeded)):
            found.notes.append(
                f"The code does not seed {seeded}, so both sides were given one seed."
            )
        if opaque := ", ".join(sorted({*leader.opaque, *follower.opaque})):
            found.notes.append(f"Compared by their results and layers, not call by call: {opaque}.")

    def _describe_bound(self, bound: str) -> str:
        options = self._options
        if bound == "calls":
            unit = "steps" if options.only_training else "calls"
            return f"the bound of {options.most_calls:,} {unit} (--max-calls)"
        size = show_size(options.most_bytes)
        return f"the bound on disk: {size} (--max-disk), or a third of what is free"

    def _nothing_to_compare(self) -> list[str]:
        if self._options.across_releases and not self._found.unmatched:
            return []  # the free runs compare what it prints and writes
        if self._options.only_training:
            return ["It compares their training, and saw no parameter that both sides train."]
        return ["It saw no call into torch that both sides make."]

    def _discount_rounding(self, leader: WatchedRun, follower: Summary) -> None:
        def run_a_control(noise: ControlNoise) -> Summary | None:
            side = self._reference
            self._lab.progress.step(side.environment.id, "running a control in lock step")
            folder = self._folder / f"noise{noise.sign}"
            return watch(self._lab, side, self._options, folder, leader.folder, noise).summary

        if self._options.across_releases and self._options.tolerance is None:
            discount_rounding(self._found, follower.gradient_errors, run_a_control)

    def _discount_chance(self, leader: WatchedRun) -> None:
        """What also differs between two runs of the reference is no change of behaviour."""
        if self._found.verdict != "differs":
            return
        name = self._reference.name
        control = self._watch(self._reference, "control", "checking that it repeats", leader.folder)
        if control.summary is None:
            raise _CannotTell(
                f"A second watched run of {name} died, so chance cannot be ruled out."
            )
        unsteady = [each for each in control.summary.differences if each.kind == "behaviour"]
        if unsteady and self._options.only_training:
            raise _CannotTell(
                f"Two runs of {name} itself do not train alike. Seed what it draws from."
            )
        unsteady_places = {each.key for each in unsteady}
        has_unsteady_path = any(each.what == "branch" for each in unsteady)
        for difference in self._found.differences:
            is_unsteady_branch = has_unsteady_path and difference.what == "branch"
            if difference.key in unsteady_places or is_unsteady_branch:
                difference.kind = "random"
                difference.is_unrepeatable = True

    def _run_freely(self, leader: WatchedRun, follower: WatchedRun | None) -> None:
        found = self._found
        options = FreeOptions(
            is_same_code=not self._options.only_training,
            most_bytes=self._options.most_bytes,
            tolerance=self._options.tolerance,
            one_algorithm=self._options.only_training,
            across_releases=self._options.across_releases,
            variables=UNCOMPILED,
        )
        witness = SecondWitness(self._lab, Setup(self._reference), options, self._folder)
        other_run = witness.run(Setup(self._other))
        free_reference = ending_of(self._reference, witness.reference_run.seen)
        free_other = ending_of(self._other, other_run.seen)
        reference = self._plain_ending(free_reference)
        other = self._plain_ending(free_other)

        self._check_watched_ending(leader, [reference])
        if follower:  # the reference's numbers may carry it past its own failure
            self._check_watched_ending(follower, [reference, other])
        self._compare_endings(reference, other)

        if free_reference.failures != reference.failures or free_other.failures != other.failures:
            found.doubts.append(
                "A run with our seeds does not end as the plain run does, so it is not used."
            )
        elif reference.failures != other.failures:
            is_only_the_ending = all(
                each.what == "ending" or each.kind == "random" for each in found.differences
            )
            found.has_trained_alike = is_only_the_ending and witness.has_trained_alike(other_run)
        else:
            self._add_second_witness(witness, other_run, leader, follower)
            if self._options.across_releases:
                account_for_sharing(found, witness.reference_run, other_run)

    def _plain_ending(self, free: Ending[Observation]) -> Ending[Observation]:
        """How the user's own command ends.

        A free run has an instrument, so only a pass is taken from it, and only if nothing is in
        doubt.
        """
        side = free.side
        ending = free
        if not free.has_timed_out and (free.failures or free.obstacle or self._found.doubts):
            self._lab.progress.step(side.environment.id, "running it unwatched")
            ending = self._run_plainly(side)
            is_a_surprise = (
                ending.failures and not ending.obstacle and ending.failures != free.failures
            )
            if is_a_surprise and self._run_plainly(side).failures != ending.failures:
                raise _CannotTell(
                    f"On {side.name} it fails in some runs, and not in the same way in others."
                )
        _require_a_result(ending)
        return ending

    def _run_plainly(self, side: Side) -> Ending[Observation]:
        return ending_of(side, side.observe(self._lab, fresh=True))

    def _check_watched_ending(
        self, watched: WatchedRun, acceptable: list[Ending[Observation]]
    ) -> None:
        """Discards the lock step if watching has changed how a run ends."""
        found = self._found
        failures = ending_of(acceptable[-1].side, watched.seen).failures
        if found.bound or any(failures == ending.failures for ending in acceptable):
            return
        how = next(iter(failures.values()), "no error")
        found.doubts = [
            f"A watched run ended with {how}, and the plain run does not. So it is not used."
        ]
        found.forget_the_lock_step()

    def _compare_endings(self, reference: Ending[Observation], other: Ending[Observation]) -> None:
        if differences := _differences_in_ending(reference, other):
            _add_endings(self._found, differences)
            self._behind_endings = known_changes.behind_all_rows(self._lab, reference, other)
        failures = reference.failures
        shared = {how for row, how in other.failures.items() if failures.get(row) == how}
        for how in shared:
            self._found.doubts.append(
                f"Both sides fail with {how}, so nothing after that was compared."
            )

    def _add_second_witness(
        self, witness: SecondWitness, run: FreeRun, leader: WatchedRun, follower: WatchedRun | None
    ) -> None:
        """Joins what the free runs show to what the lock step has found."""
        found = self._found
        saw_other_draws = any(
            each.kind == "random" and not each.is_unrepeatable for each in found.differences
        )
        lock_step = LockStep(leader.record, follower.record if follower else None, saw_other_draws)
        records = (witness.reference_run.record, run.record)
        # The lock step cannot keep an optimizer in step with updates that are made by hand.
        only_one_has_an_optimizer = len({each.has_optimizer for each in records if each}) > 1
        changes = found.changes_of_behaviour
        if changes and not only_one_has_an_optimizer and not _are_other_calls(changes):
            # Such a change needs no second witness, if the first one is sound.
            testimony = witness.check_the_lock_step(run, lock_step)
            if not testimony.was_disturbed:
                found.printed = testimony.printed
                return
        testimony = witness.testify(Setup(self._other), run, lock_step)
        if testimony.was_disturbed and self._options.across_releases:
            raise _CannotTell(
                f"Two runs of {self._reference.name} itself do not end alike. Seed what it draws "
                "from, and sort each set that it goes through."
            )
        if testimony.was_disturbed:
            found.forget_the_lock_step()
        elif changes and testimony.agrees and testimony.compared:
            _withdraw_changes(found, testimony, follower.summary if follower else None)
        _take_testimony(found, testimony)

    def _name_known_changes(self, releases: tuple[str, str]) -> None:
        found = self._found
        signs = [_sign(each) for each in found.differences if not each.is_unrepeatable]
        matches = [*known_changes.behind_signs(signs, releases), *self._behind_endings]
        found.changes = list({change.id: change for change in matches}.values())
        of_behaviour = list(map(_sign, found.changes_of_behaviour))
        found.surveyed = known_changes.seen_by_the_survey(of_behaviour, releases)
        if found.time.has_grown:
            slowdowns = [
                Sign(calls.operation, calls.phase, "time", "", calls.source)
                for calls in found.time.slower
            ]
            found.time.changes = known_changes.behind_signs(slowdowns, releases)


def _require_a_result(ending: Ending[Observation]) -> None:
    if ending.obstacle:
        raise _CannotTell(f"{ending.side.name} {ending.outcome}")


def _blind_spots(side: Side, watched: WatchedRun, options: LockStepOptions) -> list[str]:
    gaps = watched.summary.gaps if watched.summary else []
    doubts = [f"Not watched: {gap}." for gap in gaps]
    has_every_rank = options.ranks and len(watched.processes) >= options.ranks
    if watched.has_other_processes and not has_every_rank:
        doubts.append("Not watched: the other Python processes that it starts.")
    used_gpu = any(seen.used_gpu for seen in (watched.seen, *watched.seen.rows.values()))
    if side.device.name == "cuda" and not used_gpu:
        doubts.append(
            f"On {side.name} the code did not use the GPU. It has to choose its device by itself."
        )
    return doubts


def _differences_in_ending(
    reference: Ending[Observation], other: Ending[Observation]
) -> list[Difference]:
    failures, other_failures = reference.failures, other.failures
    differences = {}
    for row in failures | other_failures:
        how, other_how = failures.get(row), other_failures.get(row)
        if how == other_how:
            continue
        difference = Difference(
            kind="behaviour", what="ending", reference=how or PASSES, other=other_how or PASSES
        )
        failed = other if other_how else reference
        _place_at_the_error(difference, failed.rows[row])
        differences[difference.key, difference.other] = difference
    return list(differences.values())


def _place_at_the_error(difference: Difference, failed: Observation) -> None:
    error = failed.error
    if error is None:
        return
    if frames := own_frames(error.traceback):
        difference.file, difference.line = frames[-1]
    difference.source = error.statement
    difference.operation = error.type
    if "run_backward" in error.traceback:
        difference.phase = "backward"


def _add_endings(found: CompareResult, endings: list[Difference]) -> None:
    """The exception, and the calls that it has prevented, are one difference with the ending."""
    lines = {(each.file, each.line) for each in endings}

    def is_part_of_the_ending(difference: Difference) -> bool:
        raises_there = difference.what == "raises" and (difference.file, difference.line) in lines
        return raises_there or difference.is_tail

    found.differences = [each for each in found.differences if not is_part_of_the_ending(each)]
    found.differences += endings


def _are_other_calls(changes: list[Difference]) -> bool:
    """Whether each change is a call or a step that only one side makes.

    Any other change on such a line counts too, since its calls may have been paired wrongly.
    """
    lines = {(each.file, each.line) for each in changes if each.what == "branch"}
    return all(each.what == "stepped" or (each.file, each.line) in lines for each in changes)


def _withdraw_changes(found: CompareResult, testimony: Testimony, follower: Summary | None) -> None:
    """Withdraws the lock step's changes, since the free runs end alike in spite of them.

    Two sides can take other ways to the same result, as behind a check of torch's version.
    """
    changes = found.changes_of_behaviour
    found.differences = [each for each in found.differences if each.kind != "behaviour"]
    found.points = [point for point in found.points if point.kind != "behaviour"]
    # The two ways have rejoined if the lock step found their results equal, up to rounding.
    had_no_consequences = follower is not None and not follower.has_consequences
    has_rejoined = had_no_consequences and all(each.what == "branch" for each in changes)
    where = _where(changes[0])
    if has_rejoined or (testimony.is_exact and _are_other_calls(changes)):
        found.notes.append(
            f"Only one side makes some calls{where}, which changes nothing in how they end."
        )
    else:
        found.doubts.append(
            f"The sides go other ways{where}, where the lock step cannot compare them."
        )


def _take_testimony(found: CompareResult, testimony: Testimony) -> None:
    if not found.changes_of_behaviour:
        _require_evidence_of_draws(found, testimony)
        found.differences += testimony.differences
        found.doubts += testimony.doubts
        if testimony.differing > len(testimony.differences):
            found.notes.append(
                f"In all, {testimony.differing:,} tensors and numbers differ between the free runs."
            )
    found.notes += testimony.notes
    found.printed = testimony.printed
    if testimony.agrees:
        found.free_runs = FreeRuns(
            steps=testimony.steps,
            is_exact=testimony.is_exact,
            error=testimony.largest_error,
            summary=testimony.extent(),
        )


def _require_evidence_of_draws(found: CompareResult, testimony: Testimony) -> None:
    """A difference stays `random` only if the free runs saw other random numbers there.

    The lock step calls any difference random if its call draws, though the call may do much more.
    """
    for difference in found.differences:
        if difference.what == "generator" or difference.is_unrepeatable:
            continue
        if testimony.other_draws & {f"{difference.file}:{difference.line}", difference.operation}:
            continue
        if testimony.differences:
            difference.kind = "behaviour"
        else:
            found.doubts.append(
                f"The results differ{_where(difference)}, though no draw there was seen to differ."
            )


def _where(difference: Difference) -> str:
    return f" at {difference.file}:{difference.line}" if difference.file else ""


def _sign(difference: Difference) -> Sign:
    causes = [" ".join(cause) for cause in difference.causes]
    details = "\n".join([difference.reference, difference.other, *causes, difference.drawn])
    return Sign(difference.operation, difference.phase, difference.what, details, difference.source)
