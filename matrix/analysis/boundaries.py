"""Finds the releases at which a row's outcome changes, and says that in words.

No sentence claims more than was run.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, pairwise

from matrix.analysis.other_causes import also_changed, other_causes, possible_causes
from matrix.catalog.releases import known_releases
from matrix.results.record import (
    CaseRecord,
    Cell,
    Results,
    VariantRecord,
    in_version_order,
    version_order,
)
from matrix.targets.case import reported_variant

Endings = frozenset[tuple[str, str | None]]
"""Each status and signature seen on one release. There are several if its builds disagree."""
Rows = dict[tuple[str, str], list[Cell]]
"""The cells of each case and variant."""

_LABELLED = {
    "missing-api": "fails for lack of an API",
    "new-syntax": "fails for its syntax",
    "missing-module": "fails for lack of a module",
    "missing-file": "fails for lack of a file",
    "other-package": "fails for what another package lacks",
}
_VERBS = {
    "pass": "passes",
    "wrong": "is wrong",
    "fail": "fails",
    "crash": "crashes",
    "timeout": "times out",
}


@dataclass(frozen=True)
class Stretch:
    """Consecutive tested releases with one outcome."""

    outcome: Endings
    releases: tuple[str, ...]
    label: str | None = None
    """The label of its failure, if that is not the script's own bug."""
    differs_by: str = "build or device"
    """What tells its cells apart, if it has several statuses."""

    @property
    def statuses(self) -> list[str]:
        return sorted({status for status, _ in self.outcome})

    @property
    def passes(self) -> bool:
        return self.statuses == ["pass"]

    @property
    def verb(self) -> str:
        verbs = " or ".join(_VERBS[status] for status in self.statuses)
        if len(self.statuses) > 1:
            return f"{verbs}, by {self.differs_by},"
        return _LABELLED.get(self.label or "", verbs)


def rows(results: Results) -> Rows:
    found = defaultdict(list)
    for cell in results.cells:
        found[cell.case, cell.variant].append(cell)
    return found


def leading_variants(case: CaseRecord) -> list[VariantRecord]:
    """The variants that a case's sentence is about: the code as reported, or else all."""
    reported = reported_variant(case.variants)
    return [reported] if reported else case.variants


def leading_cells(case: CaseRecord, cells: Rows) -> list[Cell]:
    """Returns the cells that represent the whole case.

    A release is left out if one of the leading rows has no result on it.
    """
    leading = [
        cells[case.name, variant.name]
        for variant in leading_variants(case)
        if _represents_case(variant)
    ]
    together = [cell for row in leading for cell in row]
    left_out = _unproven(together).union(*map(_lost_releases, leading))
    return [cell for cell in together if cell.ran and cell.torch not in left_out]


def stretches(row: Sequence[Cell]) -> list[Stretch]:
    """Splits a row into stretches, oldest first."""
    left_out = _unproven(row)
    outcomes: dict[str, set[tuple[str, str | None]]] = defaultdict(set)
    labels: dict[str | None, str | None] = {}
    cells_on: dict[str, list[Cell]] = defaultdict(list)
    for cell in row:
        if cell.ran and cell.torch and cell.torch not in left_out:
            cells_on[cell.torch].append(cell)
            outcomes[cell.torch].add((cell.status, cell.signature))
            labels[cell.signature] = cell.label
    ordered = sorted(outcomes, key=version_order)
    found = []
    for outcome, run in groupby(ordered, lambda torch: frozenset(outcomes[torch])):
        releases = tuple(run)
        if len(outcome) == 1:
            ((_, signature),) = outcome
            found.append(Stretch(outcome, releases, labels[signature]))
        elif causes := other_causes(cell for release in releases for cell in cells_on[release]):
            found.append(Stretch(outcome, releases, differs_by=f"the version of {causes[0].name}"))
        else:
            found.append(Stretch(outcome, releases))
    return found


@cache
def untested_between(before: str, after: str) -> tuple[str, ...]:
    low, high = version_order(before), version_order(after)
    return tuple(
        str(release.version) for release in known_releases() if low < (0, release.version) < high
    )


def case_sentence(case: CaseRecord, cells: Rows) -> str:
    if reported := reported_variant(case.variants):
        return row_sentence(cells[case.name, reported.name])
    sentences: dict[str, list[str]] = defaultdict(list)
    for variant in case.variants:
        sentences[row_sentence(cells[case.name, variant.name])].append(variant.name)
    parts = []
    for sentence, names in sentences.items():
        subject = names[0] if len(names) == 1 else f"each of {len(names)} rows"
        parts.append(f"{subject} {sentence}")
    return ". ".join(parts)


def case_prose(case: CaseRecord, cells: Rows) -> str:
    """`case_sentence` for a page, followed by how the fix did."""
    reported = reported_variant(case.variants)
    if reported is None:
        return re.sub(r"(^|\. )each of", r"\1Each of", case_sentence(case, cells)) + "."
    fixes = [variant.name for variant in case.variants if variant.role == "fix"]
    sentences = [row_prose(cells[case.name, reported.name])]
    for name in fixes:
        subject = f"The fix {name}" if len(fixes) > 1 else "The fix"
        sentences.append(f"{subject} {_fix_outcome(cells[case.name, name])}.")
    return " ".join(sentences)


def row_sentence(row: Sequence[Cell]) -> str:
    return "; ".join([*_row_clauses(row, last_good="last good"), *_device_limits(row)])


