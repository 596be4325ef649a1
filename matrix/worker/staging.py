"""Keeps file contents by their hash, and lays out a target's tree from them.

A suite's __pycache__ folders are carried from one run to the next, as in the user's own tree.
For quick tests, pytest takes longer to rewrite their assertions than to run them.
"""

from __future__ import annotations

import _imp
import base64
import contextlib
import marshal
import os
import re
import shutil
from pathlib import Path
from typing import Any

from . import processes
from .placeholders import Placeholders

_HEADER = 16
"""The bytes before a .pyc file's code. pytest before 6.2 writes fewer, and its files are left."""
_SAID_ONLY_WHEN_COMPILING = re.compile(r"SyntaxWarning|invalid escape|PytestAssertRewriteWarning")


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


class Bytecode:
    def __init__(self, archive: str, files: dict[str, Any], top: str) -> None:
        """`files` maps each real path to the file's digest, mode and time."""
        self._archive = Path(archive)
        self._digests = {path: facts[0] for path, facts in files.items() if path.endswith(".py")}
        self._top = top
        self._restored: dict[str, tuple[str, bytes]] = {}

    def restore(self) -> None:
        """Puts back the saved bytecode of each source that has not changed."""
        with contextlib.suppress(OSError, ValueError, EOFError, TypeError):
            for name, (digest, data) in marshal.loads(self._archive.read_bytes()).items():
                if self._digests.get(_source_of(name)) == digest:
                    self._write_pyc(name, data)
                    self._restored[name] = (digest, data)

    def save(self, observation: dict[str, Any]) -> None:
        """Saves new bytecode, unless compiling gave a warning that the next run would then lack."""
        warnings = [text for _, row in observation.get("finished", []) for text in row["warnings"]]
        if any(map(_SAID_ONLY_WHEN_COMPILING.search, [*observation["warnings"], *warnings])):
            return
        with contextlib.suppress(OSError):
            new = self._newly_written()
            if new:
                draft = self._archive.with_name(f"draft-{os.getpid()}")
                draft.parent.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(marshal.dumps({**self._restored, **new}))
                draft.replace(self._archive)

    def _write_pyc(self, name: str, data: bytes) -> None:
        # Python corrects the source's path in its own files as it loads them, and pytest does not.
        if "-pytest-" in name:
            code = marshal.loads(data[_HEADER:])
            _imp._fix_co_filename(code, self._top + _source_of(name))  # type: ignore[attr-defined]
            data = data[:_HEADER] + marshal.dumps(code)
        file = Path(self._top + name)
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(data)
        os.utime(file, (0, 0))

    def _newly_written(self) -> dict[str, tuple[str, bytes]]:
        new = {}
        for folder in {path.rpartition("/")[0] for path in self._digests}:
            for file in Path(self._top + folder, "__pycache__").glob("*.pyc"):
                name = str(file)[len(self._top) :]
                digest = self._digests.get(_source_of(name))
                if digest is None or not file.is_file():
                    continue
                if file.stat().st_mtime == 0:  # we restored it
                    continue
                data = file.read_bytes()
                if data[5:8] == bytes(3):  # a few flags, where the shorter header has a time
                    new[name] = (digest, data)
        return new


def _source_of(name: str) -> str:
    folder, _, file = name.rpartition("/__pycache__/")
    return f"{folder}/{file.partition('.')[0]}.py"
