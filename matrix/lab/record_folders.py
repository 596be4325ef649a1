"""Folders on this machine that an instrument reads and writes, for data that is too large to hold in memory."""

import base64
import re
from dataclasses import dataclass
from pathlib import Path

from matrix.errors import MachineFault

_PLAIN_NAME = re.compile(r"[a-z0-9-]{1,40}")


@dataclass(frozen=True)
class RecordFolders:
    """A container gets a copy of `reads`, and what it writes is copied back."""

    writes: Path
    reads: Path | None = None
    most_bytes: int = 0
    """That a container may send."""

    def clear(self) -> None:
        """Each run starts with nothing written, also one that repeats a lost run."""
        self.writes.mkdir(exist_ok=True)
        for path in self.writes.iterdir():
            path.unlink()

    def receive(self, name: str, encoded: str) -> None:
        """One piece of a file. A container is not trusted to stay within the folder or the limit."""
        size = sum(path.stat().st_size for path in self.writes.iterdir())
        if not _PLAIN_NAME.fullmatch(name) or size > self.most_bytes:
            raise MachineFault("The container sent more than an instrument writes.")
        with (self.writes / name).open("ab") as file:
            file.write(base64.b64decode(encoded))
