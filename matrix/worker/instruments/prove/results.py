"""Compares the tensors that have no step to be known by. Within its group, each may come a little out of order."""

from __future__ import annotations

import itertools
from collections import defaultdict, deque
from typing import Any, NamedTuple

from ..compare.contrast import Contrast, are_the_same, contrast, show
from ..compare.findings import Findings, Place
from ..compare.precision import epsilon_of
from ..compare.record import Full, Reader, Writer
from ..compare.tolerance import for_unwatched
from ..compare.values import memory, plain

LOSS, GRADIENT, LEFT, READ, STATE = "loss", "given gradient", "left gradient", "read", "state"
GRADIENTS = (GRADIENT, LEFT)
_LOOK_AHEAD = 16
_PREFIX = "result "


class Result(NamedTuple):
    what: str
    group: str
    tensor: Any
    place: Place
    scale: float = 0.0
    """The size of the numbers that it was made from, where it may be what is left as they cancel."""
    epsilon: float = 0.0


class RecordedResults:
    def __init__(self, record: Writer, relocated: Any) -> None:
        self._record = record
        self._relocated = relocated
        self._numbers = itertools.count()

    def check(self, result: Result) -> Any:
        entry = {
            "blob": self._record.store(result.tensor),
            "what": result.what,
            "place": self._relocated(result.place),
        }
        self._record.add(f"{_PREFIX}{result.what} {result.group}#{next(self._numbers)}", entry)

    def finish(self, backwards: int) -> bool:
        self._record.add("backwards", {"count": backwards})
        return True


class FollowedResults:
    def __init__(self, record: Reader, findings: Findings, roundings: int) -> None:
        self._record = record
        self._findings = findings
        self._roundings = roundings
        self._bound = (record.peek("end") or {}).get("bound")
        self._reads_on_new_lines: set[int] = set()
        """A line that the patch has edited has no group in the reference."""
        self._keys: dict[str, deque[str]] = defaultdict(deque)
        for key, _ in record.untaken():
            if key.startswith(_PREFIX):
                self._keys[key.rpartition("#")[0]].append(key)

    def check(self, result: Result) -> Any:
        """Gives the reference's tensor, if it has one."""
        keys = self._keys[f"{_PREFIX}{result.what} {result.group}"]
        key, reference, found = self._closest(keys, result)
        is_alike = key is not None and (found is None or found.is_rounding)
        if not is_alike and self._bound and len(keys) < _LOOK_AHEAD:
            return self._near_the_bound(result)
        if key is None:
            if result.what in GRADIENTS:
                self._differ(
                    Contrast("gradient", "none", show(plain(result.tensor))),
                    result.what,
                    result.place,
                )
            elif result.what == READ:
                self._reads_on_new_lines.add(_digest(plain(result.tensor)))
            return None
        keys.remove(key)
        self._record.take(key)
        if result.what in GRADIENTS:
            self._findings.compared += 1
            self._findings.note_gradient_error(found)
        if found and is_alike:
            self._findings.note_rounding(found, result.place["iteration"], lambda: result.place)
            if result.what in GRADIENTS:
                self._findings.note_doubt_about(
                    found, lambda: result.place.get("parameter", ""), is_strict=True
                )
        elif found:
            self._differ(found, result.what, result.place)
        return reference

    def finish(self, backwards: int) -> bool:
        """Tells whether the two sides' backward calls could be paired."""
        if self._bound:
            return True
        for key in (key for keys in self._keys.values() for key in keys):
            entry = self._record.take(key) or {}
            if entry["what"] in GRADIENTS:
                self._differ(
                    Contrast("gradient", show(self._record.load(entry["blob"])), "none"),
                    entry["what"],
                    entry["place"],
                )
            elif (
                entry["what"] == READ
                and _digest(self._record.load(entry["blob"])) not in self._reads_on_new_lines
            ):
                line = f"{entry['place'].get('file')}:{entry['place'].get('line')}"
                self._findings.doubts["read"] = (
                    f"The original reads a value at {line} that the patched code does not."
                )
        return (self._record.peek("backwards") or {}).get("count") == backwards

    def _near_the_bound(self, result: Result) -> None:
        if result.what != READ:
            raise Full(self._bound)

    def _closest(self, keys: deque[str], result: Result) -> tuple[str | None, Any, Contrast | None]:
        """The first that is alike, or else the first. There is no contrast between two that are the same."""
        other = plain(result.tensor)
        is_exact = (
            result.what == READ and not self._findings.has_rounded
        )  # then a tiny number is no noise
        epsilon = max(result.epsilon, epsilon_of([other]))
        allowance = for_unwatched(epsilon, 0.0 if is_exact else result.scale, self._roundings)
        unlike: list[tuple[str | None, Any, Contrast | None]] = []
        for key in itertools.islice(keys, 1 if result.what == STATE else _LOOK_AHEAD):
            reference = self._record.load((self._record.peek(key) or {})["blob"])
            if are_the_same(reference, other):
                return key, reference, None
            found = self._findings.judged(contrast(reference, other, allowance))
            if found.is_rounding:
                return key, reference, found
            unlike = unlike or [(key, reference, found)]
        return unlike[0] if unlike else (None, None, None)

    def _differ(self, found: Contrast, what: str, place: Place) -> None:
        self._findings.note_difference("behaviour", found, dict(place, subject=what))


def _digest(tensor: Any) -> int:
    return hash(bytes(memory(tensor.contiguous())))
