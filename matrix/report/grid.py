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
        """What tells it from the other environments of its release."""
        return self.environment.removeprefix(f"{self.torch}+")

    @property
    def wheel(self) -> str:
        return build_name(self.cuda)

    @property
    def processor(self) -> str:
        return self.gpu or self.device


def column_of(cell: Cell) -> GridColumn:
    return GridColumn(cell.environment, cell.torch, cell.cuda, cell.device, cell.gpu)


def columns(results: Results) -> list[GridColumn]:
    return sorted(
        {column_of(cell) for cell in results.cells},
        key=lambda c: (
            version_order(c.torch),
            version_order(c.cuda or "0"),
            c.environment,
            c.device,
            c.gpu or "",
        ),
    )


@dataclass(frozen=True)
class Fold:
    """Columns of one release that agree in every row. The first stands for all, until they are unfolded."""

    columns: list[GridColumn]

    @property
    def headings(self) -> tuple[str, str]:
        """Its build and device or, for several columns, their number and what they share."""
        first = self.columns[0]
        if len(self.columns) == 1:
            return first.build, first.processor
        shared = (
            {column.processor for column in self.columns},
            {column.build for column in self.columns},
        )
        return f"\N{MULTIPLICATION SIGN}{len(self.columns)}", next(
            (min(s) for s in shared if len(s) == 1), ""
        )


@dataclass(frozen=True)
class ReleaseGroup:
    release: str
    columns: list[GridColumn]
    folds: list[Fold]
    untested_before: tuple[str, ...]


class Grid:
    def __init__(self, results: Results, changed: frozenset[object] = frozenset()) -> None:
        """`changed` holds the keys of cells that are marked as changed, which folding must not hide."""
        self.columns = columns(results)
        self.cells = {(cell.case, cell.variant, column_of(cell)): cell for cell in results.cells}
        looks: dict[GridColumn, set[object]] = {column: set() for column in self.columns}
        active = {column for (_, _, column), cell in self.cells.items() if cell.status != "skipped"}
        for (case, variant, column), cell in self.cells.items():
            marks = (cell.expected, cell.flaky, cell.key in changed)
            looks[column].add((case, variant, cell.status, cell.signature, marks))
        self.releases: list[ReleaseGroup] = []
        for release, group in groupby(self.columns, lambda column: column.release):
            own = list(group)
            folds: dict[frozenset[object], Fold] = {}
            # A column that was skipped throughout says nothing beside one that was not.
            for column in [column for column in own if column in active] or own:
                folds.setdefault(frozenset(looks[column]), Fold([])).columns.append(column)
            gap = (
                untested_between(self.releases[-1].release, release)
                if self.releases and own[0].torch
                else ()
            )
            self.releases.append(ReleaseGroup(release, own, list(folds.values()), gap))
        self.folds = {fold.columns[0]: fold for group in self.releases for fold in group.folds}
        self.unfolded = {column: Fold([column]) for column in self.columns}
