"""What an upgrade found."""

from dataclasses import dataclass, field
from typing import Literal

from matrix.catalog.changes import Change
from matrix.engine.conditions import ConditionsUsed
from matrix.targets.patch import Patch

UpgradeVerdict = Literal["proved", "nothing", "differs", "fails", "unknown", "found"]


@dataclass(frozen=True)
class MadeEdit:
    file: str
    line: int
    """In the file as the user gave it."""
    change: Change | None
    ran: bool = False
    what: str = ""
    """For an in-place fault: what was wrong, and what the edit does."""


@dataclass(frozen=True)
class LeftOver:
    """A place that may need an edit, and has none."""

    file: str
    line: int
    change: Change | None
    why: str


@dataclass(frozen=True)
class MovedRequirement:
    file: str
    line: int
    package: str
    before: str
    """It is empty for a package that the patch is the first to need."""
    after: str


@dataclass
class Upgrade:
    verdict: UpgradeVerdict = "unknown"
    headline: str = ""
    source: str | None = None
    """The release that the code was written for, if that is known."""
    target: str | None = None
    patch: Patch | None = None
    steps: int = 0
    edits: list[MadeEdit] = field(default_factory=list)
    left: list[LeftOver] = field(default_factory=list)
    requirements: list[MovedRequirement] = field(default_factory=list)
    losses: tuple[list[float], list[float]] = ([], [])
    """What went backward on the old side, and on the new."""
    differences: list[str] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)
    """A sentence for each thing that was run."""
    notes: list[str] = field(default_factory=list)
    written: list[str] = field(default_factory=list)
    could_not_write: bool = False
    is_interrupted: bool = False
    conditions: ConditionsUsed = field(default_factory=ConditionsUsed)

    @property
    def diff(self) -> str:
        return self.patch.diff() if self.patch else ""
