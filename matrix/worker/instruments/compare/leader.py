"""The reference's side: writes down what each call is given, and what it gives."""

from __future__ import annotations

from typing import Any, Callable

from ..randomness import torch_states
from ..record_files import Blob, RecordWriter
from .call import ComparedCall, EqualityLedger
from .graph import GradientEdge


class Leader:
    def __init__(
        self, record: RecordWriter, ledger: EqualityLedger, relocated: Callable[[Any], Any]
    ) -> None:
        self._record = record
        self._ledger = ledger
        self._relocated = relocated
        self._described: set[str] = set()
        self._generators: dict[str, tuple[bytes, Blob]] = {}
        self._last_own_call = ""

    def begin(self, call: ComparedCall) -> None:
        read = [slot for slot in call.inputs if slot not in call.unread]
        inputs = {slot: self._input(call.inputs[slot]) for slot in read}
        entry = {
            "inputs": inputs,
            "generators": self._states(),
            "needs_gradient": call.needs_gradient,
        }
        self._record.add(f"{call.key}<", entry)

    def end(self, call: ComparedCall) -> None:
        key = f"{call.key}>"
        outputs = {slot: self._output(call, slot, tensor) for slot, tensor in call.outputs.items()}
        entry = {
            "outputs": outputs,
            "generators": self._states(),
            "drew": call.drew,
            "raised": call.raised,
            "epsilon": call.epsilon,
            "seconds": call.seconds,
            "rates": call.rates,
        }
        if call.is_branch:
            self._describe(call)
            entry["branch"] = {
                "site": call.site.name,
                "iteration": call.iteration,
                "after": self._last_own_call,
            }
        self._record.add(key, entry)
        if call.is_branch:
            self._last_own_call = key

    def gradient(self, key: str, backward: ComparedCall, edge: GradientEdge, gradient: Any) -> Any:
        if edge.backward != backward.key:
            return gradient
        blob = None if gradient is None else self._record.store(gradient)
        shares = {name: share.sketch for name, share in edge.shares.items()}
        self._record.add(key, {"blob": blob, "shares": shares})
        if blob and edge.maker is None:
            self._ledger.note_equal(gradient, blob)
        return gradient

    def findings(self, bound: str | None) -> dict[str, Any]:
        self._record.add("end", {"bound": bound, "last": self._last_own_call})
        return {}

    def _input(self, tensor: Any) -> dict[str, Any]:
        if self._ledger.is_equal(tensor):
            return {"blob": self._ledger.blob(tensor), "drew": False}
        origin = self._ledger.origin(tensor)
        blob = self._record.store(tensor)
        self._ledger.note_equal(tensor, blob)
        return {"blob": blob, "drew": bool(origin and origin.drew)}

    def _output(self, call: ComparedCall, slot: str, tensor: Any) -> dict[str, Any]:
        is_passed_on = not call.is_whole or any(tensor is each for each in call.inputs.values())
        blob = self._ledger.blob(tensor) if is_passed_on else None
        if blob is None:
            blob = self._record.store(tensor)
            if call.is_branch:
                blob["by"] = f"{call.key}>"
            self._ledger.note_equal(tensor, blob)
        return {
            "blob": blob,
            "needs_gradient": tensor.requires_grad,
            "is_written": slot in call.written,
        }

    def _describe(self, call: ComparedCall) -> None:
        """Record a call's site once, since the other side may never come to it."""
        if call.site.name not in self._described:
            self._described.add(call.site.name)
            place = dict(call.site.describe(), phase=call.phase)
            self._record.add(f"site {call.site.name}", self._relocated(place))

    def _states(self) -> dict[str, Blob]:
        """Return the states of torch's generators. Each is stored only when it has changed."""
        for device, state in torch_states().items():
            if device not in self._generators or state != self._generators[device][0]:
                self._generators[device] = (state, self._record.store_bytes(state))
        return {device: blob for device, (_, blob) in self._generators.items()}
