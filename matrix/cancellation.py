"""Lets a piece of work be called off. Every waiting loop checks, so that all its threads unwind and clean up."""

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
    """Cancelling it reaches the scopes inside it, and not those around it."""

    def __init__(self, outer: "Scope | None", deadline: float = math.inf) -> None:
        """At the `deadline`, on the monotonic clock, it cancels itself."""
        self._outer = outer
        self._deadline = deadline
        self._cancelled = threading.Event()

    def cancel(self) -> None:
        self._cancelled.set()

    def forgive(self) -> bool:
        """Takes back a cancellation of this scope or of one around it. False if there was none."""
        was_cancelled = self._cancelled.is_set()
        self._cancelled.clear()
        return (self._outer is not None and self._outer.forgive()) or was_cancelled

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
    """A pool in a scope of its own. If the block raises, the work that is still running is cancelled."""
    from concurrent.futures import ThreadPoolExecutor  # slow to import, and `plan` seldom needs it

    shared = Scope(_current.get())
    with ThreadPoolExecutor(count, initializer=_current.set, initargs=(shared,)) as pool:
        try:
            yield pool
        except BaseException:
            shared.cancel()
            raise


def check() -> None:
    current = _current.get()
    if current and current.is_cancelled():
        raise Interrupted


def forgive() -> bool:
    """For work that has something to finish after Ctrl-C. A second one stops that too."""
    current = _current.get()
    return current is not None and current.forgive()


def sleep(seconds: float = POLL_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while (left := deadline - time.monotonic()) > 0:
        check()
        time.sleep(min(left, POLL_SECONDS))
