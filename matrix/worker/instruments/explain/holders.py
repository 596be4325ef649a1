"""Finds the names under which the user's code keeps a tensor, and the line that put it there."""

from __future__ import annotations

import ast
import functools
import linecache
import sys
from types import FrameType
from typing import Any, Callable, Iterator, NamedTuple

import torch

from .lines import FrameTrace, last_runs

_MOST_ITEMS = 256


class Holder(NamedTuple):
    tick: int
    """When the line ran."""
    file: str
    line: int
    name: str
    """As that line spells it."""
    is_sequence: bool
    """Whether the name stands for several tensors, as an LSTM's state does."""


def holder_of(tensor: Any, since: int) -> Holder | None:
    """The name that has held it from before that tick until now."""
    found: list[Holder] = []
    frame: FrameType | None = sys._getframe()
    while frame:
        if isinstance(frame.f_trace, FrameTrace):
            found += _in_frame(frame, frame.f_trace, tensor)
        frame = frame.f_back
    return max((holder for holder in found if holder.tick <= since), default=None)


def names_for(tensor: Any, is_own: Callable[[str], bool]) -> list[tuple[str, int, str]]:
    """Each variable of the user's running code through which that tensor can be reached, with the line it is at."""
    found = []
    frame: FrameType | None = sys._getframe()
    while frame:
        file = frame.f_code.co_filename
        for name, value in list(frame.f_locals.items()) if is_own(file) else ():
            if _reaches(value, tensor):
                found.append((file, frame.f_lineno, name))
            found += [
                (file, frame.f_lineno, f"{name}.{key}")
                for key, inner in _attributes(value)
                if _reaches(inner, tensor)
            ]
        frame = frame.f_back
    return found


def _reaches(value: Any, tensor: Any) -> bool:
    items = [value]
    if type(value) in (tuple, list, dict) and len(value) <= _MOST_ITEMS:
        items = list(value.values() if type(value) is dict else value)
    return any(
        issubclass(type(item), torch.Tensor) and _whole(item) is _whole(tensor) for item in items
    )


def _whole(tensor: Any) -> Any:
    return tensor if tensor._base is None else tensor._base


def _in_frame(frame: FrameType, trace: FrameTrace, tensor: Any) -> Iterator[Holder]:
    file = frame.f_code.co_filename
    own_lines = {(file, line): tick for line, tick in trace.last_runs.items()}
    for name, value in list(frame.f_locals.items()):
        if _holds(value, tensor):
            yield from _last_assignment(name, own_lines, value is not tensor)
        for attribute, inner in _attributes(value):
            if _holds(inner, tensor):
                yield from _last_assignment(f".{attribute}", last_runs, inner is not tensor)


def _attributes(value: Any) -> list[tuple[str, Any]]:
    if issubclass(type(value), torch.nn.Module):
        return [
            item
            for module in value.modules()
            for table in (vars(module), module._buffers)
            for item in table.items()
        ]
    is_plain_object = type(value).__module__ != "builtins" and type(value).__dictoffset__
    return list(object.__getattribute__(value, "__dict__").items()) if is_plain_object else []


def _holds(value: Any, tensor: Any) -> bool:
    is_short_sequence = type(value) in (tuple, list) and len(value) <= _MOST_ITEMS
    return value is tensor or (is_short_sequence and any(item is tensor for item in value))


def _last_assignment(
    ending: str, lines: dict[tuple[str, int], int], is_sequence: bool
) -> list[Holder]:
    """`ending` is a variable's name, or a dot and an attribute's."""
    holders = [
        Holder(tick, file, line, name, is_sequence)
        for (file, line), tick in list(lines.items())
        for name in _assigned_names(file).get(line, ())
        if name == ending or (ending.startswith(".") and name.endswith(ending))
    ]
    return sorted(holders)[-1:]


@functools.lru_cache(maxsize=None)
def _assigned_names(file: str) -> dict[int, list[str]]:
    """By line: what it assigns to, or appends to."""
    try:
        tree = ast.parse("".join(linecache.getlines(file)))
    except (SyntaxError, ValueError):
        return {}
    names: dict[int, list[str]] = {}
    for node in ast.walk(tree):
        if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store):
            names.setdefault(node.lineno, []).append(_spelt(node))
        elif isinstance(node, ast.Attribute) and node.attr == "append":
            names.setdefault(node.lineno, []).append(_spelt(node.value))
    return names


def _spelt(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_spelt(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else "..."
