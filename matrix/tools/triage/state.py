"""What is known so far, and so which releases the next question is put to."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from packaging.version import Version

from matrix.catalog.releases import ALL
from matrix.engine.diagnosis import ErrorReport, diagnose, diagnose_run
from matrix.engine.ending import Ending
from matrix.issues.environment.clauses import denies_any_error
from matrix.issues.frames import trace_before
from matrix.issues.markdown import opening_post
from matrix.issues.tracebacks import KERNEL_ASSERTION, ReportedError
from matrix.judge.reported import shows_reported_error
from matrix.judge.signatures import IN_PLACE, has_in_place_error
from matrix.results.record import Cell, version_order
from matrix.targets.case import Case
from matrix.tools.bisect.result import Transition

_KERNEL_FAULT = re.compile(
    r"device-side assert|CUDA error|cuda runtime error|\bCU[A-Z]+_STATUS_|cuDNN error|NCCL error"
    rf"|\.cuh?:\d+|^{KERNEL_ASSERTION}"
)


@dataclass
class TriageState:
    case: Case
    named: list[str]
    """The releases to keep to, oldest first, if the user has named several."""
    known_good: str | None
    """A release on which the report says that the code works."""
    known_bad: str | None
    first: Cell | None = None
    newest: Cell | None = None
    """The plain runs of the first two questions."""
    failing: Cell | None = None
    """The failure that the later questions are about."""
    searched: list[Cell] = field(default_factory=list)
    """The runs of the searches."""
    passing: list[str] = field(default_factory=list)
    differing: tuple[str, str] | None = None
    newest_differs: bool | None = None
    """Whether the newest release too computes otherwise than the older one of `differing`."""

    @property
    def cells(self) -> list[Cell]:
        return [cell for cell in (self.first, self.newest) if cell]

    @property
    def reported_error(self) -> ReportedError | None:
        return self.case.issue.error if self.case.issue else None

    def most_telling(self, endings: list[Ending[Cell]]) -> Cell:
        """The newest cell that shows the problem, or else the newest that fails, or that ran."""

        def merit(cell: Cell) -> tuple[object, ...]:
            return (self.shows_the_problem(cell), _fails(cell), cell.ran, version_order(cell.torch))

        return max((cell for ending in endings for cell in ending.rows.values()), key=merit)

    def has_the_reported_error(self, cell: Cell) -> bool:
        error = self.reported_error
        return _fails(cell) and error is not None and shows_reported_error(error, cell)

    def shows_the_problem(self, cell: Cell) -> bool:
        """If no error was reported, the first failure counts, unless it only lacks something."""
        if not _fails(cell) or self.denies_any_error:
            return False
        if self.has_the_reported_error(cell):
            return True
        if self.failing:
            return is_the_same_fault(cell, self.failing)
        if error := self.reported_error:
            # Releases reword a message, and the catalogue knows its wordings.
            is_vague = IN_PLACE in error.message
            known = diagnose(ErrorReport(error.type, error.message)).likely
            return bool(known) and known == diagnose_run(cell).likely and not is_vague
        return not _lacks_something(cell)

    def says_nothing(self, cell: Cell) -> bool:
        if not cell.ran:
            return True
        if self.shows_the_problem(cell):
            return False
        has_no_kernel = cell.device == "cpu" and self.is_about_a_kernel
        return _lacks_something(cell) or has_no_kernel or (_fails(cell) and self.denies_any_error)

    @cached_property
    def denies_any_error(self) -> bool:
        issue = self.case.issue
        return bool(issue and not issue.error and denies_any_error(opening_post(issue.text).text))

    @property
    def is_about_a_kernel(self) -> bool:
        """A CPU may show such a fault too, but can never clear it."""
        issue = self.case.issue
        return bool(issue and _KERNEL_FAULT.search(str(issue.error or issue.text)))

    @property
    def is_unconfirmed(self) -> bool:
        """Whether the failure may be a slip in a report that shows no error to check it by."""
        if not self.case.issue or self.reported_error or not self.failing:
            return False
        return all(self.shows_the_problem(each) for each in self.searched + self.cells if each.ran)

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
        if self.newest and self.shows_the_problem(self.newest):
            return [before]
        return [before, [f">={bad}"]]

    def between(self, first: str, last: str) -> list[str]:
        if self.named:
            return [each for each in self.named if Version(first) <= Version(each) <= Version(last)]
        return [f">={first},<={last}"]

    def sides_to_compare(self) -> tuple[str, str]:
        """The report's own two releases, as far as it names them and the code passes there."""
        *older, newest = self.passing
        good = next((each for each in older if _are_alike(each, self.known_good)), older[0])
        later = [each for each in self.passing if Version(each) > Version(good)]
        return good, next((each for each in later if _are_alike(each, self.known_bad)), newest)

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


def is_the_same_fault(cell: Cell, other: Cell) -> bool:
    """Whether two runs fail alike, though the message may have been reworded."""
    if cell.signature == other.signature:
        return True
    if cell.error is None or other.error is None:
        return False
    traces = [trace_before(each.traceback).frames for each in (cell.error, other.error)]
    own_lines = [[(at.file, at.line) for at in frames if not at.package] for frames in traces]
    if own_lines[0] != own_lines[1] or not all(traces):
        return False
    if has_in_place_error(cell) or has_in_place_error(other):
        return has_in_place_error(cell) and has_in_place_error(other)
    known = [diagnose_run(each).likely for each in (cell, other)]
    if all(known):
        return known[0] == known[1]
    raisers = [(frames[-1].package, frames[-1].function) for frames in traces]
    is_one_check = raisers[0] == raisers[1] and bool(raisers[0][0])
    return is_one_check and cell.error.type == other.error.type


def _are_alike(release: str, reported: str | None) -> bool:
    return reported is not None and Version(release).release[:2] == Version(reported).release[:2]


def _passing(endings: list[Ending[Cell]]) -> list[str]:
    return [ending.side.name for ending in endings if ending.seen.status == "pass"]


def _fails(cell: Cell) -> bool:
    return cell.ran and cell.status != "pass"


def _lacks_something(cell: Cell) -> bool:
    """A run that lacks a name, a file or a package says nothing about the reported problem."""
    is_an_excerpt = cell.error is not None and cell.error.type == "NameError"
    lacks_a_package = cell.lacks_a_package and not diagnose_run(cell).likely
    return is_an_excerpt or lacks_a_package or cell.label == "missing-file"
