"""Makes a suite of thousands of tests readable: its verdict in words, and its rows in groups."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence

from matrix.analysis.boundaries import Rows, case_prose, case_sentence, rows
from matrix.analysis.suites import SuiteVerdict, ranges_of, suite_verdict
from matrix.results.record import CaseRecord, Cell, Results, VariantRecord

_MOST_NAMED = 3
_MOST_ROWS = 40
"""A case with more tests is condensed, to at most this many rows."""
_MOST_CHANGES = 5


class Condensed:
    """A run, cut down to the rows that are worth showing.

    In a large suite, one row stands for all the tests that fail alike, and plain passes are only
    counted. Of many changes, only those with a surprise are kept.
    """

    def __init__(self, results: Results, changed: Collection[Hashable] = ()) -> None:
        """`changed` has the keys of the cells that differ from the baseline, whose rows stay."""
        self.all_rows: Rows = rows(results)
        self.alike: dict[tuple[str, str], list[str]] = {}
        """For each row that is shown, the other tests that it stands for."""
        self.folded: dict[str, str] = {}
        """By case, a sentence on the tests that no row stands for."""
        self._changed = changed
        self._sentences: dict[str, str] = {}
        changes = [case for case in results.cases if case.change]
        self.folds_changes = len(changes) > _MOST_CHANGES
        kept = changes
        if self.folds_changes:
            kept = [case for case in changes if self._has_surprise(case)][:_MOST_CHANGES]
        self.cases = [case for case in results.cases if not case.change or case in kept]
        """The cases that have a place in the matrix, each with all its rows."""
        cases = [self._shown(case) if _is_condensed(case) else case for case in self.cases]
        self.shown = results
        if self.folds_changes or any(map(_is_condensed, results.cases)):
            cells = [cell for case in cases for cell in self._cells_of(case)]
            self.shown = results.model_copy(update={"cases": cases, "cells": cells})

    def sentence(self, case: CaseRecord) -> str:
        """Returns the text that follows the case's name. `case` must have all its rows."""
        return self._support(case) or case_sentence(case, self.all_rows)

    def prose(self, case: CaseRecord) -> str:
        return self._support(case) or case_prose(case, self.all_rows)

    def label(self, case: str, row: str) -> str:
        others = self.alike.get((case, row))
        return f"{row} and {len(others)} more" if others else row

    def _support(self, case: CaseRecord) -> str | None:
        if case.name not in self._sentences and (case.is_suite or _is_condensed(case)):
            verdict = suite_verdict(case, self.all_rows)
            self._sentences[case.name] = " ".join(_suite_sentences(verdict))
        return self._sentences.get(case.name)

    def _shown(self, case: CaseRecord) -> CaseRecord:
        groups: dict[frozenset[Hashable], list[VariantRecord]] = defaultdict(list)
        passing = skipping = 0
        for variant in case.variants:
            row = self.all_rows[case.name, variant.name]
            remarks = frozenset(self._appearance(cell) for cell in row if self._is_remarkable(cell))
            if remarks:
                groups[remarks].append(variant)
            elif any(cell.ran for cell in row):
                passing += 1
            else:
                skipping += 1
        in_order = _in_display_order(list(groups.values()), case.name, self.all_rows)
        shown, left_out = in_order[:_MOST_ROWS], in_order[_MOST_ROWS:]
        for first, *others in shown:
            self.alike[case.name, first.name] = [variant.name for variant in others]
        counts = {
            "pass wherever they ran": passing,
            "skip themselves everywhere": skipping,
            "have other results, which results.json and junit.xml list": sum(map(len, left_out)),
        }
        if parts := [f"{count} that {what}" for what, count in counts.items() if count]:
            self.folded[case.name] = f"Tests that are folded away: {'; '.join(parts)}."
        return case.model_copy(update={"variants": [group[0] for group in shown]})

    def _cells_of(self, case: CaseRecord) -> list[Cell]:
        return [cell for row in case.variants for cell in self.all_rows[case.name, row.name]]

    def _has_surprise(self, case: CaseRecord) -> bool:
        cells = self._cells_of(case)
        return any(cell.is_unexpected or cell.flaky or cell.key in self._changed for cell in cells)

    def _is_remarkable(self, cell: Cell) -> bool:
        is_plain = cell.status == "pass" or cell.own_skip
        return not is_plain or (bool(self._changed) and cell.key in self._changed)

    def _appearance(self, cell: Cell) -> Hashable:
        detail = cell.signature or cell.reason
        return cell.environment, cell.device, cell.gpu, cell.status, detail, cell.flaky


