"""Tensors as plain bytes, without NumPy or pickle, which differ between the sides."""

from __future__ import annotations

import contextlib
import ctypes
from typing import Any

import torch

from ..tensors import has_values

ADDRESSES = 2**32
"""Old optimizers save a parameter's `id`. No count gets this large."""
_DEEPEST = 4
_SAMPLE = 2048
_MASK_SIZE = 1e4
"""Numbers from this size on are taken for a mask's stand-in for infinity."""
_memcmp = ctypes.CDLL(None).memcmp
_memcmp.argtypes = [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t]


def named_tensors(value: Any, name: str = "", depth: int = 0) -> dict[str, Any]:
    """The readable ones in any nesting of lists, tuples and dictionaries, by their path in it."""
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


def is_dense(tensor: Any) -> bool:
    return bool(tensor.layout == torch.strided and not tensor.is_quantized)


def is_readable(tensor: Any) -> bool:
    """Not so a meta or nested tensor, a lazy parameter, or what vmap passes around."""
    with contextlib.suppress(RuntimeError, ValueError):
        if getattr(tensor, "is_nested", False):
            return False
        if not is_dense(tensor) or tensor.numel() == 0:
            return True
        return bool(tensor.data_ptr()) and has_values(tensor)
    return False


def plain(tensor: Any) -> Any:
    """Dense, contiguous and on the CPU. It may share the tensor's memory."""
    values = tensor.detach()
    if values.is_quantized:
        values = values.dequantize()
    elif values.layout != torch.strided:
        values = values.to_dense()
    if hasattr(values, "resolve_conj"):
        values = values.resolve_conj().resolve_neg()
    return values.cpu().contiguous()


def real(values: Any) -> Any:
    """Flat, and in a type that every release can compute with."""
    if values.is_complex():
        values = torch.view_as_real(values)
    is_narrow = values.is_floating_point() and values.dtype != torch.float64
    return values.reshape(-1).to(torch.float32 if is_narrow else torch.float64)


def type_name(tensor: Any) -> str:
    return str(tensor.dtype).rpartition(".")[2]


def memory(values: Any) -> Any:
    """The bytes of a plain tensor, for as long as that lives."""
    size = values.numel() * values.element_size()
    return (ctypes.c_char * size).from_address(values.data_ptr()) if size else bytearray()


def are_identical(first: Any, second: Any) -> bool:
    """Of two plain tensors of one shape and type."""
    size = first.numel() * first.element_size()
    return not (size and _memcmp(first.data_ptr(), second.data_ptr(), size))


def is_zero(tensor: Any) -> bool:
    return tensor is None or not bool((real(plain(tensor)) != 0).any())


def typical_size(tensor: Any) -> float:
    """The mean magnitude of a sample of its numbers, without zeros and masks."""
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


def overwrite(tensor: Any, values: Any) -> bool:
    """Unseen by autograd. False if this tensor cannot hold them."""
    if not is_dense(tensor) or (tensor.shape, tensor.dtype) != (values.shape, values.dtype):
        return False
    try:
        tensor.data.copy_(values)
    except RuntimeError:  # it is expanded, or was made in inference mode
        return False
    return True


def stand_in(tensor: Any, values: Any) -> Any:
    """A new tensor with these values, in this one's place in the graph. None if there can be none."""
    if not is_dense(tensor):
        return None
    if not tensor.requires_grad:
        return values.to(tensor.device)
    if tensor.numel() != values.numel() or not (values.is_floating_point() or values.is_complex()):
        return None
    copy = tensor.to(values.dtype).reshape(values.shape).clone()
    copy.data.copy_(values)
    return copy
