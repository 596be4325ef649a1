"""Measures whether a script needed something that was left out of its copy.

The kernel's access times tell, so this also sees C code and child processes. A file is replaced by a hollow one of its
size and age, and only reading that counts. A folder is replaced by a link to an empty one, and following that counts.

Where the guard sees the script's reads, it also notes each path that the script sought and the copy lacks.
"""

from __future__ import annotations

import contextlib
import io
import os
from pathlib import Path
from typing import Any


class Placeholders:
    def __init__(self, top: str, left_out: dict[str, Any]) -> None:
        """By real path: whether it is a folder, its size and its time. Each stand-in is at that path below `top`."""
        self._top = top
        self._left_out = left_out
        self._sought = f"{top}-sought"
        # Kept here, out of reach of a test's mocks.
        self._lstat, self._open = os.lstat, io.FileIO

    def lay(self) -> None:
        if not has_access_times(
            self._top
        ):  # a missing file at least raises, where a stand-in would mislead
            return
        for number, (path, (is_folder, size, modified)) in enumerate(self._left_out.items()):
            stand_in, kept = Path(self._top + path), Path(self._kept(number))
            if stand_in.exists():  # a file in it has been named on its own
                continue
            if is_folder:
                empty = Path(f"{kept}-folder")
                empty.mkdir()
                _arm(empty, modified)
                stand_in.symlink_to(empty)
            else:
                with stand_in.open("wb") as file, contextlib.suppress(
                    OSError
                ):  # past `ulimit -f`, it stays short
                    file.truncate(size)  # takes no room
            os.link(stand_in, kept, follow_symlinks=False)
            _arm(kept, modified)

    def notice(self, path: str, *, is_read: bool) -> None:
        """The script is about to read, or ask about, what stands in its copy for that real path."""
        try:
            modified = self._lstat(self._top + path).st_mtime_ns
        except OSError:
            is_missed = True
        else:
            is_folder, _, modified_at_first = self._left_out.get(path, (True, 0, 0))
            is_missed = is_read and not is_folder and modified == modified_at_first
        if is_missed:
            with contextlib.suppress(OSError), self._open(self._sought, "a") as file:
                file.write(os.fsencode(path) + b"\0")

    def take(self) -> list[str]:
        """What has been needed since the last call. Only the harness knows which of the rest exist."""
        needed: list[str] = []
        with contextlib.suppress(OSError), self._open(self._sought, "r+") as file:
            needed += dict.fromkeys(os.fsdecode(file.readall()).split("\0")[:-1])
            file.truncate(0)
        for number, (path, (is_folder, _, modified)) in enumerate(self._left_out.items()):
            try:
                now = self._lstat(self._kept(number))
            except OSError:  # none was laid
                continue
            was_overwritten = now.st_mtime_ns != modified
            if now.st_atime != 0 and not was_overwritten:
                kept = Path(self._kept(number))
                if not is_folder or _was_searched(kept.resolve()):
                    needed.append(path)
                _arm(kept, modified)
        return needed

    def _kept(self, number: int) -> str:
        """A second name for a stand-in, which lasts when the script removes or renames that."""
        return f"{self._top}-left-out-{number}"


def has_access_times(folder: str) -> bool:
    return not os.statvfs(folder).f_flag & os.ST_NOATIME


def _arm(path: Path, modified: int) -> None:
    os.utime(path, ns=(0, modified), follow_symlinks=False)


def _was_searched(folder: Path) -> bool:
    """A script that only saves a log or a checkpoint there does not miss what was there before."""
    facts = folder.stat()
    was_listed = facts.st_atime != 0
    was_written = any(folder.iterdir())
    _arm(folder, facts.st_mtime_ns)
    return was_listed or not was_written
