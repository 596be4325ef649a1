"""Writes values, calls, layers and optimizers as Python code."""

from __future__ import annotations

import inspect
import math
import numbers
from typing import Any, Callable, Iterator, Mapping, Sequence

import torch

from ...intercept.calls import COMPARISONS, SPELLINGS
from ..modes import spell_grad_mode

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
"""A function that spells a tensor or a layer."""
_RECIPE = "_torchmatrix_recipe"
"""The attribute with the code that built a layer or an optimizer. Copies of it keep that."""
_CONTAINERS = {
    "Module",
    "Container",
    "Sequential",
    "DataParallel",
    "ModuleList",
    "ModuleDict",
    "ParameterList",
    "ParameterDict",
}
_CONVERSIONS = {
    torch.float64: ".double()",
    torch.float16: ".half()",
    torch.bfloat16: ".to(torch.bfloat16)",
}


class CannotSpell(Exception):
    """The value is no constant, or is so long that it may be the user's data."""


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
        return _spell_sequence(value, refer)
    is_torchs_class = isinstance(value, type) and value.__module__.startswith("torch")
    if is_torchs_class and value.__name__.endswith("Tensor"):
        return f"{value.__module__}.{value.__name__}"
    if getattr(torch.nn.functional, getattr(value, "__name__", ""), None) == value:
        return f"F.{value.__name__}"
    raise CannotSpell


def spell_arguments(args: Sequence[Any], kwargs: Mapping[str, Any], refer: Refer) -> str:
    given = [spell(value, refer) for value in args]
    given += [f"{name}={spell(value, refer)}" for name, value in kwargs.items()]
    return ", ".join(given)


def spell_method(name: str, args: Sequence[Any], kwargs: Mapping[str, Any], refer: Refer) -> str:
    owner = spell(args[0], refer)
    if name in UNARY:
        return UNARY[name].format(owner)
    if name == "__getitem__":
        return f"{owner}[{_spell_index(args[1], refer)}]"
    if name == "__setitem__":
        return f"{owner}[{_spell_index(args[1], refer)}] = {spell(args[2], refer)}"
    symbol = COMPARISONS.get(name) or SPELLINGS.get(name)
    if symbol is None:
        return f"{owner}.{name}({spell_arguments(args[1:], kwargs, refer)})"
    operand = f"({spell(args[1], refer)})"
    is_reflected = name.startswith("__r") and name.replace("__r", "__", 1) in SPELLINGS
    return f"{operand} {symbol} {owner}" if is_reflected else f"{owner} {symbol} {operand}"


def spell_results(result: Any, define: Callable[[Any], str]) -> str:
    """Spell them as the left side of an assignment."""
    if isinstance(result, torch.Tensor):
        return define(result)
    is_named_tuple = type(result).__module__ == "torch.return_types"
    if (is_named_tuple or isinstance(result, (list, tuple))) and len(result):
        return "({})".format("".join(f"{spell_results(part, define)}, " for part in result))
    return "_"


def spell_context() -> str:
    """Spell the `with` statement that the running code is under."""
    contexts = list(filter(None, [spell_grad_mode()]))
    contexts += [_spell_autocast(device) for device in ("cpu", "cuda") if _autocasts_on(device)]
    return ", ".join(contexts)


def classes_in(namespace: Any, base: type) -> Iterator[type]:
    """Yield its subclasses of `base`, without those that only hold or are the base of others."""
    for name, value in vars(namespace).items():
        is_subclass = isinstance(value, type) and issubclass(value, base)
        if is_subclass and name not in _CONTAINERS and name != "Optimizer":
            yield value


def note_recipe(owner: Any, code: str | None) -> None:
    vars(owner)[_RECIPE] = code


def recipe_of(owner: Any) -> str | None:
    code: str | None = vars(owner).get(_RECIPE)
    return code


def public_class(owner: Any, namespace: Any, method: str) -> Any:
    """Return torch's class that it can be replayed as. None if a subclass overrides the method."""
    for candidate in type(owner).__mro__:
        if getattr(namespace, candidate.__name__, None) is candidate:
            own = inspect.getattr_static(type(owner), method, None)
            inherited = inspect.getattr_static(candidate, method, None)
            if own is inherited and candidate.__name__ not in _CONTAINERS:
                return candidate
            break
    return None


def layer_code(layer: Any) -> str | None:
    """Return code that builds the layer as it is now, or None if it cannot be replayed whole."""
    code = recipe_of(layer)
    if code is None or "forward" in vars(layer):
        return None
    parameters = list(layer.parameters())
    if parameters:
        code += _CONVERSIONS.get(parameters[0].dtype, "")
        if parameters[0].is_cuda:
            code += ".cuda()"
        if not any(each.requires_grad for each in parameters):
            code += ".requires_grad_(False)"
    if not layer.training:
        code += ".eval()"
    return code


def optimizer_code(
    optimizer: Any, name: str, given: Sequence[Any], kwargs: Mapping[str, Any], refer: Refer
) -> str:
    """`_tmparameters` stands for what it holds. The first group's rate speaks for all."""
    kwargs = {key: value for key, value in kwargs.items() if key != "params"}
    if not given:
        kwargs.setdefault("lr", optimizer.param_groups[0].get("lr"))
    return f"torch.optim.{name}(_tmparameters, {spell_arguments(given, kwargs, refer)})"


def _spell_sequence(values: Sequence[Any], refer: Refer) -> str:
    if len(values) > _MOST_NUMBERS and not isinstance(values[0], torch.Tensor):
        raise CannotSpell
    items = "".join(f"{spell(value, refer)}, " for value in values)
    return f"[{items}]" if isinstance(values, list) else f"({items})"


def _spell_index(index: Any, refer: Refer) -> str:
    if isinstance(index, tuple) and index:
        return ", ".join(_spell_index(part, refer) for part in index)
    if isinstance(index, slice):
        bounds = [index.start, index.stop]
        if index.step is not None:
            bounds.append(index.step)
        return ":".join("" if bound is None else spell(bound, refer) for bound in bounds)
    return "..." if index is Ellipsis else spell(index, refer)


def _spell_autocast(device: str) -> str:
    dtype = _autocast_dtype(device)
    if dtype != _DEFAULT_AUTOCAST_DTYPES[device]:
        return f"torch.autocast({device!r}, dtype={dtype})"
    # The script may have to pass on a release before 1.10, which knows only this for CUDA.
    return "torch.autocast('cpu')" if device == "cpu" else "torch.cuda.amp.autocast()"


def _autocasts_on(device: str) -> bool:
    if hasattr(torch, "get_autocast_dtype"):  # The older functions then warn.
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
