"""Runs a script as `python script.py` would, and notes its exception and warnings on the way."""

from __future__ import annotations

import atexit
import builtins
import contextlib
import importlib.machinery
import json
import os
import sys
import threading
import traceback
import types
import warnings
from pathlib import Path
from typing import Any, NoReturn

from .capture import capped

_MOST_WARNINGS = 100


class Events:
    """Facts for the worker, in a file: a script may close every descriptor, and what it prints is its own."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._open, self._write, self._close = os.open, os.write, os.close  # out of reach of mocks

    def note(self, name: str, value: object) -> None:
        with contextlib.suppress(OSError):
            file = self._open(self._path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
            self._write(file, (json.dumps([name, value]) + "\n").encode())
            self._close(file)


def run_fresh(job_text: str) -> NoReturn:
    del sys.path[0]
    _run(json.loads(job_text))
    sys.exit(0)


def run_forked(job: dict[str, Any]) -> NoReturn:
    """Ends as the interpreter would, without ever returning into the worker's frames."""
    code = 0
    try:
        _run(job)
    except SystemExit as leaving:
        if isinstance(leaving.code, int) or leaving.code is None:
            code = leaving.code or 0
        else:
            print(leaving.code, file=sys.stderr)
            code = 1
    threading._shutdown()  # type: ignore[attr-defined]
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()
    os._exit(code & 0xFF)


def _run(job: dict[str, Any]) -> None:
    events = Events(job["events"])
    path = Path(job["folder"], job["script"])
    source = path.read_bytes()
    module = types.ModuleType("__main__")
    loader = importlib.machinery.SourceFileLoader("__main__", str(path))
    vars(module).update(__file__=str(path), __builtins__=builtins, __loader__=loader, __cached__=None)
    sys.modules["__main__"] = module
    sys.argv = [job["script"], *job["arguments"]]
    sys.path.insert(0, job["folder"])
    _note_warnings(events)
    pid = os.getpid()
    events.note("started", True)
    try:
        exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    except SystemExit:
        raise
    except BaseException as error:
        error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next  # drop this frame
        if os.getpid() == pid:
            events.note("error", describe_error(error, job["folder"]))
        sys.excepthook(type(error), error, error.__traceback__)
        raise SystemExit(1) from None


def describe_error(error: BaseException, folder: str) -> dict[str, Any]:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename.startswith(folder)]
    try:
        message = str(error)
    except Exception:
        message = "<the exception's str() failed>"
    return {
        "type": type(error).__name__,
        "message": capped(message),
        "traceback": capped("".join(traceback.format_exception(type(error), error, error.__traceback__))),
        "statement": (own[-1].line or "")[:200] if own else "",
    }


def _note_warnings(events: Events) -> None:
    show = warnings.showwarning
    seen: set[str] = set()

    def note_and_show(message: Warning | str, category: type[Warning], *where: Any, **more: Any) -> None:
        text = f"{category.__name__}: {message}"[:2000]
        if text not in seen and len(seen) < _MOST_WARNINGS:
            seen.add(text)
            events.note("warning", text)
        show(message, category, *where, **more)

    warnings.showwarning = note_and_show
