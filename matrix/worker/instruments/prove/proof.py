"""Beyond the steps, a proof compares the losses, all other gradients, and what leaves torch."""

from __future__ import annotations

import functools
import hashlib
import itertools
import threading
from collections import defaultdict, deque
from typing import Any, Callable, NamedTuple

import torch

from ... import WORKER
from ...intercept.calls import on_functions, on_tensor_methods, tensors_in
from ...intercept.events import BackwardEvent
from ...intercept.wrapping import CallEvent, wrap
from .. import InstrumentOutput
from ..compare.findings import LockStepFindings
from ..compare.tolerance import TensorContrast, contrast, for_unwatched
from ..compare.training import TrainingWatcher
from ..compare.training_sides import TrainingFollower
from ..modes import epsilon_of
from ..record_files import CUDA_GRAPH, Full, Place, RecordEntry, RecordReader, RecordWriter
from ..tensors import (
    are_equal,
    are_identical,
    is_dense,
    is_readable,
    is_zero,
    largest_finite,
    leaves_behind,
    plain,
    raw_bytes,
    show,
)
from ..user_code import TORCH, file_of, name_of_parameter

_READING_METHODS = (
    "item",
    "tolist",
    "numpy",
    "__float__",
    "__int__",
    "__bool__",
    "__repr__",
    "__format__",
    "__array__",
    "__reduce_ex__",
)
_PREDICATES = ("allclose", "equal")
_PASS_VALUES_ON = (f"{TORCH}testing", f"{TORCH}utils/tensorboard")
_LOSS, _GRADIENT, _LEFT, _READ, _STATE = "loss", "given gradient", "left gradient", "read", "state"
_GRADIENTS = (_GRADIENT, _LEFT)
_LOOK_AHEAD = 16
_PREFIX = "result "


class _ProofValue(NamedTuple):
    """A tensor that no step identifies. Within its group, it may come a little out of order."""

    what: str
    group: str
    tensor: Any
    place: Place
    scale: float = 0.0
    """The size of the numbers that it was made from, if it may be what is left as they cancel."""
    epsilon: float = 0.0