def row_prose(row: Sequence[Cell]) -> str:
    """`row_sentence` in whole sentences, with the limits of what was run."""
    found = stretches(row)
    clauses = _row_clauses(row, last_good="last good:") + _device_limits(row)
    if len(found) > 1 and version_order(found[-1].releases[-1]) < (0, known_releases()[-1].version):
        clauses.append(f"not tested after {found[-1].releases[-1]}")
    lost = in_version_order(filter(None, _lost_releases(row)))
    if found and lost:
        clauses.append(f"could not be run on {_few(lost)}")
    flaky = in_version_order({cell.torch for cell in row if cell.flaky and cell.torch})
    if flaky:
        clauses.append(f"flaky on {_few(flaky)}")
    stopped = in_version_order({cell.torch for cell in row if cell.stopped and cell.torch})
    if stopped:
        clauses.append(f"stopped early on {_few(stopped)}")
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses)


def span(releases: Sequence[str]) -> str:
    return releases[0] if len(releases) == 1 else f"{releases[0]} to {releases[-1]}"


def gap_note(before: str, after: str) -> str:
    gap = untested_between(before, after)
    return f" ({span(gap)} not tested)" if gap else ""


def _unproven(row: Sequence[Cell]) -> set[str]:
    """Returns the releases whose passes prove nothing.

    That is so if what fails on other releases, such as a GPU cell, did not run on them.
    """
    places_of: dict[tuple[str, str | None], set[tuple[str, str]]] = defaultdict(set)
    ran: dict[str, set[tuple[str, str]]] = defaultdict(set)
    failing = set()
    for cell in row:
        if not cell.ran or not cell.torch:
            continue
        place = (cell.variant, cell.device)
        ran[cell.torch].add(place)
        if cell.status != "pass":
            failing.add(cell.torch)
            # A file has no cell of its own where it imports, so its absence proves nothing.
            if not cell.whole_file:
                places_of[cell.variant, cell.signature].add(place)
    passing = ran.keys() - failing
    return {torch for torch in passing if any(map(ran[torch].isdisjoint, places_of.values()))}


def _lost_releases(row: Sequence[Cell]) -> set[str | None]:
    """Returns the releases that have an `error`, and no cell that ran."""
    with_error = {cell.torch for cell in row if cell.status == "error"}
    return with_error - {cell.torch for cell in row if cell.ran}


def _represents_case(variant: VariantRecord) -> bool:
    """A fix that was run on its own says nothing of the code that people have."""
    return variant.role not in ("workaround", "fix")


def _row_clauses(row: Sequence[Cell], *, last_good: str) -> list[str]:
    """Describes a row, and names no release for a failure that follows Python or a package.

    A failure that is only suspected of that keeps its release.
    """
    possible = possible_causes(row)
    causes = [cause for cause in possible if cause.is_certain]
    suspicions = dict.fromkeys(f"it {cause.clause}" for cause in possible if not cause.is_certain)
    explained = {id(cell) for cause in causes for cell in cause.cells}
    rest = [cell for cell in row if id(cell) not in explained]
    clauses = list(dict.fromkeys(cause.clause for cause in causes))
    if causes and not any(cell.ran and cell.status != "pass" for cell in rest):
        return clauses
    found = stretches(rest)
    others = [f"one failure {each}" for each in clauses]
    return [
        *_stretch_clauses(found, last_good=last_good),
        *_doubts(rest, found),
        *suspicions,
        *others,
    ]


def _stretch_clauses(found: list[Stretch], *, last_good: str) -> list[str]:
    if not found:
        return ["did not run"]
    first = found[0]
    if len(found) == 1:
        if len(first.releases) > 2:
            return [f"{first.verb} on all {len(first.releases)} tested releases"]
        return [f"{first.verb} on {' and '.join(first.releases)}"]
    clauses = []
    if not first.passes:
        clauses.append(f"{first.verb} on {_tested(first.releases)}")
    for before, after in pairwise(found):
        differently = " differently" if before.verb == after.verb else ""
        clauses.append(f"{after.verb}{differently} from {after.releases[0]}")
        if before.passes:
            clauses.append(f"{last_good} {before.releases[-1]}")
        clauses[-1] += gap_note(before.releases[-1], after.releases[0])
    return clauses


def _doubts(row: Sequence[Cell], found: list[Stretch]) -> list[str]:
    """Names what else changed at each boundary, and so may be its cause."""
    on_release = {cell.torch: cell for cell in row if cell.ran}
    doubts = []
    for before, after in pairwise(found):
        if len(before.outcome) != 1 or len(after.outcome) != 1:
            continue
        last, first = before.releases[-1], after.releases[0]
        if what := also_changed(on_release[last], on_release[first]):
            doubts.append(f"{what} also changed at {first}, so torch may not be the cause")
    return doubts


def _device_limits(row: Sequence[Cell]) -> list[str]:
    if releases := sorted(_unproven(row), key=version_order):
        return [f"on {_few(releases)} it did not run on the device where it fails"]
    ran = {cell.device for cell in row if cell.ran}
    if not ran:
        return []
    lost = {cell.device for cell in row if cell.status == "error"} - ran
    return [f"it could not be run on {device}" for device in sorted(lost)]


def _fix_outcome(row: list[Cell]) -> str:
    found = stretches(row)
    passed = sum(len(stretch.releases) for stretch in found if stretch.passes)
    tested = sum(len(stretch.releases) for stretch in found)
    if 0 < passed < tested:
        return f"passes on only {passed} of {tested} tested releases"
    return row_sentence(row)


def _tested(releases: Sequence[str]) -> str:
    """Says how many releases were tested, since a plain range would include untested ones."""
    if len(releases) < 3:
        return " and ".join(releases)
    return f"the {len(releases)} tested releases from {span(releases)}"


def _few(releases: Sequence[str]) -> str:
    return " and ".join(releases) if len(releases) < 3 else f"{len(releases)} releases"
