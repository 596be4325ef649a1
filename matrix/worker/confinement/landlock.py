"""Has the kernel refuse every write outside some folders. That needs no privilege and no mount."""

from __future__ import annotations

import contextlib
import ctypes
import os
import stat
import struct
from typing import Iterable

from ..libc import LIBC, checked

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_FOR_VERSION = 1
_PATH_BENEATH = 1
_WRITE_FILE = 1 << 1
_REMOVE = 1 << 4 | 1 << 5
_MAKE = 1 << 6 | 1 << 7 | 1 << 8 | 1 << 10 | 1 << 11 | 1 << 12  # everything but a socket
_MOVE = 1 << 13
_TRUNCATE = 1 << 14


def version() -> int:
    """0 where the kernel has no Landlock. Version 1 refuses every move between two folders."""
    return max(int(LIBC.syscall(_CREATE_RULESET, None, ctypes.c_size_t(0), _ASK_FOR_VERSION)), 0)


def allow_writes_only_in(paths: Iterable[str]) -> None:
    """For this process and all that it starts, for good."""
    rights = _WRITE_FILE | _REMOVE | _MAKE
    if version() >= 2:
        rights |= _MOVE
    if version() >= 3:
        rights |= _TRUNCATE
    handled = struct.pack("Q", rights)
    ruleset = checked(LIBC.syscall(_CREATE_RULESET, handled, ctypes.c_size_t(len(handled)), 0))
    for path in paths:
        with contextlib.suppress(FileNotFoundError, PermissionError):
            _allow(ruleset, path, rights)
    checked(LIBC.syscall(_RESTRICT_SELF, ruleset, 0))
    os.close(ruleset)


def _allow(ruleset: int, path: str, rights: int) -> None:
    opened = os.open(path, os.O_PATH)
    if not stat.S_ISDIR(os.fstat(opened).st_mode):
        rights &= _WRITE_FILE | _TRUNCATE
    rule = struct.pack("=Qi", rights, opened)
    checked(LIBC.syscall(_ADD_RULE, ruleset, _PATH_BENEATH, rule, 0))
    os.close(opened)
