"""The second witness: decides which free runs are needed, and says what they show."""

import functools
import math
from dataclasses import dataclass, field, replace
from pathlib import Path

from matrix.engine.comparison.distances import distances, first_unlike_output
from matrix.engine.comparison.free_runs import Controls, FreeOptions, FreeRun, FreeRunner, Setup
from matrix.engine.comparison.record import RunRecord
from matrix.engine.comparison.result import Difference
from matrix.engine.comparison.series import Distances, Key, Point, Series
from matrix.engine.comparison.weighing import Excess
from matrix.lab.lab import Lab

_LONGEST_LINE = 200
_WHAT = {"tensor": "state", "saved": "saved", "printed": "printed"}


@dataclass
class Testimony:
    steps: int = 0
    compared: int = 0
    """Tensors, and places of numbers in lines."""
    is_exact: bool = False
    """Bit for bit."""
    largest_error: float = 0.0
    differences: list[Difference] = field(default_factory=list)
    differing: int = 0
    """How many there are. Only the first tensor, saved value and printed line are listed."""
    other_draws: set[str] = field(default_factory=set)
    """Each `file:line` at which the sides were seen to draw other numbers, and `DataLoader` for its workers."""
    was_disturbed: bool = False
    """Watching changes what the reference computes, so nothing that the lock step found counts."""
    printed: list[tuple[str, str]] = field(default_factory=list)
    """The first lines that differ."""
    doubts: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def agrees(self) -> bool:
        return not self.differences and not self.doubts

    def add_facts(self, sentences: list[str]) -> None:
        """Differences that have no size."""
        self.differences += [
            Difference(kind="behaviour", what="file", summary=each) for each in sentences
        ]

    def extent(self) -> str:
        """For free runs that agree."""
        steps = f", after {self.steps:,} step{'s' * (self.steps != 1)}," if self.steps else ""
        shared = " on the same random numbers" if self.other_draws else ""
        if self.is_exact:
            return f"Two free runs{shared} end{steps} bit for bit alike."
        return f"Two free runs{shared} end{steps} no further apart than rounding takes the reference from itself."


def describe(series: Series, point: Point) -> str:
    where = f" in {series.saved_in}" if series.saved_in else ""
    if series.is_line:
        return f"{'the words' if series.is_words else 'a number'} of `{point.reference.strip()[:_LONGEST_LINE]}`{where}"
    return f"{series.name or 'the tensor'}{where}"


def doubt(excess: Excess) -> str:
    series, point = excess.series, excess.shown
    if not series.may_be_no_result:
        return f"In the free runs {describe(series, point)} differs, and it cannot tell that from rounding."
    texts = (point.reference, point.other)
    ours, theirs = (f"`{text.strip()[:_LONGEST_LINE]}`" if text else "no line" for text in texts)
    place = series.saved_in or "the output"
    return (
        f"In {place}, the reference has {ours} where the other side has {theirs}. "
        "It cannot tell whether that is a result, or only a setting or a message."
    )


def parting(excess: Excess) -> Difference:
    series, point = excess.series, excess.shown
    has_size = math.isfinite(point.distance) and point.size > 0
    error = point.distance / point.size if has_size else None
    subject = describe(series, point)
    if series.is_line:
        subject = f"a line of {series.saved_in}" if series.saved_in else "a printed line"
    step = excess.first.step
    when = (
        "at the end"
        if step is None
        else f"from step {step:,} on"
        if step
        else "before the first step"
    )
    summary = f"In two free runs, {subject} differs {when}."
    if error is not None and point.distance > excess.allowed:
        shown_at = "It ends" if not series.is_line else "It is"
        summary += f" {shown_at} off by {error:.2g} of its size, where rounding explains {excess.allowed / point.size:.2g}."
    return Difference(
        kind="behaviour",
        what=_WHAT[series.subject],
        summary=summary,
        phase="step" if series.subject == "tensor" else "forward",
        parameter=series.name,
        saved_in=series.saved_in,
        file=series.file,
        line=series.line,
        iteration=step or 0,
        error=error,
        tolerance=excess.allowed / point.size if has_size else 0.0,
        reference=point.reference.strip()[:_LONGEST_LINE],
        other=point.other.strip()[:_LONGEST_LINE],
    )


_TF32 = 2.0**-10
_STEADY_ERROR, _STEADY_DIGITS = 1e-4, 4
"""A number that repeats so closely, and with so many digits, does not come from a clock."""
_LARGE_ERROR = 1e-3
_MOST_LISTED = 3
_LOST = (
    "A free run died, or left without running its exit handlers, so it cannot tell how that ended."
)


@dataclass(frozen=True)
class LockStep:
    """What the first witness has seen."""

    leader: RunRecord | None = None
    follower: RunRecord | None = None
    """How its two runs ended. None if they were cut short."""
    saw_other_draws: bool = False


