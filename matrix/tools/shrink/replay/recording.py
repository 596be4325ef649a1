"""Runs a target under the recorder, and reads its log."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, ValidationError

from matrix.engine.ending import Side
from matrix.lab.instrument import Instrument, RecordFolders
from matrix.lab.lab import Lab
from matrix.tools.shrink.replay.steps import NUMBERED, Facts, Kind, Step, code_of, declaration
from matrix.tools.shrink.script import BLOCKING, Origin

_MOST_BYTES = 8_000_000
"""Of one file of the log, which is about 25,000 calls. A process keeps two."""
_MOST_PROCESSES = 32
_SLOWDOWN = 10
_VARIABLES = {"TORCHDYNAMO_DISABLE": "1"}  # the compiler cannot trace through the wrappers
Number = bool | int | float


class _Declared(BaseModel):
    number: int
    code: str
    parts: dict[int, str] = {}
    holds: list[int] = []


class _Entry(BaseModel):
    """The beginning of a call if it has code, or else its ending."""

    code: str = ""
    kind: Kind = "call"
    operation: str = ""
    context: str = ""
    origins: tuple[Origin, ...] = ()
    tensors: dict[int, Facts | None] = {}
    values: dict[int, list[Number]] = {}
    names: dict[int, str] = {}
    declares: _Declared | None = None
    results: str = ""
    writes: list[int] = []
    raised: bool = False


@dataclass
class Recording:
    steps: list[Step] = field(default_factory=list)
    unfinished: int | None = None
    """The position of the last step that raised, or that the process died in."""
    facts: dict[int, Facts | None] = field(default_factory=dict)
    declarations: dict[int, Step] = field(default_factory=dict)
    """Of the layers and the optimizers."""
    names: dict[int, str] = field(default_factory=dict)
    values: dict[int, dict[int, list[Number]]] = field(default_factory=dict)
    """By a step's position: those of its tensors."""
    parts: dict[int, tuple[int, str]] = field(default_factory=dict)
    """For a parameter or a buffer: its layer, and its path there."""

    def memory_of(self, number: int) -> int:
        facts = self.facts.get(number)
        memory = facts.memory if facts else number
        return self.parts[memory][0] if memory in self.parts else memory

    def needs_gradient(self, number: int) -> bool:
        facts = self.facts.get(number)
        return bool(facts and facts.requires_grad)

    def with_parts_named(self, code: str) -> str:
        def spelt(found: re.Match[str]) -> str:
            layer, path = self.parts.get(int(found[1]), (None, ""))
            return (
                found[0]
                if layer is None
                else code_of(layer) + re.sub(r"\.(\d+)\b", r"[\1]", f".{path}")
            )

        return NUMBERED.sub(spelt, code)


def record(
    lab: Lab, side: Side, folder: Path, values_at: Origin | None, *, is_blocking: bool
) -> list[Recording]:
    """One for each process that called torch."""
    record_folders = RecordFolders(folder, most_bytes=3 * _MOST_BYTES * _MOST_PROCESSES)
    options = {"most_bytes": _MOST_BYTES, "values_at": values_at}
    instrument = Instrument("record", options, _VARIABLES, record_folders, in_children=True)
    target = side.target.under(timeout=_SLOWDOWN * side.target.conditions.seconds)
    instruments = [instrument, BLOCKING] if is_blocking else [instrument]
    lab.observe(target, side.environment, side.device, instruments)
    logs = [path for path in sorted(folder.glob("calls-*")) if not path.name.endswith("-before")]
    return [_recording(_entries(Path(f"{log}-before")) + _entries(log)) for log in logs]


def _entries(log: Path) -> list[_Entry]:
    entries = []
    for line in log.read_bytes().splitlines() if log.exists() else []:
        try:
            entries.append(_Entry.model_validate_json(line))
        except ValidationError:  # the process died as it wrote
            break
    return entries


def _recording(entries: list[_Entry]) -> Recording:
    recording = Recording()
    for entry in entries:
        recording.facts |= entry.tensors
        recording.names |= entry.names
        if entry.declares:
            recording.parts |= {
                part: (entry.declares.number, path) for part, path in entry.declares.parts.items()
            }
    for entry, following in zip(entries, [*entries[1:], None], strict=True):
        if entry.code:
            ending = following if following and not following.code else _Entry(raised=True)
            _add_call(recording, entry, ending)
    return recording


def _add_call(recording: Recording, beginning: _Entry, ending: _Entry) -> None:
    position = len(recording.steps)
    if declared := beginning.declares:
        holds = tuple(recording.with_parts_named(code_of(number)) for number in declared.holds)
        recording.declarations[declared.number] = declaration(declared.number, declared.code, holds)
    if beginning.values:
        recording.values[position] = beginning.values
    if ending.raised:
        recording.unfinished = position
    step = Step(
        recording.with_parts_named(beginning.code),
        beginning.kind,
        ending.results,
        frozenset(map(recording.memory_of, ending.writes)),
        beginning.context,
        beginning.origins,
        beginning.operation,
        position=position,
    )
    recording.steps.append(step)
