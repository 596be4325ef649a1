"""Compares a tensor's whole gradient, and puts a difference down to the call that it came from."""

from __future__ import annotations

import math
import sys
from typing import Any

import torch

from .call import Call
from .contrast import Contrast, are_the_same, contrast
from .findings import Findings
from .graph import Edge, Share
from .ledger import Ledger, Origin
from .precision import epsilon_of
from .record import Entry, Reader
from .tolerance import for_gradient, for_sum, for_unwatched
from .updates import show_gradient
from .values import is_dense, is_zero, overwrite, plain


class Gradients:
    def __init__(self, record: Reader, ledger: Ledger, findings: Findings) -> None:
        self._record = record
        self._ledger = ledger
        self._findings = findings
        self._graph_has_parted = False
        """A backward that builds a graph has gone through a call that differed."""

    def check(self, key: str, backward: Call, edge: Edge, gradient: Any) -> Any:
        """Gives the gradient to go on with."""
        shares = edge.shares if edge.backward == backward.key else {}
        if (
            gradient is not None
            and gradient.requires_grad
            and any(share.call.follows for share in shares.values())
        ):
            self._graph_has_parted = backward.follows = True
        if edge.maker and gradient is not None:
            edge.maker.note_incoming(gradient)
        entry = self._record.take(key)
        if entry is None:
            if shares and edge.maker is None and gradient is not None:
                follows = any(share.call.follows for share in shares.values())
                self._ledger.note_origin(gradient, Origin(backward, follows=follows))
            return gradient
        reference = self._record.load(entry["blob"]) if entry["blob"] else None
        found = self._contrast(reference, gradient, list(shares.values()))
        if (
            found and found.what != "type"
        ):  # a gradient has its tensor's type, which forward has compared
            self._report(
                found,
                backward,
                shares,
                entry,
                elements=0 if reference is None else reference.numel(),
            )
        if found:
            gradient = self._replaced(edge, gradient, reference)
        if edge.maker is None and entry["blob"] and gradient is not None:
            self._ledger.note_equal(gradient, entry["blob"])
        return gradient

    def _contrast(self, reference: Any, gradient: Any, shares: list[Share]) -> Contrast | None:
        if reference is None or gradient is None:
            if is_zero(reference) and is_zero(
                gradient
            ):  # releases differ in when they write out the zeros
                return None
            return Contrast("gradient", show_gradient(reference), show_gradient(gradient))
        other = plain(gradient)
        if are_the_same(reference, other):
            return None
        epsilon = epsilon_of([other])
        parts = [(for_gradient(share.call, other.numel()), share.size) for share in shares]
        allowance = for_sum(parts, epsilon) if parts else for_unwatched(epsilon)
        return self._findings.judged(contrast(reference, other, allowance))

    def _report(
        self, found: Contrast, backward: Call, shares: dict[str, Share], entry: Entry, elements: int
    ) -> None:
        calls = [share.call for share in shares.values()]
        if found.is_rounding:
            self._findings.note_rounding(
                found, backward.iteration, lambda: _place([*calls, backward][0])
            )
            return
        theirs = entry["shares"]
        open_shares = {key: share for key, share in shares.items() if not share.call.follows}
        excesses = {
            key: _excess(share, theirs.get(key), elements) for key, share in open_shares.items()
        }
        suspects = [shares[key].call for key, excess in excesses.items() if excess > 1]
        if not suspects:
            only_there = any(self._record.has(f"{key}>") for key in theirs)
            lacks_a_share = theirs.keys() != shares.keys() and self._findings.has("behaviour")
            if (
                len(open_shares) < len(shares)
                or only_there
                or lacks_a_share
                or self._graph_has_parted
            ):
                self._findings.has_consequences = True
                return
            suspects = (
                [shares[max(excesses, key=excesses.__getitem__)].call] if excesses else [backward]
            )
        for call in suspects:
            self._findings.note_difference(
                "random" if call.drew else "behaviour", found, _place(call)
            )

    def _replaced(self, edge: Edge, gradient: Any, reference: Any) -> Any:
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
        copy = gradient.clone()  # other edges may have been given the same tensor
        copy.data.copy_(reference)
        return copy


def _place(call: Call) -> dict[str, Any]:
    return dict(call.describe(), phase="backward")


def _excess(share: Share, theirs: list[float] | None, elements: int) -> float:
    """How far it is from the reference's share, where 1 is what rounding allows."""
    if theirs is None:
        return 0.0
    allowance = for_gradient(share.call, elements)
    allowed = allowance.tolerance * max(share.sketch[-1], theirs[-1]) + allowance.noise * math.sqrt(
        elements
    )
    distance = max(abs(ours - other) for ours, other in zip(share.sketch[:-1], theirs))
    return distance / max(allowed, sys.float_info.min)
