"""Sees each run of a tool, and sets the limits and the mapping of CUDA that the code needs.

All sides must run under the same conditions. So when it sets one, the tool starts again.
"""

import contextlib
import os
import re
import threading
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from matrix.engine.conditions import Branch, ConditionsUsed
from matrix.errors import CannotRunHere, MachineFault
from matrix.judge.faults import needs_a_gpu, stumbled_on_a_cut_pass
from matrix.judge.limits import steps_in_words
from matrix.judge.signatures import signature
from matrix.lab.activity import (
    Activity,
    is_still_training,
    swallowed_only_here,
    watch_activity,
    with_counting,
)
from matrix.lab.lab import Lab, PendingRun
from matrix.lab.session import ObserveOptions
from matrix.observation import Observation, Swallowed
from matrix.request import Targets
from matrix.source.branches import line_before_the_edit, unreached_lines
from matrix.source.text import source_text
from matrix.targets.target import Target

PATIENCE = 50
"""A plain run that is still training after this many seconds gets limits."""
_PATIENCE_WITH_A_WATCHED_RUN = 120
_SHORT_RUN = 15
"""Outside a project, steps are counted only once a run has lasted this many seconds."""
_SLOWDOWN_OF_FOLLOWING_LINES = 3
_BATCHES = 3
_LONGER_PASSES = 4
"""An error at the end of a cut pass must also come with a pass that is this many times as long."""
_FEWEST_STEPS, _MOST_STEPS = 2, 20
_SHARE_OF_THE_STEPS = 6
"""A tool makes many runs, so each gets a sixth of the steps that were seen."""
_ABOUT_PROGRESS = re.compile(r"(?i)step|iter|epoch|warm|%")
"""A longer run would take such a branch, so it is listed first."""


class StartAgain(Exception):
    """The tool has to start again, with these options of `Targets`. The message says why."""

    def __init__(self, why: str, **options: Any) -> None:
        super().__init__(why)
        self.options = options


