"""The record of one run: the tensors that it trained, the lines it printed and the files it wrote.

The worker's `ending` instrument writes it, as one JSON file for each process.
"""

from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel, ValidationError

from matrix.lab.instrument import Instrument, RecordFolders
from matrix.observation import Observation
from matrix.results.redaction import Redactor

NAMELESS_RANKS = (
    "It cannot tell which rank is whose twin. Start each with the variable RANK, as torchrun does."
)
_VARIABLES = {
    "PYTHONHASHSEED": "0",  # Otherwise each run would go through a set in another order.
    "SOURCE_DATE_EPOCH": "1700000000",  # Otherwise a saved plot would hold the time.
}


class Tensor(BaseModel):
    name: str
    shape: tuple[int, ...]
    type: str
    epsilon: float
    """The size of one rounding in its type, or 0 for integers."""
    digest: int
    """A checksum of its bytes."""
    sketch: list[float]
    """The number of elements that are not finite, and then weighted sums of the others."""
    shown: str
    """Its values, as a message shows them."""
    samples: list[list[float]] = []
    """Each sample is the number of a step, followed by the sketch at that step."""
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
    """Its format could be read. Otherwise only its digest is known."""
    tensors: list[Tensor] = []
    lines: list[TextLine] = []


class ProcessRecord(BaseModel):
    steps: int
    losses: list[float] = []
    optimizers: int
    tensors: list[Tensor]
    lines: list[TextLine]
    files: list[WrittenFile]
    gaps: list[str]
    versions: dict[str, str]
    has_tf32: bool
    is_a_rank: bool = False
    """Whether it has joined a process group of `torch.distributed`."""
    time: float
    """The Unix time at which the process ended."""


class RunRecord(BaseModel):
    torch: str
    processes: dict[str, ProcessRecord]
    """A process has the same name in each run."""

    @property
    def steps(self) -> int:
        return max(process.steps for process in self.processes.values())

    @property
    def losses(self) -> list[float]:
        """Those of the first process that trains."""
        return next(filter(None, (each.losses for each in self.processes.values())), [])

    @property
    def ranks(self) -> int:
        """How many ranks it has. It is 0 if a process that is no rank trains too."""
        processes = self.processes.values()
        if any(process.steps and not process.is_a_rank for process in processes):
            return 0
        return sum(process.is_a_rank for process in processes)

    @property
    def has_nameless_ranks(self) -> bool:
        """Whether two ranks are told apart only by who came first, which differs between runs."""
        ranks = [name for name, process in self.processes.items() if process.is_a_rank]
        return len({name.rpartition("-")[0] for name in ranks}) < len(ranks)

    @property
    def has_optimizer(self) -> bool:
        return any(process.optimizers for process in self.processes.values())

    @property
    def files(self) -> list[WrittenFile]:
        """Each written file, as it was seen by the last process to end."""
        by_name = {}
        for process in sorted(self.processes.values(), key=lambda process: process.time):
            for file in process.files:
                by_name[file.name] = file
        return list(by_name.values())


def recorder(
    record_folders: RecordFolders | None = None,
    *,
    one_algorithm: bool,
    with_steps: bool = False,
    noise: Mapping[str, object] | None = None,
    draws: Mapping[str, object] | None = None,
    imports_torch: bool = False,
) -> Instrument:
    """Returns the instrument. Without folders, it uses those of the run's other instrument."""
    options = {
        "one_algorithm": one_algorithm,
        "with_steps": with_steps,
        "noise": noise,
        "draws": draws,
    }
    return Instrument(
        "ending",
        options,
        _VARIABLES,
        record_folders,
        in_children=True,
        is_seeded=True,
        imports_torch=imports_torch,
    )


def read_record(folder: Path, seen: Observation, redactor: Redactor) -> RunRecord | None:
    """Returns the redacted record, or None if no process came to an orderly end."""
    processes = {}
    try:
        for path in sorted(folder.glob("ending-*")):
            processes[path.name] = ProcessRecord.model_validate_json(path.read_bytes())
    except (OSError, ValidationError):
        return None
    if not processes:
        return None
    for process in processes.values():
        _redact(process, redactor)
    return RunRecord(torch=seen.context.torch.partition("+")[0], processes=processes)


def _redact(process: ProcessRecord, redactor: Redactor) -> None:
    for line in process.lines:
        line.text = redactor.text(line.text)
    for file in process.files:
        file.name = redactor.text(file.name)
        for line in file.lines:
            line.text = redactor.text(line.text)
