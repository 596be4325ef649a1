"""Sees each run of a tool, and sets the limits and the mapping of CUDA that the code needs.

All sides must run under the same conditions. So when it sets one, the tool starts again.
"""

import contextlib
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from matrix.engine.conditions import Branch, ConditionsUsed
from matrix.engine.limits import AutomaticLimits, StartAgain
from matrix.errors import CannotRunHere, MachineFault
from matrix.judge.faults import needs_a_gpu
from matrix.lab.activity import Activity, swallowed_only_here, watch_activity
from matrix.lab.lab import Lab, PendingRun
from matrix.lab.session import ObserveOptions
from matrix.observation import Observation, Swallowed
from matrix.request import Targets
from matrix.source.branches import line_before_the_edit, unreached_lines
from matrix.source.text import source_text
from matrix.targets.target import Target

_SLOWDOWN_OF_FOLLOWING_LINES = 3
_ABOUT_PROGRESS = re.compile(r"(?i)step|iter|epoch|warm|%")
"""A longer run would take such a branch, so it is listed first."""


class AutomaticConditions:
    def __init__(self, lab: Lab, given: Targets) -> None:
        self.is_settled = False
        """Set this before runs of made-up scripts, which say nothing about the target."""
        self._lab = lab
        self._given = given
        self._limits = AutomaticLimits(lab, given)
        self._counts_gpus_in_vain: bool | None = None
        self.start_again()

    def start_again(self) -> None:
        self._used = ConditionsUsed()
        self._passed: PendingRun | None = None
        self._shortened: PendingRun | None = None
        self._has_looked_for_branches = False
        self._timeouts: dict[str, list[Swallowed]] = {}
        """By environment, what a run that timed out has swallowed."""

    def decide_sooner(self, seconds: float, steps: int) -> None:
        self._limits.patience = min(seconds, self._limits.patience)
        self._limits.wanted_steps = steps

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
        else:
            seen = self._limits.make_run(run)
        if not run.target.conditions.cuda_as_cpu and self._needs_cuda(run, seen):
            self._limits.forget_the_failures()
            why = "It needs CUDA, and this side has no GPU. Starting again with --cuda-as-cpu."
            raise StartAgain(why, cuda_as_cpu=True)
        self._limits.require_harmless_batches(run, seen)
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

    def _note(self, run: PendingRun, seen: Observation) -> None:
        used = self._used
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
        while self._timeouts and there is not None:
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
