"""Finds out what the target shows, has that reduced within the budget, and confirms the result."""

import functools
import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from matrix import cancellation
from matrix.engine.comparison.comparer import compare_sides
from matrix.engine.comparison.result import Difference
from matrix.engine.ending import Plain, Side
from matrix.engine.tracing import Watch
from matrix.errors import Interrupted
from matrix.judge.signatures import shows_an_autograd_error
from matrix.lab.lab import Lab
from matrix.request import CompareOptions
from matrix.tools.compare.command import rules_for
from matrix.tools.compare.endings import Ending
from matrix.tools.shrink.difference import SameDifference, endings_for, places_of
from matrix.tools.shrink.failure import ObservedFailure, SameFailure
from matrix.tools.shrink.missing_gradient import reasons_for_no_gradient
from matrix.tools.shrink.replay.recording import Recording
from matrix.tools.shrink.replay.steps import Step
from matrix.tools.shrink.result import Shrunk
from matrix.tools.shrink.script import BLOCKING, ShrunkScript
from matrix.tools.shrink.strategies import Strategies
from matrix.tools.shrink.trials import Candidates, Goal, TrialRunner

_BLOCKING_SLOWDOWN = 4
_AT_THE_LAUNCH = (
    "CUDA reports a kernel's error at a later call. So the original's line and error are those "
    "under CUDA_LAUNCH_BLOCKING=1, which the script sets too."
)
_NOT_AT_A_LAUNCH = "Under CUDA_LAUNCH_BLOCKING=1 no kernel fails, so it cannot tell if the call that ends the run is the one at fault."


class CannotShrink(Exception):
    """Its message says why."""


class Original(NamedTuple):
    """A plain run of the target."""

    side: Side
    ending: Ending


