"""Gives two versions of a program the same random numbers, though they may draw them in another order."""

from __future__ import annotations

import functools
import inspect
import itertools
import linecache
import re
import zlib
from collections import defaultdict, deque
from typing import Any, NamedTuple

import torch

from .. import interception
from .contrast import Contrast
from .findings import Findings, Place
from .randomness import CPU, States, drawn_since, set_state, start_generators, torch_states
from .record import Entry, Reader, Writer
from .values import named_tensors

_MAY_DRAW = re.compile(
    r"^rand|normal_?$|uniform|bernoulli|multinomial|dropout|exponential|poisson|gamma$|dirichlet|cauchy|geometric"
    r"|binomial|rrelu|^lstm$|^gru$|^rnn_(tanh|relu)$|attention"
)


def watch_draws(around: interception.Around) -> None:
    def may_draw(namespace: str, name: str, function: Any) -> bool:
        return inspect.isbuiltin(function) and _MAY_DRAW.search(name) is not None

    interception.wrap_functions(around, "torch torch._C._nn torch.nn.functional", may_draw)
    interception.wrap_tensor_methods(
        around, filter(_MAY_DRAW.search, interception.native_methods())
    )


def name_of_draw(operation: str, arguments: Any) -> str:
    """Among the draws of one name, the text of its line tells which is which."""
    shapes = [list(tensor.shape) for tensor in named_tensors(arguments).values()]
    sizes = [
        each
        for each in arguments
        if type(each) in (int, torch.Size, tuple, list) and not named_tensors(each)
    ]
    in_any_form = operation.rstrip("_")
    return f"draw {in_any_form} {shapes or [list(each) if hasattr(each, '__len__') else each for each in sizes]}"


class Pairing:
    """Finds the draw of the reference that belongs to each of this side's."""

    def __init__(self, record: Reader) -> None:
        self._record = record
        self._taken: set[str] = set()
        self._by_line: dict[tuple[str, str | None], deque[str]] = defaultdict(deque)
        self._by_start: dict[int, deque[str]] = defaultdict(deque)
        self._by_name: dict[str, deque[str]] = defaultdict(deque)
        for key, _ in record.untaken():
            entry = record.peek(key) if key.startswith("draw ") else None
            if entry:
                name = key.rpartition("#")[0]
                self._by_line[name, entry["source"]].append(key)
                self._by_start[entry["start"]].append(key)
                self._by_name[name].append(key)

    @staticmethod
    def digest(states: States) -> int:
        return zlib.crc32(b"".join(states.values()))

    def take(self, name: str, place: Place) -> Entry | None:
        """The next one from the same line.

        A line that the reference lacks has replaced one of its lines. It gets that line's draw if it began where
        a generator now is, marked `is_in_step`. With no such draw either, it gets the next of its name.
        """
        on_this_line = self._by_line[name, place.get("source")]
        if on_this_line:
            return self._take(on_this_line.popleft())
        for device, state in torch_states().items():
            key = self._first_free(self._by_start[self.digest({device: state})])
            if key and not self._has_its_line(key, place):
                return dict(self._take(key), is_in_step=True)
        key = self._first_free(self._by_name[name])
        return self._take(key) if key else None

    def _has_its_line(self, key: str, place: Place) -> bool:
        """Whether another line of this file is still to make that draw."""
        source = (self._record.peek(key) or {})["source"]
        return source != place.get("source") and source in _lines_of(place.get("file", ""))

    def _take(self, key: str) -> Entry:
        self._taken.add(key)
        return self._record.peek(key) or {}

    def _first_free(self, keys: deque[str]) -> str | None:
        while keys and keys[0] in self._taken:
            keys.popleft()
        return keys[0] if keys else None


@functools.lru_cache(maxsize=None)
def _lines_of(file: str) -> set[str]:
    return {line.strip() for line in linecache.getlines(file)}


class Draw(NamedTuple):
    """One that has begun."""

    name: str
    place: Place
    ours: States
    """As it found the generators."""
    theirs: States
    """Of those that the reference drew from here."""


class RecordedDraws:
    def __init__(self, record: Writer) -> None:
        self._record = record
        self._numbers = itertools.count()

    def before(self, name: str, place: Place) -> Draw:
        states = torch_states()
        # cuDNN keeps its own state for an RNN's dropout, and seeds that anew once CUDA's
        # generator has been set. The other side sets it, so this side must too.
        for device in states.keys() - {CPU}:
            set_state(device, states[device])
        return Draw(name, place, states, {})

    def after(self, draw: Draw) -> None:
        drawn = drawn_since(draw.ours)
        states = {device: self._record.store_bytes(state) for device, state in drawn.items()}
        entry = {
            "states": states,
            "source": draw.place.get("source"),
            "start": Pairing.digest(drawn),
        }
        self._record.add(f"{draw.name}#{next(self._numbers)}", entry)


class FollowedDraws:
    def __init__(self, record: Reader, findings: Findings) -> None:
        self._record = record
        self._findings = findings
        self._theirs_by_ours: dict[int, int] = {}
        self._ours_by_theirs: dict[int, int] = {}
        """Each is the hash of a generator's device and state."""
        self._pairing = Pairing(record)

    def before(self, name: str, place: Place) -> Draw:
        """Sets each generator that the reference drew from as it was for this draw."""
        entry = self._pairing.take(name, place)
        blobs = entry["states"] if entry and not entry.get("is_in_step") else {}
        theirs = {device: self._record.load_bytes(blob) for device, blob in blobs.items()}
        start_generators(theirs)
        ours = torch_states()
        theirs = {device: state for device, state in theirs.items() if device in ours}
        for device, state in theirs.items():
            set_state(device, state)
            if state != ours[device] and not self._findings.has("random"):
                self._findings.note_difference("random", Contrast("generator"), place)
        return Draw(name, place, ours, theirs)

    def after(self, draw: Draw) -> None:
        """A side that is seeded again in its loop draws the same numbers each time, which is no matter of chance."""
        states = torch_states()
        for device, state in draw.theirs.items():
            if states[device] != state:  # it has drawn from this one
                ours = hash((device, draw.ours[device]))
                self._note_a_repeat(ours, hash((device, state)), draw.place)

    def _note_a_repeat(self, ours: int, theirs: int, place: Place) -> None:
        repeats, goes_on = "draws the same numbers again", "draws new ones"
        if self._theirs_by_ours.setdefault(ours, theirs) != theirs:
            self._findings.note_difference(
                "behaviour", Contrast("repeats", goes_on, repeats), place
            )
        elif self._ours_by_theirs.setdefault(theirs, ours) != ours:
            self._findings.note_difference(
                "behaviour", Contrast("repeats", repeats, goes_on), place
            )
