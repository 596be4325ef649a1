"""Writes a run's calls into torch down as Python, for `shrink` to replay.

Each tensor, layer and optimizer gets a number, and stands in the code as `_tm7`. Whatever is not
torch counts as the caller, installed packages too, so a replay needs nothing else.
"""

from __future__ import annotations

import contextlib
import functools
import inspect
import os
import threading
from typing import Any, Callable

import torch

from ...cuda_as_cpu.runtime import is_cuda
from ...intercept.calls import (
    AUGMENTED,
    COMPARISONS,
    SPELLINGS,
    is_named_in_place,
    is_query,
    native_methods,
    native_operators,
    on_custom_functions,
    on_functions,
    on_opaque_calls,
    on_tensor_attribute,
    on_tensor_methods,
    python_methods,
    tensors_in,
)
from ...intercept.events import on_module_call, watch_captures
from ...intercept.wrapping import CallEvent, Subscriber, wrap
from .. import InstrumentOutput
from ..modes import watch_grad_mode
from .recorder import CallLog, CallRecorder, RecordedCall, callers, name_of, name_of_layer
from .spelling import (
    UNARY,
    CannotSpell,
    Refer,
    classes_in,
    layer_code,
    note_recipe,
    optimizer_code,
    public_class,
    recipe_of,
    spell,
    spell_arguments,
    spell_method,
)

_WRITTEN_IN_PYTHON = ("torch.functional", "torch._linalg_utils", "torch._lowrank", "torch._lobpcg")
_LAYER_WRAPPERS = {"spectral_norm", "weight_norm", "orthogonal"}
_ATTRIBUTES = ("data", "grad", "T", "mT", "real", "imag")
_SPELT = {
    "torch.nn.functional": "F",
    "torch.nn.init": "nn.init",
    "torch.nn.utils": "nn.utils",
    "torch.nn.utils.parametrizations": "nn.utils.parametrizations",
    "torch.fft": "torch.fft",
    "torch.linalg": "torch.linalg",
    "torch.special": "torch.special",
    "torch.sparse": "torch.sparse",
    "torch.autograd": "torch.autograd",
    "torch": "torch",
}
"""How a person spells each namespace. Of two names for one function, the earlier is used."""
_SETTINGS = {
    "set_num_threads",
    "set_default_dtype",
    "set_anomaly_enabled",
    "use_deterministic_algorithms",
}
_FROM_DATA = {"tensor", "as_tensor", "asarray", "from_numpy", "new_tensor"}
_BACKWARD = {"backward", "grad"}


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    """The calls on the line in `values_at` are written down with the values of their tensors."""
    values_at = tuple(options["values_at"] or ())
    watch_captures()
    watch_grad_mode()
    _CallSpeller(
        CallRecorder(CallLog(output, options["most_bytes"]), output, values_at)
    ).subscribe()


