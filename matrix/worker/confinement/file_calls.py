"""Has the kernel hold each system call on a path until the worker has answered it.

This is seccomp's user notification. It needs Linux 5.5 and no privilege, and it sees C code and
child processes as it does Python.
"""

from __future__ import annotations

import contextlib
import ctypes
import errno
import fcntl
import os
import struct
from pathlib import Path
from typing import NamedTuple

from ..processes import LIBC, checked

# What a call does to a path.
LOOK = "look"
READ = "read"
CREATE = "create"
"""Makes the path, and fails if it exists."""
WRITE = "write"
"""Changes the file, or else makes it."""
APPEND = "append"
CHANGE = "change"
"""Changes the file, and fails unless it exists."""
REMOVE = "remove"
"""Like CHANGE, but for a link itself and not what that leads to."""
REPLACE = "replace"
"""Like WRITE, but for a link itself."""
_OPEN = "open"
"""The action depends on the flags, which are the argument after the path."""
_OPEN_HOW = "open how"
"""Like _OPEN, but that argument points to the flags."""

# Each call has its number on x86_64, its number on aarch64, and a list of its paths. Each path has
# an action, the argument that holds its folder's descriptor, and the argument that holds its name.
_WRITING_CALLS: dict[str, tuple[int, int | None, list[tuple[str, int | None, int | None]]]] = {
    "open": (2, None, [(_OPEN, None, 0)]),
    "openat": (257, 56, [(_OPEN, 0, 1)]),
    "openat2": (437, 437, [(_OPEN_HOW, 0, 1)]),
    "creat": (85, None, [(WRITE, None, 0)]),
    "mkdir": (83, None, [(CREATE, None, 0)]),
    "mkdirat": (258, 34, [(CREATE, 0, 1)]),
    "mknod": (133, None, [(CREATE, None, 0)]),
    "mknodat": (259, 33, [(CREATE, 0, 1)]),
    "symlink": (88, None, [(CREATE, None, 1)]),
    "symlinkat": (266, 36, [(CREATE, 1, 2)]),
    # A hard link would be a second way to write to the file.
    "link": (86, None, [(CHANGE, None, 0), (CREATE, None, 1)]),
    "linkat": (265, 37, [(CHANGE, 0, 1), (CREATE, 2, 3)]),
    "rmdir": (84, None, [(REMOVE, None, 0)]),
    "unlink": (87, None, [(REMOVE, None, 0)]),
    "unlinkat": (263, 35, [(REMOVE, 0, 1)]),
    "rename": (82, None, [(REMOVE, None, 0), (REPLACE, None, 1)]),
    "renameat": (264, 38, [(REMOVE, 0, 1), (REPLACE, 2, 3)]),
    "renameat2": (316, 276, [(REMOVE, 0, 1), (REPLACE, 2, 3)]),
    "truncate": (76, 45, [(CHANGE, None, 0)]),
    "ftruncate": (77, 46, [(CHANGE, 0, None)]),  # it works on a file that was opened only to append
    "chmod": (90, None, [(CHANGE, None, 0)]),
    "fchmod": (91, 52, [(CHANGE, 0, None)]),
    "fchmodat": (268, 53, [(CHANGE, 0, 1)]),
    "fchmodat2": (452, 452, [(CHANGE, 0, 1)]),
    "chown": (92, None, [(CHANGE, None, 0)]),
    "lchown": (94, None, [(REMOVE, None, 0)]),
    "fchown": (93, 55, [(CHANGE, 0, None)]),
    "fchownat": (260, 54, [(CHANGE, 0, 1)]),
    "utime": (132, None, [(CHANGE, None, 0)]),
    "utimes": (235, None, [(CHANGE, None, 0)]),
    "futimesat": (261, None, [(CHANGE, 0, 1)]),
    "utimensat": (280, 88, [(CHANGE, 0, 1)]),
    "setxattr": (188, 5, [(CHANGE, None, 0)]),
    "lsetxattr": (189, 6, [(REMOVE, None, 0)]),
    "fsetxattr": (190, 7, [(CHANGE, 0, None)]),
    "removexattr": (197, 14, [(CHANGE, None, 0)]),
    "lremovexattr": (198, 15, [(REMOVE, None, 0)]),
    "fremovexattr": (199, 16, [(CHANGE, 0, None)]),
}
_READING_CALLS: dict[str, tuple[int, int | None, list[tuple[str, int | None, int | None]]]] = {
    "stat": (4, None, [(LOOK, None, 0)]),
    "lstat": (6, None, [(LOOK, None, 0)]),
    "newfstatat": (262, 79, [(LOOK, 0, 1)]),
    "statx": (332, 291, [(LOOK, 0, 1)]),
    "access": (21, None, [(LOOK, None, 0)]),
    "faccessat": (269, 48, [(LOOK, 0, 1)]),
    "faccessat2": (439, 439, [(LOOK, 0, 1)]),
    "chdir": (80, 49, [(LOOK, None, 0)]),
    "execve": (59, 221, [(READ, None, 0)]),
}
_FLAGS_OF_OPEN = {"open": 1, "openat": 2}
_FLAGS_OF_STAT = {"newfstatat": 3, "statx": 2}
_FLAGS_WITH_NOFOLLOW = {"fchownat": 4, "utimensat": 3, "fchmodat2": 3}
_AT_FDCWD, _AT_SYMLINK_NOFOLLOW, _AT_EMPTY_PATH = -100, 0x100, 0x1000
_OPENS_FOR_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_USUAL_PATH, _LONGEST_PATH = 256, 4096
_MOST_LINKS = 40
_DIFFERS_BY_PROCESS = ("/proc/", "/dev/fd/", "/dev/std")