class ProofWatcher(TrainingWatcher):
    """Watches a training, and also each tensor by which it could end differently."""

    is_a_proof = True

    def __init__(self, options: dict[str, Any], output: InstrumentOutput) -> None:
        super().__init__(options, output)
        self._results: _RecordedResults | _FollowedResults
        self._backwards = 0
        self._largest_gradient = 0.0
        self._buffers: list[tuple[Any, str]] = []
        self._leaves: dict[int, tuple[Any, Any, Place]] = {}
        """The leaves that a backward reached before any step, with their values and its place."""

    def watch_results(self) -> None:
        guard = self.session.guard
        on_tensor_methods(self._on_read, [*_READING_METHODS, *_PREDICATES], guard)
        on_functions(self._on_read, ["torch"], lambda _, name, __: name in _PREDICATES, guard)
        wrap(torch.nn.Module, "register_buffer", self._on_new_buffer)

    def on_backward(self, event: BackwardEvent) -> Any:
        roots = event.roots
        has_values = not event.is_traced and any(map(is_readable, roots))
        if not has_values or not self.session.may_watch():
            return event.run()
        self._backwards += 1
        place = dict(self.here(event.name, self.session.iteration + 1), phase="backward")
        if not self.optimized:
            self.session.safely(self.session.count_call)
        self.session.safely(self.tf32.note)
        self.session.safely(self._check_losses, roots, _weights_of(event), place)
        hooks: list[Any] = []
        if event.name == "backward":
            hooks = self.session.safely(self._hook_leaves, roots, place) or []
        try:
            result = event.run()
        finally:
            for hook in hooks:
                hook.remove()
        for gradient in tensors_in(result):
            self._on_gradient(str(list(gradient.shape)), place, gradient)
        return result

    def here(self, operation: str, iteration: int) -> Place:
        return dict(super().here(operation, iteration), backwards=self._backwards)

    def take_a_side(self) -> Callable[[], Any]:
        findings = super().take_a_side()
        if isinstance(self.side, TrainingFollower):
            roundings = self.options["roundings"]
            self._results = _FollowedResults(self.side.record, self.side.found, roundings)
        else:
            self._results = _RecordedResults(self.side.record, self.output.relocated)

        def finish() -> dict[str, Any]:
            try:
                if not self.session.bound:
                    self._check_the_end()
            except Full as full:
                self.session.bound = str(full)
            are_paired = self.session.bound == CUDA_GRAPH or self._results.finish(self._backwards)
            return dict(findings(), backwards=self._backwards, are_paired=are_paired)

        return finish

    def _check_losses(self, roots: list[Any], weights: list[Any], place: Place) -> None:
        """`loss.backward(weight)` is the same as `(loss * weight).backward()`."""
        if len(weights) == len(roots) and all(root.numel() == 1 for root in roots):
            roots = [root.detach() * weight.detach() for root, weight in zip(roots, weights)]
        for root in filter(is_readable, roots):
            self._check(_LOSS, "", root, dict(place, phase="forward"))

    def _hook_leaves(self, roots: list[Any], place: Place) -> list[Any]:
        """What no optimizer holds is compared by the gradient that each backward gives it."""
        leaves = leaves_behind(roots)
        self.side.adopt(leaves, lambda: place)
        hooks = []
        for leaf in leaves:
            if id(leaf) not in self._leaves and not self.side.has_stepped(leaf):
                first_place = dict(place, parameter=name_of_parameter(leaf))
                self._leaves[id(leaf)] = (leaf, plain(leaf).clone(), first_place)
            if id(leaf) not in self.optimized:
                _, _, first_place = self._leaves[id(leaf)]
                named_place = dict(place, parameter=first_place["parameter"])
                hook = functools.partial(self._on_gradient, self.side.name(leaf), named_place)
                hooks.append(leaf.register_hook(hook))
        return hooks

    def _on_gradient(self, group: str, place: Place, gradient: Any) -> Any:
        return self.session.safely(self._check_gradient, group, place, gradient)

    def _check_gradient(self, group: str, place: Place, gradient: Any) -> Any:
        """Return the reference's gradient, so that rounding cannot pile up in updates by hand."""
        if gradient is None or not is_readable(gradient) or is_zero(gradient):
            return None
        self._largest_gradient = max(self._largest_gradient, largest_finite(gradient))
        reference = self._check(_GRADIENT, group, gradient, place, self._largest_gradient)
        if reference is None or not is_dense(gradient) or gradient.requires_grad:
            return None
        if (reference.shape, reference.dtype) != (gradient.shape, gradient.dtype):
            return None
        if are_equal(reference, plain(gradient)):
            return None
        return reference.to(gradient.device)

    def _on_read(self, event: CallEvent) -> Any:
        caller = file_of(event.caller)
        is_passed_on = event.name == "__reduce_ex__" or caller.startswith(_PASS_VALUES_ON)
        is_torchs_own = caller.startswith((TORCH, WORKER)) and not is_passed_on
        is_main = threading.current_thread() is threading.main_thread()
        if is_main and not is_torchs_own and self.session.may_watch():
            for tensor in tensors_in(event.args[:2]):
                self.session.safely(self._check_read, event.name, tensor)
        return event.run()

    def _check_read(self, operation: str, tensor: Any) -> None:
        if is_readable(tensor):
            place = dict(self.here(operation, max(self.session.iteration, 1)), phase="forward")
            # The group comes from the line's text, so a line that has moved keeps it.
            group = hashlib.sha256(ascii(place.get("source")).encode()).hexdigest()[:16]
            self._check(_READ, group, tensor, place, scale=1.0)

    def _on_new_buffer(self, event: CallEvent) -> Any:
        name = event.args[1] if len(event.args) > 1 else event.kwargs["name"]
        self._buffers.append((event.args[0], name))
        return event.run()

    def _check_the_end(self) -> None:
        for leaf, at_first, place in self._leaves.values():
            if self.side.has_stepped(leaf):
                continue
            if not are_equal(at_first, plain(leaf)):
                self._check(_STATE, self.side.name(leaf), leaf, place)
            elif not is_zero(leaf.grad):
                scale = max(self._largest_gradient, largest_finite(leaf.grad))
                self._check(_LEFT, self.side.name(leaf), leaf.grad, place, scale)
        for module, name in self._buffers:
            buffer = vars(module).get("_buffers", {}).get(name, vars(module).get(name))
            if isinstance(buffer, torch.Tensor) and is_readable(buffer):
                owner = f"{type(module).__name__}.{name}"
                place = {
                    "operation": "",
                    "phase": "forward",
                    "iteration": 0,
                    "parameter": owner,
                    "backwards": self._backwards,
                }
                self._check(_STATE, f"{owner} {list(buffer.shape)}", buffer, place)

    def _check(self, what: str, group: str, tensor: Any, place: Place, scale: float = 0.0) -> Any:
        return self._results.check(_ProofValue(what, group, tensor, place, scale, self.epsilon))


