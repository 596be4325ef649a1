"""Looks at tensors in ways that work on every release."""

from __future__ import annotations

from typing import Any

import torch


def tensors_in(value: Any) -> list[Any]:
    """Each one once, from any nesting of lists, tuples and dictionaries."""
    found, pending = {}, [value]
    for item in pending:
        if isinstance(item, torch.Tensor):
            found[id(item)] = item
        elif isinstance(item, dict):
            pending += item.values()
        elif isinstance(item, (list, tuple)) and item and not isinstance(item[0], float):
            pending += item
    return list(found.values())


def version_of(tensor: Any) -> int | None:
    try:
        return int(tensor._version)
    except RuntimeError:  # a tensor made in inference mode has no counter, and cannot be saved
        return None


def node_of(tensor: Any) -> Any:
    try:
        return tensor.grad_fn
    except RuntimeError:  # some views may no longer be used once their base has changed
        return None


def _storage(tensor: Any) -> Any:
    try:
        return tensor.untyped_storage() if hasattr(tensor, "untyped_storage") else tensor.storage()
    except RuntimeError:  # sparse, or opaque
        return None


def memory_of(tensor: Any) -> int:
    """The same for a tensor, its views and its `.data`."""
    storage = _storage(tensor)
    return 0 if storage is None else int(storage._cdata)


def version_probe(tensor: Any) -> Any:
    """A tensor that shares this one's version counter, without keeping its memory alive."""
    probe = tensor.detach()
    if tensor.layout == torch.strided and not tensor.is_quantized:
        probe.data = probe.new_empty(0)
    return probe


def has_values(tensor: Any) -> bool:
    """Reading a tensor whose storage has been given back, as memory savers do, would crash."""
    storage = _storage(tensor)
    is_plain = (
        tensor.layout == torch.strided and not tensor.is_quantized and tensor.device.type != "meta"
    )
    return bool(is_plain and storage is not None and storage.size() and tensor.numel())


def values_of(tensor: Any) -> Any:
    """Its elements, each once however it was expanded. A write to them does not count as a version."""
    values = tensor.data
    for dimension, stride in enumerate(values.stride()):
        if stride == 0:
            values = values.narrow(dimension, 0, 1)
    return values


def are_same(first: Any, second: Any) -> bool:
    if (first.shape, first.dtype, first.device) != (second.shape, second.dtype, second.device):
        return False
    if first.dtype in (
        torch.float16,
        torch.bfloat16,
    ):  # old releases cannot compare these on the CPU
        first, second = first.float(), second.float()
    return bool(
        torch.equal(first, second)
        or ((first == second) | ((first != first) & (second != second))).all()
    )
