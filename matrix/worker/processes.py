"""Keeps hold of everything that a script starts."""

from __future__ import annotations

import contextlib
import os
import signal
from pathlib import Path
from typing import Callable

from .libc import LIBC, checked

_PR_SET_CHILD_SUBREAPER = 36


def adopt_orphans() -> None:
    """A descendant whose parent ends becomes our child, however it has detached itself."""
    checked(LIBC.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0))


def works_in_a_child(trial: Callable[[], object]) -> bool:
    """Tries out something that cannot be undone."""
    child = os.fork()
    if child == 0:
        try:
            trial()
            os._exit(0)
        finally:
            os._exit(1)
    return os.waitpid(child, 0)[1] == 0


def kill_descendants() -> None:
    with contextlib.suppress(ChildProcessError):  # no child is left
        while True:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                for pid in descendants():
                    with contextlib.suppress(ProcessLookupError):
                        os.kill(pid, signal.SIGKILL)
                os.waitpid(-1, 0)


def descendants() -> list[int]:
    children: dict[int, list[int]] = {}
    for entry in os.scandir("/proc"):
        if entry.name.isdigit():
            with contextlib.suppress(OSError, IndexError):
                parent = Path(entry.path, "stat").read_bytes().rsplit(b")", 1)[1].split()[1]
                children.setdefault(int(parent), []).append(int(entry.name))
    found = [os.getpid()]
    for pid in found:
        found += children.pop(pid, [])
    return found[1:]


def close(*descriptors: int) -> None:
    for descriptor in descriptors:
        os.close(descriptor)
