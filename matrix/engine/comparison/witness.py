"""The second witness: decides which free runs are needed, and says what they show.

The first witness is the lock step. It overwrites small differences before they can add up, and
sees only the calls that it wraps. So an all-clear also needs two free runs that end alike.
"""

import functools
from dataclasses import dataclass, field, replace
from pathlib import Path

from matrix.engine.comparison.distances import distances, first_unlike_output
from matrix.engine.comparison.free_runs import Controls, FreeOptions, FreeRun, FreeRunner, Setup
from matrix.engine.comparison.record import RunRecord
from matrix.engine.comparison.result import Difference
from matrix.engine.comparison.series import Distances, Key, Series
from matrix.engine.comparison.weighing import Excess, as_difference, as_doubt, describe, excesses
from matrix.lab.lab import Lab

_TF32_ROUNDING = 2.0**-10
_STEADY_ERROR = 1e-4
_STEADY_DIGITS = 4
"""A number that repeats so closely, and with so many digits, does not come from a clock."""
_LARGE_ERROR = 1e-3
_ALL_NOISE = 0.25
"""If a control moves a tensor by this share of its size, rounding decides its values."""
_MOST_LISTED = 3
_LOST = (
    "A free run died, or left without running its exit handlers, so it cannot tell how that ended."
)
_CANNOT_SHARE = "The sides draw other random numbers, and could not be run on the same ones."


@dataclass(frozen=True)
class LockStep:
    """What the first witness has seen."""

    leader: RunRecord | None = None
    follower: RunRecord | None = None
    """The records of its two runs. They are None if the runs were cut short."""
    saw_other_draws: bool = False


@dataclass
class Testimony:
    """What the free runs show."""

    steps: int = 0
    compared: int = 0
    """How many tensors, and places of numbers in lines, were compared."""
    is_exact: bool = False
    """The runs agree bit for bit."""
    largest_error: float = 0.0
    differences: list[Difference] = field(default_factory=list)
    differing: int = 0
    """How many series differ. Only the first tensor, saved value and printed line are listed."""
    other_draws: set[str] = field(default_factory=set)
    """Each `file:line` where the sides drew other numbers, and `DataLoader` for its workers."""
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
        """Adds differences that have no size, such as a missing file."""
        for sentence in sentences:
            self.differences.append(Difference(kind="behaviour", what="file", summary=sentence))

    def extent(self) -> str:
        """Says in a sentence how closely two free runs agree."""
        runs = "Two free runs"
        if self.other_draws:
            runs += " on the same random numbers"
        end = "end"
        if self.steps:
            unit = "step" if self.steps == 1 else "steps"
            end += f", after {self.steps:,} {unit},"
        if self.is_exact:
            return f"{runs} {end} bit for bit alike."
        return f"{runs} {end} no further apart than rounding takes the reference from itself."


