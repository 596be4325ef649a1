"""Watches only the training, for two versions of a program whose lines cannot be matched."""

from __future__ import annotations

import functools
from collections import Counter
from typing import Any, Callable

import torch

from .. import InstrumentOutput, interception
from ..tensors import node_of, tensors_in
from .draws import Draw, name_of_draw, watch_draws
from .findings import Place
from .kernels import Tf32Settings
from .places import Places
from .precision import autocast_epsilon
from .record import Reader, Writer
from .session import Session
from .training_sides import TrainingFollower, TrainingLeader
from .values import is_readable
from .wiring import watch_backward, watch_steps


def watch_training(options: dict[str, Any], output: InstrumentOutput) -> Session:
    training = Training(options, output)
    watch_forward(training)
    watch_updates(training)
    watch_backward(training.backward)
    return training.session


def watch_forward(training: Training) -> None:
    watch_draws(training.draw)
    interception.wrap_method(training.module, torch.nn.Module, "__call__")


def watch_updates(training: Training) -> None:
    interception.wrap_method(training.add_group, torch.optim.Optimizer, "add_param_group")
    watch_steps(training.step)


class Training:
    """`draw`, `module`, `add_group`, `step` and `backward` are each an `Around`."""

    is_a_proof = False

    def __init__(self, options: dict[str, Any], output: InstrumentOutput) -> None:
        self.session = Session(options, output, self.take_a_side)
        self.options = options
        self.output = output
        self._places = Places(output.top)
        self._steps: Counter[int] = Counter()
        self._stepping: set[int] = set()
        self.optimized: set[int] = set()
        self.steps_taken = 0
        self.epsilon = 0.0
        """Of autocast, if the script has used it."""
        self.tf32 = Tf32Settings()
        self.side: TrainingLeader | TrainingFollower

    def draw(self, operation: str, function: Any, arguments: Any, options: Any) -> Any:
        if self.session.is_passive or not self.session.may_watch():
            return function(*arguments, **options)
        draw = self.session.guard(self._before_draw, operation, arguments)
        try:
            return function(*arguments, **options)
        finally:  # one that raises still counts, or the later ones would be paired wrongly
            if draw:
                self.session.guard(self.side.draws.after, draw)

    def module(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        self.epsilon = max(self.epsilon, autocast_epsilon())
        return function(*arguments, **options)

    def add_group(self, _: str, function: Any, arguments: Any, options: Any) -> None:
        function(*arguments, **options)
        self.optimized.update(map(id, arguments[0].param_groups[-1]["params"]))
        if not self.session.is_passive and self.session.may_watch():
            here = functools.partial(self.here, type(arguments[0]).__name__, 1)
            self.session.guard(self.side.adopt, arguments[0].param_groups[-1]["params"], here)

    def step(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        optimizer = arguments[0]
        if (
            self.session.is_passive
            or id(optimizer) in self._stepping
            or not self.session.may_watch()
        ):
            return function(*arguments, **options)
        parameters = [
            each
            for group in optimizer.param_groups
            for each in group["params"]
            if is_readable(each)
        ]
        self._steps[id(optimizer)] += 1
        place = self.here(f"{type(optimizer).__name__}.step", self._steps[id(optimizer)])
        before = _once(lambda: self.session.guard(self._before_step, parameters, place))
        closure = next(filter(callable, (*arguments[1:], *options.values())), None)
        if closure is None:
            before()
        else:  # the gradients are there only once that has run
            arguments = [
                _followed_by(each, before) if each is closure else each for each in arguments
            ]
            options = {
                key: _followed_by(each, before) if each is closure else each
                for key, each in options.items()
            }
        self._stepping.add(id(optimizer))
        try:
            result = function(*arguments, **options)
        finally:
            self._stepping.remove(id(optimizer))
        self.steps_taken += 1
        self.session.guard(self.side.after_step, parameters, lambda: place)
        return result

    def backward(self, operation: str, function: Any, arguments: Any, options: Any) -> Any:
        """With no optimizer, it stands for the step."""
        is_a_step = operation == "backward" and not self.optimized
        if not is_a_step or self.session.is_passive or not self.session.may_watch():
            return function(*arguments, **options)
        leaves = (
            self.session.guard(leaves_behind, tensors_in((arguments[:1], options.get("tensors"))))
            or []
        )
        result = function(*arguments, **options)
        self._steps[0] += 1
        place = dict(self.here("backward", self._steps[0]), phase="backward")
        self.session.guard(self._before_step, leaves, place)
        self.session.guard(self.side.after_step, leaves, lambda: place)
        return result

    def take_a_side(self) -> Callable[[], Any]:
        if self.output.reads:
            record = Reader(self.output.reads, self.session.suffix)
            tolerance, roundings = self.options["tolerance"], self.options["roundings"]
            self.side = TrainingFollower(record, tolerance, roundings, is_a_proof=self.is_a_proof)
        else:
            assert self.output.writes
            writer = Writer(self.output.writes, self.options["most_bytes"], self.session.suffix)
            self.side = TrainingLeader(writer, self.output.relocated)
        return self._findings

    def _findings(self) -> dict[str, Any]:
        if isinstance(self.side, TrainingFollower):
            self.tf32.check(self.side.record, self.side.found)
        else:
            self.tf32.write(self.side.record)
        return self.side.findings(self.session.bound)

    def _before_draw(self, operation: str, arguments: Any) -> Draw:
        place = dict(self.here(operation, max(self.session.iteration, 1)), phase="forward")
        return self.side.draws.before(name_of_draw(operation, arguments), place)

    def _before_step(self, parameters: list[Any], place: Place) -> None:
        self.session.count_call()
        self.tf32.note()
        self.session.iteration = max(self.session.iteration, place["iteration"])
        self.side.adopt(parameters, lambda: place)
        self.side.before_step(parameters, lambda: place, self.epsilon)

    def here(self, operation: str, iteration: int) -> Place:
        return dict(self._places.here(operation).describe(), phase="step", iteration=iteration)


def _once(work: Callable[[], Any]) -> Callable[[], Any]:
    return functools.lru_cache(maxsize=None)(work)


def _followed_by(closure: Callable[[], Any], work: Callable[[], Any]) -> Callable[[], Any]:
    def both() -> Any:
        loss = closure()
        work()
        return loss

    return both


def leaves_behind(tensors: list[Any]) -> list[Any]:
    seen = {}
    pending = [node_of(tensor) for tensor in tensors]
    while pending:
        node = pending.pop()
        if node is not None and node not in seen:
            seen[node] = True
            pending += [child for child, _ in node.next_functions]
    return [
        node.variable
        for node in seen
        if type(node).__name__ == "AccumulateGrad" and is_readable(node.variable)
    ]
