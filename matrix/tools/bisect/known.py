"""Names the known changes behind a transition."""

from matrix.engine.comparison.comparer import compare_sides
from matrix.engine.comparison.result import CompareResult
from matrix.engine.ending import Plain
from matrix.engine.known_changes import NamedChange, named
from matrix.engine.symptoms import changes_between, changes_by_warning
from matrix.lab.lab import Lab
from matrix.request import CompareOptions, Criterion
from matrix.tools.bisect.probing import Prober
from matrix.tools.bisect.result import Probe, Transition
from matrix.tools.compare.command import rules_for
from matrix.tools.recognition.failures import Ended, changes_behind_endings


def changes_behind(transition: Transition, prober: Prober, lab: Lab) -> list[NamedChange]:
    """Only by what the transition is about: a warning on the way says nothing of why the code fails."""
    before, after = transition.before.cell, transition.after.cell
    if transition.blame == "surroundings" or not (before.torch and after.torch):
        return []
    older, newer = (_ended(probe, prober) for probe in (transition.before, transition.after))
    if before.signature != after.signature:
        return named(changes_behind_endings(lab, older, newer))
    if prober.by == "warning":
        return named(changes_by_warning(older.plain, newer.plain))
    candidates = changes_between(before.torch, after.torch)
    if prober.by == "memory" or not any(change.symptoms for change in candidates):
        return []
    return _of_that_kind(_comparison(transition, prober, lab), prober.by)


def _ended(probe: Probe, prober: Prober) -> Ended:
    assert probe.cell.torch
    return Ended(prober.side(probe), Plain(probe.cell, probe.cell.variant, probe.cell.torch))


def _comparison(transition: Transition, prober: Prober, lab: Lab) -> CompareResult:
    """What is printed, or how long that takes, does not tell the operation."""
    if transition.measurement and transition.measurement.comparison:
        return transition.measurement.comparison
    return compare_sides(
        lab,
        prober.side(transition.before),
        prober.side(transition.after),
        rules_for(CompareOptions()),
    )


def _of_that_kind(comparison: CompareResult, by: Criterion) -> list[NamedChange]:
    return comparison.time.changes if by == "time" else comparison.changes
