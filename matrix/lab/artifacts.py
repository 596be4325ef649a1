"""The files that --keep brings back from a run's cells."""

import base64
import contextlib
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from matrix.errors import BadInput
from matrix.outputs import KeptFiles
from matrix.plan.cells import PlannedCell
from matrix.plan.environment import short_hash
from matrix.sizes import GB, show_size
from matrix.targets.entries import ALL_TESTS, ORIGINAL

KEEP_LIMIT = GB
"""The most that is kept of one cell."""
_IN_THE_WAY = "a file that torchmatrix does not know as its own is in its place"

ARTIFACTS = "artifacts"
KEPT = "Files kept"
_MOST_NAMED = 3


@dataclass
class Keep:
    """Receives the files of one cell that match the patterns."""

    patterns: tuple[str, ...]
    folder: Path
    kept: set[str] = field(default_factory=set)
    too_large: set[str] = field(default_factory=set)
    lost: dict[str, str] = field(default_factory=dict)
    """The files that could not be written, each with the cause."""
    _sizes: dict[str, int] = field(default_factory=dict)

    def write(self, name: str, start: int, encoded: str) -> None:
        """Writes one piece of a file.

        What comes out of a container is not trusted to stay within the folder or the limit.
        """
        inner = PurePosixPath(name)
        if inner.is_absolute() or ".." in inner.parts:
            return
        if name in self.lost or name in self.too_large:
            return
        data = base64.b64decode(encoded)
        path = self.folder / inner
        size_so_far = self._sizes.get(name, 0) if start else 0
        self._sizes[name] = size_so_far + len(data)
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
            self.lost[name] = _IN_THE_WAY
        except OSError as problem:
            self._drop(name)
            self.lost[name] = problem.strerror or "unknown cause"

    def _mode_for(self, name: str, start: int) -> str:
        if name not in self.kept:
            return "xb"  # whatever is there already is not ours
        return "ab" if start else "wb"

    def _drop(self, name: str) -> None:
        """Removes what has arrived of a file, since half a checkpoint is worse than none."""
        del self._sizes[name]
        if name in self.kept:
            self.kept.remove(name)
            with contextlib.suppress(OSError):
                (self.folder / name).unlink()


class Artifacts:
    """Gives each cell of a run its folder for kept files, and sums them up afterwards."""

    def __init__(self, patterns: tuple[str, ...], out: Path) -> None:
        self._patterns = patterns
        self._folder = out / ARTIFACTS
        self._ours = KeptFiles(out)
        self._keeps: list[Keep] = []

    @contextlib.contextmanager
    def keeping(self, cell: PlannedCell) -> Iterator[Keep]:
        """Removes what an earlier run kept of the cell, which would pass for this run's."""
        row = [] if cell.variant in (ORIGINAL, ALL_TESTS) else [cell.variant]
        column = f"{cell.environment}-{cell.gpu or cell.device}"
        folder = self._folder.joinpath(*map(_folder_name, [cell.case, *row, column]))
        self._clear(folder)
        keep = Keep(self._patterns, folder)
        self._keeps.append(keep)
        try:
            yield keep
        finally:
            # On a full disk the files go unlisted, and so are never removed.
            with contextlib.suppress(OSError):
                self._ours.add(folder / name for name in keep.kept)

    def _clear(self, folder: Path) -> None:
        """Removes our files, and the folders that held nothing else."""
        for path in list(folder.rglob("*")):
            with contextlib.suppress(OSError):
                self._ours.remove_if_ours(path)
                emptied = path.parent
                while emptied.is_relative_to(folder):
                    emptied.rmdir()  # it raises at the first that holds something
                    emptied = emptied.parent

    def notes(self) -> list[str]:
        count = sum(len(keep.kept) for keep in self._keeps)
        too_large = sorted({name for keep in self._keeps for name in keep.too_large})
        lost = {name: cause for keep in self._keeps for name, cause in keep.lost.items()}
        notes = [_kept_note(self._folder.parent, count)] if count else []
        if too_large:
            named = ", ".join(too_large[:_MOST_NAMED])
            if len(too_large) > _MOST_NAMED:
                named += " and more"
            notes.append(
                f"Not kept, since they go past the limit of {show_size(KEEP_LIMIT)} a cell: "
                f"{named}."
            )
        notes += [_lost_note(name, cause) for name, cause in list(lost.items())[:_MOST_NAMED]]
        if self._keeps and not notes:
            notes.append(
                f"No cell wrote a file that matches {' or '.join(self._patterns)}, so none was "
                "kept."
            )
        return notes


def check_patterns(patterns: tuple[str, ...]) -> None:
    for pattern in patterns:
        leads_outside = pattern.startswith(("/", "~")) or ".." in PurePosixPath(pattern).parts
        if leads_outside or not pattern.strip():
            raise BadInput(
                "--keep takes a pattern within a cell's working folder, as 'logs/*.txt'; not "
                f"{pattern!r}."
            )


def gather(folders: Iterable[Path], out: Path) -> list[str]:
    """Moves what other runs have kept in those folders to `out`, and returns notes on that."""
    ours = KeptFiles(out)
    moved = []
    notes = []
    for folder in folders:
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            destination = out / ARTIFACTS / file.relative_to(folder)
            ours.remove_if_ours(destination)
            if os.path.lexists(destination):
                notes.append(_lost_note(str(file.relative_to(folder)), _IN_THE_WAY))
                continue
            destination.parent.mkdir(parents=True, exist_ok=True)
            moved.append(file.replace(destination))
    ours.add(moved)
    count = [_kept_note(out, len(moved))] if moved else []
    return [*count, *notes[:_MOST_NAMED]]


def _kept_note(out: Path, count: int) -> str:
    return f"{KEPT} in {out / ARTIFACTS}: {count}."


def _lost_note(name: str, cause: str) -> str:
    return f"{name} could not be kept: {cause}."


def _folder_name(text: str) -> str:
    safe = re.sub(r"[^\w.+-]+", "-", text).lstrip(".")[:100]
    return safe if safe == text else f"{safe}-{short_hash(text)}"
