"""Gives a free run the random numbers of another, so that they compare despite other draws.

In one environment it is enough to set torch's generators. Between two, the same state may give
other numbers, so the numbers themselves are copied. Each line whose draws had to be changed is
noted as evidence.
"""

from __future__ import annotations

import json
import os
import random
import re
import sys
import zlib
from typing import Any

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
    RecordEntry,
    RecordReader,
    RecordWriter,
    claim_a_suffix,
    number_of_this_process,
)
from ..tensors import are_identical, is_readable, overwrite, plain
from ..user_code import OperationSite, OperationSites

_DROPOUT = re.compile(r"(feature_)?dropout_?")
_WITH_INNER_DROPOUT = re.compile(r"lstm|gru|rnn_(tanh|relu)|.*attention.*")
_SAMPLER = re.compile(
    r"rand\w*|(log_)?normal_?|uniform_|bernoulli_?|multinomial|exponential_|poisson|cauchy_"
    r"|geometric_|binomial|_standard_gamma|_sample_dirichlet"
)
_LOADER = "DataLoader"


class SharedDraws:
    def __init__(
        self, options: dict[str, Any], output: InstrumentOutput, places: OperationSites
    ) -> None:
        self._copies_values = options["copy_values"]
        self._most_bytes = options["most_bytes"]
        self._output = output
        self._places = places
        self._process: int | None = None
        self._suffix = ""
        self._count = 0
        self._fetches = 0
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
        self._note("differed", self._places.here("dropout"))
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
        place = site.describe()
        theirs = self._pairing.take(name, place) if self._pairing else None
        if theirs and self._set_states(theirs["states"]):
            self._note("differed", site)
        before = torch_states()
        result = event.run()
        drawn = drawn_since(before)
        has_drawn = bool(drawn) or event.kwargs.get("generator") is not None
        is_a_sample = event.name == "dropout" or _SAMPLER.fullmatch(event.name) is not None
        sample = result if has_drawn and is_a_sample and is_readable(result) else None
        if isinstance(self._record, RecordWriter):
            self._write(self._record, name, place.get("source"), drawn, sample)
        elif theirs:
            self._follow(theirs, sample, site)
        elif has_drawn and (sample is None or sample.dim()):  # A single number is a loader's seed.
            self._note("unshared", site)
        return result

    def _write(
        self, record: RecordWriter, name: str, source: str | None, drawn: States, sample: Any
    ) -> None:
        after = torch_states()
        entry = {
            "source": source,
            "states": {device: record.store_bytes(state) for device, state in drawn.items()},
            "states_after": {device: record.store_bytes(after[device]) for device in drawn},
            "start": DrawPairing.digest(drawn),
            "sample": record.store(sample) if self._copies_values and sample is not None else None,
        }
        self._count += 1
        record.add(f"{name}#{self._count}", entry)

    def _follow(self, theirs: RecordEntry, sample: Any, site: OperationSite) -> None:
        assert isinstance(self._record, RecordReader)
        has_drawn_otherwise = self._set_states(theirs["states_after"])
        if has_drawn_otherwise:
            self._note("differed", site)
        if sample is None or theirs["sample"] is None:
            if has_drawn_otherwise and self._copies_values:
                self._note("unshared", site)
            return
        reference = self._record.load(theirs["sample"])
        if not are_identical(reference, plain(sample)):
            self._note("differed", site)
            if not overwrite(sample, reference):
                self._note("unshared", site)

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
            _seed_other_generators(number_of_this_process())
        before = other_states()
        batch = event.run()
        used = [found for found, old, new in zip(as_found, before, other_states()) if old != new]
        if self._fetches == 1:
            self._compare_seeds(zlib.crc32(repr(used).encode()))
        return batch

    def _compare_seeds(self, digest: int) -> None:
        if isinstance(self._record, RecordWriter):
            self._record.add("seeds", {"digest": digest})
        elif self._record and (self._record.peek("seeds") or {}).get("digest") != digest:
            self._note("differed", self._places.here(_LOADER))

    def _start_in_this_process(self) -> None:
        if self._process == os.getpid():
            return
        assert self._output.writes
        self._process = os.getpid()
        self._suffix = claim_a_suffix(self._output.writes, "draws")
        self._count = self._fetches = 0
        self._record = self._pairing = None
        if self._output.reads is None:
            self._record = RecordWriter(self._output.writes, self._most_bytes, self._suffix)
        elif (self._output.reads / f"entries{self._suffix}").exists():
            self._record = RecordReader(self._output.reads, self._suffix)
            self._pairing = DrawPairing(self._record)

    def _note(self, what: str, site: OperationSite) -> None:
        """Write the note at once, since a loader's worker may be ended without warning."""
        assert self._output.writes
        self._start_in_this_process()
        if is_loader_worker():
            places = [_LOADER]
        else:
            places = self._output.relocated([f"{file}:{line}" for file, line, _ in site.frames])
        note = json.dumps({"what": what, "places": places})
        if note not in self._noted:
            self._noted.add(note)
            with (self._output.writes / f"draws{self._suffix}").open("a") as file:
                file.write(f"{note}\n")


def _seed_other_generators(seed: int) -> None:
    random.seed(seed)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(seed)
