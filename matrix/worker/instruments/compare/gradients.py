"""Compares what the training does after the forward pass: gradients, and optimizer steps."""

from __future__ import annotations

import math
import sys
from typing import Any

import torch

from ..modes import epsilon_of
from ..record_files import RecordEntry, RecordReader
from ..tensors import are_identical, is_dense, is_zero, overwrite, plain, real, show
from ..user_code import name_of_parameter
from .call import ComparedCall, EqualityLedger, TensorOrigin
from .findings import LockStepFindings
from .graph import GradientEdge, GradientShare
from .tolerance import (
    RoundingAllowance,
    TensorContrast,
    contrast,
    for_gradient,
    for_sum,
    for_unwatched,
)


class GradientChecker:
    """Compares a tensor's whole gradient, and puts a difference down to the call it came from."""

    def __init__(
        self, record: RecordReader, ledger: EqualityLedger, findings: LockStepFindings
    ) -> None:
        self._record = record
        self._ledger = ledger
        self._findings = findings
        self._graph_has_parted = False
        """Whether a backward that builds a graph has gone through a call that differed."""

    def check(self, key: str, backward: ComparedCall, edge: GradientEdge, gradient: Any) -> Any:
        """Return the gradient to go on with."""
        shares = edge.shares if edge.backward == backward.key else {}
        follows = any(share.call.follows for share in shares.values())
        if gradient is not None and gradient.requires_grad and follows:
            self._graph_has_parted = backward.follows = True
        if edge.maker and gradient is not None:
            edge.maker.note_incoming(gradient)
        entry = self._record.take(key)
        if entry is None:
            if shares and edge.maker is None and gradient is not None:
                self._ledger.note_origin(gradient, TensorOrigin(backward, follows=follows))
            return gradient

        reference = self._record.load(entry["blob"]) if entry["blob"] else None
        found = self._contrast(reference, gradient, list(shares.values()))
        # A gradient has its tensor's type, which the forward pass has compared.
        if found and found.what != "type":
            elements = 0 if reference is None else reference.numel()
            self._report(found, backward, shares, entry, elements)
        if found:
            gradient = self._replaced(edge, gradient, reference)
        if edge.maker is None and entry["blob"] and gradient is not None:
            self._ledger.note_equal(gradient, entry["blob"])
        return gradient

    def _contrast(
        self, reference: Any, gradient: Any, shares: list[GradientShare]
    ) -> TensorContrast | None:
        if reference is None or gradient is None:
            # Releases differ in when they write out a gradient of zeros.
            if is_zero(reference) and is_zero(gradient):
                return None
            return TensorContrast("gradient", _show_gradient(reference), _show_gradient(gradient))
        other = plain(gradient)
        if are_identical(reference, other):
            return None
        epsilon = epsilon_of([other])
        parts = [(for_gradient(share.call, other.numel()), share.size) for share in shares]
        allowance = for_sum(parts, epsilon) if parts else for_unwatched(epsilon)
        return self._findings.judged(contrast(reference, other, allowance))

    def _report(
        self,
        found: TensorContrast,
        backward: ComparedCall,
        shares: dict[str, GradientShare],
        entry: RecordEntry,
        elements: int,
    ) -> None:
        if found.is_rounding:
            first = next((share.call for share in shares.values()), backward)
            self._findings.note_rounding(
                found, backward.iteration, lambda: _place_in_backward(first)
            )
            return
        theirs = entry["shares"]
        excesses = {}
        for key, share in shares.items():
            if not share.call.follows:
                excesses[key] = _excess(share, theirs.get(key), elements)
        suspects = [shares[key].call for key, excess in excesses.items() if excess > 1]
        if not suspects:
            if self._may_be_a_consequence(shares, theirs):
                self._findings.has_consequences = True
                return
            suspects = [backward]
            if excesses:
                suspects = [shares[max(excesses, key=excesses.__getitem__)].call]
        for call in suspects:
            kind = "random" if call.drew else "behaviour"
            self._findings.note_difference(kind, found, _place_in_backward(call))

    def _may_be_a_consequence(self, ours: dict[str, GradientShare], theirs: dict[str, Any]) -> bool:
        """Whether a difference that is known already can explain this gradient's."""
        if self._graph_has_parted or any(share.call.follows for share in ours.values()):
            return True
        if any(self._record.has(f"{key}>") for key in theirs):  # Only the reference made the call.
            return True
        return theirs.keys() != ours.keys() and self._findings.has("behaviour")

    def _replaced(self, edge: GradientEdge, gradient: Any, reference: Any) -> Any:
        if edge.maker is None:
            if reference is None or gradient is None:
                return reference
            overwrite(gradient, reference)
            return gradient
        if gradient is not None and reference is None:
            reference = torch.zeros_like(plain(gradient))
        if gradient is None or not is_dense(gradient) or gradient.shape != reference.shape:
            edge.maker.follows = True
            return gradient
        copy = gradient.clone()  # Other edges may have been given the same tensor.
        copy.data.copy_(reference)
        return copy


