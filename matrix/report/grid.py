"""Lays cells out as variants by environments."""

from dataclasses import dataclass

from matrix.results.record import Cell, Results, version_order


@dataclass(frozen=True)
class Column:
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


def column_of(cell: Cell) -> Column:
    return Column(cell.environment, cell.torch, cell.cuda, cell.device, cell.gpu)


def columns(results: Results) -> list[Column]:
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
