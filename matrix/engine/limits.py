"""Notices a training that does not end, chooses limits for it, and checks that they do no harm."""

import threading
from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from matrix.judge.faults import stumbled_on_a_cut_pass
from matrix.judge.limits import steps_in_words
from matrix.judge.signatures import signature
from matrix.lab.activity import is_still_training, watch_activity, with_counting
from matrix.lab.lab import Lab, PendingRun
from matrix.lab.session import ObserveOptions
from matrix.observation import Observation
from matrix.request import Targets
from matrix.targets.target import DEFAULT_TIMEOUT

PATIENCE = 50
"""A plain run that is still training after this many seconds gets limits."""
_PATIENCE_WITH_A_WATCHED_RUN = 120
_SHORT_RUN = 15
"""Outside a project, steps are counted only once a run has lasted this many seconds."""
_BATCHES = 3
_LONGER_PASSES = 4
"""An error at the end of a cut pass must also come with a pass that is this many times as long."""
_FEWEST_STEPS, _MOST_STEPS = 2, 20
_SHARE_OF_THE_STEPS = 6
"""A tool makes many runs, so each gets a sixth of the steps that were seen."""


class StartAgain(Exception):
    """The tool has to start again, with these options of `Targets`. The message says why."""

    def __init__(self, why: str, **options: Any) -> None:
        super().__init__(why)
        self.options = options


