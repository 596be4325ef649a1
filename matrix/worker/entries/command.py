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
from .deaths import FAMILY, SHELL, leave_a_witness, watch_discarded_results

_ONLY_SAY_THAT_A_CHILD_FAILED = ("CalledProcessError", "ChildFailedError")
_NOT_FOUND = 127
_FATAL = (
    signal.SIGSEGV,
    signal.SIGABRT,
    signal.SIGBUS,
    signal.SIGILL,
    signal.SIGFPE,
    signal.SIGKILL,
)
_COULD_NOT_FLUSH = 120
"""Python's exit code when the reader of its output has gone."""
# With -I, -E or -S, Python does not import our sitecustomize. One that does then starts it.
_PYTHON = """#!/bin/sh
case "$1" in -[IES]*|-[bBOqsu]*[IES]*)
  exec {python} -c 'import os, sys; os.execv(sys.executable, [sys.executable, *sys.argv[1:]])' "$@"
esac
exec {python} "$@"
"""


def run_command(job: dict[str, Any], events: Events) -> None:
    helpers = call_in_every_python(watch_this_process, job)
    for name in ("python", "python3"):  # an interpreter that was given may have any name
        (helpers / name).write_text(_PYTHON.format(python=shlex.quote(sys.executable)))
        (helpers / name).chmod(0o755)
    prepend("PATH", str(helpers))
    os.environ[SHELL] = str(os.getpid())
    signal.signal(
        signal.SIGPIPE, signal.SIG_DFL
    )  # Python ignores it, and the shell would inherit that
    os.execv("/bin/sh", ["sh", "-c", " ".join([job["line"], *map(shlex.quote, job["arguments"])])])


def read_shell_status(observation: dict[str, Any]) -> None:
    """The shell reports some endings as exit codes, and passes over others."""
    if observation.get("exit_code") == 0:
        observation.update(_first_unhandled_death(observation))
    code = observation.get("exit_code")
    if code and code - 128 in _FATAL:
        observation.update(exit_code=None, signal=code - 128)
    elif code == _NOT_FOUND and "error" not in observation:
        said = observation["stderr"].strip().rpartition("\n")[2]
        observation["obstacle"] = (
            f"The environment lacks a program that the command runs ({said}). See --with."
        )


def _first_unhandled_death(observation: dict[str, Any]) -> dict[str, Any]:
    """As keys of an observation."""
    for death in observation.get("deaths", []):
        uncaught = observation.get("uncaught", [])[death.get("after", 0) :]
        own = [each for each in uncaught if each["family"] == death["family"]]
        ending = own[-1]["ending"] if own else {}
        lost_its_reader = death["code"] in (_COULD_NOT_FLUSH, -signal.SIGPIPE)  # as before `| head`
        lost_its_reader |= bool(ending) and ending["error"]["type"] == "BrokenPipeError"
        if lost_its_reader or death.get("pid") in observation.get("handled", []):
            continue
        if death["code"] < 0:
            return {"exit_code": None, "signal": -death["code"], "was_passed_over": True}
        return {"exit_code": death["code"], **ending, "was_passed_over": True}
    return {}


def watch_this_process(job: dict[str, Any]) -> None:
    events = Events(job)
    if sys.prefix != job["prefix"]:
        sys.meta_path.insert(0, _AnotherTorch(events))
        return
    if FAMILY not in os.environ:
        events.note(error=None, causes=[], missing=[])  # the shell has gone on after it
        leave_a_witness(job, events)
        events = Events(job)
        os.environ[FAMILY] = str(os.getpid())
    family = os.environ[FAMILY]
    events.add("pythons", os.getpid())
    prepare_for_torch(job, events)
    after_torch_import(lambda _: events.add("torch_processes", os.getpid()))
    events.follow_warnings()
    watch_discarded_results(job, events)
    show = sys.excepthook

    def note_and_show(
        kind: type[BaseException], error: BaseException, frames: TracebackType | None
    ) -> None:
        if kind.__name__ not in _ONLY_SAY_THAT_A_CHILD_FAILED or not read_events(
            Path(job["events"])
        ).get("error"):
            ending = describe_exception(error, job["top"])
            events.note(**ending, last_uncaught=ending["error"])
            events.add("uncaught", {"family": family, "ending": ending})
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