_MACHINES = {"x86_64": (0, 0xC000003E, 317), "aarch64": (1, 0xC00000B7, 277)}
"""Each machine's column in the tables, seccomp's name for it, and the number of `seccomp` itself.
"""
_COLUMN, _ARCHITECTURE, _SECCOMP = _MACHINES.get(os.uname().machine, (0, 0, -1))
_CALLS = {**_WRITING_CALLS, **_READING_CALLS}
_NUMBERS = {name: facts[:2][_COLUMN] for name, facts in _CALLS.items()}
_NAMES = {number: name for name, number in _NUMBERS.items() if number}

_SET_FILTER = 1
_KEEP_SPECULATION, _NEW_LISTENER, _IGNORE_SIGNALS_ONCE_RECEIVED = 4, 8, 32
_RECEIVE, _SEND, _SET_FLAGS = 0xC0502100, 0xC0182101, 0x40082104
_WAKE_ON_THIS_CORE = 1
_GO_AHEAD = 1
_NOTIFICATION = struct.Struct("QIIiIQ6Q")
_RESPONSE = struct.Struct("QqiI")

_LOAD, _IF_EQUAL, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x45, 0x06
_ALLOW, _NOTIFY = 0x7FFF0000, 0x7FC00000


class PathAccess(NamedTuple):
    """What a call is about to do to one path."""

    action: str
    name: str
    """The path as the process gave it."""
    start: str
    """A link in /proc to the folder at which that name starts."""

    def absolute(self) -> str:
        """Returns the path with no link followed. Raises OSError if the process has gone."""
        if self.name.startswith("/"):
            return self.name
        return f"{os.readlink(self.start)}/{self.name}"

    def real_path(self) -> str:
        """Resolves the path through the process's own mounts.

        Raises OSError if its folder is missing.
        """
        if self.name.startswith(_DIFFERS_BY_PROCESS):
            return self.name
        path = f"{self.start}/{self.name}".rstrip("/")
        if not self.name:
            return os.readlink(path)
        follows_links = self.action not in (CREATE, REMOVE, REPLACE)
        for _ in range(_MOST_LINKS):
            if not (follows_links and os.path.islink(path)):  # noqa: PTH114
                break
            destination = os.readlink(path)
            if destination.startswith(_DIFFERS_BY_PROCESS):
                return destination
            path = os.path.join(os.path.dirname(path), destination)  # noqa: PTH118, PTH120
        folder, _, name = path.rpartition("/")
        opened = os.open(f"{folder}/", os.O_PATH | os.O_DIRECTORY)
        try:
            return os.path.normpath(Path(os.readlink(f"/proc/self/fd/{opened}"), name))
        finally:
            os.close(opened)


