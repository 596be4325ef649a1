"""Adds up the time that each side spends in the calls of each line."""

from __future__ import annotations

from typing import Any

from .call import Call

_MOST_LISTED = 5


class Timings:
    def __init__(self) -> None:
        self._lines: dict[object, dict[str, Any]] = {}

    def add(self, call: Call, reference_seconds: float) -> None:
        key = (call.site.frames[:1], call.site.operation)
        if key not in self._lines:
            self._lines[key] = dict(call.site.describe(), calls=0, reference=0.0, other=0.0)
        line = self._lines[key]
        line["calls"] += 1
        line["reference"] += reference_seconds
        line["other"] += call.seconds

    def summary(self) -> dict[str, Any]:
        lines = sorted(self._lines.values(), key=lambda line: line["reference"] - line["other"])
        totals = {side: sum(line[side] for line in lines) for side in ("reference", "other")}
        slower = [line for line in lines[:_MOST_LISTED] if line["other"] > line["reference"]]
        return {"time": dict(totals, slower=slower)}
