"""Writes down each outermost call: its code and tensors before it runs, and its results after."""

from __future__ import annotations

import contextlib
import itertools
import json
import os
import re
import weakref
from types import FrameType
from typing import Any, Callable, Sequence

import torch

from ... import WORKER
from ...intercept.calls import tensors_in
from ...intercept.events import is_capturing
from ...intercept.wrapping import ReentrancyGuard
from .. import InstrumentOutput
from ..tensors import has_values, memory_of, version_of
from ..user_code import TORCH, RunningModule, own_files, stack
from .spelling import CannotSpell, spell_context, spell_results

_MOST_VALUES = 20_000
"""The most elements of one tensor whose values are written down."""


class RecordedCall:
    def __init__(self, operation: str, make: Callable[[], Any], kind: str = "call") -> None:
        self.make = make
        self.entry: dict[str, Any] = {"operation": operation, "kind": kind}
        self.given: list[Any] = []
        """The tensors in its code."""
        self.state: list[Any] = []
        """The parameters and buffers of its layer."""
        self.changes: Any = None
        """What it changes, though no version may show that."""
        self.is_statement = False
        self.shows_memory_of: Any = None


class _NumberedValue:
    def __init__(self, number: int, reference: weakref.ref[Any]) -> None:
        self.number = number
        self.reference = reference
        self.memory = number
        """The number of the tensor that it is a view of, or its own."""
        self.is_named = False

    @property
    def code(self) -> str:
        return f"_tm{self.number}"


class CallRecorder:
    def __init__(self, log: CallLog, output: InstrumentOutput, values_at: tuple[Any, ...]) -> None:
        self.log = log
        self.registry = _ValueNumbers()
        self._output = output
        self._values_at = values_at
        self._is_own = own_files(output.top)
        self._short_names: dict[str, str] = {}
        self.guard = ReentrancyGuard()
        """It is held for the insides of a call, and for our own work."""

    def record(self, call: RecordedCall, spell: Callable[[Callable[[Any], str]], str]) -> Any:
        """Make the call. If `spell` cannot write it, its results will count as inputs."""
        with self.guard.held():
            self.log.make_room()
            try:
                call.entry["code"] = spell(lambda value: self._refer(call, value))
            except CannotSpell:
                return call.make()
            versions = [version_of(tensor) for tensor in call.given + call.state]
            self._write_beginning(call)
            try:
                result = call.make()
            except Exception:
                self.log.write({"raised": True})
                raise
            self._write_ending(call, result, versions)
            return result

    def _refer(self, call: RecordedCall, value: Any) -> str:
        if not isinstance(value, torch.Tensor):
            raise CannotSpell
        call.given.append(value)
        return self.registry.get(value).code

    def _write_beginning(self, call: RecordedCall) -> None:
        frames = callers()
        own_frames = [frame for frame in frames if self._is_own(frame.f_code.co_filename)]
        origins = [self._place(frame) for frame in frames[:1] + own_frames[:1]]
        entry = {
            **call.entry,
            "context": spell_context(),
            "origins": origins,
            "tensors": {},
            "values": {},
        }
        names = entry.setdefault("names", {})
        wants_values = self._values_at in origins and not is_capturing()
        for tensor in call.given:
            known = self.registry.get(tensor)
            if self.log.is_news((known.number, tensor.is_leaf and tensor.requires_grad)):
                entry["tensors"][known.number] = _facts(tensor, known)
            name = None if known.is_named else name_of(tensor, frames)
            if name:
                names[known.number] = name
                known.is_named = True
            if wants_values and has_values(tensor) and _has_few_plain_values(tensor):
                entry["values"][known.number] = tensor.detach().reshape(-1).tolist()
        self.log.write(entry)

    def _write_ending(
        self, call: RecordedCall, result: Any, versions: Sequence[int | None]
    ) -> None:
        read = zip(call.given + call.state, versions)
        written = [tensor for tensor, version in read if version_of(tensor) != version]
        written += tensors_in(call.changes)
        ending: dict[str, Any] = {"writes": [self.registry.get(each).memory for each in written]}
        given = set(map(id, call.given))
        has_new_tensor = any(id(tensor) not in given for tensor in _results(result))
        if has_new_tensor and not call.is_statement:
            ending["results"] = spell_results(result, lambda tensor: self._define(call, tensor))
        self.log.write(ending)

    def _define(self, call: RecordedCall, tensor: Any) -> str:
        if any(tensor is each for each in call.given):
            return "_"
        memory = memory_of(tensor)
        known = self.registry.add(tensor)
        for given in call.given:
            if given is call.shows_memory_of or memory_of(given) == memory:
                known.memory = self.registry.get(given).memory
                break
        return known.code

    def _place(self, frame: FrameType) -> tuple[str, int]:
        file = frame.f_code.co_filename
        if file not in self._short_names:
            self._short_names[file] = self._output.relocated(file)
        return self._short_names[file], frame.f_lineno


