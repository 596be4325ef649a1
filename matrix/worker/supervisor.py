"""Starts a script's process, and watches its output, its time, its memory, its disk and its end.

A keeper stands between worker and script, so that a script that kills its parent does no harm.
Forking a process that holds torch is slow, so one keeper serves cell after cell. It lasts only
while each script exits by itself and leaves nothing behind. Otherwise it exits, and the worker
adopts the script and what that has started.
"""

from __future__ import annotations

import array
import contextlib
import math
import os
import select
import signal
import socket
import sys
import time
import traceback
from pathlib import Path
from typing import Any, Callable, NoReturn

from . import processes
from .channel import Channel, HarnessGone
from .confinement.guard import ProcessGuard
from .events import Capture
from .tallies import StopDecision, seems_endless

ALL_CLEAR = b"all clear"
_LONGEST_MESSAGE = 8192
BecomeScript = Callable[[str, int], None]
"""Takes the job's file and the descriptor of a socket to the worker's guard. It never returns."""
_REAP_SECONDS = 0.002
_MEASURE_SECONDS = 0.2
_STOP_SECONDS = 0.02
_CHUNK = 1 << 16
_FULL_BELOW_BYTES = 1 << 16
_NEARLY_FULL_BELOW_BYTES = 1 << 28


class Keeper:
    """The worker's handle on the keeper's process."""

    def __init__(self, become_script: BecomeScript, channel: Channel) -> None:
        self._become_script = become_script
        self._channel = channel
        self._link: socket.socket | None = None
        self.may_use_cuda = False
        """False for the releases that touch CUDA on import, and then refuse it to every fork."""

    def ensure(self) -> None:
        """Starts a keeper, unless the last one is still running."""
        if self._link is not None and select.select([self._link], [], [], 0)[0]:
            self.dismiss()
        if self._link is None:
            sys.stdout.flush()
            sys.stderr.flush()
            self._link, far_end = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
            if os.fork() == 0:
                self._channel.close()
                self._link.close()
                _keep(far_end, self._become_script)
            far_end.close()
            self.may_use_cuda = self._link.recv(_LONGEST_MESSAGE) == ALL_CLEAR

    def start_script(self, job_file: str, stdout: int, stderr: int, guard: int) -> int:
        """Has the keeper fork the script, and returns its process id."""
        assert self._link
        streams = (socket.SOL_SOCKET, socket.SCM_RIGHTS, array.array("i", [stdout, stderr, guard]))
        self._link.sendmsg([os.fsencode(job_file)], [streams])
        return int(self._link.recv(_LONGEST_MESSAGE))

    def fileno(self) -> int:
        """Returns the descriptor on which the keeper sends each exit code, and then ALL_CLEAR."""
        assert self._link
        return self._link.fileno()

    def dismiss(self) -> None:
        """Kills the keeper, and every process that scripts have started."""
        processes.kill_descendants()
        if self._link is not None:
            self._link.close()
        self._link = None


def _keep(link: socket.socket, become_script: BecomeScript) -> NoReturn:
    """The main loop of the keeper's process."""
    try:
        os.setpgid(0, 0)
        processes.adopt_orphans()
        is_in_bad_fork = getattr(sys.modules.get("torch.cuda"), "_is_in_bad_fork", bool)
        link.send(b"bad fork" if is_in_bad_fork() else ALL_CLEAR)
        while _serve(link, become_script):
            link.send(ALL_CLEAR)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _serve(link: socket.socket, become_script: BecomeScript) -> bool:
    """Runs one script, and tells whether this keeper can run another."""
    job_file, attached, _, _ = link.recvmsg(_LONGEST_MESSAGE, _LONGEST_MESSAGE)
    if not job_file:
        return False
    stdout, stderr, guard = array.array("i", attached[0][2])
    announced, announced_end = os.pipe()
    pid = os.fork()
    if pid == 0:
        link.close()
        os.close(announced_end)
        os.read(announced, 1)  # the worker must know the script before that can kill the keeper
        os.dup2(stdout, 1)
        os.dup2(stderr, 2)
        processes.close(stdout, stderr, announced)
        processes.volunteer_for_oom_kill()
        become_script(os.fsdecode(job_file), guard)
    link.send(b"%d" % pid)
    processes.close(stdout, stderr, guard, announced, announced_end)
    # Reap the script only after the worker has been told, or its exit code could die with us.
    ending = os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    if ending is None or ending.si_code != os.CLD_EXITED:
        return False
    link.send(b"%d" % ending.si_status)
    os.waitpid(pid, 0)
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return True
    return False  # the script has left a process behind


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
        patience = time.monotonic() + (self._job["patience"] or math.inf)
        stop = StopDecision(self._job, pid)
        stop_due = time.monotonic() if self._job["steps"] else math.inf
        longest_wait = _STOP_SECONDS if self._job["steps"] else _MEASURE_SECONDS
        while not self._keeper_is_reusable and not self._guard.must_start_again:
            self._read(_REAP_SECONDS if link in self._closed else longest_wait)
            if link in self._closed:  # the keeper has gone, and the script is ours to reap
                self._ending = self._ending or _reap(pid)
                if self._ending:
                    return
            if time.monotonic() > stop_due and not self._ending:
                self._ending = stop.ending()
                if self._ending:
                    return
                stop_due = time.monotonic() + _STOP_SECONDS
            if time.monotonic() > measurement_due:
                if processes.exceed_memory(processes.descendants(), self._job["memory"]):
                    self._ending = {"signal": int(signal.SIGKILL), "oom_kill": True}
                    return
                if time.monotonic() > patience and seems_endless(self._job):
                    self._ending = self._ending or {"timed_out": True}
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
