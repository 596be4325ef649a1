"""What `fix` found."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from matrix.engine.comparison.result import Difference, Summary
from matrix.engine.comparison.witness import Testimony
from matrix.engine.known_changes import NamedChange
from matrix.results.explanation import Finding
from matrix.targets.patch import Patch
from matrix.tools.compare.endings import Ending

Verdict = Literal["proved", "nothing", "differs", "fails", "unknown"]


class Deviation(Difference):
    subject: str = ""
    """Empty for an optimizer's step."""
    backwards: int = 0
    """How many backward calls had begun."""

    @property
    def is_of_a_gradient(self) -> bool:
        if self.summary:
            return False
        return "gradient" in self.subject or (
            not self.subject and self.what not in ("values", "repeats")
        )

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

    ending: Ending | None = None
    gradients: int = 0
    steps: int = 0
    backwards: int = 0
    processes: int = 0
    deviations: list[Deviation] = field(default_factory=list)
    has_rounded: bool = False
    largest_error: float = 0.0
    bound: str | None = None
    doubts: list[str] = field(default_factory=list)
    saw_other_draws: bool = False
    free_runs: Testimony | None = None
    """The second witness. It is not asked where the lock step has found a deviation."""

    @property
    def is_exact(self) -> bool:
        """Bit for bit, over the whole run."""
        is_exact_in_lock_step = bool(self.gradients) and not (
            self.deviations or self.doubts or self.has_rounded
        )
        return is_exact_in_lock_step and self.free_runs is not None and self.free_runs.is_exact

    @property
    def gradient_error(self) -> float | None:
        """A gradient that only one side has is off by all of its size."""
        has_none = any(each.is_of_a_gradient and each.error is None for each in self.deviations)
        if not self.gradients and not has_none:
            return None
        return max(self.largest_error, 1.0 if has_none else 0.0)


@dataclass(frozen=True)
class Mend:
    """One fault, and the edit for it."""

    finding: Finding
    what: str
    changes_training: str = ""


@dataclass
class Fix:
    verdict: Verdict
    headline: str
    patch: Patch | None = None
    mends: list[Mend] = field(default_factory=list)
    left: list[Finding] = field(default_factory=list)
    """The faults that the patch does not mend."""
    changes: list[NamedChange] = field(default_factory=list)
    evidence: Evidence | None = None
    checks: list[str] = field(default_factory=list)
    """A sentence for each thing that was run."""
    verified_on: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    caveat: str = ""
    """Other releases on which the patch is not right."""
    written: list[str] = field(default_factory=list)
