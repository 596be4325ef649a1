"""Watches a script's process: its output, its time, its memory and its end."""

from __future__ import annotations

import contextlib
import functools
import os
import select
import time
from typing import Any

from . import memory, processes
from .capture import Capture
from .channel import Channel, HarnessGone
from .keeper import ALL_CLEAR, Keeper

_REAP_SECONDS = 0.002
_MEMORY_SECONDS = 0.2


def supervise(job_file: str, keeper: Keeper, channel: Channel, timeout: float, most_memory: int) -> dict[str, Any]:
    keeper.ensure()  # first, so that it does not inherit the pipes
    (stdout, stdout_end), (stderr, stderr_end) = os.pipe(), os.pipe()
    captures = {stdout: Capture(), stderr: Capture()}
    started, oom_kills = time.monotonic(), memory.oom_kills()
    pid = keeper.start_script(job_file, stdout_end, stderr_end)
    processes.close(stdout_end, stderr_end)
    ending, is_clear = _wait(pid, keeper, captures, channel, started + timeout, most_memory)
    seconds = time.monotonic() - started
    if not is_clear:
        keeper.dismiss()
    for pipe, capture in captures.items():
        os.set_blocking(pipe, False)
        with contextlib.suppress(BlockingIOError):
            for data in iter(functools.partial(os.read, pipe, 1 << 16), b""):
                capture.add(data)
    processes.close(stdout, stderr)
    return {
        "oom_kill": memory.oom_kills() > oom_kills,
        "stdout": captures[stdout].text(),
        "stderr": captures[stderr].text(),
        "seconds": round(seconds, 3),
        **ending,
    }


def _wait(
    pid: int, keeper: Keeper, captures: dict[int, Capture], channel: Channel, deadline: float, most_memory: int
) -> tuple[dict[str, Any], bool]:
    """How the script ended, and whether the keeper is fit for another."""
    link = keeper.fileno()
    watched = [channel.fileno(), link, *captures]
    memory_due = time.monotonic() + _MEMORY_SECONDS
    ending: dict[str, Any] = {}
    while time.monotonic() < deadline:
        for ready in select.select(watched, [], [], _MEMORY_SECONDS if link in watched else _REAP_SECONDS)[0]:
            if ready == channel.fileno():  # the harness sends nothing during a cell, so this is its end
                raise HarnessGone
            data = os.read(ready, 1 << 16)
            if not data:
                watched.remove(ready)
            elif ready in captures:
                captures[ready].add(data)
            elif data == ALL_CLEAR:
                return ending, True
            else:
                ending = {"exit_code": int(data)}
        if link not in watched:
            ending = ending or _reap(pid)
            if ending:
                return ending, False
        if time.monotonic() > memory_due:
            if memory.exceeds(processes.descendants(), most_memory):
                return {"signal": 9, "oom_kill": True}, False
            memory_due = time.monotonic() + _MEMORY_SECONDS
    return ending or {"timed_out": True}, False


def _reap(pid: int) -> dict[str, Any]:
    with contextlib.suppress(ChildProcessError):  # not yet adopted
        ended, status = os.waitpid(pid, os.WNOHANG)
        if ended:
            return {"signal": os.WTERMSIG(status)} if os.WIFSIGNALED(status) else {"exit_code": status >> 8}
    return {}
