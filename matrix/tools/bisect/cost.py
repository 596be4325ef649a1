"""Tells whether one side costs a quarter more than another, from runs that take turns."""

import json
import math
import statistics
from dataclasses import dataclass
from typing import Literal

from matrix.engine.comparison.result import SLOWER
from matrix.engine.ending import Side
from matrix.lab.instrument import Instrument
from matrix.lab.lab import Lab
from matrix.sizes import show_size

Cost = Literal["time", "memory"]
_MOST_PAIRS = 15
_LEAST_GROWTH: dict[Cost, float] = {"time": 0.02, "memory": 10**7}
"""In seconds and in bytes. Less than this is lost in the noise of starting a process."""
_CLEARLY_MORE = 1.1
_DOUBT = 1 / 16
"""The largest chance that the true ratio lies outside the interval."""


class NoMeasure(Exception):
    """The cost could not be measured. The message says why."""


@dataclass(frozen=True)
class Growth:
    cost: Cost
    before: list[float]
    after: list[float]

    @property
    def ratios(self) -> list[float]:
        least = _LEAST_GROWTH[self.cost] / 1000  # so that nothing is divided by zero
        pairs = zip(self.before, self.after, strict=True)
        return sorted(max(after, least) / max(before, least) for before, after in pairs)

    @property
    def ratio(self) -> float:
        return statistics.median(self.ratios)

    @property
    def interval(self) -> tuple[float, float] | None:
        """The confidence interval of the median ratio, by the sign test. It needs five pairs."""
        ratios = self.ratios
        interval = None
        chance = 0.0
        for left_out in range(len(ratios)):
            chance += 2 * math.comb(len(ratios), left_out) / 2 ** len(ratios)
            if chance > _DOUBT:
                break
            interval = (ratios[left_out], ratios[-1 - left_out])
        return interval

    @property
    def has_grown(self) -> bool | None:
        """None while the noise leaves it open."""
        if self.interval is None:
            return None
        lowest, highest = self.interval
        if highest < SLOWER or max(self.after) - min(self.before) < _LEAST_GROWTH[self.cost]:
            return False
        if lowest >= SLOWER:
            return True
        # After the last pair, a growth that is certain but close to the limit goes by its median.
        if len(self.before) >= _MOST_PAIRS and lowest >= _CLEARLY_MORE:
            if self.ratio >= SLOWER:
                return True
            if highest / lowest < _CLEARLY_MORE:
                return False
        return None

    def describe(self) -> str:
        assert self.interval
        lowest, highest = self.interval
        before = self._show(statistics.median(self.before))
        after = self._show(statistics.median(self.after))
        spread = f"{lowest:.2f} to {highest:.2f}, from {len(self.before)} pairs of runs"
        return f"{before} against {after}, or {self.ratio:.2f} times as much ({spread})"

    def _show(self, amount: float) -> str:
        return f"{amount:.3g} s" if self.cost == "time" else show_size(amount)


def measure_growth(lab: Lab, before: Side, after: Side, cost: Cost) -> Growth:
    """Runs pairs until the answer is clear."""
    growth = Growth(cost, [], [])
    turns = [(before, growth.before), (after, growth.after)]
    while growth.has_grown is None:
        if len(growth.before) == _MOST_PAIRS:
            raise NoMeasure(
                f"the noise is too great to compare {before.name} with {after.name}: "
                f"{growth.describe()}"
            )
        for side, amounts in turns:
            amounts.append(_measure(lab, side, cost))
        turns.reverse()  # so that the machine's drift favours neither side
    if cost == "time" and max(growth.after + growth.before) < _LEAST_GROWTH[cost]:
        raise NoMeasure(
            f"it runs for less than {_LEAST_GROWTH[cost]} s, so the noise is too great. "
            "Repeat its work"
        )
    return growth


def _measure(lab: Lab, side: Side, cost: Cost) -> float:
    seen = side.observe(lab, [Instrument("cost")], fresh=True)
    if not seen.succeeded or "cost.json" not in seen.files:
        raise NoMeasure(f"a measured run on {side.name} did not import torch and come to its end")
    if len(seen.torch_processes) > 1:
        raise NoMeasure("it runs torch in several processes, and only one would be measured")
    return float(json.loads(seen.files["cost.json"])[cost])
