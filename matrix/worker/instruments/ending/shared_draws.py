"""Gives a free run the random numbers of another, so that they compare despite other draws.

In one environment it is enough to set torch's generators. Between two, the same state may give
other numbers, so the numbers themselves are copied. Each line whose draws had to be changed is
noted as evidence.
"""

from __future__ import annotations

import contextlib
import json
import os
import random
import re
import sys
import zlib
from collections import Counter
from typing import Any, Iterator

import torch

from ...intercept.calls import on_opaque_calls
from ...intercept.events import is_capturing, is_loader_worker, on_fetch_in_worker
from ...intercept.wrapping import PAUSE, CallEvent, wrap
from .. import InstrumentOutput
from ..randomness import (
    DrawPairing,
    States,
    drawn_since,
    name_of_draw,
    on_draw,
    other_states,
    set_state,
    start_generators,
    torch_states,
)
from ..record_files import (
    Full,
    RecordEntry,
    RecordReader,
    RecordWriter,
    claim_a_suffix,
    number_of_this_process,
)
from ..tensors import are_identical, is_readable, overwrite, plain
from ..user_code import OperationSite, OperationSites
from .state import are_close, sketch_of

_DROPOUT = re.compile(r"(feature_)?dropout_?")
_WITH_INNER_DROPOUT = re.compile(r"lstm|gru|rnn_(tanh|relu)|.*attention.*")
_SAMPLER = re.compile(
    r"rand\w*|(log_)?normal_?|uniform_|bernoulli_?|multinomial|exponential_|poisson|cauchy_"
    r"|geometric_|binomial|_standard_gamma|_sample_dirichlet"
)
_LOADER = "DataLoader"
_FILLS_ITS_TENSOR = re.compile(r"\w+_(like)?|dropout")
_HUGE, _START_OF_A_HUGE_ONE = 2**24, 1024
"""VGG's layers would fill the record. Releases draw these alike, so their start is only checked."""
_ROUNDING = 1e-5
_SAME_DISTRIBUTION = 1e-2
"""The weights of a draw may come from a model, and so drift with its rounding."""


