"""Runs a command as on a machine that lacks some system calls: `python lacking.py mounts,landlock
COMMAND...`.
"""

import ctypes
import errno
import os
import struct
import sys

NUMBERS = {
    "x86_64": {"mounts": 272, "landlock": 444, "notifications": 317},
    "aarch64": {"mounts": 97, "landlock": 444, "notifications": 277},
}
LOAD, IF_EQUAL, RETURN = 0x20, 0x15, 0x06
FAIL, ALLOW = 0x50000 | errno.EPERM, 0x7FFF0000
SET_NO_NEW_PRIVS, SET_SECCOMP, FILTER = 38, 22, 2


def deny(names):
    program = [(LOAD, 0, 0, 0)]
    for name in names:
        program += [(IF_EQUAL, 0, 1, NUMBERS[os.uname().machine][name]), (RETURN, 0, 0, FAIL)]
    program.append((RETURN, 0, 0, ALLOW))
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *each) for each in program))
    libc = ctypes.CDLL(None)
    assert libc.prctl(SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0
    assert (
        libc.prctl(
            SET_SECCOMP, FILTER, struct.pack("HP", len(program), ctypes.addressof(code)), 0, 0
        )
        == 0
    )


if __name__ == "__main__":
    deny(sys.argv[1].split(","))
    os.execv(sys.argv[2], sys.argv[2:])
