"""Runs a side freely, as the reference, a control or the other side."""

import itertools
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from pydantic import BaseModel

from matrix.lab.instrument import Instrument, RecordFolders
from matrix.lab.lab import Lab
from matrix.observation import Observation
from matrix.tools.sides import Side
from matrix.tools.witness.record import RunRecord, read_record, recorder

WITHOUT_TF32 = {"NVIDIA_TF32_OVERRIDE": "0"}
"""For a comparison of training. cuBLAS and cuDNN obey it whatever the script's flags say."""
_SLOWDOWN = 3
"""A control, or a run that shares its draws, may take this many times the limit of a plain one."""
ROOM_FOR_A_RECORD = 10**9
_folder_numbers = itertools.count()


@dataclass(frozen=True)
class Setup:
    """How one side is run."""

    side: Side
    helpers: tuple[Instrument, ...] = ()
    """They make a broken script compute what it means."""


@dataclass(frozen=True)
class FreeOptions:
    is_same_code: bool
    most_bytes: int
    tolerance: float | None = None
    one_algorithm: bool = False
    """Whether a GPU is held to full float32 and to one of cuDNN's algorithms."""
    is_fresh: bool = True
    is_compiled: bool = False
    variables: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Noise:
    """What makes a run a control."""

    sign: int
    least: float
    """As a share of each value."""
    pause: bool
    """Whether it also waits a moment, so that the times which it prints move too."""
    quiet_steps: int
    """It adds none until the run has made this many."""


class _DrawNote(BaseModel):
    what: str
    places: list[str]


@dataclass(frozen=True)
class FreeRun:
    seen: Observation
    record: RunRecord | None
    folder: Path

    def places_of_draws(self, what: str) -> set[str] | None:
        """Of those that `differed` from the reference's, or stayed `unshared`. None if there is no such draw."""
        lines = [
            line for path in self.folder.glob("draws-*") for line in path.read_text().splitlines()
        ]
        notes = [note for note in map(_DrawNote.model_validate_json, lines) if note.what == what]
        return {place for note in notes for place in note.places} if notes else None


class FreeRunner:
    def __init__(self, lab: Lab, options: FreeOptions, folder: Path) -> None:
        self._lab = lab
        self._options = options
        self._folder = folder

    def run(
        self,
        setup: Setup,
        activity: str,
        *,
        noise: Noise | None = None,
        copy_values: bool | None = None,
        draws_of: FreeRun | None = None,
    ) -> FreeRun:
        """With `copy_values` set either way, it records its draws, or takes those of `draws_of`."""
        side, options = setup.side, self._options
        self._lab.progress.step(side.environment.id, activity)
        folder = self._folder / f"free-{next(_folder_numbers)}"
        record_folders = RecordFolders(
            folder, draws_of.folder if draws_of else None, options.most_bytes + ROOM_FOR_A_RECORD
        )
        draws = (
            None
            if copy_values is None
            else {"copy_values": copy_values, "most_bytes": options.most_bytes}
        )
        control = {**asdict(noise), "is_compiled": options.is_compiled} if noise else None
        instrument = recorder(
            record_folders,
            one_algorithm=options.one_algorithm,
            with_steps=True,
            noise=control,
            draws=draws,
        )
        variables = {
            **instrument.variables,
            **options.variables,
            **(WITHOUT_TF32 if options.one_algorithm else {}),
        }
        target = side.target
        if noise or draws or setup.helpers:
            target = target.under(timeout=_SLOWDOWN * target.conditions.seconds)
        instruments = [replace(instrument, variables=variables), *setup.helpers]
        seen = self._lab.observe(
            target, side.environment, side.device, instruments, fresh=options.is_fresh
        )
        return FreeRun(seen, read_record(folder, seen, self._lab.redactor), folder)
