"""The life of one side of the lock step: which process watches, what it misses, and its end."""

from __future__ import annotations

import json
import os
import sys
import threading
import time
from typing import Any, Callable

from ...intercept.events import is_loader_worker, on_process_end, watch_captures
from ...intercept.wrapping import ReentrancyGuard
from .. import InstrumentOutput
from ..randomness import DefaultSeeds
from ..record_files import CUDA_GRAPH, Full, claim_a_suffix

OTHER_PROCESSES = "other-processes"
"""The mark by which the harness learns that processes went unwatched."""


class LockStepSession:
    def __init__(
        self,
        options: dict[str, Any],
        output: InstrumentOutput,
        begin: Callable[[], Callable[[], Any]],
    ) -> None:
        """`begin` is called in the process that watches, and returns a getter of its findings."""
        assert output.writes
        self.guard = ReentrancyGuard()
        self.lock = threading.RLock()
        """Held for our own work, since backward runs on a thread for each device."""
        self.is_over = False
        self.own_seconds = 0.0
        self.calls = 0
        self.iteration = 0
        self.bound: str | None = None
        self.gaps: set[str] = set()
        """What was not watched, and so could hide a difference."""
        self.opaque: set[str] = set()
        """What is compared only by its results."""
        self._options = options
        self._output = output
        self._folder = output.writes
        self._begin = begin
        self._findings: Callable[[], Any] | None = None
        self._is_outsider = False
        self._watches_all = options["every_process"]
        self.suffix = ""
        """The suffix of this process's files."""
        self._seeds = DefaultSeeds()
        watch_captures(self._stop_before_a_capture)
        os.register_at_fork(after_in_child=self._leave)
        on_process_end(self.finish, in_children=self._watches_all)

    def may_watch(self) -> bool:
        return not (self.guard.is_held or self.is_over) and self._is_watched_process()

    def safely(self, work: Callable[..., Any], *args: Any) -> Any:
        """Do our own work, which is not watched and must never fail the script."""
        with self.lock:
            if self.is_over:
                return None
            was_held, self.guard.is_held = self.guard.is_held, True
            started = time.perf_counter()
            try:
                return work(*args)
            except Full as full:
                self._stop(str(full))
            except Exception as problem:
                reason = f"{type(problem).__name__}: {str(problem)[:200]}"
                self.gaps.add(f"some calls, whose inspection failed with {reason}")
            finally:
                self.guard.is_held = was_held
                if not was_held:
                    self.own_seconds += time.perf_counter() - started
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
            "bound": None if self.bound == CUDA_GRAPH else self.bound,  # That is among the gaps.
            "gaps": sorted(self.gaps),
            "opaque": sorted(self.opaque),
            "seeded": self._seeds.used(),
        }
        text = json.dumps(self._output.relocated(summary))
        (self._folder / f"summary{self.suffix}").write_text(text)

    def _claim(self) -> bool:
        if self._watches_all:
            self.suffix = claim_a_suffix(self._folder, "claimed")
        else:
            try:
                (self._folder / "claimed").touch(exist_ok=False)
            except FileExistsError:
                return False
        try:
            self._findings = self._begin()
        except FileNotFoundError:  # The reference had no such process.
            return False
        return True

    def _is_watched_process(self) -> bool:
        """Unless it is told to watch every process, only the first that makes a call is watched."""
        is_loading = is_loader_worker()
        with self.lock:
            if self._findings is None and not self._is_outsider:
                self._is_outsider = is_loading or not self._claim()
        if self._is_outsider and not is_loading:
            self.mark(OTHER_PROCESSES)
            self.is_over = True
        return not self._is_outsider

    def _leave(self) -> None:
        self.lock = threading.RLock()  # A thread that the fork lacks may have held it.
        self._is_outsider = not self._watches_all
        self._findings = None

    def _stop_before_a_capture(self) -> None:
        """Stop for good. A replay changes tensors unseen, so the sides cannot be kept in step."""
        if self._is_watched_process():
            self.safely(self._stop, CUDA_GRAPH)

    def _stop(self, bound: str) -> None:
        self.bound = bound
        if bound == CUDA_GRAPH:
            self.gaps.add("the rest of the run, from its first capture of a CUDA graph")
        self.finish()
        if self._options["stop_at_bound"] and bound != CUDA_GRAPH:
            sys.stdout.flush()
            os._exit(0)
