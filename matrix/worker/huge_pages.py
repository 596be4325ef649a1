"""Huge pages make the worker's forks cheaper, by about a tenth of a warm run.

The harness asks glibc for them as it starts the worker.
"""

from __future__ import annotations

import ctypes
import os
import re
from pathlib import Path

_POLICY = Path("/sys/kernel/mm/transparent_hugepage/enabled")
"""The administrator's choice. The kernel does not apply it to MADV_COLLAPSE, so we do."""
_MADV_COLLAPSE = 25
_ANONYMOUS_MEMORY = re.compile(rb"^(\w+)-(\w+) rw-p \w+ 00:00 0 *(?:\[heap\])?$", re.MULTILINE)


def are_wanted() -> bool:
    """Call this before `restore_tunables`."""
    settings = re.findall(r"glibc\.malloc\.hugetlb=(\w+)", os.environ.get("GLIBC_TUNABLES", ""))
    return settings[-1:] == ["1"] and _POLICY.exists() and "[never]" not in _POLICY.read_text()


def restore_tunables() -> None:
    """A fresh script is to run as it would anywhere."""
    own = os.environ.pop("TORCHMATRIX_OWN_TUNABLES", None)
    if own:
        os.environ["GLIBC_TUNABLES"] = own
    elif own is not None:
        os.environ.pop("GLIBC_TUNABLES", None)


def gather_memory() -> None:
    """Moves Python's objects into huge pages, since a fork spends half its time on small ones.

    Linux before 6.1 refuses, and so does one that has no huge page free. That only costs time.
    """
    madvise = ctypes.CDLL(None).madvise
    madvise.argtypes = (ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int)
    for bounds in _ANONYMOUS_MEMORY.findall(Path("/proc/self/maps").read_bytes()):
        start, end = (int(address, 16) for address in bounds)
        madvise(start, end - start, _MADV_COLLAPSE)
