"""Makes a broken program its own reference: each gradient comes from the values that the forward pass used."""

from __future__ import annotations

import functools
import importlib
import inspect
import threading
from typing import Any

import torch

from ..compare.values import is_dense, is_readable
from ..cuda_graphs import is_capturing
from ..interception import wrap_custom_functions, wrap_functions, wrap_method
from ..tensors import are_same, has_values, memory_of, node_of, tensors_in, values_of
from .proof import Proof

_COPIES = "torchmatrix copies"
_PADDING = 16
"""Elements. An attention kernel may read its mask up to the aligned end of the last row."""


def copy_saved_tensors() -> None:
    """From 1.10. The hooks also switch off autograd's check of versions."""

    def start_copying() -> None:
        torch.autograd.graph.saved_tensors_hooks(_pack, _unpack).__enter__()

    def run_thread(_: str, function: Any, arguments: Any, options: Any) -> Any:
        start_copying()
        return function(*arguments, **options)

    start_copying()
    wrap_method(run_thread, threading.Thread, "_bootstrap_inner")
    wrap_custom_functions(_apply_and_copy)
    wrap_method(_backward_on_the_copies, torch.autograd.function.BackwardCFunction, "apply")


def _pack(tensor: Any) -> tuple[Any, Any, Any]:
    """A copy of its values, with its shape and strides if the copy has others."""
    tensor = tensor.detach()
    is_plain = type(tensor) is torch.Tensor and is_dense(tensor) and is_readable(tensor)
    if not is_plain or tensor.is_contiguous():
        return tensor.clone(), None, None
    copy = values_of(tensor).clone()
    if (copy.shape, copy.stride()) == (tensor.shape, tensor.stride()):
        return copy, None, None
    return copy, tensor.shape, tensor.stride()


def _unpack(packed: tuple[Any, Any, Any]) -> Any:
    """Backward kernels rely on the forward's strides, as CUDA's efficient attention does for its mask.

    The gaps get their memory only now, or every saved slice would cost as much as its whole tensor.
    """
    copy, shape, strides = packed
    if strides is None:
        return copy
    span = 1 + sum((size - 1) * stride for size, stride in zip(shape, strides))
    restored = copy.new_zeros(span + _PADDING).as_strided(shape, strides)
    values_of(restored).copy_(copy)
    return restored


def _apply_and_copy(_: str, function: Any, arguments: Any, options: Any) -> Any:
    """What a custom Function keeps on `ctx` goes through no hook."""
    result = function(*arguments, **options)
    for node in set(map(node_of, tensors_in(result))):
        if (
            isinstance(node, torch.autograd.function.BackwardCFunction)
            and _COPIES not in node.metadata
        ):
            kept = [values_of(tensor) for tensor in tensors_in(vars(node)) if has_values(tensor)]
            node.metadata[_COPIES] = [(values, values.clone()) for values in kept]
    return result


def _backward_on_the_copies(_: str, function: Any, arguments: Any, options: Any) -> Any:
    if is_capturing():  # to compare would read from the GPU. The proof has ended there
        return function(*arguments, **options)
    copies = arguments[0].metadata.get(_COPIES, [])
    changed = [
        (values, copy, values.clone()) for values, copy in copies if _has_changed(values, copy)
    ]
    for values, copy, _ in changed:
        values.copy_(copy)
    results = function(*arguments, **options)
    for values, _, latest in changed:
        values.copy_(latest)
    return results


def _has_changed(values: Any, copy: Any) -> bool:
    return has_values(values) and not are_same(values, copy)


def watch_checkpoints(proof: Proof) -> None:
    """A checkpoint saves nothing that could be copied: it computes again, with the weights as they are by then."""

    def checkpoint(_: str, function: Any, arguments: Any, options: Any) -> Any:
        if not arguments:
            return function(*arguments, **options)
        region, steps = arguments[0], proof.steps_taken

        def region_that_checks(*inputs: Any, **keywords: Any) -> Any:
            if proof.steps_taken != steps:
                proof.session.gaps.add(
                    "the first values of a checkpoint, which ran again after an optimizer's step"
                )
            return region(*inputs, **keywords)

        return function(region_that_checks, *arguments[1:], **options)

    wrap_method(checkpoint, importlib.import_module("torch.utils.checkpoint"), "checkpoint")


def keep_graphs() -> None:
    """As if each backward had `retain_graph=True`."""

    def retaining(function: Any) -> Any:
        @functools.wraps(function)
        def call(*arguments: Any, **options: Any) -> Any:
            given = inspect.signature(function).bind(*arguments, **options)
            given.arguments["retain_graph"] = True
            return function(**given.arguments)

        return call

    for name in ("backward", "grad"):
        setattr(torch.autograd, name, retaining(getattr(torch.autograd, name)))


def draw_dropout_out_of_place() -> None:
    """On a GPU its two forms draw other masks from one seed, and a patch may swap them."""

    def in_place(_: str, __: Any, arguments: Any, options: Any) -> Any:
        tensor = arguments[0] if arguments else options["input"]
        dropped = torch.dropout(*arguments, **options)
        if memory_of(dropped) == memory_of(tensor):  # as in evaluation, where it writes nothing
            return tensor
        return tensor.copy_(dropped)

    wrap_functions(in_place, "torch", lambda _, name, __: name == "dropout_")
