"""Reads, compares and overwrites tensors in ways that work on every release.

It uses neither NumPy nor pickle, because those differ between environments.
"""

from __future__ import annotations

import contextlib
import ctypes
from typing import Any

import torch

ADDRESSES = 2**32
"""An integer from this size on is no count, but a parameter's `id`, as old optimizers save it."""
_DEEPEST = 4
_SAMPLE = 2048
_MASK_SIZE = 1e4
"""Numbers from this size on are taken for a mask's stand-in for infinity."""
_memcmp = ctypes.CDLL(None).memcmp
_memcmp.argtypes = [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t]
_SHOWN = 4


def named_tensors(value: Any, name: str = "", depth: int = 0) -> dict[str, Any]:
    """Return the readable tensors in nested lists, tuples and dictionaries, by their path."""
    if isinstance(value, torch.Tensor):
        return {name: value} if is_readable(value) else {}
    found: dict[str, Any] = {}
    if depth < _DEEPEST and isinstance(value, (dict, list, tuple)):
        items = value.items() if isinstance(value, dict) else enumerate(value)
        for position, (key, item) in enumerate(items):
            if isinstance(key, int) and key >= ADDRESSES:
                key = position
            if not isinstance(item, (int, float, str)):
                found.update(named_tensors(item, f"{name}[{key}]", depth + 1))
    return found


def substituted(value: Any, old: Any, new: Any) -> Any:
    if value is old:
        return new
    if type(value) in (list, tuple):
        return type(value)(substituted(item, old, new) for item in value)
    if type(value) is dict:
        return {key: substituted(item, old, new) for key, item in value.items()}
    return value


def version_of(tensor: Any) -> int | None:
    try:
        return int(tensor._version)
    except RuntimeError:  # A tensor made in inference mode has no counter, and cannot be saved.
        return None


def node_of(tensor: Any) -> Any:
    try:
        return tensor.grad_fn
    except RuntimeError:  # Some views may no longer be used once their base has changed.
        return None


def base_of(tensor: Any) -> Any:
    """Return the tensor that this one is a view of, or else the tensor itself."""
    return tensor if tensor._base is None else tensor._base


def leaves_behind(tensors: list[Any]) -> list[Any]:
    """Return the readable leaves that a backward from these tensors would reach."""
    seen = {}
    pending = [node_of(tensor) for tensor in tensors]
    while pending:
        node = pending.pop()
        if node is not None and node not in seen:
            seen[node] = True
            pending += [child for child, _ in node.next_functions]
    leaves = [node.variable for node in seen if type(node).__name__ == "AccumulateGrad"]
    return list(filter(is_readable, leaves))


def memory_of(tensor: Any) -> int:
    """Return a number that is the same for a tensor, its views and its `.data`."""
    storage = _storage(tensor)
    return 0 if storage is None else int(storage._cdata)


def version_probe(tensor: Any) -> Any:
    """Return a tensor that shares this one's version counter, without keeping its memory alive."""
    probe = tensor.detach()
    if tensor.layout == torch.strided and not tensor.is_quantized:
        probe.data = probe.new_empty(0)
    return probe


def is_dense(tensor: Any) -> bool:
    return bool(tensor.layout == torch.strided and not tensor.is_quantized)


def has_values(tensor: Any) -> bool:
    """False also if a memory saver has freed its storage, when reading it would crash."""
    storage = _storage(tensor)
    is_plain = is_dense(tensor) and tensor.device.type != "meta"
    return bool(is_plain and storage is not None and storage.size() and tensor.numel())


def is_readable(tensor: Any) -> bool:
    """False for a meta or nested tensor, a lazy parameter, or what vmap passes around."""
    with contextlib.suppress(RuntimeError, ValueError):
        if getattr(tensor, "is_nested", False):
            return False
        if not is_dense(tensor) or tensor.numel() == 0:
            return True
        return bool(tensor.data_ptr()) and has_values(tensor)
    return False


def values_of(tensor: Any) -> Any:
    """Return its elements, each once even if it is expanded. Writes to them raise no version."""
    values = tensor.data
    for dimension, stride in enumerate(values.stride()):
        if stride == 0:
            values = values.narrow(dimension, 0, 1)
    return values


def plain(tensor: Any) -> Any:
    """Return the values dense, contiguous and on the CPU. They may share the tensor's memory."""
    values = tensor.detach()
    if values.is_quantized:
        values = values.dequantize()
    elif values.layout != torch.strided:
        values = values.to_dense()
    if hasattr(values, "resolve_conj"):
        values = values.resolve_conj().resolve_neg()
    return values.cpu().contiguous()


