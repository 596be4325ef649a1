"""Beyond the optimizers' steps, a proof compares the losses, all other gradients, and what leaves torch."""

from __future__ import annotations

import functools
import hashlib
import sys
import threading
from typing import Any, Callable

import torch

from .. import InstrumentOutput, interception
from ..compare.findings import Place
from ..compare.record import CUDA_GRAPH, Full
from ..compare.training import Training, leaves_behind
from ..compare.training_sides import TrainingFollower, largest_finite
from ..compare.values import is_dense, is_readable, is_zero, plain
from ..modules import name_of_parameter
from ..ownership import TORCH, WORKER
from ..tensors import are_same, tensors_in
from .results import GRADIENT, LEFT, LOSS, READ, STATE, FollowedResults, RecordedResults, Result

_READERS = (
    "item tolist numpy __float__ __int__ __bool__ __repr__ __format__ __array__ __reduce_ex__"
)
_PREDICATES = ("allclose", "equal")
_PASS_VALUES_ON = (f"{TORCH}testing", f"{TORCH}utils/tensorboard")
_CALLER = 2
"""Frames up from an `Around`."""


class Proof(Training):
    """`backward`, `read` and `register_buffer` are each an `Around`."""

    is_a_proof = True

    def __init__(self, options: dict[str, Any], output: InstrumentOutput) -> None:
        super().__init__(options, output)
        self._results: RecordedResults | FollowedResults
        self._backwards = 0
        self._largest_gradient = 0.0
        self._buffers: list[tuple[Any, str]] = []
        self._leaves: dict[int, tuple[Any, Any, Place]] = {}
        """Those that a backward has reached before any step, with their values then, and that backward."""

    def watch_results(self) -> None:
        interception.wrap_tensor_methods(self.read, [*_READERS.split(), *_PREDICATES])
        interception.wrap_functions(self.read, "torch", lambda _, name, __: name in _PREDICATES)
        interception.wrap_method(self.register_buffer, torch.nn.Module, "register_buffer")

    def backward(self, operation: str, function: Any, arguments: Any, options: Any) -> Any:
        roots = tensors_in((arguments[:1], options.get("tensors"), options.get("outputs")))
        is_the_compilers = not any(
            map(is_readable, roots)
        )  # which traces with tensors that have no values
        if is_the_compilers or self.session.is_passive or not self.session.may_watch():
            return function(*arguments, **options)
        self._backwards += 1
        place = dict(self.here(operation, self.session.iteration + 1), phase="backward")
        if not self.optimized:
            self.session.guard(self.session.count_call)
        self.session.guard(self.tf32.note)
        given = arguments[1:2] if operation == "backward" else arguments[2:3]
        weights = tensors_in((given, options.get("grad_tensors"), options.get("grad_outputs")))
        self.session.guard(self._check_losses, roots, weights, place)
        hooks = (
            self.session.guard(self._hook_leaves, roots, place) if operation == "backward" else None
        )
        try:
            result = function(*arguments, **options)
        finally:
            for hook in hooks or ():
                hook.remove()
        for gradient in tensors_in(result):
            self._on_gradient(str(list(gradient.shape)), place, gradient)
        return result

    def read(self, operation: str, function: Any, arguments: Any, options: Any) -> Any:
        caller = sys._getframe(_CALLER).f_code.co_filename
        is_passed_on = operation == "__reduce_ex__" or caller.startswith(_PASS_VALUES_ON)
        is_torchs_own = caller.startswith((TORCH, WORKER)) and not is_passed_on
        is_main = threading.current_thread() is threading.main_thread()
        if (
            is_main
            and not is_torchs_own
            and not self.session.is_passive
            and self.session.may_watch()
        ):
            for tensor in tensors_in(arguments[:2]):
                self.session.guard(self._check_read, operation, tensor)
        return function(*arguments, **options)

    def register_buffer(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        self._buffers.append((arguments[0], arguments[1] if arguments[1:] else options["name"]))
        return function(*arguments, **options)

    def here(self, operation: str, iteration: int) -> Place:
        return dict(super().here(operation, iteration), backwards=self._backwards)

    def take_a_side(self) -> Callable[[], Any]:
        findings = super().take_a_side()
        if isinstance(self.side, TrainingFollower):
            self._results = FollowedResults(
                self.side.record, self.side.found, self.options["roundings"]
            )
        else:
            self._results = RecordedResults(self.side.record, self.output.relocated)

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
            self._results.check(
                Result(LOSS, "", root, dict(place, phase="forward"), epsilon=self.epsilon)
            )

    def _hook_leaves(self, roots: list[Any], place: Place) -> list[Any]:
        """What no optimizer holds is compared by the gradient that each backward gives it."""
        leaves = leaves_behind(roots)
        self.side.adopt(leaves, lambda: place)
        hooks = []
        for leaf in leaves:
            if id(leaf) not in self._leaves and not self.side.has_stepped(leaf):
                self._leaves[id(leaf)] = (
                    leaf,
                    plain(leaf).clone(),
                    dict(place, parameter=name_of_parameter(leaf)),
                )
            if id(leaf) not in self.optimized:
                named = dict(place, parameter=self._leaves[id(leaf)][2]["parameter"])
                hooks.append(
                    leaf.register_hook(
                        functools.partial(self._on_gradient, self.side.name(leaf), named)
                    )
                )
        return hooks

    def _on_gradient(self, group: str, place: Place, gradient: Any) -> Any:
        return self.session.guard(self._check_gradient, group, place, gradient)

    def _check_gradient(self, group: str, place: Place, gradient: Any) -> Any:
        """Gives the reference's in its place, so that rounding cannot pile up in updates that are made by hand."""
        if gradient is None or not is_readable(gradient) or is_zero(gradient):
            return None
        self._largest_gradient = max(self._largest_gradient, largest_finite(gradient))
        reference = self._results.check(
            Result(GRADIENT, group, gradient, place, self._largest_gradient, self.epsilon)
        )
        fits = reference is not None and (reference.shape, reference.dtype) == (
            gradient.shape,
            gradient.dtype,
        )
        if (
            not fits
            or not is_dense(gradient)
            or gradient.requires_grad
            or are_same(reference, plain(gradient))
        ):
            return None
        return reference.to(gradient.device)

    def _check_read(self, operation: str, tensor: Any) -> None:
        if is_readable(tensor):
            place = dict(self.here(operation, max(self.session.iteration, 1)), phase="forward")
            group = hashlib.sha256(ascii(place.get("source")).encode()).hexdigest()[
                :16
            ]  # which a moved line keeps
            self._results.check(Result(READ, group, tensor, place, scale=1.0, epsilon=self.epsilon))

    def _check_the_end(self) -> None:
        for leaf, at_first, place in self._leaves.values():
            if self.side.has_stepped(leaf):
                continue
            if not are_same(at_first, plain(leaf)):
                self._results.check(
                    Result(STATE, self.side.name(leaf), leaf, place, epsilon=self.epsilon)
                )
            elif not is_zero(leaf.grad):
                scale = max(self._largest_gradient, largest_finite(leaf.grad))
                self._results.check(
                    Result(LEFT, self.side.name(leaf), leaf.grad, place, scale, self.epsilon)
                )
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
                self._results.check(
                    Result(
                        STATE, f"{owner} {list(buffer.shape)}", buffer, place, epsilon=self.epsilon
                    )
                )
