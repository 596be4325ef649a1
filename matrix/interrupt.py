"""Ctrl-C and SIGTERM as a flag that every waiting loop checks, so that all threads unwind and clean up."""

import signal
import threading
import time

from matrix.errors import Interrupted

POLL_SECONDS = 0.1
_requested = threading.Event()


def listen() -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN or number != signal.SIGHUP:  # respect nohup
            signal.signal(number, lambda *_: request())


def request() -> None:
    _requested.set()


def check() -> None:
    if _requested.is_set():
        raise Interrupted


def sleep(seconds: float = POLL_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while (left := deadline - time.monotonic()) > 0:
        check()
        time.sleep(min(left, POLL_SECONDS))
