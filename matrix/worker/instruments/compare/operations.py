"""Which of torch's operations are compared, and what is known of each by its name."""

from __future__ import annotations

import inspect
import re
from typing import Any

from ...intercept.calls import (
    AUGMENTED,
    COMPARISONS,
    SPELLINGS,
    is_named_in_place,
    is_query,
    native_methods,
    native_operators,
    on_custom_functions,
    on_functions,
    on_opaque_calls,
    on_tensor_methods,
    python_methods,
)
from ...intercept.wrapping import CallEvent, ReentrancyGuard, Subscriber

_SPELLINGS = {**SPELLINGS, **COMPARISONS, "__neg__": "-", "__invert__": "~", "__abs__": "abs"}
READERS = {"item", "tolist", "numpy", "__repr__", "__format__", "__float__", "__int__", "__bool__"}
"""The methods through which a tensor's numbers leave torch."""
PREDICATES = {"equal", "allclose"}
MOVES = {"to", "cuda", "cpu", "pin_memory", "contiguous", "share_memory_"}
"""Code often makes these calls on one device only."""
UNINITIALISED = {"empty", "empty_like", "new_empty", "empty_strided", "new_empty_strided"}
GRADIENT_CLIPS = {"clip_grad_norm", "clip_grad_norm_", "clip_grad_value_", "clip_grads_with_norm_"}
_OVERWRITES = re.compile(
    r"(zero|fill|copy|random|exponential|constant|ones|zeros|eye|orthogonal"
    r"|(\w+_)?(uniform|normal))_"
)
# A function is wrapped by its public name, whether this release writes it in Python or in C++.
_NAMESPACES = (
    "torch",
    "torch.nn.functional",
    "torch.nn.init",
    "torch.nn.utils",
    "torch.nn.utils.rnn",
    "torch.nn.utils.clip_grad",
    "torch.fft",
    "torch.linalg",
    "torch.special",
    "torch.sparse",
    "torch.distributions",
    "torch._C._nn",
)
_OF_AUTOGRAD = {"retain_grad", "backward"}
"""These compute no result of their own. A backward has its own event."""
_IN_PYTHON = {
    "load",
    "isinf",
    "lu",
    "lu_unpack",
    "unique",
    "pca_lowrank",
    "svd_lowrank",
    "lobpcg",
    "unravel_index",
}
_NOT_OF_TENSORS = {
    "weight_norm",
    "spectral_norm",
    "remove_weight_norm",
    "remove_spectral_norm",
    "skip_init",
}


def on_compared_operations(subscriber: Subscriber, guard: ReentrancyGuard) -> None:
    native = native_operators()

    def is_wanted(namespace: str, name: str, function: Any) -> bool:
        if not _is_compared(name) or name in _NOT_OF_TENSORS:
            return False
        if namespace == "torch":
            return name in native or name in _IN_PYTHON or function.__module__ == "torch.functional"
        if inspect.isbuiltin(function):
            return True
        is_imported_helper = not function.__module__.startswith(namespace) and "pool" not in name
        return not name.startswith("_") and not is_imported_helper

    methods = {*native_methods(), *python_methods(), *READERS, *COMPARISONS, "__invert__"}
    on_functions(subscriber, _NAMESPACES, is_wanted, guard)
    on_tensor_methods(subscriber, filter(_is_compared, methods), guard)
    on_opaque_calls(subscriber, guard)
    on_custom_functions(subscriber, guard)


def spell_operation(operation: str) -> str:
    return _SPELLINGS.get(operation, operation)


def identity_of(operation: str) -> str:
    """Return the name to match a call by. Where a release lacks `//=`, Python calls `//`."""
    spelling = spell_operation(operation)
    return spelling.rstrip("=") if operation in AUGMENTED else spelling


def writes_first_argument(event: CallEvent) -> bool:
    name = event.name
    if is_named_in_place(name) or name in AUGMENTED or name == "__setitem__":
        return True
    return event.kwargs.get("inplace") is True


def overwrites(operation: str) -> bool:
    """Whether it writes its first argument without reading it."""
    return _OVERWRITES.fullmatch(operation) is not None


def _is_compared(name: str) -> bool:
    return not is_query(name) and name not in _OF_AUTOGRAD
