"""Keeps hold of everything that a script starts."""

from __future__ import annotations

import contextlib
import ctypes
import os
import re
import signal
from pathlib import Path

_PR_SET_CHILD_SUBREAPER = 36


def adopt_orphans() -> None:
    """A descendant whose parent ends becomes our child, however it has detached itself."""
    if ctypes.CDLL(None, use_errno=True).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != 0:
        raise OSError(ctypes.get_errno(), "cannot become a subreaper")


def kill_descendants() -> None:
    while True:
        try:
            os.waitpid(-1, os.WNOHANG)
        except ChildProcessError:
            return
        children = _children()
        for child in children:
            os.kill(child, signal.SIGKILL)
        for child in children:
            os.waitpid(child, 0)


def _children() -> list[int]:
    children = []
    for entry in os.scandir("/proc"):
        if entry.name.isdigit():
            with contextlib.suppress(OSError):
                parent = Path(entry.path, "stat").read_bytes().rsplit(b")", 1)[1].split()[1]
                if int(parent) == os.getpid():
                    children.append(int(entry.name))
    return children


def volunteer_for_oom_kill() -> None:
    """When memory runs out, the kernel then takes the script and not the worker or the harness."""
    with contextlib.suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def oom_kills() -> int:
    """The kernel's own count. Docker's OOMKilled flag misses some, and SIGKILL alone proves nothing."""
    with contextlib.suppress(OSError):
        match = re.search(r"^oom_kill (\d+)", Path("/proc/vmstat").read_text(), re.MULTILINE)
        return int(match.group(1)) if match else 0
    return 0
