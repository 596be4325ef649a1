"""How each of torch's layers and optimizers was built."""

from __future__ import annotations

import inspect
from typing import Any, Iterator, Mapping, Sequence

import torch

from .spelling import Refer, spell_arguments

_RECIPE = "_torchmatrix_recipe"
"""An attribute, so that copies keep it."""
_CONTAINERS = {"Module", "Container", "Sequential", "DataParallel"}
_CONTAINERS |= {kind + holder for kind in ("Module", "Parameter") for holder in ("List", "Dict")}
_CONVERSIONS = {
    torch.float64: ".double()",
    torch.float16: ".half()",
    torch.bfloat16: ".to(torch.bfloat16)",
}


def classes_in(namespace: Any, base: type) -> Iterator[tuple[str, type]]:
    for name, value in vars(namespace).items():
        if (
            isinstance(value, type)
            and issubclass(value, base)
            and name not in _CONTAINERS | {"Optimizer"}
        ):
            yield name, value


def note_recipe(owner: Any, code: str | None) -> None:
    vars(owner)[_RECIPE] = code


def recipe_of(owner: Any) -> str | None:
    code: str | None = vars(owner).get(_RECIPE)
    return code


def public_class(owner: Any, namespace: Any, method: str) -> type | None:
    """The class of torch's that it can be replayed as. None if a subclass has that method of its own."""
    for candidate in type(owner).__mro__:
        if getattr(namespace, candidate.__name__, None) is candidate:
            own, inherited = (
                inspect.getattr_static(each, method, None) for each in (type(owner), candidate)
            )
            return candidate if own is inherited and candidate.__name__ not in _CONTAINERS else None
    return None


def layer_code(layer: Any) -> str | None:
    """Builds it as it is now. None if it cannot be replayed whole."""
    code = recipe_of(layer)
    if code is None or "forward" in vars(layer):
        return None
    parameters = list(layer.parameters())
    if parameters:
        code += _CONVERSIONS.get(parameters[0].dtype, "")
        code += ".cuda()" if parameters[0].is_cuda else ""
        code += "" if any(each.requires_grad for each in parameters) else ".requires_grad_(False)"
    return code if layer.training else f"{code}.eval()"


def optimizer_code(
    optimizer: Any, name: str, given: Sequence[Any], options: Mapping[str, Any], refer: Refer
) -> str:
    """`_tmparameters` stands for what it holds. The first group's rate speaks for all."""
    options = {key: value for key, value in options.items() if key != "params"}
    if not given:
        options.setdefault("lr", optimizer.param_groups[0].get("lr"))
    return f"torch.optim.{name}(_tmparameters, {spell_arguments(given, options, refer)})"
