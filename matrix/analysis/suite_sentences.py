"""A suite's verdict in words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from matrix.analysis.suite_verdict import SuiteVerdict
from matrix.analysis.support import ranges_of

_MOST_NAMED = 3


def suite_sentences(verdict: SuiteVerdict) -> list[str]:
    if verdict.unknown == verdict.releases:
        return ["It did not run to a verdict on any release."]
    parts = (_passes, _skips, _failures, _gaps, _other_causes, _declared, _floor)
    return [sentence for part in parts for sentence in part(verdict)]


def _passes(verdict: SuiteVerdict) -> Iterator[str]:
    if verdict.supported:
        yield f"Supports torch {_listed(verdict.supported, verdict)}."
    elif verdict.whole_columns:
        yield "No release passes in all of its columns."
    else:
        yield "No release passes whole."
    if verdict.whole_columns:
        yield f"It passes whole in {_first_few(verdict.whole_columns)}."


def _skips(verdict: SuiteVerdict) -> Iterator[str]:
    releases_by_count = defaultdict(list)
    for release, count in verdict.skipped.items():
        releases_by_count[count].append(release)
    if parts := [f"{count} on {_listed(releases, verdict)}" for count, releases in releases_by_count.items()]:
        yield f"Of the tests that run on other releases, it skipped {'; '.join(parts)}."


def _failures(verdict: SuiteVerdict) -> Iterator[str]:
    if verdict.failing:
        fewest, most = min(verdict.failing.values()), max(verdict.failing.values())
        amount = f"{fewest} to {_rows(most)}" if fewest < most else _rows(most)
        yield f"It fails on {_listed(verdict.failing, verdict)} ({amount})."
    if verdict.failing_everywhere and not verdict.supported and len(verdict.failing) > 1:
        yield f"For {_rows(verdict.failing_everywhere)}, that is every release, so torch may not be the cause."
    if verdict.failing_otherwise:
        yield f"What fails on {_listed(verdict.failing_otherwise, verdict)} says nothing about torch."


def _gaps(verdict: SuiteVerdict) -> Iterator[str]:
    if verdict.unknown:
        yield f"There is no verdict on {_listed(verdict.unknown, verdict)}."
    if verdict.withheld:
        yield f"Of its rows, {verdict.withheld} could not be run everywhere that it passes."


def _other_causes(verdict: SuiteVerdict) -> Iterator[str]:
    parts = [f"{_doing(count, 'follow')} {name}" for name, count in verdict.following.items()]
    parts += [f"{count} may follow {name}" for name, count in verdict.maybe_following.items()]
    if verdict.lacking_a_package:
        parts.append(f"{_doing(verdict.lacking_a_package, 'lack')} another package or a part of one")
    if parts:
        yield f"Of the failures, {_joined(parts)}."
    if verdict.maybe_following:
        yield "`bisect` on a test can tell whether it is torch."


def _declared(verdict: SuiteVerdict) -> Iterator[str]:
    declared = verdict.declared
    if declared is None:
        return
    ranges = " or ".join(f"torch{text}" if text else "any torch" for text in declared.ranges)
    if declared.broken:
        yield f"That does not agree with what it declares, {ranges}: it fails on {_listed(declared.broken, verdict)}."
    elif declared.held:
        has_skips = not verdict.skipped.keys().isdisjoint(declared.held)
        limit = "but for the skipped tests" if has_skips else "as far as that was run"
        yield f"That agrees with what it declares, {ranges}, {limit}."
    else:
        yield f"It declares {ranges}, and none of those has a verdict."
    if declared.held and declared.untried_lowest:
        yield f"The lowest that it admits here, {declared.untried_lowest}, has no verdict."
    if declared.beyond:
        yield f"It also passes on {_listed(declared.beyond, verdict)}, which it does not declare."


def _floor(verdict: SuiteVerdict) -> Iterator[str]:
    floor = verdict.floor
    if floor and floor.is_decisive:
        yield f"Its floor is set by what {floor.release} lacks: {_first_few(floor.apis)}."
    elif floor:
        yield f"The newest release that lacks an API which it needs is {floor.release}: {_first_few(floor.apis)}."


def _listed(releases: Iterable[str], verdict: SuiteVerdict) -> str:
    return ", ".join(ranges_of(list(releases), verdict.releases))


def _first_few(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _joined(parts: Sequence[str]) -> str:
    *others, last = parts
    return f"{', '.join(others)} and {last}" if others else last


def _doing(count: int, verb: str) -> str:
    return f"1 {verb}s" if count == 1 else f"{count} {verb}"


def _rows(count: int) -> str:
    return "1 row" if count == 1 else f"{count} rows"
