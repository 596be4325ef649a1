"""The file of calls. Each is on the disk before it is made, since it may crash the process."""

from __future__ import annotations

import json
import os
from typing import Any

from .. import InstrumentOutput


class Log:
    """A long run leaves only its end: the present file, and the one before."""

    def __init__(self, output: InstrumentOutput, most_bytes: int) -> None:
        assert output.writes
        self._path = output.writes / f"calls-{os.getpid()}"
        self._most_bytes = most_bytes
        self._size = 0
        self._told: set[object] = set()

    def make_room(self) -> None:
        if self._size > self._most_bytes:
            self._path.replace(f"{self._path}-before")
            self._size = 0
            self._told.clear()

    def is_news(self, fact: object) -> bool:
        """True once for each file."""
        is_new = fact not in self._told
        self._told.add(fact)
        return is_new

    def write(self, entry: dict[str, Any]) -> None:
        with self._path.open(
            "ab", buffering=0
        ) as file:  # a script may close descriptors that it does not know
            self._size += file.write(json.dumps(entry).encode() + b"\n")
