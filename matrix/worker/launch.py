"""The life of a script's own process, whether that is fresh or a fork of the worker."""

from __future__ import annotations

import atexit
import contextlib
import json
import os
import signal
import sys
from pathlib import Path
from typing import Any, Callable, Collection, NoReturn

from .entries.script import run_pytest, run_script
from .events import Events, capped
from .overlay import OtherFile, lay_over_packages
from .preparation import import_torch_for_instruments, prepare_children, prepare_for_torch
from .project_paths import add_project_paths, prepend

_SHUTDOWN_SECONDS = 10
"""How long a process may take to end after its script has. torch's shutdown sometimes hangs."""


def run_fresh(job_file: str, modules_at_start: Collection[str]) -> NoReturn:
    del sys.path[0]
    job = json.loads(Path(job_file).read_text())
    events = Events(job)
    code = 0

    def note_the_end() -> None:
        if events.is_own_process():
            events.note(ended_with=code)
            # On a busy machine, torch 1.9 often waits 10 s for an autograd thread that has ended.
            os.environ.setdefault("TORCH_AUTOGRAD_SHUTDOWN_WAIT_LIMIT", "0.5")
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(_SHUTDOWN_SECONDS)

    atexit.register(note_the_end)  # It is registered first, so that it runs last.
    code = _run(job, events, modules_at_start)
    sys.exit(code)


def run_forked(job: dict[str, Any]) -> NoReturn:
    """End as the interpreter would, without ever returning into the worker's frames."""
    import ctypes
    import threading

    atexit._clear()  # What torch has registered belongs to the worker.
    code = _run(job, Events(job))
    threading._shutdown()  # type: ignore[attr-defined]
    atexit._run_exitfuncs()
    if "multiprocessing.util" in sys.modules:
        sys.modules["multiprocessing.util"]._exit_function()
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()
    ctypes.CDLL(None).fflush(None)
    os._exit(code)


def _run(job: dict[str, Any], events: Events, modules_at_start: Collection[str] = ()) -> int:
    """Return the exit code. A fork has no `modules_at_start`, and keeps the worker's imports."""
    prepare_for_torch(job, events)
    try:
        run = _import_runner(job["runner"])
        add_project_paths(job)
        lay_over_packages(job)
        if job["asks_for_the_terminal"]:
            _give_the_terminal_a_size(job)
        if job["runner"] != "command":  # A command prepares each of its Pythons by itself.
            prepare_children(job)
        if modules_at_start:
            _forget_modules(modules_at_start)
        if job["runner"] != "command":
            import_torch_for_instruments(job)
        events.note(started=True)
        run(job, events)
    except OtherFile as problem:
        events.note(obstacle=str(problem))
    except SystemExit as leaving:
        code = _exit_code(leaving, events)
        events.add("leaving", [os.getpid(), code])
        return code
    finally:
        if events.is_own_process():
            events.note(imported_torch="torch" in sys.modules)
    return 0


def _give_the_terminal_a_size(job: dict[str, Any]) -> None:
    """A cell has no terminal, so the real `stty` would fail where the user's own does not."""
    program = Path(job["file"]).with_name("terminal") / "stty"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\nif [ "$1" = size ]; then echo 24 80; fi\n')
    program.chmod(0o755)
    prepend("PATH", str(program.parent))


def _import_runner(name: str) -> Callable[[dict[str, Any], Events], None]:
    if name == "pytest":
        return run_pytest
    if name == "notebook":
        from .entries.notebook import run_notebook

        return run_notebook
    if name == "command":
        from .entries.command import run_command

        return run_command
    return run_script


def _forget_modules(modules_at_start: Collection[str]) -> None:
    """What we imported must not stand in the way of a script's own `signal.py` or `token.py`."""
    # Built-in modules cannot be hidden, and the script must warn through the module we listen to.
    kept = {*modules_at_start, *sys.builtin_module_names, "warnings"}
    for name in set(sys.modules) - kept:
        if name.partition(".")[0] != __package__:
            del sys.modules[name]


def _exit_code(leaving: SystemExit, events: Events) -> int:
    if isinstance(leaving.code, int) or leaving.code is None:
        return (leaving.code or 0) & 0xFF
    if events.is_own_process():
        events.note(exit_message=capped(str(leaving.code)))
    print(leaving.code, file=sys.stderr)
    return 1
