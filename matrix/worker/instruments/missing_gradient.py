"""Says why a tensor has no gradient, since the error reads the same whatever the reason.

It hands back the reasons for the tensors of the last call that raised, and for the last `.grad` that was None.
"""

from __future__ import annotations

import inspect
import sys
from typing import Any

import torch

from . import InstrumentOutput, interception
from .compare.wiring import watch_backward
from .grad_mode import spell_grad_mode, watch_grad_mode
from .ownership import own_files
from .tensors import tensors_in

_REASON = "_torchmatrix_no_gradient"


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    watcher = _Watcher(output)
    watch_grad_mode()
    namespaces = "torch torch._C._nn torch.nn.functional"
    interception.wrap_functions(
        watcher.call, namespaces, lambda _, __, function: inspect.isbuiltin(function)
    )
    interception.wrap_tensor_methods(
        watcher.call, interception.native_methods() | interception.COMPARISONS.keys()
    )
    watch_backward(watcher.backward)
    watcher.watch_attribute("grad", watcher.gradient)
    watcher.watch_attribute("data", lambda tensor, value: watcher.pass_on(".data", [tensor], value))


class _Watcher:
    def __init__(self, output: InstrumentOutput) -> None:
        self._output = output
        self._is_own = own_files(output.top)
        self._has_gone_backward = False
        self._found: dict[str, list[str]] = {"call": [], "gradient": []}

    def call(self, operation: str, function: Any, arguments: Any, options: Any) -> Any:
        inputs = tensors_in((arguments, options))
        try:
            result = function(*arguments, **options)
        except Exception:
            self._note("call", [vars(each)[_REASON] for each in inputs if _REASON in vars(each)])
            raise
        self.pass_on(operation, inputs, result)
        return result

    def backward(self, operation: str, function: Any, arguments: Any, options: Any) -> Any:
        result = self.call(operation, function, arguments, options)
        self._has_gone_backward = True
        return result

    def pass_on(self, operation: str, inputs: list[Any], result: Any) -> None:
        """The reason is where the graph was first cut."""
        reasons = [vars(each)[_REASON] for each in inputs if _REASON in vars(each)]
        if any(each.requires_grad for each in inputs):
            reasons = [spell_grad_mode() or operation]
        elif any(isinstance(each, torch.nn.Parameter) for each in inputs):
            reasons.append("a frozen parameter")
        for tensor in tensors_in(result) if reasons else ():
            if not tensor.requires_grad and not isinstance(tensor, torch.nn.Parameter):
                vars(tensor).setdefault(_REASON, reasons[0])

    def gradient(self, tensor: Any, gradient: Any) -> None:
        if gradient is not None or not self._is_own(sys._getframe(2).f_code.co_filename):
            return
        reasons = ["after a backward"] if self._has_gone_backward else []
        if not tensor.is_leaf:
            reasons.append("no leaf")
        elif tensor.requires_grad:
            reasons.append("a leaf")
        else:
            reasons.append(vars(tensor).get(_REASON, "needs no gradient"))
        self._note("gradient", reasons)

    def watch_attribute(self, name: str, on_read: Any) -> None:
        descriptor = inspect.getattr_static(torch.Tensor, name)

        def read(tensor: Any) -> Any:
            value = descriptor.__get__(tensor)
            on_read(tensor, value)
            return value

        setattr(torch.Tensor, name, property(read, descriptor.__set__, descriptor.__delete__))

    def _note(self, what: str, reasons: list[str]) -> None:
        if self._found[what] != reasons:
            self._found[what] = reasons
            self._output.write_json_of_this_process("missing-gradient", self._found)
