"""Carries a suite's __pycache__ folders from one run to the next, as the user's own tree does.

For quick tests, pytest takes longer to rewrite their assertions than to run them.
"""

from __future__ import annotations

import _imp
import contextlib
import marshal
import os
import re
from pathlib import Path
from typing import Any

_HEADER = 16
"""The bytes before a .pyc file's code. pytest before 6.2 writes fewer, and its files are left."""
_SAID_ONLY_WHEN_COMPILING = re.compile(r"SyntaxWarning|invalid escape|PytestAssertRewriteWarning")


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
