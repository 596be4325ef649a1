"""Turns each kind of call into code. Each public method is an `Around`."""

from __future__ import annotations

import contextlib
import functools
from typing import Any

import torch

from ..interception import AUGMENTED, SPELLINGS
from ..tensors import tensors_in
from . import recipes
from .names import name_of, name_of_layer
from .recorder import RecordedCall, Recorder, callers
from .spelling import Refer, Unspeakable, spell, spell_arguments, spell_method

SETTINGS = {
    "set_num_threads",
    "set_default_dtype",
    "set_anomaly_enabled",
    "use_deterministic_algorithms",
}
_FROM_DATA = {"tensor", "as_tensor", "asarray", "from_numpy", "new_tensor"}
_BACKWARD = {"backward", "grad"}


class Calls:
    def __init__(self, recorder: Recorder) -> None:
        self.paths: dict[tuple[str, Any], str] = {}
        """How a person spells each wrapped function, by its name and itself."""
        self._recorder = recorder
        self._running: list[Any] = []
        """The modules that are being called, innermost first."""

    def function(self, name: str, function: Any, arguments: Any, options: Any) -> Any:
        make = functools.partial(function, *arguments, **options)
        if not self._recorder.is_listening:
            return make()
        if (
            options.get("device") is not None and not torch.cuda.is_available()
        ):  # as under --cuda-as-cpu
            options = {key: value for key, value in options.items() if key != "device"}
        path = self.paths[name, function]
        call = _call(name, make, arguments)
        return self._record(
            call, lambda refer: f"{path}({spell_arguments(arguments, options, refer)})"
        )

    def method(self, name: str, function: Any, arguments: Any, options: Any) -> Any:
        make = functools.partial(function, *arguments, **options)
        if not self._recorder.is_listening:
            return make()
        call = _call(name, make, arguments)
        call.is_statement = name in AUGMENTED or name == "__setitem__"
        return self._record(call, functools.partial(spell_method, name, arguments, options))

    def get(self, name: str, descriptor: Any, tensor: Any) -> Any:
        if not self._recorder.is_listening:
            return descriptor.__get__(tensor)
        call = RecordedCall(name, lambda: descriptor.__get__(tensor))
        call.shows_memory_of = tensor
        return self._record(call, lambda refer: f"{refer(tensor)}.{name}")

    def set(self, name: str, descriptor: Any, tensor: Any, value: Any) -> Any:
        if not self._recorder.is_listening:
            return descriptor.__set__(tensor, value)
        call = RecordedCall(name, lambda: descriptor.__set__(tensor, value))
        call.changes = tensor
        return self._record(call, lambda refer: f"{refer(tensor)}.{name} = {spell(value, refer)}")

    def opaque(self, name: str, function: Any, arguments: Any, options: Any) -> Any:
        """Code that a replay lacks, such as a custom Function. A copy takes its place, so that gradients pass."""
        if not self._recorder.is_listening:
            return function(*arguments, **options)
        with self._recorder.deaf():
            result = function(*arguments, **options)
            is_differentiable = isinstance(result, torch.Tensor) and result.requires_grad
            inputs = tensors_in(arguments) if is_differentiable else []
            alike = [each for each in inputs if each.requires_grad and each.shape == result.shape]
        if not alike:
            return result
        return self._record(
            RecordedCall(name, lambda: result), lambda refer: f"{refer(alike[0])}.clone()"
        )

    def build_layer(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        make = functools.partial(function, *arguments, **options)
        if not self._recorder.is_listening:
            return make()
        layer = arguments[0]
        built_as = recipes.public_class(layer, torch.nn, "forward")
        if built_as is None:
            with self._recorder.deaf():
                return make()
        name = built_as.__name__
        call = RecordedCall(name, make)
        self._record(
            call,
            lambda refer: f"nn.{name}({spell_arguments(arguments[1:], options, _or_layer(refer))})",
        )
        return recipes.note_recipe(layer, call.entry.get("code"))

    def wrap_layer(self, name: str, function: Any, arguments: Any, options: Any) -> Any:
        """As spectral_norm does."""
        make = functools.partial(function, *arguments, **options)
        if not self._recorder.is_listening:
            return make()
        path = self.paths[name, function]
        call = RecordedCall(name, make)
        layer = self._record(
            call, lambda refer: f"{path}({spell_arguments(arguments, options, _or_layer(refer))})"
        )
        recipes.note_recipe(layer, call.entry.get("code"))
        return layer

    def layer(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        make = functools.partial(function, *arguments, **options)
        if not self._recorder.is_listening:
            return make()
        layer = arguments[0]
        self._running.insert(0, layer)
        try:
            code = recipes.layer_code(layer)
            if code is None:
                return make()
            call = RecordedCall(type(layer).__name__, make)
            call.state = [*layer.parameters(), *layer.buffers()]

            def spelt(refer: Refer) -> str:
                given = spell_arguments(arguments[1:], options, refer)
                return f"{self._declare_layer(call, layer, code)}({given})"

            return self._record(call, spelt)
        finally:
            del self._running[0]

    def build_optimizer(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        if not self._recorder.is_listening:
            return function(*arguments, **options)
        optimizer = arguments[0]
        with self._recorder.deaf():
            function(*arguments, **options)
        built_as = recipes.public_class(optimizer, torch.optim, "step")
        if built_as:
            with contextlib.suppress(Unspeakable):
                code = recipes.optimizer_code(
                    optimizer, built_as.__name__, arguments[2:], options, _refuse
                )
                recipes.note_recipe(optimizer, code)
        return None

    def optimizer(self, name: str, function: Any, arguments: Any, options: Any) -> Any:
        make = functools.partial(function, *arguments, **options)
        optimizer = arguments[0]
        has_closure = any(map(callable, (*arguments[1:], *options.values())))
        if not self._recorder.is_listening or has_closure or not recipes.recipe_of(optimizer):
            return make()
        call = RecordedCall(f"{type(optimizer).__name__}.{name}", make, "optimizer")

        def spelt(refer: Refer) -> str:
            given = spell_arguments(arguments[1:], options, refer)
            return f"{self._declare_optimizer(call, optimizer)}.{name}({given})"

        return self._record(call, spelt)

    def _record(self, call: RecordedCall, spelt: Any) -> Any:
        if call.entry["operation"] in _FROM_DATA:
            with self._recorder.deaf():
                return call.make()
        return self._recorder.record(call, spelt)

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
            holds = [
                registry.get(each).number
                for group in optimizer.param_groups
                for each in group["params"]
            ]
            call.entry["declares"] = {
                "number": known.number,
                "code": recipes.recipe_of(optimizer),
                "holds": holds,
            }
            call.entry["names"] = {known.number: name_of(optimizer, callers()) or "optimizer"}
        return known.code


def _call(name: str, make: Any, arguments: Any) -> RecordedCall:
    kind = "setting" if name in SETTINGS else "backward" if name in _BACKWARD else "call"
    call = RecordedCall(SPELLINGS.get(name, name), make, kind)
    if name == "retain_grad" or (name.endswith("_") and not name.endswith("__")):
        call.changes = arguments[:1]
    return call


def _or_layer(refer: Refer) -> Refer:
    """Also spells a layer, as the call that builds it."""

    def refer_or_build(value: Any) -> str:
        if isinstance(value, torch.Tensor):
            return refer(value)
        return recipes.recipe_of(value) or _refuse(value)

    return refer_or_build


def _refuse(_: Any) -> str:
    raise Unspeakable
