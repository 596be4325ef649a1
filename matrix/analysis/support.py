"""Which releases a suite really supports, how that squares with what its project declares, and what sets the floor."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from packaging.specifiers import SpecifierSet

from matrix.analysis.boundaries import Rows, untested_between
from matrix.analysis.other_causes import other_causes
from matrix.catalog.releases import known_releases
from matrix.results.record import CaseRecord, Cell, Results, version_order

_MOST_NAMED = 3
_API_NAMES = [
    (re.compile(pattern), name)
    for pattern, name in [
        (r"(?:module|object|:) '([\w.]+)'(?: object)? has no attribute '(\w+)'", r"\1.\2"),
        (r"cannot import name '(\w+)' from '([\w.]+)'", r"\2.\1"),
        (r"No module named '([\w.]+)'", r"\1"),
        (r"(\w+)\(\) got an unexpected keyword argument ['\"](\w+)", r"\1(\2=...)"),
    ]
]


def supported_by_case(results: Results) -> dict[str, list[str]]:
    cells = defaultdict(list)
    for cell in results.cells:
        cells[cell.case].append(cell)
    return {case.name: supported_releases(cells[case.name]) for case in results.cases}


def supported_releases(cells: Iterable[Cell]) -> list[str]:
    """Something ran there and nothing failed. A cell that the machine lost might have, so that rules a release out."""
    statuses = defaultdict(set)
    for cell in cells:
        if cell.torch and cell.status != "skipped":
            statuses[cell.torch].add(cell.status)
    return _in_order(release for release in statuses if statuses[release] == {"pass"})


def ranges_of(releases: Sequence[str], tested: Iterable[str]) -> list[str]:
    """Joins only neighbours that have no failing release and no untested minor between them."""
    others = set(tested).difference(releases)
    runs: list[list[str]] = []
    for release in releases:
        between = untested_between(runs[-1][-1], release) if runs else ()
        own_minors = {_minor(release), _minor(runs[-1][-1])} if runs else set()
        if runs and others.isdisjoint(between) and own_minors.issuperset(map(_minor, between)):
            runs[-1].append(release)
        else:
            runs.append([release])
    return [text for run in runs for text in (run if len(run) < 3 else [f"{run[0]} to {run[-1]}"])]


class Support:
    def __init__(self, case: CaseRecord, rows: Rows) -> None:
        self._case = case
        self._rows = [rows[case.name, variant.name] for variant in case.variants]
        cells = [cell for row in self._rows for cell in row if cell.torch]
        self._releases = _in_order({cell.torch or "" for cell in cells})
        self._supported = supported_releases(cells)
        self._failed = [cell for cell in cells if cell.ran and cell.status != "pass"]
        self._failing = _in_order({cell.torch or "" for cell in self._failed})
        self._withheld = [cell for cell in cells if cell.status == "skipped" and not cell.own_skip]

    def sentences(self) -> list[str]:
        if not self._supported and not self._failing:
            return ["It did not run to a verdict on any release."]
        parts = (self._verdict(), self._gaps(), self._other_causes(), self._declared(), self._floor())
        return [sentence for part in parts for sentence in part]

    def _verdict(self) -> list[str]:
        sentences = [
            f"Supports torch {self._listed(self._supported)}." if self._supported else "No release passes whole."
        ]
        if self._failing:
            counts = Counter(torch for torch, _ in {(cell.torch, cell.variant) for cell in self._failed})
            fewest, most = min(counts.values()), max(counts.values())
            amount = f"{fewest} to {_rows(most)}" if fewest < most else _rows(most)
            sentences.append(f"It fails on {self._listed(self._failing)} ({amount}).")
        failures_of_row = Counter(variant for _, variant in {(cell.torch, cell.variant) for cell in self._failed})
        everywhere = sum(count == len(self._failing) for count in failures_of_row.values())
        if everywhere and not self._supported and len(self._failing) > 1:
            sentences.append(f"For {_rows(everywhere)}, that is every release, so torch may not be the cause.")
        return sentences

    def _gaps(self) -> list[str]:
        unknown = [release for release in self._releases if release not in (*self._supported, *self._failing)]
        sentences = [f"There is no verdict on {self._listed(unknown)}."] if unknown else []
        if withheld := {cell.variant for cell in self._withheld if cell.torch in self._supported}:
            sentences.append(f"Of its rows, {len(withheld)} could not be run everywhere that it passes.")
        return sentences

    def _other_causes(self) -> list[str]:
        failing = {cell.variant for cell in self._failed}
        causes = [cause for row in self._rows if row and row[0].variant in failing for cause in other_causes(row)]
        counts = Counter(cause.name for cause in causes)
        return [
            f"Of the failures, {count} {'follows' if count == 1 else 'follow'} {name}."
            for name, count in counts.items()
        ]

    def _declared(self) -> list[str]:
        ranges = [SpecifierSet(text) for text in self._case.declared_torch]
        if not ranges:
            return []

        def is_declared(release: str) -> bool:
            return any(versions.contains(release, prereleases=True) for versions in ranges)

        declared = " or ".join(f"torch{text}" if text else "any torch" for text in self._case.declared_torch)
        broken = list(filter(is_declared, self._failing))
        held = list(filter(is_declared, self._supported))
        if broken:
            sentences = [f"That does not agree with what it declares, {declared}: it fails on {self._listed(broken)}."]
        elif held:
            sentences = [f"That agrees with what it declares, {declared}, as far as that was run."]
        else:
            sentences = [f"It declares {declared}, and none of those has a verdict."]
        lowest = next((str(each.version) for each in known_releases() if is_declared(str(each.version))), None)
        if lowest and held and lowest not in (*held, *broken):
            sentences.append(f"The lowest that it admits here, {lowest}, has no verdict.")
        if beyond := [release for release in self._supported if not is_declared(release)]:
            sentences.append(f"It also passes on {self._listed(beyond)}, which it does not declare.")
        return sentences

    def _floor(self) -> list[str]:
        """From the newest release that lacks an API which a later one has."""
        lacking = [cell for cell in self._failed if cell.label == "missing-api" and self._is_mended_later(cell)]
        if not lacking:
            return []
        last = max((cell.torch for cell in lacking), key=version_order)
        apis = Counter(_api_name(cell.signature or "") for cell in lacking if cell.torch == last)
        named = ", ".join(name for name, _ in apis.most_common(_MOST_NAMED))
        more = f" and {len(apis) - _MOST_NAMED} more" if len(apis) > _MOST_NAMED else ""
        floor = next((release for release in self._supported if version_order(release) > version_order(last)), last)
        if self._supported[:1] == [floor] and not any(_is_between(last, each, floor) for each in self._failing):
            return [f"Its floor is set by what {last} lacks: {named}{more}."]
        return [f"The newest release that lacks an API which it needs is {last}: {named}{more}."]

    def _is_mended_later(self, cell: Cell) -> bool:
        ran = (*self._supported, *self._failing)
        later = {release for release in ran if version_order(release) > version_order(cell.torch)}
        return bool(later - self._releases_with[cell.signature])

    @cached_property
    def _releases_with(self) -> dict[str | None, set[str | None]]:
        """By signature."""
        found = defaultdict(set)
        for cell in self._failed:
            found[cell.signature].add(cell.torch)
        return found

    def _listed(self, releases: Sequence[str]) -> str:
        return ", ".join(ranges_of(releases, self._releases))


def _api_name(signature: str) -> str:
    matches = ((pattern.search(signature), name) for pattern, name in _API_NAMES)
    return next((match.expand(name) for match, name in matches if match), signature)


def _rows(count: int) -> str:
    return "1 row" if count == 1 else f"{count} rows"


def _is_between(low: str | None, release: str, high: str | None) -> bool:
    return version_order(low) < version_order(release) < version_order(high)


def _minor(release: str) -> str:
    return ".".join(release.split(".")[:2])


def _in_order(releases: Iterable[str]) -> list[str]:
    return sorted(releases, key=version_order)
