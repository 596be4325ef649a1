"""Lays cells out as variants by environments."""

from dataclasses import dataclass
from itertools import groupby

from matrix.analysis.boundaries import untested_between
from matrix.catalog.releases import build_name
from matrix.results.record import Cell, Results, version_order


@dataclass(frozen=True)
class GridColumn:
    environment: str
    torch: str | None
    cuda: str | None
    device: str
    gpu: str | None

    @property
    def release(self) -> str:
        return self.torch or "?"

    @property
    def build(self) -> str:
        """The part of the environment's name that follows the release."""
        return self.environment.removeprefix(f"{self.torch}+")

    @property
    def wheel(self) -> str:
        return build_name(self.cuda)

    @property
    def processor(self) -> str:
        return self.gpu or self.device


@dataclass(frozen=True)
class Fold:
    """Columns of one release that agree in every row. The first is shown for all of them."""

    columns: list[GridColumn]

    @property
    def headings(self) -> tuple[str, str]:
        """Its build and device or, for several columns, their number and what they share."""
        first = self.columns[0]
        if len(self.columns) == 1:
            return first.build, first.processor
        count = f"\N{MULTIPLICATION SIGN}{len(self.columns)}"
        if all(column.processor == first.processor for column in self.columns):
            return count, first.processor
        if all(column.build == first.build for column in self.columns):
            return count, first.build
        return count, ""


@dataclass(frozen=True)
class ReleaseGroup:
    release: str
    columns: list[GridColumn]
    folds: list[Fold]
    untested_before: tuple[str, ...]


class Grid:
    def __init__(self, results: Results, changed: frozenset[object] = frozenset()) -> None:
        """`changed` has the keys of the cells that changed, which folding must not hide."""
        self.columns = sorted({column_of(cell) for cell in results.cells}, key=_column_order)
        self.cells = {(cell.case, cell.variant, column_of(cell)): cell for cell in results.cells}
        looks: dict[GridColumn, set[object]] = {column: set() for column in self.columns}
        active = {column for (_, _, column), cell in self.cells.items() if cell.status != "skipped"}
        for (case, variant, column), cell in self.cells.items():
            marks = (cell.expected, cell.flaky, cell.stopped, cell.key in changed)
            looks[column].add((case, variant, cell.status, cell.signature, marks))
        self.releases: list[ReleaseGroup] = []
        for release, group in groupby(self.columns, lambda column: column.release):
            own = list(group)
            folds: dict[frozenset[object], Fold] = {}
            # A column that was skipped throughout says nothing beside one that was not.
            for column in [column for column in own if column in active] or own:
                folds.setdefault(frozenset(looks[column]), Fold([])).columns.append(column)
            gap: tuple[str, ...] = ()
            if self.releases and own[0].torch:
                gap = untested_between(self.releases[-1].release, release)
            self.releases.append(ReleaseGroup(release, own, list(folds.values()), gap))
        self.folds = {fold.columns[0]: fold for group in self.releases for fold in group.folds}
        self.unfolded = {column: Fold([column]) for column in self.columns}


def column_of(cell: Cell) -> GridColumn:
    return GridColumn(cell.environment, cell.torch, cell.cuda, cell.device, cell.gpu)


def _column_order(column: GridColumn) -> tuple[object, ...]:
    versions = version_order(column.torch), version_order(column.cuda or "0")
    return *versions, column.environment, column.device, column.gpu or ""