class SystemCall(NamedTuple):
    id: int
    pid: int
    name: str
    arguments: list[int]

    @property
    def only_reads(self) -> bool:
        if self.name in _FLAGS_OF_OPEN:
            return not self.arguments[_FLAGS_OF_OPEN[self.name]] & _OPENS_FOR_WRITING
        return self.name in _READING_CALLS

    @property
    def acts_on_a_link(self) -> bool:
        flags_at = _FLAGS_WITH_NOFOLLOW.get(self.name)
        return flags_at is not None and bool(self.arguments[flags_at] & _AT_SYMLINK_NOFOLLOW)

    def start_of(self, path: str, folder_at: int | None) -> str:
        """Returns the link in /proc to the folder at which that path starts."""
        if path.startswith("/"):
            return f"/proc/{self.pid}/root"
        folder = _AT_FDCWD if folder_at is None else ctypes.c_int(self.arguments[folder_at]).value
        return f"/proc/{self.pid}/cwd" if folder == _AT_FDCWD else f"/proc/{self.pid}/fd/{folder}"


def install_filter(*, with_reads: bool) -> int:
    """Filters the calls of this process and all that it starts.

    Returns the descriptor on which the calls arrive.
    """
    instructions = _program(with_reads)
    packed = b"".join(struct.pack("HBBI", *each) for each in instructions)
    code = ctypes.create_string_buffer(packed)
    program = struct.pack("HP", len(instructions), ctypes.addressof(code))
    flags = _KEEP_SPECULATION | _NEW_LISTENER
    listener = LIBC.syscall(_SECCOMP, _SET_FILTER, flags | _IGNORE_SIGNALS_ONCE_RECEIVED, program)
    if listener < 0:  # before Linux 5.19
        listener = LIBC.syscall(_SECCOMP, _SET_FILTER, flags, program)
    return checked(listener)


