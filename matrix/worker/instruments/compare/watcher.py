"""Takes one call through its side: its inputs, the call itself, its outputs, and later its gradients."""

from __future__ import annotations

import sys
import threading
import time
from pathlib import Path
from typing import Any, Callable, NamedTuple

import torch

from .. import InstrumentOutput
from ..imports import Imports
from ..modules import RunningModule
from ..tensors import version_of
from .call import Call
from .follower import Follower
from .graph import Edge, Graph
from .iterations import Iterations
from .leader import Leader
from .ledger import Ledger
from .places import Places
from .randomness import States, drawn_since, other_states, torch_states
from .record import Reader, Writer
from .session import Session
from .tolerance import gain_of, working_epsilon
from .values import named_tensors

Collect = Callable[[Call], None]
"""Adds to the outputs of a call that has returned."""


class _Before(NamedTuple):
    """What a call may change."""

    torch_states: States
    other_states: object
    versions: dict[str, int | None]


class _Thread(threading.local):
    is_in_whole_call = False


class Watcher:
    def __init__(self, options: dict[str, Any], output: InstrumentOutput) -> None:
        self.session = Session(options, output, self._take_a_side)
        self.places = Places(output.top)
        self.ledger = Ledger()
        self.graph = Graph(self.session.guard, self._on_gradient)
        self.thread = _Thread()
        self.modules: list[Any] = []
        """Those that are running, outermost first."""
        self.phase = "forward"
        self._options = options
        self._output = output
        self._iterations = Iterations()
        self._main_thread: int | None = None
        self._counted_seconds = 0.0
        self._imports = Imports()
        self._side: Leader | Follower

    def may_watch(self) -> bool:
        """One thread of one process is watched, and the threads that run its backward."""
        if not self.session.may_watch():
            return False
        self._main_thread = self._main_thread or threading.get_ident()
        if threading.get_ident() == self._main_thread or self.graph.backward:
            return True
        self.session.gaps.add("calls in other threads")
        return False

    def describe_here(self, operation: str, identity: str = "") -> Call:
        """A call that has no key, and so cannot be matched."""
        call = Call(self.places.here(operation, identity), "", self.phase, self._iterations.current)
        if self.modules:
            call.module = RunningModule(self.modules[::-1])
        return call

    def new_call(self, operation: str, identity: str = "") -> Call:
        call = self.describe_here(operation, identity)
        call.key = self.places.visit(call.site)
        return call

    def run(self, call: Call, function: Callable[[], Any], collect: Collect | None = None) -> Any:
        """Makes the call, and gives its result or what takes its place."""
        before = self.session.guard(self._begin, call)
        was_in_whole_call, self.thread.is_in_whole_call = (
            self.thread.is_in_whole_call,
            call.is_whole,
        )
        started = self._clock()
        try:
            call.result = function()
        except BaseException as error:
            call.raised = type(error).__name__
            raise
        finally:
            call.seconds = self._clock() - started
            self._counted_seconds += call.seconds
            self.thread.is_in_whole_call = was_in_whole_call
            if before is not None:
                self.session.guard(self._end, call, before, collect)
            result = call.result
            call.release()
        return result

    def run_backward(
        self, call: Call, function: Callable[[], Any], wanted: list[Any] | None
    ) -> Any:
        """`wanted` are the tensors whose gradients it returns. None if it leaves them with the leaves."""

        def go_backward() -> Any:
            earlier_phase, self.phase = self.phase, "backward"
            self.graph.backward, self.places.outermost = call, sys._getframe()
            try:
                return function()
            finally:
                self.phase = earlier_phase
                self.graph.backward = self.places.outermost = None

        self._iterations.note_backward()
        self.session.iteration = self._iterations.current
        call.phase = "backward"
        if wanted is None:
            return self.run(call, go_backward, self._check_leaves)
        return self.run(call, go_backward, lambda _: self._check_returned(call, wanted))

    def _take_a_side(self) -> Callable[[], Any]:
        reference: Path | None = self._output.reads
        if reference:
            self._side = Follower(Reader(reference), self.ledger, self._options["tolerance"])
        else:
            assert self._output.writes
            record = Writer(self._output.writes, self._options["most_bytes"])
            self._side = Leader(record, self.ledger, self._output.relocated)
        return lambda: self._side.findings(self.session.bound)

    def _clock(self) -> float:
        """It stands still during imports and our own work, and is set back by each call that has been counted."""
        with self.session.lock:  # so that no capture of a CUDA graph begins meanwhile
            if torch.cuda.is_initialized() and not self.session.is_over:
                torch.cuda.synchronize()
        return (
            time.perf_counter()
            - self.session.own_seconds
            - self._imports.seconds
            - self._counted_seconds
        )

    def _begin(self, call: Call) -> _Before:
        self.session.count_call()
        if call.phase == "forward" and call.is_own:
            self._iterations.note_forward(call.site.name)
            call.iteration = self._iterations.current
        call.needs_gradient = any(tensor.requires_grad for tensor in call.inputs.values())
        origins = {slot: self.ledger.origin(tensor) for slot, tensor in call.inputs.items()}
        self._side.begin(call)
        for slot, tensor in call.inputs.items():
            if tensor.requires_grad:
                origin = origins[slot]
                self.graph.watch(
                    tensor, call.before(slot, origin.call if origin else call), f"{call.key}<{slot}"
                )
        versions = {slot: version_of(tensor) for slot, tensor in call.inputs.items()}
        return _Before(torch_states(), _other_states(call), versions)

    def _end(self, call: Call, before: _Before, collect: Collect | None) -> None:
        if drawn_since(before.torch_states) or _other_states(call) != before.other_states:
            call.drew = True
        if not call.raised:
            versions = before.versions
            call.written |= {
                slot for slot, tensor in call.inputs.items() if version_of(tensor) != versions[slot]
            }
            self._gather_outputs(call)
            if collect:
                collect(call)
        for slot in call.written & call.outputs.keys():
            self.ledger.note_write(call.outputs[slot])
        call.epsilon = working_epsilon(call)
        call.largest = max(
            (tensor.numel() for tensor in (*call.inputs.values(), *call.outputs.values())),
            default=0,
        )
        self._side.end(call)
        differentiable = {
            slot: tensor for slot, tensor in call.outputs.items() if tensor.requires_grad
        }
        if differentiable and self._output.reads:
            call.gain = gain_of(call)
        for slot, tensor in differentiable.items():
            if slot in call.written and tensor._base is not None:  # the new node is the base's
                self.graph.watch(tensor._base, call, f"{call.key}>{slot} base")
            self.graph.watch(tensor, call, f"{call.key}>{slot}")

    def _gather_outputs(self, call: Call) -> None:
        call.outputs = named_tensors(call.result, "result")
        returned = {id(tensor): slot for slot, tensor in call.outputs.items()}
        for slot in sorted(call.written & call.inputs.keys()):
            tensor = call.inputs[slot]
            if id(tensor) in returned:
                call.written.add(returned[id(tensor)])
            else:
                call.outputs[slot] = tensor

    def _on_gradient(self, backward: Call, edge: Edge, gradient: Any) -> Any:
        return self._side.gradient(f"{backward.key} {edge.key}", backward, edge, gradient)

    def _check_leaves(self, backward: Call) -> None:
        for leaf, edge in self.graph.leaves():
            gradient = self._on_gradient(backward, edge, leaf.grad)
            if gradient is not leaf.grad and (gradient is None or gradient.shape == leaf.shape):
                leaf.grad = None if gradient is None else gradient.to(leaf.device, leaf.dtype)
            if edge.backward == backward.key:
                edge.uses, edge.shares = 0, {}
                if leaf.grad is not None:  # with create_graph, it has made nodes
                    self.graph.watch(leaf.grad, backward, f"{backward.key} {edge.key} again")

    def _check_returned(self, backward: Call, wanted: list[Any]) -> None:
        gradients = list(backward.result)
        for index, tensor in enumerate(wanted):
            edge = self.graph.edge_of(tensor)
            if edge and gradients[index] is not None:
                key = f"{backward.key} returns {index}"
                checked = self._side.gradient(key, backward, edge, gradients[index])
                gradients[index] = gradients[index] if checked is None else checked
                self.graph.watch(
                    gradients[index], backward, f"{key} again"
                )  # with create_graph, it has made nodes
        backward.result, backward.outputs = tuple(gradients), {}


def _other_states(call: Call) -> object:
    """Only a call that runs other code can draw from the generators that are not torch's."""
    return None if call.is_whole else other_states()
