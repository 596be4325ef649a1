"""Gives a free run the random numbers of another, so that the two can be compared though they draw differently.

In one environment it is enough to set torch's generators. Between two, the same state may give other numbers,
so the numbers themselves are copied. Each line whose draws had to be changed is noted, as evidence.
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

from .. import InstrumentOutput, interception
from ..compare.contrast import are_the_same
from ..compare.draws import Pairing, name_of_draw, watch_draws
from ..compare.places import Places, Site
from ..compare.randomness import (
    States,
    claim_a_suffix,
    drawn_since,
    number_of_this_process,
    other_states,
    set_state,
    start_generators,
    torch_states,
)
from ..compare.record import Entry, Reader, Writer
from ..compare.values import is_readable, overwrite, plain
from ..cuda_graphs import is_capturing
from ..interception import loaded, wrap_method

_DROPOUT = re.compile(r"(feature_)?dropout_?")
_WITH_INNER_DROPOUT = re.compile(r"lstm|gru|rnn_(tanh|relu)|.*attention.*")
_SAMPLER = re.compile(
    r"rand\w*|(log_)?normal_?|uniform_|bernoulli_?|multinomial|exponential_|poisson|cauchy_|geometric_|binomial"
    r"|_standard_gamma|_sample_dirichlet"
)
_LOADER = "DataLoader"


class SharedDraws:
    def __init__(self, options: dict[str, Any], output: InstrumentOutput, places: Places) -> None:
        self._copies_values = options["copy_values"]
        self._most_bytes = options["most_bytes"]
        self._output = output
        self._places = places
        self._process: int | None = None
        self._suffix = ""
        self._count = 0
        self._fetches = 0
        self._noted: set[str] = set()
        self._record: Writer | Reader | None = None
        self._pairing: Pairing | None = None
        watch_draws(self._on_draw)
        interception.wrap_opaque_calls(self._on_draw, with_custom_functions=False)
        if self._copies_values:
            wrap_method(self._on_attention, torch.nn.functional, "multi_head_attention_forward")
        for name in ("_MapDatasetFetcher", "_IterableDatasetFetcher"):
            wrap_method(self._on_fetch, loaded(f"torch.utils.data._utils.fetch.{name}"), "fetch")

    def _on_draw(self, operation: str, function: Any, arguments: Any, options: Any) -> Any:
        if torch._C._get_tracing_state() or is_capturing():
            return function(*arguments, **options)
        with interception.paused():
            if not self._copies_values:
                return self._draw(operation, function, arguments, options)
            if _WITH_INNER_DROPOUT.fullmatch(operation):
                arguments, options = self._without_dropout(arguments, options)
            elif _DROPOUT.fullmatch(operation):
                return self._dropout(operation, function, arguments, options)
            return self._draw(operation, function, arguments, options)

    def _on_attention(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        arguments, options = self._without_dropout(arguments, options)
        return function(*arguments, **options)

    def _without_dropout(self, arguments: Any, options: Any) -> tuple[Any, Any]:
        """A fused kernel does not show its mask, so both runs go without. The rate is its only float."""
        rates = [each for each in (*arguments, options.get("dropout_p")) if isinstance(each, float)]
        if not any(rates):
            return arguments, options
        self._note("differed", self._places.here("dropout"))
        arguments = [0.0 if isinstance(each, float) else each for each in arguments]
        return arguments, {
            name: 0.0 if name == "dropout_p" else value for name, value in options.items()
        }

    def _dropout(self, operation: str, function: Any, arguments: Any, options: Any) -> Any:
        """The mask is what is shared, so that the gradient follows it too."""
        tensor, rate, is_training = [*arguments, *options.values()][:3]
        if not (rate and is_training and is_readable(tensor)):
            return function(*arguments, **options)
        mask = self._draw("dropout", function, (torch.ones_like(tensor), rate, True), {})
        return tensor.mul_(mask) if operation.endswith("_") else tensor * mask

    def _draw(self, operation: str, function: Any, arguments: Any, options: Any) -> Any:
        self._start_in_this_process()
        site = self._places.here(operation)
        name = name_of_draw(operation, arguments)
        place = site.describe()
        theirs = self._pairing.take(name, place) if self._pairing else None
        if theirs and self._set_states(theirs["states"]):
            self._note("differed", site)
        before = torch_states()
        result = function(*arguments, **options)
        drawn = drawn_since(before)
        has_drawn = bool(drawn) or options.get("generator") is not None
        is_a_sample = operation == "dropout" or _SAMPLER.fullmatch(operation) is not None
        sample = result if has_drawn and is_a_sample and is_readable(result) else None
        if isinstance(self._record, Writer):
            self._write(self._record, name, place.get("source"), drawn, sample)
        elif theirs:
            self._follow(theirs, sample, site)
        elif has_drawn and (sample is None or sample.dim()):  # a single number is a loader's seed
            self._note("unshared", site)
        return result

    def _write(
        self, record: Writer, name: str, source: str | None, drawn: States, sample: Any
    ) -> None:
        after = torch_states()
        entry = {
            "source": source,
            "states": {device: record.store_bytes(state) for device, state in drawn.items()},
            "states_after": {device: record.store_bytes(after[device]) for device in drawn},
            "start": Pairing.digest(drawn),
            "sample": record.store(sample) if self._copies_values and sample is not None else None,
        }
        self._count += 1
        record.add(f"{name}#{self._count}", entry)

    def _follow(self, theirs: Entry, sample: Any, site: Site) -> None:
        assert isinstance(self._record, Reader)
        has_drawn_otherwise = self._set_states(theirs["states_after"])
        if has_drawn_otherwise:
            self._note("differed", site)
        if sample is None or theirs["sample"] is None:
            if has_drawn_otherwise and self._copies_values:
                self._note("unshared", site)
            return
        reference = self._record.load(theirs["sample"])
        if not are_the_same(reference, plain(sample)):
            self._note("differed", site)
            if not overwrite(sample, reference):
                self._note("unshared", site)

    def _set_states(self, blobs: dict[str, Any]) -> bool:
        """Tells whether a generator was in another state."""
        assert isinstance(self._record, Reader)
        start_generators(blobs)
        ours = torch_states()
        theirs = {device: self._record.load_bytes(blob) for device, blob in blobs.items()}
        unlike = [device for device, state in theirs.items() if ours.get(device) != state]
        for device in ours.keys() & unlike:
            set_state(device, theirs[device])
        return bool(unlike)

    def _on_fetch(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        """Releases seed NumPy and Python's random differently in a loader's workers."""
        if torch.utils.data.get_worker_info() is None:
            return function(*arguments, **options)
        self._start_in_this_process()
        self._fetches += 1
        as_found = other_states()
        if self._fetches == 1:
            _seed_other_generators(number_of_this_process())
        before = other_states()
        batch = function(*arguments, **options)
        used = [found for found, old, new in zip(as_found, before, other_states()) if old != new]
        if self._fetches == 1:
            self._compare_seeds(zlib.crc32(repr(used).encode()))
        return batch

    def _compare_seeds(self, digest: int) -> None:
        if isinstance(self._record, Writer):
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
            self._record = Writer(self._output.writes, self._most_bytes, self._suffix)
        elif (self._output.reads / f"entries{self._suffix}").exists():
            self._record = Reader(self._output.reads, self._suffix)
            self._pairing = Pairing(self._record)

    def _note(self, what: str, site: Site) -> None:
        """At once, since a loader's worker may be ended without warning."""
        assert self._output.writes
        self._start_in_this_process()
        is_loading = torch.utils.data.get_worker_info() is not None
        places = [f"{file}:{line}" for file, line, _ in site.frames]
        note = json.dumps(
            {"what": what, "places": [_LOADER] if is_loading else self._output.relocated(places)}
        )
        if note not in self._noted:
            self._noted.add(note)
            with (self._output.writes / f"draws{self._suffix}").open("a") as file:
                file.write(f"{note}\n")


def _seed_other_generators(seed: int) -> None:
    random.seed(seed)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(seed)
