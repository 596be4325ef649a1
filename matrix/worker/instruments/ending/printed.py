"""Keeps each line that a run prints or logs, with its step and the user's line that printed it."""

from __future__ import annotations

import contextlib
import os
import sys
from typing import Any, Callable

from ...hooks import after_import
from ..compare.places import Places
from ..interception import paused, wrap_method

_MOST_LINES = 200_000
_LONGEST_LINE = 100_000
_WRITERS = ("torch.utils.tensorboard.writer", "tensorboardX.writer")
_NOT_THE_SCRIPTS = ("warnings", "_py_warnings", "_pytest")


class PrintedLines:
    """The captured output will not do: it is cut short, mixes processes, and knows no steps."""

    def __init__(self, places: Places, current_step: Callable[[], int]) -> None:
        self.gaps: set[str] = set()
        self._places = places
        self._current_step = current_step
        self._lines: list[dict[str, Any]] = []
        self._unfinished = {"stdout": "", "stderr": ""}
        for name in self._unfinished:
            with contextlib.suppress(AttributeError):  # the script may have put anything there
                self._listen(name, getattr(sys, name))
        for name in _WRITERS:
            after_import(
                name,
                lambda module: wrap_method(self._on_scalar, module.SummaryWriter, "add_scalar"),
            )
        os.register_at_fork(after_in_child=self._lines.clear)

    def finish(self) -> list[dict[str, Any]]:
        for text in self._unfinished.values():
            self._add(text)
        return self._lines

    def _listen(self, name: str, stream: Any) -> None:
        write = stream.write

        def write_and_keep(text: str) -> Any:
            written = write(text)
            caller = sys._getframe().f_back  # none as Python prints the last traceback
            if caller and not caller.f_globals.get("__name__", "").startswith(_NOT_THE_SCRIPTS):
                *lines, rest = (self._unfinished[name] + text).split("\n")
                self._unfinished[name] = rest[-_LONGEST_LINE:]
                for line in lines:
                    self._add(line)
            return written

        stream.write = write_and_keep

    def _on_scalar(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        """TensorBoard's files hold the time of each entry, so its numbers are taken here."""
        result = function(*arguments, **options)
        given = {**dict(zip(("tag", "scalar_value"), arguments[1:])), **options}
        with contextlib.suppress(TypeError, ValueError, RuntimeError), paused():
            self._add(f"TensorBoard {given['tag']}: {float(given['scalar_value'])}")
        return result

    def _add(self, text: str) -> None:
        text = text.rstrip().rpartition("\r")[2]  # what a terminal shows in the end
        if len(self._lines) >= _MOST_LINES:
            self.gaps.add(f"what it prints past {_MOST_LINES:,} lines")
        elif text.strip():
            site = self._places.here("print").describe()
            where: dict[str, Any] = {
                name: site[name] for name in ("file", "line", "source") if name in site
            }
            self._lines.append({"text": text, "step": self._current_step(), **where})
