"""Watches a script's process: its output, its time, its memory, its disk and its end."""

from __future__ import annotations

import contextlib
import math
import os
import select
import signal
import time
from pathlib import Path
from typing import Any

from . import processes
from .capture import Capture
from .channel import Channel, HarnessGone
from .confinement.guard import ProcessGuard
from .keeper import ALL_CLEAR, Keeper

_REAP_SECONDS = 0.002
_MEASURE_SECONDS = 0.2
_CHUNK = 1 << 16
_FULL_BELOW_BYTES = 1 << 16
_NEARLY_FULL_BELOW_BYTES = 1 << 28


class Supervisor:
    def __init__(
        self, job: dict[str, Any], keeper: Keeper, channel: Channel, guard: ProcessGuard
    ) -> None:
        self._job = job
        self._guard = guard
        self._keeper = keeper
        self._channel = channel
        self._captures: dict[int, Capture] = {}
        self._watched = select.poll()
        self._closed: set[int] = set()
        self._ending: dict[str, Any] = {}
        self._keeper_is_reusable = False
        self._least_free_bytes = math.inf

    def run(self) -> dict[str, Any]:
        """Runs the job's process to its end, and returns keys of its observation."""
        self._keeper.ensure()  # first, so that it does not inherit the pipes
        stdout, stdout_end = os.pipe()
        stderr, stderr_end = os.pipe()
        self._captures = {stdout: Capture(), stderr: Capture()}
        oom_kills = processes.oom_kills()
        started = time.monotonic()
        with self._guard.connecting() as guard_end:
            pid = self._keeper.start_script(self._job["file"], stdout_end, stderr_end, guard_end)
        processes.close(stdout_end, stderr_end)
        self._wait(pid)
        seconds = time.monotonic() - started
        self._measure_disk()
        if not self._keeper_is_reusable:
            self._keeper.dismiss()
        return {
            "stdout": self._drain(stdout),
            "stderr": self._drain(stderr),
            "seconds": round(seconds, 3),
            "oom_kill": processes.oom_kills() > oom_kills,
            "disk_full": self._least_free_bytes < _FULL_BELOW_BYTES,
            "disk_nearly_full": self._least_free_bytes < _NEARLY_FULL_BELOW_BYTES,
            "open_file_limit": os.sysconf("SC_OPEN_MAX"),
            **self._ending,
        }

    def _wait(self, pid: int) -> None:
        """Waits until the script ends, passes a limit, or has to start again."""
        link = self._keeper.fileno()
        for descriptor in (self._channel.fileno(), link, *self._captures, *self._guard.descriptors):
            self._watched.register(descriptor, select.POLLIN)
        deadline = time.monotonic() + self._job["timeout"]
        measurement_due = time.monotonic() + _MEASURE_SECONDS
        while not self._keeper_is_reusable and not self._guard.must_start_again:
            self._read(_REAP_SECONDS if link in self._closed else _MEASURE_SECONDS)
            if link in self._closed:  # the keeper has gone, and the script is ours to reap
                self._ending = self._ending or _reap(pid)
                if self._ending:
                    return
            if time.monotonic() > measurement_due:
                if processes.exceed_memory(processes.descendants(), self._job["memory"]):
                    self._ending = {"signal": int(signal.SIGKILL), "oom_kill": True}
                    return
                self._measure_disk()
                self._channel.keep_alive()
                measurement_due = time.monotonic() + _MEASURE_SECONDS
            if time.monotonic() > deadline:
                seconds_left = self._seconds_left()
                if seconds_left <= 0:
                    self._ending = self._ending or {"timed_out": True}
                    return
                deadline = time.monotonic() + seconds_left

    def _read(self, seconds: float) -> None:
        """Takes what has arrived, and stops watching what has closed."""
        for ready, events in self._watched.poll(1000 * seconds):
            # The harness sends nothing during a cell, so this can only be the end of its input.
            if ready == self._channel.fileno():
                raise HarnessGone
            if ready in self._guard.descriptors and events & select.POLLIN:
                self._guard.answer()
                continue
            data = os.read(ready, _CHUNK) if events & select.POLLIN else b""
            if not data:
                self._watched.unregister(ready)
                self._closed.add(ready)
            elif ready in self._captures:
                self._captures[ready].add(data)
            elif data == ALL_CLEAR:
                self._keeper_is_reusable = True
            else:
                self._ending = {"exit_code": int(data)}

    def _seconds_left(self) -> float:
        """Returns the time left by the script's own clock, which pytest restarts for each test."""
        try:
            restarted = Path(self._job["clock"]).stat().st_mtime
        except OSError:
            return 0
        return float(restarted + self._job["timeout"] - time.time())

    def _measure_disk(self) -> None:
        with contextlib.suppress(OSError):
            disk = os.statvfs(self._job["top"])
            if disk.f_files > 0 and disk.f_favail == 0:
                self._least_free_bytes = 0
            elif disk.f_blocks > 0:  # some file systems do not say
                self._least_free_bytes = min(self._least_free_bytes, disk.f_bavail * disk.f_frsize)

    def _drain(self, pipe: int) -> str:
        capture = self._captures[pipe]
        os.set_blocking(pipe, False)
        with contextlib.suppress(BlockingIOError):
            for data in iter(lambda: os.read(pipe, _CHUNK), b""):
                capture.add(data)
        os.close(pipe)
        return capture.text()


def _reap(pid: int) -> dict[str, Any]:
    """Returns how the process ended, as keys of an observation. Empty while it is running."""
    with contextlib.suppress(ChildProcessError):  # not yet adopted
        ended, status = os.waitpid(pid, os.WNOHANG)
        if ended and os.WIFSIGNALED(status):
            return {"signal": os.WTERMSIG(status)}
        if ended:
            return {"exit_code": os.WEXITSTATUS(status)}
    return {}
