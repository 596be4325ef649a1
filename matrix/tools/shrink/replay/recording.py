"""Runs a target under the worker's `record` instrument, and reads its log of calls."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, ValidationError

from matrix.engine.ending import Side
from matrix.lab.instrument import UNCOMPILED, Instrument, RecordFolders
from matrix.lab.lab import Lab
from matrix.tools.shrink.replay.steps import NUMBERED, Facts, Kind, Step, code_of, declaration
from matrix.tools.shrink.script import BLOCKING, Origin

_MOST_BYTES = 8_000_000
"""The size of one file of the log, which is about 25,000 calls. A process keeps its last two."""
_MOST_PROCESSES = 32
_SLOWDOWN = 10

Number = bool | int | float


@dataclass
class Recording:
    """The calls of one process, with what is known of each numbered tensor, layer or optimizer."""

    steps: list[Step] = field(default_factory=list)
    unfinished: int | None = None
    """The position of the last step that raised, or that the process died in."""
    facts: dict[int, Facts | None] = field(default_factory=dict)
    """A tensor that cannot be made up, such as a sparse one, has None."""
    declarations: dict[int, Step] = field(default_factory=dict)
    """The steps that build the layers and the optimizers."""
    names: dict[int, str] = field(default_factory=dict)
    """The names that the target's own code uses."""
    values: dict[int, dict[int, list[Number]]] = field(default_factory=dict)
    """For a step's position, the values of each tensor that it reads."""
    parts: dict[int, tuple[int, str]] = field(default_factory=dict)
    """For a parameter or a buffer, its layer and its path in that layer."""

    def memory_of(self, number: int) -> int:
        """Returns one number for a tensor and its views, and one for a layer and its parameters."""
        facts = self.facts.get(number)
        memory = facts.memory if facts else number
        if memory in self.parts:
            layer, _ = self.parts[memory]
            return layer
        return memory

    def needs_gradient(self, number: int) -> bool:
        facts = self.facts.get(number)
        return facts is not None and facts.requires_grad

    def with_parts_named(self, code: str) -> str:
        """Spells each parameter or buffer through its layer, as in `_tm1[0].weight`."""

        def spelt(found: re.Match[str]) -> str:
            number = int(found[1])
            if number not in self.parts:
                return found[0]
            layer, path = self.parts[number]
            return code_of(layer) + re.sub(r"\.(\d+)\b", r"[\1]", f".{path}")

        return NUMBERED.sub(spelt, code)


class _LoggedDeclaration(BaseModel):
    number: int
    code: str
    parts: dict[int, str] = {}
    holds: list[int] = []


class _LogEntry(BaseModel):
    """The beginning of a call if it has code, or else its ending."""

    code: str = ""
    kind: Kind = "call"
    operation: str = ""
    context: str = ""
    origins: tuple[Origin, ...] = ()
    tensors: dict[int, Facts | None] = {}
    values: dict[int, list[Number]] = {}
    names: dict[int, str] = {}
    declares: _LoggedDeclaration | None = None
    results: str = ""
    writes: list[int] = []
    raised: bool = False


def record(
    lab: Lab, side: Side, folder: Path, values_at: Origin | None, *, is_blocking: bool
) -> list[Recording]:
    """Runs the target. The calls at the line `values_at` also keep the values of their tensors."""
    record_folders = RecordFolders(folder, most_bytes=3 * _MOST_BYTES * _MOST_PROCESSES)
    options = {"most_bytes": _MOST_BYTES, "values_at": values_at}
    instruments = [Instrument("record", options, UNCOMPILED, record_folders, in_children=True)]
    if is_blocking:
        instruments.append(BLOCKING)
    side.slowed(_SLOWDOWN).observe(lab, instruments)
    return read_recordings(folder)


def read_recordings(folder: Path) -> list[Recording]:
    """Returns one recording for each process that has called torch."""
    recordings = []
    for log in sorted(folder.glob("calls-*")):
        if not log.name.endswith("-before"):
            entries = _entries(Path(f"{log}-before")) + _entries(log)
            recordings.append(_recording(entries))
    return recordings


def _entries(log: Path) -> list[_LogEntry]:
    if not log.exists():
        return []
    entries = []
    for line in log.read_bytes().splitlines():
        try:
            entries.append(_LogEntry.model_validate_json(line))
        except ValidationError:
            break  # The process died while it wrote this line.
    return entries


def _recording(entries: list[_LogEntry]) -> Recording:
    recording = Recording()
    for entry in entries:
        recording.facts |= entry.tensors
        recording.names |= entry.names
        if entry.declares:
            for part, path in entry.declares.parts.items():
                recording.parts[part] = (entry.declares.number, path)
    for entry, following in zip(entries, [*entries[1:], None], strict=True):
        if not entry.code:
            continue
        if following is None or following.code:
            following = _LogEntry(raised=True)  # The call never ended.
        _add_call(recording, entry, following)
    return recording


def _add_call(recording: Recording, beginning: _LogEntry, ending: _LogEntry) -> None:
    position = len(recording.steps)
    if declared := beginning.declares:
        holds = tuple(recording.with_parts_named(code_of(number)) for number in declared.holds)
        recording.declarations[declared.number] = declaration(declared.number, declared.code, holds)
    if beginning.values:
        recording.values[position] = beginning.values
    if ending.raised:
        recording.unfinished = position
    step = Step(
        code=recording.with_parts_named(beginning.code),
        kind=beginning.kind,
        results=ending.results,
        writes=frozenset(map(recording.memory_of, ending.writes)),
        context=beginning.context,
        origins=beginning.origins,
        operation=beginning.operation,
        position=position,
    )
    recording.steps.append(step)
