"""Writes values and calls as Python code."""

from __future__ import annotations

import math
import numbers
from typing import Any, Callable, Mapping, Sequence

import torch

from ..grad_mode import spell_grad_mode
from ..interception import AUGMENTED, COMPARISONS, SPELLINGS

UNARY = {
    "__neg__": "-{}",
    "__invert__": "~{}",
    "__abs__": "abs({})",
    "__repr__": "repr({})",
    "__float__": "float({})",
    "__int__": "int({})",
    "__bool__": "bool({})",
}
_DEFAULT_AUTOCAST_DTYPES = {"cpu": torch.bfloat16, "cuda": torch.float16}
_MOST_NUMBERS = 8
_LONGEST_TEXT = 60
Refer = Callable[[Any], str]
"""Spells a tensor or a layer."""


class Unspeakable(Exception):
    """It is no constant, or is so long that it may be the user's data."""


def spell(value: Any, refer: Refer) -> str:
    if isinstance(value, (torch.Tensor, torch.nn.Module)):
        return refer(value)
    if value is None or isinstance(value, (bool, torch.dtype, torch.layout, torch.memory_format)):
        return repr(value)
    if isinstance(value, numbers.Integral):
        return repr(int(value))
    if isinstance(value, numbers.Real):
        return repr(float(value)) if math.isfinite(value) else f"float('{value}')"
    if isinstance(value, (str, torch.device)) and len(str(value)) <= _LONGEST_TEXT:
        return repr(str(value))
    if type(value) in (list, tuple, torch.Size):
        return _sequence(value, refer)
    if (
        isinstance(value, type)
        and value.__module__.startswith("torch")
        and value.__name__.endswith("Tensor")
    ):
        return f"{value.__module__}.{value.__name__}"
    if getattr(torch.nn.functional, getattr(value, "__name__", ""), None) == value:
        return f"F.{value.__name__}"
    raise Unspeakable


def _sequence(values: Sequence[Any], refer: Refer) -> str:
    if len(values) > _MOST_NUMBERS and not isinstance(values[0], torch.Tensor):
        raise Unspeakable
    items = "".join(f"{spell(value, refer)}, " for value in values)
    return f"[{items}]" if isinstance(values, list) else f"({items})"


def spell_arguments(arguments: Sequence[Any], options: Mapping[str, Any], refer: Refer) -> str:
    given = [spell(value, refer) for value in arguments]
    given += [f"{name}={spell(value, refer)}" for name, value in options.items()]
    return ", ".join(given)


def spell_method(
    name: str, arguments: Sequence[Any], options: Mapping[str, Any], refer: Refer
) -> str:
    owner = spell(arguments[0], refer)
    if name in UNARY:
        return UNARY[name].format(owner)
    if name == "__getitem__":
        return f"{owner}[{_index(arguments[1], refer)}]"
    if name == "__setitem__":
        return f"{owner}[{_index(arguments[1], refer)}] = {spell(arguments[2], refer)}"
    symbol = COMPARISONS.get(name) or SPELLINGS.get(name)
    if symbol is None:
        return f"{owner}.{name}({spell_arguments(arguments[1:], options, refer)})"
    operand = f"({spell(arguments[1], refer)})"
    is_reflected = (
        name not in AUGMENTED
        and name.replace("__r", "__", 1) in SPELLINGS
        and name.startswith("__r")
    )
    return f"{operand} {symbol} {owner}" if is_reflected else f"{owner} {symbol} {operand}"


def _index(index: Any, refer: Refer) -> str:
    if isinstance(index, tuple) and index:
        return ", ".join(_index(part, refer) for part in index)
    if isinstance(index, slice):
        bounds = (
            (index.start, index.stop)
            if index.step is None
            else (index.start, index.stop, index.step)
        )
        return ":".join("" if bound is None else spell(bound, refer) for bound in bounds)
    return "..." if index is Ellipsis else spell(index, refer)


def spell_results(result: Any, define: Callable[[Any], str]) -> str:
    """As the left side of an assignment."""
    if isinstance(result, torch.Tensor):
        return define(result)
    is_sequence = (
        isinstance(result, (list, tuple)) or type(result).__module__ == "torch.return_types"
    )
    if is_sequence and len(result):
        return "({})".format("".join(f"{spell_results(part, define)}, " for part in result))
    return "_"


def spell_context() -> str:
    """The `with` statement that the running code is under."""
    contexts = list(filter(None, [spell_grad_mode()]))
    contexts += [_spell_autocast(device) for device in ("cpu", "cuda") if _autocasts_on(device)]
    return ", ".join(contexts)


def _spell_autocast(device: str) -> str:
    dtype = _autocast_dtype(device)
    if dtype != _DEFAULT_AUTOCAST_DTYPES[device]:
        return f"torch.autocast({device!r}, dtype={dtype})"
    # The script may have to pass on a release before 1.10, which knows only this for CUDA.
    return "torch.autocast('cpu')" if device == "cpu" else "torch.cuda.amp.autocast()"


def _autocasts_on(device: str) -> bool:
    if hasattr(torch, "get_autocast_dtype"):  # from then on, the older questions draw a warning
        return bool(torch.is_autocast_enabled(device))
    question = "is_autocast_cpu_enabled" if device == "cpu" else "is_autocast_enabled"
    return bool(getattr(torch, question, bool)())


def _autocast_dtype(device: str) -> Any:
    if hasattr(torch, "get_autocast_dtype"):
        return torch.get_autocast_dtype(device)
    question = "get_autocast_cpu_dtype" if device == "cpu" else "get_autocast_gpu_dtype"
    if hasattr(torch, question):
        return getattr(torch, question)()
    return _DEFAULT_AUTOCAST_DTYPES[device]
