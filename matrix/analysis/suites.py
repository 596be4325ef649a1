"""What a test suite's cells say about the releases of torch that it supports."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from packaging.specifiers import SpecifierSet

from matrix.analysis.boundaries import Rows, untested_between
from matrix.analysis.other_causes import OtherCause, place_of, possible_causes
from matrix.catalog.api import minor_of
from matrix.catalog.missing import lacks_behind, name_asked_for
from matrix.catalog.releases import known_releases
from matrix.results.record import CaseRecord, Cell, Results, in_version_order, version_order


@dataclass(frozen=True)
class Floor:
    """The missing APIs that keep a suite from supporting older releases."""

    release: str
    """The newest release that lacks an API which a later one has."""
    apis: list[str]
    """Those APIs, with the one that most tests need first."""
    is_decisive: bool
    """Whether the lowest supported release is the very next one that ran."""


@dataclass(frozen=True)
class DeclaredSupport:
    """How the results compare with the range of torch that the project declares."""

    ranges: list[str]
    broken: list[str]
    held: list[str]
    beyond: list[str]
    """The releases that are supported, but not declared."""
    untried_lowest: str | None


@dataclass(frozen=True)
class SuiteVerdict:
    """What a suite supports. The counts are of rows, and the releases are in order."""

    releases: list[str]
    supported: list[str]
    failing: dict[str, int]
    """By release, how many rows have a failure that torch may have caused."""
    failing_otherwise: list[str]
    """The releases whose every failure has another cause."""
    whole_columns: list[str]
    """The environments of those releases in which everything passed."""
    failing_everywhere: int
    skipped: dict[str, int]
    """For each release with a verdict, how many tests ran only on other releases."""
    withheld: int
    """How many rows the harness could not run on some supported release."""
    following: Counter[str]
    maybe_following: Counter[str]
    """How many rows follow each other cause for certain, and how many may."""
    lacking_a_package: int
    declared: DeclaredSupport | None
    floor: Floor | None

    @property
    def unknown(self) -> list[str]:
        known = {*self.supported, *self.failing, *self.failing_otherwise}
        return [release for release in self.releases if release not in known]


def suite_verdict(case: CaseRecord, all_rows: Rows) -> SuiteVerdict:
    rows = [
        [cell for cell in all_rows[case.name, variant.name] if cell.torch]
        for variant in case.variants
    ]
    cells = [cell for row in rows for cell in row]
    supported = supported_releases(cells)
    failed = list(filter(_has_failed, cells))
    causes: list[OtherCause] = []
    against_torch: list[Cell] = []
    for row in rows:
        if any(map(_has_failed, row)):
            own_causes = possible_causes(row)
            causes += own_causes
            against_torch += _against_torch(row, own_causes)
    failing = _rows_by_release(against_torch)
    otherwise = [release for release in _rows_by_release(failed) if release not in failing]
    whole_columns = _whole_columns(cell for cell in cells if cell.torch in otherwise)
    passing = in_version_order({*supported, *whole_columns.values()})
    withheld = [cell for cell in cells if cell.status == "skipped" and not cell.own_skip]
    declared = None
    if case.declared_torch:
        declared = _declared(case.declared_torch, list(failing), passing, supported)
    return SuiteVerdict(
        releases=in_version_order({cell.torch or "" for cell in cells}),
        supported=supported,
        failing=failing,
        failing_otherwise=otherwise,
        whole_columns=list(whole_columns),
        failing_everywhere=_failing_on_all(against_torch, len(failing) + len(otherwise)),
        skipped=_skipped_only_there(rows, {*supported, *failing, *otherwise}),
        withheld=_count_rows(cell for cell in withheld if cell.torch in supported),
        following=_rows_by_cause(cause for cause in causes if cause.is_certain),
        maybe_following=_rows_by_cause(cause for cause in causes if not cause.is_certain),
        lacking_a_package=_lacking_a_package(failed, causes),
        declared=declared,
        floor=_floor_of(failed, supported),
    )


def supported_by_case(results: Results) -> dict[str, list[str]]:
    cells = defaultdict(list)
    for cell in results.cells:
        cells[cell.case].append(cell)
    return {case.name: supported_releases(cells[case.name]) for case in results.cases}


def supported_releases(cells: Iterable[Cell]) -> list[str]:
    """Returns the releases on which something ran and nothing failed.

    A cell with an `error` might have failed, so it rules its release out too.
    """
    statuses = defaultdict(set)
    for cell in cells:
        if cell.torch and cell.status != "skipped":
            statuses[cell.torch].add(cell.status)
    return in_version_order(release for release in statuses if statuses[release] == {"pass"})


def ranges_of(releases: Sequence[str], tested: Iterable[str]) -> list[str]:
    """Writes releases as ranges. No range spans a failing release or an untested minor."""
    others = set(tested).difference(releases)
    runs: list[list[str]] = []
    for release in releases:
        if runs and _can_join(runs[-1][-1], release, others):
            runs[-1].append(release)
        else:
            runs.append([release])
    ranges = []
    for run in runs:
        if len(run) < 3:
            ranges += run
        else:
            ranges.append(f"{run[0]} to {run[-1]}")
    return ranges


def _can_join(before: str, after: str, excluded: set[str]) -> bool:
    between = untested_between(before, after)
    own_minors = {minor_of(before), minor_of(after)}
    return excluded.isdisjoint(between) and own_minors.issuperset(map(minor_of, between))


def _floor_of(failed: Sequence[Cell], supported: Sequence[str]) -> Floor | None:
    ran = in_version_order({*supported, *(cell.torch or "" for cell in failed)})
    lacking = _added_later([cell for cell in failed if cell.label == "missing-api"], ran)
    if not lacking:
        return None
    last = max((cell.torch or "" for cell in lacking), key=version_order)
    apis = Counter(_api_name(cell) for cell in lacking if cell.torch == last)
    following = ran[ran.index(last) + 1]
    is_decisive = bool(supported) and supported[0] == following
    return Floor(last, [name for name, _ in apis.most_common()], is_decisive)


def _added_later(lacking: list[Cell], ran: list[str]) -> list[Cell]:
    """Keeps the cells whose missing API a later release has.

    An API that no later release has is a mistake or a removal, and sets no floor.
    """
    releases_with = defaultdict(set)
    for cell in lacking:
        releases_with[cell.signature].add(cell.torch)
    later = {release: set(ran[index + 1 :]) for index, release in enumerate(ran)}
    return [cell for cell in lacking if later[cell.torch or ""] - releases_with[cell.signature]]


def _api_name(cell: Cell) -> str:
    signature = cell.signature or ""
    lacks = lacks_behind(signature, cell.error.traceback if cell.error else "")
    return lacks[0].label if lacks else name_asked_for(signature) or signature


def _has_failed(cell: Cell) -> bool:
    return cell.ran and cell.status != "pass"


def _against_torch(row: Sequence[Cell], causes: Sequence[OtherCause]) -> list[Cell]:
    """Returns the failures of a row that no other cause explains."""
    explained = _explained(causes)
    passing_places = {place_of(cell) for cell in row if cell.status == "pass"}

    def is_cleared(cell: Cell) -> bool:
        if id(cell) in explained or _fails_for_another_package(cell):
            return True
        return place_of(cell) in passing_places  # the same torch passes with other packages

    return [cell for cell in row if _has_failed(cell) and not is_cleared(cell)]


def _lacking_a_package(failed: Sequence[Cell], causes: Sequence[OtherCause]) -> int:
    explained = _explained(causes)
    return _count_rows(
        cell for cell in failed if _fails_for_another_package(cell) and id(cell) not in explained
    )


def _fails_for_another_package(cell: Cell) -> bool:
    return cell.lacks_a_package or cell.label == "other-package"


def _explained(causes: Sequence[OtherCause]) -> set[int]:
    """Returns the `id` of each cell with a certain cause, since cells cannot be hashed."""
    return {id(cell) for cause in causes if cause.is_certain for cell in cause.cells}


def _whole_columns(cells: Iterable[Cell]) -> dict[str, str]:
    """Returns the environments in which everything passed, each with its release."""
    by_environment = defaultdict(list)
    for cell in cells:
        by_environment[cell.environment].append(cell)
    return {
        name: release
        for name, column in by_environment.items()
        for release in supported_releases(column)
    }


def _failing_on_all(failed: Sequence[Cell], release_count: int) -> int:
    releases_of_row = Counter(row for row, _ in {(cell.variant, cell.torch) for cell in failed})
    return sum(count == release_count for count in releases_of_row.values())


def _skipped_only_there(rows: Iterable[Sequence[Cell]], releases: set[str]) -> dict[str, int]:
    skipped = []
    for row in rows:
        ran_on = {cell.torch for cell in row if cell.ran and not cell.whole_file}
        if ran_on:
            skipped += [
                cell for cell in row if cell.status == "skipped" and cell.torch not in ran_on
            ]
    return _rows_by_release(cell for cell in skipped if cell.torch in releases)


def _declared(
    ranges: list[str], failing: list[str], passing: list[str], supported: list[str]
) -> DeclaredSupport:
    def is_declared(release: str) -> bool:
        return any(SpecifierSet(text).contains(release, prereleases=True) for text in ranges)

    broken = list(filter(is_declared, failing))
    held = list(filter(is_declared, passing))
    beyond = [release for release in supported if not is_declared(release)]
    lowest = next(filter(is_declared, (str(release.version) for release in known_releases())), None)
    if lowest in held or lowest in broken:
        lowest = None
    return DeclaredSupport(ranges, broken, held, beyond, untried_lowest=lowest)


def _count_rows(cells: Iterable[Cell]) -> int:
    return len({cell.variant for cell in cells})


def _rows_by_release(cells: Iterable[Cell]) -> dict[str, int]:
    counts = Counter(release for release, _ in {(cell.torch or "", cell.variant) for cell in cells})
    return {release: counts[release] for release in in_version_order(counts)}


def _rows_by_cause(causes: Iterable[OtherCause]) -> Counter[str]:
    rows = dict.fromkeys((cause.name, cause.cells[0].variant) for cause in causes)
    return Counter(name for name, _ in rows)
