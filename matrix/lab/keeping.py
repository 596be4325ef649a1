"""Where the files go that a run hands back for --keep."""

import base64
import contextlib
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from matrix.sizes import GB

KEEP_LIMIT = GB
"""For each cell."""
IN_THE_WAY = "a file that torchmatrix does not know as its own is in its place"


@dataclass
class Keep:
    patterns: tuple[str, ...]
    folder: Path
    kept: set[str] = field(default_factory=set)
    too_large: set[str] = field(default_factory=set)
    lost: dict[str, str] = field(default_factory=dict)
    """Those that could not be written, with the cause."""
    _sizes: dict[str, int] = field(default_factory=dict)

    def write(self, name: str, start: int, encoded: str) -> None:
        """One piece of a file. What comes out of a container is not trusted to stay within the folder or the limit."""
        inner = PurePosixPath(name)
        if inner.is_absolute() or ".." in inner.parts or name in self.lost or name in self.too_large:
            return
        data = base64.b64decode(encoded)
        path = self.folder / inner
        self._sizes[name] = (self._sizes.get(name, 0) if start else 0) + len(data)
        if sum(self._sizes.values()) > KEEP_LIMIT:  # a cell's processes each have the whole limit
            self.too_large.add(name)
            self._drop(name)
            return
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open(self._mode_for(name, start)) as file:
                self.kept.add(name)
                file.write(data)
        except FileExistsError:
            self._drop(name)
            self.lost[name] = IN_THE_WAY
        except OSError as problem:
            self._drop(name)
            self.lost[name] = problem.strerror or "unknown cause"

    def _mode_for(self, name: str, start: int) -> str:
        if name not in self.kept:
            return "xb"  # whatever is there already is not ours
        return "ab" if start else "wb"

    def _drop(self, name: str) -> None:
        """Half a checkpoint is worse than none."""
        del self._sizes[name]
        if name in self.kept:
            self.kept.remove(name)
            with contextlib.suppress(OSError):
                (self.folder / name).unlink()
