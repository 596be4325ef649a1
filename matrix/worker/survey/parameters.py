"""The parameters of a function, with their defaults, whether it is written in Python or in C."""

from __future__ import annotations

import ast
import functools
import inspect
import re
from pathlib import Path
from typing import Any

import torch

UNKNOWN = "..."
"""Stands for a default that is no plain value, and so cannot be compared."""
_SIGNATURE = re.compile(rb"(?<=\0)(\w+)\(([ -'*-~]*)\)(?:\|deprecated|\|hidden)?(?=\0)")
"""It has no brackets inside, since some builds run many signatures together."""
_PARAMETER = re.compile(
    r"(?:^|, )[\w:\[\]?<>*]+ (\w+)(?:=((?:[^,{\[]|[{\[][^}\]]*[}\]])+))?(?=, |$)"
)
_VARIADIC = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)


def parameters_of(value: Any, *, is_method: bool) -> dict[str, Any]:
    """Maps each parameter to its default, or to None if it has none. Empty where they are unknown.

    With `open`, it may take any further keyword. An operator also has those of its `schemas`, and
    `perhaps` some more.
    """
    if inspect.isbuiltin(value) or inspect.ismethoddescriptor(value):
        return _of_an_operator(value, is_method)
    dispatched = getattr(getattr(torch, "_jit_internal", None), "boolean_dispatched", {})
    try:
        if inspect.isfunction(value) and value in dispatched:  # as max_pool2d is
            value = dispatched[value]["if_false"]
        has_init = inspect.isclass(value) and inspect.isfunction(value.__init__)
        # Generic's __new__ takes anything, and would hide the parameters of DataLoader.
        found = list(inspect.signature(value.__init__ if has_init else value).parameters.values())
    except (TypeError, ValueError):
        return {}
    if found and found[0].name in ("self", "cls"):
        del found[0]
    named = {each.name: _default(each.default) for each in found if each.kind not in _VARIADIC}
    if any(each.kind == each.VAR_KEYWORD for each in found):
        return {"parameters": named, "open": True}
    return {"parameters": named}


def _default(value: Any) -> str | None:
    if value is inspect.Parameter.empty:
        return None
    return repr(value) if _is_plain(value) else UNKNOWN


def _is_plain(value: Any) -> bool:
    if type(value) in (tuple, list):
        return all(map(_is_plain, value))
    if type(value) is str:
        return "/" not in value  # a path is that of this machine
    return value is None or type(value) in (bool, int, float, torch.dtype)


def _of_an_operator(value: Any, is_method: bool) -> dict[str, Any]:
    name = value.__name__
    is_tensors = getattr(torch.Tensor, name, None) is value
    homes = [getattr(torch._C, each, None) for each in ("_nn", "_linalg", "_fft", "_special")]
    is_generated = hasattr(torch._C._VariableFunctions, name) and value.__qualname__.count(".") < 2
    is_generated = is_generated or any(getattr(home, name, None) is value for home in homes)
    if not (is_tensors if is_method else is_generated):
        return {}
    overloads = _signatures().get(name, [])
    # A method's overloads lie among the function's, and lack its `input`.
    if is_method:
        overloads = [each for each in overloads if "input" not in each and "out" not in each]
    elif hasattr(torch.Tensor, name) and any("input" in each for each in overloads):
        overloads = [each for each in overloads if "input" in each]
    parameters: dict[str, str | None] = {}
    for key in dict.fromkeys(key for each in overloads for key in each):
        defaults = {each.get(key, UNKNOWN) for each in overloads}
        given = {each[key] for each in overloads if each.get(key)}
        is_clear = len(given) == 1 or defaults == {None}
        parameters[key] = next(iter(given), None) if is_clear else UNKNOWN
    # The linker stores `max(x)` as the end of `amax(x)`, so an overload may hide in another's.
    others = [name, *_ending_in().get(name, [])]
    perhaps = {key for other in others for each in _signatures().get(other, []) for key in each}
    in_schemas = _in_schemas(name)
    if not parameters and not in_schemas:
        return {}
    return {
        "parameters": parameters,
        "schemas": sorted(in_schemas - set(parameters)),
        "perhaps": sorted(perhaps - set(parameters)),
    }


def _in_schemas(name: str) -> set[str]:
    """Schemas are complete where the text is not, but also have arguments that Python lacks."""
    look_up: Any = getattr(torch._C, "_jit_get_schemas_for_operator", lambda _: [])
    found = set()
    for schema in look_up(f"aten::{name}"):
        found |= {"input" if each.name == "self" else each.name for each in schema.arguments}
        if "!)" in str(schema).partition("*")[2]:
            found.add("out")
    return found


@functools.lru_cache(maxsize=None)
def _signatures() -> dict[str, list[dict[str, str | None]]]:
    """The overloads of each operator, from the text that torch itself parses its arguments by."""
    signatures: dict[str, list[dict[str, str | None]]] = {}
    for library in (Path(torch.__file__).parent / "lib").glob("libtorch_python.*"):
        for name, text in _SIGNATURE.findall(library.read_bytes()):
            found = _PARAMETER.findall(text.decode())
            if found or not text:
                overload = {key: _default_in_c(default) for key, default in found}
                signatures.setdefault(name.decode(), []).append(overload)
    return signatures


@functools.lru_cache(maxsize=None)
def _ending_in() -> dict[str, list[str]]:
    longer: dict[str, list[str]] = {}
    for name in _signatures():
        for start in range(1, len(name)):
            longer.setdefault(name[start:], []).append(name)
    return longer


def _default_in_c(text: str) -> str | None:
    """Only numbers and truth values are spelt alike on all releases."""
    if not text:
        return None
    try:
        value = ast.literal_eval(text)
    except (SyntaxError, ValueError):
        return UNKNOWN
    return repr(value) if isinstance(value, (int, float)) else UNKNOWN
