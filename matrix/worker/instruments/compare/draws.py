"""Gives two versions of a program the same random numbers, though they may draw them in another order."""

from __future__ import annotations

import itertools
import re
from collections import defaultdict, deque
from typing import Any

import torch

from .contrast import Contrast
from .findings import Findings
from .randomness import as_bytes, torch_state
from .record import Reader, Writer
from .values import named_tensors

MAY_DRAW = re.compile(
    r"^rand|normal_?$|uniform|bernoulli|multinomial|dropout|exponential|poisson|gamma$|dirichlet|cauchy|geometric"
    r"|binomial|rrelu|^lstm$|^gru$|^rnn_(tanh|relu)$|attention"
)
_LOOK_AHEAD = 32


def name_of_draw(operation: str, arguments: Any) -> str:
    """Among the draws of one name, the text of its line tells which is which."""
    shapes = [list(tensor.shape) for tensor in named_tensors(arguments).values()]
    sizes = [each for each in arguments if type(each) in (int, torch.Size, tuple, list) and not named_tensors(each)]
    return f"draw {operation} {shapes or [list(each) if hasattr(each, '__len__') else each for each in sizes]}"


class RecordedDraws:
    def __init__(self, record: Writer) -> None:
        self._record = record
        self._numbers = itertools.count()

    def before(self, name: str, place: dict[str, Any]) -> None:
        entry = {"state": self._record.store(torch_state()), "source": place.get("source")}
        self._record.add(f"{name}#{next(self._numbers)}", entry)

    def after(self) -> None:
        pass


class FollowedDraws:
    def __init__(self, record: Reader, findings: Findings) -> None:
        self._record = record
        self._findings = findings
        self._running: tuple[int, int, dict[str, Any]] | None = None
        """The generator's state here and in the reference, each as a hash, and the place."""
        self._theirs_by_ours: dict[int, int] = {}
        self._ours_by_theirs: dict[int, int] = {}
        self._keys: dict[str, deque[str]] = defaultdict(deque)
        for key, _ in record.untaken():
            if key.startswith("draw "):
                self._keys[key.rpartition("#")[0]].append(key)

    def before(self, name: str, place: dict[str, Any]) -> None:
        """Sets the generator as the reference had it for this draw."""
        keys = self._keys[name]
        if not keys:
            return
        entries = {key: self._record.peek(key) or {} for key in itertools.islice(keys, _LOOK_AHEAD)}
        key = next((key for key, entry in entries.items() if entry["source"] == place.get("source")), keys[0])
        keys.remove(key)
        state = self._record.load(entries[key]["state"])
        self._running = (hash(as_bytes(torch_state())), hash(as_bytes(state)), place)
        if as_bytes(state) != as_bytes(torch_state()):
            torch.default_generator.set_state(state)
            if not self._findings.has("random"):
                self._findings.note_difference("random", Contrast("generator"), place)

    def after(self) -> None:
        """A side that is seeded again in its loop draws the same numbers each time, which is no matter of chance."""
        running, self._running = self._running, None
        if running is None or hash(as_bytes(torch_state())) == running[1]:  # it has drawn nothing
            return
        ours, theirs, place = running
        repeats, goes_on = "draws the same numbers again", "draws new ones"
        if self._theirs_by_ours.setdefault(ours, theirs) != theirs:
            self._findings.note_difference("behaviour", Contrast("repeats", goes_on, repeats), place)
        elif self._ours_by_theirs.setdefault(theirs, ours) != ours:
            self._findings.note_difference("behaviour", Contrast("repeats", repeats, goes_on), place)
