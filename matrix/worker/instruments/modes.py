"""Reads the modes that change what torch computes: precision, autocast, TF32 and grad mode."""

from __future__ import annotations

import functools
from typing import Any, Iterable

import torch

from .. import WORKER
from ..intercept import replace
from ..intercept.wrapping import CallEvent, wrap
from .tensors import type_name
from .user_code import TORCH, file_of

SINGLE, HALF = 2.0**-23, 2.0**-10
_EPSILONS = {
    "float64": 2.0**-52,
    "complex128": 2.0**-52,
    "float32": SINGLE,
    "complex64": SINGLE,
    "float16": HALF,
    "complex32": HALF,
    "bfloat16": 2.0**-7,
}
_script_has_disabled_grad = False
_CUDNN_FLAGS = {"benchmark": False, "deterministic": True}


def epsilon_of(tensors: Iterable[Any]) -> float:
    """Return the size of one rounding in the coarsest of their types, as a share of a number."""
    return max((_EPSILONS.get(type_name(tensor), 0.0) for tensor in tensors), default=0.0)


def autocast_epsilon() -> float:
    """Return bfloat16's epsilon, the coarser of autocast's two types, or 0 if autocast is off."""
    if hasattr(torch._C, "_is_any_autocast_enabled"):
        is_on = torch._C._is_any_autocast_enabled()
    else:
        questions = ("is_autocast_enabled", "is_autocast_cpu_enabled")
        is_on = any(getattr(torch, name, bool)() for name in questions)
    return _EPSILONS["bfloat16"] if is_on else 0.0


def uses_of_tf32() -> set[str]:
    """Return which of `conv`, `rnn` and `matmul` torch lets a GPU compute in TF32 at present."""
    cudnn = torch.backends.cudnn
    matmul: Any = getattr(torch.backends.cuda, "matmul", None)
    if hasattr(cudnn, "conv"):  # From 2.9, `allow_tf32` raises once `fp32_precision` is set.
        settings = {"conv": cudnn.conv, "rnn": cudnn.rnn, "matmul": matmul}
        return {use for use, setting in settings.items() if setting.fp32_precision == "tf32"}
    settings = {"conv": cudnn, "rnn": cudnn, "matmul": matmul}
    return {use for use, setting in settings.items() if getattr(setting, "allow_tf32", False)}


@functools.lru_cache(maxsize=None)
def has_tf32(device: Any) -> bool:
    """Whether the device is an Ampere GPU or a later one."""
    return bool(device.type == "cuda" and torch.cuda.get_device_capability(device)[0] >= 8)


def hold_cudnn_to_one_algorithm() -> None:
    """Keep cuDNN's choice of algorithm from taking two equal trainings apart.

    The script may still set these flags and read them back, but cuDNN never sees its values.
    """
    cudnn = torch.backends.cudnn
    for name, value in _CUDNN_FLAGS.items():
        replace(type(cudnn), name, getattr(cudnn, name))  # It is a plain attribute from now on.
        getattr(torch._C, f"_set_cudnn_{name}")(value)
        replace(torch._C, f"_set_cudnn_{name}", lambda _: None)  # `cudnn.flags()` calls this.


def watch_grad_mode() -> None:
    """Follow the script's own calls of `set_grad_enabled`, which is easily left off."""
    wrap(torch.set_grad_enabled, "__init__", _on_set_grad_enabled)
    wrap(torch.set_grad_enabled, "__exit__", _on_leaving_set_grad_enabled)


def spell_grad_mode() -> str:
    """Return the context manager that gives the present mode, or "" while gradients are on."""
    if getattr(torch, "is_inference_mode_enabled", bool)():
        return "torch.inference_mode()"
    if torch.is_grad_enabled():
        return ""
    return "torch.set_grad_enabled(False)" if _script_has_disabled_grad else "torch.no_grad()"


def _on_set_grad_enabled(event: CallEvent) -> None:
    global _script_has_disabled_grad
    event.run()
    if not file_of(event.caller).startswith((TORCH, WORKER)):
        _script_has_disabled_grad = not torch.is_grad_enabled()


def _on_leaving_set_grad_enabled(event: CallEvent) -> Any:
    global _script_has_disabled_grad
    result = event.run()
    if torch.is_grad_enabled():
        _script_has_disabled_grad = False
    return result
