"""Measures whether a script reached for something that was left out of its copy.

Each such file or folder is a symbolic link to a stand-in: an empty folder, or a file that does not exist. The kernel
sets a link's access time whenever anything follows it, so this sees C code, child processes and a mere `exists()`.
"""

from __future__ import annotations

import contextlib
import os
from pathlib import Path


class Tripwires:
    def __init__(self, top: str, paths: list[str]) -> None:
        """`paths` are the real ones. Their links are at the same paths below `top`."""
        self._top = top
        self._paths = paths
        self._lstat = os.lstat  # out of reach of mocks

    def lay(self, folders: set[str]) -> None:
        """`folders` are those of the paths that are not files."""
        for number, path in enumerate(self._paths):
            stand_in = self._stand_in(number)
            if path in folders:
                stand_in.mkdir()
            Path(self._top + path).symlink_to(stand_in)
            self._arm(number)

    def take(self) -> list[str]:
        """What has been reached for since the last call."""
        reached = []
        for number, path in enumerate(self._paths):
            try:
                was_followed = self._lstat(self._top + path).st_atime != 0
            except OSError:  # the script has removed it
                continue
            if was_followed and Path(self._top + path).is_symlink():
                if not _was_only_written(self._stand_in(number)):
                    reached.append(path)
                self._arm(number)
        return reached

    def _stand_in(self, number: int) -> Path:
        return Path(self._top).with_name(f"left-out-{number}")

    def _arm(self, number: int) -> None:
        for path in (self._top + self._paths[number], self._stand_in(number)):
            with contextlib.suppress(FileNotFoundError):
                os.utime(path, (0, os.lstat(path).st_mtime), follow_symlinks=False)


def _was_only_written(stand_in: Path) -> bool:
    """A script that saves a log or a checkpoint does not miss what was there before."""
    if not stand_in.is_dir():
        return stand_in.exists()
    was_listed = stand_in.stat().st_atime != 0
    return not was_listed and any(stand_in.iterdir())
