"""Confines each run by the means that this machine has: seccomp's notifications, and Landlock.

Landlock has the kernel refuse every write outside some folders. It needs no privilege and no mount.
"""

from __future__ import annotations

import array
import contextlib
import ctypes
import os
import select
import socket
import stat
import struct
from pathlib import Path
from typing import Any, Iterable, Iterator

from ..channel import Channel
from ..mounts import MountTrials
from ..processes import LIBC, checked
from ..staging import remove_folder
from .file_calls import Listener, install_filter
from .referee import InputLog, Leftovers, Referee, TemporaryFolderLock, make_folders, own_folders
from .rules import Diversions

_PR_SET_NO_NEW_PRIVS = 38
_LONGEST_TRIAL_SECONDS = 30

# Landlock's system calls, their options, and the rights that it handles.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_FOR_VERSION = 1
_PATH_BENEATH = 1
_WRITE_FILE = 1 << 1
_REMOVE = 1 << 4 | 1 << 5
_MAKE = 1 << 6 | 1 << 7 | 1 << 8 | 1 << 10 | 1 << 11 | 1 << 12  # everything but a socket
_MOVE = 1 << 13
_TRUNCATE = 1 << 14


class Confinement:
    """Holds what lasts from one of a worker's runs to the next."""

    def __init__(self, trials: MountTrials, channel: Channel) -> None:
        self.can_watch = _can_watch()
        self.landlock_version = _landlock_version()
        self.inputs = InputLog(are_wanted=False)
        """What all the processes of the current observation have read."""
        self.leftovers = Leftovers()
        """What earlier starts of the current process have made."""
        self.temporary_lock = TemporaryFolderLock(channel)
        """Once taken, it is held until the observation ends."""
        self._trials = trials
        self._diversions: dict[tuple[str, bool], Diversions] = {}

    @property
    def is_possible(self) -> bool:
        return self.can_watch or self.landlock_version > 0

    @contextlib.contextmanager
    def observing(self, request: dict[str, Any]) -> Iterator[None]:
        self.inputs = InputLog(are_wanted=request["with_inputs"] and self.can_watch)
        self.leftovers = Leftovers()
        try:
            yield
        finally:
            self.temporary_lock.release()

    @contextlib.contextmanager
    def guarding(self, job: dict[str, Any]) -> Iterator[ProcessGuard]:
        """Yields the guard of one process, and adds to its job what `enter` needs."""
        key = (job["script"][len(job["top"]) :], job["writes"]["is_strict"])
        guard = ProcessGuard(job, self, self._diversions.setdefault(key, Diversions(self._trials)))
        try:
            yield guard
        finally:
            guard.close()


class ProcessGuard:
    """Guards one process, and all that it starts."""

    def __init__(
        self, job: dict[str, Any], confinement: Confinement, diversions: Diversions
    ) -> None:
        self.descriptors: list[int] = []
        """When one of them can be read, `answer` has to be called."""
        self._job = job
        self._confinement = confinement
        self._diversions = diversions
        self._listener: Listener | None = None
        if not confinement.can_watch and not diversions.folders and not job["is_sandbox"]:
            # We will not see the script's writes, so the project is diverted beforehand.
            for folder in job["writes"]["protected"]:
                diversions.add(folder)
            make_folders(job["writes"]["caches"])
        self._referee = Referee(
            job, diversions, confinement.inputs, confinement.leftovers, confinement.temporary_lock
        )
        writable = [*own_folders(job), *job["writes"]["allowed"], *job["writes"]["caches"]]
        job["mounts"] += diversions.overlays(job, writable)
        job["confinement"] = {
            "is_watched": confinement.can_watch,
            "with_reads": confinement.inputs.are_known,
            "landlock": self._paths_for_landlock(),
        }

    @contextlib.contextmanager
    def connecting(self) -> Iterator[int]:
        """Yields the descriptor for `enter`. The process has to be started within the block."""
        ours, theirs = socket.socketpair()
        with ours:
            with theirs:
                yield theirs.fileno()
            self._listener = _listener_from(ours)
        self.descriptors = [self._listener.descriptor] if self._listener else []

    @property
    def must_start_again(self) -> bool:
        return self._referee.must_start_again

    def answer(self) -> None:
        assert self._listener
        self._referee.answer(self._listener)

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        for path in map(Path, self._referee.rules.temporary_files):
            if path.is_dir() and not path.is_symlink():
                remove_folder(path)
            else:
                with contextlib.suppress(OSError):
                    path.unlink()

    def conclude(self, observation: dict[str, Any]) -> bool:
        """Adds what the guard saw to the observation.

        Returns False if this run does not count, and the script has to start again.
        """
        has_failed = observation.get("exit_code") != 0 and not observation.get("timed_out")
        was_disturbed = has_failed and self._listener and self._listener.has_lost_a_call
        if was_disturbed and self._job["confinement"]["with_reads"] and not self.must_start_again:
            # The failure may be our doing, so run again without holding the reads.
            self._confinement.inputs.are_known = False
            self._referee.must_start_again = True
        if self.must_start_again:
            self._confinement.leftovers.start_again()
            if self._referee.waits_for_lock:
                self._confinement.temporary_lock.wait(self._job)
            return False
        self._confinement.leftovers = Leftovers()
        observation.update(self._referee.facts)
        has_landlock = bool(self._job["confinement"]["landlock"])
        observation["refusals_are_unseen"] = has_landlock and not self._listener
        rows = [row for _, row in observation.get("finished", [])]
        for each in (observation, *rows):
            for missing in each.get("missing", []):
                exists = self._exists_under_other_name(missing["path"], missing["in_copy"])
                missing["is_under_other_name"] = exists
        return True

    def _paths_for_landlock(self) -> list[str]:
        """Returns the paths that Landlock is to leave writable. An empty list turns it off."""
        confinement = self._confinement
        if self._job["is_sandbox"] or not confinement.landlock_version:
            return []
        refuses_too_much = confinement.landlock_version == 1 or not self._referee.rules.is_strict
        if confinement.can_watch and refuses_too_much:
            return []
        return self._referee.rules.for_landlock(is_watched=confinement.can_watch)

    def _exists_under_other_name(self, path: str, in_copy: bool) -> bool:
        """Tells whether a missing file is there under its other name.

        A relative path leads into the copy and an absolute one does not, though they name one file.
        """
        if in_copy:
            return self._diversions.has_written(self._job, path)
        return os.path.isfile(self._job["top"] + path)  # noqa: PTH113


