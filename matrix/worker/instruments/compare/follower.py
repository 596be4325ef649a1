"""The other side: compares each call with the reference's, and goes on with its numbers."""

from __future__ import annotations

import contextlib
import math
import re
from typing import Any, Iterable

import torch

from ..modes import autocast_epsilon, epsilon_of
from ..randomness import set_state, torch_states
from ..record_files import CUDA_GRAPH, Blob, Full, RecordEntry, RecordReader
from ..tensors import are_identical, base_of, overwrite, plain, real, stand_in, substituted
from .call import ComparedCall, EqualityLedger, TensorOrigin
from .findings import LockStepFindings
from .gradients import GradientChecker, StepChecker
from .graph import GradientEdge
from .tolerance import TensorContrast, contrast, for_result, for_unwatched

_INDEPENDENT_DRAWS = re.compile(
    r"(?i)^rand|normal_?$|uniform_?$|bernoulli|multinomial|poisson|exponential|^dropout$"
)
_DROPOUT = re.compile(r"(?i)dropout(\dd)?")
_MOST_LISTED = 5
_LEAST_DRAWS = 200
_LEAST_FOR_A_LINE = 6
_DEVIATIONS = 8


class Follower:
    def __init__(
        self, record: RecordReader, ledger: EqualityLedger, tolerance: float | None
    ) -> None:
        self._record = record
        self._ledger = ledger
        self._ending = record.peek("end") or {"bound": None, "last": ""}
        self._findings = LockStepFindings(record, tolerance)
        self._branches = _BranchChecker(record, self._findings, self._ending["last"])
        self._generators = _GeneratorsInStep(record, self._findings)
        self._gradients = GradientChecker(record, ledger, self._findings)
        self._steps = StepChecker(record, self._findings)
        self._timings = _LineTimings()
        self._beginnings: dict[str, RecordEntry] = {}

    def begin(self, call: ComparedCall) -> None:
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

    def end(self, call: ComparedCall) -> None:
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

    def gradient(self, key: str, backward: ComparedCall, edge: GradientEdge, gradient: Any) -> Any:
        return self._gradients.check(key, backward, edge, gradient)

    def findings(self, bound: str | None) -> dict[str, Any]:
        has_stopped = self._ending["bound"] or bound == CUDA_GRAPH
        self._branches.note_calls_of_reference(with_tail=not has_stopped)
        return {**self._findings.summary(), **self._timings.summary()}

    def _note_unmatched(self, call: ComparedCall) -> None:
        if call.is_branch:
            self._branches.note_own_call(call)
        for slot, tensor in call.outputs.items():
            if slot in call.written or not self._ledger.is_equal(tensor):
                inherited = [
                    each for each in map(self._ledger.origin, call.inputs.values()) if each
                ]
                drew = call.drew or any(origin.drew for origin in inherited)
                self._ledger.note_origin(tensor, TensorOrigin(call, drew, follows=call.is_branch))

    def _check_input(self, call: ComparedCall, slot: str, theirs: RecordEntry) -> None:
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
        if are_identical(reference, other):
            self._ledger.note_equal(tensor, blob)
            return

        allowance = for_unwatched(max(epsilon_of([other]), autocast_epsilon()))
        found = self._findings.judged(contrast(reference, other, allowance))
        if found.what in ("shape", "type") and not call.is_own and not is_explained:
            return  # torch's insides pass masks around in another form.
        if not is_explained:
            drew = theirs["drew"] or bool(origin and origin.drew)
            is_drawn_parameter = drew and isinstance(tensor, torch.nn.Parameter)
            if (
                is_drawn_parameter
                and found.what == "values"
                and not _are_drawn_alike(reference, other)
            ):
                found = found._replace(what="distribution")
            is_random = drew and found.what in ("values", "shape")
            maker = origin.call if origin else call
            self._report(found, maker, is_random=is_random, is_input=origin is None)
        if not found.is_rounding:
            call.parted_inputs.add(slot)
            self._findings.has_consequences |= is_explained
        if overwrite(tensor, reference):
            self._ledger.note_equal(tensor, blob)
        elif not found.is_rounding:
            call.unequal_inputs.add(slot)
            self._ledger.note_origin(tensor, TensorOrigin(call, follows=True))

    def _check_output(
        self,
        call: ComparedCall,
        slot: str,
        theirs: RecordEntry,
        entry: RecordEntry,
        *,
        follows: bool,
    ) -> None:
        tensor = call.outputs.get(slot, call.inputs.get(slot))
        blob = theirs["blob"]
        if tensor is None or self._ledger.blob(tensor) == blob:
            return
        reference, other = self._record.load(blob), plain(tensor)
        if are_identical(reference, other):
            self._ledger.note_equal(tensor, blob)
            return

        if call.is_step:
            self._steps.check(call, slot, reference, entry)
        else:
            found = self._findings.judged(contrast(reference, other, for_result(call, other)))
            are_floats = reference.is_floating_point() and other.is_floating_point()
            is_precision = found.what == "type" and are_floats
            if found.what in ("shape", "type") and not (call.is_own or follows or is_precision):
                return
            if call.drew and found.what == "values" and not found.is_rounding:
                found = _contrast_of_draws(call, found, reference, other)
            if not follows:
                is_random = found.what == "values" or (found.what == "shape" and not call.is_whole)
                self._report(found, call, is_random=call.drew and is_random)
            if not found.is_rounding:
                call.follows = True
        self._replace(call, slot, tensor, reference, theirs)

    def _replace(
        self, call: ComparedCall, slot: str, tensor: Any, reference: Any, theirs: RecordEntry
    ) -> None:
        """Go on with the reference's values, without writing through a view into an input."""
        is_written = theirs["is_written"] or slot in call.written
        inputs = call.inputs.values()
        is_alias = tensor._base is not None or any(tensor is each for each in inputs)
        is_of_an_input = is_alias and any(base_of(tensor) is base_of(each) for each in inputs)
        if (is_written or not is_of_an_input) and overwrite(tensor, reference):
            self._ledger.note_equal(tensor, theirs["blob"])
            return
        new = None if is_written else stand_in(tensor, reference)
        result = call.result if new is None else substituted(call.result, tensor, new)
        if result is not call.result:
            call.result = result
            call.outputs[slot] = new
            self._ledger.note_equal(new, theirs["blob"])
        elif call.follows:
            self._ledger.note_origin(tensor, TensorOrigin(call, follows=True))

    def _report(
        self, found: TensorContrast, call: ComparedCall, *, is_random: bool, is_input: bool = False
    ) -> None:
        if found.is_rounding:
            self._findings.note_rounding(found, call.iteration, call.describe)
        else:
            kind = "random" if is_random else "behaviour"
            self._findings.note_difference(kind, found, call.describe(), is_input=is_input)