class _CallSpeller:
    """Turns each kind of event into a line of code."""

    def __init__(self, recorder: CallRecorder) -> None:
        self._recorder = recorder
        self._guard = recorder.guard
        self._thread = (os.getpid(), threading.get_ident())
        self._paths: dict[tuple[str, Any], str] = {}
        """How a person spells each wrapped function, by its name and itself."""
        self._running: list[Any] = []
        """The modules that are being called, innermost first."""

    def subscribe(self) -> None:
        guard, here = self._guard, self._in_this_thread
        is_wanted = functools.partial(self._note_if_wanted, native_operators())
        on_functions(here(self._on_function), _SPELT, is_wanted, guard)
        methods = {*native_methods(), *python_methods(), *COMPARISONS, *UNARY}
        on_tensor_methods(here(self._on_method), filter(_is_recorded, methods), guard)
        for name in _ATTRIBUTES:
            on_tensor_attribute(name, here(self._on_get), here(self._on_set), guard)
        on_tensor_attribute("requires_grad", None, here(self._on_set), guard)
        on_opaque_calls(here(self._on_opaque), guard)
        on_custom_functions(here(self._on_opaque), guard)
        on_module_call(here(self._on_layer), guard)
        for layer_class in classes_in(torch.nn, torch.nn.Module):
            wrap(layer_class, "__init__", here(self._on_new_layer), guard)
        # These are calls to replay, and only torch's own classes can be. `on_step` would also wrap
        # the user's subclasses, and would hide the calls in their step hooks.
        for optimizer_class in classes_in(torch.optim, torch.optim.Optimizer):
            wrap(optimizer_class, "__init__", here(self._on_new_optimizer), guard)
            wrap(optimizer_class, "step", here(self._on_optimizer_method), guard)
            wrap(optimizer_class, "zero_grad", here(self._on_optimizer_method), guard)

    def _in_this_thread(self, subscriber: Subscriber) -> Subscriber:
        """Only the thread that imported torch is recorded, and no fork."""

        def filtered(event: CallEvent) -> Any:
            if (os.getpid(), threading.get_ident()) == self._thread:
                return subscriber(event)
            return event.run()

        return filtered

    def _note_if_wanted(
        self, native: dict[str, Any], namespace: str, name: str, function: Any
    ) -> bool:
        if namespace not in _SPELT or name.startswith("_") or not _is_recorded(name):
            return False
        if not _is_an_operation(namespace, name, function, native):
            return False
        self._paths.setdefault((name, function), f"{_SPELT[namespace]}.{name}")
        return True

    def _on_function(self, event: CallEvent) -> Any:
        path = self._paths[event.name, event.function]
        if event.name in _LAYER_WRAPPERS:
            return self._on_layer_wrapper(event, path)
        kwargs = dict(event.kwargs)
        if kwargs.get("device") is not None and not torch.cuda.is_available():
            del kwargs["device"]  # As under --cuda-as-cpu, the call runs on the CPU.

        def spell_call(refer: Refer) -> str:
            return f"{path}({spell_arguments(event.args, kwargs, refer)})"

        return self._record(_new_call(event), spell_call)

    def _on_method(self, event: CallEvent) -> Any:
        call = _new_call(event)
        call.is_statement = event.name in AUGMENTED or event.name == "__setitem__"
        spell_call = functools.partial(spell_method, event.name, event.args, event.kwargs)
        if _is_a_mapped_move(event):
            spell_call = functools.partial(spell_method, "clone", event.args[:1], {})
        return self._record(call, spell_call)

    def _on_get(self, event: CallEvent) -> Any:
        (tensor,) = event.args
        call = RecordedCall(event.name, event.run)
        call.shows_memory_of = tensor
        return self._record(call, lambda refer: f"{refer(tensor)}.{event.name}")

    def _on_set(self, event: CallEvent) -> Any:
        tensor, value = event.args
        call = RecordedCall(event.name, event.run)
        call.changes = tensor

        def spell_assignment(refer: Refer) -> str:
            return f"{refer(tensor)}.{event.name} = {spell(value, refer)}"

        return self._record(call, spell_assignment)

    def _on_opaque(self, event: CallEvent) -> Any:
        """A replay lacks this code, so a copy of an input takes its place. Gradients then pass."""
        with self._guard.held():
            result = event.run()
            if not isinstance(result, torch.Tensor) or not result.requires_grad:
                return result
            inputs = tensors_in(event.args)
            alike = [each for each in inputs if each.requires_grad and each.shape == result.shape]
        if not alike:
            return result
        call = RecordedCall(event.name, lambda: result)
        return self._record(call, lambda refer: f"{refer(alike[0])}.clone()")

    def _on_new_layer(self, event: CallEvent) -> Any:
        layer = event.args[0]
        built_as = public_class(layer, torch.nn, "forward")
        if built_as is None:
            return self._guard.run(event.run)
        name = built_as.__name__

        def spell_call(refer: Refer) -> str:
            return f"nn.{name}({spell_arguments(event.args[1:], event.kwargs, _or_layer(refer))})"

        call = RecordedCall(name, event.run)
        self._record(call, spell_call)
        note_recipe(layer, call.entry.get("code"))
        return None

    def _on_layer_wrapper(self, event: CallEvent, path: str) -> Any:
        """Record a function that changes a layer and returns it, as `spectral_norm` does."""

        def spell_call(refer: Refer) -> str:
            return f"{path}({spell_arguments(event.args, event.kwargs, _or_layer(refer))})"

        call = RecordedCall(event.name, event.run)
        layer = self._record(call, spell_call)
        note_recipe(layer, call.entry.get("code"))
        return layer

    def _on_layer(self, event: CallEvent) -> Any:
        layer = event.args[0]
        self._running.insert(0, layer)
        try:
            code = layer_code(layer)
            if code is None:
                return event.run()
            call = RecordedCall(type(layer).__name__, event.run)
            call.state = [*layer.parameters(), *layer.buffers()]

            def spell_call(refer: Refer) -> str:
                given = spell_arguments(event.args[1:], event.kwargs, refer)
                return f"{self._declare_layer(call, layer, code)}({given})"

            return self._record(call, spell_call)
        finally:
            del self._running[0]

    def _on_new_optimizer(self, event: CallEvent) -> None:
        self._guard.run(event.run)
        optimizer = event.args[0]
        built_as = public_class(optimizer, torch.optim, "step")
        if built_as:
            with contextlib.suppress(CannotSpell):
                name = built_as.__name__
                code = optimizer_code(optimizer, name, event.args[2:], event.kwargs, _refuse)
                note_recipe(optimizer, code)

    def _on_optimizer_method(self, event: CallEvent) -> Any:
        optimizer, *args = event.args
        has_closure = any(map(callable, (*args, *event.kwargs.values())))
        if has_closure or not recipe_of(optimizer):
            return event.run()
        call = RecordedCall(f"{type(optimizer).__name__}.{event.name}", event.run, "optimizer")

        def spell_call(refer: Refer) -> str:
            given = spell_arguments(args, event.kwargs, refer)
            return f"{self._declare_optimizer(call, optimizer)}.{event.name}({given})"

        return self._record(call, spell_call)

    def _record(self, call: RecordedCall, spell_call: Callable[[Refer], str]) -> Any:
        if call.entry["operation"] in _FROM_DATA:
            return self._guard.run(call.make)
        return self._recorder.record(call, spell_call)

    def _declare_layer(self, call: RecordedCall, layer: Any, code: str) -> str:
        registry = self._recorder.registry
        known = registry.get(layer)
        if self._recorder.log.is_news((known.number, code)):
            state = {**dict(layer.named_parameters()), **dict(layer.named_buffers())}
            parts = {registry.get(tensor).number: path for path, tensor in state.items()}
            call.entry["declares"] = {"number": known.number, "code": code, "parts": parts}
            call.entry["names"] = {known.number: name_of_layer(self._running)}
        return known.code

    def _declare_optimizer(self, call: RecordedCall, optimizer: Any) -> str:
        registry = self._recorder.registry
        known = registry.get(optimizer)
        if self._recorder.log.is_news(known.number):
            parameters = [each for group in optimizer.param_groups for each in group["params"]]
            call.entry["declares"] = {
                "number": known.number,
                "code": recipe_of(optimizer),
                "holds": [registry.get(each).number for each in parameters],
            }
            call.entry["names"] = {known.number: name_of(optimizer, callers()) or "optimizer"}
        return known.code