class SharedDraws:
    def __init__(
        self, options: dict[str, Any], output: InstrumentOutput, places: OperationSites
    ) -> None:
        self._copies_values = options["copy_values"]
        self._is_the_only_check = options["with_data"]
        """No lock step sees the calls, so a copy of values must not hide other arguments."""
        self._their_starts: dict[int, int] = {}
        self._most_bytes = options["most_bytes"]
        self._output = output
        self._places = places
        self._process: int | None = None
        self._suffix = ""
        self._count = 0
        self._fetches = 0
        self._exchanges: Counter[str] = Counter()
        self._noted: set[str] = set()
        self._record: RecordWriter | RecordReader | None = None
        self._pairing: DrawPairing | None = None
        on_draw(self._on_draw)
        on_opaque_calls(self._on_draw)
        if self._copies_values:
            wrap(torch.nn.functional, "multi_head_attention_forward", self._on_attention)
        on_fetch_in_worker(self._on_fetch)

    def _on_draw(self, event: CallEvent) -> Any:
        if torch._C._get_tracing_state() or is_capturing():
            return event.run()
        with PAUSE.held():
            if not self._copies_values:
                return self._draw(event)
            if _WITH_INNER_DROPOUT.fullmatch(event.name):
                self._remove_dropout(event)
            elif _DROPOUT.fullmatch(event.name):
                return self._dropout(event)
            return self._draw(event)

    def _on_attention(self, event: CallEvent) -> Any:
        self._remove_dropout(event)
        return event.run()

    def _remove_dropout(self, event: CallEvent) -> None:
        """A fused kernel does not show its mask, so both runs go without dropout there."""
        # The rate is the only float among such a kernel's arguments.
        candidates = (*event.args, event.kwargs.get("dropout_p"))
        if not any(each for each in candidates if isinstance(each, float)):
            return
        site = self._places.here("dropout")
        self.note("differed", site)
        rates = [each for each in candidates if isinstance(each, float)]
        if self._is_the_only_check and self.exchange("rate", {"rates": rates})["rates"] != rates:
            self.note("arguments", site)
        event.args = [0.0 if isinstance(each, float) else each for each in event.args]
        if "dropout_p" in event.kwargs:
            event.kwargs["dropout_p"] = 0.0

    def _dropout(self, event: CallEvent) -> Any:
        """Share the mask and not the result, so that the gradient follows it too."""
        tensor, rate, is_training = [*event.args, *event.kwargs.values()][:3]
        if not (rate and is_training and is_readable(tensor)):
            return event.run()
        ones = torch.ones_like(tensor)
        mask = self._draw(CallEvent("dropout", event.function, (ones, rate, True), {}))
        return tensor.mul_(mask) if event.name.endswith("_") else tensor * mask

    def _draw(self, event: CallEvent) -> Any:
        self._start_in_this_process()
        site = self._places.here(event.name)
        name = name_of_draw(event)
        operation = event.name.rstrip("_")
        place = site.describe()
        theirs = self._pairing.take(name, place) if self._pairing else None
        arguments = _arguments_of(event) if self._is_the_only_check else []
        if theirs and self._is_the_only_check:
            self._check_for_a_repeat(theirs, site)
            is_alike = are_close(theirs["arguments"], arguments, _SAME_DISTRIBUTION)
            if not is_alike or theirs["operation"] != operation:
                theirs = dict(theirs, sample=None)
        if theirs and self._set_states(theirs["states"]):
            self.note("differed", site)
        before = torch_states()
        result = event.run()
        drawn = drawn_since(before)
        has_drawn = bool(drawn) or event.kwargs.get("generator") is not None
        if self._pairing and theirs and theirs.get("is_in_step") and not has_drawn:
            self._pairing.give_back(theirs)  # Newer optimizers call `torch.ops` for the profiler.
            return result
        is_a_sample = event.name == "dropout" or _SAMPLER.fullmatch(event.name) is not None
        sample = result if has_drawn and is_a_sample and is_readable(result) else None
        is_huge = sample is not None and sample.numel() >= _HUGE and sample.is_contiguous()
        if is_huge and event.name in ("uniform_", "normal_"):
            sample = result.detach().view(-1)[:_START_OF_A_HUGE_ONE]
        if isinstance(self._record, RecordWriter):
            known_by = {
                "source": place.get("source"),
                "operation": operation,
                "arguments": arguments,
            }
            with self._while_there_is_room():
                self._write(self._record, name, known_by, drawn, sample)
        elif theirs:
            self._follow(
                theirs,
                sample,
                site,
                is_only_the_start=sample is not None and sample.numel() < result.numel(),
            )
        elif has_drawn and (sample is None or sample.dim()):  # A single number is a loader's seed.
            self.note("unshared", site)
        return result

    def _write(
        self, record: RecordWriter, name: str, known_by: RecordEntry, drawn: States, sample: Any
    ) -> None:
        after = torch_states()
        entry = {
            **known_by,
            "states": {device: record.store_bytes(state) for device, state in drawn.items()},
            "states_after": {device: record.store_bytes(after[device]) for device in drawn},
            "start": DrawPairing.digest(drawn),
            "sample": record.store(sample) if self._copies_values and sample is not None else None,
        }
        self._count += 1
        record.add(f"{name}#{self._count}", entry)

    def _follow(
        self, theirs: RecordEntry, sample: Any, site: OperationSite, *, is_only_the_start: bool
    ) -> None:
        assert isinstance(self._record, RecordReader)
        has_drawn_otherwise = self._set_states(theirs["states_after"])
        if has_drawn_otherwise:
            self.note("differed", site)
        if sample is None or theirs["sample"] is None:
            if has_drawn_otherwise and self._copies_values:
                self.note("unshared", site)
            return
        reference = self._record.load(theirs["sample"])
        if is_only_the_start:
            if not are_close(sketch_of(reference), sketch_of(sample), _ROUNDING):
                self.note("unshared", site)
        elif not are_identical(reference, plain(sample)):
            self.note("differed", site)
            if not overwrite(sample, reference):
                self.note("unshared", site)

    def _check_for_a_repeat(self, theirs: RecordEntry, site: OperationSite) -> None:
        """Notice a side that is seeded again in its loop, which the copies would hide."""
        if theirs["states"]:
            ours = DrawPairing.digest(torch_states())
            if self._their_starts.setdefault(ours, theirs["start"]) != theirs["start"]:
                self.note("arguments", site)

    def exchange(self, name: str, entry: RecordEntry, tensor: Any = None) -> RecordEntry:
        """Record the entry and its tensor, or return the reference's next of that name.

        The reference gets its own back, and so does a side for which the reference has none.
        """
        self._start_in_this_process()
        self._exchanges[name] += 1
        key = f"call {name}#{self._exchanges[name]}"
        if isinstance(self._record, RecordWriter):
            with self._while_there_is_room():
                blob = None if tensor is None else self._record.store(tensor)
                self._record.add(key, dict(entry, tensor=blob))
        elif self._record and self._record.has(key):
            theirs = self._record.take(key) or {}
            return dict(theirs, tensor=theirs["tensor"] and self._record.load(theirs["tensor"]))
        return dict(entry, tensor=tensor)

    @contextlib.contextmanager
    def _while_there_is_room(self) -> Iterator[None]:
        try:
            yield
        except Full:
            self.note("full", self._places.here("draw"))

    def _set_states(self, blobs: dict[str, Any]) -> bool:
        """Set the generators to the reference's states. Return whether one was in another."""
        assert isinstance(self._record, RecordReader)
        start_generators(blobs)
        ours = torch_states()
        theirs = {device: self._record.load_bytes(blob) for device, blob in blobs.items()}
        unlike = [device for device, state in theirs.items() if ours.get(device) != state]
        for device in ours.keys() & unlike:
            set_state(device, theirs[device])
        return bool(unlike)

    def _on_fetch(self, event: CallEvent) -> Any:
        """Seed NumPy and Python's random in a loader's workers, where releases differ in that."""
        self._start_in_this_process()
        self._fetches += 1
        as_found = other_states()
        if self._fetches == 1:
            seed_other_generators(number_of_this_process())
        before = other_states()
        batch = event.run()
        used = [found for found, old, new in zip(as_found, before, other_states()) if old != new]
        if self._fetches == 1:
            self._compare_seeds(zlib.crc32(repr(used).encode()), as_found[-1] in used)
        return batch

    def _compare_seeds(self, digest: int, has_used_numpy: bool) -> None:
        if isinstance(self._record, RecordWriter):
            self._record.add("seeds", {"digest": digest})
        elif self._record and (self._record.peek("seeds") or {}).get("digest") != digest:
            self.note("differed", self._places.here(_LOADER))
            if has_used_numpy:
                self.note("numpy", self._places.here(_LOADER))

    def _start_in_this_process(self) -> None:
        if self._process == os.getpid():
            return
        assert self._output.writes
        self._process = os.getpid()
        self._suffix = claim_a_suffix(self._output.writes, "draws")
        self._count = self._fetches = 0
        self._exchanges.clear()
        self._record = self._pairing = None
        suffix = f"-of-draws{self._suffix}"  # a lock step keeps its record in the same folder
        if self._output.reads is None:
            self._record = RecordWriter(self._output.writes, self._most_bytes, suffix)
        elif (self._output.reads / f"entries{suffix}").exists():
            self._record = RecordReader(self._output.reads, suffix)
            self._pairing = DrawPairing(self._record)

    def note(self, what: str, site: OperationSite) -> None:
        if is_loader_worker():
            places = [_LOADER]
        else:
            places = self._output.relocated([f"{file}:{line}" for file, line, _ in site.frames])
        self._write_note(what, places)

    def note_copy(self, of_what: str) -> None:
        self._write_note("copied", [of_what])

    def _write_note(self, what: str, places: list[str]) -> None:
        """Write it at once, since a loader's worker may be ended without warning."""
        assert self._output.writes
        self._start_in_this_process()
        note = json.dumps({"what": what, "places": places})
        if note not in self._noted:
            self._noted.add(note)
            with (self._output.writes / f"draws{self._suffix}").open("a") as file:
                file.write(f"{note}\n")


def _arguments_of(event: CallEvent) -> list[float]:
    """Return the numbers that decide a draw's distribution. Releases pass defaults differently."""
    given = [*event.args, *event.kwargs.values()]
    if _FILLS_ITS_TENSOR.fullmatch(event.name) or not _SAMPLER.fullmatch(event.name):
        given = [each for each in given[1:] if not torch.is_tensor(each)]
    numbers: list[float] = []
    for each in given:
        if torch.is_tensor(each) and is_readable(each):
            numbers += sketch_of(each)
        elif type(each) in (int, float):
            numbers.append(each)
    return numbers


def seed_other_generators(seed: int) -> None:
    random.seed(seed)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(seed)
