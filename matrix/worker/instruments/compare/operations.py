"""What is known of torch's operations by their names."""

from __future__ import annotations

import re
from typing import Any

from ..interception import AUGMENTED, COMPARISONS, SPELLINGS

_SPELLINGS = {**SPELLINGS, **COMPARISONS, "__neg__": "-", "__invert__": "~", "__abs__": "abs"}
READERS = {"item", "tolist", "numpy", "__repr__", "__format__", "__float__", "__int__", "__bool__"}
"""Through these a tensor's numbers leave torch."""
PREDICATES = {"equal", "allclose"}
MOVES = {"to", "cuda", "cpu", "pin_memory", "contiguous", "share_memory_"}
"""Code often makes these calls on one device only."""
UNINITIALISED = {"empty", "empty_like", "new_empty", "empty_strided", "new_empty_strided"}
GRADIENT_CLIPS = {"clip_grad_norm", "clip_grad_norm_", "clip_grad_value_", "clip_grads_with_norm_"}
_OVERWRITES = re.compile(
    r"(zero|fill|copy|random|exponential|constant|ones|zeros|eye|orthogonal|(\w+_)?(uniform|normal))_"
)


def spelling(operation: str) -> str:
    return _SPELLINGS.get(operation, operation)


def identity(operation: str) -> str:
    """Where a release lacks `//=`, Python calls `//`."""
    return spelling(operation).rstrip("=") if operation in AUGMENTED else spelling(operation)


def writes_first_argument(operation: str, options: dict[str, Any]) -> bool:
    is_named_so = operation.endswith("_") and not operation.endswith("__")
    return (
        is_named_so
        or operation in AUGMENTED
        or operation == "__setitem__"
        or options.get("inplace") is True
    )


def overwrites(operation: str) -> bool:
    """Whether it does so without reading it."""
    return _OVERWRITES.fullmatch(operation) is not None