class _ValueNumbers:
    """Numbers the tensors, layers and optimizers of a run, without keeping any of them alive."""

    def __init__(self) -> None:
        self._known: dict[int, _NumberedValue] = {}
        self._numbers = itertools.count(1)

    def get(self, value: Any) -> _NumberedValue:
        known = self._known.get(id(value))
        return known if known and known.reference() is value else self.add(value)

    def add(self, value: Any) -> _NumberedValue:
        key = id(value)
        reference = weakref.ref(value, lambda _: self._known.pop(key, None))
        known = _NumberedValue(next(self._numbers), reference)
        self._known[key] = known
        return known


class CallLog:
    """The file of calls. Each is on the disk before it is made, since it may crash the process.

    A long run leaves only its end: the present file, and the one before.
    """

    def __init__(self, output: InstrumentOutput, most_bytes: int) -> None:
        assert output.writes
        self._path = output.writes / f"calls-{os.getpid()}"
        self._most_bytes = most_bytes
        self._size = 0
        self._told: set[object] = set()

    def make_room(self) -> None:
        if self._size > self._most_bytes:
            self._path.replace(f"{self._path}-before")
            self._size = 0
            self._told.clear()

    def is_news(self, fact: object) -> bool:
        """Return True the first time that a fact comes up in the present file."""
        is_new = fact not in self._told
        self._told.add(fact)
        return is_new

    def write(self, entry: dict[str, Any]) -> None:
        # It is opened each time, since a script may close descriptors that it does not know.
        with self._path.open("ab", buffering=0) as file:
            self._size += file.write(json.dumps(entry).encode() + b"\n")


def callers() -> list[FrameType]:
    """Return the running frames, innermost first, without torch's and ours."""
    hidden = (TORCH, WORKER, "<frozen")
    return [frame for frame in stack() if not frame.f_code.co_filename.startswith(hidden)]


def name_of(value: Any, frames: Sequence[FrameType]) -> str | None:
    """Return the callers' name for it. The outermost one says most: `logits`, and not `x`."""
    for frame in reversed(frames):
        with contextlib.suppress(RuntimeError):  # Another thread has changed the variables.
            variables = frame.f_locals
            attributes: dict[str, Any] = {}
            if frame is frames[0]:
                attributes = getattr(variables.get("self"), "__dict__", {})
            for name, each in itertools.chain(variables.items(), attributes.items()):
                if each is value and name != "self" and name.isidentifier():
                    return name
    return None


def name_of_layer(layers: list[Any]) -> str:
    """Name the first of the running layers. `head[2] (Dropout)` becomes `head_dropout`."""
    path = RunningModule(layers).name().partition(" ")[0]
    last = re.findall(r"[^\W\d]\w*", path)[-1]
    kind = type(layers[0]).__name__.lower()
    if last == type(layers[0]).__name__:
        return kind
    return f"{last}_{kind}" if path.endswith("]") else last


def _results(result: Any) -> list[Any]:
    return tensors_in(list(result) if type(result).__module__ == "torch.return_types" else result)


def _facts(tensor: Any, known: _NumberedValue) -> dict[str, Any] | None:
    """Describe a tensor. Return None if no plain one can stand in for it."""
    if tensor.layout != torch.strided or tensor.is_quantized or getattr(tensor, "is_nested", False):
        return None
    return {
        "shape": list(tensor.shape),
        "dtype": str(tensor.dtype),
        "device": tensor.device.type,
        "requires_grad": tensor.requires_grad,
        "memory": known.memory,
    }


def _has_few_plain_values(tensor: Any) -> bool:
    return bool(tensor.numel() <= _MOST_VALUES and "complex" not in str(tensor.dtype))
