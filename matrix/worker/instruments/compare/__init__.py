"""Runs a script in lock step with another run of it.

The reference writes a record. The other side reads that, compares, and goes on with the
reference's numbers. Read `boundary`, `watcher`, `leader` and `follower` in that order. Two
versions of a program have no lines in common, so `training` takes their place there.
"""

from __future__ import annotations

import multiprocessing.process
import os
import re
import subprocess
from typing import Any

import torch

from ...intercept.wrapping import CallEvent, wrap
from .. import InstrumentOutput
from ..user_code import file_of
from .boundary import watch_calls
from .session import OTHER_PROCESSES, LockStepSession
from .training import TrainingWatcher
from .watcher import CallWatcher

_STARTS_A_PYTHON = re.compile(r"python|torchrun")


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    if options["watch"] == "training":
        training = TrainingWatcher(options, output)
        training.watch_forward(with_draws=not options["across_releases"])
        training.watch_updates()
        session = training.session
    else:
        watcher = CallWatcher(options, output)
        watch_calls(watcher)
        session = watcher.session
    _watch_compilers(session)
    _watch_new_processes(session)


def _watch_compilers(session: LockStepSession) -> None:
    def on_trace(event: CallEvent) -> Any:
        """The tracer would record our work, and it runs the code a varying number of times."""
        return session.guard.run(event.run)

    def on_compile(event: CallEvent) -> Any:
        caller = event.caller
        is_at_import = caller is not None and caller.f_locals is caller.f_globals
        is_a_packages_decorator = is_at_import and "-packages/" in file_of(caller)
        if not is_a_packages_decorator:
            session.gaps.add("what torch.compile makes of the code, which was run uncompiled")
        return event.run()

    for name in ("trace", "trace_module"):
        if hasattr(torch.jit, name):
            wrap(torch.jit, name, on_trace)
    if hasattr(torch, "compile"):
        wrap(torch, "compile", on_compile)


def _watch_new_processes(session: LockStepSession) -> None:
    """Mark the run if it starts a Python that is not watched. A fork reports by itself."""

    def on_process(event: CallEvent) -> Any:
        process = event.args[0]
        is_loader = getattr(process._target, "__name__", "") == "_worker_loop"
        result = event.run()
        if not is_loader and process._popen.method != "fork":
            session.mark(OTHER_PROCESSES)
        return result

    def on_program(event: CallEvent) -> Any:
        given = (*event.args, event.kwargs.get("args"))
        commands = [each for each in given if isinstance(each, (str, list, tuple))]
        if _STARTS_A_PYTHON.search(str(commands[:1])):
            session.mark(OTHER_PROCESSES)
        return event.run()

    wrap(multiprocessing.process.BaseProcess, "start", on_process)
    wrap(subprocess.Popen, "__init__", on_program)
    wrap(os, "system", on_program)
