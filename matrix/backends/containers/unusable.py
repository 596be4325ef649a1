"""Remembers the official images that proved missing or mislabelled, so that no night pulls them again."""

import contextlib
import time
from pathlib import Path

from matrix.files import write_atomically
from matrix.plan.environment import short_hash

_REMEMBERED_SECONDS = 7 * 24 * 3600
"""A tag may yet be published, or corrected."""


class UnusableImages:
    def __init__(self, cache: Path) -> None:
        self._folder = cache / "unusable-images"

    def add(self, reference: str, reason: str) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self._file(reference), reason)

    def reason(self, reference: str) -> str | None:
        file = self._file(reference)
        with contextlib.suppress(OSError):
            if time.time() - file.stat().st_mtime < _REMEMBERED_SECONDS:
                return file.read_text("utf-8")
        return None

    def _file(self, reference: str) -> Path:
        return self._folder / short_hash(reference, length=16)
