"""What the page of `upgrade --out` shows, with its plot of both sides' losses."""

import math
from typing import NamedTuple

from matrix.engine.upgrading.result import Upgrade
from matrix.tools.upgrade import text

_LEFT, _WIDTH, _TOP, _HEIGHT = 70, 810, 14, 220
_LEVELS, _MOST_LABELS, _MOST_WITH_DOTS = 4, 8, 100


class LossPoint(NamedTuple):
    x: float
    y: float
    text: str


class _Scale(NamedTuple):
    points: int
    low: float
    high: float

    def x(self, index: int) -> float:
        return round(_LEFT + _WIDTH * (index + 0.5) / self.points, 1)

    def y(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return round(_TOP + _HEIGHT * (1 - share), 1)


def page_values(found: Upgrade, name: str) -> dict[str, object]:
    return {
        "found": found,
        "name": name,
        "edits": text.edit_groups(found),
        "left": text.left_groups(found),
        "requirements": list(map(text.requirement_text, found.requirements)),
        "plot": _plot(found),
    }


def _plot(found: Upgrade) -> dict[str, object] | None:
    finite = [value for losses in found.losses for value in losses if math.isfinite(value)]
    if not finite:
        return None
    scale = _Scale(max(map(len, found.losses)), min(finite), max(finite))
    curves = []
    for release, losses in zip((found.source, found.target), found.losses, strict=True):
        points = [
            LossPoint(
                scale.x(index), scale.y(value), f"{release}, backward {index + 1}: {value:.7g}"
            )
            for index, value in enumerate(losses)
            if math.isfinite(value)
        ]
        curves.append(points)
    values = [scale.low + (scale.high - scale.low) * step / _LEVELS for step in range(_LEVELS + 1)]
    indexes = range(0, scale.points, math.ceil(scale.points / _MOST_LABELS))
    gaps = [abs(old - new) for old, new in zip(*found.losses, strict=False)]
    return {
        "curves": zip(("old", "new"), curves, strict=True),
        "has_dots": scale.points <= _MOST_WITH_DOTS,
        "levels": [
            LossPoint(_LEFT, scale.y(value), f"{value:.4g}") for value in dict.fromkeys(values)
        ],
        "labels": [LossPoint(scale.x(index), _TOP + _HEIGHT, str(index + 1)) for index in indexes],
        "gap": f"{max(filter(math.isfinite, gaps), default=0):.2g}",
        "left": _LEFT,
        "right": _LEFT + _WIDTH,
        "bottom": _TOP + _HEIGHT,
    }
