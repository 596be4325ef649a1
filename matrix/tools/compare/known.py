"""Names the known changes behind the differences between two releases."""

from collections.abc import Iterable

from matrix.catalog.changes import Change
from matrix.engine.comparison.result import CompareResult, Difference, SlowerCalls
from matrix.engine.ending import Plain, Side
from matrix.engine.known_changes import named
from matrix.engine.symptoms import Sign, changes_between, shows_symptom
from matrix.lab.lab import Lab
from matrix.tools.compare.endings import Ending
from matrix.tools.recognition.failures import Ended, changes_behind_endings

_MOST_FAILURES = 5
"""Of a suite. Each may cost a traced run."""


def add_known_changes(
    found: CompareResult, releases: tuple[str, str], behind_endings: Iterable[Change]
) -> None:
    candidates = changes_between(*releases)
    signs = [
        _sign(difference) for difference in found.differences if not difference.is_unrepeatable
    ]
    matches = [
        *(change for change in candidates if shows_symptom(change, signs, releases)),
        *behind_endings,
    ]
    found.changes = named({change.id: change for change in matches}.values())
    if found.time.has_grown:
        slowdowns = [_slowdown(calls) for calls in found.time.slower]
        found.time.changes = named(
            change for change in candidates if shows_symptom(change, slowdowns, releases)
        )


def changes_in_ending(
    lab: Lab, sides: tuple[Side, Side], endings: tuple[Ending, Ending]
) -> list[Change]:
    reference, other = endings
    rows_by_failure = {}
    for row in sorted(reference.rows.keys() & other.rows.keys()):
        signatures = (reference.failures.get(row), other.failures.get(row))
        if signatures[0] != signatures[1]:
            rows_by_failure[signatures] = row
    changes = []
    for row in list(rows_by_failure.values())[:_MOST_FAILURES]:
        runs = [Plain(ending.rows[row], row, ending.torch) for ending in endings]
        changes += changes_behind_endings(lab, Ended(sides[0], runs[0]), Ended(sides[1], runs[1]))
    return changes


def _sign(difference: Difference) -> Sign:
    causes = [" ".join(cause) for cause in difference.causes]
    details = "\n".join([difference.reference, difference.other, *causes, difference.drawn])
    return Sign(difference.operation, difference.phase, difference.what, details, difference.source)


def _slowdown(calls: SlowerCalls) -> Sign:
    return Sign(calls.operation, calls.phase, "time", "", calls.source)
