"""Remembers on which device a GPU's run would have each tensor, to know when a move is a copy."""

from __future__ import annotations

import contextlib
from typing import Any

import torch
from torch.multiprocessing.reductions import StorageWeakRef

from .runtime import is_compiling

CPU, PINNED, GPU = "cpu", "pinned", "gpu"
_KEY = "torchmatrix place"
_MOST_NODES = 200
_FEWEST_BEFORE_TIDYING = 1000
# `storage` warns from 2.0.
_storage_of = getattr(torch.Tensor, "untyped_storage", torch.Tensor.storage)


class TensorPlaces:
    """It knows what a factory or a move has made, views of that, and results that have a graph."""

    def __init__(self) -> None:
        self.default = CPU
        """Where a factory puts its result if no device is named."""
        self._by_storage: dict[int, tuple[StorageWeakRef, str]] = {}
        """The weak reference keeps the address from being used again."""
        self._tidy_at = _FEWEST_BEFORE_TIDYING

    def put(self, tensor: Any, place: str | None) -> Any:
        """Returns the tensor."""
        if place and not is_compiling():
            with contextlib.suppress(RuntimeError, TypeError):  # a sparse tensor has no storage
                self.put_storage(_storage_of(tensor), place)
                if tensor.grad_fn:
                    tensor.grad_fn.metadata[_KEY] = place
        return tensor

    def put_storage(self, storage: Any, place: str) -> Any:
        """Returns the storage."""
        if len(self._by_storage) > self._tidy_at:
            known = list(self._by_storage.items())
            self._by_storage = {key: each for key, each in known if not each[0].expired()}
            self._tidy_at = max(_FEWEST_BEFORE_TIDYING, 2 * len(self._by_storage))
        self._by_storage[storage._cdata] = (StorageWeakRef(storage), place)
        return storage

    def of(self, tensor: Any) -> str | None:
        """Returns None if it is not known."""
        if is_compiling() or not isinstance(tensor, torch.Tensor):
            return None
        return self._by_its_storage(tensor) or self._by_its_graph(tensor)

    def _by_its_storage(self, tensor: Any) -> str | None:
        with contextlib.suppress(RuntimeError, KeyError):
            return self._by_storage[_storage_of(tensor)._cdata][1]
        return None

    def _by_its_graph(self, tensor: Any) -> str | None:
        """An operation's result is where its inputs are."""
        nodes = [tensor.grad_fn]
        for node in nodes:
            if node is None or len(nodes) > _MOST_NODES:
                continue
            place = node.metadata.get(_KEY)
            # A scalar on the CPU may be an input of any device's operation.
            if hasattr(node, "variable") and node.variable.dim():
                place = self._by_its_storage(node.variable)
            if place:
                return str(place)
            nodes += [earlier for earlier, _ in node.next_functions]
        return None