class Listener:
    """The worker's end of a filter."""

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self.has_lost_a_call = False
        """Whether a signal cut a call's wait short, which may give the script an error we caused.
        """
        self._last_id: int | None = None
        self._buffer = ctypes.create_string_buffer(_LONGEST_PATH)
        self._into_buffer = struct.pack("PN", ctypes.addressof(self._buffer), _LONGEST_PATH)
        with contextlib.suppress(OSError):  # from Linux 6.6. It makes a call several times quicker
            fcntl.ioctl(descriptor, _SET_FLAGS, _WAKE_ON_THIS_CORE)

    def receive(self) -> SystemCall | None:
        """Returns the next call, or None if its caller was killed or interrupted meanwhile."""
        notification = bytearray(_NOTIFICATION.size)
        try:
            fcntl.ioctl(self.descriptor, _RECEIVE, notification)
        except FileNotFoundError:
            self.has_lost_a_call = True
            return None
        id_, pid, _, number, _, _, *arguments = _NOTIFICATION.unpack(notification)
        if self._last_id not in (None, id_ - 1):
            self.has_lost_a_call = True
        self._last_id = id_
        return SystemCall(id_, pid, _NAMES[number], arguments)

    def accesses(self, call: SystemCall) -> list[PathAccess]:
        """Lists what the call does to each path.

        Raises OSError if the process hides its memory, or has gone.
        """
        found = []
        for action, folder_at, path_at in _CALLS[call.name][2]:
            path = "" if path_at is None else self._text(call.pid, call.arguments[path_at])
            actions = [action]
            if path_at is not None and action in (_OPEN, _OPEN_HOW):
                flags = call.arguments[path_at + 1]
                if action == _OPEN_HOW:
                    flags = self._number(call.pid, flags)
                actions = _actions_of_open(flags)
                if flags & os.O_TMPFILE == os.O_TMPFILE:
                    path += "/unnamed"
            elif action == CHANGE and call.acts_on_a_link:
                actions = [REMOVE]
            for each in actions:
                found.append(PathAccess(each, path, call.start_of(path, folder_at)))
        return found

    def allow(self, call: SystemCall) -> None:
        self._send(_RESPONSE.pack(call.id, 0, 0, _GO_AHEAD))

    def refuse(self, call: SystemCall) -> None:
        self.pretend(call, errno.EROFS)

    def pretend(self, call: SystemCall, error: int) -> None:
        """Skips the call, and ends it with that error number. 0 is success."""
        self._send(_RESPONSE.pack(call.id, 0, -error, 0))

    def close(self) -> None:
        os.close(self.descriptor)

    def _text(self, pid: int, address: int) -> str:
        if not address:
            return ""
        data = self._read(pid, address, _USUAL_PATH)
        if b"\0" not in data:
            data = self._read(pid, address, _LONGEST_PATH)
        return os.fsdecode(data.partition(b"\0")[0])

    def _number(self, pid: int, address: int) -> int:
        return int.from_bytes(self._read(pid, address, 8), "little")

    def _read(self, pid: int, address: int, size: int) -> bytes:
        """Reads the caller's memory, and stops at a page that is not mapped."""
        remote = struct.pack("PN", address, size)
        try:
            count = checked(LIBC.process_vm_readv(pid, self._into_buffer, 1, remote, 1, 0))
        except PermissionError:  # Docker 20 forbids that call, and allows this slower way
            with open(f"/proc/{pid}/mem", "rb", buffering=0) as memory:  # noqa: PTH123
                return os.pread(memory.fileno(), size, address)
        return ctypes.string_at(self._buffer, count)

    def _send(self, response: bytes) -> None:
        try:
            fcntl.ioctl(self.descriptor, _SEND, response)
        except FileNotFoundError:
            self.has_lost_a_call = True


def _program(with_reads: bool) -> list[tuple[int, int, int, int]]:
    """Returns the filter in BPF.

    Each test names how many instructions to skip if it holds, and how many if it does not.
    """
    allow, notify = (_RETURN, 0, 0, _ALLOW), (_RETURN, 0, 0, _NOTIFY)
    program = [(_LOAD, 0, 0, 4), (_IF_EQUAL, 1, 0, _ARCHITECTURE), allow, (_LOAD, 0, 0, 0)]
    for number, name in _NAMES.items():
        if name in _READING_CALLS and not with_reads:
            continue
        if name in _FLAGS_OF_OPEN and not with_reads:
            writes = (_IF_ANY_BIT, 0, 1, _OPENS_FOR_WRITING)
            body = [_load_argument(_FLAGS_OF_OPEN[name]), writes, notify, allow]
        elif name in _FLAGS_OF_STAT:  # with an empty path, it is about a file that is already open
            has_no_path = (_IF_ANY_BIT, 0, 1, _AT_EMPTY_PATH)
            body = [_load_argument(_FLAGS_OF_STAT[name]), has_no_path, allow, notify]
        else:
            body = [notify]
        program += [(_IF_EQUAL, 0, len(body), number), *body]
    return [*program, allow]


def _load_argument(index: int) -> tuple[int, int, int, int]:
    return (_LOAD, 0, 0, 16 + 8 * index)


def _actions_of_open(flags: int) -> list[str]:
    if flags & os.O_PATH:
        return [LOOK]
    if not flags & (os.O_WRONLY | os.O_RDWR | os.O_TRUNC):
        return [READ, CREATE] if flags & os.O_CREAT else [READ]
    if flags & os.O_TMPFILE == os.O_TMPFILE or (flags & os.O_CREAT and flags & os.O_EXCL):
        return [CREATE]
    reading = [READ] if flags & os.O_RDWR and not flags & os.O_TRUNC else []
    if not flags & os.O_CREAT:
        return [*reading, CHANGE]
    if flags & os.O_APPEND and not flags & os.O_TRUNC:
        return [*reading, APPEND]
    return [*reading, WRITE]
