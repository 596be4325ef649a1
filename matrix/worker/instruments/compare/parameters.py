"""Knows a parameter by its first values, since two versions of a program may name and order them as they like."""

from __future__ import annotations

import hashlib
from collections import Counter
from typing import Any

from .values import is_readable, memory, plain, real


class Parameters:
    def __init__(self) -> None:
        self._known: dict[int, tuple[Any, str]] = {}
        self._counts: Counter[str] = Counter()

    def name(self, parameter: Any) -> str:
        return self._known[id(parameter)][1]

    def rename(self, parameter: Any, name: str) -> None:
        self._known[id(parameter)] = (parameter, name)

    def adopt(self, parameters: list[Any]) -> list[Any]:
        """Names those that are new, and gives them."""
        new = [each for each in parameters if id(each) not in self._known and is_readable(each)]
        digests = [_digest(each) for each in new]
        telling = [None if _is_constant(each) else digest for each, digest in zip(new, digests)]
        neighbour = next(filter(None, telling), "")
        for parameter, digest, own in zip(new, digests, telling):
            neighbour = own or neighbour  # which tells one bias of zeros from another
            name = f"{list(parameter.shape)} {digest} {neighbour}"
            self._counts[name] += 1
            self.rename(parameter, f"parameter {name} {self._counts[name]}")
        return new


def _digest(parameter: Any) -> str:
    values = plain(parameter)
    return hashlib.sha256(memory(values)).hexdigest()[:16]


def _is_constant(parameter: Any) -> bool:
    values = real(plain(parameter))
    return len(values) == 0 or bool(values.min() == values.max() and (len(values) > 1 or values[0] in (0, 1)))