def real(values: Any) -> Any:
    """Return the values flat, and in a real type that every release can compute with."""
    if values.is_complex():
        values = torch.view_as_real(values)
    is_narrow = values.is_floating_point() and values.dtype != torch.float64
    return values.reshape(-1).to(torch.float32 if is_narrow else torch.float64)


def type_name(tensor: Any) -> str:
    return str(tensor.dtype).rpartition(".")[2]


def raw_bytes(values: Any) -> Any:
    """Return a view of a plain tensor's bytes. It is valid only while that tensor lives."""
    size = values.numel() * values.element_size()
    return (ctypes.c_char * size).from_address(values.data_ptr()) if size else bytearray()


def are_equal(first: Any, second: Any) -> bool:
    """Whether two tensors on any device hold equal numbers. A NaN equals a NaN here."""
    if (first.shape, first.dtype, first.device) != (second.shape, second.dtype, second.device):
        return False
    if first.dtype in (torch.float16, torch.bfloat16):
        # Old releases cannot compare these types on the CPU.
        first, second = first.float(), second.float()
    if torch.equal(first, second):
        return True
    are_both_nan = (first != first) & (second != second)
    return bool(((first == second) | are_both_nan).all())


def are_identical(first: Any, second: Any) -> bool:
    """Whether two plain tensors have the same shape, type and bytes."""
    if (first.shape, first.dtype) != (second.shape, second.dtype):
        return False
    size = first.numel() * first.element_size()
    return not size or _memcmp(first.data_ptr(), second.data_ptr(), size) == 0


def is_zero(tensor: Any) -> bool:
    return tensor is None or not bool((real(plain(tensor)) != 0).any())


def typical_size(tensor: Any) -> float:
    """Return the mean magnitude of a sample of its numbers, without zeros and masks."""
    if not tensor.numel() or not (tensor.is_floating_point() or tensor.is_complex()):
        return 0.0
    stride = tensor.numel() // _SAMPLE | 1
    sizes = real(plain(tensor).reshape(-1)[::stride].contiguous()).abs()
    sizes = sizes[(sizes > 0) & (sizes < float("inf"))]
    ordinary = sizes[sizes < _MASK_SIZE]
    if len(ordinary):
        return float(ordinary.mean())
    is_a_mask = len(sizes) == 0 or bool(sizes.min() == sizes.max())
    return 0.0 if is_a_mask else float(sizes.mean())


def largest_finite(gradient: Any) -> float:
    sizes = real(plain(gradient)).abs()
    return float(sizes.masked_fill(~(sizes < float("inf")), 0).max())


def show(values: Any, start: int = 0) -> str:
    """Format a few of its numbers, from that index on, or else the last ones."""
    is_inexact = values.is_floating_point() or values.is_complex()
    flat = real(values) if is_inexact else values.reshape(-1)
    start = max(min(start, len(flat) - _SHOWN), 0)
    digits = 17 if flat.dtype == torch.float64 else 7
    words = ["..."] if start else []
    for number in flat[start : start + _SHOWN].tolist():
        words.append(f"{number:.{digits}g}" if isinstance(number, float) else str(number))
    if start + _SHOWN < len(flat):
        words.append("...")
    return f"[{', '.join(words)}]"


def overwrite(tensor: Any, values: Any) -> bool:
    """Copy the values in, unseen by autograd. Return False if the tensor cannot hold them."""
    if not is_dense(tensor) or (tensor.shape, tensor.dtype) != (values.shape, values.dtype):
        return False
    try:
        tensor.data.copy_(values)
    except RuntimeError:  # It is expanded, or was made in inference mode.
        return False
    return True


def stand_in(tensor: Any, values: Any) -> Any:
    """Return a tensor with these values in this one's place in the graph, or None."""
    if not is_dense(tensor):
        return None
    if not tensor.requires_grad:
        return values.to(tensor.device)
    if tensor.numel() != values.numel() or not (values.is_floating_point() or values.is_complex()):
        return None
    copy = tensor.to(values.dtype).reshape(values.shape).clone()
    copy.data.copy_(values)
    return copy


def _storage(tensor: Any) -> Any:
    try:
        return tensor.untyped_storage() if hasattr(tensor, "untyped_storage") else tensor.storage()
    except RuntimeError:  # It is sparse, or opaque.
        return None
