"""Puts the wrappers in place."""

from __future__ import annotations

import functools
import inspect
import re
from typing import Any

import torch

from .. import interception
from ..grad_mode import watch_grad_mode
from ..interception import COMPARISONS, wrap_method
from .calls import SETTINGS, Calls
from .recipes import classes_in
from .recorder import Recorder
from .spelling import UNARY

_SPELT = {
    "torch.nn.functional": "F",
    "torch.nn.init": "nn.init",
    "torch.nn.utils": "nn.utils",
    "torch.nn.utils.parametrizations": "nn.utils.parametrizations",
    **{
        f"torch{part}": f"torch{part}"
        for part in (".fft", ".linalg", ".special", ".sparse", ".autograd", "")
    },
}
"""Of two names for one function, the earlier is used."""
_QUERIES = re.compile(
    r"is_\w+|has_\w+|size|dim|ndimension|numel|nelement|stride|\w*storage\w*|data_ptr|element_size|get_device"
    r"|register_\w+|record_stream|calculate_gain|result_type"
)
_WRITTEN_IN_PYTHON = ("torch.functional", "torch._linalg_utils", "torch._lowrank", "torch._lobpcg")
_LAYER_WRAPPERS = {"spectral_norm", "weight_norm", "orthogonal"}
_ATTRIBUTES = ("data", "grad", "T", "mT", "real", "imag")


def record_calls(recorder: Recorder) -> None:
    calls = Calls(recorder)
    watch_grad_mode()
    _wrap_functions(calls)
    _wrap_tensors(calls)
    interception.wrap_opaque_calls(calls.opaque)
    wrap_method(calls.layer, torch.nn.Module, "__call__")
    for _, layer_class in classes_in(torch.nn, torch.nn.Module):
        wrap_method(calls.build_layer, layer_class, "__init__")
    for _, optimizer_class in classes_in(torch.optim, torch.optim.Optimizer):
        wrap_method(calls.build_optimizer, optimizer_class, "__init__")
        wrap_method(calls.optimizer, optimizer_class, "step")
        wrap_method(calls.optimizer, optimizer_class, "zero_grad")


def _wrap_functions(calls: Calls) -> None:
    native = interception.native_operators()

    def is_wanted(namespace: str, name: str, function: Any) -> bool:
        if namespace not in _SPELT or name.startswith("_") or _QUERIES.fullmatch(name):
            return False
        if not _is_an_operation(namespace, name, function, native):
            return False
        calls.paths.setdefault((name, function), f"{_SPELT[namespace]}.{name}")
        return True

    def around(name: str, function: Any, arguments: Any, options: Any) -> Any:
        record = calls.wrap_layer if name in _LAYER_WRAPPERS else calls.function
        return record(name, function, arguments, options)

    interception.wrap_functions(around, " ".join(_SPELT), is_wanted)


def _is_an_operation(namespace: str, name: str, function: Any, native: dict[str, Any]) -> bool:
    if namespace == "torch":
        return name in native or name in SETTINGS or function.__module__ in _WRITTEN_IN_PYTHON
    if namespace == "torch.autograd":
        return name in ("backward", "grad")
    if namespace.startswith("torch.nn.utils"):
        return name in _LAYER_WRAPPERS or name.startswith("clip_grad")
    return (
        inspect.isbuiltin(function) or function.__module__.startswith(namespace) or "pool" in name
    )


def _wrap_tensors(calls: Calls) -> None:
    in_python = {
        name
        for name, value in vars(torch.Tensor).items()
        if inspect.isfunction(value) and name[0] != "_"
    }
    methods = interception.native_methods() | in_python | COMPARISONS.keys() | UNARY.keys()
    interception.wrap_tensor_methods(
        calls.method, [name for name in methods if not _QUERIES.fullmatch(name)]
    )
    for name in (*_ATTRIBUTES, "requires_grad"):
        descriptor: Any = inspect.getattr_static(torch.Tensor, name, None)
        if hasattr(descriptor, "__delete__"):  # `real` is a method before 1.6
            getter = (
                functools.partial(calls.get, name, descriptor)
                if name in _ATTRIBUTES
                else descriptor.__get__
            )
            setter = functools.partial(calls.set, name, descriptor)
            setattr(torch.Tensor, name, property(getter, setter, descriptor.__delete__))
