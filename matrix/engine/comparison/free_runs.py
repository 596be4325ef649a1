"""Runs a side freely, with no lock step: as the reference, as the other side, or as a control."""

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
"""cuBLAS and cuDNN obey this variable whatever flags the script sets."""
ROOM_FOR_A_RECORD = 10**9
"""The bytes that the record of a run may take."""
_SLOWDOWN = 3
"""A control, or a run that shares its draws, may take this many times the limit of a plain run."""
SIGNS = (1, -1)
"""The second control gets the opposite noise, so that one of them crosses any kink nearby."""
_folder_numbers = itertools.count()


@dataclass(frozen=True)
class Setup:
    """How one side is run."""

    side: Side
    helpers: tuple[Instrument, ...] = ()
    """Instruments that make a broken script compute what it means to."""


@dataclass(frozen=True)
class FreeOptions:
    is_same_code: bool
    most_bytes: int
    tolerance: float | None = None
    one_algorithm: bool = False
    """Whether a GPU is held to full float32 and to one of cuDNN's algorithms."""
    is_fresh: bool = True
    is_compiled: bool = False
    across_releases: bool = False
    """Set for two versions of the code in two environments. All runs then share their draws."""
    variables: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class ControlNoise:
    """What makes a run a control. The worker gets these fields by their names."""

    sign: int
    least: float
    """The least size of the noise, as a share of each value."""
    pause: bool
    """Whether the run also waits a moment, so that the times which it prints move too."""
    quiet_steps: int
    """The noise begins only after this many steps."""


class _DrawNote(BaseModel):
    what: str
    places: list[str]


@dataclass(frozen=True)
class FreeRun:
    seen: Observation
    record: RunRecord | None
    folder: Path

    def places_of_draws(self, what: str) -> set[str] | None:
        """Returns where random numbers `"differed"` from the reference's, or stayed `"unshared"`.

        Across releases there are also `"arguments"`, `"copied"`, `"numpy"` and `"full"`.
        It returns None if there was no such draw, and an empty set if their places are not known.
        """
        notes = []
        for path in self.folder.glob("draws-*"):
            for line in path.read_text().splitlines():
                note = _DrawNote.model_validate_json(line)
                if note.what == what:
                    notes.append(note)
        if not notes:
            return None
        return {place for note in notes for place in note.places}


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
        noise: ControlNoise | None = None,
        copy_values: bool | None = None,
        draws_of: FreeRun | None = None,
    ) -> FreeRun:
        """Runs one side, and reads its record.

        Unless `copy_values` is None, the run records its random numbers, or else takes those that
        `draws_of` has recorded.
        """
        side = setup.side
        self._lab.progress.step(side.environment.id, activity)
        folder = self._folder / f"free-{next(_folder_numbers)}"
        instruments = [self._recorder(side, folder, noise, copy_values, draws_of), *setup.helpers]
        if noise or copy_values is not None or setup.helpers:
            side = side.slowed(_SLOWDOWN)
        seen = side.observe(self._lab, instruments, fresh=self._options.is_fresh)
        return FreeRun(seen, read_record(folder, seen, self._lab.redactor), folder)

    def _recorder(
        self,
        side: Side,
        folder: Path,
        noise: ControlNoise | None,
        copy_values: bool | None,
        draws_of: FreeRun | None,
    ) -> Instrument:
        options = self._options
        folder_to_read = draws_of.folder if draws_of else None
        folders = RecordFolders(folder, folder_to_read, options.most_bytes + ROOM_FOR_A_RECORD)
        draws = None
        if copy_values is not None:
            draws = sharing(copy_values, options.most_bytes, with_data=options.across_releases)
        control = None
        if noise:
            control = {**asdict(noise), "is_compiled": options.is_compiled}
        instrument = recorder(
            folders,
            one_algorithm=options.one_algorithm,
            with_steps=True,
            noise=control,
            draws=draws,
            imports_torch=options.across_releases and not side.target.imports_torch,
        )
        variables = {**instrument.variables, **options.variables}
        if options.one_algorithm:
            variables |= WITHOUT_TF32
        return replace(instrument, variables=variables)


def sharing(copy_values: bool, most_bytes: int, *, with_data: bool) -> dict[str, object]:
    """Returns the recorder's options for shared draws."""
    return {"copy_values": copy_values, "most_bytes": most_bytes, "with_data": with_data}


class Controls:
    """Runs of the reference with noise, which show how far rounding can take it from itself."""

    def __init__(
        self,
        runner: FreeRunner,
        reference: Setup,
        run: FreeRun,
        copy_values: bool | None = None,
        quiet_steps: int = 0,
    ) -> None:
        """`run` is the reference's run without noise.

        If that was made with `copy_values`, the controls share its random numbers.
        """
        self.run = run
        self._runner = runner
        self._reference = reference
        self._copy_values = copy_values
        self._quiet_steps = quiet_steps
        self._finished: list[Distances] = []

    def weigh(self, found: dict[Key, Series], least_error: float) -> list[Excess]:
        """Returns what rounding does not explain. A control runs only while something is left."""
        beyond = excesses(found, self._finished, least_error)
        while beyond and len(self._finished) < len(SIGNS):
            self._finished.append(self._run_another(least_error))
            beyond = excesses(found, self._finished, least_error)
        return beyond

    def first(self, least_error: float) -> Distances:
        """Returns the distances of the first control, and runs it if need be."""
        if not self._finished:
            self._finished.append(self._run_another(least_error))
        return self._finished[0]

    def after(self, steps: int) -> "Controls":
        """Returns new controls, whose noise begins only after that many steps."""
        return Controls(self._runner, self._reference, self.run, self._copy_values, steps)

    def _run_another(self, least_error: float) -> Distances:
        """A control that ends in another way than the reference has no distances."""
        count = len(self._finished)
        noise = ControlNoise(
            SIGNS[count], least_error, pause=count > 0, quiet_steps=self._quiet_steps
        )
        control = self._runner.run(
            self._reference,
            "running a control",
            noise=noise,
            copy_values=self._copy_values,
            draws_of=None if self._copy_values is None else self.run,
        )
        if self.run.record and control.record and control.seen.succeeded == self.run.seen.succeeded:
            return distances(self.run.record, control.record, is_same_code=True)
        return Distances()
