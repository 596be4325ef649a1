"""Follows the user's code line by line: its loops' iterations, and which variable holds what."""

from __future__ import annotations

import ast
import functools
import itertools
import linecache
import sys
import threading
from types import FrameType
from typing import Any, Callable, Iterator, NamedTuple

import torch

from ..tensors import base_of
from ..user_code import stack

_AfterLine = Callable[[FrameType], None]
_last_runs: dict[tuple[str, int], int] = {}
"""The tick at which each line last began, by file and line."""
_ticks = itertools.count()
_MOST_ITEMS = 256


class _SourceLoop(NamedTuple):
    line: int
    body: range
    restarts: range
    """The lines of a `while` that opens the body, and so repeats the body's first instruction."""


class _TensorHolder(NamedTuple):
    """A name under which the user's code keeps a tensor, and the line that put it there."""

    tick: int
    """When the line ran."""
    file: str
    line: int
    name: str
    """The name as that line spells it."""
    is_sequence: bool
    """Whether the name stands for several tensors, as an LSTM's state does."""


def trace_lines(is_own: Callable[[str], bool], after_line: _AfterLine | None = None) -> None:
    def on_call(frame: FrameType, *_: Any) -> Any:
        if not is_own(frame.f_code.co_filename):
            return None
        if after_line and frame.f_back:
            after_line(frame.f_back)  # What has happened so far is the caller's doing.
        # A generator that resumes keeps its counts.
        return frame.f_trace or FrameTrace(frame, after_line)

    for running in stack():
        if is_own(running.f_code.co_filename):
            running.f_trace = FrameTrace(running, after_line)
    threading.settrace(on_call)
    sys.settrace(on_call)


def next_tick() -> int:
    return next(_ticks)


class FrameTrace:
    """One frame's trace function."""

    def __init__(self, frame: FrameType, after_line: _AfterLine | None) -> None:
        self.line = frame.f_lineno
        """The line that is running. During `after_line`, this is still the previous one."""
        self.last_runs: dict[int, int] = {}
        """The tick at which each line last began in this frame."""
        self._line_began: int | None = None
        self._first_line = frame.f_code.co_firstlineno if frame.f_code.co_name != "<module>" else 0
        self._loops = _loops_by_line(frame.f_code.co_filename)
        self._after_line = after_line
        self._counts: dict[_SourceLoop, tuple[int, int]] = {}
        """For each loop, its body's first instruction, and how often that has run."""

    def __call__(self, frame: FrameType, event: str, _: Any) -> FrameTrace:
        if self._after_line:
            self._after_line(frame)
        # Only once a line has ended has it assigned anything.
        if event in ("line", "return") and self._line_began is not None:
            self.last_runs[self.line] = self._line_began
            _last_runs[frame.f_code.co_filename, self.line] = self._line_began
        if event == "line":
            self._count(frame.f_lineno, frame.f_lasti)
            self.line = frame.f_lineno
            self._line_began = next_tick()
        return self

    def iterations(self) -> list[tuple[int, int]]:
        """Return the line and the iteration, from 1, of each loop that is running."""
        counts = self._counts.items()
        return [(loop.line, count) for loop, (_, count) in counts if self.line in loop.body]

    def _count(self, line: int, instruction: int) -> None:
        around = self._loops.get(line, ())
        if self._counts:
            self._counts = {loop: count for loop, count in self._counts.items() if loop in around}
        for loop in around:
            # A loop that this function was defined in does not count.
            if line in loop.body and loop.line > self._first_line:
                start, count = self._counts.get(loop, (instruction, 0))
                if instruction == start and self.line not in loop.restarts:
                    count += 1
                self._counts[loop] = (start, count)


def holder_of(tensor: Any, since: int) -> _TensorHolder | None:
    """Return the name that has held the tensor from before that tick until now."""
    found: list[_TensorHolder] = []
    for frame in stack():
        if isinstance(frame.f_trace, FrameTrace):
            found += _in_frame(frame, frame.f_trace, tensor)
    return max((holder for holder in found if holder.tick <= since), default=None)


