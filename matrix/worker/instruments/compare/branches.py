"""Finds the calls of the user's code that only one side makes. A run of them is one difference."""

from __future__ import annotations

from .call import Call
from .contrast import Contrast
from .findings import Findings
from .record import Reader

_MADE, _NOT_MADE = "makes this call", "does not"


class Branches:
    def __init__(self, record: Reader, findings: Findings, last_of_reference: str) -> None:
        self._record = record
        self._findings = findings
        self._last_of_reference = last_of_reference
        self._last_matched = ""
        self._parted_after: set[str] = set()

    def note_match(self, key: str) -> None:
        self._last_matched = key

    def note_own_call(self, call: Call) -> None:
        """One that the reference has not made."""
        self._findings.unmatched += 1
        if self._last_matched not in self._parted_after:
            self._parted_after.add(self._last_matched)
            is_tail = self._last_matched == self._last_of_reference
            found = Contrast("branch", "does not make this call", "makes it")
            self._findings.note_difference("behaviour", found, call.describe(), is_tail=is_tail)

    def note_calls_of_reference(self, *, with_tail: bool) -> None:
        """At the end, when it is known that this side has not made them."""
        for key, position in self._record.untaken():
            entry = self._record.peek(key) if key.endswith(">") else None
            is_tail = position > self._record.furthest
            if entry is None or "branch" not in entry or (is_tail and not with_tail):
                continue
            self._findings.unmatched += 1
            branch = entry["branch"]
            if not self._record.has(branch["after"]) and branch["after"] not in self._parted_after:
                place = dict(
                    self._record.peek(f"site {branch['site']}") or {}, iteration=branch["iteration"]
                )
                found = Contrast("branch", _MADE, _NOT_MADE)
                self._findings.note_difference(
                    "behaviour", found, place, position=position, is_tail=is_tail
                )
