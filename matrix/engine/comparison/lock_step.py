"""The first witness. The reference records its calls on disk, and another side follows them."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from matrix.engine.comparison.free_runs import (
    ROOM_FOR_A_RECORD,
    WITHOUT_TF32,
    ControlNoise,
    sharing,
)
from matrix.engine.comparison.record import RunRecord, read_record, recorder
from matrix.engine.comparison.result import Summary, joined
from matrix.engine.ending import Side
from matrix.errors import BadInput
from matrix.lab.instrument import UNCOMPILED, Instrument, RecordFolders
from matrix.lab.lab import Lab
from matrix.observation import Observation
from matrix.request import CompareOptions
from matrix.sizes import parse_size

_IDLE_THREADS_SLEEP = {"OMP_WAIT_POLICY": "PASSIVE"}
"""Spinning threads would turn the time of every call into noise."""
_OTHER_HASHES = {"PYTHONHASHSEED": "1"}
"""Two Pythons hash strings differently. With a seed that the free runs lack, the reference
differs from itself if that matters, and so is not taken to differ from the other side."""
_SLOWDOWN = 10
"""A watched run may take this many times the limit of a plain one."""
_BYTES_FOR_A_CALL = 20_000
_ROUNDINGS_OF_A_GRADIENT = 4096
"""How far a gradient may be off, where only the training is compared."""


@dataclass(frozen=True)
class LockStepOptions:
    most_calls: int
    most_bytes: int
    tolerance: float | None = None
    only_training: bool = False
    """Set for two versions of the code, whose lines cannot be matched."""
    across_releases: bool = False
    """Set if those two versions also run in two environments."""
    ranks: int = 0
    """Set for a distributed training. Every process is then watched, each against its twin."""

    @classmethod
    def of(cls, options: CompareOptions) -> Self:
        try:
            most_bytes = parse_size(options.max_disk)
        except ValueError as problem:
            raise BadInput(f"--max-disk: {problem}.") from problem
        only_training = options.against is not None
        return cls(options.max_calls, most_bytes, options.tolerance, only_training)

    @property
    def has_the_default_bounds(self) -> bool:
        default = DEFAULT_OPTIONS
        return (self.most_calls, self.most_bytes) == (default.most_calls, default.most_bytes)

    def for_the_instrument(self, side: Side, *, is_follower: bool) -> dict[str, object]:
        # A follower stops where the record ends, so its own bound only has to be high enough.
        most_calls = 2 * self.most_calls if is_follower else self.most_calls
        return {
            "most_calls": most_calls,
            "most_bytes": self.most_bytes // max(self.ranks, 1),
            "every_process": bool(self.ranks),
            "tolerance": self.tolerance,
            # Stopping pytest would only start it again for the other tests.
            "stop_at_bound": not side.target.entry.runs_tests,
        }


DEFAULT_OPTIONS = LockStepOptions.of(CompareOptions())


@dataclass(frozen=True)
class WatchedRun:
    seen: Observation
    folder: Path
    summary: Summary | None
    """None if no call was watched, or if the process did not come to an orderly end."""
    record: RunRecord | None

    @property
    def processes(self) -> list[str]:
        """Those that were watched. Each has the same name in every run."""
        return _watched_processes(self.folder)

    @property
    def has_begun(self) -> bool:
        return bool(self.processes)

    @property
    def has_other_processes(self) -> bool:
        return (self.folder / "other-processes").exists()


def watch(
    lab: Lab,
    side: Side,
    options: LockStepOptions,
    folder: Path,
    leader: Path | None = None,
    noise: ControlNoise | None = None,
) -> WatchedRun:
    """Runs the side as the leader, or as a follower of the record in the `leader` folder."""
    settings = options.for_the_instrument(side, is_follower=leader is not None)
    settings["watch"] = "training" if options.only_training else "calls"
    settings["roundings"] = _ROUNDINGS_OF_A_GRADIENT
    settings["across_releases"] = options.across_releases
    draws = sharing(True, options.most_bytes, with_data=True) if options.across_releases else None
    variables = UNCOMPILED | _IDLE_THREADS_SLEEP
    if options.only_training:
        variables |= WITHOUT_TF32
    if options.across_releases:
        variables |= _OTHER_HASHES
    most_bytes = options.most_bytes + _BYTES_FOR_A_CALL * options.most_calls + ROOM_FOR_A_RECORD
    folders = RecordFolders(folder, leader, most_bytes)
    instruments = [
        recorder(
            one_algorithm=options.only_training,
            draws=draws,
            noise={**asdict(noise), "is_compiled": False} if noise else None,
            imports_torch=options.across_releases and not side.target.imports_torch,
        ),
        Instrument("compare", settings, variables, folders, in_children=bool(options.ranks)),
    ]
    seen = side.slowed(_SLOWDOWN).observe(lab, instruments, fresh=True)
    record = read_record(folder, seen, lab.redactor)
    return WatchedRun(seen, folder, _read_summary(folder, lab), record)


def _read_summary(folder: Path, lab: Lab) -> Summary | None:
    """Joins the summaries of all watched processes. None if one of them has left none."""
    try:
        files = [folder / f"summary{process}" for process in _watched_processes(folder)]
        summaries = [Summary.model_validate_json(file.read_bytes()) for file in files]
    except (OSError, ValidationError):
        return None
    if not summaries:
        return None
    return Summary.model_validate(lab.redactor.value(joined(summaries).model_dump()))


def _watched_processes(folder: Path) -> list[str]:
    return sorted(claim.name.removeprefix("claimed") for claim in folder.glob("claimed*"))