class SecondWitness:
    """Holds the free runs and controls of one reference, which serve any number of other sides."""

    def __init__(self, lab: Lab, reference: Setup, options: FreeOptions, folder: Path) -> None:
        self._runner = FreeRunner(lab, options, folder)
        self._reference = reference
        self._options = options
        self._least_error = options.tolerance or 0.0
        self._copy_values = True if options.across_releases else None
        self.reference_run = self._runner.run(
            reference, "running it freely", copy_values=self._copy_values
        )
        self._own_draws = Controls(self._runner, reference, self.reference_run, self._copy_values)
        self._shared_draws: dict[bool, Controls] = {}

    def run(self, other: Setup) -> FreeRun:
        draws_of = self.reference_run if self._copy_values else None
        return self._runner.run(
            other, "running it freely", copy_values=self._copy_values, draws_of=draws_of
        )

    def testify(self, other: Setup, run: FreeRun, lock_step: LockStep) -> Testimony:
        """Judges the other side's run, where both it and the reference have come to their end."""
        ours, theirs = self.reference_run.record, run.record
        if ours is None or theirs is None:
            return Testimony(doubts=[_LOST])
        self._allow_for_tf32(ours, theirs)
        testimony = Testimony(steps=theirs.steps)

        controls = self._own_draws
        if lock_step.saw_other_draws:
            controls, run = self._run_with_shared_draws(other)
            testimony.other_draws = run.places_of_draws("differed") or set()
        if controls.run.record is None or run.record is None:
            return Testimony(doubts=[_CANNOT_SHARE])
        if controls.run.seen.succeeded != run.seen.succeeded:
            return Testimony(doubts=[_CANNOT_SHARE])

        found = self._distances(controls.run.record, run.record)
        if lock_step.leader is None and (found.unequal() or found.unread):
            lock_step = replace(lock_step, leader=self._repeated)
        unsteady = self._check_the_watching(testimony, ours, lock_step.leader, controls)
        self._judge(testimony, found, controls, unsteady, lock_step)
        if testimony.differences:
            _allow_for_unshared_draws(testimony, run)
        testimony.printed = first_unlike_output(ours, theirs, unsteady)
        return testimony

    def testify_alone(self, other: Setup, run: FreeRun) -> Testimony:
        """Judges a run where no lock step has shown whether the sides draw the same numbers.

        Unless the runs end bit for bit alike, they are repeated on shared random numbers.
        """
        ours, theirs = self.reference_run.record, run.record
        is_exact = False
        if ours and theirs:
            is_exact = not self._distances(ours, theirs).unequal()
        return self.testify(other, run, LockStep(saw_other_draws=not is_exact))

    def check_the_lock_step(self, run: FreeRun, lock_step: LockStep) -> Testimony:
        """Says only whether a lock step that found a change counts, and what the sides print."""
        testimony = Testimony()
        ours, theirs = self.reference_run.record, run.record
        if ours and theirs:
            self._allow_for_tf32(ours, theirs)
            unsteady = self._check_the_watching(testimony, ours, lock_step.leader, self._own_draws)
            testimony.printed = first_unlike_output(ours, theirs, unsteady)
        return testimony

    def has_trained_alike(self, run: FreeRun) -> bool:
        """Where one side has crashed, says whether both had made all steps, and made them alike."""
        ours, theirs = self.reference_run.record, run.record
        if ours is None or theirs is None:
            return False
        if not ours.steps or ours.steps != theirs.steps:
            return False
        self._allow_for_tf32(ours, theirs)
        found = distances(ours, theirs, is_same_code=self._options.is_same_code, only_state=True)
        if found.doubts:
            return False
        return not self._own_draws.weigh(found.unequal(), self._least_error)

    def _distances(self, reference: RunRecord, other: RunRecord) -> Distances:
        return distances(reference, other, is_same_code=self._options.is_same_code)

    @functools.cached_property
    def _repeated(self) -> RunRecord | None:
        """Another run of the reference. Without a watched one, it shows what changes by itself."""
        activity = "checking that it repeats"
        return self._runner.run(self._reference, activity, copy_values=self._copy_values).record

    def _allow_for_tf32(self, ours: RunRecord, theirs: RunRecord) -> None:
        processes = [*ours.processes.values(), *theirs.processes.values()]
        has_tf32 = any(process.has_tf32 for process in processes)
        if has_tf32 and not self._options.one_algorithm:
            self._least_error = self._options.tolerance or _TF32_ROUNDING

    def _run_with_shared_draws(self, other: Setup) -> tuple[Controls, FreeRun]:
        """Runs the other side on the reference's random numbers. Returns the controls for that."""
        ours, theirs = self._reference.side, other.side
        # Another release or device may draw other numbers from the same state of the generator.
        copy_values = (ours.environment, ours.device) != (theirs.environment, theirs.device)
        if copy_values not in self._shared_draws:
            activity = "recording its random numbers"
            recorded = self._runner.run(self._reference, activity, copy_values=copy_values)
            controls = Controls(self._runner, self._reference, recorded, copy_values)
            self._shared_draws[copy_values] = controls
        controls = self._shared_draws[copy_values]
        activity = "running it on the reference's random numbers"
        run = self._runner.run(other, activity, copy_values=copy_values, draws_of=controls.run)
        return controls, run

    def _check_the_watching(
        self, testimony: Testimony, free: RunRecord, watched: RunRecord | None, controls: Controls
    ) -> set[Key]:
        """Checks that the reference computes the same when it is watched.

        Returns the keys of the series that change by themselves from run to run, such as times.
        """
        if watched is None:
            return set()
        unequal = distances(free, watched, is_same_code=True).unequal()
        times = {key for key, series in unequal.items() if series.may_be_a_time}
        unsteady = []
        if not _has_a_tensor(unequal):
            for key, series in unequal.items():
                if key not in times and self._is_unsteady(key, series, controls):
                    unsteady.append(key)
        left_out = times.union(unsteady)

        changed = self._own_draws.weigh(_without(unequal, left_out), self._least_error)
        if changed:
            clear = [excess for excess in changed if excess.is_clear]
            testimony.was_disturbed = any(not excess.series.is_line for excess in clear)
            what = describe(changed[0].series, changed[0].shown)
            testimony.doubts.append(
                f"Watching the reference changes {what}, so the lock step is no witness."
            )
        if unsteady:
            example = unequal[unsteady[0]]
            what = describe(example, example.points[0])
            testimony.notes.append(
                f"What differs between two runs of the reference is left out, such as {what}."
            )
        return left_out

    def _is_unsteady(self, key: Key, series: Series, controls: Controls) -> bool:
        """Says whether a value changes by itself, as a time or the memory in use does.

        The series comes from two runs of the reference that have trained bit for bit alike.
        """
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
        unequal = _without(found.unequal(), unsteady)
        if self._options.is_same_code:
            # Each release has its own way to print a model or an optimizer.
            unequal = {key: each for key, each in unequal.items() if not _is_printed_words(each)}
        if self._options.across_releases and any(map(_is_optimizer_state, unequal.values())):
            unequal = _without(unequal, self._states_of_noise(unequal, controls))
        beyond = controls.weigh(unequal, self._least_error)
        if not any(excess.is_clear for excess in beyond):
            beyond += self._beyond_after_the_training(unequal, controls)
        clear = [excess for excess in beyond if excess.is_clear]

        testimony.doubts += found.doubts
        testimony.compared = len(found.series)
        testimony.is_exact = not (unequal or found.missing or found.unread or found.doubts)
        testimony.largest_error = max((series.error for series in unequal.values()), default=0.0)
        if clear:
            testimony.differing = len(clear)
            testimony.differences += _first_of_each_subject(clear)
        elif beyond:
            testimony.doubts.append(as_doubt(beyond[0]))
        else:
            self._judge_the_rest(testimony, found, unequal, lock_step)

    def _states_of_noise(self, unequal: dict[Key, Series], controls: Controls) -> set[Key]:
        """Finds the optimizer's state for gradients that are nothing but rounding.

        The bias before a normalisation has one, and each release's kernels leave their own amount.
        """
        states = {key: each for key, each in unequal.items() if _is_optimizer_state(each)}
        if not excesses(states, [], self._least_error):
            return set()
        control = controls.first(self._least_error).series
        return {key for key in states if key in control and control[key].error > _ALL_NOISE}

    def _beyond_after_the_training(
        self, unequal: dict[Key, Series], controls: Controls
    ) -> list[Excess]:
        """Judges the final results again, against controls whose noise begins after the training.

        Where two runs train bit for bit alike, the drift of a control's training explains nothing.
        """
        record = controls.run.record
        if record is None or not record.steps or _has_a_tensor(unequal):
            return []
        late = {key: series for key, series in unequal.items() if _is_a_late_result(series)}
        return controls.after(record.steps).weigh(late, self._least_error)

    def _judge_the_rest(
        self,
        testimony: Testimony,
        found: Distances,
        unequal: dict[Key, Series],
        lock_step: LockStep,
    ) -> None:
        """Judges what has no distance, and what the drift of a long training could hide.

        Rounding explains all the series in `unequal`.
        """
        in_step = None
        if lock_step.leader and lock_step.follower and not testimony.is_exact:
            in_step = self._distances(lock_step.leader, lock_step.follower)

        if unequal:
            # Rounding may decide what is saved, such as which checkpoint is the best one.
            testimony.doubts += found.missing[:1]
        else:
            testimony.add_facts(found.missing[:_MOST_LISTED])

        for name in found.unread:
            if unequal and in_step and name not in in_step.unread:
                continue  # From equal numbers, both sides write the same file.
            sentence = f"The two sides write other contents to {name}"
            only_the_code_differs = not unequal and not self._options.is_same_code
            if only_the_code_differs and self._repeats(name, lock_step.leader):
                testimony.add_facts([f"{sentence}."])
            else:
                testimony.doubts.append(f"{sentence}, which it cannot read.")

        if in_step and (what := _hidden_by_drift(in_step, unequal)):
            testimony.doubts.append(
                f"In lock step {what} differs, and the free runs drift too far to confirm it."
            )

    def _repeats(self, file: str, watched: RunRecord | None) -> bool:
        """Says whether two runs of the reference write the same bytes to an unreadable file."""
        free = self.reference_run.record
        if free is None or watched is None:
            return False
        return file not in distances(free, watched, is_same_code=True).unread


