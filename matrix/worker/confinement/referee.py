"""Answers each call that a run makes on a path, and notes what the run reads and leaves behind."""

from __future__ import annotations

import contextlib
import errno
import fcntl
import os
import select
import sys
from pathlib import Path
from typing import Any, Iterable

from ..channel import Channel, HarnessGone
from ..events import read_events
from ..placeholders import Placeholders
from .file_calls import CHANGE, CREATE, LOOK, READ, REMOVE, Listener, PathAccess, SystemCall
from .rules import Diversions, WriteRules, is_bytecode, is_within, would_fail

_MOST_NAMED = 20
_SECONDS_BETWEEN_TRIES = 0.05
_UNKNOWN_PATH = "a path that could not be read"

_MOST_INPUTS = 20_000


class Referee:
    """Lets each call of one start of a script go ahead, refuses it, or asks for another start."""

    def __init__(
        self,
        job: dict[str, Any],
        diversions: Diversions,
        inputs: InputLog,
        leftovers: Leftovers,
        temporary_lock: TemporaryFolderLock,
    ) -> None:
        self.rules = WriteRules(job, [*own_folders(job), *diversions.folders])
        self.must_start_again = False
        self.waits_for_lock = False
        self.facts: dict[str, Any] = {"refused_writes": [], "diverted_writes": []}
        """What the harness should hear of, as keys of an observation."""
        self._job = job
        self._diversions = diversions
        self._inputs = inputs
        self._leftovers = leftovers
        self._temporary_lock = temporary_lock
        self._placeholders = Placeholders(job["top"], job["left_out"])

    def answer(self, listener: Listener) -> None:
        call = listener.receive()
        if call is None or self._hides_a_folder(listener, call):
            return
        if self._permits(listener, call):
            listener.allow(call)
        elif not self.must_start_again:  # otherwise the caller waits until it is killed
            listener.refuse(call)

    def _hides_a_folder(self, listener: Listener, call: SystemCall) -> bool:
        """Answers the call, if it is about a folder that only an earlier start has made."""
        makes_a_folder = call.name in ("mkdir", "mkdirat")
        if not self._leftovers.hidden_folders or not (makes_a_folder or call.only_reads):
            return False
        try:
            path = listener.accesses(call)[0].real_path()
        except OSError:
            return False
        if path not in self._leftovers.hidden_folders or not Path(path).is_dir():
            return False
        if makes_a_folder:
            self._leftovers.make_again(path)
        listener.pretend(call, 0 if makes_a_folder else errno.ENOENT)
        return True

    def _permits(self, listener: Listener, call: SystemCall) -> bool:
        try:
            accesses = listener.accesses(call)
        except OSError as problem:
            # The kernel refuses a bad address too, and a process that has gone does no harm.
            if problem.errno in (errno.EFAULT, errno.ESRCH):
                return True
            # The process hides its memory, as ssh-agent and gpg do.
            self._inputs.are_known = False
            if call.only_reads or self._job["is_sandbox"]:
                return True
            self._note("refused_writes", _UNKNOWN_PATH)
            return False
        return all(self._permits_access(access) for access in accesses)

    def _permits_access(self, access: PathAccess) -> bool:
        if access.action in (LOOK, READ):
            if self._job["confinement"]["with_reads"]:
                with contextlib.suppress(OSError):
                    self._inputs.add(access, self._job, self._placeholders)
            return True
        if self._job["is_sandbox"]:
            self._note_if_the_container_refuses(access)
            return True
        try:
            path = access.real_path()
        except OSError:  # it has no folder to write in
            if self.rules.may_collide(access.name):
                return self._take_temporary_lock()
            return True
        if self.rules.may_collide(path) and not self._take_temporary_lock():
            return False
        if self._makes_a_cache(access.action, path):
            return False
        if self.rules.permits(access.action, path):
            if self._is_diverted(path):
                self._note("diverted_writes", path)
            elif self.rules.outlasts_the_run(path):
                self._leftovers.notice(access.action, path)
            return True
        if not is_bytecode(path):
            self.must_start_again = self._diversions.add_for(path, self._job["writes"]["protected"])
            self._note("refused_writes", path)
        return False

    def _makes_a_cache(self, action: str, path: str) -> bool:
        """Makes a missing cache folder, and asks for another start.

        Landlock can only allow a folder that exists.
        """
        if action != CREATE or not self._job["confinement"]["landlock"] or os.path.lexists(path):
            return False
        make_folders(cache for cache in self._job["writes"]["caches"] if is_within(cache, [path]))
        self.must_start_again = os.path.lexists(path)
        return self.must_start_again

    def _take_temporary_lock(self) -> bool:
        """Tells whether we hold the lock. If not, the script starts again once it is free."""
        if not self._temporary_lock.take(self._job):
            self.must_start_again = self.waits_for_lock = True
        return not self.waits_for_lock

    def _is_diverted(self, path: str) -> bool:
        if not is_within(path, self._diversions.folders) or is_bytecode(path):
            return False
        writes = self._job["writes"]
        spared = [*own_folders(self._job), *writes["allowed"], *writes["caches"]]
        spared = [each for each in spared if is_within(each, self._diversions.folders)]
        return not is_within(path, spared)

    def _note_if_the_container_refuses(self, access: PathAccess) -> None:
        """Notes a write that will fail.

        Only the harness can tell whether it would have worked on the user's machine.
        """
        with contextlib.suppress(OSError):
            path = os.path.realpath(access.absolute())
            own = [*own_folders(self._job), "/dev", "/proc"]
            is_plainly_own = is_within(path, own) or is_bytecode(path)
            has_no_name = path.endswith(" (deleted)")  # as /proc shows a memfd too
            if not is_plainly_own and not has_no_name and would_fail(access.action, path):
                self._note("refused_writes", path)

    def _note(self, kind: str, path: str) -> None:
        paths = self.facts[kind]
        if not paths:
            finished = read_events(Path(self._job["events"])).get("finished", [])
            self.facts.setdefault("tests_before_a_write", len(finished))
        if path not in paths and len(paths) < _MOST_NAMED:
            paths.append(path)


