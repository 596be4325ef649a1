"""Compares an optimizer's step, parameter by parameter."""

from __future__ import annotations

from typing import Any

from ..modules import name_of_parameter
from .call import Call
from .findings import Findings
from .record import Entry, Reader
from .updates import Updates, show_gradient
from .values import plain


class Steps:
    def __init__(self, record: Reader, findings: Findings) -> None:
        self._record = record
        self._findings = findings
        self._updates = Updates()
        self._their_inputs: Entry = {}
        self._parted: set[int] = set()
        """The optimizer's state for these parameters has had other gradients."""

    def begin(self, call: Call, entry: Entry) -> None:
        self._their_inputs = entry["inputs"]
        for slot, parameter in call.inputs.items():
            if slot in call.written:
                self._updates.remember(id(parameter), parameter)
            if slot in call.written and call.unequal_inputs & {slot, f"{slot}.grad"}:
                self._parted.add(id(parameter))

    def check(self, call: Call, slot: str, reference: Any, entry: Entry) -> None:
        parameter = call.inputs[slot]
        if id(parameter) in self._parted:
            return
        found = self._findings.judged(
            self._updates.contrast(id(parameter), reference, plain(parameter))
        )
        if found.is_rounding:
            self._findings.note_rounding(found, call.iteration, call.describe)
            return
        place = dict(call.describe(), parameter=name_of_parameter(parameter))
        kind = "random" if call.drew else "behaviour"
        self._findings.note_difference(kind, found, place, causes=self._causes(call, slot, entry))

    def end(self) -> None:
        self._updates.forget()

    def _causes(self, call: Call, slot: str, entry: Entry) -> list[list[str]]:
        """Each is a name, and what it is on the two sides."""
        causes = []
        theirs, ours = self._their_inputs.get(f"{slot}.grad"), call.inputs.get(f"{slot}.grad")
        if theirs is None and ours is not None:
            causes.append(["gradient", "None", show_gradient(ours)])
        elif theirs is not None and ours is None:
            shown = (
                show_gradient(self._record.load(theirs["blob"])) if theirs["blob"] else "a tensor"
            )
            causes.append(["gradient", shown, "None"])
        rates = [", ".join(f"{rate:.6g}" for rate in each) for each in (entry["rates"], call.rates)]
        if rates[0] != rates[1]:
            causes.append(["learning rate", *rates])
        return causes
