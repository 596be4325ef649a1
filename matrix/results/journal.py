"""Each finished cell, on disk at once, so that a run that is cut short can be resumed."""

import contextlib
import threading
from pathlib import Path

from pydantic import BaseModel, ValidationError

from matrix.results.record import Cell, EnvironmentRecord

_FILE = ".journal.jsonl"


class Line(BaseModel):
    fingerprint: str
    """Of all that went into the cell: a line is reused only for the very same."""
    cell: Cell
    environment: EnvironmentRecord


class Journal:
    def __init__(self, folder: Path, *, resume: bool) -> None:
        self._path = folder / _FILE
        self._lock = threading.Lock()
        self._lines: dict[str, Line] = {}
        if not resume:
            self._path.unlink(missing_ok=True)
        with contextlib.suppress(FileNotFoundError), self._path.open("rb") as file:
            for text in file:
                with contextlib.suppress(ValidationError):  # a kill can cut a line short
                    line = Line.model_validate_json(text)
                    self._lines[line.fingerprint] = line

    def find(self, fingerprint: str) -> Line | None:
        return self._lines.get(fingerprint)

    def lines(self) -> list[Line]:
        return list(self._lines.values())

    def add(self, line: Line) -> None:
        # The line break comes first, so that a line that was cut short cannot swallow this one.
        with self._lock, self._path.open("a", encoding="utf-8") as file:
            file.write("\n" + line.model_dump_json())