class InputLog:
    """The paths that a run has read or asked about.

    Its result holds only while they stay as they are.
    """

    def __init__(self, *, are_wanted: bool) -> None:
        self.are_known = are_wanted
        self._by_path: dict[str, dict[str, bool]] = {}
        libraries = {f"{prefix}/lib/python" for prefix in (sys.prefix, sys.base_prefix)}
        self._ignored = (*libraries, "/proc/", "/sys/", "/dev/")

    def add(self, access: PathAccess, job: dict[str, Any], placeholders: Placeholders) -> None:
        if access.name.startswith(self._ignored):
            return
        path = access.absolute()
        in_copy = os.path.normpath(path).startswith(f"{job['top']}/")
        if in_copy:
            path = os.path.normpath(path)[len(job["top"]) :]
            if not is_bytecode(path) and (job["is_sandbox"] or os.path.lexists(path)):
                placeholders.notice(path, is_read=access.action == READ)
        elif path.startswith(f"{job['top']}-mounted"):
            # The script has followed a link into a mounted folder, so the real path is unknown.
            self.are_known = False
        if not in_copy and (job["is_sandbox"] or path.startswith((job["worker"], *self._ignored))):
            return
        if path not in self._by_path:
            if len(self._by_path) == _MOST_INPUTS:
                self.are_known = False
                return
            existed = os.path.exists(job["mounted_below"] + path)  # noqa: PTH110
            self._by_path[path] = {"in_copy": in_copy, "existed": existed, "was_read": False}
        facts = self._by_path[path]
        facts["in_copy"] &= in_copy
        facts["was_read"] |= access.action == READ

    def for_the_harness(self) -> dict[str, dict[str, bool]] | None:
        """Returns the facts by real path, or None unless all the paths are known."""
        return self._by_path if self.are_known else None


class Leftovers:
    """What one start of a script has made outside its copy, which the next must not trip over.

    Files are removed. A folder is only hidden until the script makes it again, since a run in
    another worker may be using it.
    """

    def __init__(self) -> None:
        self.hidden_folders: set[str] = set()
        self._made: set[str] = set()
        self._may_hold_old_data = False
        """Whether an old file has gone, and so may have been moved into one of the new ones."""

    def notice(self, action: str, path: str) -> None:
        """Notes a write that is about to change the real disk."""
        if not os.path.lexists(path):
            if action not in (CHANGE, REMOVE):
                self._made.add(path)
        elif action == REMOVE and path not in self._made:
            self._may_hold_old_data = True

    def make_again(self, folder: str) -> None:
        self.hidden_folders.remove(folder)
        self._made.add(folder)

    def start_again(self) -> None:
        made, self._made = self._made, set()
        if self._may_hold_old_data:
            return
        for path in made:
            if Path(path).is_dir() and not Path(path).is_symlink():
                self.hidden_folders.add(path)
            else:
                with contextlib.suppress(OSError):
                    Path(path).unlink()


class TemporaryFolderLock:
    """Lets one of a command's workers at a time use the shared temporary folders."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._descriptor: int | None = None

    def take(self, job: dict[str, Any]) -> bool:
        if self._descriptor is None:
            self._descriptor = os.open(job["writes"]["ledger"], os.O_RDONLY)
        try:
            fcntl.flock(self._descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def wait(self, job: dict[str, Any]) -> None:
        while not self.take(job):
            self._channel.keep_alive()
            if select.select([self._channel.fileno()], [], [], _SECONDS_BETWEEN_TRIES)[0]:
                raise HarnessGone

    def release(self) -> None:
        if self._descriptor is not None:
            # A keeper may have inherited the descriptor.
            fcntl.flock(self._descriptor, fcntl.LOCK_UN)
            os.close(self._descriptor)
        self._descriptor = None


def own_folders(job: dict[str, Any]) -> list[str]:
    """Returns the folders that belong to this run alone."""
    return [job["scratch"], *filter(None, [job.get("record_out")])]


def make_folders(paths: Iterable[str]) -> None:
    for path in paths:
        with contextlib.suppress(OSError):
            Path(path).mkdir(parents=True, exist_ok=True)
