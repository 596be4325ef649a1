"""The format of results.json. Keys may be added with a default; anything else needs a new format."""

from datetime import datetime
from typing import Literal

from packaging.version import InvalidVersion, Version
from pydantic import BaseModel, Field

from matrix.results.explanation import Explanation

FORMAT = 1
Status = Literal["pass", "wrong", "fail", "crash", "timeout", "skipped", "error"]
NOT_RUN: tuple[Status, ...] = ("skipped", "error")
"""The statuses that say nothing about the script."""
BEST_TO_WORST: tuple[Status, ...] = ("pass", "fail", "wrong", "timeout", "crash")
Label = Literal["missing-api", "new-syntax", "missing-module", "missing-file"]
"""Marks a `fail` that comes from the script's surroundings rather than from its bug."""


class Raised(BaseModel):
    type: str
    message: str
    traceback: str = ""
    statement: str = ""
    """The script's own line that was running."""


class Observation(BaseModel):
    """What happened when a script ran."""

    exit_code: int | None = None
    signal: int | None = None
    timed_out: bool = False
    oom_kill: bool = False
    """Whether the kernel killed any process for memory meanwhile."""
    started: bool = False
    error: Raised | None = None
    stdout: str = ""
    stderr: str = ""
    warnings: list[str] = []
    seconds: float | None = None
    used_gpu: bool = False
    explanation: Explanation | None = None
    """From a second, instrumented run, which never decides the status."""
    skip: str | None = Field(default=None, exclude=True)
    """pytest's reason for not running a test, which is stored as the cell's reason."""
    tests: list[str] = Field(default=[], exclude=True)
    """What pytest collected, which is stored as rows."""


class Judgement(BaseModel):
    """What one observation means."""

    status: Status
    expected: bool | None = None
    expectation: str | None = None
    reason: str | None = None
    signature: str | None = None
    label: Label | None = None


class Attempt(Observation, Judgement):
    forked: bool = False


class Verdict(Judgement):
    """What all of a cell's attempts mean."""

    flaky: bool = False
    attempts: list[Attempt] = []
    """Every attempt, if they disagree."""
    repeatable: bool | None = None
    """Whether a second run printed the same. None if there was no second run."""


class Identity(BaseModel):
    case: str
    variant: str
    environment: str
    device: Literal["cpu", "cuda"]
    gpu: str | None = None


class Cell(Observation, Verdict, Identity):
    torch: str | None
    cuda: str | None
    python: str | None
    backend: str
    cuda_as_cpu: bool = False
    whole_file: bool = False
    """For a test's row: the verdict is that of collecting its file."""
    replay: str = ""

    @property
    def ran(self) -> bool:
        return self.status not in NOT_RUN

    @property
    def key(self) -> tuple[str, str, str, str, str | None]:
        return (self.case, self.variant, self.environment, self.device, self.gpu)


class EnvironmentRecord(BaseModel):
    """As read from the environment. For one that was never opened, as planned."""

    id: str
    backend: str
    torch: str | None
    build: str
    cuda: str | None
    torch_version: str | None = None
    """`torch.__version__`."""
    python: str | None = None
    platform: str | None = None
    packages: dict[str, str] = {}
    image: str | None = None


class VariantRecord(BaseModel):
    name: str
    description: str = ""
    role: str | None = None


class CaseRecord(BaseModel):
    name: str
    kind: str = "folder"
    title: str = ""
    report: str | None = None
    cause: str = ""
    script: str = ""
    source: str = ""
    """Empty for a very long script."""
    sha256: str
    variants: list[VariantRecord]


class Owed(Identity):
    """A cell that another shard is to run."""

    shard: int
    skip: str | None = None


class Shard(BaseModel):
    """Lets any one shard stand for the whole plan, so that a lost one shows."""

    index: int
    count: int
    plan: dict[str, str]
    """A fingerprint of each part of the plan."""
    gpus: list[str] = []
    owed: list[Owed]
    environments: list[EnvironmentRecord]
    """Those of the owed cells."""


class Results(BaseModel):
    format: int = FORMAT
    torchmatrix: str
    started: datetime
    finished: datetime
    requested_devices: list[str] = []
    notes: list[str] = []
    cases: list[CaseRecord]
    environments: list[EnvironmentRecord]
    cells: list[Cell]
    shard: Shard | None = None


def version_order(version: str | None) -> tuple[int, Version]:
    """Sorts 1.9 before 1.10, and what is not a version last."""
    try:
        return (0, Version(version or ""))
    except InvalidVersion:
        return (1, Version("0"))
