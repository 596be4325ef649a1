"""The size of one rounding in each type, as a share of the number."""

from __future__ import annotations

import functools
from typing import Any, Iterable

import torch

from .values import type_name

SINGLE, HALF = 2.0**-23, 2.0**-10
_EPSILONS = {"float64": 2.0**-52, "complex128": 2.0**-52, "float32": SINGLE, "complex64": SINGLE}
_EPSILONS.update(float16=HALF, complex32=HALF, bfloat16=2.0**-7)


def epsilon_of(tensors: Iterable[Any]) -> float:
    return max((_EPSILONS.get(type_name(tensor), 0.0) for tensor in tensors), default=0.0)


def uses_of_tf32() -> set[str]:
    """Which of `conv`, `rnn` and `matmul` torch lets a GPU compute in TF32 at present."""
    cudnn = torch.backends.cudnn
    matmul: Any = getattr(torch.backends.cuda, "matmul", None)
    if hasattr(cudnn, "conv"):  # from 2.9, where `allow_tf32` raises once `fp32_precision` is set
        settings = {"conv": cudnn.conv, "rnn": cudnn.rnn, "matmul": matmul}
        return {use for use, setting in settings.items() if setting.fp32_precision == "tf32"}
    settings = {"conv": cudnn, "rnn": cudnn, "matmul": matmul}
    return {use for use, setting in settings.items() if getattr(setting, "allow_tf32", False)}


@functools.lru_cache(maxsize=None)
def has_tf32(device: Any) -> bool:
    """It came with Ampere."""
    return bool(device.type == "cuda" and torch.cuda.get_device_capability(device)[0] >= 8)


def autocast_epsilon() -> float:
    """bfloat16's, the coarser of the two, wherever autocast is on."""
    if hasattr(torch._C, "_is_any_autocast_enabled"):
        is_on = torch._C._is_any_autocast_enabled()
    else:
        is_on = any(
            getattr(torch, name, bool)()
            for name in ("is_autocast_enabled", "is_autocast_cpu_enabled")
        )
    return _EPSILONS["bfloat16"] if is_on else 0.0
