"""The harness's handle on something that watches a run from inside."""

import base64
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from matrix.errors import MachineFault

UNCOMPILED = {"TORCHDYNAMO_DISABLE": "1"}
"""Variables for an instrument, since torch.compile would hide the operations from it."""
_PLAIN_NAME = re.compile(r"[a-z0-9-]{1,40}")


@dataclass(frozen=True)
class RecordFolders:
    """A container gets a copy of `reads`, and what it writes is copied back."""

    writes: Path
    reads: Path | None = None
    most_bytes: int = 0
    """The most that a container may send back."""

    def clear(self) -> None:
        """Each run starts with nothing written, also one that repeats a lost run."""
        self.writes.mkdir(exist_ok=True)
        for path in self.writes.iterdir():
            path.unlink()

    def receive(self, name: str, encoded: str) -> None:
        """Appends one piece of a file. A container is not trusted with the name or the size."""
        size = sum(path.stat().st_size for path in self.writes.iterdir())
        if not _PLAIN_NAME.fullmatch(name) or size > self.most_bytes:
            raise MachineFault("The container sent more than an instrument writes.")
        with (self.writes / name).open("ab") as file:
            file.write(base64.b64decode(encoded))


@dataclass(frozen=True)
class Instrument:
    name: str
    """The name of its module in worker/instruments."""
    options: Mapping[str, object] = field(default_factory=dict)
    """The options of its `start` function. They travel as JSON."""
    variables: Mapping[str, str] = field(default_factory=dict)
    """Environment variables that the run needs in order to be watched."""
    record_folders: RecordFolders | None = None
    """Only one of a run's instruments may have one."""
    in_children: bool = False
    """Whether it also starts in each Python that a script starts. In a command, it always does."""
    is_seeded: bool = False
    """Whether it seeds the generators that the script leaves unseeded."""
    imports_torch: bool = False
    """Whether torch is imported for it before the script starts, and not waited for."""
