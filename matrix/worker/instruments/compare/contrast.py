"""How two tensors differ."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import torch

from .tolerance import Allowance
from .values import are_identical, real, type_name

_SHOWN = 4
_SMALLEST_NORMAL = 1.2e-38
_LEAST_DRAWS = 200
_LEAST_FOR_A_LINE = 6
_DEVIATIONS = 8


class Contrast(NamedTuple):
    what: str
    """values, shape, type or not finite; or a fact about one of the sides."""
    reference: str = ""
    other: str = ""
    """Each as it is shown."""
    error: float | None = None
    """The largest, as a share of the result's size."""
    tolerance: float = 0.0
    is_only_noise: bool = False
    """It passes for rounding only because it is small beside the numbers that it may be made from."""

    @property
    def is_rounding(self) -> bool:
        return self.what == "values" and self.error is not None and self.error <= self.tolerance


def are_the_same(reference: Any, other: Any) -> bool:
    return (reference.shape, reference.dtype) == (other.shape, other.dtype) and are_identical(
        reference, other
    )


def contrast(
    reference: Any, other: Any, allowance: Allowance, size: float | None = None
) -> Contrast:
    """Of two plain tensors that are not the same. `size` takes the place of the result's own."""
    if reference.shape != other.shape:
        return Contrast("shape", str(list(reference.shape)), str(list(other.shape)))
    if reference.dtype != other.dtype:
        shown = (f"{type_name(each)} {show(each)}" for each in (reference, other))
        return Contrast("type", next(shown), next(shown))
    if not (reference.is_floating_point() or reference.is_complex()):
        first = int((reference != other).reshape(-1).nonzero()[0])
        return Contrast("values", show(reference, first), show(other, first))
    first, second = real(reference), real(other)
    distance = (first - second).abs_()
    if not math.isfinite(distance.sum()):
        is_odd = ~(torch.isfinite(first) & torch.isfinite(second))
        is_alike = (first == second) | ((first != first) & (second != second))
        unlike = (is_odd & ~is_alike).nonzero()
        if len(unlike):
            return Contrast("not finite", show(first, int(unlike[0])), show(second, int(unlike[0])))
        first, second, distance = (
            each.masked_fill(is_odd, 0) for each in (first, second, distance)
        )
    if size is None:
        size = _size(first, second, distance, by_element=allowance.by_element)
    least_size = max(allowance.noise, _SMALLEST_NORMAL) / (allowance.tolerance or 1)
    scaled_error = float(distance.max()) / max(size, least_size)
    own_error = float(distance.max()) / size if size else scaled_error
    is_within = scaled_error <= allowance.tolerance
    is_only_noise = is_within and own_error > allowance.tolerance
    error = scaled_error if is_within else own_error
    worst = int(distance.argmax())
    return Contrast(
        "values", show(first, worst), show(second, worst), error, allowance.tolerance, is_only_noise
    )


def _size(first: Any, second: Any, distance: Any, *, by_element: bool) -> float:
    sizes = torch.max(first.abs(), second.abs())
    if by_element:
        sizes.masked_fill_(distance == 0, 0)
    return float(sizes.max())


def show(values: Any, start: int = 0) -> str:
    """A few of its numbers, from that index on, or up to the end."""
    flat = real(values) if values.is_floating_point() or values.is_complex() else values.reshape(-1)
    start = max(min(start, len(flat) - _SHOWN), 0)
    digits = 17 if flat.dtype == torch.float64 else 7
    numbers = flat[start : start + _SHOWN].tolist()
    words = [
        f"{number:.{digits}g}" if isinstance(number, float) else str(number) for number in numbers
    ]
    before = ["..."] if start else []
    after = ["..."] if start + _SHOWN < len(flat) else []
    return f"[{', '.join([*before, *words, *after])}]"


def are_drawn_alike(reference: Any, other: Any) -> bool:
    """Whether independent draws have the same mean and spread, as far as there are enough of them to tell."""
    count = reference.numel()
    first, second = real(reference).double(), real(other).double()
    if count < _LEAST_DRAWS:
        return count < _LEAST_FOR_A_LINE or not _are_scaled_copies(first, second)
    for one, another in ((first, second), (first * first, second * second)):
        deviation = math.sqrt(float(one.var() + another.var()) / count)
        if abs(float(one.mean() - another.mean())) > _DEVIATIONS * deviation:
            return False
    return True


def _are_scaled_copies(first: Any, second: Any) -> bool:
    """Then the same draws were given another mean or spread. With few distinct values, that may be chance."""
    if len(first.unique()) < _LEAST_FOR_A_LINE or torch.allclose(first, second, rtol=1e-3):
        return False
    ours, theirs = first - first.mean(), second - second.mean()
    return bool((ours * theirs).sum() > 0.999999 * ours.norm() * theirs.norm())


def where_both_kept(reference: Any, other: Any) -> tuple[Any, Any]:
    """Of two results of dropout."""
    first, second = real(reference), real(other)
    kept = (first != 0) & (second != 0)
    return first[kept], second[kept]
