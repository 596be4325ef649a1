"""Measures whether a script needed something that was left out of its copy.

A file is replaced by a sparse one of the same size and age, and only reading that counts. A folder
is replaced by a link to an empty one, and following that counts. The kernel's access times show
both, so this also sees C code and child processes.

Where the guard sees the script's reads, it also notes each path that the script looked for and the
copy lacks.
"""

from __future__ import annotations

import contextlib
import io
import os
from pathlib import Path
from typing import Any


class Placeholders:
    def __init__(self, top: str, left_out: dict[str, Any]) -> None:
        """`left_out` maps each real path to whether it is a folder, its size and its time.

        Each placeholder is at that path below `top`.
        """
        self._top = top
        self._left_out = left_out
        self._sought = f"{top}-sought"
        # A test may mock these, so keep the real ones.
        self._lstat, self._open = os.lstat, io.FileIO

    def lay(self) -> None:
        # A missing file at least raises, where a placeholder that we cannot watch would mislead.
        if not has_access_times(self._top):
            return
        for number, (path, (is_folder, size, modified)) in enumerate(self._left_out.items()):
            placeholder, hard_link = Path(self._top + path), Path(self._hard_link(number))
            if placeholder.exists():  # a file in it has been named on its own
                continue
            if is_folder:
                empty = Path(f"{hard_link}-folder")
                empty.mkdir()
                _reset_access_time(empty, modified)
                placeholder.symlink_to(empty)
            else:
                # Truncating takes no room. Past `ulimit -f` it fails, and the file stays short.
                with placeholder.open("wb") as file, contextlib.suppress(OSError):
                    file.truncate(size)
            os.link(placeholder, hard_link, follow_symlinks=False)
            _reset_access_time(hard_link, modified)

    def notice(self, path: str, *, is_read: bool) -> None:
        """Notes a real path that the script is about to read or look at, if the copy lacks it."""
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
        """Returns the paths that the script has needed since the last call.

        Some were only looked for, and only the harness knows whether they exist.
        """
        needed: list[str] = []
        with contextlib.suppress(OSError), self._open(self._sought, "r+") as file:
            needed += dict.fromkeys(os.fsdecode(file.readall()).split("\0")[:-1])
            file.truncate(0)
        for number, (path, (is_folder, _, modified)) in enumerate(self._left_out.items()):
            try:
                now = self._lstat(self._hard_link(number))
            except OSError:  # none was laid
                continue
            was_overwritten = now.st_mtime_ns != modified
            if now.st_atime != 0 and not was_overwritten:
                hard_link = Path(self._hard_link(number))
                if not is_folder or _was_searched(hard_link.resolve()):
                    needed.append(path)
                _reset_access_time(hard_link, modified)
        return needed

    def _hard_link(self, number: int) -> str:
        """Returns a placeholder's second name, which lasts if the script removes the first."""
        return f"{self._top}-left-out-{number}"


def has_access_times(folder: str) -> bool:
    return not os.statvfs(folder).f_flag & os.ST_NOATIME


def _reset_access_time(path: Path, modified: int) -> None:
    os.utime(path, ns=(0, modified), follow_symlinks=False)


def _was_searched(folder: Path) -> bool:
    """Tells whether the script wanted what the folder held.

    One that only saves a log or a checkpoint there misses nothing.
    """
    facts = folder.stat()
    was_listed = facts.st_atime != 0
    was_written = any(folder.iterdir())
    _reset_access_time(folder, facts.st_mtime_ns)
    return was_listed or not was_written
