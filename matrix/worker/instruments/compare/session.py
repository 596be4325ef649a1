"""The life of one side's watching: which process does it, what it has missed, and its end."""

from __future__ import annotations

import atexit
import json
import multiprocessing.process
import os
import sys
import threading
import time
from typing import Any, Callable

import torch

from .. import InstrumentOutput
from ..cuda_graphs import watch_captures
from ..interception import wrap_method
from .randomness import Seeds, claim_a_suffix
from .record import CUDA_GRAPH, Full

OTHER_PROCESSES = "other-processes"
"""A mark that the harness looks for."""


class _Thread(threading.local):
    is_busy = False
    """With our own work."""


class Session:
    def __init__(
        self,
        options: dict[str, Any],
        output: InstrumentOutput,
        begin: Callable[[], Callable[[], Any]],
    ) -> None:
        """`begin` is called in the process that gets to watch. It gives a function for that side's findings."""
        assert output.writes
        self.thread = _Thread()
        self.lock = threading.RLock()
        """Held for our own work, since backward runs on a thread for each device."""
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
        self._output = output
        self._folder = output.writes
        self._begin = begin
        self._findings: Callable[[], Any] | None = None
        self._is_outsider = False
        self._watches_all = options.get("every_process", False)
        self.suffix = ""
        """Of this process's files."""
        self._seeds = Seeds()
        if self._watches_all:
            wrap_method(self._run_forked, multiprocessing.process.BaseProcess, "_bootstrap")
        watch_captures(self._stop_before_a_capture)
        os.register_at_fork(after_in_child=self._leave)
        atexit.register(self.finish)

    @property
    def is_passive(self) -> bool:
        return self.thread.is_busy or self.is_over

    def may_watch(self) -> bool:
        """Unless it is told to watch every process, only the first that makes a call does."""
        is_loading = torch.utils.data.get_worker_info() is not None
        with self.lock:
            if self._findings is None and not self._is_outsider:
                self._is_outsider = is_loading or not self._claim()
        if self._is_outsider and not is_loading:
            self.mark(OTHER_PROCESSES)
            self.is_over = True
        return not self._is_outsider

    def guard(self, work: Callable[..., Any], *arguments: Any) -> Any:
        """Our own use of torch is not watched, and must never fail the script."""
        with self.lock:
            return None if self.is_over else self._do(work, arguments)

    def _do(self, work: Callable[..., Any], arguments: Any) -> Any:
        was_busy, self.thread.is_busy = self.thread.is_busy, True
        started = time.perf_counter()
        try:
            return work(*arguments)
        except Full as full:
            self._stop(str(full))
        except Exception as problem:
            self.gaps.add(
                f"some calls, whose inspection failed with {type(problem).__name__}: {str(problem)[:200]}"
            )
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
        with self.lock:
            if self._findings is None or self._is_outsider or self.is_over:
                return
            self.is_over = True
        summary = {
            **self._findings(),
            "calls": self.calls,
            "iteration": self.iteration,
            "bound": None if self.bound == CUDA_GRAPH else self.bound,  # that one is among the gaps
            "gaps": sorted(self.gaps),
            "opaque": sorted(self.opaque),
            "seeded": self._seeds.used(),
        }
        (self._folder / f"summary{self.suffix}").write_text(
            json.dumps(self._output.relocated(summary))
        )

    def _claim(self) -> bool:
        if self._watches_all:
            self.suffix = claim_a_suffix(self._folder, "claimed")
            return self._try_to_begin()
        try:
            (self._folder / "claimed").touch(exist_ok=False)
        except FileExistsError:
            return False
        return self._try_to_begin()

    def _try_to_begin(self) -> bool:
        try:
            self._findings = self._begin()
        except FileNotFoundError:  # the reference had no such process
            return False
        return True

    def _leave(self) -> None:
        self.lock = threading.RLock()  # a thread that the fork lacks may have held it
        self._is_outsider = not self._watches_all
        self._findings = None

    def _run_forked(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        """Such a process ends without its exit handlers."""
        try:
            return function(*arguments, **options)
        finally:
            self.finish()

    def _stop_before_a_capture(self) -> None:
        """For good: a replay changes tensors unseen, so the sides could not be kept in step."""
        if self.may_watch():
            self.guard(self._stop, CUDA_GRAPH)

    def _stop(self, bound: str) -> None:
        self.bound = bound
        if bound == CUDA_GRAPH:
            self.gaps.add("the rest of the run, from its first capture of a CUDA graph")
        self.finish()
        if self._options["stop_at_bound"] and bound != CUDA_GRAPH:
            sys.stdout.flush()
            os._exit(0)