class _BranchChecker:
    """Finds the user's calls that only one side makes. A run of them is one difference."""

    def __init__(
        self, record: RecordReader, findings: LockStepFindings, last_of_reference: str
    ) -> None:
        self._record = record
        self._findings = findings
        self._last_of_reference = last_of_reference
        self._last_matched = ""
        self._parted_after: set[str] = set()

    def note_match(self, key: str) -> None:
        self._last_matched = key

    def note_own_call(self, call: ComparedCall) -> None:
        """Note a call that the reference has not made."""
        self._findings.unmatched += 1
        if self._last_matched not in self._parted_after:
            self._parted_after.add(self._last_matched)
            is_tail = self._last_matched == self._last_of_reference
            found = TensorContrast("branch", "does not make this call", "makes it")
            self._findings.note_difference("behaviour", found, call.describe(), is_tail=is_tail)

    def note_calls_of_reference(self, *, with_tail: bool) -> None:
        """Note the calls that this side has not made. That is known only at the end."""
        for key, position in self._record.untaken():
            entry = self._record.peek(key) if key.endswith(">") else None
            is_tail = position > self._record.furthest
            if entry is None or "branch" not in entry or (is_tail and not with_tail):
                continue
            self._findings.unmatched += 1
            branch = entry["branch"]
            if not self._record.has(branch["after"]) and branch["after"] not in self._parted_after:
                site = self._record.peek(f"site {branch['site']}") or {}
                place = dict(site, iteration=branch["iteration"])
                found = TensorContrast("branch", "makes this call", "does not")
                self._findings.note_difference(
                    "behaviour", found, place, position=position, is_tail=is_tail
                )


