"""What each of PyTorch's changes did on each release, and so what it does to an upgrade."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Literal

from packaging.version import Version

from matrix.analysis.differences import own_warnings, warnings_of
from matrix.catalog.changes import TORCH, Change, all_changes, is_at_least
from matrix.catalog.releases import known_releases
from matrix.results.record import CaseRecord, Cell, ChangeRecord, Results, in_version_order
from matrix.targets.case import PORTABLE
from matrix.targets.entries import ORIGINAL

Effect = Literal[
    "raises", "silent", "too new", "warns", "undone", "failed before", "none", "unknown"
]
Kind = Literal["prints", "warns", "raises", "crashes", "unknown"]


@dataclass(frozen=True)
class SampleResult:
    """What a change's sample did on one release.

    Two results are equal if they differ only in details that drift from release to release.
    """

    kind: Kind
    output: str = ""
    gist: tuple[str, ...] = ()
    """The signature of its error, its warnings, or the reason why there is no result."""
    is_unexpected: bool = False
    said: tuple[str, ...] = field(default=(), compare=False)
    """The same as `gist`, but word for word."""

    @property
    def has_failed(self) -> bool:
        return self.kind in ("raises", "crashes")


@dataclass(frozen=True)
class ChangeStretch:
    """Consecutive releases with an equal result."""

    releases: list[str]
    result: SampleResult
    """The result on the first of them."""


@dataclass(frozen=True)
class RunChange:
    """A change, with the results of its sample and of the portable version of that."""

    case: CaseRecord
    change: ChangeRecord
    stretches: list[ChangeStretch]
    portable: list[ChangeStretch]
    command: str
    """The command that runs it, with no choice of releases."""

    @cached_property
    def reference(self) -> SampleResult | None:
        """The last result before the change, a working one if possible."""
        before = [each.result for each in self.stretches if not self.is_in(each.releases[0])]
        working = [result for result in before if not result.has_failed]
        return (working or before)[-1] if before else None

    @cached_property
    def effect(self) -> Effect:
        """Compares the change's release with the reference."""
        after = [each.result for each in self.stretches if self.is_in(each.releases[-1])]
        if (
            Version(self.change.release) < known_releases()[0].version
            and after
            and after[0].has_failed
        ):
            return "failed before"
        if not self.reference or not after:
            return "unknown"
        return effect_of(self.reference, after[0])

    @property
    def sides(self) -> list[str]:
        """The releases just before and just after the change, as far as they were run."""
        releases = [release for stretch in self.stretches for release in stretch.releases]
        before = [release for release in releases if not self.is_in(release)]
        return before[-1:] + releases[len(before) :][:1]

    @property
    def working_portable(self) -> list[ChangeStretch]:
        return [
            stretch
            for stretch in self.portable
            if stretch.result.kind in ("prints", "warns") and not stretch.result.is_unexpected
        ]

    def prints_another_result(self, stretch: ChangeStretch) -> bool:
        return self.reference is not None and effect_of(self.reference, stretch.result) == "silent"

    @cached_property
    def entry(self) -> Change | None:
        """The bundled entry that it was run from. A user's own entry has none."""
        own = (self.case.name, self.change.package, self.change.release)
        return next(
            (each for each in all_changes() if (each.id, each.package, each.release) == own), None
        )

    def is_in(self, release: str) -> bool:
        return is_at_least(release, self.change.release)


