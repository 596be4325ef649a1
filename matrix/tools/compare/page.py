"""The page that `compare --out` writes. It needs no script and no server."""

import math
from dataclasses import dataclass

from matrix.engine.comparison.result import CompareResult, ErrorPoint
from matrix.report.html import templates
from matrix.report.text import printable
from matrix.tools.compare import wording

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


def render_page(found: CompareResult, case: str) -> str:
    page = templates().get_template("comparison.html.j2")
    text = page.render(
        found=found,
        case=case,
        headline=wording.headline(found),
        cards=[wording.card(difference, found) for difference in found.differences],
        extent=wording.extent(found),
        printed=wording.printed_lines(found),
        slowdown=wording.slowdown(found),
        dots=[
            _dot(point)
            for point in sorted(found.points, key=lambda point: point.kind, reverse=True)
        ],
        levels=[
            PlotMark(_LEFT, _y(10.0**power), f"1e{power}" if power else "1")
            for power in range(0, _LOWEST, -2)
        ],
        iterations=_iteration_labels(found.points),
        parting=_parting(found),
        plot={"left": _LEFT, "right": _LEFT + _WIDTH, "top": _TOP, "bottom": _TOP + _HEIGHT},
    )
    return printable(text)


def _dot(point: ErrorPoint) -> PlotMark:
    return PlotMark(
        _x(point.at), _y(point.error), f"Iteration {point.iteration}: {point.error:.2g}", point.kind
    )


def _parting(found: CompareResult) -> PlotMark | None:
    """Where behaviour first changes."""
    changes = [point for point in found.points if point.kind == "behaviour"]
    first = next((each for each in found.differences if each.kind == "behaviour"), None)
    if not changes or first is None:
        return None
    return PlotMark(
        _x(min(point.at for point in changes)),
        _TOP,
        f"{first.file}:{first.line}" if first.file else "",
    )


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
