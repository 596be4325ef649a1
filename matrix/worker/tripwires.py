"""Measures whether a script needed something that was left out of its copy.

The kernel's access times tell, so this also sees C code and child processes. A file is replaced by a hollow one of its
size and age, and only reading that counts. A folder is replaced by a link to an empty one, and following that counts.
"""

from __future__ import annotations

import contextlib
import os
from pathlib import Path
from typing import Any


class Tripwires:
    def __init__(self, top: str, left_out: dict[str, Any]) -> None:
        """By real path: whether it is a folder, its size and its time. Each stand-in is at that path below `top`."""
        self._top = top
        self._left_out = left_out
        self._lstat = os.lstat  # out of reach of mocks

    def lay(self) -> None:
        if not has_access_times(self._top):  # a missing file at least raises, where a stand-in would mislead
            return
        for number, (path, (is_folder, size, modified)) in enumerate(self._left_out.items()):
            stand_in = Path(self._top + path)
            if is_folder:
                empty = Path(self._top).with_name(f"left-out-{number}")
                empty.mkdir()
                _arm(empty, modified)
                stand_in.symlink_to(empty)
            else:
                with stand_in.open("wb") as file, contextlib.suppress(OSError):  # past `ulimit -f`, it stays short
                    file.truncate(size)  # takes no room
            _arm(stand_in, modified)

    def take(self) -> list[str]:
        """What has been needed since the last call."""
        needed = []
        for path, (is_folder, _, modified) in self._left_out.items():
            try:
                now = self._lstat(self._top + path)
            except OSError:  # the script has removed it
                continue
            is_still_ours = now.st_mtime_ns == modified
            if now.st_atime != 0 and is_still_ours:
                stand_in = Path(self._top + path)
                if not is_folder or _was_searched(stand_in.resolve()):
                    needed.append(path)
                _arm(stand_in, modified)
        return needed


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
