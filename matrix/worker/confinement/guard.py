"""Confines each run by the means that this machine has, and answers its calls on paths."""

from __future__ import annotations

import array
import contextlib
import errno
import fcntl
import os
import select
import socket
from pathlib import Path
from typing import Any, Iterable, Iterator

from ..channel import Channel, HarnessGone
from ..events import read_events
from ..libc import LIBC, checked
from ..mounts import MountTrials
from ..staging import remove_folder
from ..tripwires import Tripwires
from . import landlock
from .diversion import Diversions
from .file_calls import CREATE, LOOK, READ, Access, Call, Listener, install_filter
from .inputs import Inputs
from .leftovers import Leftovers
from .rules import WriteRules, is_bytecode, is_within, would_fail

_PR_SET_NO_NEW_PRIVS = 38
_MOST_NAMED = 20
_SECONDS_BETWEEN_TRIES = 0.05
_LONGEST_TRIAL_SECONDS = 30
_UNKNOWN_PATH = "a path that could not be read"


def enter(plan: dict[str, Any], guard: int) -> None:
    """In the script's process, after its mounts. There is no way back."""
    with socket.socket(fileno=guard) as link:
        if plan["landlock"] or plan["is_watched"]:
            checked(LIBC.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
        if plan["landlock"]:
            landlock.allow_writes_only_in(plan["landlock"])
        if plan["is_watched"]:
            listener = install_filter(with_reads=plan["with_reads"])
            link.sendmsg([b"."], [(socket.SOL_SOCKET, socket.SCM_RIGHTS, array.array("i", [listener]))])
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


def _make_folders(paths: Iterable[str]) -> None:
    for path in paths:
        with contextlib.suppress(OSError):
            Path(path).mkdir(parents=True, exist_ok=True)


class Confinement:
    """What lasts from one of a worker's runs to the next."""

    def __init__(self, trials: MountTrials, channel: Channel) -> None:
        self.can_watch = _can_watch()
        self.landlock_version = landlock.version()
        self.inputs = Inputs(are_wanted=False)
        """Of all the processes of the current observation."""
        self.leftovers = Leftovers()
        """Of the starts of the current process."""
        self._trials = trials
        self._channel = channel
        self._diversions: dict[tuple[str, bool], Diversions] = {}
        self._turn: int | None = None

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
            if self._turn is not None:
                fcntl.flock(self._turn, fcntl.LOCK_UN)  # a keeper may have inherited the descriptor
                os.close(self._turn)
            self._turn = None

    @contextlib.contextmanager
    def guarding(self, job: dict[str, Any]) -> Iterator[Guard]:
        """Adds to the job what its process needs for `enter`."""
        key = (job["script"][len(job["top"]) :], job["writes"]["is_strict"])
        guard = Guard(job, self, self._diversions.setdefault(key, Diversions(self._trials)))
        try:
            yield guard
        finally:
            guard.close()

    def take_turn(self, job: dict[str, Any]) -> bool:
        """At the shared temporary folders, among this command's workers. It lasts for the observation."""
        if self._turn is None:
            self._turn = os.open(job["writes"]["ledger"], os.O_RDONLY)
        try:
            fcntl.flock(self._turn, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def wait_for_turn(self, job: dict[str, Any]) -> None:
        while not self.take_turn(job):
            self._channel.keep_alive()
            if select.select([self._channel.fileno()], [], [], _SECONDS_BETWEEN_TRIES)[0]:
                raise HarnessGone


class Guard:
    """Of one process, and all that it starts."""

    def __init__(self, job: dict[str, Any], confinement: Confinement, diversions: Diversions) -> None:
        self.descriptors: list[int] = []
        """When one of them can be read, `answer` has to be called."""
        self.must_start_again = False
        self._leftovers = confinement.leftovers
        self._job = job
        self._confinement = confinement
        self._diversions = diversions
        self._listener: Listener | None = None
        self._tripwires = Tripwires(job["top"], job["left_out"])
        self._waits_for_turn = False
        self._facts: dict[str, Any] = {"refused_writes": [], "diverted_writes": []}
        self._own_folders = [job["scratch"], *filter(None, [job.get("shelf_out")])]
        if not confinement.can_watch and not diversions.folders and not job["is_sandbox"]:
            for folder in job["writes"]["protected"]:  # there is no telling when it needs that
                diversions.add(folder)
            _make_folders(job["writes"]["caches"])
        self._rules = WriteRules(job, [*self._own_folders, *diversions.folders])
        writable = [*self._own_folders, *job["writes"]["allowed"], *job["writes"]["caches"]]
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

    def answer(self) -> None:
        assert self._listener
        call = self._listener.receive()
        if call is None or self._hides_a_folder(call):
            return
        if self._permits(call):
            self._listener.allow(call)
        elif not self.must_start_again:  # else it is left waiting, to be ended
            self._listener.refuse(call)

    def close(self) -> None:
        if self._listener:
            self._listener.close()
        for path in map(Path, self._rules.temporary_files):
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
            self.must_start_again = True
        if self.must_start_again:
            self._leftovers.start_again()
            if self._waits_for_turn:
                self._confinement.wait_for_turn(self._job)
            return False
        self._confinement.leftovers = Leftovers()
        observation.update(self._facts)
        observation["refusals_are_unseen"] = bool(self._job["confinement"]["landlock"]) and not self._listener
        rows = [row for _, row in observation.get("finished", [])]
        for missing in (path for each in (observation, *rows) for path in each.get("missing", [])):
            missing["is_under_other_name"] = self._is_under_other_name(missing["path"], missing["in_copy"])
        return True

    def _paths_for_landlock(self) -> list[str]:
        """None at all stands for no Landlock."""
        confinement = self._confinement
        if self._job["is_sandbox"] or not confinement.landlock_version:
            return []
        if confinement.can_watch and (confinement.landlock_version == 1 or not self._rules.is_strict):
            return []  # it would refuse what the rules permit
        return self._rules.for_landlock(is_watched=confinement.can_watch)

    def _hides_a_folder(self, call: Call) -> bool:
        """Answers the call, if it is about a folder that only an earlier start has made."""
        assert self._listener
        makes_a_folder = call.name in ("mkdir", "mkdirat")
        if not self._leftovers.hidden_folders or not (makes_a_folder or call.only_reads):
            return False
        try:
            path = self._listener.accesses(call)[0].real_path()
        except OSError:
            return False
        if path not in self._leftovers.hidden_folders or not Path(path).is_dir():
            return False
        if makes_a_folder:
            self._leftovers.make_again(path)
        self._listener.pretend(call, 0 if makes_a_folder else errno.ENOENT)
        return True

    def _permits(self, call: Call) -> bool:
        assert self._listener
        try:
            accesses = self._listener.accesses(call)
        except OSError as problem:
            if problem.errno in (errno.EFAULT, errno.ESRCH):  # the kernel refuses it too, or the process has gone
                return True
            # It hides its memory, as ssh-agent and gpg do.
            self._confinement.inputs.are_known = False
            if call.only_reads or self._job["is_sandbox"]:
                return True
            self._note("refused_writes", _UNKNOWN_PATH)
            return False
        return all(self._permits_access(access) for access in accesses)

    def _permits_access(self, access: Access) -> bool:
        if access.action in (LOOK, READ):
            if self._job["confinement"]["with_reads"]:
                with contextlib.suppress(OSError):
                    self._confinement.inputs.add(access, self._job, self._tripwires)
            return True
        if self._job["is_sandbox"]:
            self._note_if_the_container_refuses(access)
            return True
        try:
            path = access.real_path()
        except OSError:  # it has no folder to write in
            if self._rules.may_collide(access.name):
                return self._has_turn()
            return True
        if self._rules.may_collide(path) and not self._has_turn():
            return False
        if self._makes_a_cache(access.action, path):
            return False
        if self._rules.permits(access.action, path):
            if self._is_diverted(path):
                self._note("diverted_writes", path)
            elif self._rules.outlasts_the_run(path):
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
        _make_folders(cache for cache in self._job["writes"]["caches"] if is_within(cache, [path]))
        self.must_start_again = os.path.lexists(path)
        return self.must_start_again

    def _has_turn(self) -> bool:
        if not self._confinement.take_turn(self._job):
            self.must_start_again = self._waits_for_turn = True
        return not self._waits_for_turn

    def _is_diverted(self, path: str) -> bool:
        if not is_within(path, self._diversions.folders) or is_bytecode(path):
            return False
        writes = self._job["writes"]
        spared = [*self._own_folders, *writes["allowed"], *writes["caches"]]
        return not is_within(path, [each for each in spared if is_within(each, self._diversions.folders)])

    def _note_if_the_container_refuses(self, access: Access) -> None:
        """Only the harness can tell whether the same write would have worked on the user's machine."""
        with contextlib.suppress(OSError):
            path = os.path.realpath(access.absolute())
            is_plainly_own = is_within(path, [*self._own_folders, "/dev", "/proc"]) or is_bytecode(path)
            has_no_name = path.endswith(" (deleted)")  # as /proc shows a memfd too
            if not is_plainly_own and not has_no_name and would_fail(access.action, path):
                self._note("refused_writes", path)

    def _note(self, kind: str, path: str) -> None:
        paths = self._facts[kind]
        if not paths:
            finished = read_events(Path(self._job["events"])).get("finished", [])
            self._facts.setdefault("tests_before_a_write", len(finished))
        if path not in paths and len(paths) < _MOST_NAMED:
            paths.append(path)

    def _is_under_other_name(self, path: str, in_copy: bool) -> bool:
        """A relative path leads into the copy and an absolute one does not, though they name one file."""
        if in_copy:
            return self._diversions.has_written(self._job, path)
        return os.path.isfile(self._job["top"] + path)  # noqa: PTH113
