"""What the `ending` instrument records of one run."""

from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel, ValidationError

from matrix.lab.instrument import Instrument, RecordFolders
from matrix.observation import Observation
from matrix.results.redaction import Redactor

VARIABLES = {
    "PYTHONHASHSEED": "0",  # or each run would go through a set in another order
    "SOURCE_DATE_EPOCH": "1700000000",  # or a plot's file would hold the time
}


class Tensor(BaseModel):
    name: str
    shape: tuple[int, ...]
    type: str
    epsilon: float
    """One rounding of its type. 0 for integers."""
    digest: int
    sketch: list[float]
    """How many elements are not finite, and then weighted sums of the others."""
    shown: str
    samples: list[list[float]] = []
    """Each is a step, and then the sketch at that step."""
    parts: list["Tensor"] = []
    """Its optimizer state, or the gradient that was left in it."""

    @property
    def has_changed(self) -> bool:
        return bool(self.samples) and self.samples[0][1:] != self.sketch


class TextLine(BaseModel):
    text: str
    step: int = 0
    file: str | None = None
    line: int | None = None
    source: str = ""
    """The statement that printed it, or its path in a saved object."""


class WrittenFile(BaseModel):
    name: str
    digest: str
    is_early: bool = False
    """It was complete before the first step."""
    is_late: bool = False
    """It was opened after the last step."""
    is_read: bool = False
    """If not, only its digest is known."""
    tensors: list[Tensor] = []
    lines: list[TextLine] = []


class ProcessRecord(BaseModel):
    steps: int
    optimizers: int
    tensors: list[Tensor]
    lines: list[TextLine]
    files: list[WrittenFile]
    gaps: list[str]
    versions: dict[str, str]
    has_tf32: bool
    time: float
    """When it ended."""


class RunRecord(BaseModel):
    torch: str
    processes: dict[str, ProcessRecord]
    """By a name that is the same in each run."""

    @property
    def steps(self) -> int:
        return max(process.steps for process in self.processes.values())

    @property
    def has_optimizer(self) -> bool:
        return any(process.optimizers for process in self.processes.values())

    @property
    def files(self) -> list[WrittenFile]:
        """As the last process to end has found each."""
        in_order = sorted(self.processes.values(), key=lambda process: process.time)
        return list({file.name: file for process in in_order for file in process.files}.values())


def recorder(
    record_folders: RecordFolders | None = None,
    *,
    one_algorithm: bool,
    with_steps: bool = False,
    noise: Mapping[str, object] | None = None,
    draws: Mapping[str, object] | None = None,
) -> Instrument:
    """With no folders of its own, it writes to those of the run's other instrument."""
    options = {
        "one_algorithm": one_algorithm,
        "with_steps": with_steps,
        "noise": noise,
        "draws": draws,
    }
    return Instrument(
        "ending", options, VARIABLES, record_folders, in_children=True, is_seeded=True
    )


def read_record(folder: Path, seen: Observation, redactor: Redactor) -> RunRecord | None:
    """None if no process came to an orderly end."""
    try:
        paths = sorted(folder.glob("ending-*"))
        processes = {
            path.name: ProcessRecord.model_validate_json(path.read_bytes()) for path in paths
        }
    except (OSError, ValidationError):
        return None
    for process in processes.values():
        for line in [*process.lines, *(line for file in process.files for line in file.lines)]:
            line.text = redactor.text(line.text)
        for file in process.files:
            file.name = redactor.text(file.name)
    torch = seen.context.torch.partition("+")[0]
    return RunRecord(torch=torch, processes=processes) if processes else None
