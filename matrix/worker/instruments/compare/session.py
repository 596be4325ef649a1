"""The life of one side's watching: which process does it, what it has missed, and its end."""

from __future__ import annotations

import atexit
import json
import os
import sys
import threading
import time
from typing import Any, Callable

import torch

from .. import Outlet
from .randomness import Seeds
from .record import Full

OTHER_PROCESSES = "other-processes"
"""A mark that the harness looks for."""


class _Thread(threading.local):
    is_busy = False
    """With our own work."""


class Session:
    def __init__(self, options: dict[str, Any], outlet: Outlet, begin: Callable[[], Callable[[], Any]]) -> None:
        """`begin` is called in the process that gets to watch. It gives a function for that side's findings."""
        assert outlet.writes
        self.thread = _Thread()
        self.is_over = False
        self.own_seconds = 0.0
        self.calls = 0
        self.iteration = 0
        self.bound: str | None = None
        self.gaps: set[str] = set()
        """What could hide a difference."""
        self.opaque: set[str] = set()
        """What is compared only by its results."""
        self._options = options
        self._outlet = outlet
        self._folder = outlet.writes
        self._begin = begin
        self._findings: Callable[[], Any] | None = None
        self._is_outsider = False
        self._seeds = Seeds()
        os.register_at_fork(after_in_child=self._leave)
        atexit.register(self.finish)

    @property
    def is_passive(self) -> bool:
        return self.thread.is_busy or self.is_over

    def may_watch(self) -> bool:
        """Only the first process that makes a call does."""
        if self._findings is None and not self._is_outsider:
            self._claim()
        if self._is_outsider and torch.utils.data.get_worker_info() is None:
            self.mark(OTHER_PROCESSES)
            self.is_over = True
        return not self._is_outsider

    def guard(self, work: Callable[..., Any], *arguments: Any) -> Any:
        """Our own use of torch is not watched, and must never fail the script."""
        if self.is_over:
            return None
        was_busy, self.thread.is_busy = self.thread.is_busy, True
        started = time.perf_counter()
        try:
            return work(*arguments)
        except Full as full:
            self._stop(str(full))
        except Exception as problem:
            self.gaps.add(f"some calls, whose inspection failed with {type(problem).__name__}: {str(problem)[:200]}")
        finally:
            self.thread.is_busy = was_busy
            self.own_seconds += 0 if was_busy else time.perf_counter() - started
        return None

    def count_call(self) -> None:
        if self.calls >= self._options["most_calls"]:
            raise Full("calls")
        self.calls += 1

    def mark(self, name: str) -> None:
        (self._folder / name).touch()

    def is_marked(self, name: str) -> bool:
        return (self._folder / name).exists()

    def finish(self) -> None:
        if self._findings is None or self._is_outsider or self.is_over:
            return
        self.is_over = True
        summary = {
            **self._findings(),
            "calls": self.calls,
            "iteration": self.iteration,
            "bound": self.bound,
            "gaps": sorted(self.gaps),
            "opaque": sorted(self.opaque),
            "seeded": self._seeds.used(),
        }
        (self._folder / "summary").write_text(json.dumps(self._outlet.relocated(summary)))

    def _claim(self) -> None:
        try:
            (self._folder / "claimed").touch(exist_ok=False)
        except FileExistsError:
            self._is_outsider = True
        else:
            self._findings = self._begin()

    def _leave(self) -> None:
        self._is_outsider = True

    def _stop(self, bound: str) -> None:
        self.bound = bound
        self.finish()
        if self._options["stop_at_bound"]:
            sys.stdout.flush()
            os._exit(0)
