"""What `fix` found."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from matrix.engine.comparison.result import Difference, Summary
from matrix.engine.comparison.witness import Testimony
from matrix.engine.conditions import ConditionsUsed
from matrix.engine.ending import AnyEnding
from matrix.engine.known_changes import NamedChange
from matrix.engine.upgrading.result import MadeEdit
from matrix.results.explanation import Finding
from matrix.targets.patch import Patch

FixVerdict = Literal["proved", "nothing", "differs", "fails", "unknown"]


class Deviation(Difference):
    """Something in which the patched code differs from the reference."""

    subject: str = ""
    """It is empty for an optimizer's step."""
    backwards: int = 0
    """How many backward calls had begun."""

    @property
    def is_of_a_gradient(self) -> bool:
        if self.summary:  # only the free runs have seen it
            return False
        if self.subject:
            return "gradient" in self.subject
        return self.what not in ("values", "repeats")

    @property
    def is_one_sided(self) -> bool:
        return self.what in ("gradient", "stepped")


class ProcessSummary(Summary):
    """What the instrument hands back from one process."""

    differences: list[Deviation] = Field(default_factory=list)  # type: ignore[assignment]
    gradient_error: float = 0.0
    backwards: int = 0
    are_paired: bool = True


@dataclass
class Evidence:
    """What a comparison of a patch with the reference has shown."""

    ending: AnyEnding
    gradients: int
    steps: int
    backwards: int
    processes: int
    deviations: list[Deviation]
    has_rounded: bool
    largest_error: float
    bound: str | None
    doubts: list[str]
    saw_other_draws: bool
    free_runs: Testimony | None = None
    """The second witness. It is not asked if the lock step has found a deviation."""

    @property
    def is_exact(self) -> bool:
        """Whether both witnesses saw the same training, bit for bit."""
        if not self.gradients or self.deviations or self.doubts or self.has_rounded:
            return False
        return self.free_runs is not None and self.free_runs.is_exact

    @property
    def gradient_error(self) -> float | None:
        """A gradient that only one side has is off by all of its size."""
        if any(each.is_of_a_gradient and each.error is None for each in self.deviations):
            return max(self.largest_error, 1.0)
        return self.largest_error if self.gradients else None

    @property
    def option_for_the_bound(self) -> str:
        return "--max-steps" if self.bound == "calls" else "--max-disk"


@dataclass(frozen=True)
class Mend:
    """One fault, and the edit for it."""

    finding: Finding
    what: str
    changes_training: str = ""


@dataclass
class Fix:
    verdict: FixVerdict
    headline: str
    patch: Patch | None = None
    mends: list[Mend] = field(default_factory=list)
    ruled: list[MadeEdit] = field(default_factory=list)
    """The edits that the catalogue's rules have made."""
    left: list[Finding] = field(default_factory=list)
    """The faults that the patch does not mend."""
    changes: list[NamedChange] = field(default_factory=list)
    evidence: Evidence | None = None
    checks: list[str] = field(default_factory=list)
    """A sentence for each thing that was run."""
    verified_on: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    caveat: str = ""
    """Sentences on the other releases on which the patch is not right."""
    written: list[str] = field(default_factory=list)
    could_not_write: bool = False
    conditions: ConditionsUsed = field(default_factory=ConditionsUsed)

    @property
    def diff(self) -> str:
        return self.patch.diff() if self.patch else ""

    @property
    def reason(self) -> str:
        return f"{self.headline} {self.caveat}".strip()
