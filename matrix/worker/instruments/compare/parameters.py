"""Knows a parameter by its first values, since two versions of a program may name and order them as they like."""

from __future__ import annotations

import hashlib
from typing import Any

from .values import is_readable, memory, plain, real


class Parameters:
    def __init__(self) -> None:
        self._known: dict[int, tuple[Any, str]] = {}
        self._twins: dict[str, list[Any]] = {}
        """By their name, without its count."""

    def name(self, parameter: Any) -> str:
        return self._known[id(parameter)][1]

    def rename(self, parameter: Any, name: str) -> None:
        self._known[id(parameter)] = (parameter, name)

    def twins_of(self, parameter: Any) -> list[Any]:
        """Those with the same first values, as a layer and its copy have. It is one of them."""
        return self._twins.get(self.name(parameter).rpartition(" ")[0], [])

    def swap(self, first: Any, second: Any) -> None:
        first_name, second_name = self.name(first), self.name(second)
        self.rename(first, second_name)
        self.rename(second, first_name)

    def adopt(self, parameters: list[Any]) -> list[Any]:
        """Names those that are new, and gives them."""
        new = [each for each in parameters if id(each) not in self._known and is_readable(each)]
        digests = [_digest(each) for each in new]
        telling = [None if _is_constant(each) else digest for each, digest in zip(new, digests)]
        neighbour = next(filter(None, telling), "")
        for parameter, digest, own in zip(new, digests, telling):
            neighbour = own or neighbour  # which tells one bias of zeros from another
            name = f"parameter {list(parameter.shape)} {digest} {neighbour}"
            twins = self._twins.setdefault(name, [])
            twins.append(parameter)
            self.rename(parameter, f"{name} {len(twins)}")
        return new


def _digest(parameter: Any) -> str:
    values = plain(parameter)
    return hashlib.sha256(memory(values)).hexdigest()[:16]


def _is_constant(parameter: Any) -> bool:
    values = real(plain(parameter))
    return len(values) == 0 or bool(
        values.min() == values.max() and (len(values) > 1 or values[0] in (0, 1))
    )
