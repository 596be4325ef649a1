"""Describes a tensor in a few numbers, from which its distance to another can be estimated."""

from __future__ import annotations

import functools
import math
import zlib
from typing import Any

import torch

from ..compare.contrast import show
from ..compare.precision import epsilon_of
from ..compare.values import memory, plain, type_name

_WIDTH = 13
"""A prime, so that the columns do not line up with a tensor's own dimensions."""
_ANGLE = 2.399963229728653
"""The golden angle. Its multiples never repeat, so their cosines serve as random weights on any release."""


def sketch(tensor: Any) -> list[float]:
    """How many of its elements are not finite, and then 13 weighted sums of the others.

    The sums are linear, so two sketches are about as far apart as their tensors are.
    """
    values = plain(tensor)
    if values.is_complex():
        values = torch.view_as_real(values)
    flat = values.reshape(-1).double()
    sums = _weighted_sums(flat)
    if all(map(math.isfinite, sums)):
        return [0, *sums]
    is_odd = ~torch.isfinite(flat)
    return [int(is_odd.sum()), *_weighted_sums(flat.masked_fill(is_odd, 0))]


def _weighted_sums(flat: Any) -> list[float]:
    rows = len(flat) // _WIDTH
    rest = flat[rows * _WIDTH :].tolist()
    if not rows:
        return list(rest)
    sums = torch.mv(flat[: rows * _WIDTH].view(rows, _WIDTH).t(), _weights(rows)).tolist()
    for column, value in enumerate(rest):
        sums[column] += value * math.cos(rows * _ANGLE)
    return list(sums)


@functools.lru_cache(maxsize=256)
def _weights(rows: int) -> Any:
    return torch.cos(torch.arange(rows, dtype=torch.float64, device="cpu") * _ANGLE)


def describe_tensor(name: str, tensor: Any) -> dict[str, Any]:
    values = plain(tensor)
    return {
        "name": name,
        "shape": list(values.shape),
        "type": type_name(values),
        "epsilon": epsilon_of([values]),
        "digest": zlib.crc32(memory(values)),
        "sketch": sketch(values),
        "shown": show(values) if values.numel() else "[]",
    }
