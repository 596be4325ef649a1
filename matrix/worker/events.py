"""Facts that a script's process leaves for the worker.

They go in a file, because a script may close every descriptor, and what it prints is its own.
"""

from __future__ import annotations

import contextlib
import json
import os
import traceback
import warnings
from pathlib import Path
from typing import Any

from .capture import capped

_MOST_WARNINGS = 100


class Events:
    def __init__(self, path: str, folder: str) -> None:
        self._path = path
        self._folder = folder
        self._warnings: set[str] = set()
        self._open, self._write, self._close = os.open, os.write, os.close  # out of reach of mocks

    def note(self, name: str, value: object) -> None:
        """Sets a key of the observation. The last value counts."""
        with contextlib.suppress(OSError):
            file = self._open(self._path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
            self._write(file, (json.dumps([name, value]) + "\n").encode())
            self._close(file)

    def note_error(self, error: BaseException, formatted: str | None = None) -> None:
        own = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(self._folder)]
        try:
            message = str(error)
        except Exception:
            message = "<the exception's str() failed>"
        formatted = formatted or "".join(traceback.format_exception(type(error), error, error.__traceback__))
        described = {"type": type(error).__name__, "message": capped(message), "traceback": capped(formatted)}
        self.note("error", dict(described, statement=(own[-1].line or "")[:200] if own else ""))

    def note_warning(self, message: object, category: type[Warning]) -> None:
        text = f"{category.__name__}: {message}"[:2000]
        if text not in self._warnings and len(self._warnings) < _MOST_WARNINGS:
            self._warnings.add(text)
            self.note("warning", text)

    def follow_warnings(self) -> None:
        show = warnings.showwarning

        def note_and_show(message: Warning | str, category: type[Warning], *where: Any, **more: Any) -> None:
            self.note_warning(message, category)
            show(message, category, *where, **more)

        warnings.showwarning = note_and_show


def read_events(path: Path) -> dict[str, Any]:
    facts: dict[str, Any] = {"warnings": []}
    lines = path.read_text().splitlines() if path.exists() else []
    for line in lines:
        with contextlib.suppress(ValueError):  # a crash can cut the last line short
            name, value = json.loads(line)
            if name != "warning":
                facts[name] = value
            elif value not in facts["warnings"]:
                facts["warnings"].append(value)
    return facts
