"""Equal failures, grouped by signature."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase

from matrix.judge.signatures import has_in_place_error
from matrix.results.record import Cell, version_order


@dataclass(frozen=True)
class Failure:
    letter: str
    """Names it within its case."""
    signature: str
    cells: list[Cell]

    @property
    def by_variant(self) -> dict[str, list[Cell]]:
        found = defaultdict(list)
        for cell in self.cells:
            found[cell.variant].append(cell)
        return found


def failures(cells: Iterable[Cell]) -> list[Failure]:
    """In the order of their first cell."""
    groups = defaultdict(list)
    for cell in cells:
        if cell.ran and cell.status != "pass":
            groups[cell.signature or cell.status].append(cell)
    return [
        Failure(ascii_uppercase[index] if index < len(ascii_uppercase) else str(index + 1), signature, group)
        for index, (signature, group) in enumerate(groups.items())
    ]


def in_place_example(row: Iterable[Cell]) -> Cell | None:
    """The cell that best shows a row's in-place error: one with findings if there is any, and the newest."""
    return max(
        filter(has_in_place_error, row),
        key=lambda cell: (bool(cell.explanation and cell.explanation.findings), version_order(cell.torch)),
        default=None,
    )
