"""Runs a script as `python script.py` would, and notes its exception and warnings on the way."""

from __future__ import annotations

import atexit
import builtins
import contextlib
import ctypes
import importlib.machinery
import importlib.util
import json
import os
import signal
import sys
import threading
import types
from pathlib import Path
from typing import Any, NoReturn

from .cuda_as_cpu import map_cuda_to_cpu
from .events import Events
from .explain import start_watching
from .gpu_use import keep_assigned_gpu, watch_gpu_use
from .hooks import after_torch_import


def run_fresh(job_file: str) -> NoReturn:
    del sys.path[0]
    job = json.loads(Path(job_file).read_text())
    code, pid = 0, os.getpid()

    def limit_the_rest() -> None:
        if os.getpid() == pid:
            Events(job["events"], job["top"]).note("left_with", code)
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(job["exit_seconds"])

    if job["exit_seconds"]:
        atexit.register(limit_the_rest)  # first, so that it runs last
    try:
        _run(job)
    except SystemExit as leaving:
        code = _exit_code(leaving)
    sys.exit(code)


def run_forked(job: dict[str, Any]) -> NoReturn:
    """Ends as the interpreter would, without ever returning into the worker's frames."""
    code = 0
    atexit._clear()  # what torch registered belongs to the worker
    try:
        _run(job)
    except SystemExit as leaving:
        code = _exit_code(leaving)
    threading._shutdown()  # type: ignore[attr-defined]
    atexit._run_exitfuncs()
    if "multiprocessing.util" in sys.modules:
        sys.modules["multiprocessing.util"]._exit_function()
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()
    ctypes.CDLL(None).fflush(None)
    os._exit(code)


def _exit_code(leaving: SystemExit) -> int:
    if isinstance(leaving.code, int) or leaving.code is None:
        return (leaving.code or 0) & 0xFF
    print(leaving.code, file=sys.stderr)
    return 1


def _run(job: dict[str, Any]) -> None:
    events = Events(job["events"], job["top"])
    keep_assigned_gpu()
    if job["device"] == "cuda":
        after_torch_import(lambda torch: watch_gpu_use(torch, events))
    elif job["cuda_as_cpu"]:
        after_torch_import(lambda torch: map_cuda_to_cpu(torch, job["top"]))
    if job["explain"]:
        after_torch_import(lambda torch: start_watching(job, events))
    if job["kind"] == "pytest":
        events.note("started", True)
        if importlib.util.find_spec("pytest") is None:
            events.note("skip", "pytest is not installed in this interpreter or image.")
            return
        from .pytest_run import run_pytest

        sys.exit(run_pytest(job, events))
    events.follow_warnings()
    _run_as_main(job, events)


def _run_as_main(job: dict[str, Any], events: Events) -> None:
    path = Path(job["folder"], job["script"])
    source = path.read_bytes()
    module = types.ModuleType("__main__")
    loader = importlib.machinery.SourceFileLoader("__main__", str(path))
    vars(module).update(__file__=str(path), __builtins__=builtins, __loader__=loader, __cached__=None)
    sys.modules["__main__"] = module
    sys.argv = [job["script"], *job["arguments"]]
    sys.path.insert(0, job["folder"])
    pid = os.getpid()
    events.note("started", True)
    try:
        exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    except SystemExit:
        raise
    except BaseException as error:
        error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next  # drop this frame
        if os.getpid() == pid:
            events.note_error(error)
        sys.excepthook(type(error), error, error.__traceback__)
        raise SystemExit(1) from None