class Shrinker:
    def __init__(self, lab: Lab, budget: float, folder: Path) -> None:
        self._lab = lab
        self._budget = budget
        self._folder = folder
        self._notes: list[str] = []

    def shrink(self, named: Sequence[Side], good: Sequence[Side]) -> Shrunk:
        """`named` are newest first. Those of them that pass count as good."""
        runs = [self._original(side) for side in named]
        failing = [run for run in runs if run.ending.failures]
        passing = [run for run in runs if not run.ending.failures]
        good_runs = [*map(self._original, good), *reversed(passing)]
        seconds = max(sum(row.seconds or 0 for row in run.ending.rows.values()) for run in runs)
        runner = TrialRunner(self._lab, seconds)
        if failing:
            found = self._shrink_failure(runner, failing, good_runs)
        elif len(good_runs) > 1:
            found = self._shrink_difference(runner, good_runs[0].side, runs[0].side)
        else:
            found = Shrunk("passes", f"it passes on {runs[0].side.name}.")
        found.notes = self._notes + found.notes
        return found

    def _original(self, side: Side) -> Original:
        """The side gets the name of the release that it has turned out to be."""
        self._lab.progress.step(side.environment.id, "running the original")
        fresh = not side.target.entry.status_from_a_fork
        seen = self._lab.observe(side.target, side.environment, side.device, fresh=fresh)
        ending = Ending.of(seen)
        if not any(verdict.ran for verdict in ending.verdicts.values()) or ending.has_timed_out:
            raise CannotShrink(
                f"on {side.name} it gives no result: {ending.obstacle or 'nothing ran.'}"
            )
        return Original(
            replace(side, name=seen.context.torch.partition("+")[0] or side.name), ending
        )

    def _shrink_failure(
        self, runner: TrialRunner, failing: list[Original], good: list[Original]
    ) -> Shrunk:
        side, ending = failing[0]
        row, signature = next(iter(ending.failures.items()))
        if len(ending.failures) > 1:
            self._notes.append(f"{len(ending.failures)} tests fail, and this is the first: {row}.")
        self._check_the_boundary(row, signature, failing, good)
        alike = [run.side for run in failing if run.ending.failures.get(row) == signature]
        failure = ObservedFailure(ending.rows[row], row)
        side = replace(side, target=side.target.narrowed([row]) if row else side.target)
        at_the_launch = self._at_the_launch(failure, side)
        failure = at_the_launch or failure
        if shows_an_autograd_error(failure.seen):
            findings = (
                Watch(self._lab, side, Plain(failure.seen, row, side.name), fresh=False)
                .explain()
                .findings
            )
            failure = replace(failure, findings=[each for each in findings if each.writes])
        else:
            failure = replace(
                failure, no_gradient=reasons_for_no_gradient(self._lab, side, failure.seen)
            )
        goal = SameFailure(runner, failure, alike, [run.side for run in good])
        reduce = functools.partial(_reduce_failure, failure, has_a_boundary=bool(good))
        found = self._search(goal, side, reduce, failure.signature, is_blocking=bool(at_the_launch))
        if found.script:
            found.fails_on, found.passes_on = (
                [each.name for each in alike],
                [run.side.name for run in good],
            )
            found.notes += (
                []
                if good
                else ["The boundary was not kept: it may fail on every release. See --good."]
            )
        elif row:
            found.notes.append(
                "If the test takes fixtures, that may be why: a script cannot call it."
            )
        return found

    def _at_the_launch(self, failure: ObservedFailure, side: Side) -> ObservedFailure | None:
        """If a CUDA kernel has failed: the failure at the call that launched it."""
        has_crashed_on_a_gpu = failure.seen.signal and side.device.name == "cuda"
        if not failure.seen.gpu_error and not has_crashed_on_a_gpu:
            return None
        self._lab.progress.step(side.environment.id, "running it with CUDA_LAUNCH_BLOCKING=1")
        target = side.target.under(timeout=_BLOCKING_SLOWDOWN * side.target.conditions.seconds)
        run = self._lab.observe(target, side.environment, side.device, [BLOCKING], fresh=True)
        seen = run.row(failure.row)
        if not seen.gpu_error:
            self._notes.append(_NOT_AT_A_LAUNCH)
            return None
        self._notes.append(_AT_THE_LAUNCH)
        return ObservedFailure(seen, failure.row)

    def _check_the_boundary(
        self, row: str, signature: str | None, failing: list[Original], good: list[Original]
    ) -> None:
        for side, ending in good:
            if ending.failures.get(row) == signature:
                raise CannotShrink(
                    f"it fails on {side.name} in the same way, so there is no boundary to keep."
                )
            if row in ending.failures:
                self._notes.append(
                    f"The original does not pass on {side.name}: {ending.failures[row]}."
                )
        for side, ending in failing:
            if ending.failures.get(row) != signature:
                self._notes.append(
                    f"{side.name} was left aside, since the original fails there in another way."
                )

    def _shrink_difference(self, runner: TrialRunner, reference: Side, other: Side) -> Shrunk:
        compared = compare_sides(self._lab, reference, other, rules_for(CompareOptions()))
        both = f"it passes on {reference.name} and on {other.name}"
        if compared.verdict == "unknown":
            raise CannotShrink(
                f"{both}, and `compare` cannot tell if they differ. {' '.join(compared.doubts)}"
            )
        difference = next((each for each in compared.differences if each.kind == "behaviour"), None)
        if difference is None:
            what = (
                "only other random numbers, which are not shrunk"
                if compared.differences
                else "no difference"
            )
            return Shrunk("passes", f"{both}, and beyond rounding `compare` finds {what}.")
        if difference.summary:
            raise CannotShrink(
                f"{both}. They differ, but at no call that could be kept. {difference.summary}"
            )
        goal = SameDifference(runner, difference, (reference, other), self._folder)
        reason = f"`{difference.operation}` at {difference.file}:{difference.line} differs in {difference.phase}"
        found = self._search(goal, other, functools.partial(_reduce_difference, difference), reason)
        if found.script:
            found.fails_on, found.passes_on = [other.name], [reference.name]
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
        trials = Candidates(goal, functools.partial(self._lab.progress.step, side.environment.id))
        strategies = Strategies(self._lab, side, trials, self._folder, is_blocking=is_blocking)
        has_stopped = False
        try:
            with cancellation.scope(self._budget):
                reduce(strategies)
        except Interrupted:
            has_stopped = True
            cause = (
                "It was interrupted"
                if cancellation.forgive()
                else f"The budget of {self._budget:g} s ran out"
            )
            self._notes.append(
                f"{cause}, so a smaller script may exist." if trials.best else f"{cause}."
            )
            self._lab.release()  # a worker was stopped in the middle of a run
        script = trials.confirmed()
        original = strategies.original
        if (
            original
            and not (script and script.is_simpler_than(original))
            and goal.is_confirmed(original)
        ):
            is_minimal = script is not None and not has_stopped
            self._notes += (
                [] if is_minimal else ["It found nothing smaller, so this is the original."]
            )
            original = self._without_secrets(original, goal)
            return Shrunk("minimal" if is_minimal else "shrunk", reason, original, trials.count)
        if script is None:
            return Shrunk(
                "unknown", f"no script of its making shows the same: {reason}.", tries=trials.count
            )
        return Shrunk("shrunk", reason, self._without_secrets(script, goal), trials.count)

    def _without_secrets(self, script: ShrunkScript, goal: Goal) -> ShrunkScript:
        """The script is made to be published, so a secret goes even if the script then shows less."""
        hidden = replace(script, text=self._lab.redactor.only_secrets(script.text))
        if hidden != script and not goal.is_confirmed(hidden):
            self._notes.append(
                "It was checked with a secret of yours where <secret> stands, and needs that."
            )
        return hidden


def _reduce_failure(
    failure: ObservedFailure, strategies: Strategies, *, has_a_boundary: bool
) -> None:
    for recording, step in _ended(strategies.record(), failure)[:1]:
        if not strategies.replay(recording, step) and step.origins and step.kind == "call":
            for again, its_step in _ended(strategies.record(values_at=step.origins[0]), failure)[
                :1
            ]:
                strategies.replay_on_its_values(again, its_step)
    if not strategies.has_a_shorter_script:
        strategies.reduce_source(failure.frames, failure.row, keeps_checks=not has_a_boundary)


def _ended(recordings: list[Recording], failure: ObservedFailure) -> list[tuple[Recording, Step]]:
    """The processes that failed inside a call into torch, each with that call."""
    ended = [
        (each, each.steps[each.unfinished]) for each in recordings if each.unfinished is not None
    ]
    return [
        (each, step)
        for each, step in ended
        if not failure.frames or failure.frames[-1] in step.origins
    ]


def _reduce_difference(difference: Difference, strategies: Strategies) -> None:
    origin = (difference.file or "", difference.line or 0)
    for recording in strategies.record(values_at=origin)[:1]:
        steps = places_of(difference, recording)
        ways = [
            (step, ending) for step in steps for ending in endings_for(step, difference, recording)
        ]
        for replay, way in itertools.product(
            (strategies.replay_on_its_values, strategies.replay), ways
        ):
            if replay(recording, *way):
                return
    strategies.reduce_source([], "", keeps_checks=False)