class _RecordedResults:
    def __init__(self, record: RecordWriter, relocated: Any) -> None:
        self._record = record
        self._relocated = relocated
        self._numbers = itertools.count()

    def check(self, result: _ProofValue) -> Any:
        entry = {
            "blob": self._record.store(result.tensor),
            "what": result.what,
            "place": self._relocated(result.place),
        }
        self._record.add(f"{_PREFIX}{result.what} {result.group}#{next(self._numbers)}", entry)

    def finish(self, backwards: int) -> bool:
        self._record.add("backwards", {"count": backwards})
        return True


class _FollowedResults:
    def __init__(self, record: RecordReader, findings: LockStepFindings, roundings: int) -> None:
        self._record = record
        self._findings = findings
        self._roundings = roundings
        self._bound = (record.peek("end") or {}).get("bound")
        self._reads_on_new_lines: set[int] = set()
        """Digests of what is read on edited lines, which have no group in the reference."""
        self._keys: dict[str, deque[str]] = defaultdict(deque)
        for key, _ in record.untaken():
            if key.startswith(_PREFIX):
                self._keys[key.rpartition("#")[0]].append(key)

    def check(self, result: _ProofValue) -> Any:
        """Return the reference's tensor, if it has one."""
        keys = self._keys[f"{_PREFIX}{result.what} {result.group}"]
        key, reference, found = self._closest(keys, result)
        is_alike = key is not None and (found is None or found.is_rounding)
        if not is_alike and self._bound and len(keys) < _LOOK_AHEAD:
            # Its counterpart may lie past the end of the record.
            if result.what == _READ:
                return None
            raise Full(self._bound)
        if key is None:
            if result.what in _GRADIENTS:
                only_here = TensorContrast("gradient", "none", show(plain(result.tensor)))
                self._differ(only_here, result.what, result.place)
            elif result.what == _READ:
                self._reads_on_new_lines.add(_digest(plain(result.tensor)))
            return None

        keys.remove(key)
        self._record.take(key)
        if result.what in _GRADIENTS:
            self._findings.compared += 1
            self._findings.note_gradient_error(found)
        if found and is_alike:
            self._findings.note_rounding(found, result.place["iteration"], lambda: result.place)
            if result.what in _GRADIENTS:
                name = result.place.get("parameter", "")
                self._findings.note_doubt_about(found, lambda: name, is_strict=True)
        elif found:
            self._differ(found, result.what, result.place)
        return reference

    def finish(self, backwards: int) -> bool:
        """Return whether the two sides' backward calls could be paired."""
        if self._bound:
            return True
        for keys in self._keys.values():
            for key in keys:
                self._note_unmatched(self._record.take(key) or {})
        return (self._record.peek("backwards") or {}).get("count") == backwards

    def _note_unmatched(self, entry: RecordEntry) -> None:
        what, place = entry["what"], entry["place"]
        if what in _GRADIENTS:
            shown = show(self._record.load(entry["blob"]))
            self._differ(TensorContrast("gradient", shown, "none"), what, place)
        elif what == _READ:
            digest = _digest(self._record.load(entry["blob"]))
            if digest not in self._reads_on_new_lines:
                line = f"{place.get('file')}:{place.get('line')}"
                doubt = f"The original reads a value at {line} that the patched code does not."
                self._findings.doubts["read"] = doubt

    def _closest(
        self, keys: deque[str], result: _ProofValue
    ) -> tuple[str | None, Any, TensorContrast | None]:
        """Return the first that is alike, or else the first. Identical ones have no contrast."""
        other = plain(result.tensor)
        # Until something has been rounded differently, a tiny number is no noise.
        is_exact = result.what == _READ and not self._findings.has_rounded
        epsilon = max(result.epsilon, epsilon_of([other]))
        allowance = for_unwatched(epsilon, 0.0 if is_exact else result.scale, self._roundings)
        first_unlike = None
        for key in itertools.islice(keys, 1 if result.what == _STATE else _LOOK_AHEAD):
            reference = self._record.load((self._record.peek(key) or {})["blob"])
            if are_identical(reference, other):
                return key, reference, None
            found = self._findings.judged(contrast(reference, other, allowance))
            if found.is_rounding:
                return key, reference, found
            if first_unlike is None:
                first_unlike = (key, reference, found)
        return first_unlike or (None, None, None)

    def _differ(self, found: TensorContrast, what: str, place: Place) -> None:
        self._findings.note_difference("behaviour", found, dict(place, subject=what))


def _weights_of(event: BackwardEvent) -> list[Any]:
    """Return the gradients that a backward is given for its roots."""
    positional = event.args[1:2] if event.name == "backward" else event.args[2:3]
    keywords = [event.kwargs.get("grad_tensors"), event.kwargs.get("grad_outputs")]
    return tensors_in((positional, *keywords))


def _digest(tensor: Any) -> int:
    return hash(bytes(raw_bytes(tensor.contiguous())))
