"""For the criteria that no single run can tell: sets two releases that pass against each other."""

from matrix.engine.comparison.comparer import compare_sides
from matrix.engine.ending import Side
from matrix.errors import CannotRunHere, MachineFault
from matrix.lab.lab import Lab
from matrix.request import CompareOptions, Criterion
from matrix.tools.bisect.cost import NoMeasure, measure_growth
from matrix.tools.bisect.result import Measurement
from matrix.tools.compare.command import rules_for

MEASURED = ("numbers", "time", "memory")


def measure(lab: Lab, before: Side, after: Side, by: Criterion) -> Measurement:
    if by not in ("time", "memory"):
        return _by_numbers(lab, before, after)
    lab.progress.step(after.environment.id, f"measuring its {by} against {before.name}")
    try:
        growth = measure_growth(lab, before, after, by)
    except (NoMeasure, MachineFault, CannotRunHere) as problem:
        return Measurement(has_changed=None, text=lab.redactor.text(str(problem)))
    return Measurement(has_changed=growth.has_grown, text=growth.describe(), ratio=growth.ratio)


def _by_numbers(lab: Lab, before: Side, after: Side) -> Measurement:
    """A long training is searched as far as the bound lets `compare` go."""
    found = compare_sides(lab, before, after, rules_for(CompareOptions()))
    if any(not difference.is_unrepeatable for difference in found.differences):
        return Measurement(has_changed=True, comparison=found)
    if found.doubts or not found.compared:
        return Measurement(
            has_changed=None, text=f"compare cannot tell. {' '.join(found.doubts)}".strip()
        )
    return Measurement(has_changed=False, comparison=found)
