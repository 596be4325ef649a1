"""Runs a command line in the shell, and watches each Python that it starts as a script's own process is watched."""

from __future__ import annotations

import os
import shlex
import signal
import sys
from pathlib import Path
from types import TracebackType
from typing import Any

from ..children import call_in_every_python
from ..events import Events, read_events
from ..exceptions import describe_exception
from ..hooks import after_torch_import
from ..preparation import prepare_for_torch
from ..project_paths import prepend

_HAS_A_WATCHED_PARENT = "TORCHMATRIX_IN_PYTHON"
_ONLY_SAY_THAT_A_CHILD_FAILED = ("CalledProcessError", "ChildFailedError")
_NOT_FOUND = 127
_FATAL = (signal.SIGSEGV, signal.SIGABRT, signal.SIGBUS, signal.SIGILL, signal.SIGFPE, signal.SIGKILL)


def run_command(job: dict[str, Any], events: Events) -> None:
    helpers = call_in_every_python(watch_this_process, job)
    for name in ("python", "python3"):  # an interpreter that was given may have any name
        (helpers / name).write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n')
        (helpers / name).chmod(0o755)
    prepend("PATH", str(helpers))
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and the shell would inherit that
    os.execv("/bin/sh", ["sh", "-c", " ".join([job["line"], *map(shlex.quote, job["arguments"])])])


def read_shell_status(observation: dict[str, Any]) -> None:
    """The shell reports some endings as exit codes."""
    code = observation.get("exit_code")
    if code and code - 128 in _FATAL:
        observation.update(exit_code=None, signal=code - 128)
    elif code == _NOT_FOUND and "error" not in observation:
        said = observation["stderr"].strip().rpartition("\n")[2]
        observation["obstacle"] = f"The environment lacks a program that the command runs ({said}). See --with."


def watch_this_process(job: dict[str, Any]) -> None:
    events = Events(job)
    if sys.prefix != job["prefix"]:
        sys.meta_path.insert(0, _AnotherTorch(events))
        return
    if _HAS_A_WATCHED_PARENT not in os.environ:
        events.note(error=None, causes=[], missing=[])  # the shell has gone on after it
    os.environ[_HAS_A_WATCHED_PARENT] = "1"
    prepare_for_torch(job, events)
    after_torch_import(lambda _: events.add("torch_processes", os.getpid()))
    events.follow_warnings()
    show = sys.excepthook

    def note_and_show(kind: type[BaseException], error: BaseException, frames: TracebackType | None) -> None:
        if kind.__name__ not in _ONLY_SAY_THAT_A_CHILD_FAILED or not read_events(Path(job["events"])).get("error"):
            described = describe_exception(error, job["top"])
            events.note(**described)
            events.note(last_uncaught=described["error"])  # which stays when the shell goes on
        show(kind, error, frames)

    sys.excepthook = note_and_show


class _AnotherTorch:
    """A result from another environment's Python must not go into this column."""

    def __init__(self, events: Events) -> None:
        self._events = events

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        if name == "torch":
            self._events.note(
                obstacle=f"The command ran {sys.executable}, which is not this environment's Python. "
                "Start it with plain `python`, and add the programs that it needs with --with."
            )
