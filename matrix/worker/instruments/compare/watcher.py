"""Takes one call through its side: its inputs, the call, its outputs, and later its gradients."""

from __future__ import annotations

import sys
import threading
import time
from pathlib import Path
from types import FrameType
from typing import Any, Callable, NamedTuple

import torch

from ... import WORKER
from ...intercept.wrapping import CallEvent
from .. import InstrumentOutput
from ..cost import ImportCosts
from ..randomness import States, drawn_since, other_states, torch_states
from ..record_files import RecordReader, RecordWriter
from ..tensors import named_tensors, version_of
from ..user_code import TORCH, OperationSites, RunningModule, is_package
from .call import ComparedCall, EqualityLedger, TensorOrigin
from .follower import Follower
from .graph import GradientEdge, GradientGraph
from .leader import Leader
from .operations import overwrites, writes_first_argument
from .session import LockStepSession
from .tolerance import gain_of, working_epsilon

Collect = Callable[[ComparedCall], None]
"""Adds to the outputs of a call that has returned."""
_NAMED_BY_THEIR_CLASS = (
    "__init__",
    "__call__",
    "forward",
    "_call_impl",
    "_wrapped_call_impl",
    "__next__",
    "__iter__",
)


class _StateBeforeCall(NamedTuple):
    """What a call may change."""

    torch_states: States
    other_states: object
    versions: dict[str, int | None]


class _WatcherThread(threading.local):
    is_in_whole_call = False
    """Whether a call is running whose insides are not compared."""


class CallWatcher:
    def __init__(self, options: dict[str, Any], output: InstrumentOutput) -> None:
        self.session = LockStepSession(options, output, self._take_a_side)
        self.places = OperationSites(output.top)
        self.ledger = EqualityLedger()
        self.graph = GradientGraph(self.session.safely, self._on_gradient)
        self.thread = _WatcherThread()
        self.modules: list[Any] = []
        """The modules that are running, outermost first."""
        self.phase = "forward"
        self._options = options
        self._output = output
        self._iterations = _IterationCounter()
        self._main_thread: int | None = None
        self._counted_seconds = 0.0
        self._imports = ImportCosts()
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

    def describe_here(self, operation: str, identity: str = "") -> ComparedCall:
        """Return a call that has no key, and so cannot be matched."""
        call = ComparedCall(
            self.places.here(operation, identity), "", self.phase, self._iterations.current
        )
        if self.modules:
            call.module = RunningModule(self.modules[::-1])
        return call

    def new_call(self, operation: str, identity: str = "") -> ComparedCall:
        call = self.describe_here(operation, identity)
        call.key = self.places.visit(call.site)
        return call

    def run(
        self, call: ComparedCall, function: Callable[[], Any], collect: Collect | None = None
    ) -> Any:
        """Make the call, and return its result or the reference's in its place."""
        before = self.session.safely(self._begin, call)
        was_in_whole_call = self.thread.is_in_whole_call
        self.thread.is_in_whole_call = call.is_whole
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
                self.session.safely(self._end, call, before, collect)
            result = call.result
            call.release()
        return result

    def run_unmatched(self, event: CallEvent, caller: FrameType | None) -> Any:
        """Make a call of torch's own Python or of a package, and note what it makes.

        Such calls change from release to release, so they are not matched. Their results are
        compared where they are used.
        """
        states = self.session.safely(torch_states)
        self.thread.is_in_whole_call = True
        try:
            result = event.run()
        finally:
            self.thread.is_in_whole_call = False
        self.session.safely(self._note_origins, event, caller, result, states)
        return result

    def run_backward(
        self, call: ComparedCall, function: Callable[[], Any], wanted: list[Any] | None
    ) -> Any:
        """`wanted` are the tensors whose gradients `grad` returns. It is None for `backward`."""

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
            reader = RecordReader(reference, self.session.suffix)
            self._side = Follower(reader, self.ledger, self._options["tolerance"])
        else:
            assert self._output.writes
            record = RecordWriter(
                self._output.writes, self._options["most_bytes"], self.session.suffix
            )
            self._side = Leader(record, self.ledger, self._output.relocated)
        return lambda: self._side.findings(self.session.bound)

    def _clock(self) -> float:
        """Return the time without imports, our own work, and the calls that have been counted."""
        with self.session.lock:  # No capture of a CUDA graph may begin meanwhile.
            if torch.cuda.is_initialized() and not self.session.is_over:
                torch.cuda.synchronize()
        excluded = self.session.own_seconds + self._imports.seconds + self._counted_seconds
        return time.perf_counter() - excluded

    def _begin(self, call: ComparedCall) -> _StateBeforeCall:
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
                maker = call.before(slot, origin.call if origin else call)
                self.graph.watch(tensor, maker, f"{call.key}<{slot}")
        versions = {slot: version_of(tensor) for slot, tensor in call.inputs.items()}
        return _StateBeforeCall(torch_states(), _other_states(call), versions)

    def _end(self, call: ComparedCall, before: _StateBeforeCall, collect: Collect | None) -> None:
        if drawn_since(before.torch_states) or _other_states(call) != before.other_states:
            call.drew = True
        if not call.raised:
            for slot, tensor in call.inputs.items():
                if version_of(tensor) != before.versions[slot]:
                    call.written.add(slot)
            self._gather_outputs(call)
            if collect:
                collect(call)
        for slot in call.written & call.outputs.keys():
            self.ledger.note_write(call.outputs[slot])
        call.epsilon = working_epsilon(call)
        tensors = (*call.inputs.values(), *call.outputs.values())
        call.largest = max((tensor.numel() for tensor in tensors), default=0)
        self._side.end(call)

        differentiable = {slot: each for slot, each in call.outputs.items() if each.requires_grad}
        if differentiable and self._output.reads:
            call.gain = gain_of(call)
        for slot, tensor in differentiable.items():
            if slot in call.written and tensor._base is not None:  # The new node is the base's.
                self.graph.watch(tensor._base, call, f"{call.key}>{slot} base")
            self.graph.watch(tensor, call, f"{call.key}>{slot}")

    def _note_origins(
        self, event: CallEvent, caller: FrameType | None, result: Any, states: States
    ) -> None:
        ledger = self.ledger
        drew = event.kwargs.get("generator") is not None or bool(drawn_since(states))
        written = list(named_tensors(event.kwargs.get("out")).values())
        read = list(named_tensors((event.args, event.kwargs)).values())
        if event.args and writes_first_argument(event):
            written += named_tensors(event.args[0]).values()
        if written and overwrites(event.name) and written[0]._base is None:
            read = read[1:]
        results = named_tensors(result).values()
        new = [each for each in results if not ledger.is_equal(each) and not ledger.origin(each)]
        if not written and not new:
            return

        inherited = [origin for origin in map(ledger.origin, read) if origin]
        drawn = next((origin for origin in inherited if origin.drew), None)
        if drawn and not drew:
            call = drawn.call
        else:
            name, package = _entrance(caller, self.places.is_own)
            if package:
                self.session.opaque.add(package)
            call = self.describe_here(name or event.name)
        follows = any(origin.follows for origin in inherited)
        origin = TensorOrigin(call, drew or drawn is not None, follows)
        for tensor in written + new:
            ledger.note_origin(tensor, origin)

    def _gather_outputs(self, call: ComparedCall) -> None:
        call.outputs = named_tensors(call.result, "result")
        returned = {id(tensor): slot for slot, tensor in call.outputs.items()}
        for slot in sorted(call.written & call.inputs.keys()):
            tensor = call.inputs[slot]
            if id(tensor) in returned:
                call.written.add(returned[id(tensor)])
            else:
                call.outputs[slot] = tensor

    def _on_gradient(self, backward: ComparedCall, edge: GradientEdge, gradient: Any) -> Any:
        return self._side.gradient(f"{backward.key} {edge.key}", backward, edge, gradient)

    def _check_leaves(self, backward: ComparedCall) -> None:
        for leaf, edge in self.graph.leaves():
            gradient = self._on_gradient(backward, edge, leaf.grad)
            if gradient is not leaf.grad and (gradient is None or gradient.shape == leaf.shape):
                leaf.grad = None if gradient is None else gradient.to(leaf.device, leaf.dtype)
            if edge.backward == backward.key:
                edge.uses, edge.shares = 0, {}
                if leaf.grad is not None:  # With create_graph, it has made nodes.
                    self.graph.watch(leaf.grad, backward, f"{backward.key} {edge.key} again")

    def _check_returned(self, backward: ComparedCall, wanted: list[Any]) -> None:
        gradients = list(backward.result)
        for index, tensor in enumerate(wanted):
            edge = self.graph.edge_of(tensor)
            if edge and gradients[index] is not None:
                key = f"{backward.key} returns {index}"
                checked = self._side.gradient(key, backward, edge, gradients[index])
                gradients[index] = gradients[index] if checked is None else checked
                # With create_graph, it has made nodes.
                self.graph.watch(gradients[index], backward, f"{key} again")
        backward.result, backward.outputs = tuple(gradients), {}


