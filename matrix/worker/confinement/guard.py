"""Confines each run by the means that this machine has, from its start to its end."""

from __future__ import annotations

import array
import contextlib
import os
import select
import socket
from pathlib import Path
from typing import Any, Iterator

from ..channel import Channel
from ..libc import LIBC, checked
from ..mounts import MountTrials
from ..staging import remove_folder
from . import landlock
from .diversion import Diversions
from .file_calls import Listener, install_filter
from .inputs import Inputs
from .leftovers import Leftovers
from .referee import Referee, Turn, make_folders, own_folders

_PR_SET_NO_NEW_PRIVS = 38
_LONGEST_TRIAL_SECONDS = 30


def enter(plan: dict[str, Any], guard: int) -> None:
    """In the script's process, after its mounts. There is no way back."""
    with socket.socket(fileno=guard) as link:
        if plan["landlock"] or plan["is_watched"]:
            checked(LIBC.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
        if plan["landlock"]:
            landlock.allow_writes_only_in(plan["landlock"])
        if plan["is_watched"]:
            listener = install_filter(with_reads=plan["with_reads"])
            link.sendmsg(
                [b"."], [(socket.SOL_SOCKET, socket.SCM_RIGHTS, array.array("i", [listener]))]
            )
            os.close(listener)


def _listener_from(link: socket.socket) -> Listener | None:
    _, attached, _, _ = link.recvmsg(1, socket.CMSG_SPACE(4), socket.MSG_CMSG_CLOEXEC)
    return Listener(array.array("i", attached[0][2])[0]) if attached else None


def _can_watch() -> bool:
    """An old kernel cannot, nor one that hides a child's memory, nor a system that watches us in this way."""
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


class Confinement:
    """What lasts from one of a worker's runs to the next."""

    def __init__(self, trials: MountTrials, channel: Channel) -> None:
        self.can_watch = _can_watch()
        self.landlock_version = landlock.version()
        self.inputs = Inputs(are_wanted=False)
        """Of all the processes of the current observation."""
        self.leftovers = Leftovers()
        """Of the starts of the current process."""
        self.turn = Turn(channel)
        """Once taken, it lasts for the observation."""
        self._trials = trials
        self._diversions: dict[tuple[str, bool], Diversions] = {}

    @property
    def is_possible(self) -> bool:
        return self.can_watch or self.landlock_version > 0

    @contextlib.contextmanager
    def observing(self, request: dict[str, Any]) -> Iterator[None]:
        self.inputs = Inputs(are_wanted=request["with_inputs"] and self.can_watch)
        self.leftovers = Leftovers()
        try:
            yield
        finally:
            self.turn.give_up()

    @contextlib.contextmanager
    def guarding(self, job: dict[str, Any]) -> Iterator[Guard]:
        """Adds to the job what its process needs for `enter`."""
        key = (job["script"][len(job["top"]) :], job["writes"]["is_strict"])
        guard = Guard(job, self, self._diversions.setdefault(key, Diversions(self._trials)))
        try:
            yield guard
        finally:
            guard.close()


class Guard:
    """Of one process, and all that it starts."""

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
            for folder in job["writes"]["protected"]:  # there is no telling when it needs that
                diversions.add(folder)
            make_folders(job["writes"]["caches"])
        self._referee = Referee(
            job, diversions, confinement.inputs, confinement.leftovers, confinement.turn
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
        """Gives the descriptor for `enter`. The process has to be started within this."""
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
        """Adds what it saw. False if that run does not count, and the script has to start again."""
        has_failed = observation.get("exit_code") != 0 and not observation.get("timed_out")
        was_disturbed = has_failed and self._listener and self._listener.has_lost_a_call
        if was_disturbed and self._job["confinement"]["with_reads"] and not self.must_start_again:
            self._confinement.inputs.are_known = False
            self._referee.must_start_again = True
        if self.must_start_again:
            self._confinement.leftovers.start_again()
            if self._referee.waits_for_turn:
                self._confinement.turn.wait(self._job)
            return False
        self._confinement.leftovers = Leftovers()
        observation.update(self._referee.facts)
        observation["refusals_are_unseen"] = (
            bool(self._job["confinement"]["landlock"]) and not self._listener
        )
        rows = [row for _, row in observation.get("finished", [])]
        for missing in (path for each in (observation, *rows) for path in each.get("missing", [])):
            missing["is_under_other_name"] = self._is_under_other_name(
                missing["path"], missing["in_copy"]
            )
        return True

    def _paths_for_landlock(self) -> list[str]:
        """None at all stands for no Landlock."""
        confinement = self._confinement
        if self._job["is_sandbox"] or not confinement.landlock_version:
            return []
        if confinement.can_watch and (
            confinement.landlock_version == 1 or not self._referee.rules.is_strict
        ):
            return []  # it would refuse what the rules permit
        return self._referee.rules.for_landlock(is_watched=confinement.can_watch)

    def _is_under_other_name(self, path: str, in_copy: bool) -> bool:
        """A relative path leads into the copy and an absolute one does not, though they name one file."""
        if in_copy:
            return self._diversions.has_written(self._job, path)
        return os.path.isfile(self._job["top"] + path)  # noqa: PTH113
