"""Keeps hold of every process that a script starts, and measures their memory."""

from __future__ import annotations

import contextlib
import ctypes
import os
import re
import signal
from pathlib import Path
from typing import Callable, Iterator

LIBC = ctypes.CDLL(None, use_errno=True)
"""The C library, for the system calls that Python does not wrap."""

_PR_SET_CHILD_SUBREAPER = 36


def checked(result: int) -> int:
    """Returns the result of a call to LIBC, or raises OSError if the call has failed."""
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def adopt_orphans() -> None:
    """Makes each descendant whose parent ends our child, however it has detached itself."""
    checked(LIBC.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0))


def works_in_a_child(trial: Callable[[], object]) -> bool:
    """Tries something that cannot be undone in a fork, and tells whether it worked."""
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
                pid = int(entry.name)
                children.setdefault(parent_of(pid), []).append(pid)
    found = [os.getpid()]
    for pid in found:
        found += children.pop(pid, [])
    return found[1:]


def ancestors(pid: int) -> Iterator[int]:
    """Yields the nearest first. Raises OSError at a process that has gone."""
    while pid > 1:
        pid = parent_of(pid)
        yield pid


def parent_of(pid: int) -> int:
    # The program's name comes first, in brackets, and may itself hold spaces and brackets.
    fields = Path(f"/proc/{pid}/stat").read_bytes().rsplit(b")", 1)[1].split()
    return int(fields[1])


def close(*descriptors: int) -> None:
    for descriptor in descriptors:
        os.close(descriptor)


def volunteer_for_oom_kill() -> None:
    """Has the kernel kill this process, and not the worker or the harness, when memory runs out."""
    with contextlib.suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def oom_kills() -> int:
    """Returns how many processes the kernel has killed for lack of memory.

    Docker's OOMKilled flag misses some, and SIGKILL alone proves nothing.
    """
    return _sum_of_fields("/proc/vmstat", "oom_kill")


def exceed_memory(pids: list[int], limit: int) -> bool:
    """Tells whether those processes together use more than `limit` bytes."""

    def used(file: str, fields: str) -> int:
        return 1024 * sum(_sum_of_fields(f"/proc/{pid}/{file}", fields) for pid in pids)

    # The first sum is quick, but counts the pages that forks share once for each.
    return used("status", "RssAnon:|RssShmem:") > limit and used("smaps_rollup", "Pss:") > limit


def _sum_of_fields(path: str, fields: str) -> int:
    try:
        text = Path(path).read_text(errors="replace")
    except OSError:
        return 0
    return sum(map(int, re.findall(rf"^(?:{fields})\s+(\d+)", text, re.MULTILINE)))
