"""Writes down each outermost call into torch: its code and tensors before it runs, and its results after."""

from __future__ import annotations

import contextlib
import os
import sys
import threading
from types import FrameType
from typing import Any, Callable, Iterator, Sequence

import torch

from .. import InstrumentOutput
from ..cuda_graphs import is_capturing
from ..ownership import TORCH, WORKER, own_files
from ..tensors import has_values, memory_of, tensors_in, version_of
from .log import Log
from .names import name_of
from .registry import Known, Registry
from .spelling import Unspeakable, spell_context, spell_results

_MOST_VALUES = 20_000
"""Of one tensor."""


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


class Recorder:
    def __init__(self, log: Log, output: InstrumentOutput, values_at: tuple[Any, ...]) -> None:
        self.log = log
        self.registry = Registry()
        self._output = output
        self._values_at = values_at
        self._is_own = own_files(output.top)
        self._short_names: dict[str, str] = {}
        self._watched = (os.getpid(), threading.get_ident())
        self._is_inside = False

    @property
    def is_listening(self) -> bool:
        return not self._is_inside and (os.getpid(), threading.get_ident()) == self._watched

    @contextlib.contextmanager
    def deaf(self) -> Iterator[None]:
        """For the insides of a call, and for our own work."""
        was_inside, self._is_inside = self._is_inside, True
        try:
            yield
        finally:
            self._is_inside = was_inside

    def record(self, call: RecordedCall, spell: Callable[[Callable[[Any], str]], str]) -> Any:
        """Makes the call. One that `spell` cannot write is left out, so its results will count as inputs."""
        with self.deaf():
            self.log.make_room()
            try:
                call.entry["code"] = spell(lambda value: self._refer(call, value))
            except Unspeakable:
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
            raise Unspeakable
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
        read = call.given + call.state
        written = [
            tensor for tensor, version in zip(read, versions) if version_of(tensor) != version
        ]
        written += tensors_in(call.changes)
        ending: dict[str, Any] = {
            "writes": [self.registry.get(tensor).memory for tensor in written]
        }
        has_new_tensor = any(
            all(each is not tensor for tensor in call.given) for each in _results(result)
        )
        if has_new_tensor and not call.is_statement:
            ending["results"] = spell_results(result, lambda tensor: self._define(call, tensor))
        self.log.write(ending)

    def _define(self, call: RecordedCall, tensor: Any) -> str:
        if any(tensor is each for each in call.given):
            return "_"
        memory = memory_of(tensor)
        bases = [
            each for each in call.given if each is call.shows_memory_of or memory_of(each) == memory
        ]
        known = self.registry.add(tensor)
        if bases:
            known.memory = self.registry.get(bases[0]).memory
        return known.code

    def _place(self, frame: FrameType) -> tuple[str, int]:
        file = frame.f_code.co_filename
        if file not in self._short_names:
            self._short_names[file] = self._output.relocated(file)
        return self._short_names[file], frame.f_lineno


def callers() -> list[FrameType]:
    """Innermost first, without torch's frames and ours."""
    frames = []
    frame: FrameType | None = sys._getframe()
    while frame:
        if not frame.f_code.co_filename.startswith((TORCH, WORKER, "<frozen")):
            frames.append(frame)
        frame = frame.f_back
    return frames


def _results(result: Any) -> list[Any]:
    return tensors_in(list(result) if type(result).__module__ == "torch.return_types" else result)


def _facts(tensor: Any, known: Known) -> dict[str, Any] | None:
    """None for a tensor that no plain one can stand in for."""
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
