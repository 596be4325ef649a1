"""Watches a script's process: its output, its time, its memory and its end."""

from __future__ import annotations

import contextlib
import functools
import os
import select
import sys
import time
import traceback
from typing import Any, Callable, NoReturn

from . import memory, processes
from .capture import Capture
from .channel import Channel, HarnessGone

_REAP_SECONDS = 0.002
_MEMORY_SECONDS = 0.2


def supervise(become_script: Callable[[], None], channel: Channel, timeout: float, most_memory: int) -> dict[str, Any]:
    (stdout, stdout_end), (stderr, stderr_end), (keeper, keeper_end) = os.pipe(), os.pipe(), os.pipe()
    captures = {stdout: Capture(), stderr: Capture()}
    started, oom_kills = time.monotonic(), memory.oom_kills()
    sys.stdout.flush()
    sys.stderr.flush()
    if os.fork() == 0:
        channel.close()
        _close(stdout, stderr, keeper)
        _keep(become_script, stdout_end, stderr_end, keeper_end)
    _close(stdout_end, stderr_end, keeper_end)
    try:
        ending = _wait(int(os.read(keeper, 32)), keeper, captures, channel, started + timeout, most_memory)
        seconds = time.monotonic() - started
    finally:
        processes.kill_descendants()
        for pipe, capture in captures.items():
            os.set_blocking(pipe, False)
            with contextlib.suppress(BlockingIOError):
                for data in iter(functools.partial(os.read, pipe, 1 << 16), b""):
                    capture.add(data)
        _close(stdout, stderr, keeper)
    return {
        "oom_kill": memory.oom_kills() > oom_kills,
        "stdout": captures[stdout].text(),
        "stderr": captures[stderr].text(),
        "seconds": round(seconds, 3),
        **ending,
    }


def _keep(become_script: Callable[[], None], stdout: int, stderr: int, keeper: int) -> NoReturn:
    """Stands between worker and script, so that a script that kills its parent does no harm.

    It never reaps the script: the worker adopts that, and so learns how it ended either way.
    """
    try:
        os.setpgid(0, 0)
        announced, announced_end = os.pipe()
        pid = os.fork()
        if pid == 0:
            os.close(announced_end)
            os.read(announced, 1)
            os.dup2(stdout, 1)
            os.dup2(stderr, 2)
            _close(stdout, stderr, keeper, announced)
            memory.volunteer_for_oom_kill()
            become_script()
        os.write(keeper, str(pid).encode())
        os.close(announced_end)
        os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _wait(
    pid: int, keeper: int, captures: dict[int, Capture], channel: Channel, deadline: float, most_memory: int
) -> dict[str, Any]:
    watched = [channel.fileno(), keeper, *captures]
    memory_due = time.monotonic() + _MEMORY_SECONDS
    while time.monotonic() < deadline:
        for ready in select.select(watched, [], [], _MEMORY_SECONDS if keeper in watched else _REAP_SECONDS)[0]:
            if ready == channel.fileno():  # the harness sends nothing during a cell, so this is its end
                raise HarnessGone
            data = os.read(ready, 1 << 16)
            if data:
                captures[ready].add(data)
            else:
                watched.remove(ready)
        with contextlib.suppress(ChildProcessError):  # still the keeper's child
            ended, status = os.waitpid(pid, os.WNOHANG)
            if ended:
                return {"signal": os.WTERMSIG(status)} if os.WIFSIGNALED(status) else {"exit_code": status >> 8}
        if time.monotonic() > memory_due:
            if memory.exceeds(processes.descendants(), most_memory):
                return {"signal": 9, "oom_kill": True}
            memory_due = time.monotonic() + _MEMORY_SECONDS
    return {"timed_out": True}


def _close(*descriptors: int) -> None:
    for descriptor in descriptors:
        os.close(descriptor)
