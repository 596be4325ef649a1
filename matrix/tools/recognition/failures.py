"""The known changes behind code that ends in one way on one release, and in another way on a second."""

from collections.abc import Sequence
from typing import NamedTuple

from packaging.version import Version

from matrix.catalog.changes import Change
from matrix.engine.ending import Plain, Side
from matrix.engine.symptoms import changes_between, changes_by_error, shows_fault
from matrix.engine.tracing import Watch
from matrix.judge.signatures import shows_an_autograd_error
from matrix.lab.lab import Lab
from matrix.results.explanation import Finding


class Ended(NamedTuple):
    side: Side
    plain: Plain
    findings: Sequence[Finding] | None = None
    """None if it has not been explained."""


def changes_behind_endings(lab: Lab, first: Ended, second: Ended) -> list[Change]:
    """An error of autograd's is traced, if one of the changes in between is known by its fault."""
    older, newer = sorted([first, second], key=lambda each: Version(each.plain.torch))
    candidates = changes_between(older.plain.torch, newer.plain.torch)
    matches = changes_by_error(older.plain, newer.plain)
    by_fault = [change for change in candidates if change.faults and change not in matches]
    for ended in (older, newer):
        if by_fault and shows_an_autograd_error(ended.plain.seen):
            findings = _findings(lab, ended)
            matches += [
                change for change in by_fault if shows_fault(change, findings, ended.plain.torch)
            ]
    return sorted(matches, key=lambda change: Version(change.release))


def _findings(lab: Lab, ended: Ended) -> Sequence[Finding]:
    if ended.findings is not None:
        return ended.findings
    lab.progress.step(ended.side.environment.id, "looking for a known change")
    return Watch(lab, ended.side, ended.plain, fresh=False).explain().findings
