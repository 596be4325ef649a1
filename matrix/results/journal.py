"""Saves each cell as soon as it finishes, so that an interrupted run can be resumed."""

import contextlib
import threading
from pathlib import Path

from pydantic import BaseModel, ValidationError

from matrix.results.record import Cell, EnvironmentRecord

JOURNAL = ".journal.jsonl"


class Input(BaseModel):
    """A path that a cell read, or only asked about."""

    in_copy: bool
    was_read: bool
    stamp: str = ""
    """A text that changes whenever the file or folder does."""


class JournalLine(BaseModel):
    fingerprint: str
    """A digest of all that went into the cells. A line is reused only if it matches."""
    cells: list[Cell]
    """One cell, or all the tests of a pytest file."""
    environment: EnvironmentRecord
    variables: str = ""
    """A digest of the environment variables that the cells were given."""
    inputs: dict[str, Input] | None = None
    """By path. None if they could not be measured."""


class Journal:
    def __init__(self, path: Path, *, resume: bool) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._lines: dict[str, JournalLine] = {}
        if not resume:
            self.discard()
        with contextlib.suppress(FileNotFoundError), path.open("rb") as file:
            for text in file:
                with contextlib.suppress(ValidationError):  # a kill can cut a line short
                    line = JournalLine.model_validate_json(text)
                    self._lines[line.fingerprint] = line

    def find(self, fingerprint: str) -> JournalLine | None:
        return self._lines.get(fingerprint)

    def lines(self) -> list[JournalLine]:
        return list(self._lines.values())

    def add(self, line: JournalLine) -> None:
        """Ignores a full disk. That only prevents a resume, since the cells are in memory."""
        with (
            self._lock,
            contextlib.suppress(OSError),
            self._path.open("a", encoding="utf-8") as file,
        ):
            # The line break comes first, so that a line that was cut short cannot swallow this one.
            file.write("\n" + line.model_dump_json())

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)
