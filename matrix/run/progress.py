"""What a run tells its observer. The methods are called from several threads."""

from matrix.results.record import Cell


class Progress:
    def step(self, environment: str, text: str) -> None:
        """An environment has begun a slow step."""

    def cell(self, cell: Cell) -> None:
        """A cell has its result."""

    def done(self, environment: str) -> None:
        """An environment has no more cells."""
