"""Sends what a script asks of CUDA to the CPU.

Whatever this misses still raises, and the cell is then skipped. It uses `replace` and no events,
because the mapping must also hold while a guard is held, and inside torch.compile.
"""

from __future__ import annotations

import contextlib
import functools
import sys
from typing import Any

from .intercept import replace

_FACTORIES = """
    tensor as_tensor asarray scalar_tensor sparse_coo_tensor empty empty_strided zeros ones full eye
    arange range linspace logspace rand randn randint randperm normal tril_indices triu_indices
    hann_window hamming_window empty_like zeros_like ones_like full_like rand_like randn_like
    randint_like set_default_device
"""
_TENSOR_METHODS = ("type", "new_tensor", "new_empty", "new_zeros", "new_ones", "new_full")
_TENSOR_TYPES = "Float Double Half BFloat16 Long Int Short Char Byte Bool"
_ANSWERS = {
    "is_available": True,
    "device_count": 1,
    "current_device": 0,
    "get_device_name": "CPU",
    "synchronize": None,
    "set_device": None,
    "empty_cache": None,
    "init": None,
    "reset_peak_memory_stats": None,
}
"""What the script gets from these functions of `torch.cuda`."""


def map_cuda_to_cpu(torch: Any, script_folder: str) -> None:
    for name in _FACTORIES.split():
        if hasattr(torch, name):
            _map_arguments(torch, torch, name)
            with contextlib.suppress(AttributeError):  # TorchScript knows operators by identity.
                torch.jit._builtins._register_builtin(getattr(torch, name), f"aten::{name}")
    for name in _TENSOR_METHODS:
        _map_arguments(torch, torch.Tensor, name)
    _map_arguments(torch, torch, "set_default_tensor_type")
    for owner in (torch.Tensor, torch.nn.Module):
        _map_arguments(torch, owner, "to", takes_an_index=True)
        replace(owner, "cuda", lambda self, *_, **__: self)
    replace(torch.Tensor, "pin_memory", lambda self, *_, **__: self)
    torch.serialization.register_package(0, lambda _: None, _load_on_the_cpu)

    for name, answer in _ANSWERS.items():
        _answer_the_script(torch.cuda, name, answer, script_folder)
    for kind in _TENSOR_TYPES.split():
        replace(torch.cuda, f"{kind}Tensor", getattr(torch, f"{kind}Tensor"))


def _map_arguments(torch: Any, owner: Any, name: str, *, takes_an_index: bool = False) -> None:
    """With `takes_an_index`, a method's first argument may be a GPU's number, as in `x.to(0)`."""
    function = getattr(owner, name)

    def on_cpu(value: Any) -> Any:
        if isinstance(value, (str, torch.device)) and str(value).partition(":")[0] == "cuda":
            return "cpu"
        if isinstance(value, str):
            return value.replace("torch.cuda.", "torch.")
        return value

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        if takes_an_index and len(args) > 1 and type(args[1]) is int:
            args = (args[0], "cpu", *args[2:])
        if "device" in kwargs:
            device = kwargs["device"]
            kwargs["device"] = "cpu" if type(device) is int else on_cpu(device)
        kwargs.pop("pin_memory", None)
        return function(*map(on_cpu, args), **kwargs)

    replace(owner, name, call)


def _load_on_the_cpu(storage: Any, location: str) -> Any:
    return storage if location.startswith("cuda") else None


def _answer_the_script(cuda: Any, name: str, answer: object, script_folder: str) -> None:
    """Only the script is told that there is a GPU, since torch's own code would go and use it."""
    function = getattr(cuda, name)

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        if sys._getframe(1).f_code.co_filename.startswith(script_folder):
            return answer
        return function(*args, **kwargs)

    replace(cuda, name, call)
