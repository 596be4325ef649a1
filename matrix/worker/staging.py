"""Keeps file contents by their hash, and lays out a target's tree from them."""

from __future__ import annotations

import base64
import contextlib
import os
import shutil
from pathlib import Path
from typing import Any

from . import processes
from .placeholders import Placeholders


class Store:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir()

    def append(self, digest: str, data: str) -> None:
        with (self._folder / digest).open("ab") as file:
            file.write(base64.b64decode(data))

    def lay_out(self, tree: dict[str, Any], top: str) -> Placeholders:
        """Writes the tree's copy. Each of its absolute paths goes to the same path below `top`."""
        left_out = tree["left_out"]
        paths = [*tree["files"], *left_out, *tree["mounted"]]
        parents = {path.rpartition("/")[0] for path in paths}
        for folder in sorted({*parents, *tree["folders"]}):
            Path(top + folder).mkdir(parents=True, exist_ok=True)
        for path, (digest, mode, modified) in tree["files"].items():
            _copy(f"{self._folder}/{digest}", top + path, mode, modified)
        placeholders = Placeholders(top, left_out)
        placeholders.lay()
        for folder, modified in tree["folders"].items():  # last, since each new entry changes it
            _set_time(top + folder, modified)
        return placeholders


def _copy(source: str, destination: str, mode: int, modified: int | None) -> None:
    """Copies one file.

    Every run does this for every file, and shutil takes twice as long over a small one.
    """
    reading = os.open(source, os.O_RDONLY)
    writing = os.open(destination, os.O_WRONLY | os.O_CREAT)
    try:
        while os.sendfile(writing, reading, None, 1 << 30):
            pass
        os.fchmod(writing, mode)
        _set_time(writing, modified)
    finally:
        processes.close(reading, writing)


def _set_time(path: str | int, nanoseconds: int | None) -> None:
    if nanoseconds is not None:
        os.utime(path, ns=(nanoseconds, nanoseconds))


def remove_folder(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    if not folder.exists():
        return
    # A script has taken its own rights to a folder away.
    for parent, names, _ in os.walk(folder):
        for path in (Path(parent, name) for name in names):
            if not path.is_symlink():
                with contextlib.suppress(OSError):
                    path.chmod(0o700)
    shutil.rmtree(folder, ignore_errors=True)
