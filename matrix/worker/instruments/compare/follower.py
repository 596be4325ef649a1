"""The other side: compares each call with the reference's, and then goes on with the reference's numbers."""

from __future__ import annotations

import re
from typing import Any

import torch

from .blame import Gradients
from .branches import Branches
from .call import Call
from .contrast import Contrast, are_drawn_alike, are_the_same, contrast, where_both_kept
from .findings import Findings
from .generator import GeneratorsInStep
from .graph import Edge
from .ledger import Ledger, Origin
from .precision import autocast_epsilon, epsilon_of
from .record import CUDA_GRAPH, Entry, Full, Reader
from .steps import Steps
from .timings import Timings
from .tolerance import for_result, for_unwatched
from .values import overwrite, plain, stand_in, substituted

_INDEPENDENT_DRAWS = re.compile(
    r"(?i)^rand|normal_?$|uniform_?$|bernoulli|multinomial|poisson|exponential|^dropout$"
)
_DROPOUT = re.compile(r"(?i)dropout(\dd)?")


class Follower:
    def __init__(self, record: Reader, ledger: Ledger, tolerance: float | None) -> None:
        self._record = record
        self._ledger = ledger
        self._ending = record.peek("end") or {"bound": None, "last": ""}
        self._findings = Findings(record, tolerance)
        self._branches = Branches(record, self._findings, self._ending["last"])
        self._generators = GeneratorsInStep(record, self._findings)
        self._gradients = Gradients(record, ledger, self._findings)
        self._steps = Steps(record, self._findings)
        self._timings = Timings()
        self._beginnings: dict[str, Entry] = {}

    def begin(self, call: Call) -> None:
        if self._ending["bound"] and not self._record.has(self._ending["last"]):
            raise Full(self._ending["bound"])
        entry = self._record.take(f"{call.key}<")
        if entry is None:
            call.follows = call.must_match
            return
        self._beginnings[call.key] = entry
        for slot, theirs in entry["inputs"].items():
            if slot in call.inputs:
                self._check_input(call, slot, theirs)
        self._generators.align(entry["generators"], call)
        call.follows = bool(call.unequal_inputs)
        if call.is_step:
            self._steps.begin(call, entry)

    def end(self, call: Call) -> None:
        beginning = self._beginnings.pop(call.key, None)
        entry = self._record.take(f"{call.key}>")
        if beginning is None or entry is None:
            self._note_unmatched(call)
            return
        self._findings.compared += 1
        self._timings.add(call, entry["seconds"])
        if "branch" in entry:
            self._branches.note_match(f"{call.key}>")
        call.drew = call.drew or entry["drew"]
        call.epsilon = max(call.epsilon, entry["epsilon"])
        follows = call.follows
        found = _other_ending(call, beginning, entry) if call.is_own and not follows else None
        if found:
            self._findings.note_difference("behaviour", found, call.describe())
            call.follows = True
        for slot, theirs in entry["outputs"].items():
            self._check_output(call, slot, theirs, entry, follows=follows)
        if call.is_step:
            self._steps.end()
        self._generators.align(entry["generators"], call)

    def gradient(self, key: str, backward: Call, edge: Edge, gradient: Any) -> Any:
        return self._gradients.check(key, backward, edge, gradient)

    def findings(self, bound: str | None) -> dict[str, Any]:
        has_stopped = self._ending["bound"] or bound == CUDA_GRAPH
        self._branches.note_calls_of_reference(with_tail=not has_stopped)
        return {**self._findings.summary(), **self._timings.summary()}

    def _note_unmatched(self, call: Call) -> None:
        if call.is_branch:
            self._branches.note_own_call(call)
        for slot, tensor in call.outputs.items():
            if slot in call.written or not self._ledger.is_equal(tensor):
                inherited = [
                    origin for origin in map(self._ledger.origin, call.inputs.values()) if origin
                ]
                drew = call.drew or any(origin.drew for origin in inherited)
                self._ledger.note_origin(tensor, Origin(call, drew, follows=call.is_branch))

    def _check_input(self, call: Call, slot: str, theirs: Entry) -> None:
        """A tensor that no compared call has made is compared where it is first used."""
        tensor, blob = call.inputs[slot], theirs["blob"]
        origin = self._ledger.origin(tensor)
        is_from_their_branch = bool(blob) and self._record.has(blob.get("by", ""))
        is_explained = is_from_their_branch or bool(origin and origin.follows)
        if blob is None or self._ledger.is_equal(tensor):
            if is_explained:
                call.unequal_inputs.add(slot)
            return
        reference, other = self._record.load(blob), plain(tensor)
        if are_the_same(reference, other):
            self._ledger.note_equal(tensor, blob)
            return
        allowance = for_unwatched(max(epsilon_of([other]), autocast_epsilon()))
        found = self._findings.judged(contrast(reference, other, allowance))
        if found.what in ("shape", "type") and not call.is_own and not is_explained:
            return  # torch's insides pass masks around in another form
        if not is_explained:
            drew = theirs["drew"] or bool(origin and origin.drew)
            is_parameter = isinstance(tensor, torch.nn.Parameter)
            if (
                drew
                and is_parameter
                and found.what == "values"
                and not are_drawn_alike(reference, other)
            ):
                found = found._replace(what="distribution")
            is_random = drew and found.what in ("values", "shape")
            self._report(
                found, origin.call if origin else call, is_random=is_random, is_input=origin is None
            )
        if not found.is_rounding:
            call.parted_inputs.add(slot)
            self._findings.has_consequences |= is_explained
        if overwrite(tensor, reference):
            self._ledger.note_equal(tensor, blob)
        elif not found.is_rounding:
            call.unequal_inputs.add(slot)
            self._ledger.note_origin(tensor, Origin(call, follows=True))

    def _check_output(
        self, call: Call, slot: str, theirs: Entry, entry: Entry, *, follows: bool
    ) -> None:
        tensor, blob = call.outputs.get(slot, call.inputs.get(slot)), theirs["blob"]
        if tensor is None or self._ledger.blob(tensor) == blob:
            return
        reference, other = self._record.load(blob), plain(tensor)
        if are_the_same(reference, other):
            self._ledger.note_equal(tensor, blob)
            return
        if call.is_step:
            self._steps.check(call, slot, reference, entry)
        else:
            found = self._findings.judged(contrast(reference, other, for_result(call, other)))
            is_precision = (
                found.what == "type" and reference.is_floating_point() and other.is_floating_point()
            )
            if found.what in ("shape", "type") and not (call.is_own or follows or is_precision):
                return
            if call.drew and found.what == "values" and not found.is_rounding:
                found = _of_draws(call, found, reference, other)
            if not follows:
                is_random = found.what == "values" or (found.what == "shape" and not call.is_whole)
                self._report(found, call, is_random=call.drew and is_random)
            call.follows = call.follows or not found.is_rounding
        self._replace(call, slot, tensor, reference, theirs)

    def _replace(self, call: Call, slot: str, tensor: Any, reference: Any, theirs: Entry) -> None:
        is_written = theirs["is_written"] or slot in call.written
        is_alias = tensor._base is not None or any(tensor is each for each in call.inputs.values())
        is_of_an_input = is_alias and any(
            _shares_memory(tensor, each) for each in call.inputs.values()
        )
        if (is_written or not is_of_an_input) and overwrite(tensor, reference):
            self._ledger.note_equal(tensor, theirs["blob"])
            return
        new = None if is_written else stand_in(tensor, reference)
        result = call.result if new is None else substituted(call.result, tensor, new)
        if result is not call.result:
            call.result, call.outputs[slot] = result, new
            self._ledger.note_equal(new, theirs["blob"])
        elif call.follows:
            self._ledger.note_origin(tensor, Origin(call, follows=True))

    def _report(
        self, found: Contrast, call: Call, *, is_random: bool, is_input: bool = False
    ) -> None:
        if found.is_rounding:
            self._findings.note_rounding(found, call.iteration, call.describe)
        else:
            kind = "random" if is_random else "behaviour"
            self._findings.note_difference(kind, found, call.describe(), is_input=is_input)


