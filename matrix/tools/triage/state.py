"""What is known so far, and so which releases the next question is put to."""

from dataclasses import dataclass, field
from typing import NamedTuple

from packaging.version import Version

from matrix.catalog.releases import ALL
from matrix.request import Selection
from matrix.results.record import Cell
from matrix.tools.triage.result import Json


class Failing(NamedTuple):
    """The failure that the later questions are about."""

    cell: Cell
    selection: Selection
    """What runs it."""


@dataclass
class TriageState:
    named: list[str]
    """The releases to keep to, if the user has named several. Oldest first."""
    known_good: str | None
    cells: list[Cell] = field(default_factory=list)
    """From the first two questions."""
    failing: Failing | None = None
    is_on_the_newest: bool = False
    passing: list[str] = field(default_factory=list)
    differing: tuple[str, str] | None = None

    def stretches(self) -> list[list[str]]:
        """To search. A search sees only its two ends at first, so a release that is known to fail must be one."""
        bad = self.failing and self.failing.cell.torch
        if not bad:
            return [self.named or [ALL]]
        if self.named:
            return [self.between(self.named[0], bad), self.between(bad, self.named[-1])]
        is_earlier = self.known_good and Version(self.known_good) < Version(bad)
        before = [f">={self.known_good},<={bad}" if is_earlier else f"<={bad}"]
        return [before] if self.is_on_the_newest else [before, [f">={bad}"]]

    def between(self, first: str, last: str) -> list[str]:
        if self.named:
            return [each for each in self.named if Version(first) <= Version(each) <= Version(last)]
        return [f">={first},<={last}"]

    def sides_to_compare(self) -> tuple[str, str]:
        older = self.passing[:-1]
        return (
            self.known_good if self.known_good and self.known_good in older else older[0]
        ), self.passing[-1]

    def last_good(self, transitions: list[Json]) -> str | None:
        """The nearest before the failure. Its wording may have changed since, so the signatures need not agree."""
        starts = [
            each["before"]["version"] for each in transitions if each["before"]["status"] == "pass"
        ]
        return max(
            (each for each in starts if Version(each) < self._bad), key=Version, default=None
        )

    def first_good(self, transitions: list[Json]) -> str | None:
        ends = [
            each["after"]["version"] for each in transitions if each["after"]["status"] == "pass"
        ]
        return min((each for each in ends if Version(each) > self._bad), key=Version, default=None)

    @property
    def _bad(self) -> Version:
        assert self.failing and self.failing.cell.torch
        return Version(self.failing.cell.torch)
