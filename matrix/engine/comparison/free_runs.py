"""Runs a side freely: as the reference, as a control with noise, or as the other side."""

import itertools
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from pydantic import BaseModel

from matrix.engine.comparison.distances import distances
from matrix.engine.comparison.record import RunRecord, read_record, recorder
from matrix.engine.comparison.series import Distances, Key, Series
from matrix.engine.comparison.weighing import Excess, excesses
from matrix.engine.ending import Side
from matrix.lab.instrument import Instrument, RecordFolders
from matrix.lab.lab import Lab
from matrix.observation import Observation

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


_SIGNS = (1, -1)


class Controls:
    def __init__(
        self,
        runner: FreeRunner,
        reference: Setup,
        run: FreeRun,
        copy_values: bool | None = None,
        quiet_steps: int = 0,
    ) -> None:
        """`run` is the reference's own. The controls share its draws if it has recorded them, with `copy_values`."""
        self.run = run
        self._runner = runner
        self._reference = reference
        self._copy_values = copy_values
        self._quiet_steps = quiet_steps
        self._finished: list[Distances] = []

    def weigh(self, found: dict[Key, Series], least_error: float) -> list[Excess]:
        """A control is run only while something is left for it to explain."""
        beyond = excesses(found, self._finished, least_error)
        while beyond and len(self._finished) < len(_SIGNS):
            self._run_another(least_error)
            beyond = excesses(found, self._finished, least_error)
        return beyond

    def first(self, least_error: float) -> Distances:
        if not self._finished:
            self._run_another(least_error)
        return self._finished[0]

    def after(self, steps: int) -> "Controls":
        """Others, whose noise begins after that many steps."""
        return Controls(self._runner, self._reference, self.run, self._copy_values, steps)

    def _run_another(self, least_error: float) -> None:
        sign = _SIGNS[len(self._finished)]
        noise = Noise(sign, least_error, pause=bool(self._finished), quiet_steps=self._quiet_steps)
        draws_of = None if self._copy_values is None else self.run
        control = self._runner.run(
            self._reference,
            "running a control",
            noise=noise,
            copy_values=self._copy_values,
            draws_of=draws_of,
        )
        if self.run.record and control.record and control.seen.succeeded == self.run.seen.succeeded:
            self._finished.append(distances(self.run.record, control.record, is_same_code=True))
        else:
            self._finished.append(Distances())
