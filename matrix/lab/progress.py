"""What a tool tells whoever is waiting for it. The methods are called from several threads."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # --help imports this module
    from matrix.results.record import Cell


class Progress:
    def note(self, *lines: str) -> None:
        """Something that the user should know, and that is not part of the answer."""

    def can_ask(self) -> bool:
        """Whether someone is there to answer a question."""
        return False

    def ask(self, question: str) -> bool:
        """Asks a yes-or-no question. Call it only if `can_ask` is true."""
        raise NotImplementedError

    def expect(self, count: int) -> None:
        """This many cells are planned. A search cannot know, and does not say."""

    def more_rows(self, count: int) -> None:
        """A planned cell has turned out to be this many more."""

    def begin(self, download_notice: str) -> None:
        """The cells that can be resumed have been, and the others are about to run."""

    def step(self, environment: str, text: str) -> None:
        """An environment has begun a slow step."""

    def cells(self, cells: "list[Cell]") -> None:
        """A cell has its result, or all the tests that it has turned out to hold."""

    def recalled(self, cell: "Cell") -> None:
        """A cell keeps its result from the run that is being resumed."""

    def done(self, environment: str) -> None:
        """An environment has no more cells."""

    def end(self) -> None:
        """Takes the progress off the screen, since an answer comes next. More work may follow."""
