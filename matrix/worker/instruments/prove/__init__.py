"""Runs a patched program in lock step with its original, which `proof` compares.

This module makes the broken original its own reference: each gradient then comes from the values
that the forward pass used. A free run needs only that part.
"""

from __future__ import annotations

import importlib
import threading
from typing import Any

import torch

from ...intercept.calls import on_custom_functions, on_functions, tensors_in
from ...intercept.events import BackwardEvent, is_capturing, on_backward
from ...intercept.wrapping import CallEvent, wrap
from .. import InstrumentOutput
from ..tensors import are_equal, has_values, is_dense, is_readable, memory_of, node_of, values_of
from .proof import ProofWatcher

_COPIES = "torchmatrix copies"
_PADDING = 16
"""Spare elements, since an attention kernel may read up to the aligned end of its mask."""


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    is_compiled = options["is_compiled"]  # The compiler knows torch's functions by identity.
    if not is_compiled:
        _draw_dropout_out_of_place()
    if options["in_lock_step"]:
        proof = ProofWatcher(options, output)
        if not is_compiled:
            proof.watch_forward()
        proof.watch_updates()
        proof.watch_results()
        if options["copy_saved"]:
            _watch_checkpoints(proof)
    if options["copy_saved"]:
        _copy_saved_tensors()
    if options["keep_graphs"]:
        on_backward(_keep_the_graph)


def _copy_saved_tensors() -> None:
    """This needs 1.10. The hooks also switch off autograd's check of versions."""

    def start_copying() -> None:
        torch.autograd.graph.saved_tensors_hooks(_pack, _unpack).__enter__()

    def on_new_thread(event: CallEvent) -> Any:
        start_copying()
        return event.run()

    start_copying()
    wrap(threading.Thread, "_bootstrap_inner", on_new_thread)
    on_custom_functions(_apply_and_copy)
    wrap(torch.autograd.function.BackwardCFunction, "apply", _backward_on_the_copies)


def _pack(tensor: Any) -> tuple[Any, Any, Any]:
    """Return a copy of its values, with its shape and strides if the copy has others."""
    tensor = tensor.detach()
    is_plain = type(tensor) is torch.Tensor and is_dense(tensor) and is_readable(tensor)
    if not is_plain or tensor.is_contiguous():
        return tensor.clone(), None, None
    copy = values_of(tensor).clone()
    if (copy.shape, copy.stride()) == (tensor.shape, tensor.stride()):
        return copy, None, None
    return copy, tensor.shape, tensor.stride()


def _unpack(packed: tuple[Any, Any, Any]) -> Any:
    """Restore the strides, which kernels rely on, as CUDA's efficient attention does for its mask.

    The gaps get their memory only now, or every saved slice would cost as much as its whole tensor.
    """
    copy, shape, strides = packed
    if strides is None:
        return copy
    span = 1 + sum((size - 1) * stride for size, stride in zip(shape, strides))
    restored = copy.new_zeros(span + _PADDING).as_strided(shape, strides)
    values_of(restored).copy_(copy)
    return restored


def _apply_and_copy(event: CallEvent) -> Any:
    """Copy what a custom Function keeps on `ctx`, since that goes through no hook."""
    result = event.run()
    for node in set(map(node_of, tensors_in(result))):
        is_custom = isinstance(node, torch.autograd.function.BackwardCFunction)
        if is_custom and _COPIES not in node.metadata:
            kept = [values_of(tensor) for tensor in tensors_in(vars(node)) if has_values(tensor)]
            node.metadata[_COPIES] = [(values, values.clone()) for values in kept]
    return result


def _backward_on_the_copies(event: CallEvent) -> Any:
    if is_capturing():  # To compare would read from the GPU. The proof has ended by then.
        return event.run()
    changed = []
    for values, copy in event.args[0].metadata.get(_COPIES, []):
        if has_values(values) and not are_equal(values, copy):
            changed.append((values, copy, values.clone()))
    for values, copy, _ in changed:
        values.copy_(copy)
    results = event.run()
    for values, _, latest in changed:
        values.copy_(latest)
    return results


def _watch_checkpoints(proof: ProofWatcher) -> None:
    """A checkpoint saves nothing to copy. It computes again, with the weights as they are then."""

    def on_checkpoint(event: CallEvent) -> Any:
        if not event.args:
            return event.run()
        region, steps = event.args[0], proof.steps_taken

        def region_that_checks(*args: Any, **kwargs: Any) -> Any:
            if proof.steps_taken != steps:
                proof.session.gaps.add(
                    "the first values of a checkpoint, which ran again after an optimizer's step"
                )
            return region(*args, **kwargs)

        event.args = (region_that_checks, *event.args[1:])
        return event.run()

    wrap(importlib.import_module("torch.utils.checkpoint"), "checkpoint", on_checkpoint)


def _keep_the_graph(event: BackwardEvent) -> Any:
    return event.function(**dict(event.named_arguments(), retain_graph=True))


def _draw_dropout_out_of_place() -> None:
    """On a GPU its two forms draw other masks from one seed, and a patch may swap them."""

    def on_in_place(event: CallEvent) -> Any:
        tensor = event.args[0] if event.args else event.kwargs["input"]
        dropped = torch.dropout(*event.args, **event.kwargs)
        if memory_of(dropped) == memory_of(tensor):  # In evaluation it writes nothing.
            return tensor
        return tensor.copy_(dropped)

    on_functions(on_in_place, ["torch"], lambda _, name, __: name == "dropout_")
