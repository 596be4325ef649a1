"""Sends what a script asks of CUDA to the CPU. What this misses still raises, and the cell is skipped."""

from __future__ import annotations

import contextlib
import functools
import sys
from typing import Any, Callable

_FACTORIES = """tensor as_tensor asarray scalar_tensor sparse_coo_tensor empty empty_strided zeros ones full eye arange
range linspace logspace rand randn randint randperm normal tril_indices triu_indices hann_window hamming_window
empty_like zeros_like ones_like full_like rand_like randn_like randint_like set_default_device"""
_TENSOR_METHODS = "to type new_tensor new_empty new_zeros new_ones new_full"
_NO_OPS = "synchronize set_device empty_cache init reset_peak_memory_stats"
_TYPES = "Float Double Half BFloat16 Long Int Short Char Byte Bool"


def map_cuda_to_cpu(torch: Any, folder: str) -> None:
    def on_cpu(value: Any) -> Any:
        if isinstance(value, (str, torch.device)) and str(value).partition(":")[0] == "cuda":
            return "cpu"
        return value.replace("torch.cuda.", "torch.") if isinstance(value, str) else value

    def mapped(function: Callable[..., Any], index_at: int | None = None) -> Callable[..., Any]:
        @functools.wraps(function)
        def call(*arguments: Any, **options: Any) -> Any:
            if (
                index_at is not None
                and len(arguments) > index_at
                and type(arguments[index_at]) is int
            ):
                arguments = (*arguments[:index_at], "cpu", *arguments[index_at + 1 :])
            if "device" in options:
                options["device"] = (
                    "cpu" if type(options["device"]) is int else on_cpu(options["device"])
                )
            options.pop("pin_memory", None)
            return function(*map(on_cpu, arguments), **options)

        return call

    for name in filter(functools.partial(hasattr, torch), _FACTORIES.split()):
        setattr(torch, name, mapped(getattr(torch, name)))
        with contextlib.suppress(AttributeError):  # TorchScript knows operators by identity
            torch.jit._builtins._register_builtin(getattr(torch, name), f"aten::{name}")
    for name in _TENSOR_METHODS.split():
        setattr(
            torch.Tensor, name, mapped(getattr(torch.Tensor, name), 1 if name == "to" else None)
        )
    torch.nn.Module.to = mapped(torch.nn.Module.to, 1)
    torch.set_default_tensor_type = mapped(torch.set_default_tensor_type)
    for owner, name in (
        (torch.Tensor, "cuda"),
        (torch.Tensor, "pin_memory"),
        (torch.nn.Module, "cuda"),
    ):
        setattr(owner, name, lambda self, *_, **__: self)
    torch.serialization.register_package(
        0, lambda _: None, lambda data, tag: data if tag.startswith("cuda") else None
    )
    _stand_in_for_gpu(torch, folder)


def _stand_in_for_gpu(torch: Any, folder: str) -> None:
    """Only the script is told that there is a GPU: torch's own code would go and use it."""

    def answer(name: str, value: object) -> None:
        real = getattr(torch.cuda, name)

        @functools.wraps(real)
        def call(*arguments: Any, **options: Any) -> Any:
            return (
                value
                if sys._getframe(1).f_code.co_filename.startswith(folder)
                else real(*arguments, **options)
            )

        setattr(torch.cuda, name, call)

    answers = {
        "is_available": True,
        "device_count": 1,
        "current_device": 0,
        "get_device_name": "CPU",
    }
    for name, value in {**dict.fromkeys(_NO_OPS.split()), **answers}.items():
        answer(name, value)
    for name in (f"{kind}Tensor" for kind in _TYPES.split()):
        setattr(torch.cuda, name, getattr(torch, name))