def _other_states(call: ComparedCall) -> object:
    """Only a call that runs other code can draw from the generators that are not torch's."""
    return None if call.is_whole else other_states()


class _IterationCounter:
    """Counts the passes of a training loop.

    A pass ends when, after a backward, the code comes again to a call that it made before that.
    """

    def __init__(self) -> None:
        self.current = 1
        self._before_backward: set[str] = set()
        self._has_gone_backward = False

    def note_forward(self, site: str) -> None:
        if self._has_gone_backward and site in self._before_backward:
            self.current += 1
            self._before_backward.clear()
            self._has_gone_backward = False
        if not self._has_gone_backward:
            self._before_backward.add(site)

    def note_backward(self) -> None:
        self._has_gone_backward = True


def _entrance(frame: FrameType | None, is_own: Callable[[str], bool]) -> tuple[str, str | None]:
    """Return the name of what the user's code has called, and its package unless that is torch."""
    entered = None
    while frame and not is_own(frame.f_code.co_filename):
        if not frame.f_code.co_filename.startswith(WORKER):
            entered = frame
        frame = frame.f_back
    if entered is None:
        return "", None
    code = entered.f_code
    name = code.co_name
    if name in _NAMED_BY_THEIR_CLASS and "self" in code.co_varnames:
        name = type(entered.f_locals.get("self")).__name__
    is_other_package = is_package(code.co_filename) and not code.co_filename.startswith(TORCH)
    package = str(entered.f_globals.get("__name__", "")).partition(".")[0]
    if frame and is_other_package:
        return name, package
    return name, None