def names_for(tensor: Any, is_own: Callable[[str], bool]) -> list[tuple[str, int, str]]:
    """Return each running variable that leads to the tensor, with the line that its code is at."""
    found = []
    for frame in stack():
        file = frame.f_code.co_filename
        if not is_own(file):
            continue
        for name, value in list(frame.f_locals.items()):
            if _reaches(value, tensor):
                found.append((file, frame.f_lineno, name))
            for attribute, inner in _attributes(value):
                if _reaches(inner, tensor):
                    found.append((file, frame.f_lineno, f"{name}.{attribute}"))
    return found


def _lines_of(statements: list[ast.stmt]) -> range:
    nodes = [node for statement in statements for node in ast.walk(statement)]
    lines = [getattr(node, "lineno", None) for node in nodes]
    return range(min(filter(None, lines)), max(filter(None, lines)) + 1)


@functools.lru_cache(maxsize=None)
def _loops_by_line(file: str) -> dict[int, list[_SourceLoop]]:
    """Return the loops around each line, outermost first."""
    try:
        tree = ast.parse("".join(linecache.getlines(file)))
    except (SyntaxError, ValueError):
        return {}
    around: dict[int, list[_SourceLoop]] = {}
    for node in ast.walk(tree):
        # A loop on one line gives no event that tells its body from its head.
        if isinstance(node, (ast.For, ast.While)) and node.body[0].lineno > node.lineno:
            restarts = _lines_of(node.body[:1]) if isinstance(node.body[0], ast.While) else range(0)
            loop = _SourceLoop(node.lineno, _lines_of(node.body), restarts)
            for line in range(loop.line, loop.body.stop):
                around.setdefault(line, []).append(loop)
    return around


def _reaches(value: Any, tensor: Any) -> bool:
    items = [value]
    if type(value) in (tuple, list, dict) and len(value) <= _MOST_ITEMS:
        items = list(value.values() if type(value) is dict else value)
    tensors = [item for item in items if issubclass(type(item), torch.Tensor)]
    return any(base_of(each) is base_of(tensor) for each in tensors)


def _in_frame(frame: FrameType, trace: FrameTrace, tensor: Any) -> Iterator[_TensorHolder]:
    file = frame.f_code.co_filename
    own_lines = {(file, line): tick for line, tick in trace.last_runs.items()}
    for name, value in list(frame.f_locals.items()):
        if _holds(value, tensor):
            yield from _last_assignment(name, own_lines, value is not tensor)
        for attribute, inner in _attributes(value):
            if _holds(inner, tensor):
                yield from _last_assignment(f".{attribute}", _last_runs, inner is not tensor)


def _attributes(value: Any) -> list[tuple[str, Any]]:
    found: list[tuple[str, Any]] = []
    if issubclass(type(value), torch.nn.Module):
        for module in value.modules():
            found += vars(module).items()
            found += module._buffers.items()
    elif type(value).__module__ != "builtins" and type(value).__dictoffset__:
        found += object.__getattribute__(value, "__dict__").items()
    return found


def _holds(value: Any, tensor: Any) -> bool:
    is_short_sequence = type(value) in (tuple, list) and len(value) <= _MOST_ITEMS
    return value is tensor or (is_short_sequence and any(item is tensor for item in value))


def _last_assignment(
    ending: str, lines: dict[tuple[str, int], int], is_sequence: bool
) -> list[_TensorHolder]:
    """`ending` is a variable's name, or a dot and an attribute's name."""
    holders = []
    for (file, line), tick in list(lines.items()):
        for name in _assigned_names(file).get(line, ()):
            if name == ending or (ending.startswith(".") and name.endswith(ending)):
                holders.append(_TensorHolder(tick, file, line, name, is_sequence))
    return sorted(holders)[-1:]


@functools.lru_cache(maxsize=None)
def _assigned_names(file: str) -> dict[int, list[str]]:
    """Return the names that each line assigns or appends to."""
    try:
        tree = ast.parse("".join(linecache.getlines(file)))
    except (SyntaxError, ValueError):
        return {}
    names: dict[int, list[str]] = {}
    for node in ast.walk(tree):
        if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store):
            names.setdefault(node.lineno, []).append(_spell_target(node))
        elif isinstance(node, ast.Attribute) and node.attr == "append":
            names.setdefault(node.lineno, []).append(_spell_target(node.value))
    return names


def _spell_target(node: ast.expr) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_spell_target(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else "..."