class AutomaticConditions:
    def __init__(self, lab: Lab, given: Targets) -> None:
        """The limits that the user has `given` are never changed."""
        self.is_settled = False
        """Set this before runs of made-up scripts, which say nothing about the target."""
        self._lab = lab
        self._given = given
        self._deciding = threading.Lock()
        self._counts_steps = given.project is not None
        self._finite: set[Hashable] = set()
        """The places where a plain run has been seen not to be an endless training."""
        self._counts_gpus_in_vain: bool | None = None
        self._failures: list[tuple[PendingRun, Observation]] = []
        """The plain runs that have failed with no limit of steps."""
        self._early_failures: dict[Hashable, Observation] = {}
        """By place, those that came before our limits could act. Each stands for one more run."""
        self._not_from_the_cut: set[str | None] = set()
        """The failures that came with longer passes over the loaders too."""
        self._has_seen_a_whole_pass = False
        self.start_again()

    def start_again(self) -> None:
        self._pending: StartAgain | None = None
        self._used = ConditionsUsed()
        self._passed: PendingRun | None = None
        self._shortened: PendingRun | None = None
        self._has_looked_for_branches = False
        self._timeouts: dict[str, list[Swallowed]] = {}
        """By environment, what a run that timed out has swallowed."""

    def lower_the_steps(self, steps: int, why: str) -> None:
        """Raises StartAgain, if the steps were our choice and these are fewer."""
        chosen = self._used.steps
        if not self._given.steps and chosen and 0 < steps < chosen:
            raise StartAgain(f"{why} Starting again with --steps {steps}.", steps=steps)

    def make_run(self, run: PendingRun) -> Observation:
        if self.is_settled:
            return self._lab.run_as_asked(run)
        if run.target.entry.runs_tests:
            seen = self._lab.run_as_asked(run)
        elif run.options.instruments:
            seen = self._watched_run(run)
        elif run.fresh and _place_of(run) in self._early_failures:
            seen = self._early_failures.pop(_place_of(run))
        else:
            seen = self._plain_run(run)
        self._require_fitting_conditions(run, seen)
        self._note(run, seen)
        return seen

    def used(self, originals: Sequence[Target], *, with_branches: bool) -> ConditionsUsed:
        """Finding the unreached branches takes a run. Their lines are those in `originals`."""
        with contextlib.suppress(MachineFault, CannotRunHere, SyntaxError):
            if with_branches and self._passed and self._timeouts:
                self._contrast_timeouts(self._passed)
            if with_branches and self._shortened and not self._has_looked_for_branches:
                self._has_looked_for_branches = True
                self._used.unreached = self._unreached_branches(self._shortened, originals)
        return self._used.model_copy(deep=True)

    # Limits.

    def _plain_run(self, run: PendingRun) -> Observation:
        """Raises StartAgain if it has no limit of steps, and goes on training."""
        if not self._counts_steps and not run.target.conditions.steps:
            seen = self._lab.run_as_asked(_for_at_most(run, min(_SHORT_RUN, PATIENCE)))
            if not seen.timed_out:
                return seen
            self._counts_steps = True
        counted = _with_patience(with_counting(run), PATIENCE)
        seen = self._lab.run_as_asked(counted)
        if not seen.timed_out:
            return seen
        if is_still_training(seen) and not run.target.conditions.steps:
            with self._deciding:  # several environments may come here at once
                self._pending = self._pending or self._limits_for(seen)
                raise self._pending
        if seen.loops_over_nothing and (self._given.timeout or 0) > PATIENCE:
            seen = self._lab.run_as_asked(with_counting(run))  # the user has said how long to wait
        if seen.timed_out:
            self._lab.progress.step(run.environment.id, "seeing where it spends its time")
            watch_activity(self._lab, counted).add_to(seen)
        return seen

    def _watched_run(self, run: PendingRun) -> Observation:
        """An instrument slows a run down, so it takes a plain one to tell that it is endless."""
        if run.target.conditions.steps or _place_of(run) in self._finite:
            return self._lab.run_as_asked(_with_patience(run, _PATIENCE_WITH_A_WATCHED_RUN))
        seen = self._lab.run_as_asked(_for_at_most(run, _PATIENCE_WITH_A_WATCHED_RUN))
        if not seen.timed_out or run.target.conditions.seconds <= _PATIENCE_WITH_A_WATCHED_RUN:
            return seen
        self._counts_steps = True
        plain = self._plain_run(replace(run, options=ObserveOptions()))
        if plain.timed_out and plain.loops_over_nothing:
            return seen
        self._finite.add(_place_of(run))
        return self._lab.run_as_asked(run)

    def _limits_for(self, seen: Observation) -> StartAgain:
        """The limits must not hide a failure that a run without them has shown."""
        self._has_seen_a_whole_pass = seen.has_ended_a_whole_pass
        steps = min(max((seen.steps or 0) // _SHARE_OF_THE_STEPS, _FEWEST_STEPS), _MOST_STEPS)
        batches = self._given.batches or _BATCHES
        others = {}
        for run, failed in self._failures:
            is_early = failed.steps is not None and failed.steps < steps
            if is_early and failed.longest_pass <= batches and run.fresh:
                self._early_failures[_place_of(run)] = failed
            else:
                others[signature(failed)] = run
        hidden = [
            run
            for failure, run in others.items()
            if signature(self._lab.run_as_asked(_under(run, steps, batches))) != failure
        ]
        for run in hidden:
            until_it = self._lab.run_as_asked(with_counting(run)).steps or 0
            steps = max(steps, until_it + _FEWEST_STEPS)
        chosen = self._given.batches if hidden else batches
        options = f"--steps {steps}" + (f" --batches {chosen}" if chosen else "")
        made = steps_in_words(seen.steps or 0, seen.counts_backward)
        why = f"It was still training after {seen.seconds or 0:.0f} s and {made}."
        return StartAgain(f"{why} Starting again with {options}.", steps=steps, batches=chosen)

    # What a finished run shows.

    def _require_fitting_conditions(self, run: PendingRun, seen: Observation) -> None:
        if not run.target.conditions.cuda_as_cpu and self._needs_cuda(run, seen):
            self._failures.clear()
            why = "It needs CUDA, and this side has no GPU. Starting again with --cuda-as-cpu."
            raise StartAgain(why, cuda_as_cpu=True)
        if not self._given.batches and self._is_harmed_by_our_batches(run, seen):
            why = "Shorter passes over its loaders break it. Starting again without --batches."
            raise StartAgain(why, batches=None)

    def _needs_cuda(self, run: PendingRun, seen: Observation) -> bool:
        if all(map(needs_a_gpu, list(seen.rows.values()) or [seen])):
            return True
        # A script that starts a rank for each GPU starts none here, and passes with no step.
        may_have_done_so = seen.succeeded and "cuda.device_count()" in run.target.text
        if run.device.name != "cpu" or not may_have_done_so or "nccl" not in run.target.text:
            return False
        if self._counts_gpus_in_vain is None:
            counted = watch_activity(self._lab, run).seen if seen.steps is None else seen
            self._counts_gpus_in_vain = not counted.steps
        return self._counts_gpus_in_vain

    def _is_harmed_by_our_batches(self, run: PendingRun, seen: Observation) -> bool:
        if stumbled_on_a_cut_pass(seen):
            return True
        if not seen.batches:
            return False
        if seen.succeeded or seen.timed_out:
            return not seen.steps  # it gathers the gradients of more batches than it gets
        if run.options.instruments:  # only a plain run gives a status
            return False
        failure = signature(seen)
        if failure in self._not_from_the_cut:
            return False
        other = run.target.under(batches=None)
        if seen.has_cut_a_pass and not self._has_seen_a_whole_pass:
            # No run could reach the end of a whole epoch, where this error may be a real one.
            steps = _LONGER_PASSES * (run.target.conditions.steps or 0)
            other = run.target.under(steps=steps or None, batches=_LONGER_PASSES * seen.batches)
        if signature(self._lab.run_as_asked(replace(run, target=other))) != failure:
            return True
        self._not_from_the_cut.add(failure)
        return False

    def _note(self, run: PendingRun, seen: Observation) -> None:
        used = self._used
        failure = signature(seen)
        is_plain = not run.options.instruments and not run.target.conditions.steps
        if failure and is_plain and not seen.timed_out:
            self._failures.append((run, seen.model_copy(deep=True)))
            if not seen.batches:
                self._not_from_the_cut.add(failure)
        if seen.succeeded and not run.target.is_edited and not seen.rows:
            self._passed = self._passed or run
        if seen.swallowed:
            self._timeouts[run.environment.id] = seen.swallowed
        if seen.stopped and not seen.rows:
            used.steps, used.counts_backward = seen.steps, seen.counts_backward
        # A watched run may have got so far only with its instrument's help, so a plain one wins.
        is_better = self._shortened is None or self._shortened.options.instruments
        if is_better and (seen.stopped or seen.batches) and seen.succeeded and not seen.rows:
            self._shortened = run
        used.packages = list(dict.fromkeys([*used.packages, *seen.context.package_notes]))
        used.batches = used.batches or seen.batches
        used.cuda_as_cpu |= run.target.conditions.cuda_as_cpu
        used.cuda_left_out = list(dict.fromkeys([*used.cuda_left_out, *seen.cuda_left_out]))

    def _contrast_timeouts(self, passed: PendingRun) -> None:
        there = watch_activity(self._lab, passed).swallowed
        while self._timeouts:
            name, here = self._timeouts.popitem()
            if sentence := swallowed_only_here(here, there, passed.environment.id):
                self._used.timeouts.append(f"It timed out on {name}. {sentence}")

    def _unreached_branches(
        self, run: PendingRun, originals: Sequence[Target]
    ) -> list[Branch] | None:
        self._lab.progress.step(run.environment.id, "finding the branches that it never reaches")
        seconds = _SLOWDOWN_OF_FOLLOWING_LINES * run.target.conditions.seconds
        target = run.target.under(timeout=seconds)
        slowed = replace(run, target=target, options=ObserveOptions())
        activity = watch_activity(self._lab, slowed, lines=True)
        if not activity.seen.succeeded:
            return None
        same_entry = [each for each in originals if each.entry.script == target.entry.script]
        branches = list(_branches(activity, target, same_entry[0] if same_entry else target))
        branches.sort(key=lambda branch: not _ABOUT_PROGRESS.search(branch.condition))
        return [Branch(**self._lab.redactor.value(each.model_dump())) for each in branches]


def _place_of(run: PendingRun) -> Hashable:
    """What is run and where, under whichever limits."""
    return run.target.under(steps=None, batches=None).digest, run.environment.unnamed, run.device


def _with_patience(run: PendingRun, seconds: float) -> PendingRun:
    return replace(run, options=replace(run.options, patience=seconds))


def _for_at_most(run: PendingRun, seconds: float) -> PendingRun:
    return replace(run, options=replace(run.options, most_seconds=seconds))


def _under(run: PendingRun, steps: int, batches: int) -> PendingRun:
    return replace(run, target=run.target.under(steps=steps, batches=batches))


def _branches(activity: Activity, target: Target, original: Target) -> Iterator[Branch]:
    for name, (ran, trained) in sorted(activity.lines().items()):
        path = Path(os.path.normpath(target.home / name))
        text = _text_of(path, target)
        lines = text.split("\n")
        for line, condition_line in unreached_lines(text, ran, trained):
            yield Branch(
                file=name,
                line=line_before_the_edit(line, text, _text_of(path, original) or text),
                source=lines[line - 1].strip(),
                condition=lines[condition_line - 1].strip() if condition_line else "",
            )


def _text_of(path: Path, target: Target) -> str:
    file = target.staged(in_sandbox=False).files.get(path)
    return source_text(file.data) if file else ""
