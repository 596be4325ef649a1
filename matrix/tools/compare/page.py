"""What the page of `compare --out` shows, with its plot of the error along the run."""

import math
from dataclasses import dataclass

from matrix.engine.comparison import text
from matrix.engine.comparison.result import CompareResult, ErrorPoint

_LEFT, _WIDTH, _TOP, _HEIGHT = 60, 820, 14, 220
_HIGHEST, _LOWEST = 1, -9
"""Powers of ten. An error beyond them is drawn at the edge."""
_MOST_ITERATION_LABELS = 8


@dataclass(frozen=True)
class PlotMark:
    x: float
    y: float
    text: str
    kind: str = ""


def page_values(found: CompareResult, case: str) -> dict[str, object]:
    behaviour_on_top = sorted(found.points, key=lambda point: point.kind, reverse=True)
    return {
        "found": found,
        "case": case,
        "headline": text.headline(found),
        "cards": [text.card(difference, found) for difference in found.differences],
        "extent": text.extent(found),
        "printed": text.printed_lines(found),
        "slowdown": text.slowdown(found),
        "dots": [_dot(point) for point in behaviour_on_top],
        "levels": [_level(power) for power in range(0, _LOWEST, -2)],
        "iterations": _iteration_labels(found.points),
        "parting": _first_change(found),
        "plot": {"left": _LEFT, "right": _LEFT + _WIDTH, "top": _TOP, "bottom": _TOP + _HEIGHT},
    }


def _dot(point: ErrorPoint) -> PlotMark:
    label = f"Iteration {point.iteration}: {point.error:.2g}"
    return PlotMark(_x(point.at), _y(point.error), label, point.kind)


def _level(power: int) -> PlotMark:
    return PlotMark(_LEFT, _y(10.0**power), f"1e{power}" if power else "1")


def _first_change(found: CompareResult) -> PlotMark | None:
    times = [point.at for point in found.points if point.kind == "behaviour"]
    if not times or not found.changes_of_behaviour:
        return None
    first = found.changes_of_behaviour[0]
    label = f"{first.file}:{first.line}" if first.file else ""
    return PlotMark(_x(min(times)), _TOP, label)


def _iteration_labels(points: list[ErrorPoint]) -> list[PlotMark]:
    labels: list[PlotMark] = []
    latest = 0
    for point in sorted(points, key=lambda point: point.at):
        has_room = not labels or _x(point.at) - labels[-1].x >= _WIDTH / _MOST_ITERATION_LABELS
        if point.iteration > latest and has_room:
            labels.append(PlotMark(_x(point.at), _TOP + _HEIGHT, str(point.iteration)))
        latest = max(latest, point.iteration)
    return labels


def _x(share: float) -> float:
    return round(_LEFT + share * _WIDTH, 1)


def _y(error: float) -> float:
    power = min(math.log10(max(error, 10.0**_LOWEST)), _HIGHEST)
    return round(_TOP + _HEIGHT * (_HIGHEST - power) / (_HIGHEST - _LOWEST), 1)
