"""Judges distances against those of the controls. docs/reference/numerics.md states this rule."""

import bisect
import itertools
import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from matrix.engine.comparison.series import Distances, Key, Point, Series

_MARGIN = 3
"""Rounding explains this many times what a control shows."""
_CLEAR = 10
"""A real difference stands this many times above what rounding explains. In between, it cannot tell."""
_STEPS_AHEAD = 4


@dataclass(frozen=True)
class Excess:
    """A series that goes beyond what rounding explains."""

    series: Series
    first: Point
    """Where it first does."""
    shown: Point
    """The first point with values to show that does, or else the last."""
    allowed: float
    """At the point that is shown."""
    is_clear: bool


def excesses(
    found: dict[Key, Series], controls: Sequence[Distances], least_error: float
) -> list[Excess]:
    """The earliest first. An error of `least_error` is rounding in any case."""
    drift = max(map(_drift, controls), default=0.0)
    weighed = (
        _excess(series, [each.series.get(key) for each in controls], drift, least_error)
        for key, series in found.items()
    )
    return sorted(filter(None, weighed), key=_order)


def _order(excess: Excess) -> tuple[float, float]:
    return (math.inf if excess.first.step is None else excess.first.step, -excess.first.error)


def _drift(control: Distances) -> float:
    """How far a typical tensor has moved. A single number may by chance move far less than that."""
    errors = [
        series.points[-1].error
        for series in control.unequal().values()
        if series.subject == "tensor"
    ]
    return statistics.median([error for error in errors if math.isfinite(error)] or [0.0])


def _excess(
    series: Series, controls: list[Series | None], drift: float, least_error: float
) -> Excess | None:
    points = sorted(point for control in controls if control for point in _finite(control))
    positions = [position for position, _ in points]
    largest_so_far = [0.0, *itertools.accumulate((distance for _, distance in points), max)]

    def allowed(point: Point) -> float:
        # Rounding grows by jumps, which a control may make a little later.
        control = largest_so_far[bisect.bisect_right(positions, 2 * point.position + _STEPS_AHEAD)]
        if series.is_line:
            control = max(control, drift * point.size)
        return _MARGIN * control + max(point.floor, least_error * point.size)

    beyond = [point for point in series.points if point.sure_distance > allowed(point)]
    if not beyond:
        return None
    has_controls = all(control and math.isfinite(control.error) for control in controls)
    clear = [point for point in beyond if point.sure_distance > _CLEAR * allowed(point)]
    first = next(point for point in series.points if point.distance > allowed(point))
    first = _where_they_part(series.points, first)
    shown = next((point for point in clear or beyond if point.reference), series.points[-1])
    return Excess(
        series,
        first,
        shown,
        allowed(shown),
        bool(clear) and has_controls and not series.may_be_no_result,
    )


def _where_they_part(points: list[Point], first_beyond: Point) -> Point:
    """Runs that were equal until a jump have parted there, though it takes some steps to outgrow the control."""
    index = points.index(first_beyond)
    while index and points[index - 1].distance > points[index - 1].floor:
        index -= 1
    return points[index] if index and points[index - 1].distance == 0 else first_beyond


def _finite(control: Series) -> list[tuple[int, float]]:
    """A control that has become NaN says nothing about rounding."""
    return [
        (point.position, point.distance)
        for point in control.points
        if math.isfinite(point.distance)
    ]
