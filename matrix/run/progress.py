"""What a run tells its observer. The methods are called from several threads."""

from matrix.plan.environment import Environment
from matrix.results.record import Cell


class Progress:
    def begin(self, downloads: dict[Environment, int | None]) -> None:
        """These environments are needed, each with about that much to download."""

    def step(self, environment: str, text: str) -> None:
        """An environment has begun a slow step."""

    def cell(self, cell: Cell) -> None:
        """A cell has its result."""

    def recalled(self, cell: Cell) -> None:
        """A cell keeps its result from the run that is being resumed."""

    def more_cells(self, count: int) -> None:
        """There are this many more cells than were planned."""

    def done(self, environment: str) -> None:
        """An environment has no more cells."""