def _is_condensed(case: CaseRecord) -> bool:
    return case.rows_are_tests and len(case.variants) > _MOST_ROWS


def _in_display_order(
    groups: list[list[VariantRecord]], case: str, cells: Rows
) -> list[list[VariantRecord]]:
    """Puts the largest groups first, but gives each cause a row before any gets a second."""
    seen: set[str | None] = {None}
    new_causes: list[list[VariantRecord]] = []
    others: list[list[VariantRecord]] = []
    for group in sorted(groups, key=len, reverse=True):
        causes = {cell.signature for cell in cells[case, group[0].name]}
        if causes <= seen:
            others.append(group)
        else:
            new_causes.append(group)
        seen |= causes
    return [*new_causes, *others]


def _suite_sentences(verdict: SuiteVerdict) -> list[str]:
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
        yield "No release passes every test."
    if verdict.whole_columns:
        yield f"Every test passes in {_first_few(verdict.whole_columns)}."


def _skips(verdict: SuiteVerdict) -> Iterator[str]:
    releases_by_count = defaultdict(list)
    for release, count in verdict.skipped.items():
        releases_by_count[count].append(release)
    parts = [
        f"{count} on {_listed(releases, verdict)}" for count, releases in releases_by_count.items()
    ]
    if parts:
        yield f"Of the tests that run on other releases, it skipped {'; '.join(parts)}."


def _failures(verdict: SuiteVerdict) -> Iterator[str]:
    if verdict.failing:
        fewest, most = min(verdict.failing.values()), max(verdict.failing.values())
        amount = f"{fewest} to {_rows(most)}" if fewest < most else _rows(most)
        yield f"It fails on {_listed(verdict.failing, verdict)} ({amount})."
    if verdict.failing_everywhere and not verdict.supported and len(verdict.failing) > 1:
        yield (
            f"For {_rows(verdict.failing_everywhere)}, that is every release, "
            "so torch may not be the cause."
        )
    if verdict.failing_otherwise:
        yield (
            f"What fails on {_listed(verdict.failing_otherwise, verdict)} says nothing about torch."
        )


def _gaps(verdict: SuiteVerdict) -> Iterator[str]:
    if verdict.unknown:
        yield f"There is no verdict on {_listed(verdict.unknown, verdict)}."
    if verdict.withheld:
        yield f"Of its rows, {verdict.withheld} could not be run everywhere that it passes."


def _other_causes(verdict: SuiteVerdict) -> Iterator[str]:
    parts = [f"{_with_verb(count, 'follow')} {name}" for name, count in verdict.following.items()]
    parts += [f"{count} may follow {name}" for name, count in verdict.maybe_following.items()]
    if verdict.lacking_a_package:
        parts.append(
            f"{_with_verb(verdict.lacking_a_package, 'lack')} another package or a part of one"
        )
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
        yield (
            f"That does not agree with what it declares, {ranges}: "
            f"it fails on {_listed(declared.broken, verdict)}."
        )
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
        yield (
            f"The newest release that lacks an API which it needs is {floor.release}: "
            f"{_first_few(floor.apis)}."
        )


def _listed(releases: Iterable[str], verdict: SuiteVerdict) -> str:
    return ", ".join(ranges_of(list(releases), verdict.releases))


def _first_few(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _joined(parts: Sequence[str]) -> str:
    *others, last = parts
    return f"{', '.join(others)} and {last}" if others else last


def _with_verb(count: int, verb: str) -> str:
    return f"1 {verb}s" if count == 1 else f"{count} {verb}"


def _rows(count: int) -> str:
    return "1 row" if count == 1 else f"{count} rows"
