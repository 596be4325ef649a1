"""The page's matrix: its marks, its trends, and what its legend and filter must list."""

from collections import defaultdict
from dataclasses import dataclass

from matrix.report.case_view import CaseView
from matrix.report.grid import Grid, column_of
from matrix.results.history import History, RowTally
from matrix.results.record import Cell, Results

_RUNS_IN_TREND = 12
_MOST_COLUMNS_WITH_WORDS = 12


@dataclass(frozen=True)
class Mark:
    cell: Cell | None
    column_classes: str
    flags: tuple[str, ...] = ()
    letter: str = ""
    tone: int = 0


class MatrixView:
    def __init__(self, results: Results, history: History) -> None:
        changes = history.comparison.changes if history.comparison and history.comparison.compared else []
        self.changes = {change.after.key: change for change in changes if change.before}
        self.grid = grid = Grid(results, frozenset(self.changes))
        self.can_unfold = len(grid.folds) < len(grid.columns)
        self.has_words = len(grid.folds) <= _MOST_COLUMNS_WITH_WORDS
        self.has_gaps = any(group.untested_before for group in grid.releases)
        self.devices = list(dict.fromkeys(column.gpu or column.device for column in grid.columns))
        self.occurring = {word for cell in results.cells for word in (cell.status, *self.flags(cell))}
        after_gap = {group.columns[0] for group in grid.releases if group.untested_before}
        self._classes = [
            "gap" if column in after_gap else "" if column in grid.folds else "folded" for column in grid.columns
        ]
        self._runs = history.runs[-_RUNS_IN_TREND:] if len(history.runs) > 1 else []
        self.has_trends = bool(self._runs)
        self._tallies: dict[tuple[str, str], dict[str, RowTally]] = defaultdict(dict)
        for run in self._runs:
            for row in run.rows:
                self._tallies[row.case, row.variant][run.id] = row

    def flags(self, cell: Cell) -> tuple[str, ...]:
        flags = {"unexpected": cell.expected is False, "flaky": cell.flaky, "changed": cell.key in self.changes}
        return tuple(flag for flag, holds in flags.items() if holds)

    def marks(self, view: CaseView, variant: str) -> list[Mark]:
        letters = view.letters(variant)
        return [
            Mark(cell, classes, self.flags(cell), *letters.get(cell.signature, ("", 0)))
            if cell
            else Mark(None, classes)
            for cell, classes in zip(self.grid.row(view.case.name, variant), self._classes, strict=True)
        ]

    def row_words(self, row: list[Cell]) -> str:
        """What the filter can find this row by."""
        return " ".join(sorted({word for cell in row for word in (cell.status, *self.flags(cell))}))

    def trend(self, case: str, variant: str) -> list[int | None]:
        """For each run, the percentage that passed among the row's cells that ran. None where none did."""
        tallies = (self._tallies[case, variant].get(run.id) for run in self._runs)
        return [100 * tally.passed // tally.ran if tally and tally.ran else None for tally in tallies]

    def folded_behind(self, cell: Cell) -> list[Cell]:
        """The cells that this one stands for while the columns are folded."""
        fold = self.grid.folds.get(column_of(cell))
        return [self.grid.cells[cell.case, cell.variant, column] for column in fold.columns[1:]] if fold else []
