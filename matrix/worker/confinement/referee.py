"""Answers each call that a run makes on a path, and notes what the harness should hear of."""

from __future__ import annotations

import contextlib
import errno
import fcntl
import os
import select
from pathlib import Path
from typing import Any, Iterable

from ..channel import Channel, HarnessGone
from ..events import read_events
from ..placeholders import Placeholders
from .diversion import Diversions
from .file_calls import CREATE, LOOK, READ, Access, Listener, SystemCall
from .inputs import Inputs
from .leftovers import Leftovers
from .rules import WriteRules, is_bytecode, is_within, would_fail

_MOST_NAMED = 20
_SECONDS_BETWEEN_TRIES = 0.05
_UNKNOWN_PATH = "a path that could not be read"


def own_folders(job: dict[str, Any]) -> list[str]:
    """Those that belong to this run alone."""
    return [job["scratch"], *filter(None, [job.get("record_out")])]


def make_folders(paths: Iterable[str]) -> None:
    for path in paths:
        with contextlib.suppress(OSError):
            Path(path).mkdir(parents=True, exist_ok=True)


class Turn:
    """At the shared temporary folders, among this command's workers."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._lock: int | None = None

    def take(self, job: dict[str, Any]) -> bool:
        if self._lock is None:
            self._lock = os.open(job["writes"]["ledger"], os.O_RDONLY)
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def wait(self, job: dict[str, Any]) -> None:
        while not self.take(job):
            self._channel.keep_alive()
            if select.select([self._channel.fileno()], [], [], _SECONDS_BETWEEN_TRIES)[0]:
                raise HarnessGone

    def give_up(self) -> None:
        if self._lock is not None:
            fcntl.flock(self._lock, fcntl.LOCK_UN)  # a keeper may have inherited the descriptor
            os.close(self._lock)
        self._lock = None


class Referee:
    """Of one start of a script. It lets a call go ahead, refuses it, or asks for another start."""

    def __init__(
        self,
        job: dict[str, Any],
        diversions: Diversions,
        inputs: Inputs,
        leftovers: Leftovers,
        turn: Turn,
    ) -> None:
        self.rules = WriteRules(job, [*own_folders(job), *diversions.folders])
        self.must_start_again = False
        self.waits_for_turn = False
        self.facts: dict[str, Any] = {"refused_writes": [], "diverted_writes": []}
        """As keys of an observation."""
        self._job = job
        self._diversions = diversions
        self._inputs = inputs
        self._leftovers = leftovers
        self._turn = turn
        self._placeholders = Placeholders(job["top"], job["left_out"])

    def answer(self, listener: Listener) -> None:
        call = listener.receive()
        if call is None or self._hides_a_folder(listener, call):
            return
        if self._permits(listener, call):
            listener.allow(call)
        elif not self.must_start_again:  # else it is left waiting, to be ended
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
            if problem.errno in (
                errno.EFAULT,
                errno.ESRCH,
            ):  # the kernel refuses it too, or the process has gone
                return True
            # It hides its memory, as ssh-agent and gpg do.
            self._inputs.are_known = False
            if call.only_reads or self._job["is_sandbox"]:
                return True
            self._note("refused_writes", _UNKNOWN_PATH)
            return False
        return all(self._permits_access(access) for access in accesses)

    def _permits_access(self, access: Access) -> bool:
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
                return self._has_turn()
            return True
        if self.rules.may_collide(path) and not self._has_turn():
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
        """Landlock can only allow a folder that is there. So we make it, and start again."""
        if action != CREATE or not self._job["confinement"]["landlock"] or os.path.lexists(path):
            return False
        make_folders(cache for cache in self._job["writes"]["caches"] if is_within(cache, [path]))
        self.must_start_again = os.path.lexists(path)
        return self.must_start_again

    def _has_turn(self) -> bool:
        if not self._turn.take(self._job):
            self.must_start_again = self.waits_for_turn = True
        return not self.waits_for_turn

    def _is_diverted(self, path: str) -> bool:
        if not is_within(path, self._diversions.folders) or is_bytecode(path):
            return False
        writes = self._job["writes"]
        spared = [*own_folders(self._job), *writes["allowed"], *writes["caches"]]
        return not is_within(
            path, [each for each in spared if is_within(each, self._diversions.folders)]
        )

    def _note_if_the_container_refuses(self, access: Access) -> None:
        """Only the harness can tell whether the same write would have worked on the user's machine."""
        with contextlib.suppress(OSError):
            path = os.path.realpath(access.absolute())
            is_plainly_own = is_within(
                path, [*own_folders(self._job), "/dev", "/proc"]
            ) or is_bytecode(path)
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
