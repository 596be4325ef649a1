"""What a bisection found."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from pydantic import BaseModel

from matrix.engine.comparison.result import CompareResult
from matrix.engine.known_changes import NamedChange
from matrix.plan.environment import Environment
from matrix.request import Criterion
from matrix.results.record import Cell, EnvironmentRecord

Blame = Literal["torch", "surroundings", "unknown"]


class Axis(NamedTuple):
    """What is searched."""

    name: str = "torch"
    versions: Mapping[str, str] = {}
    """By environment. Empty for torch."""

    def version_in(self, environment: Environment) -> str:
        return self.versions.get(environment.id) or environment.torch or environment.id


class Probe(BaseModel):
    cell: Cell
    """The one that is shown."""
    cells: list[Cell]
    """For a pytest file, one for each test."""
    environment: EnvironmentRecord
    name: str
    """The version of what is searched."""
    surroundings: dict[str, str | None]
    """The versions of what is not searched, and can change an outcome: `python`, NumPy, and what was asked for."""


class Measurement(BaseModel):
    """Of one release against an earlier one."""

    has_changed: bool | None
    """None if it cannot tell."""
    text: str = ""
    """The costs, or why it cannot tell."""
    ratio: float | None = None
    comparison: CompareResult | None = None


class Transition(BaseModel):
    before: Probe
    after: Probe
    untested: list[str] = []
    """The releases between the two, none of which was tested."""
    measurement: Measurement | None = None
    control: Probe | None = None
    """One side with the other side's surroundings."""
    blame: Blame = "torch"
    """`torch` stands for whatever is searched."""
    causes: list[str] = []
    """If the surroundings are to blame, those of them that the controls could not clear."""
    confirmed: bool = True
    """Both sides were run again, with the same result."""
    changes: list[NamedChange] = []

    @property
    def differing(self) -> list[str]:
        return differing(self.before, self.after)


def differing(first: Probe, second: Probe) -> list[str]:
    return [
        name
        for name, version in first.surroundings.items()
        if second.surroundings.get(name) != version
    ]


class Bisection(BaseModel):
    by: Criterion
    over: str = "torch"
    transitions: list[Transition]
    tested: list[Probe]
    untestable: dict[str, str]
    """The reason for each."""
    tried: list[str]
    untried: list[str]
    measurements: dict[tuple[str, str], Measurement] = {}
    """By the names of the two releases."""
    gave_up: bool = False
    interrupted: bool = False

    @property
    def has_answer(self) -> bool:
        return bool(self.transitions) or (len(self.tested) >= 2 and not self.gave_up)