class StepChecker:
    """Compares an optimizer's step, parameter by parameter."""

    def __init__(self, record: RecordReader, findings: LockStepFindings) -> None:
        self._record = record
        self._findings = findings
        self._updates = UpdateJudge()
        self._their_inputs: RecordEntry = {}
        self._parted: set[int] = set()
        """The parameters whose optimizer state has been given other gradients."""

    def begin(self, call: ComparedCall, entry: RecordEntry) -> None:
        self._their_inputs = entry["inputs"]
        for slot, parameter in call.inputs.items():
            if slot in call.written:
                self._updates.remember(id(parameter), parameter)
            if slot in call.written and call.unequal_inputs & {slot, f"{slot}.grad"}:
                self._parted.add(id(parameter))

    def check(self, call: ComparedCall, slot: str, reference: Any, entry: RecordEntry) -> None:
        parameter = call.inputs[slot]
        if id(parameter) in self._parted:
            return
        found = self._updates.contrast(id(parameter), reference, plain(parameter))
        found = self._findings.judged(found)
        if found.is_rounding:
            self._findings.note_rounding(found, call.iteration, call.describe)
            return
        place = dict(call.describe(), parameter=name_of_parameter(parameter))
        kind = "random" if call.drew else "behaviour"
        self._findings.note_difference(kind, found, place, causes=self._causes(call, slot, entry))

    def end(self) -> None:
        self._updates.forget()

    def _causes(self, call: ComparedCall, slot: str, entry: RecordEntry) -> list[list[str]]:
        """Return what may explain the difference: each a name, and its value on the two sides."""
        causes = []
        theirs, ours = self._their_inputs.get(f"{slot}.grad"), call.inputs.get(f"{slot}.grad")
        if theirs is None and ours is not None:
            causes.append(["gradient", "None", _show_gradient(ours)])
        elif theirs is not None and ours is None:
            shown = "a tensor"
            if theirs["blob"]:
                shown = _show_gradient(self._record.load(theirs["blob"]))
            causes.append(["gradient", shown, "None"])
        rates = [", ".join(f"{rate:.6g}" for rate in each) for each in (entry["rates"], call.rates)]
        if rates[0] != rates[1]:
            causes.append(["learning rate", *rates])
        return causes


class UpdateJudge:
    """Judges a step by how far it moves a parameter, which is far less than the parameter's size.

    It knows a parameter by any key that lasts from step to step.
    """

    def __init__(self) -> None:
        self._before: dict[object, Any] = {}
        self._largest: dict[object, float] = {}

    def remember(self, key: object, parameter: Any) -> None:
        self._before[key] = plain(parameter).clone()

    def has_moved(self, key: object, parameter: Any) -> bool:
        return not are_identical(self._before[key], plain(parameter))

    def forget(self) -> None:
        self._before.clear()

    def contrast(self, key: object, reference: Any, other: Any) -> TensorContrast:
        epsilon = epsilon_of([reference])
        before = self._before.get(key)
        if before is None or before.shape != reference.shape:
            return contrast(reference, other, for_unwatched(epsilon))
        after = real(reference)
        after = after.masked_fill(after != after, 0)
        # Momentum can cancel, so the largest move so far counts.
        move = float((after - real(before)).abs().max())
        self._largest[key] = max(self._largest.get(key, 0.0), move)
        noise = 4 * epsilon * float(after.abs().max())
        allowance = RoundingAllowance(for_unwatched(epsilon).tolerance, noise)
        return contrast(reference, other, allowance, size=self._largest[key])


def _place_in_backward(call: ComparedCall) -> dict[str, Any]:
    return dict(call.describe(), phase="backward")


def _excess(share: GradientShare, theirs: list[float] | None, elements: int) -> float:
    """Return how far it is from the reference's share, where 1 is what rounding allows."""
    if theirs is None:
        return 0.0
    allowance = for_gradient(share.call, elements)
    norm = max(share.sketch[-1], theirs[-1])
    allowed = allowance.tolerance * norm + allowance.noise * math.sqrt(elements)
    distance = max(abs(ours - other) for ours, other in zip(share.sketch[:-1], theirs))
    return distance / max(allowed, sys.float_info.min)


def _show_gradient(gradient: Any) -> str:
    if gradient is None:
        return "None"
    return "zeros" if is_zero(gradient) else show(plain(gradient))
