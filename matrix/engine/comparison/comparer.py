"""Runs two sides in lock step and then freely, and checks the result against plain runs and against chance."""

from pathlib import Path

from matrix.catalog.changes import Change
from matrix.engine.comparison.free_runs import FreeOptions, FreeRun, Setup
from matrix.engine.comparison.lock_step import UNCOMPILED, Rules, Watched, watch
from matrix.engine.comparison.result import CompareResult, Difference, Summary
from matrix.engine.comparison.witness import SecondWitness
from matrix.engine.ending import Side
from matrix.errors import CannotRunHere, MachineFault
from matrix.lab.lab import Lab
from matrix.sizes import show_size
from matrix.tools.compare.endings import Ending, differences_in_ending, plain_ending
from matrix.tools.compare.known import add_known_changes, changes_in_ending
from matrix.tools.compare.two_witnesses import add_second_witness


class _CannotTell(Exception):
    """Nothing that was found can be relied on."""


def compare_sides(lab: Lab, reference: Side, other: Side, rules: Rules) -> CompareResult:
    unit = "parameter updates" if rules.only_training else "calls"
    empty = CompareResult.model_validate(
        {"reference": reference.name, "other": other.name, "unit": unit}
    )
    try:
        with lab.machine.cache.scratch_folder() as folder:
            return _Comparer(lab, reference, other, rules, folder).compare(
                empty.model_copy(deep=True)
            )
    except (_CannotTell, MachineFault, CannotRunHere, OSError) as problem:
        empty.doubts.append(lab.redactor.text(str(problem)))
        return empty


