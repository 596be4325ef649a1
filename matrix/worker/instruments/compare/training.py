"""Watches only the training, for two versions of a program whose lines cannot be matched."""

from __future__ import annotations

import functools
from collections import Counter
from typing import Any, Callable

import torch

from ...intercept.events import BackwardEvent, StepEvent, on_backward, on_module_call, on_step
from ...intercept.wrapping import CallEvent, wrap
from .. import InstrumentOutput
from ..modes import autocast_epsilon, uses_of_tf32
from ..randomness import name_of_draw, on_draw
from ..record_files import Place, RecordReader, RecordWriter
from ..tensors import is_readable, leaves_behind
from ..user_code import OperationSites
from .findings import LockStepFindings
from .session import LockStepSession
from .training_sides import PendingDraw, TrainingFollower, TrainingLeader

_TF32_KEY = "tf32"


class TrainingWatcher:
    """Takes each random draw and each optimizer step through this run's side."""

    is_a_proof = False

    def __init__(self, options: dict[str, Any], output: InstrumentOutput) -> None:
        self.session = LockStepSession(options, output, self.take_a_side)
        self.options = options
        self.output = output
        self._places = OperationSites(output.top)
        self._steps: Counter[int] = Counter()
        self.optimized: set[int] = set()
        self.steps_taken = 0
        self.epsilon = 0.0
        """Autocast's epsilon, if the script has used that."""
        self.tf32 = _Tf32Settings()
        self.side: TrainingLeader | TrainingFollower

    def take_a_side(self) -> Callable[[], Any]:
        if self.output.reads:
            record = RecordReader(self.output.reads, self.session.suffix)
            tolerance, roundings = self.options["tolerance"], self.options["roundings"]
            self.side = TrainingFollower(record, tolerance, roundings, is_a_proof=self.is_a_proof)
            self.side.keeps_gradients_apart = bool(self.options.get("across_releases"))
        else:
            assert self.output.writes
            most_bytes = self.options["most_bytes"]
            writer = RecordWriter(self.output.writes, most_bytes, self.session.suffix)
            self.side = TrainingLeader(writer, self.output.relocated)
        return self._findings

    def watch_forward(self, *, with_draws: bool = True) -> None:
        """Between two releases, the `ending` instrument shares the draws."""
        if with_draws:
            on_draw(self._on_draw, self.session.guard)
        on_module_call(self._on_module)

    def watch_updates(self) -> None:
        wrap(torch.optim.Optimizer, "add_param_group", self._on_new_group)
        on_step(self._on_step, self.session.guard)
        on_backward(self.on_backward, self.session.guard)

    def on_backward(self, event: BackwardEvent) -> Any:
        """In a run without an optimizer, a backward stands for the step."""
        is_a_step = event.name == "backward" and not self.optimized
        if not is_a_step or not self.session.may_watch():
            return event.run()
        leaves = self.session.safely(leaves_behind, event.roots) or []
        result = event.run()
        self._steps[0] += 1
        place = dict(self.here("backward", self._steps[0]), phase="backward")
        self.session.safely(self._before_step, leaves, place)
        self.session.safely(self.side.after_step, leaves, lambda: place)
        return result

    def _on_draw(self, event: CallEvent) -> Any:
        if not self.session.may_watch():
            return event.run()
        draw = self.session.safely(self._before_draw, event)
        try:
            return event.run()
        finally:  # A draw that raises still counts, or the later ones would be paired wrongly.
            if draw:
                self.session.safely(self.side.draws.after, draw)

    def _on_module(self, event: CallEvent) -> Any:
        self.epsilon = max(self.epsilon, autocast_epsilon())
        return event.run()

    def _on_new_group(self, event: CallEvent) -> None:
        event.run()
        optimizer = event.args[0]
        parameters = optimizer.param_groups[-1]["params"]
        self.optimized.update(map(id, parameters))
        if self.session.may_watch():
            here = functools.partial(self.here, type(optimizer).__name__, 1)
            self.session.safely(self.side.adopt, parameters, here)

    def _on_step(self, event: StepEvent) -> Any:
        if not self.session.may_watch():
            return event.run()
        optimizer = event.optimizer
        parameters = list(filter(is_readable, event.parameters))
        self._steps[id(optimizer)] += 1
        place = self.here(f"{type(optimizer).__name__}.step", self._steps[id(optimizer)])
        _when_gradients_are_ready(
            event, lambda: self.session.safely(self._before_step, parameters, place)
        )
        result = event.run()
        self.steps_taken += 1
        self.session.safely(self.side.after_step, parameters, lambda: place)
        return result

    def _findings(self) -> dict[str, Any]:
        if isinstance(self.side, TrainingFollower):
            self.tf32.check(self.side.record, self.side.found)
        else:
            self.tf32.write(self.side.record)
        return self.side.findings(self.session.bound)

    def _before_draw(self, event: CallEvent) -> PendingDraw:
        place = dict(self.here(event.name, max(self.session.iteration, 1)), phase="forward")
        return self.side.draws.before(name_of_draw(event), place)

    def _before_step(self, parameters: list[Any], place: Place) -> None:
        self.session.count_call()
        self.tf32.note()
        self.session.iteration = max(self.session.iteration, place["iteration"])
        self.side.adopt(parameters, lambda: place)
        self.side.before_step(parameters, lambda: place, self.epsilon)

    def here(self, operation: str, iteration: int) -> Place:
        return dict(self._places.here(operation).describe(), phase="step", iteration=iteration)


class _Tf32Settings:
    """Notices two versions that set TF32 differently, which their numbers cannot show.

    The harness switches TF32 off. Over a whole free forward and backward, it would take two equal
    trainings further apart than a small real change does.
    """

    def __init__(self) -> None:
        self._seen: set[str] = set()

    def note(self) -> None:
        if torch.cuda.is_initialized():
            self._seen.add(" ".join(sorted(uses_of_tf32())))

    def write(self, record: RecordWriter) -> None:
        record.add(_TF32_KEY, {"seen": sorted(self._seen)})

    def check(self, record: RecordReader, findings: LockStepFindings) -> None:
        theirs = set((record.peek(_TF32_KEY) or {}).get("seen", ()))
        if theirs and self._seen and theirs != self._seen:
            findings.doubts[_TF32_KEY] = (
                "The two versions allow TF32 for different operations. They were compared "
                "without it, so it cannot tell what that changes."
            )


def _when_gradients_are_ready(event: StepEvent, work: Callable[[], Any]) -> None:
    """Do the work now, or else after the first call of the step's closure."""
    closure = event.closure
    if closure is None:
        work()
        return
    work_once = functools.lru_cache(maxsize=None)(work)

    def closure_and_work() -> Any:
        loss = closure()
        work_once()
        return loss

    event.args = [closure_and_work if each is closure else each for each in event.args]
    for name, value in event.kwargs.items():
        if value is closure:
            event.kwargs[name] = closure_and_work
