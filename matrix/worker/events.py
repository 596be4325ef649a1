"""What a script's process leaves for the worker: facts, and the head and tail of its output.

The facts go in a file, because a script may close every descriptor, and what it prints is its own.
"""

from __future__ import annotations

import contextlib
import errno
import os
import warnings
from json import dumps, loads
from pathlib import Path
from typing import Any

MOST_WARNINGS = 100
_LONGEST_WARNING = 2000
_LIMIT = 64 * 1024
_HALF = _LIMIT // 2 - 64  # leaves room for the line that marks the cut


class Events:
    """Writes the events of one process. `read_events` turns them into keys of an observation."""

    def __init__(self, job: dict[str, Any]) -> None:
        self._path = job["events"]
        self._clock = job["clock"]
        self._pid = os.getpid()
        # A test may mock these, so keep the real ones.
        self._open = os.open
        self._write = os.write
        self._close = os.close
        self._touch = os.utime
        self._current_pid = os.getpid

    def is_own_process(self) -> bool:
        """Returns False in a process that the script has forked."""
        return self._current_pid() == self._pid

    def note(self, **facts: object) -> None:
        """Sets keys of the observation. The last value counts."""
        self._append(["set", facts])

    def add(self, name: str, item: object) -> None:
        """Adds to a list in the observation."""
        self._append(["add", {name: item}])

    def restart_clock(self) -> None:
        """Gives the process its whole time limit again."""
        with contextlib.suppress(OSError):
            self._touch(self._clock)

    def follow_warnings(self) -> None:
        """Notes each distinct warning as it is shown."""
        show = warnings.showwarning
        seen: set[str] = set()

        def note_and_show(
            message: Warning | str, category: type[Warning], *where: Any, **more: Any
        ) -> None:
            text = warning_text(message, category)
            if text not in seen and len(seen) < MOST_WARNINGS:
                seen.add(text)
                self.add("warnings", text)
            show(message, category, *where, **more)

        warnings.showwarning = note_and_show

    def free_a_descriptor(self) -> None:
        """Closes a descriptor if the script has used them all up, so that we can still report."""
        try:
            self._close(self._open(os.devnull, os.O_RDONLY))
        except OSError as problem:
            if problem.errno == errno.EMFILE:
                self._close(os.sysconf("SC_OPEN_MAX") - 1)

    def _append(self, event: list[object]) -> None:
        with contextlib.suppress(OSError):
            file = self._open(self._path, os.O_WRONLY | os.O_APPEND)
            try:
                self._write(file, f"\n{dumps(event)}".encode())
            finally:
                self._close(file)


def warning_text(message: object, category: type[Warning]) -> str:
    text = f"{category.__name__}: {message}"
    if len(text) > _LONGEST_WARNING:
        return f"{text[:_LONGEST_WARNING]}..."
    return text


def read_events(path: Path) -> dict[str, Any]:
    """Returns the events in that file as keys of an observation."""
    facts: dict[str, Any] = {}
    lines = path.read_text().splitlines() if path.exists() else []
    for line in lines:
        try:
            action, values = loads(line)
        except ValueError:  # a crash or a full disk can cut a line short
            continue
        if action == "set":
            facts.update(values)
        else:
            for name, item in values.items():
                facts.setdefault(name, []).append(item)
    facts["warnings"] = list(dict.fromkeys(facts.get("warnings", [])))
    if "cuda_left_out" in facts:  # each process notes its own
        facts["cuda_left_out"] = sorted(set(facts["cuda_left_out"]))
    return facts


class Capture:
    def __init__(self) -> None:
        self._kept = b""
        self._dropped = 0

    def add(self, data: bytes) -> None:
        self._kept += data
        if len(self._kept) > _LIMIT or self._dropped:
            self._dropped += len(self._kept) - 2 * _HALF
            self._kept = self._kept[:_HALF] + self._kept[-_HALF:]

    def text(self) -> str:
        if not self._dropped:
            return self._kept.decode("utf-8", "replace")
        cut = f"\n[... {self._dropped} bytes left out ...]\n".encode()
        return (self._kept[:_HALF] + cut + self._kept[_HALF:]).decode("utf-8", "replace")


def capped(text: str) -> str:
    """Returns the text, without its middle if it is too long."""
    capture = Capture()
    capture.add(text.encode("utf-8", "backslashreplace"))
    return capture.text()
