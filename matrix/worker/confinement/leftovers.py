"""What a start of the script has made outside its copy, which the next start must not trip over."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path

from .file_calls import CHANGE, REMOVE


class Leftovers:
    """Files are removed. A folder is only hidden until the script makes it again: another worker's run may use it."""

    def __init__(self) -> None:
        self.hidden_folders: set[str] = set()
        self._made: set[str] = set()
        self._may_hold_old_data = False
        """An old file has gone, and may have been moved into one of the new ones."""

    def notice(self, action: str, path: str) -> None:
        """Of a write that is about to change the real disk."""
        if not os.path.lexists(path):
            if action not in (CHANGE, REMOVE):
                self._made.add(path)
        elif action == REMOVE and path not in self._made:
            self._may_hold_old_data = True

    def make_again(self, folder: str) -> None:
        self.hidden_folders.remove(folder)
        self._made.add(folder)

    def start_again(self) -> None:
        for path in () if self._may_hold_old_data else self._made:
            if Path(path).is_dir() and not Path(path).is_symlink():
                self.hidden_folders.add(path)
            else:
                with contextlib.suppress(OSError):
                    Path(path).unlink()
        self._made = set()
