"""Follows the user's code line by line, to count the iterations of its loops and know what ran last."""

from __future__ import annotations

import ast
import functools
import itertools
import linecache
import sys
import threading
from types import FrameType
from typing import Any, Callable, NamedTuple

AfterLine = Callable[[FrameType], None]
last_runs: dict[tuple[str, int], int] = {}
"""By file and line, the tick at which it last began."""
_ticks = itertools.count()


def now() -> int:
    return next(_ticks)


class _Loop(NamedTuple):
    line: int
    body: range
    restarts: range
    """The lines of a `while` that opens the body. Its own iterations come back to the body's first instruction."""


def _lines_of(statements: list[ast.stmt]) -> range:
    lines = [
        getattr(node, "lineno", None) for statement in statements for node in ast.walk(statement)
    ]
    return range(min(filter(None, lines)), max(filter(None, lines)) + 1)


@functools.lru_cache(maxsize=None)
def _loops_by_line(file: str) -> dict[int, list[_Loop]]:
    """The loops around each line, outermost first."""
    try:
        tree = ast.parse("".join(linecache.getlines(file)))
    except (SyntaxError, ValueError):
        return {}
    around: dict[int, list[_Loop]] = {}
    for node in ast.walk(tree):
        # A loop on one line gives no event that tells its body from its head.
        if isinstance(node, (ast.For, ast.While)) and node.body[0].lineno > node.lineno:
            restarts = _lines_of(node.body[:1]) if isinstance(node.body[0], ast.While) else range(0)
            loop = _Loop(node.lineno, _lines_of(node.body), restarts)
            for line in range(loop.line, loop.body.stop):
                around.setdefault(line, []).append(loop)
    return around


class FrameTrace:
    """One frame's trace function."""

    def __init__(self, frame: FrameType, after_line: AfterLine | None) -> None:
        self.line = frame.f_lineno
        """The line that is running, which is still the previous one while `after_line` is called."""
        self.last_runs: dict[int, int] = {}
        """By line, in this frame alone."""
        self._line_began: int | None = None
        self._first_line = frame.f_code.co_firstlineno if frame.f_code.co_name != "<module>" else 0
        self._loops = _loops_by_line(frame.f_code.co_filename)
        self._after_line = after_line
        self._counts: dict[
            _Loop, tuple[int, int]
        ] = {}  # the body's first instruction, and how often it has run

    def __call__(self, frame: FrameType, event: str, _: Any) -> FrameTrace:
        if self._after_line:
            self._after_line(frame)
        if (
            event in ("line", "return") and self._line_began is not None
        ):  # only now has it assigned anything
            self.last_runs[self.line] = last_runs[frame.f_code.co_filename, self.line] = (
                self._line_began
            )
        if event == "line":
            self._count(frame.f_lineno, frame.f_lasti)
            self.line = frame.f_lineno
            self._line_began = now()
        return self

    def iterations(self) -> list[tuple[int, int]]:
        """For each loop that is running: its line, and its iteration, from 1."""
        return [
            (loop.line, count)
            for loop, (_, count) in self._counts.items()
            if self.line in loop.body
        ]

    def _count(self, line: int, instruction: int) -> None:
        around = self._loops.get(line, ())
        if self._counts:
            self._counts = {loop: count for loop, count in self._counts.items() if loop in around}
        for loop in around:
            if (
                line in loop.body and loop.line > self._first_line
            ):  # not a loop that this function was defined in
                start, count = self._counts.get(loop, (instruction, 0))
                self._counts[loop] = (
                    start,
                    count + (instruction == start and self.line not in loop.restarts),
                )


def trace_lines(is_own: Callable[[str], bool], after_line: AfterLine | None = None) -> None:
    def on_call(frame: FrameType, *_: Any) -> Any:
        if not is_own(frame.f_code.co_filename):
            return None
        if after_line and frame.f_back:
            after_line(frame.f_back)  # what has happened so far is the caller's doing
        return frame.f_trace or FrameTrace(
            frame, after_line
        )  # a generator that resumes keeps its counts

    running: FrameType | None = sys._getframe()
    while running:
        if is_own(running.f_code.co_filename):
            running.f_trace = FrameTrace(running, after_line)
        running = running.f_back
    threading.settrace(on_call)
    sys.settrace(on_call)
