"""Says why a tensor has no gradient, since the error reads the same whatever the reason.

It hands back the reasons for the tensors of the last call that raised, and for the last `.grad`
that was None.
"""

from __future__ import annotations

from typing import Any

import torch

from ..intercept.calls import (
    COMPARISONS,
    is_native,
    native_methods,
    on_functions,
    on_tensor_attribute,
    on_tensor_methods,
    tensors_in,
)
from ..intercept.events import BackwardEvent, on_backward
from ..intercept.wrapping import CallEvent
from . import InstrumentOutput
from .modes import spell_grad_mode, watch_grad_mode
from .user_code import file_of, own_files

_REASON = "_torchmatrix_no_gradient"


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    watcher = _GradientWatcher(output)
    watch_grad_mode()
    namespaces = ["torch", "torch._C._nn", "torch.nn.functional"]
    on_functions(watcher.on_call, namespaces, lambda _, __, function: is_native(function))
    on_tensor_methods(watcher.on_call, native_methods() | COMPARISONS.keys())
    on_backward(watcher.on_backward)
    on_tensor_attribute("grad", watcher.on_grad)
    on_tensor_attribute("data", _on_data)


class _GradientWatcher:
    def __init__(self, output: InstrumentOutput) -> None:
        self._output = output
        self._is_own = own_files(output.top)
        self._has_gone_backward = False
        self._found: dict[str, list[str]] = {"call": [], "gradient": []}

    def on_call(self, event: CallEvent) -> Any:
        inputs = tensors_in((event.args, event.kwargs))
        try:
            result = event.run()
        except Exception:
            self._note("call", _reasons_of(inputs))
            raise
        _pass_reason_on(event.name, inputs, result)
        return result

    def on_backward(self, event: BackwardEvent) -> Any:
        result = self.on_call(event)
        self._has_gone_backward = True
        return result

    def on_grad(self, event: CallEvent) -> Any:
        gradient = event.run()
        if gradient is not None or not self._is_own(file_of(event.caller)):
            return gradient
        tensor = event.args[0]
        reasons = ["after a backward"] if self._has_gone_backward else []
        if not tensor.is_leaf:
            reasons.append("no leaf")
        elif tensor.requires_grad:
            reasons.append("a leaf")
        else:
            reasons.append(vars(tensor).get(_REASON, "needs no gradient"))
        self._note("gradient", reasons)
        return None

    def _note(self, what: str, reasons: list[str]) -> None:
        if self._found[what] != reasons:
            self._found[what] = reasons
            self._output.write_json_of_this_process("missing-gradient", self._found)


def _on_data(event: CallEvent) -> Any:
    data = event.run()
    _pass_reason_on(".data", [event.args[0]], data)
    return data


def _pass_reason_on(operation: str, inputs: list[Any], result: Any) -> None:
    """Mark each result that has no gradient with the place where its graph was first cut."""
    reasons = _reasons_of(inputs)
    if any(each.requires_grad for each in inputs):
        reasons = [spell_grad_mode() or operation]
    elif any(isinstance(each, torch.nn.Parameter) for each in inputs):
        reasons.append("a frozen parameter")
    if not reasons:
        return
    for tensor in tensors_in(result):
        if not tensor.requires_grad and not isinstance(tensor, torch.nn.Parameter):
            vars(tensor).setdefault(_REASON, reasons[0])


def _reasons_of(tensors: list[Any]) -> list[str]:
    return [vars(each)[_REASON] for each in tensors if _REASON in vars(each)]
