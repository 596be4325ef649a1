"""Cancels work across threads.

Every loop that waits calls `check`, so all the threads of cancelled work unwind and clean up.
"""

import contextlib
import math
import threading
import time
from collections.abc import Iterator
from contextvars import ContextVar
from typing import TYPE_CHECKING

from matrix.errors import Interrupted

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

POLL_SECONDS = 0.1


class Scope:
    """A piece of work. Cancelling it also cancels the scopes inside it, but not those around it."""

    def __init__(self, outer: "Scope | None", deadline: float = math.inf) -> None:
        """The scope cancels itself at `deadline`, a time on the monotonic clock."""
        self._outer = outer
        self._deadline = deadline
        self._cancelled = threading.Event()

    def cancel(self) -> None:
        self._cancelled.set()

    def uncancel(self) -> bool:
        """Undoes the cancellation of this scope and those around it. False if there was none."""
        was_cancelled = self._cancelled.is_set()
        self._cancelled.clear()
        if self._outer is not None and self._outer.uncancel():
            return True
        return was_cancelled

    def is_cancelled(self) -> bool:
        if self._cancelled.is_set() or time.monotonic() > self._deadline:
            return True
        return self._outer is not None and self._outer.is_cancelled()


_current: ContextVar[Scope | None] = ContextVar("scope", default=None)


@contextlib.contextmanager
def scope(seconds: float = math.inf) -> Iterator[Scope]:
    opened = Scope(_current.get(), time.monotonic() + seconds)
    token = _current.set(opened)
    try:
        yield opened
    finally:
        _current.reset(token)


@contextlib.contextmanager
def threads(count: int | None = None) -> Iterator["ThreadPoolExecutor"]:
    """Yields a thread pool in its own scope. If the block raises, the pool's work is cancelled."""
    from concurrent.futures import ThreadPoolExecutor  # slow to import, and `plan` seldom needs it

    shared = Scope(_current.get())
    with ThreadPoolExecutor(count, initializer=_current.set, initargs=(shared,)) as pool:
        try:
            yield pool
        except BaseException:
            shared.cancel()
            raise


def check() -> None:
    """Raises `Interrupted` if the current scope is cancelled."""
    current = _current.get()
    if current and current.is_cancelled():
        raise Interrupted


def uncancel() -> bool:
    """Undoes a Ctrl-C, for work that has something to finish. A second Ctrl-C stops that too."""
    current = _current.get()
    return current is not None and current.uncancel()


@contextlib.contextmanager
def holding(lock: threading.Lock) -> Iterator[None]:
    """Like `with lock`, but the wait can be cancelled."""
    while not lock.acquire(timeout=POLL_SECONDS):
        check()
    try:
        yield
    finally:
        lock.release()


def sleep(seconds: float = POLL_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while (left := deadline - time.monotonic()) > 0:
        check()
        time.sleep(min(left, POLL_SECONDS))
