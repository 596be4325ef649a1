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
"""In bytes. That of pytest before 6.2 is shorter, and its files are not carried."""
_SAID_ONLY_WHEN_COMPILING = re.compile(r"SyntaxWarning|invalid escape|PytestAssertRewriteWarning")


class Bytecode:
    def __init__(self, archive: str, files: dict[str, Any], top: str) -> None:
        """`files` has the digest of each file first, by its real path."""
        self._archive = Path(archive)
        self._digests = {path: facts[0] for path, facts in files.items() if path.endswith(".py")}
        self._top = top
        self._restored: dict[str, tuple[str, bytes]] = {}

    def restore(self) -> None:
        """Only for sources that have not changed."""
        with contextlib.suppress(OSError, ValueError, EOFError, TypeError):
            for name, (digest, data) in marshal.loads(self._archive.read_bytes()).items():
                if self._digests.get(_source_of(name)) == digest:
                    self._lay(name, data)
                    self._restored[name] = (digest, data)

    def save(self, observation: dict[str, Any]) -> None:
        """Unless compiling gave a warning, which the next run would then lack."""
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

    def _lay(self, name: str, data: bytes) -> None:
        if (
            "-pytest-" in name
        ):  # Python corrects the path in its own files as it loads them, and pytest does not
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
                if (
                    _source_of(name) in self._digests
                    and file.is_file()
                    and file.stat().st_mtime != 0
                ):
                    data = file.read_bytes()
                    if data[5:8] == bytes(3):  # a few flags, where the shorter header has a time
                        new[name] = (self._digests[_source_of(name)], data)
        return new


def _source_of(name: str) -> str:
    folder, _, file = name.rpartition("/__pycache__/")
    return f"{folder}/{file.partition('.')[0]}.py"
