"""How two tensors differ, and how far rounding alone can take them apart.

docs/reference/numerics.md states this rule.
"""

from __future__ import annotations

import math
import re
from typing import Any, NamedTuple

import torch

from ..modes import HALF, SINGLE, autocast_epsilon, epsilon_of, has_tf32, uses_of_tf32
from ..tensors import real, show, type_name, typical_size
from .call import ComparedCall

_SMALLEST_NORMAL = 1.2e-38
_FEW, _LEAST, _MOST, _UNSTABLE = 32, 64, 4096, 32768
"""Numbers of roundings."""
_MOST_IN_A_NARROW_TYPE = 8
_NOISE = 8
"""Roundings for each term of a sum."""
_LARGEST_INVERSE_DEVIATION = 316
"""What a normalisation multiplies by at most, with its usual eps of 1e-5."""
_ELEMENTWISE = re.compile(
    r"[-+*/%]=?|\*\*=?|//=?|\[\.\.\.\]( =)?"
    r"|(mul|div|neg|abs|exp|pow|r?sqrt|reciprocal|relu|clamp|where|masked_fill|cat|stack|view"
    r"|reshape|transpose|clone|copy|to|float|double|half|bfloat16|tensor|from_numpy)_?"
)
_PRODUCTS = re.compile(r"(?i)@|\*=?$|mul|mm|mv|dot|einsum|linear|conv")
_SUMS = re.compile(r"(?i)sum|trace|bag|(index|scatter)_add|fft")
_NORMALISATIONS = re.compile(r"(?i)(batch|layer|group|instance|rms)_?norm")
_MANY_STEPS = re.compile(
    r"(?i)lstm|gru|rnn|attention|transformer|ctc|grid_sample|interpolate|upsample"
)
_ILL_CONDITIONED = re.compile(
    r"inv|solve|svd|eig|cholesky|qr|lstsq|det$|^lu|matrix_|orthogonal|cdist|MultivariateN"
)
_MAY_USE_TF32 = {
    "conv": re.compile(r"(?i)conv"),
    "rnn": re.compile(r"(?i)lstm|gru|rnn"),
    "matmul": _PRODUCTS,
}


class RoundingAllowance(NamedTuple):
    tolerance: float
    """The largest error that is allowed, as a share of the result's size."""
    noise: float = 0.0
    """The absolute error that is left where a sum cancels."""
    by_element: bool = False
    """Whether the result's size is that of the elements that differ, and not of the largest."""


class TensorContrast(NamedTuple):
    what: str
    """What differs: values, shape, type or not finite, or else a fact about one of the sides."""
    reference: str = ""
    other: str = ""
    """`reference` and `other` are the two sides, as they are shown."""
    error: float | None = None
    """The largest error, as a share of the result's size."""
    tolerance: float = 0.0
    is_only_noise: bool = False
    """Whether it passes for rounding only because it is small beside what it was made from."""

    @property
    def is_rounding(self) -> bool:
        return self.what == "values" and self.error is not None and self.error <= self.tolerance


def contrast(
    reference: Any, other: Any, allowance: RoundingAllowance, size: float | None = None
) -> TensorContrast:
    """Say how two plain tensors differ. `size` takes the place of the result's own size."""
    if reference.shape != other.shape:
        return TensorContrast("shape", str(list(reference.shape)), str(list(other.shape)))
    if reference.dtype != other.dtype:
        shown = [f"{type_name(each)} {show(each)}" for each in (reference, other)]
        return TensorContrast("type", shown[0], shown[1])
    if not (reference.is_floating_point() or reference.is_complex()):
        first = int((reference != other).reshape(-1).nonzero()[0])
        return TensorContrast("values", show(reference, first), show(other, first))
    first, second = real(reference), real(other)
    distance = (first - second).abs_()
    if not math.isfinite(distance.sum()):
        is_odd = ~(torch.isfinite(first) & torch.isfinite(second))
        is_alike = (first == second) | ((first != first) & (second != second))
        unlike = (is_odd & ~is_alike).nonzero()
        if len(unlike):
            return TensorContrast(
                "not finite", show(first, int(unlike[0])), show(second, int(unlike[0]))
            )
        first = first.masked_fill(is_odd, 0)
        second = second.masked_fill(is_odd, 0)
        distance = distance.masked_fill(is_odd, 0)
    if size is None:
        size = _size(first, second, distance, by_element=allowance.by_element)
    least_size = max(allowance.noise, _SMALLEST_NORMAL) / (allowance.tolerance or 1)
    scaled_error = float(distance.max()) / max(size, least_size)
    own_error = float(distance.max()) / size if size else scaled_error
    is_within = scaled_error <= allowance.tolerance
    is_only_noise = is_within and own_error > allowance.tolerance
    error = scaled_error if is_within else own_error
    worst = int(distance.argmax())
    return TensorContrast(
        "values", show(first, worst), show(second, worst), error, allowance.tolerance, is_only_noise
    )