class _Comparer:
    def __init__(self, lab: Lab, reference: Side, other: Side, rules: Rules, folder: Path) -> None:
        self._lab = lab
        self._reference = reference
        self._other = other
        self._rules = rules
        self._folder = folder
        self._behind_endings: list[Change] = []

    def compare(self, found: CompareResult) -> CompareResult:
        for side in (self._reference, self._other):
            if side.obstacle:
                raise _CannotTell(f"{side.name} cannot run here: {side.obstacle}.")
        led = self._watch(self._reference, "reference", "recording")
        followed = self._watch(self._other, "other", "comparing", led) if led.summary else None
        if led.summary and followed and followed.summary:
            self._take_findings(found, led.summary, followed.summary)
            self._discount_chance(found, led)
        else:
            found.doubts.append(self._why_nothing_was_compared(followed or led))
        for side, watched in ((self._reference, led), (self._other, followed)):
            if watched:
                found.doubts += _blind_spots(side, watched)
        if not (found.bound and followed and followed.summary and followed.summary.bound):
            self._run_freely(found, led, followed)
        found.doubts = list(dict.fromkeys(found.doubts))
        if followed:
            add_known_changes(
                found, (led.seen.context.torch, followed.seen.context.torch), self._behind_endings
            )
        return found

    def _watch(self, side: Side, name: str, activity: str, led: Watched | None = None) -> Watched:
        self._lab.progress.step(side.environment.id, activity)
        watched = watch(
            self._lab, side, self._rules, self._folder / name, led.folder if led else None
        )
        if not watched.has_begun and (obstacle := Ending.of(watched.seen).obstacle):
            raise _CannotTell(f"{side.name} gives no result: {obstacle}")
        return watched

    def _take_findings(self, found: CompareResult, led: Summary, followed: Summary) -> None:
        found.compared, found.unmatched, found.iterations = (
            followed.compared,
            followed.unmatched,
            followed.iteration,
        )
        found.differences, found.rounding = followed.differences, followed.rounding
        found.points, found.time = followed.points, followed.time
        found.doubts += followed.doubts
        if bound := led.bound or followed.bound:
            found.bound = self._describe_bound(bound)
        elif not found.compared:
            found.doubts.append(self._nothing_to_compare())
        if seeded := list(dict.fromkeys(led.seeded + followed.seeded)):
            found.notes.append(
                f"The code does not seed {' or '.join(seeded)}, so both sides were given one seed."
            )
        if opaque := sorted({*led.opaque, *followed.opaque}):
            found.notes.append(
                f"Compared by their results and layers, not call by call: {', '.join(opaque)}."
            )

    def _describe_bound(self, bound: str) -> str:
        if bound == "calls":
            unit = "steps" if self._rules.only_training else "calls"
            return f"the bound of {self._rules.most_calls:,} {unit} (--max-calls)"
        return f"the bound on disk: {show_size(self._rules.most_bytes)} (--max-disk), or a third of what is free"

    def _nothing_to_compare(self) -> str:
        if self._rules.only_training:
            return "--against compares training, and it saw no parameter that both sides train."
        return "It saw no call into torch that both sides make."

    def _why_nothing_was_compared(self, watched: Watched) -> str:
        if not watched.has_begun:
            return self._nothing_to_compare()
        return "A watched process died, or left without running its exit handlers, so its findings are lost."

    def _discount_chance(self, found: CompareResult, led: Watched) -> None:
        """What also differs between two runs of the reference is no change of behaviour."""
        if found.verdict != "differs":
            return
        control = self._watch(self._reference, "control", "checking that it repeats", led).summary
        if control is None:
            raise _CannotTell(
                f"A second watched run of {self._reference.name} died, so chance cannot be ruled out."
            )
        unsteady = [each for each in control.differences if each.kind == "behaviour"]
        if unsteady and self._rules.only_training:
            raise _CannotTell(
                f"Two runs of {self._reference.name} itself do not train alike. Seed what it draws from."
            )
        has_unsteady_path = any(each.what == "branch" for each in unsteady)
        for difference in found.differences:
            if difference.key in {each.key for each in unsteady} or (
                has_unsteady_path and difference.what == "branch"
            ):
                difference.kind, difference.is_unrepeatable = "random", True

    def _run_freely(self, found: CompareResult, led: Watched, followed: Watched | None) -> None:
        rules = self._rules
        options = FreeOptions(
            is_same_code=not rules.only_training,
            most_bytes=rules.most_bytes,
            tolerance=rules.tolerance,
            one_algorithm=rules.only_training,
            variables=UNCOMPILED,
        )
        witness = SecondWitness(self._lab, Setup(self._reference), options, self._folder)
        free_runs = (witness.reference_run, witness.run(Setup(self._other)))
        reference = self._plain_ending(self._reference, free_runs[0], found)
        other = self._plain_ending(self._other, free_runs[1], found)
        self._check_endings(found, (led, followed), (reference, other))
        if any(
            Ending.of(run.seen).failures != plain.failures
            for run, plain in zip(free_runs, (reference, other), strict=True)
        ):
            found.doubts.append(
                "A run with our seeds does not end as the plain run does, so it is not used."
            )
        elif reference.failures != other.failures:
            is_only_the_ending = all(
                each.what == "ending" or each.kind == "random" for each in found.differences
            )
            found.has_trained_alike = is_only_the_ending and witness.has_trained_alike(free_runs[1])
        else:
            add_second_witness(found, witness, (Setup(self._other), free_runs[1]), (led, followed))

    def _check_endings(
        self,
        found: CompareResult,
        watched: tuple[Watched, Watched | None],
        endings: tuple[Ending, Ending],
    ) -> None:
        reference, other = endings
        # The reference's numbers may carry the other side past its own failure.
        for run, acceptable in zip(watched, ([reference], [reference, other]), strict=True):
            failures = Ending.of(run.seen).failures if run else None
            if (
                failures is not None
                and not found.bound
                and failures not in [each.failures for each in acceptable]
            ):
                _discard(found, next(iter(failures.values()), "no error"))
        if differences := differences_in_ending(reference, other):
            _add_endings(found, differences)
            self._behind_endings = changes_in_ending(
                self._lab, (self._reference, self._other), endings
            )
        shared = {
            signature
            for row, signature in other.failures.items()
            if reference.failures.get(row) == signature
        }
        found.doubts += [
            f"Both sides fail with {each}, so nothing after that was compared." for each in shared
        ]

    def _plain_ending(self, side: Side, free_run: FreeRun, found: CompareResult) -> Ending:
        """A failure is never taken from a run with an instrument. Nor is a pass, if the run was held back."""
        ending: Ending | None = Ending.of(free_run.seen)
        assert ending
        if not ending.has_timed_out and (ending.failures or ending.obstacle or found.doubts):
            self._lab.progress.step(side.environment.id, "running it unwatched")
            ending = plain_ending(self._lab, side, expected=ending)
        if ending is None:
            raise _CannotTell(
                f"On {side.name} it fails in some runs, and not in the same way in others."
            )
        if ending.obstacle:
            raise _CannotTell(f"{side.name} gives no result: {ending.obstacle}")
        return ending


def _discard(found: CompareResult, ending: str | None) -> None:
    found.doubts = [
        f"A watched run ended with {ending}, and the plain run does not. So it is not used."
    ]
    found.forget_the_lock_step()


def _add_endings(found: CompareResult, endings: list[Difference]) -> None:
    """The exception itself, and the calls that it kept from being made, are the same difference."""
    lines = {(each.file, each.line) for each in endings}
    earlier = [each for each in found.differences if not each.is_tail]
    found.differences = [
        each for each in earlier if each.what != "raises" or (each.file, each.line) not in lines
    ]
    found.differences += endings


def _blind_spots(side: Side, watched: Watched) -> list[str]:
    gaps = watched.summary.gaps if watched.summary else []
    doubts = [f"Not watched: {gap}." for gap in gaps]
    if watched.has_other_processes:
        doubts.append("Not watched: the other Python processes that it starts.")
    used_gpu = watched.seen.used_gpu or any(row.used_gpu for row in watched.seen.rows.values())
    if side.device.name == "cuda" and not used_gpu:
        doubts.append(
            f"On {side.name} the code did not use the GPU. It has to choose its device by itself."
        )
    return doubts