def _shares_memory(first: Any, second: Any) -> bool:
    bases = [tensor if tensor._base is None else tensor._base for tensor in (first, second)]
    return bases[0] is bases[1]


def _other_ending(call: Call, beginning: Entry, entry: Entry) -> Contrast | None:
    """How the call ends differently, apart from the numbers that it gives."""
    if bool(call.raised) != bool(entry["raised"]):
        return Contrast("raises", entry["raised"] or "nothing", call.raised or "nothing")
    theirs = {slot: each for slot, each in entry["outputs"].items() if slot.startswith("result")}
    ours = {slot: each for slot, each in call.outputs.items() if slot.startswith("result")}
    if theirs.keys() != ours.keys():
        return Contrast(
            "result", ", ".join(theirs)[:200] or "no tensor", ", ".join(ours)[:200] or "no tensor"
        )
    if beginning["needs_gradient"] != call.needs_gradient:
        return None
    for slot, tensor in ours.items():
        if tensor.is_floating_point() and tensor.requires_grad != theirs[slot]["needs_gradient"]:
            return Contrast(
                "requires_grad", str(not tensor.requires_grad), str(tensor.requires_grad)
            )
    return None


def _of_draws(call: Call, found: Contrast, reference: Any, other: Any) -> Contrast:
    """What can be told of two results that come from different random numbers."""
    operation = call.site.operation
    if _DROPOUT.fullmatch(operation):
        first, second = where_both_kept(reference, other)
        kept = contrast(first, second, for_unwatched(call.epsilon)) if len(first) else None
        if kept and not kept.is_rounding:
            return kept._replace(what="kept")
    if _INDEPENDENT_DRAWS.search(operation) and not are_drawn_alike(reference, other):
        return found._replace(what="distribution")
    return found
