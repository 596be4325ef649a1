"""The keeper stands between worker and script, so that a script that kills its parent does no harm.

Forking a process that holds torch is slow, so one keeper serves cell after cell. It lasts only
while each script exits by itself and leaves nothing behind. Otherwise it exits, and the worker
adopts the script and what that has started.
"""

from __future__ import annotations

import array
import os
import select
import socket
import sys
import traceback
from typing import Callable, NoReturn

from . import processes
from .channel import Channel

ALL_CLEAR = b"all clear"
_LONGEST_MESSAGE = 8192
BecomeScript = Callable[[str, int], None]
"""Takes the job's file and the descriptor of a socket to the worker's guard. It never returns."""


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