def _allow_for_unshared_draws(testimony: Testimony, run: FreeRun) -> None:
    """Turns the differences into a doubt, if some random numbers could not be shared."""
    unshared = run.places_of_draws("unshared")
    if unshared is None:
        return
    where = f" at {min(unshared)}" if unshared else ""
    testimony.differences = []
    testimony.doubts.append(
        f"The free runs differ, but so do random numbers{where} that it cannot share."
    )


def _first_of_each_subject(clear: list[Excess]) -> list[Difference]:
    differences = []
    for subject in ("tensor", "saved", "printed"):
        of_subject = [excess for excess in clear if excess.series.subject == subject]
        if of_subject:
            differences.append(as_difference(of_subject[0]))
    return differences


def _hidden_by_drift(in_step: Distances, free: dict[Key, Series]) -> str | None:
    """Describes the first value that is far off both in the lock step and in the free runs."""
    for key, series in in_step.unequal().items():
        last = series.points[-1]
        # In a 16-bit type, even one rounding is a large error.
        if key not in free or last.distance <= last.floor:
            continue
        if min(last.error, free[key].error) > _LARGE_ERROR:
            return describe(series, last)
    return None


def _is_optimizer_state(series: Series) -> bool:
    return series.subject == "tensor" and series.name.startswith("the optimizer state")


def _is_a_late_result(series: Series) -> bool:
    # The last digit of a printed number can differ by rounding alone.
    is_large = not series.is_line or series.error > _LARGE_ERROR
    return series.is_late and is_large and not series.may_be_no_result


def _is_printed_words(series: Series) -> bool:
    return series.is_words and series.subject == "printed"


def _has_a_tensor(found: dict[Key, Series]) -> bool:
    return any(series.subject == "tensor" for series in found.values())


def _without(found: dict[Key, Series], keys: set[Key]) -> dict[Key, Series]:
    return {key: series for key, series in found.items() if key not in keys}
