"""How far rounding alone can take two results apart. docs/reference/numerics.md states this rule."""

from __future__ import annotations

import math
import re
from typing import Any, NamedTuple

import torch

from .call import Call
from .precision import HALF, SINGLE, autocast_epsilon, epsilon_of, has_tf32, uses_of_tf32
from .values import typical_size

_FEW, _LEAST, _MOST, _UNSTABLE = 32, 64, 4096, 32768
"""Numbers of roundings."""
_MOST_IN_A_NARROW_TYPE = 8
_NOISE = 8
"""Roundings for each term of a sum."""
_LARGEST_INVERSE_DEVIATION = 316
"""What a normalisation multiplies by at most, with its usual eps of 1e-5."""

_ELEMENTWISE = re.compile(
    r"[-+*/%]=?|\*\*=?|//=?|\[\.\.\.\]( =)?|(mul|div|neg|abs|exp|pow|r?sqrt|reciprocal|relu|clamp|where|masked_fill"
    r"|cat|stack|view|reshape|transpose|clone|copy|to|float|double|half|bfloat16|tensor|from_numpy)_?"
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


class Allowance(NamedTuple):
    tolerance: float
    """As a share of the result's size."""
    noise: float = 0.0
    """What is left where a sum cancels. It is absolute."""
    by_element: bool = False
    """Whether the result's size is that of the elements that differ, and not of the largest."""


def working_epsilon(call: Call) -> float:
    """A call may compute in a coarser type than its tensors have."""
    tensors = [*call.inputs.values(), *call.outputs.values()]
    epsilon = epsilon_of(tensors)
    if call.is_whole and not _MANY_STEPS.search(call.site.operation):
        return max(epsilon, _tf32_epsilon(call, tensors))
    return max(epsilon, _tf32_epsilon(call, tensors), autocast_epsilon())


def _tf32_epsilon(call: Call, tensors: list[Any]) -> float:
    """TF32 keeps as many digits as half."""
    if not any(tensor.dtype == torch.float32 and has_tf32(tensor.device) for tensor in tensors):
        return 0.0
    operation = call.site.operation
    may_be_any = not call.is_whole or _MANY_STEPS.search(operation)
    if any(may_be_any or _MAY_USE_TF32[use].search(operation) for use in uses_of_tf32()):
        return HALF
    return 0.0


def for_result(call: Call, result: Any) -> Allowance:
    operation = call.site.operation
    if _ELEMENTWISE.fullmatch(operation):
        return Allowance(_share(_FEW, call.epsilon), by_element=True)
    sizes = sorted(map(typical_size, call.inputs.values()), reverse=True) or [0.0]
    is_product = _PRODUCTS.search(operation)
    size = sizes[0] * sizes[1] if is_product and len(sizes) > 1 else sizes[0]
    terms = call.largest / max(result.numel(), 1) if is_product or _SUMS.search(operation) else 1
    return Allowance(_tolerance(call), _noise(call, size, terms))


def for_gradient(call: Call, elements: int) -> Allowance:
    """For the gradient that a call hands to an input with that many elements."""
    size, incoming_elements = call.incoming
    terms = incoming_elements / max(elements, 1)
    if terms <= 1 and _ELEMENTWISE.fullmatch(call.site.operation):
        return Allowance(_share(_FEW, call.epsilon))
    return Allowance(_tolerance(call), _noise(call, size * call.gain, terms))


def for_sum(parts: list[tuple[Allowance, float]], epsilon: float) -> Allowance:
    """Of several gradients, each given with its typical size."""
    noise = sum(allowance.noise for allowance, _ in parts)
    if len(parts) > 1:  # they may cancel each other
        noise += sum(allowance.tolerance * size for allowance, size in parts)
    return Allowance(
        max([_share(_FEW, epsilon), *(allowance.tolerance for allowance, _ in parts)]), noise
    )


def for_unwatched(epsilon: float, size: float = 0.0, roundings: int = _MOST) -> Allowance:
    """For what many unknown operations have made, out of numbers of that size."""
    return Allowance(_share(roundings, epsilon), _share(_LEAST, epsilon) * size)


def gain_of(call: Call) -> float:
    if not _PRODUCTS.search(call.site.operation):
        return 1.0
    return max(map(typical_size, call.inputs.values()), default=1.0)


def _tolerance(call: Call) -> float:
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
    return (2 if roundings <= _FEW else _MOST_IN_A_NARROW_TYPE) * epsilon


def _noise(call: Call, size: float, terms: float) -> float:
    terms = max(terms, 1)
    magnified = _LARGEST_INVERSE_DEVIATION if _NORMALISATIONS.search(call.site.operation) else 1
    in_the_sum = _NOISE * min(call.epsilon, SINGLE) * max(terms, magnified)
    in_the_terms = 2 * call.epsilon * math.sqrt(terms)
    return size * max(in_the_sum, in_the_terms)
