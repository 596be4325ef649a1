"""Finds out what the target shows, has that reduced within the budget, and confirms the result."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from matrix import cancellation
from matrix.engine.comparison.comparer import compare_sides
from matrix.engine.ending import Ending, Side, ending_of
from matrix.engine.investigation import Investigation
from matrix.engine.tracing import Tracer
from matrix.errors import Interrupted
from matrix.judge.signatures import shows_an_autograd_error
from matrix.observation import Observation
from matrix.tools.shrink.difference import SameDifference
from matrix.tools.shrink.failure import FailureToKeep, SameFailure, reasons_for_no_gradient
from matrix.tools.shrink.result import Shrunk
from matrix.tools.shrink.script import BLOCKING, ShrunkScript
from matrix.tools.shrink.strategies import Strategies
from matrix.tools.shrink.trials import Goal, ScriptRunner, TriedScripts

_BLOCKING_SLOWDOWN = 4
_AT_THE_LAUNCH = (
    "CUDA reports a kernel's error at a later call. So the original's line and error are those "
    "under CUDA_LAUNCH_BLOCKING=1, which the script sets too."
)
_NOT_AT_A_LAUNCH = (
    "Under CUDA_LAUNCH_BLOCKING=1 no kernel fails, so it cannot tell if the call that ends the run "
    "is the one at fault."
)


class CannotShrink(Exception):
    """The message says why."""


class Shrinker:
    def __init__(self, investigation: Investigation, budget: float, folder: Path) -> None:
        self._investigation = investigation
        self._lab = investigation.lab
        self._budget = budget
        self._folder = folder
        self._notes: list[str] = []

    def shrink(self, named: Sequence[Side], good: Sequence[Side]) -> Shrunk:
        """`named` comes newest first. Those of its sides that pass count as good too."""
        runs = [self._run_the_original(side) for side in named]
        failing = [run for run in runs if run.failures]
        good_runs = [self._run_the_original(side) for side in good]
        good_runs += [run for run in reversed(runs) if not run.failures]
        runner = ScriptRunner(self._lab, max(map(_seconds, runs)))
        if failing:
            found = self._shrink_failure(runner, failing, good_runs)
        elif len(good_runs) > 1:
            found = self._shrink_difference(runner, good_runs[0].side, runs[0].side)
        else:
            found = Shrunk("passes", f"it passes on {runs[0].side.name}.")
        found.notes = self._notes + found.notes
        return found

    def _run_the_original(self, side: Side) -> Ending[Observation]:
        """The ending's side is named for the release that really ran."""
        self._investigation.step(side, "running the original")
        ending = self._investigation.run(side, fresh=True)
        if not ending.has_run or ending.has_timed_out:
            why = ending.obstacle or "nothing ran."
            raise CannotShrink(f"on {side.name} it gives no result: {why}")
        return ending.with_name(ending.torch)

    def _shrink_failure(
        self,
        runner: ScriptRunner,
        failing: list[Ending[Observation]],
        good: list[Ending[Observation]],
    ) -> Shrunk:
        newest = failing[0]
        row, signature = next(iter(newest.failures.items()))
        if len(newest.failures) > 1:
            self._notes.append(f"{len(newest.failures)} tests fail, and this is the first: {row}.")
        self._check_the_boundary(row, signature, failing, good)
        failing_sides = [run.side for run in failing if run.failures.get(row) == signature]
        good_sides = [run.side for run in good]

        side = newest.side
        if row:
            side = side.with_target(side.target.narrowed([row]))
        ending = newest.with_row(row).with_side(side)
        at_the_launch = self._run_with_blocking_launches(ending)
        failure = self._with_its_cause(at_the_launch or ending)

        def reduce(strategies: Strategies) -> None:
            strategies.reduce_failure(failure, has_a_boundary=bool(good))

        goal = SameFailure(runner, failure, failing_sides, good_sides)
        found = self._search(goal, side, reduce, failure.signature, is_blocking=bool(at_the_launch))
        if found.script:
            found.fails_on = [each.name for each in failing_sides]
            found.passes_on = [each.name for each in good_sides]
            if not good:
                found.notes.append(
                    "The boundary was not kept: it may fail on every release. See --good."
                )
        elif row:
            found.notes.append(
                "If the test takes fixtures, that may be why: a script cannot call it."
            )
        return found

    def _check_the_boundary(
        self,
        row: str,
        signature: str | None,
        failing: list[Ending[Observation]],
        good: list[Ending[Observation]],
    ) -> None:
        for run in good:
            name = run.side.name
            if run.failures.get(row) == signature:
                raise CannotShrink(
                    f"it fails on {name} in the same way, so there is no boundary to keep."
                )
            if row in run.failures:
                self._notes.append(f"The original does not pass on {name}: {run.failures[row]}.")
        for run in failing:
            name = run.side.name
            if run.failures.get(row) != signature:
                self._notes.append(
                    f"{name} was left aside, since the original fails there in another way."
                )

    def _run_with_blocking_launches(
        self, failed: Ending[Observation]
    ) -> Ending[Observation] | None:
        """If a CUDA kernel has failed, returns a run that fails at the call that launched it."""
        side = failed.side
        has_crashed_on_a_gpu = failed.seen.signal and side.device.name == "cuda"
        if not failed.seen.gpu_error and not has_crashed_on_a_gpu:
            return None
        self._investigation.step(side, "running it with CUDA_LAUNCH_BLOCKING=1")
        run = side.slowed(_BLOCKING_SLOWDOWN).observe(self._lab, [BLOCKING], fresh=True)
        seen = run.row(failed.row)
        if not seen.gpu_error:
            self._notes.append(_NOT_AT_A_LAUNCH)
            return None
        self._notes.append(_AT_THE_LAUNCH)
        return ending_of(side, seen, row=failed.row)

    def _with_its_cause(self, failed: Ending[Observation]) -> FailureToKeep:
        if shows_an_autograd_error(failed.seen):
            findings = Tracer(self._lab, failed).explain().findings
            return FailureToKeep(failed, findings=[each for each in findings if each.writes])
        reasons = reasons_for_no_gradient(self._lab, failed.side, failed.seen)
        return FailureToKeep(failed, no_gradient=reasons)

    def _shrink_difference(self, runner: ScriptRunner, reference: Side, other: Side) -> Shrunk:
        compared = compare_sides(self._lab, reference, other)
        both = f"it passes on {reference.name} and on {other.name}"
        if compared.verdict == "unknown":
            doubts = " ".join(compared.doubts)
            raise CannotShrink(f"{both}, and `compare` cannot tell if they differ. {doubts}")
        if not compared.changes_of_behaviour:
            what = "no difference"
            if compared.differences:
                what = "only other random numbers, which are not shrunk"
            return Shrunk("passes", f"{both}, and beyond rounding `compare` finds {what}.")
        difference = compared.changes_of_behaviour[0]
        if difference.summary:
            raise CannotShrink(
                f"{both}. They differ, but at no call that could be kept. {difference.summary}"
            )

        def reduce(strategies: Strategies) -> None:
            strategies.reduce_difference(difference)

        goal = SameDifference(runner, difference, reference, other, self._folder)
        place = f"{difference.file}:{difference.line}"
        reason = f"`{difference.operation}` at {place} differs in {difference.phase}"
        found = self._search(goal, other, reduce, reason)
        if found.script:
            found.fails_on = [other.name]
            found.passes_on = [reference.name]
            found.outputs = dict(zip((reference.name, other.name), goal.outputs, strict=True))
        return found

    def _search(
        self,
        goal: Goal,
        side: Side,
        reduce: Callable[[Strategies], None],
        reason: str,
        *,
        is_blocking: bool = False,
    ) -> Shrunk:
        self._investigation.keep_the_conditions()
        tried = TriedScripts(goal, lambda activity: self._investigation.step(side, activity))
        strategies = Strategies(self._lab, side, tried, self._folder, is_blocking=is_blocking)
        has_stopped = False
        try:
            with cancellation.scope(self._budget):
                reduce(strategies)
        except Interrupted:
            has_stopped = True
            self._note_the_stop(has_a_script=tried.best is not None)
            self._lab.release()  # a worker was stopped in the middle of a run

        script = tried.confirmed()
        original = strategies.original
        is_progress = script and original and script.is_simpler_than(original)
        if original and not is_progress and goal.is_confirmed(original):
            is_minimal = script is not None and not has_stopped
            if not is_minimal:
                self._notes.append("It found nothing smaller, so this is the original.")
            original = self._without_secrets(original, goal)
            return Shrunk("minimal" if is_minimal else "shrunk", reason, original, tried.count)
        if script is None:
            reason = f"none of the scripts that it tried does what the original does: {reason}."
            return Shrunk("unknown", reason, tries=tried.count)
        return Shrunk("shrunk", reason, self._without_secrets(script, goal), tried.count)

    def _note_the_stop(self, *, has_a_script: bool) -> None:
        note = f"The budget of {self._budget:g} s ran out"
        if cancellation.uncancel():
            note = "It was interrupted"
        if has_a_script:
            note += ", so a smaller script may exist"
        self._notes.append(f"{note}.")

    def _without_secrets(self, script: ShrunkScript, goal: Goal) -> ShrunkScript:
        """The script is made to be published, so a secret goes even if it then shows less."""
        hidden = replace(script, text=self._lab.redactor.only_secrets(script.text))
        if hidden != script and not goal.is_confirmed(hidden):
            self._notes.append(
                "It was checked with a secret of yours where <secret> stands, and needs that."
            )
        return hidden


def _seconds(run: Ending[Observation]) -> float:
    return sum(row.seconds or 0 for row in run.rows.values())