class Catalogue:
    """The changes that a run has results for."""

    def __init__(self, results: Results) -> None:
        changes = [(case, case.change) for case in results.cases if case.change]
        cases = {case.name: case for case, change in changes if change.package == TORCH}
        self._commands = {cell.case: cell.replay.partition(" --")[0] for cell in results.cells}
        self.of_packages = [
            _of_a_package(case, change, results.cells, self._commands.get(case.name, ""))
            for case, change in changes
            if change.package != TORCH
        ]
        """The changes in other packages. Their stretches are of that package's versions."""
        cells = [cell for cell in results.cells if cell.case in cases]
        self.releases = in_version_order({cell.torch for cell in cells if cell.torch})
        self._cells: dict[tuple[str, str, str | None], list[Cell]] = defaultdict(list)
        for cell in cells:
            self._cells[cell.case, cell.variant, cell.torch].append(cell)
        self.changes = [
            self._run_change(case, case.change) for case in cases.values() if case.change
        ]

    @property
    def all_run(self) -> list[RunChange]:
        return self.changes + self.of_packages

    def with_effect(self, effect: Effect) -> list[RunChange]:
        return [change for change in self.changes if change.effect == effect]

    def _run_change(self, case: CaseRecord, change: ChangeRecord) -> RunChange:
        with_portable = [
            release for release in self.releases if self._cells[case.name, PORTABLE, release]
        ]
        original = self._stretches(case.name, ORIGINAL, self.releases)
        portable = self._stretches(case.name, PORTABLE, with_portable)
        return RunChange(case, change, original, portable, self._commands.get(case.name, ""))

    def _stretches(self, case: str, variant: str, releases: Sequence[str]) -> list[ChangeStretch]:
        results = {
            release: _result_on_a_release(self._cells[case, variant, release])
            for release in releases
        }
        return [
            ChangeStretch(list(alike), result)
            for result, alike in groupby(releases, results.__getitem__)
        ]


def _of_a_package(
    case: CaseRecord, change: ChangeRecord, cells: Sequence[Cell], command: str
) -> RunChange:
    stretches: dict[str, list[ChangeStretch]] = {ORIGINAL: [], PORTABLE: []}
    for row in case.variants:
        kind, *_, version = row.name.split()
        own = [cell for cell in cells if (cell.case, cell.variant) == (case.name, row.name)]
        stretches[kind].append(ChangeStretch([version], _result_on_a_release(own)))
    return RunChange(case, change, stretches[ORIGINAL], stretches[PORTABLE], command)


def effect_of(start: SampleResult, end: SampleResult) -> Effect:
    if "unknown" in (start.kind, end.kind):
        return "unknown"
    if start.has_failed:
        return "failed before"
    if end.has_failed:
        return "raises"
    if start.output != end.output:
        return "silent"
    if start.kind == "prints" and end.kind == "warns":
        return "warns"
    return "none"


def effect_going_back(start: SampleResult, end: SampleResult) -> Effect:
    """`start` is the result on the newer release."""
    effect = effect_of(start, end)
    works_again = effect == "failed before" and not end.has_failed
    stops_warning = effect == "none" and (start.kind, end.kind) == ("warns", "prints")
    return "undone" if works_again or stops_warning else effect


def _result_on_a_release(cells: Sequence[Cell]) -> SampleResult:
    results = list(dict.fromkeys(_result(cell) for cell in cells if cell.ran))
    if not results:
        return _no_result(next((cell.reason for cell in cells if cell.reason), "It was not run."))
    if len(results) > 1:
        return _no_result("Its builds or packages disagree. results.json has each result.")
    return results[0]


def _result(cell: Cell) -> SampleResult:
    if cell.flaky:
        return _no_result("Its attempts disagree.")
    if cell.status == "timeout":
        return _no_result("It ran past its time limit.")
    output = cell.stdout.strip()
    if cell.status != "pass":
        ending = f"{cell.error.type}: {cell.error.message}" if cell.error else cell.signature or ""
        kind: Kind = "crashes" if cell.status == "crash" else "raises"
        return SampleResult(kind, output, (cell.signature or "",), cell.is_unexpected, (ending,))
    if warnings := warnings_of(cell):
        said = tuple(own_warnings(cell))
        return SampleResult("warns", output, tuple(warnings), cell.is_unexpected, said)
    return SampleResult("prints", output, (), cell.is_unexpected)


def _no_result(reason: str) -> SampleResult:
    return SampleResult("unknown", gist=(reason,), said=(reason,))
