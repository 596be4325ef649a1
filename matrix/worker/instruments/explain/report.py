"""What explain's two watchers share: their interface, their guard, and the file they report to."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, Callable, TypeVar

from ...intercept.events import is_capturing
from ...intercept.wrapping import ReentrancyGuard
from .. import InstrumentOutput
from ..user_code import is_package
from .graph import BackwardGraph

_T = TypeVar("_T")
OWN_WORK = ReentrancyGuard()
After = Callable[[Any], None]


class WriteWatcher:
    """Is told of each call and each backward, and adds what it finds to its report."""

    report: ExplanationFile
    saving_hooks = 0
    """How many saved-tensor hooks of the script's own are in force."""

    def before_call(self, operation: str, inputs: list[Any]) -> After | None:
        """Return a function to call with the result."""
        raise NotImplementedError

    def after_failed_call(self, operation: str, inputs: list[Any], error: Exception) -> None:
        """Do nothing, unless a subclass explains such errors."""

    def before_backward(self, backward: BackwardGraph) -> After:
        """Return a function to call with the result, or with the exception."""
        raise NotImplementedError


class ExplanationFile:
    """One process's explanation. It is written at every change, since the script may crash."""

    def __init__(self, output: InstrumentOutput) -> None:
        self.backwards = 0
        """How many calls of backward() or grad() have begun."""
        self._output = output
        self._findings: list[dict[str, Any]] = []
        self._notes: list[str] = []
        self._compiles = False
        self._told_of_a_backward = 0
        """The process that has written that it saw one. A fork has its own file."""
        self._send()

    def add(self, finding: dict[str, Any]) -> None:
        self._findings.append(dict(finding, backwards=self.backwards))
        self._send()

    def note(self, text: str) -> None:
        if text not in self._notes:
            self._notes.append(text)
            self._send()

    def saw_backward(self) -> None:
        self.backwards += 1
        if self._told_of_a_backward != os.getpid():
            self._told_of_a_backward = os.getpid()
            self._send()

    def saw_compile(self) -> None:
        self._compiles = True
        self._send()

    def clear(self) -> None:
        self._findings, self._notes = [], []
        self._send()

    def _send(self) -> None:
        installed = filter(is_package, _files_in(self._findings))
        explanation = {
            "findings": self._findings,
            "notes": self._notes,
            "saw_backward": self.backwards > 0,
            "sources": {file.rpartition("-packages/")[2]: _encoded(file) for file in installed},
            "compiles": self._compiles,
        }
        self._output.write_json_of_this_process("explanation", explanation)


def unwatched(report: ExplanationFile, work: Callable[..., _T], *args: Any) -> _T | None:
    """Do a watcher's own work, which is not watched and must never fail the script."""
    if is_capturing():
        return None
    was_held, OWN_WORK.is_held = OWN_WORK.is_held, True  # `run` would add a frame to trace.
    try:
        return work(*args)
    except Exception as problem:
        name = type(problem).__name__
        report.note(f"Some operations could not be watched ({name} while inspecting them).")
        return None
    finally:
        OWN_WORK.is_held = was_held


def _files_in(findings: list[dict[str, Any]]) -> set[str]:
    """Return the files that a patch may have to edit."""
    files = set()
    for finding in findings:
        for site in filter(None, [finding.get("saved"), *finding.get("writes", ())]):
            files.add(site["file"])
            if site["built"]:
                files.add(site["built"]["file"])
    return files


def _encoded(file: str) -> str:
    return Path(file).read_bytes().hex() if Path(file).is_file() else ""
