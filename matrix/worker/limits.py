"""Ends a training after --steps, and each pass over a loader after --batches.

The end is no exception, since a bare `except` would swallow that. See `tallies`.
"""

from __future__ import annotations

import contextlib
import dis
import gc
import io
import os
import signal
import threading
import time
from typing import Any, NoReturn

import torch

from .intercept.events import (
    BackwardEvent,
    StepEvent,
    end_process_early,
    on_backward,
    on_batch,
    on_new_optimizer,
    on_step,
)
from .intercept.wrapping import CallEvent, wrap
from .processes import LIBC
from .tallies import FINISH_SIGNAL, announce_the_limit, open_tally

_BUFFERED_FILES = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)
_ITERATING = ("FOR_ITER", "SEND")
_counters: list[_StepCounter] = []


class PassWasCut(StopIteration):
    """If this ends the script, the judge knows by its name that the failure is our doing."""


def apply_limits(job: dict[str, Any]) -> None:
    counter = _StepCounter(job["tallies"], job["steps"])
    _counters.append(counter)
    if job["batches"]:
        _shorten_passes(job["batches"], counter)


def count_from_zero() -> None:
    """Gives the next test the whole limit."""
    for counter in _counters:
        tally = counter.tally
        tally.optimizers = tally.optimizer_steps = tally.backwards = 0


class _StepCounter:
    def __init__(self, folder: str, limit: int | None) -> None:
        self.tally = open_tally(folder)
        self._folder = folder
        self._limit = limit
        self._is_in_backward = False
        self._has_called_backward = False
        self._finishing = threading.Lock()
        os.register_at_fork(after_in_child=self._enter_fork)
        on_new_optimizer(self._on_new_optimizer)
        on_step(self._on_step, outermost_only=True)
        on_backward(self._on_backward)
        if threading.current_thread() is threading.main_thread():
            signal.signal(FINISH_SIGNAL, lambda *_: self._finish_and_wait())

    def _enter_fork(self) -> None:
        optimizers = self.tally.optimizers
        self.tally = open_tally(self._folder)
        self.tally.optimizers = optimizers
        self._finishing = threading.Lock()

    def _on_new_optimizer(self, _: Any) -> None:
        self.tally.optimizers += 1

    def _on_step(self, event: StepEvent) -> Any:
        self._stop_at_the_limit()  # another thread may have reached it
        result = event.run()
        self.tally.optimizers = self.tally.optimizers or 1  # it may be older than this test
        self.tally.optimizer_steps += 1
        self._note_the_time()
        self._stop_at_the_limit()
        return result

    def _on_backward(self, event: BackwardEvent) -> Any:
        if self._is_in_backward:  # a checkpoint goes backward again inside
            return event.run()
        self._is_in_backward = True
        try:
            result = event.run()
        finally:
            self._is_in_backward = False
        # Beside `backward`, a call of `grad` is only a part of the loss, as in a gradient penalty.
        if event.name == "backward" and not self._has_called_backward:
            self._has_called_backward = True
            self.tally.backwards = 0
        if event.name == "backward" or not self._has_called_backward:
            self.tally.backwards += 1
        self._note_the_time()
        self._stop_at_the_limit()
        return result

    def _note_the_time(self) -> None:
        self.tally.last_time = time.monotonic()
        self.tally.first_time = self.tally.first_time or self.tally.last_time

    def _stop_at_the_limit(self) -> None:
        if self._limit and self.tally.steps >= self._limit:
            self._finish_and_wait()

    def _finish_and_wait(self) -> NoReturn:
        if self._finishing.acquire(blocking=False):
            _flush_files()
            end_process_early()
            self.tally.is_waiting = True
            announce_the_limit(self._folder)
        while True:
            with contextlib.suppress(Exception):  # a signal's handler must not resume the script
                time.sleep(3600)


def _flush_files() -> None:
    """A log then holds all that was written to it, as after an ordinary exit."""
    for each in gc.get_objects():
        if type(each) in _BUFFERED_FILES:
            with contextlib.suppress(Exception):  # it is closed, or in use
                each.flush()
    LIBC.fflush(None)


def _shorten_passes(limit: int, counter: _StepCounter) -> None:
    def on_next(event: CallEvent) -> Any:
        iterator = event.args[0]
        batches = iterator._num_yielded
        counter.tally.longest_pass = max(counter.tally.longest_pass, batches + 1)
        if batches >= limit and _is_cut_here(iterator, limit, event):
            counter.tally.cut_passes += 1
            raise PassWasCut
        try:
            return event.run()
        except StopIteration:
            counter.tally.whole_passes += 1
            if not batches:
                counter.tally.empty_passes += 1
                counter.tally.last_empty_pass = time.monotonic()
            raise

    def on_length(event: CallEvent) -> int:
        """Code often loops over `range(len(loader))`, or waits for the last index."""
        length: int = event.run()
        if length > limit:
            counter.tally.cut_lengths += 1
        return min(length, limit)

    on_batch(on_next)
    wrap(torch.utils.data.DataLoader, "__len__", on_length)


def _is_cut_here(iterator: Any, limit: int, event: CallEvent) -> bool:
    """A loader with no length may be endless. Code that calls `next` on it expects no end."""
    with contextlib.suppress(TypeError, NotImplementedError):
        return len(iterator) > limit
    caller = event.caller
    return caller is not None and dis.opname[caller.f_code.co_code[caller.f_lasti]] in _ITERATING