def _new_call(event: CallEvent) -> RecordedCall:
    kind = "call"
    if event.name in _SETTINGS:
        kind = "setting"
    elif event.name in _BACKWARD:
        kind = "backward"
    call = RecordedCall(SPELLINGS.get(event.name, event.name), event.run, kind)
    if event.name == "retain_grad" or is_named_in_place(event.name):
        call.changes = event.args[:1]
    return call


def _is_a_mapped_move(event: CallEvent) -> bool:
    """Under --cuda-as-cpu a move to the GPU is a copy, and a replay has to run without that."""
    if event.name not in ("cuda", "pin_memory", "to") or torch.cuda.is_available():
        return False
    return event.name != "to" or any(map(is_cuda, (*event.args[1:2], event.kwargs.get("device"))))


def _is_recorded(name: str) -> bool:
    """`result_type` gives only a dtype, which the calls that use it spell as a constant."""
    return not is_query(name) and name != "result_type"


def _is_an_operation(namespace: str, name: str, function: Any, native: dict[str, Any]) -> bool:
    if namespace == "torch":
        return name in native or name in _SETTINGS or function.__module__ in _WRITTEN_IN_PYTHON
    if namespace == "torch.autograd":
        return name in _BACKWARD
    if namespace.startswith("torch.nn.utils"):
        return name in _LAYER_WRAPPERS or name.startswith("clip_grad")
    if inspect.isbuiltin(function):
        return True
    return function.__module__.startswith(namespace) or "pool" in name


def _or_layer(refer: Refer) -> Refer:
    """Extend `refer` to spell a layer as the call that builds it."""

    def refer_or_build(value: Any) -> str:
        if isinstance(value, torch.Tensor):
            return refer(value)
        return recipe_of(value) or _refuse(value)

    return refer_or_build


def _refuse(_: Any) -> str:
    raise CannotSpell
