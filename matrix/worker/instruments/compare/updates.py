"""Judges an optimizer's step by how far it moves a parameter, which is far less than the parameter's size."""

from __future__ import annotations

from typing import Any

from .contrast import Contrast, are_the_same, contrast, show
from .precision import epsilon_of
from .tolerance import Allowance, for_unwatched
from .values import is_zero, plain, real


class Updates:
    """It knows a parameter by any key that lasts from step to step."""

    def __init__(self) -> None:
        self._before: dict[object, Any] = {}
        self._largest: dict[object, float] = {}

    def remember(self, key: object, parameter: Any) -> None:
        self._before[key] = plain(parameter).clone()

    def has_moved(self, key: object, parameter: Any) -> bool:
        return not are_the_same(self._before[key], plain(parameter))

    def forget(self) -> None:
        self._before.clear()

    def contrast(self, key: object, reference: Any, other: Any) -> Contrast:
        """Momentum can cancel, so the largest move so far counts."""
        epsilon = epsilon_of([reference])
        before = self._before.get(key)
        if before is None or before.shape != reference.shape:
            return contrast(reference, other, for_unwatched(epsilon))
        after = real(reference)
        after = after.masked_fill(after != after, 0)
        self._largest[key] = max(
            self._largest.get(key, 0.0), float((after - real(before)).abs().max())
        )
        allowance = Allowance(
            for_unwatched(epsilon).tolerance, noise=4 * epsilon * float(after.abs().max())
        )
        return contrast(reference, other, allowance, size=self._largest[key])


def show_gradient(gradient: Any) -> str:
    if gradient is None:
        return "None"
    return "zeros" if is_zero(gradient) else show(plain(gradient))
