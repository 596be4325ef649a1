"""What a bisection found."""

from typing import Literal

from pydantic import BaseModel

from matrix.request import Criterion
from matrix.results.record import Cell, EnvironmentRecord

Blame = Literal["torch", "surroundings", "unknown"]


class Probe(BaseModel):
    cell: Cell
    """The one that is shown."""
    cells: list[Cell]
    """For a pytest file, one for each test."""
    environment: EnvironmentRecord

    @property
    def name(self) -> str:
        return self.cell.torch or self.cell.environment

    @property
    def surroundings(self) -> dict[str, str | None]:
        """What is not torch, and can change an outcome."""
        python = ".".join((self.environment.python or "").split(".")[:2])
        return {"Python": python, "NumPy": self.environment.packages.get("numpy")}


class Transition(BaseModel):
    before: Probe
    after: Probe
    untested: list[str] = []
    """The releases between the two, none of which was tested."""
    control: Probe | None = None
    """One side's torch with the other side's Python and NumPy."""
    blame: Blame = "torch"
    confirmed: bool = True
    """Both sides were run again, with the same result."""


class Bisection(BaseModel):
    by: Criterion
    transitions: list[Transition]
    tested: list[Probe]
    untestable: dict[str, str]
    """The reason for each."""
    tried: list[str]
    untried: list[str]
    gave_up: bool = False
    interrupted: bool = False

    @property
    def has_answer(self) -> bool:
        return bool(self.transitions) or (len(self.tested) >= 2 and not self.gave_up)