def enter(plan: dict[str, Any], guard: int) -> None:
    """Confines the script's process for good. Its mounts have to be in place already."""
    with socket.socket(fileno=guard) as link:
        if plan["landlock"] or plan["is_watched"]:
            checked(LIBC.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
        if plan["landlock"]:
            _allow_writes_only_in(plan["landlock"])
        if plan["is_watched"]:
            listener = install_filter(with_reads=plan["with_reads"])
            attached = (socket.SOL_SOCKET, socket.SCM_RIGHTS, array.array("i", [listener]))
            link.sendmsg([b"."], [attached])
            os.close(listener)


def _listener_from(link: socket.socket) -> Listener | None:
    """Receives the listener that `enter` sends, or None if it installed no filter."""
    _, attached, _, _ = link.recvmsg(1, socket.CMSG_SPACE(4), socket.MSG_CMSG_CLOEXEC)
    return Listener(array.array("i", attached[0][2])[0]) if attached else None


def _can_watch() -> bool:
    """Tries out seccomp's notifications on a child.

    They fail on an old kernel, on one that hides a child's memory, and on a system that already
    watches us in this way.
    """
    ours, theirs = socket.socketpair()
    child = os.fork()
    if child == 0:
        try:
            enter({"landlock": [], "is_watched": True, "with_reads": True}, theirs.detach())
            os.stat("/")  # noqa: PTH116
            os._exit(0)
        finally:
            os._exit(1)
    theirs.close()
    with ours:
        listener = _listener_from(ours)
    if listener:
        with contextlib.closing(listener), contextlib.suppress(OSError):
            if select.select([listener.descriptor], [], [], _LONGEST_TRIAL_SECONDS)[0]:
                call = listener.receive()
                if call and listener.accesses(call):
                    listener.allow(call)
    return os.waitpid(child, 0)[1] == 0


def _landlock_version() -> int:
    """Returns 0 where the kernel has no Landlock. Version 1 refuses every move between folders."""
    return max(int(LIBC.syscall(_CREATE_RULESET, None, ctypes.c_size_t(0), _ASK_FOR_VERSION)), 0)


def _allow_writes_only_in(paths: Iterable[str]) -> None:
    """Applies Landlock to this process and all that it starts, for good."""
    rights = _WRITE_FILE | _REMOVE | _MAKE
    if _landlock_version() >= 2:
        rights |= _MOVE
    if _landlock_version() >= 3:
        rights |= _TRUNCATE
    handled = struct.pack("Q", rights)
    ruleset = checked(LIBC.syscall(_CREATE_RULESET, handled, ctypes.c_size_t(len(handled)), 0))
    for path in paths:
        with contextlib.suppress(FileNotFoundError, PermissionError):
            _allow_writes_in(ruleset, path, rights)
    checked(LIBC.syscall(_RESTRICT_SELF, ruleset, 0))
    os.close(ruleset)


def _allow_writes_in(ruleset: int, path: str, rights: int) -> None:
    opened = os.open(path, os.O_PATH)
    if not stat.S_ISDIR(os.fstat(opened).st_mode):
        rights &= _WRITE_FILE | _TRUNCATE
    rule = struct.pack("=Qi", rights, opened)
    checked(LIBC.syscall(_ADD_RULE, ruleset, _PATH_BENEATH, rule, 0))
    os.close(opened)
