"""What a bisection found."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from matrix.catalog.changes import PYTHON
from matrix.engine.comparison.result import CompareResult
from matrix.engine.conditions import ConditionsUsed
from matrix.engine.ending import Ending
from matrix.engine.known_changes import NamedChange
from matrix.plan.environment import Environment
from matrix.request import Criterion
from matrix.results.record import Cell
from matrix.targets.requirements import COMPANIONS, name_of, parsed

Blame = Literal["torch", "surroundings", "unknown"]
"""`torch` stands for whatever is searched. The surroundings are Python and the other packages."""


class Axis(NamedTuple):
    """What is searched: torch, another package, or Python."""

    name: str = "torch"
    versions: Mapping[str, str] = {}
    """By environment. It is empty for torch."""

    def version_in(self, environment: Environment) -> str:
        return self.versions.get(environment.id) or environment.torch or environment.id

    def surroundings(self, ending: Ending[Cell]) -> dict[str, str | None]:
        """The versions of what is not searched but can change an outcome.

        Those are Python, NumPy, and the packages that were asked for or added.
        """
        installed = {name_of(name): version for name, version in ending.packages.items()}
        installed[PYTHON] = ".".join((ending.seen.python or "").split(".")[:2])
        requirements = ending.side.environment.requirements
        from_the_index = [name_of(item) for item in requirements if not parsed(item).url]
        return {
            name: installed.get(name)
            for name in [PYTHON, "numpy", *from_the_index, *ending.seen.added_packages]
            if name not in (self.name, *COMPANIONS)
        }

    def changed_surroundings(self, first: Ending[Cell], second: Ending[Cell]) -> list[str]:
        others = self.surroundings(second)
        return [name for name, own in self.surroundings(first).items() if others.get(name) != own]


@dataclass(frozen=True)
class Measurement:
    """One release against an earlier one, by their numbers, time or memory."""

    has_changed: bool | None
    """None if it cannot tell."""
    text: str = ""
    """The costs, or why it cannot tell."""
    ratio: float | None = None
    comparison: CompareResult | None = None


@dataclass(frozen=True)
class Control:
    """One side of a transition, run with the other side's surroundings."""

    ending: Ending[Cell]
    blame: Blame
    causes: list[str]
    """If the surroundings are to blame, those of them that could not be cleared."""


@dataclass
class Transition:
    axis: Axis
    before: Ending[Cell]
    after: Ending[Cell]
    untested: list[str]
    """The releases between the two, none of which was tested."""
    confirmed: bool
    """Whether both sides were run again, with the same result."""
    measurement: Measurement | None = None
    control: Control | None = None
    changes: list[NamedChange] = field(default_factory=list)

    @property
    def changed_surroundings(self) -> list[str]:
        return self.axis.changed_surroundings(self.before, self.after)

    @property
    def blame(self) -> Blame:
        if self.control:
            return self.control.blame
        return "unknown" if self.changed_surroundings else "torch"

    @property
    def causes(self) -> list[str]:
        return self.control.causes if self.control else []

    @property
    def comparison(self) -> CompareResult | None:
        return self.measurement.comparison if self.measurement else None


@dataclass
class Bisection:
    by: Criterion
    over: str
    transitions: list[Transition]
    tested: list[Ending[Cell]]
    untestable: dict[str, str]
    """The reason for each release that could not be tested."""
    tried: list[str]
    untried: list[str]
    measurements: dict[tuple[str, str], Measurement]
    """By the names of the two releases."""
    gave_up: bool
    interrupted: bool
    case: str = ""
    command: str = ""
    """The command line that repeats the search."""
    conditions: ConditionsUsed = field(default_factory=ConditionsUsed)

    @property
    def has_answer(self) -> bool:
        return bool(self.transitions) or (len(self.tested) >= 2 and not self.gave_up)

    @property
    def statuses(self) -> dict[str, str]:
        return {ending.side.name: ending.seen.status for ending in self.tested}