class AutomaticLimits:
    """What it has learnt of the target holds through each new start of the tool."""

    def __init__(self, lab: Lab, given: Targets) -> None:
        """The limits that the user has `given` are never changed."""
        self.patience: float = PATIENCE
        self.wanted_steps = _FEWEST_STEPS
        """A limit is not below this, if the run has been seen to make as many."""
        self._lab = lab
        self._given = given
        self._deciding = threading.Lock()
        self._decision: StartAgain | None = None
        self._counts_steps = given.project is not None
        self._has_seen_a_whole_pass = False
        self._finite: set[Hashable] = set()
        """The places where a plain run has been seen not to be an endless training."""
        self._failures: list[tuple[PendingRun, Observation]] = []
        """The plain runs that have failed with no limit of steps."""
        self._early_failures: dict[Hashable, Observation] = {}
        """By place, those that came before our limits could act. Each stands for one more run."""
        self._cleared_of_the_cut: set[Hashable] = set()
        """The failures, and the places that pass, which our --batches was seen not to cause."""

    def forget_the_failures(self) -> None:
        self._failures.clear()

    def make_run(self, run: PendingRun) -> Observation:
        """Raises StartAgain if the run has no limit of steps, and goes on training."""
        if run.options.instruments:
            return self._watched_run(run)
        if run.fresh and _place_of(run) in self._early_failures:
            return self._early_failures.pop(_place_of(run))
        seen = self._plain_run(run)
        failure = signature(seen)
        if failure and not seen.timed_out and not run.target.conditions.steps:
            self._failures.append((run, seen.model_copy(deep=True)))
            if not seen.batches:
                self._cleared_of_the_cut.add(failure)
        return seen

    def require_harmless_batches(self, run: PendingRun, seen: Observation) -> None:
        if not self._given.batches and self._is_changed_by_the_cut(run, seen):
            why = "Shorter passes over its loaders change how it ends."
            raise StartAgain(f"{why} Starting again without --batches.", batches=None)

    def _plain_run(self, run: PendingRun) -> Observation:
        if not self._counts_steps and not run.target.conditions.steps:
            seen = self._lab.run_as_asked(_for_at_most(run, min(_SHORT_RUN, self.patience)))
            if not seen.timed_out:
                return seen
            self._counts_steps = True
        counted = _with_patience(with_counting(run), self.patience)
        seen = self._lab.run_as_asked(counted)
        if seen.timed_out and is_still_training(seen) and not run.target.conditions.steps:
            with self._deciding:  # several environments may come here at once
                self._decision = self._decision or self._limits_for(seen)
                raise self._decision
        if (
            seen.timed_out
            and seen.loops_over_nothing
            and (self._given.timeout or 0) > self.patience
        ):
            seen = self._lab.run_as_asked(with_counting(run))  # the user has said how long to wait
        if seen.timed_out:
            self._lab.progress.step(run.environment.id, "seeing where it spends its time")
            watch_activity(self._lab, counted).add_to(seen)
        else:
            self._finite.add(_place_of(run))
        return seen

    def _watched_run(self, run: PendingRun) -> Observation:
        """An instrument slows a run down, so it takes a plain one to tell that it is endless."""
        if run.target.conditions.steps:
            patience = None if self._given.timeout else _PATIENCE_WITH_A_WATCHED_RUN
            return self._lab.run_as_asked(_with_patience(run, patience))
        if not self._counts_steps:
            seen = self._lab.run_as_asked(_for_at_most(run, _PATIENCE_WITH_A_WATCHED_RUN))
            if not seen.timed_out or run.target.conditions.seconds <= _PATIENCE_WITH_A_WATCHED_RUN:
                return seen
            self._counts_steps = True
        if _place_of(run) not in self._finite:
            # The watched run's own time limit is higher, since its instrument is slow.
            plain = replace(run, options=ObserveOptions())
            seen = self._plain_run(_for_at_most(plain, self._given.timeout or DEFAULT_TIMEOUT))
            if seen.timed_out and seen.loops_over_nothing:
                return seen
            self._finite.add(_place_of(run))
        return self._lab.run_as_asked(run)

    def _limits_for(self, seen: Observation) -> StartAgain:
        """The limits must not hide a failure that a run without them has shown."""
        self._has_seen_a_whole_pass = seen.has_ended_a_whole_pass
        steps = min(max((seen.steps or 0) // _SHARE_OF_THE_STEPS, _FEWEST_STEPS), _MOST_STEPS)
        steps = max(steps, min(seen.steps or 0, self.wanted_steps))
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
            if self._failure_under(run, steps, batches) != failure
        ]
        for run in hidden:
            until_it = self._lab.run_as_asked(with_counting(run)).steps or 0
            steps = max(steps, until_it + _FEWEST_STEPS)
        chosen = self._given.batches if hidden else batches
        options = f"--steps {steps}" + (f" --batches {chosen}" if chosen else "")
        made = steps_in_words(seen.steps or 0, seen.counts_backward)
        why = f"It was still training after {seen.seconds or 0:.0f} s and {made}."
        return StartAgain(f"{why} Starting again with {options}.", steps=steps, batches=chosen)

    def _is_changed_by_the_cut(self, run: PendingRun, seen: Observation) -> bool:
        if stumbled_on_a_cut_pass(seen):
            return True
        if not seen.batches:
            return False
        if not seen.steps and (seen.succeeded or seen.timed_out):
            return True  # it gathers the gradients of more batches than it gets
        if seen.succeeded:
            may_differ = seen.has_cut_a_length and not run.target.is_edited
            return may_differ and self._fails_on_true_lengths(run)
        if seen.timed_out or run.options.instruments:  # only a plain run gives a status
            return False
        failure = signature(seen)
        if failure in self._cleared_of_the_cut:
            return False
        steps, batches = run.target.conditions.steps, None
        if seen.has_cut_a_pass and not self._has_seen_a_whole_pass:
            # No run could reach the end of a whole epoch, where this error may be a real one.
            steps, batches = _LONGER_PASSES * (steps or 0), _LONGER_PASSES * seen.batches
        if self._failure_under(run, steps or None, batches) != failure:
            return True
        self._cleared_of_the_cut.add(failure)
        return False

    def _fails_on_true_lengths(self, run: PendingRun) -> bool:
        """Code often plans a warm-up or a schedule by `len(loader)`, before its first step."""
        if _place_of(run) in self._cleared_of_the_cut:
            return False
        self._cleared_of_the_cut.add(_place_of(run))
        failure = self._failure_under(run, 1, None)
        # An instrument may have helped the run past a failure that the cut has no part in.
        limit = run.target.conditions.batches
        return failure is not None and failure != self._failure_under(run, 1, limit)

    def _failure_under(self, run: PendingRun, steps: int | None, batches: int | None) -> str | None:
        target = run.target.under(steps=steps, batches=batches)
        plain = replace(run, target=target, options=ObserveOptions())
        return signature(self._lab.run_as_asked(plain))


def _place_of(run: PendingRun) -> Hashable:
    """What is run and where, under whichever limits."""
    unlimited = run.target.under(steps=None, batches=None, timeout=None)
    return unlimited.digest, run.environment.unnamed, run.device


def _with_patience(run: PendingRun, seconds: float | None) -> PendingRun:
    return replace(run, options=replace(run.options, patience=seconds))


def _for_at_most(run: PendingRun, seconds: float) -> PendingRun:
    return replace(run, options=replace(run.options, most_seconds=seconds))
