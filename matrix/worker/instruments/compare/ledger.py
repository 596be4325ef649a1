"""Which tensors are known to be equal on both sides, and where the others came from."""

from __future__ import annotations

import weakref
from typing import Any, NamedTuple

from .call import Call
from .record import Blob
from .values import is_dense

_MOST_VIEWS = 16


class Origin(NamedTuple):
    """Of a tensor that was made or written where the sides cannot be matched call by call."""

    call: Call
    drew: bool = False
    follows: bool = False


class _Memory:
    def __init__(self, owner: weakref.ref[Any]) -> None:
        self.owner = owner
        self.is_equal = False
        """All of it."""
        self.blobs: dict[object, Blob] = {}
        """For the views of it that were compared."""
        self.origin: Origin | None = None


class Ledger:
    """It goes by memory, which a tensor shares with its views and its `.data`."""

    def __init__(self) -> None:
        self._memories: dict[int, _Memory] = {}

    def is_equal(self, tensor: Any) -> bool:
        memory = self._memory(tensor)
        return memory.is_equal or _geometry(tensor) in memory.blobs

    def blob(self, tensor: Any) -> Blob | None:
        return self._memory(tensor).blobs.get(_geometry(tensor))

    def origin(self, tensor: Any) -> Origin | None:
        return None if self.is_equal(tensor) else self._memory(tensor).origin

    def note_equal(self, tensor: Any, blob: Blob) -> None:
        memory = self._memory(tensor)
        if len(memory.blobs) >= _MOST_VIEWS:
            memory.blobs.clear()
        memory.blobs[_geometry(tensor)] = blob
        if tensor._base is None or tensor._base.numel() == tensor.numel():
            memory.is_equal = True

    def note_write(self, tensor: Any) -> None:
        """By a call that is compared, and so leaves it as equal as it was."""
        self._memory(tensor).blobs.clear()

    def note_origin(self, tensor: Any, origin: Origin) -> None:
        memory = self._memory(tensor)
        memory.is_equal = False
        memory.blobs.clear()
        memory.origin = origin

    def _memory(self, tensor: Any) -> _Memory:
        base = tensor if tensor._base is None else tensor._base
        address = _address(base)
        memory = self._memories.get(address)
        owner = memory.owner() if memory else None
        if memory is None or owner is None or _address(owner) != address:
            memory = _Memory(weakref.ref(base, lambda _: self._memories.pop(address, None)))
            self._memories[address] = memory
        return memory


def _address(tensor: Any) -> int:
    return int(is_dense(tensor) and tensor.data_ptr()) or id(tensor)


def _geometry(tensor: Any) -> object:
    return (
        (tensor.data_ptr(), tensor.shape, tensor.stride(), tensor.dtype)
        if is_dense(tensor)
        else None
    )
