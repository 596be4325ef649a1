"""What is known so far, and so which releases the next question is put to."""

import re
from dataclasses import dataclass, field

from packaging.version import Version

from matrix.catalog.releases import ALL
from matrix.engine.ending import Ending
from matrix.judge.reported import shows_reported_error
from matrix.results.record import Cell, version_order
from matrix.targets.case import Case
from matrix.tools.bisect.result import Transition

_KERNEL_FAULT = re.compile(
    r"device-side assert|CUDA error|cuda runtime error|\bCU[A-Z]+_STATUS_|cuDNN error|NCCL error"
    r"|\.cuh?:\d+"
)


@dataclass
class TriageState:
    case: Case
    named: list[str]
    """The releases to keep to, oldest first, if the user has named several."""
    known_good: str | None
    """A release on which the report says that the code works."""
    cells: list[Cell] = field(default_factory=list)
    """The plain runs of the first two questions."""
    failing: Cell | None = None
    """The failure that the later questions are about."""
    is_on_the_newest: bool = False
    passing: list[str] = field(default_factory=list)
    differing: tuple[str, str] | None = None

    def most_telling(self, endings: list[Ending[Cell]]) -> Cell:
        """The newest cell that shows the problem, or else the newest that fails, or that ran."""

        def merit(cell: Cell) -> tuple[object, ...]:
            return (self.shows_the_problem(cell), _fails(cell), cell.ran, version_order(cell.torch))

        return max((cell for ending in endings for cell in ending.rows.values()), key=merit)

    def shows_the_problem(self, cell: Cell) -> bool:
        """If no error was reported, any failure counts, unless the code only lacks something."""
        if not _fails(cell):
            return False
        issue = self.case.issue
        if issue and issue.error:
            return shows_reported_error(issue.error, cell)
        return not _lacks_something(cell)

    def says_nothing(self, cell: Cell) -> bool:
        if not cell.ran:
            return True
        if self.shows_the_problem(cell):
            return False
        return _lacks_something(cell) or (cell.cuda_as_cpu and self.is_about_a_kernel)

    @property
    def is_about_a_kernel(self) -> bool:
        """A CPU may show such a fault too, but can never clear it."""
        return bool(self.case.issue and _KERNEL_FAULT.search(self.case.issue.text))

    def stretches(self) -> list[list[str]]:
        """The ranges of releases to bisect.

        A search sees only its two ends at first, so a release that is known to fail must be one.
        """
        bad = self.failing.torch if self.failing else None
        if not bad:
            return [self.named or [ALL]]
        if self.named:
            return [self.between(self.named[0], bad), self.between(bad, self.named[-1])]
        before = [f"<={bad}"]
        if self.known_good and Version(self.known_good) < Version(bad):
            before = self.between(self.known_good, bad)
        if self.is_on_the_newest:
            return [before]
        return [before, [f">={bad}"]]

    def between(self, first: str, last: str) -> list[str]:
        if self.named:
            return [each for each in self.named if Version(first) <= Version(each) <= Version(last)]
        return [f">={first},<={last}"]

    def sides_to_compare(self) -> tuple[str, str]:
        *older, newest = self.passing
        if self.known_good and self.known_good in older:
            return self.known_good, newest
        return older[0], newest

    def last_good(self, transitions: list[Transition]) -> str | None:
        """The nearest release before the failing one on which the code passes."""
        good = _passing([transition.before for transition in transitions])
        return max((each for each in good if Version(each) < self._bad), key=Version, default=None)

    def first_good(self, transitions: list[Transition]) -> str | None:
        """The nearest release after the failing one on which the code passes."""
        good = _passing([transition.after for transition in transitions])
        return min((each for each in good if Version(each) > self._bad), key=Version, default=None)

    @property
    def _bad(self) -> Version:
        assert self.failing and self.failing.torch
        return Version(self.failing.torch)


def _passing(endings: list[Ending[Cell]]) -> list[str]:
    return [ending.side.name for ending in endings if ending.seen.status == "pass"]


def _fails(cell: Cell) -> bool:
    return cell.ran and cell.status != "pass"


def _lacks_something(cell: Cell) -> bool:
    """A run that lacks a name, a file or a package says nothing about the reported problem."""
    is_an_excerpt = cell.error is not None and cell.error.type == "NameError"
    return is_an_excerpt or cell.lacks_a_package or cell.label == "missing-file"
