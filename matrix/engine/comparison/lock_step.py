"""Runs one side under the instrument. The reference writes a record on disk, and any other side follows that."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from matrix.engine.comparison.free_runs import ROOM_FOR_A_RECORD, WITHOUT_TF32
from matrix.engine.comparison.record import RunRecord, read_record, recorder
from matrix.engine.comparison.result import Summary
from matrix.engine.ending import Side
from matrix.lab.instrument import Instrument, RecordFolders
from matrix.lab.lab import Lab
from matrix.observation import Observation

_SLOWDOWN = 10
"""A watched run may take this many times the limit of a plain one."""
_BYTES_FOR_A_CALL = 20_000
_ROUNDINGS_OF_A_GRADIENT = 4096
"""Where only the training is compared."""
UNCOMPILED = {"TORCHDYNAMO_DISABLE": "1"}
"""The compiler cannot trace through the wrappers."""
_VARIABLES = {
    **UNCOMPILED,
    "OMP_WAIT_POLICY": "PASSIVE",
}  # spinning threads would make every call's time noise


@dataclass(frozen=True)
class Rules:
    most_calls: int
    most_bytes: int
    tolerance: float | None = None
    only_training: bool = False
    """For two versions of the code, whose lines cannot be matched."""


@dataclass(frozen=True)
class Watched:
    seen: Observation
    folder: Path
    summary: Summary | None
    """None if no call was watched, or the process did not come to an orderly end."""
    record: RunRecord | None

    @property
    def has_begun(self) -> bool:
        return (self.folder / "claimed").exists()

    @property
    def has_other_processes(self) -> bool:
        return (self.folder / "other-processes").exists()


def watch(lab: Lab, side: Side, rules: Rules, folder: Path, record: Path | None = None) -> Watched:
    options = {
        "watch": "training" if rules.only_training else "calls",
        "most_calls": rules.most_calls
        * (2 if record else 1),  # a follower stops where the record does
        "most_bytes": rules.most_bytes,
        "tolerance": rules.tolerance,
        "roundings": _ROUNDINGS_OF_A_GRADIENT,
        "stop_at_bound": not side.target.entry.runs_tests,  # pytest would be started again for the other tests
    }
    most_bytes = rules.most_bytes + _BYTES_FOR_A_CALL * rules.most_calls + ROOM_FOR_A_RECORD
    record_folders = RecordFolders(folder, record, most_bytes)
    target = side.target.under(timeout=_SLOWDOWN * side.target.conditions.seconds)
    variables = _VARIABLES | WITHOUT_TF32 if rules.only_training else _VARIABLES
    instruments = [
        recorder(one_algorithm=rules.only_training),
        Instrument("compare", options, variables, record_folders),
    ]
    seen = lab.observe(target, side.environment, side.device, instruments, fresh=True)
    ending = read_record(folder, seen, lab.redactor)
    try:
        summary = Summary.model_validate_json((folder / "summary").read_bytes())
    except (OSError, ValidationError):
        return Watched(seen, folder, None, ending)
    return Watched(
        seen, folder, Summary.model_validate(lab.redactor.value(summary.model_dump())), ending
    )