class SecondWitness:
    """For one reference. Its runs and controls serve for any number of other sides."""

    def __init__(self, lab: Lab, reference: Setup, options: FreeOptions, folder: Path) -> None:
        self._runner = FreeRunner(lab, options, folder)
        self._reference = reference
        self._options = options
        self._least_error = options.tolerance or 0.0
        self.reference_run = self._runner.run(reference, "running it freely")
        self._own_draws = Controls(self._runner, reference, self.reference_run)
        self._shared_draws: dict[bool, Controls] = {}

    def run(self, other: Setup) -> FreeRun:
        return self._runner.run(other, "running it freely")

    def testify(self, other: Setup, run: FreeRun, lock_step: LockStep) -> Testimony:
        """For two runs that have both come to their end."""
        ours, theirs = self.reference_run.record, run.record
        if ours is None or theirs is None:
            return Testimony(doubts=[_LOST])
        self._allow_for_tf32(ours, theirs)
        testimony = Testimony(steps=theirs.steps)
        controls = self._own_draws
        if lock_step.saw_other_draws:
            controls, run = self._run_with_shared_draws(other)
            testimony.other_draws = run.places_of_draws("differed") or set()
        if not (
            controls.run.record and run.record and controls.run.seen.succeeded == run.seen.succeeded
        ):
            return Testimony(
                doubts=[
                    "The sides draw other random numbers, and could not be run on the same ones."
                ]
            )
        found = distances(controls.run.record, run.record, is_same_code=self._options.is_same_code)
        if lock_step.leader is None and (found.unequal() or found.unread):
            lock_step = replace(lock_step, leader=self._repeated)
        unsteady = self._check_the_watching(testimony, ours, lock_step.leader, controls)
        self._judge(testimony, found, controls, unsteady, lock_step)
        if testimony.differences and (unshared := run.places_of_draws("unshared")) is not None:
            where = f" at {min(unshared)}" if unshared else ""
            testimony.differences = []
            testimony.doubts.append(
                f"The free runs differ, but so do random numbers{where} that it cannot share."
            )
        testimony.printed = first_unlike_output(ours, theirs, unsteady)
        return testimony

    def testify_alone(self, other: Setup, run: FreeRun) -> Testimony:
        """With no lock step to say whether the sides draw alike. They share their draws unless they end the same."""
        ours, theirs = self.reference_run.record, run.record
        is_exact = (
            ours
            and theirs
            and not distances(ours, theirs, is_same_code=self._options.is_same_code).unequal()
        )
        return self.testify(other, run, LockStep(saw_other_draws=not is_exact))

    def check_the_lock_step(self, run: FreeRun, lock_step: LockStep) -> Testimony:
        """For a lock step that has found a change: only whether it is a witness, and what the sides print."""
        testimony = Testimony()
        ours, theirs = self.reference_run.record, run.record
        if ours and theirs:
            self._allow_for_tf32(ours, theirs)
            unsteady = self._check_the_watching(testimony, ours, lock_step.leader, self._own_draws)
            testimony.printed = first_unlike_output(ours, theirs, unsteady)
        return testimony

    def has_trained_alike(self, run: FreeRun) -> bool:
        """For a run that has crashed, or whose reference has: whether all steps were made, and made alike."""
        ours, theirs = self.reference_run.record, run.record
        if not (ours and theirs and ours.steps and ours.steps == theirs.steps):
            return False
        found = distances(ours, theirs, is_same_code=self._options.is_same_code, only_state=True)
        return not found.doubts and not self._own_draws.weigh(found.unequal(), self._least_error)

    @functools.cached_property
    def _repeated(self) -> RunRecord | None:
        """Where there is no watched run, this shows what changes by itself."""
        return self._runner.run(self._reference, "checking that it repeats").record

    def _allow_for_tf32(self, *records: RunRecord) -> None:
        has_tf32 = any(
            process.has_tf32 for record in records for process in record.processes.values()
        )
        if has_tf32 and not self._options.one_algorithm:
            self._least_error = self._options.tolerance or _TF32

    def _run_with_shared_draws(self, other: Setup) -> tuple[Controls, FreeRun]:
        sides = (self._reference.side, other.side)
        copy_values = (sides[0].environment, sides[0].device) != (
            sides[1].environment,
            sides[1].device,
        )
        if copy_values not in self._shared_draws:
            run = self._runner.run(
                self._reference, "recording its random numbers", copy_values=copy_values
            )
            self._shared_draws[copy_values] = Controls(
                self._runner, self._reference, run, copy_values
            )
        controls = self._shared_draws[copy_values]
        activity = "running it on the reference's random numbers"
        return controls, self._runner.run(
            other, activity, copy_values=copy_values, draws_of=controls.run
        )

    def _check_the_watching(
        self, testimony: Testimony, free: RunRecord, watched: RunRecord | None, controls: Controls
    ) -> set[Key]:
        """The reference must compute the same when it is watched. Gives what changes from run to run by itself."""
        if watched is None:
            return set()
        unequal = distances(free, watched, is_same_code=True).unequal()
        state = {key: series for key, series in unequal.items() if series.subject == "tensor"}
        times = {key for key, series in unequal.items() if series.may_be_a_time}
        rest = {key: series for key, series in unequal.items() if key not in times and not state}
        unsteady = {key for key, series in rest.items() if self._is_unsteady(key, series, controls)}
        steady = {key: series for key, series in unequal.items() if key not in unsteady | times}
        if changed := self._own_draws.weigh(steady, self._least_error):
            testimony.was_disturbed = any(
                each.is_clear and not each.series.is_line for each in changed
            )
            what = describe(changed[0].series, changed[0].shown)
            testimony.doubts.append(
                f"Watching the reference changes {what}, so the lock step is no witness."
            )
        if unsteady:
            series = next(series for key, series in unequal.items() if key in unsteady)
            what = describe(series, series.points[0])
            testimony.notes.append(
                f"What differs between two runs of the reference is left out, such as {what}."
            )
        return unsteady | times

    def _is_unsteady(self, key: Key, series: Series, controls: Controls) -> bool:
        """It differs between two runs that train bit for bit alike: a time, say, or the memory in use."""
        if series.digits < _STEADY_DIGITS:
            return True
        control = controls.first(self._least_error).series.get(key)
        return control is None or control.error > _STEADY_ERROR

    def _judge(
        self,
        testimony: Testimony,
        found: Distances,
        controls: Controls,
        unsteady: set[Key],
        lock_step: LockStep,
    ) -> None:
        unequal = {key: series for key, series in found.unequal().items() if key not in unsteady}
        if (
            self._options.is_same_code
        ):  # each release has its own way to print a model or an optimizer
            unequal = {
                key: each
                for key, each in unequal.items()
                if not (each.is_words and each.subject == "printed")
            }
        beyond = controls.weigh(unequal, self._least_error)
        if not any(excess.is_clear for excess in beyond):
            beyond += self._beyond_after_the_training(unequal, controls)
        clear = [excess for excess in beyond if excess.is_clear]
        testimony.doubts += found.doubts
        testimony.compared = len(found.series)
        testimony.is_exact = not (unequal or found.missing or found.unread or found.doubts)
        testimony.largest_error = max((series.error for series in unequal.values()), default=0.0)
        for subject in ("tensor", "saved", "printed"):
            first = next((excess for excess in clear if excess.series.subject == subject), None)
            testimony.differences += [parting(first)] if first else []
        if clear:
            testimony.differing = len(clear)
        elif beyond:
            testimony.doubts.append(doubt(beyond[0]))
        else:
            self._judge_the_rest(testimony, found, unequal, lock_step)

    def _beyond_after_the_training(
        self, unequal: dict[Key, Series], controls: Controls
    ) -> list[Excess]:
        """Where two runs train bit for bit alike, the drift of a control's training explains nothing."""
        steps = controls.run.record.steps if controls.run.record else 0
        if not steps or any(series.subject == "tensor" for series in unequal.values()):
            return []
        late = {key: series for key, series in unequal.items() if _is_a_late_result(series)}
        return controls.after(steps).weigh(late, self._least_error)

    def _judge_the_rest(
        self,
        testimony: Testimony,
        found: Distances,
        unequal: dict[Key, Series],
        lock_step: LockStep,
    ) -> None:
        """What has no distance, and what the drift of a long training could hide."""
        in_step = None
        if lock_step.leader and lock_step.follower and not testimony.is_exact:
            in_step = distances(
                lock_step.leader, lock_step.follower, is_same_code=self._options.is_same_code
            )
        if unequal:  # which checkpoint is the best one, say, may follow from rounding
            testimony.doubts += found.missing[:1]
        else:
            testimony.add_facts(found.missing[:_MOST_LISTED])
        for name in found.unread:
            if unequal and in_step and name not in in_step.unread:
                continue  # from equal numbers, both sides write the same file
            if (
                not unequal
                and not self._options.is_same_code
                and self._repeats(name, lock_step.leader)
            ):
                testimony.add_facts([f"The two sides write other contents to {name}."])
            else:
                testimony.doubts.append(
                    f"The two sides write other contents to {name}, which it cannot read."
                )
        for key, series in in_step.unequal().items() if in_step else ():
            last = series.points[-1]
            is_rounding = (
                last.distance <= last.floor
            )  # in a 16-bit type, one rounding is a large error
            if (
                key in unequal
                and min(last.error, unequal[key].error) > _LARGE_ERROR
                and not is_rounding
            ):
                what = describe(series, last)
                testimony.doubts.append(
                    f"In lock step {what} differs, and the free runs drift too far to confirm it."
                )
                break

    def _repeats(self, file: str, watched: RunRecord | None) -> bool:
        free = self.reference_run.record
        if free is None or watched is None:
            return False
        return file not in distances(free, watched, is_same_code=True).unread


def _is_a_late_result(series: Series) -> bool:
    """The last digit of a printed number can differ by rounding alone."""
    is_large = not series.is_line or series.error > _LARGE_ERROR
    return series.is_late and is_large and not series.may_be_no_result
