"""Finds the distances that rounding does not explain, and puts them into words.

A control is another run of the reference, with noise of the size of rounding. A distance counts
only if it is much larger than the control's. docs/reference/numerics.md states the rule.
"""

import bisect
import itertools
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from matrix.engine.comparison.result import Difference
from matrix.engine.comparison.series import Distances, Key, Point, Series

MARGIN = 3
"""Rounding explains this many times what a control shows."""
CLEAR = 10
"""A real difference is this many times what rounding explains. A smaller one is only a doubt."""
_STEPS_AHEAD = 4
_LONGEST_LINE = 200
_WHAT = {"tensor": "state", "saved": "saved", "printed": "printed"}


@dataclass(frozen=True)
class Excess:
    """A series that goes beyond what rounding explains."""

    series: Series
    first: Point
    """The point at which the two runs part."""
    shown: Point
    """The first excessive point that has values to show, or else the last point."""
    allowed: float
    """The distance that rounding explains at the point that is shown."""
    is_clear: bool
    """It is a real difference, and not just a doubt."""


def excesses(
    found: dict[Key, Series], controls: Sequence[Distances], least_error: float
) -> list[Excess]:
    """Returns the series that rounding does not explain, the earliest first.

    An error up to `least_error` counts as rounding whatever the controls show.
    """
    drift = max(map(_drift, controls), default=0.0)
    beyond = []
    for key, series in found.items():
        in_controls = [control.series.get(key) for control in controls]
        if excess := _excess(series, in_controls, drift, least_error):
            beyond.append(excess)
    return sorted(beyond, key=_earliest_and_largest)


def _earliest_and_largest(excess: Excess) -> tuple[float, float]:
    step = math.inf if excess.first.step is None else excess.first.step
    return step, -excess.first.error


def _drift(control: Distances) -> float:
    """Returns how far a typical tensor has moved. A single number may move far less by chance."""
    tensors = [series for series in control.unequal().values() if series.subject == "tensor"]
    errors = [series.points[-1].error for series in tensors]
    finite = [error for error in errors if math.isfinite(error)]
    return statistics.median(finite) if finite else 0.0


def _excess(
    series: Series, controls: list[Series | None], drift: float, least_error: float
) -> Excess | None:
    measured = _finite_distances(controls)
    positions = [position for position, _ in measured]
    largest_so_far = [0.0, *itertools.accumulate((distance for _, distance in measured), max)]

    def allowed(point: Point) -> float:
        # Rounding errors grow by jumps, and a control may make the same jump a little later.
        horizon = 2 * point.position + _STEPS_AHEAD
        control = largest_so_far[bisect.bisect_right(positions, horizon)]
        if series.is_line:
            control = max(control, drift * point.size)
        return MARGIN * control + max(point.floor, least_error * point.size)

    beyond = [point for point in series.points if point.sure_distance > allowed(point)]
    if not beyond:
        return None
    clear = [point for point in beyond if point.sure_distance > CLEAR * allowed(point)]
    has_controls = all(control and control.is_finite for control in controls)
    is_clear = bool(clear) and has_controls and not series.may_be_no_result

    first_beyond = next(point for point in series.points if point.distance > allowed(point))
    first = _where_they_part(series.points, first_beyond)
    with_values = [point for point in clear or beyond if point.reference]
    shown = with_values[0] if with_values else series.points[-1]
    return Excess(series, first, shown, allowed(shown), is_clear)


def _finite_distances(controls: list[Series | None]) -> list[tuple[int, float]]:
    """Returns each position with a distance there. A control that is NaN says nothing."""
    points = [point for control in controls if control for point in control.points]
    return sorted((each.position, each.distance) for each in points if math.isfinite(each.distance))


def _where_they_part(points: list[Point], first_beyond: Point) -> Point:
    """Runs that were equal until a jump part there, even if they outgrow the control only later."""
    index = points.index(first_beyond)
    while index > 0 and points[index - 1].distance > points[index - 1].floor:
        index -= 1
    if index > 0 and points[index - 1].distance == 0:
        return points[index]
    return first_beyond


def as_difference(excess: Excess) -> Difference:
    """Reports a clear excess."""
    series, point = excess.series, excess.shown
    error = None
    tolerance = 0.0
    if math.isfinite(point.distance) and point.size > 0:
        error = point.distance / point.size
        tolerance = excess.allowed / point.size

    if not series.is_line:
        subject = describe(series, point)
    elif series.saved_in:
        subject = f"a line of {series.saved_in}"
    else:
        subject = "a printed line"
    summary = f"In two free runs, {subject} differs {_when(excess.first.step)}."
    if error is not None and point.distance > excess.allowed:
        verb = "is" if series.is_line else "ends"
        summary += (
            f" It {verb} off by {error:.2g} of its size, where rounding explains {tolerance:.2g}."
        )
    return Difference(
        kind="behaviour",
        what=_WHAT[series.subject],
        summary=summary,
        phase="step" if series.subject == "tensor" else "forward",
        parameter=series.name,
        saved_in=series.saved_in,
        file=series.file,
        line=series.line,
        iteration=excess.first.step or 0,
        error=error,
        tolerance=tolerance,
        reference=_shortened(point.reference),
        other=_shortened(point.other),
    )


def as_doubt(excess: Excess) -> str:
    """Reports an excess that is not clear."""
    series, point = excess.series, excess.shown
    if not series.may_be_no_result:
        what = describe(series, point)
        return f"In the free runs {what} differs, and it cannot tell that from rounding."
    place = series.saved_in or "the output"
    return (
        f"In {place}, the reference has {_quoted(point.reference)} "
        f"where the other side has {_quoted(point.other)}. "
        "It cannot tell whether that is a result, or only a setting or a message."
    )


def describe(series: Series, point: Point) -> str:
    """Names what a series measures, as in "fc.weight in last.pt"."""
    if series.is_line:
        part = "the words" if series.is_words else "a number"
        what = f"{part} of `{_shortened(point.reference)}`"
    else:
        what = series.name or "the tensor"
    return f"{what} in {series.saved_in}" if series.saved_in else what


def _when(step: int | None) -> str:
    if step is None:
        return "at the end"
    if step == 0:
        return "before the first step"
    return f"from step {step:,} on"


def _quoted(line: str) -> str:
    return f"`{_shortened(line)}`" if line else "no line"


def _shortened(line: str) -> str:
    return line.strip()[:_LONGEST_LINE]
