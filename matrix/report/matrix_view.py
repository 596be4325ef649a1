"""The page's matrix: its marks, its trends, and what its legend and filter must list."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from matrix.report.case_view import CaseView
from matrix.report.grid import Grid, column_of
from matrix.results.history import History, RowTally
from matrix.results.record import Cell, Identity, Results

_RUNS_IN_TREND = 12
_MOST_COLUMNS_WITH_WORDS = 12


@dataclass(frozen=True)
class CellMark:
    cell: Cell | None
    column_classes: str
    flags: tuple[str, ...]
    letter: str
    tone: int


class MatrixView:
    def __init__(self, results: Results, history: History) -> None:
        changes = history.comparison.changes if history.comparison and history.comparison.compared else []
        self.changes = {change.after.key: change for change in changes if change.before}
        self.grid = grid = Grid(results, frozenset(self.changes))
        self.can_unfold = len(grid.folds) < len(grid.columns)
        self.has_words = len(grid.folds) <= _MOST_COLUMNS_WITH_WORDS
        self.has_gaps = any(group.untested_before for group in grid.releases)
        self.devices = list(dict.fromkeys(column.processor for column in grid.columns))
        self.occurring = {word for cell in results.cells for word in (cell.status, *self.flags(cell))}
        self._shown = {cell.key for cell in results.cells}
        self._runs = history.runs[-_RUNS_IN_TREND:] if len(history.runs) > 1 else []
        self.has_trends = bool(self._runs)
        self._tallies: dict[tuple[str, str], dict[str, RowTally]] = defaultdict(dict)
        for run in self._runs:
            for row in run.rows:
                self._tallies[row.case, row.variant][run.id] = row

    def flags(self, cell: Cell) -> tuple[str, ...]:
        flags = {"unexpected": cell.is_unexpected, "flaky": cell.flaky, "changed": cell.key in self.changes}
        return tuple(flag for flag, holds in flags.items() if holds)

    def marks(self, view: CaseView, variant: str) -> list[CellMark]:
        letters = view.letters(variant)
        marks = []
        earlier: set[object] = set()
        for group in self.grid.releases:
            row = {column: self.grid.cells.get((view.case.name, variant, column)) for column in group.columns}
            outcomes: set[object] = {(cell.status, cell.signature) for cell in row.values() if cell and cell.ran}
            # Among many columns, a line at every untested patch would drown the gaps that hide a boundary.
            shows_gap = group.untested_before and (self.has_words or outcomes != earlier)
            for column, cell in row.items():
                is_first = column == group.columns[0]
                edge = "gap" if shows_gap else "first" if self.can_unfold else None
                classes = ([edge] if is_first and edge else []) + ["folded"] * (column not in self.grid.folds)
                letter, tone = letters.get(cell.signature if cell else None, ("", 0))
                marks.append(CellMark(cell, " ".join(classes), self.flags(cell) if cell else (), letter, tone))
            earlier = outcomes
        return marks

    def first_shown(self, cells: Iterable[Identity]) -> Identity | None:
        return next((cell for cell in cells if cell.key in self._shown), None)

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