def working_epsilon(call: ComparedCall) -> float:
    """A call may compute in a coarser type than its tensors have."""
    tensors = [*call.inputs.values(), *call.outputs.values()]
    epsilon = epsilon_of(tensors)
    if call.is_whole and not _MANY_STEPS.search(call.site.operation):
        return max(epsilon, _tf32_epsilon(call, tensors))
    return max(epsilon, _tf32_epsilon(call, tensors), autocast_epsilon())


def for_result(call: ComparedCall, result: Any) -> RoundingAllowance:
    operation = call.site.operation
    if _ELEMENTWISE.fullmatch(operation):
        return RoundingAllowance(_share(_FEW, call.epsilon), by_element=True)
    sizes = sorted(map(typical_size, call.inputs.values()), reverse=True) or [0.0]
    is_product = _PRODUCTS.search(operation)
    size = sizes[0]
    if is_product and len(sizes) > 1:
        size *= sizes[1]
    terms = 1.0
    if is_product or _SUMS.search(operation):
        terms = call.largest / max(result.numel(), 1)
    return RoundingAllowance(_tolerance(call), _noise(call, size, terms))


def for_gradient(call: ComparedCall, elements: int) -> RoundingAllowance:
    """Allow for the gradient that a call hands to an input with that many elements."""
    size, incoming_elements = call.incoming
    terms = incoming_elements / max(elements, 1)
    if terms <= 1 and _ELEMENTWISE.fullmatch(call.site.operation):
        return RoundingAllowance(_share(_FEW, call.epsilon))
    return RoundingAllowance(_tolerance(call), _noise(call, size * call.gain, terms))


def for_sum(parts: list[tuple[RoundingAllowance, float]], epsilon: float) -> RoundingAllowance:
    """Allow for the sum of several gradients, each given with its typical size."""
    noise = sum(allowance.noise for allowance, _ in parts)
    if len(parts) > 1:  # They may cancel each other.
        noise += sum(allowance.tolerance * size for allowance, size in parts)
    tolerances = [allowance.tolerance for allowance, _ in parts]
    return RoundingAllowance(max([_share(_FEW, epsilon), *tolerances]), noise)


def for_unwatched(epsilon: float, size: float = 0.0, roundings: int = _MOST) -> RoundingAllowance:
    """Allow for what many unknown operations have made, out of numbers of that size."""
    return RoundingAllowance(_share(roundings, epsilon), _share(_LEAST, epsilon) * size)


def gain_of(call: ComparedCall) -> float:
    if not _PRODUCTS.search(call.site.operation):
        return 1.0
    return max(map(typical_size, call.inputs.values()), default=1.0)


def _size(first: Any, second: Any, distance: Any, *, by_element: bool) -> float:
    sizes = torch.max(first.abs(), second.abs())
    if by_element:
        sizes.masked_fill_(distance == 0, 0)
    return float(sizes.max())


def _tf32_epsilon(call: ComparedCall, tensors: list[Any]) -> float:
    """TF32 keeps as many digits as half."""
    if not any(tensor.dtype == torch.float32 and has_tf32(tensor.device) for tensor in tensors):
        return 0.0
    operation = call.site.operation
    may_be_any = not call.is_whole or _MANY_STEPS.search(operation)
    if any(may_be_any or _MAY_USE_TF32[use].search(operation) for use in uses_of_tf32()):
        return HALF
    return 0.0


def _tolerance(call: ComparedCall) -> float:
    operation = call.site.operation
    if _ILL_CONDITIONED.search(operation):
        return _share(_UNSTABLE, call.epsilon)
    if not call.is_whole or _MANY_STEPS.search(operation) or _NORMALISATIONS.search(operation):
        return _share(_MOST, call.epsilon)
    return _share(min(max(4 * math.sqrt(call.largest), _LEAST), _MOST), call.epsilon)


def _share(roundings: float, epsilon: float) -> float:
    """Narrow types are added up in single precision, and so are rounded only a few times."""
    if epsilon <= SINGLE:
        return roundings * epsilon
    if roundings <= _FEW:
        return 2 * epsilon
    return _MOST_IN_A_NARROW_TYPE * epsilon


def _noise(call: ComparedCall, size: float, terms: float) -> float:
    terms = max(terms, 1)
    magnified = _LARGEST_INVERSE_DEVIATION if _NORMALISATIONS.search(call.site.operation) else 1
    in_the_sum = _NOISE * min(call.epsilon, SINGLE) * max(terms, magnified)
    in_the_terms = 2 * call.epsilon * math.sqrt(terms)
    return size * max(in_the_sum, in_the_terms)
