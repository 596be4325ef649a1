"""Numbers the tensors, layers and optimizers of a run, without keeping any of them alive."""

from __future__ import annotations

import itertools
import weakref
from typing import Any


class Known:
    def __init__(self, number: int, reference: weakref.ref[Any]) -> None:
        self.number = number
        self.reference = reference
        self.memory = number
        """The number of the tensor that it is a view of, or its own."""
        self.is_named = False

    @property
    def code(self) -> str:
        return f"_tm{self.number}"


class Registry:
    def __init__(self) -> None:
        self._known: dict[int, Known] = {}
        self._numbers = itertools.count(1)

    def get(self, value: Any) -> Known:
        known = self._known.get(id(value))
        return known if known and known.reference() is value else self.add(value)

    def add(self, value: Any) -> Known:
        key = id(value)
        known = Known(next(self._numbers), weakref.ref(value, lambda _: self._known.pop(key, None)))
        self._known[key] = known
        return known
