"""Decides which calls cross from the user's code into torch, and what each kind is given and gives."""

from __future__ import annotations

import functools
import inspect
import sys
from types import FrameType
from typing import Any

import torch

from ..ownership import TORCH
from . import operations
from .call import Call
from .origins import entrance, note_origins
from .randomness import drawn_since, torch_states
from .values import named_tensors
from .watcher import Watcher

_CALLER = 2
"""How far up the stack that is from one of the methods here: a wrapper lies between."""
_WHOLE_BELOW = 1 << 16
"""Of a larger tensor, only the part that an assignment writes is compared."""
_PARTS_OF_A_LAYER = {"out_proj", "parametrizations"}


class Boundary:
    """Each public method is an `Around` for one kind of call."""

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self._session = watcher.session
        self._paths: dict[int, str] = {}
        """Of the modules inside the one of torch's or a package's that is running."""
        self._stepping: set[int] = set()

    def function(self, operation: str, function: Any, arguments: Any, options: Any) -> Any:
        if self._session.is_passive:
            return function(*arguments, **options)
        caller = sys._getframe(_CALLER)
        if not self._is_own(caller):
            if self._watcher.thread.is_in_whole_call:
                return function(*arguments, **options)
            return self._unmatched(caller, operation, function, arguments, options)
        if not self._watcher.may_watch():
            return function(*arguments, **options)
        if operation in operations.GRADIENT_CLIPS:
            return self._clip(operation, function, arguments, options)
        call = self._session.guard(self._function_call, operation, arguments, options)
        made = functools.partial(function, *arguments, **options)
        if call is None:
            return made()
        if operation in operations.PREDICATES:
            return bool(self._watcher.run(call, lambda: torch.tensor(bool(made()), device="cpu")))
        if operation == "__setitem__":
            return self._watcher.run(
                call, made, functools.partial(_narrow_to_the_part, arguments[1])
            )
        if operation in operations.UNINITIALISED:
            return self._watcher.run(call, made, _clear)
        return self._watcher.run(
            call, made, _show_input if operation in operations.READERS else None
        )

    def distribution(self, method: str, function: Any, arguments: Any, options: Any) -> Any:
        made = functools.partial(function, *arguments, **options)
        if (
            self._session.is_passive
            or not self._is_own(sys._getframe(_CALLER))
            or not self._watcher.may_watch()
        ):
            return made()
        name = type(arguments[0]).__name__
        operation = name if method == "__init__" else f"{name}.{method}"
        call = self._session.guard(self._function_call, operation, arguments, options)
        return self._watcher.run(call, made) if call else made()

    def module(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        made = functools.partial(function, *arguments, **options)
        if self._session.is_passive or not self._watcher.may_watch():
            return made()
        module, earlier_paths = arguments[0], self._paths
        self._watcher.modules.append(module)
        try:
            is_own = self._is_own(sys._getframe(_CALLER))
            call = self._session.guard(self._module_call, module, (arguments[1:], options), is_own)
            return (
                self._watcher.run(call, made, functools.partial(_add_new_state, module))
                if call
                else made()
            )
        finally:
            self._watcher.modules.pop()
            self._paths = earlier_paths

    def backward(self, operation: str, function: Any, arguments: Any, options: Any) -> Any:
        made = functools.partial(function, *arguments, **options)
        if (
            self._session.is_passive
            or self._watcher.graph.backward
            or not self._watcher.may_watch()
        ):
            return made()
        prepared = self._session.guard(self._backward_call, operation, function, arguments, options)
        return self._watcher.run_backward(prepared[0], made, prepared[1]) if prepared else made()

    def step(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        made = functools.partial(function, *arguments, **options)
        optimizer = arguments[0]
        if (
            self._session.is_passive
            or id(optimizer) in self._stepping
            or not self._watcher.may_watch()
        ):
            return made()
        has_closure = any(map(callable, (*arguments[1:], *options.values())))
        call = self._session.guard(self._step_call, optimizer, has_closure)
        if call is None:
            return made()
        earlier_phase = self._watcher.phase
        self._watcher.phase = earlier_phase if has_closure else "step"
        self._stepping.add(id(optimizer))
        try:
            return self._watcher.run(call, made, _without_result)
        finally:
            self._stepping.remove(id(optimizer))
            self._watcher.phase = earlier_phase

    def _is_own(self, frame: FrameType) -> bool:
        return self._watcher.places.is_own(frame.f_code.co_filename)

    def _own_call(self, operation: str, identity: str = "") -> Call:
        call = self._watcher.new_call(operation, identity)
        call.is_own = True
        call.must_match = (
            call.phase != "backward"
        )  # releases differ in how much of a checkpoint they compute again
        return call

    def _function_call(self, operation: str, arguments: Any, options: Any) -> Call:
        call = self._own_call(operations.spelling(operation), operations.identity(operation))
        call.inputs = {**named_tensors(arguments, "argument"), **named_tensors(options, "keyword")}
        call.drew = isinstance(options.get("generator"), torch.Generator)
        call.is_whole = not operation.endswith(".apply")
        if operation in operations.READERS | operations.MOVES:
            call.must_match = False
        if operation in ("TorchScript", "torch.ops"):
            self._session.opaque.add(operation)
        if operations.writes_first_argument(operation, options):
            call.written = {slot for slot in call.inputs if slot.startswith("argument[0]")}
            call.unread = set(call.written) if operations.overwrites(operation) else set()
        if operation in (
            "batch_norm",
            "instance_norm",
        ):  # they update the running statistics without a trace
            call.written = {
                slot
                for slot, each in call.inputs.items()
                if each.dim() == 1 and not each.requires_grad
            }
        if "keyword[out]" in call.inputs:
            call.written.add("keyword[out]")
            call.unread.add("keyword[out]")
        return call

    def _clip(self, operation: str, function: Any, arguments: Any, options: Any) -> Any:
        """It works on the gradients of its arguments. The norm that it returns is a float before 1.5."""
        given = options.pop("parameters") if "parameters" in options else arguments[0]
        rest = arguments[1:]
        parameters = [given] if isinstance(given, torch.Tensor) else list(given)
        made = functools.partial(function, parameters, *rest, **options)
        call = self._session.guard(
            self._function_call, operation, ([each.grad for each in parameters],), {}
        )
        if call is None:
            return made()
        call.written = set(call.inputs)
        return self._watcher.run(call, made, _without_result)

    def _module_call(self, module: Any, given: tuple[Any, Any], is_own: bool) -> Call | None:
        """None for a module that is compared by the calls inside it alone."""
        is_scripted = isinstance(module, getattr(torch.jit, "ScriptModule", ()))
        file = TORCH if is_scripted else _file_of(module.forward)
        is_layer = is_scripted or (
            file.startswith(TORCH) and module._modules.keys() <= _PARTS_OF_A_LAYER
        )
        if self._watcher.places.is_own(file) or not (is_own or is_layer):
            return None
        name = "TorchScript" if is_scripted else type(module).__name__
        inputs = {**named_tensors(given[0], "argument"), **named_tensors(given[1], "keyword")}
        if is_own:
            call = self._own_call(name, "module")  # a package may rename its classes
        else:
            first_shape = [list(tensor.shape) for tensor in inputs.values()][:1]
            call = self._watcher.new_call(
                name, f"{self._paths.get(id(module))} {name} {first_shape}"
            )
        call.is_whole = is_layer
        call.inputs = {**inputs, **_state_of(module)}
        if is_layer and module.training:
            call.written = (
                named_tensors(dict(module.named_buffers()), "state").keys() & call.inputs.keys()
            )
        if is_scripted:
            self._session.opaque.add("TorchScript")
        if not is_layer:
            self._paths = {id(part): path for path, part in module.named_modules()}
        return call

    def _backward_call(
        self, operation: str, function: Any, arguments: Any, options: Any
    ) -> tuple[Call, Any]:
        given = inspect.signature(function).bind(*arguments, **options).arguments
        call = self._watcher.new_call(operation)
        roots = given.get("tensors", given.get("outputs"))
        call.inputs = named_tensors(
            [roots] if isinstance(roots, torch.Tensor) else roots, "argument"
        )
        if operation == "backward":
            return call, None
        wanted = given["inputs"]
        return call, [wanted] if isinstance(wanted, torch.Tensor) else list(
            wanted if _is_list(wanted) else []
        )

    def _step_call(self, optimizer: Any, has_closure: bool) -> Call:
        call = self._watcher.new_call(f"{type(optimizer).__name__}.step", "step")
        call.phase, call.is_step, call.must_match = "step", True, True
        call.is_whole = not has_closure
        call.rates = [
            float(group["lr"]) for group in optimizer.param_groups if group.get("lr") is not None
        ]
        parameters = [
            parameter for group in optimizer.param_groups for parameter in group["params"]
        ]
        for slot, parameter in named_tensors(parameters, "parameter").items():
            if parameter.requires_grad or parameter.grad is not None:
                call.inputs[slot] = parameter
                call.written.add(slot)
                call.inputs.update(
                    {} if has_closure else named_tensors(parameter.grad, f"{slot}.grad")
                )
        return call

    def _unmatched(
        self, caller: FrameType, operation: str, function: Any, arguments: Any, options: Any
    ) -> Any:
        def call_here() -> Call:
            name, package = entrance(caller, self._watcher.places.is_own)
            if package:
                self._session.opaque.add(package)
            return self._watcher.describe_here(name or operation)

        def note(result: Any) -> None:
            drew = "generator" in options and options["generator"] is not None
            drew = drew or bool(drawn_since(before))
            note_origins(
                self._watcher.ledger, (operation, arguments, options), result, drew, call_here
            )

        before = self._session.guard(torch_states)
        self._watcher.thread.is_in_whole_call = True
        try:
            result = function(*arguments, **options)
        finally:
            self._watcher.thread.is_in_whole_call = False
        self._session.guard(note, result)
        return result


def _is_list(value: Any) -> bool:
    return isinstance(value, (list, tuple)) and all(
        isinstance(item, torch.Tensor) for item in value
    )


def _file_of(function: Any) -> str:
    code = getattr(inspect.unwrap(getattr(function, "__func__", function)), "__code__", None)
    return str(code.co_filename) if code else ""


def _state_of(module: Any) -> dict[str, Any]:
    return named_tensors(
        {**dict(module.named_parameters()), **dict(module.named_buffers())}, "state"
    )


def _add_new_state(module: Any, call: Call) -> None:
    """A lazy module makes its parameters in its first call, and old releases replace a buffer to change it."""
    if call.is_whole:
        new = {
            slot: tensor
            for slot, tensor in _state_of(module).items()
            if call.inputs.get(slot) is not tensor
        }
        call.outputs.update(new)
        call.written |= new.keys()


def _without_result(call: Call) -> None:
    call.outputs = {slot: call.inputs[slot] for slot in call.inputs if slot in call.written}
    if call.is_step:
        call.outputs = {
            slot: tensor for slot, tensor in call.outputs.items() if not slot.endswith(".grad")
        }


def _show_input(call: Call) -> None:
    call.outputs = {f"read {slot}": tensor.detach() for slot, tensor in call.inputs.items()}


def _clear(call: Call) -> None:
    for tensor in call.outputs.values():
        tensor.data.zero_()


def _narrow_to_the_part(index: Any, call: Call) -> None:
    whole = call.outputs.get("argument[0]")
    if whole is not None and whole.numel() >= _WHOLE_BELOW and not whole.requires_grad:
        call.outputs["argument[0]"] = whole[index]
