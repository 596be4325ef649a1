"""Which releases a suite really supports."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from matrix.analysis.boundaries import untested_between
from matrix.results.record import Cell, Results, in_version_order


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
    return in_version_order(release for release in statuses if statuses[release] == {"pass"})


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


def _minor(release: str) -> str:
    return ".".join(release.split(".")[:2])