class _GeneratorsInStep:
    """Keeps the generators in the reference's states, so that one odd draw changes no others."""

    def __init__(self, record: RecordReader, findings: LockStepFindings) -> None:
        self._record = record
        self._findings = findings
        self._blobs: dict[str, Blob] = {}
        self._states: dict[str, bytes] = {}
        self._first_out_of_step: dict[str, ComparedCall] = {}

    def align(self, blobs: dict[str, Blob], call: ComparedCall) -> None:
        """A generator that only one side has is left alone."""
        if call.is_out_of_order:
            return
        for device, state in torch_states().items():
            if device in blobs:
                self._align_one(device, state, blobs[device], call)

    def _align_one(self, device: str, state: bytes, blob: Blob, call: ComparedCall) -> None:
        if blob != self._blobs.get(device):
            self._blobs[device] = blob
            self._states[device] = self._record.load_bytes(blob)
            self._note_a_draw(device)
        if state != self._states[device]:
            # Newer releases refuse some old CUDA offsets. The draws then show as random.
            with contextlib.suppress(RuntimeError):
                set_state(device, self._states[device])
            self._first_out_of_step.setdefault(device, call)

    def _note_a_draw(self, device: str) -> None:
        """A draw from a generator that we had to set would otherwise have given other numbers."""
        call = self._first_out_of_step.get(device)
        if call and not self._findings.has("random") and not self._findings.has("behaviour"):
            self._findings.note_difference("random", TensorContrast("generator"), call.describe())


class _LineTimings:
    """Adds up the time that each side spends in the calls of each line."""

    def __init__(self) -> None:
        self._lines: dict[object, dict[str, Any]] = {}

    def add(self, call: ComparedCall, reference_seconds: float) -> None:
        key = (call.site.frames[:1], call.site.operation)
        if key not in self._lines:
            self._lines[key] = dict(call.site.describe(), calls=0, reference=0.0, other=0.0)
        line = self._lines[key]
        line["calls"] += 1
        line["reference"] += reference_seconds
        line["other"] += call.seconds

    def summary(self) -> dict[str, Any]:
        lines = sorted(self._lines.values(), key=lambda line: line["reference"] - line["other"])
        totals = {side: sum(line[side] for line in lines) for side in ("reference", "other")}
        slower = [line for line in lines[:_MOST_LISTED] if line["other"] > line["reference"]]
        return {"time": dict(totals, slower=slower)}


def _other_ending(
    call: ComparedCall, beginning: RecordEntry, entry: RecordEntry
) -> TensorContrast | None:
    """Return how the call ends differently, apart from the numbers that it gives."""
    if bool(call.raised) != bool(entry["raised"]):
        return TensorContrast("raises", entry["raised"] or "nothing", call.raised or "nothing")
    theirs = {slot: each for slot, each in entry["outputs"].items() if slot.startswith("result")}
    ours = {slot: each for slot, each in call.outputs.items() if slot.startswith("result")}
    if theirs.keys() != ours.keys():
        return TensorContrast("result", _list_slots(theirs), _list_slots(ours))
    if beginning["needs_gradient"] != call.needs_gradient:
        return None
    for slot, tensor in ours.items():
        needs_gradient = tensor.requires_grad
        if tensor.is_floating_point() and needs_gradient != theirs[slot]["needs_gradient"]:
            return TensorContrast("requires_grad", str(not needs_gradient), str(needs_gradient))
    return None


def _list_slots(slots: Iterable[str]) -> str:
    return ", ".join(slots)[:200] or "no tensor"


def _contrast_of_draws(
    call: ComparedCall, found: TensorContrast, reference: Any, other: Any
) -> TensorContrast:
    """Say what can be told of two results that come from different random numbers."""
    operation = call.site.operation
    if _DROPOUT.fullmatch(operation):
        first, second = real(reference), real(other)
        in_both = (first != 0) & (second != 0)
        first, second = first[in_both], second[in_both]
        kept = contrast(first, second, for_unwatched(call.epsilon)) if len(first) else None
        if kept and not kept.is_rounding:
            return kept._replace(what="kept")
    if _INDEPENDENT_DRAWS.search(operation) and not _are_drawn_alike(reference, other):
        return found._replace(what="distribution")
    return found


def _are_drawn_alike(reference: Any, other: Any) -> bool:
    """Whether independent draws have the same mean and spread, as far as their number can tell."""
    count = reference.numel()
    first, second = real(reference).double(), real(other).double()
    if count < _LEAST_DRAWS:
        return count < _LEAST_FOR_A_LINE or not _are_scaled_copies(first, second)
    for one, another in ((first, second), (first * first, second * second)):
        deviation = math.sqrt(float(one.var() + another.var()) / count)
        if abs(float(one.mean() - another.mean())) > _DEVIATIONS * deviation:
            return False
    return True


def _are_scaled_copies(first: Any, second: Any) -> bool:
    """Whether the same draws were shifted or scaled. With few values, that may be chance."""
    if len(first.unique()) < _LEAST_FOR_A_LINE or torch.allclose(first, second, rtol=1e-3):
        return False
    ours, theirs = first - first.mean(), second - second.mean()
    return bool((ours * theirs).sum() > 0.999999 * ours.norm() * theirs.norm())
