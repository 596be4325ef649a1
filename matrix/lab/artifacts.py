"""The files that --keep brings back from a run's cells."""

import re
import shutil
from pathlib import Path, PurePosixPath

from matrix.errors import BadInput
from matrix.lab.keeping import KEEP_LIMIT, Keep
from matrix.plan.cells import PlannedCell
from matrix.plan.environment import short_hash
from matrix.sizes import show_size
from matrix.targets.entries import ALL_TESTS, ORIGINAL

ARTIFACTS = "artifacts"
KEPT = "Files kept"
_MOST_NAMED = 3


def check_patterns(patterns: tuple[str, ...]) -> None:
    for pattern in patterns:
        if not pattern.strip() or pattern.startswith(("/", "~")) or ".." in PurePosixPath(pattern).parts:
            raise BadInput(f"--keep takes a pattern within a cell's working folder, as 'logs/*.txt'; not {pattern!r}.")


def kept_note(out: Path, count: int) -> str:
    return f"{KEPT} in {out / ARTIFACTS}: {count}."


class Artifacts:
    def __init__(self, patterns: tuple[str, ...], out: Path) -> None:
        self._patterns = patterns
        self._folder = out / ARTIFACTS
        self._keeps: list[Keep] = []

    def keep_for(self, cell: PlannedCell) -> Keep:
        """What an earlier run kept of the same cell goes, or it would be taken for this one's."""
        row = [] if cell.variant in (ORIGINAL, ALL_TESTS) else [cell.variant]
        column = f"{cell.environment}-{cell.gpu or cell.device}"
        folder = self._folder.joinpath(*map(_as_a_name, [cell.case, *row, column]))
        shutil.rmtree(folder, ignore_errors=True)
        keep = Keep(self._patterns, folder)
        self._keeps.append(keep)
        return keep

    def notes(self) -> list[str]:
        count = sum(len(keep.kept) for keep in self._keeps)
        too_large = sorted({name for keep in self._keeps for name in keep.too_large})
        lost = {name: cause for keep in self._keeps for name, cause in keep.lost.items()}
        notes = [kept_note(self._folder.parent, count)] if count else []
        if too_large:
            named = ", ".join(too_large[:_MOST_NAMED]) + " and more" * (len(too_large) > _MOST_NAMED)
            notes.append(f"Not kept, since they go past the limit of {show_size(KEEP_LIMIT)} a cell: {named}.")
        notes += [f"{name} could not be kept: {cause}." for name, cause in list(lost.items())[:_MOST_NAMED]]
        if self._keeps and not notes:
            notes.append(f"No cell wrote a file that matches {' or '.join(self._patterns)}, so none was kept.")
        return notes


def _as_a_name(text: str) -> str:
    safe = re.sub(r"[^\w.+-]+", "-", text).lstrip(".")[:100]
    return safe if safe == text else f"{safe}-{short_hash(text)}"
