"""The format of results.json, and the exit code of a run.

A key may be added if it has a default. Any other change needs a new format.
"""

from collections.abc import Iterable
from datetime import datetime
from functools import cache
from typing import Literal

from packaging.version import InvalidVersion, Version
from pydantic import BaseModel

from matrix.judge.settling import Settled
from matrix.results.explanation import Explanation
from matrix.targets.entries import CaseScript, PytestFile

FORMAT = 1

# The exit codes of a run.
AS_EXPECTED = 0
UNEXPECTED = 1
BROKEN_RUN = 3


class Identity(BaseModel):
    case: str
    variant: str
    environment: str
    device: Literal["cpu", "cuda"]
    gpu: str | None = None

    @property
    def key(self) -> tuple[str, str, str, str, str | None]:
        return (self.case, self.variant, self.environment, self.device, self.gpu)


class Cell(Settled, Identity):
    torch: str | None
    cuda: str | None
    python: str | None
    backend: str
    packages: dict[str, str] = {}
    """The versions of NumPy and of the varied packages. The environment lists the others."""
    cuda_as_cpu: bool = False
    whole_file: bool = False
    """Whether this is the verdict on collecting a file of tests, and not on one test."""
    explanation: Explanation | None = None
    """Comes from a second, instrumented run, which never decides the status."""
    replay: str = ""


class EnvironmentRecord(BaseModel):
    """What was read from an environment, or what was planned if it was never opened."""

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


class ChangeRecord(BaseModel):
    """What the catalogue said of a change when it was run."""

    package: str = "torch"
    release: str
    link: str = ""
    """For a change in another package, the notes on that release."""
    pull_requests: list[int] = []
    issues: list[int] = []
    announced: str | Literal[False] | None = None
    summary: str
    remedy: str
    portable_source: str = ""
    messages: list[str] = []
    """The errors and warnings that identify it in other code, each as `Class: fragment`."""
    common_errors: list[str] = []
    """Errors that it gives, but that have many other causes too."""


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
    """The digest of its script or, in a project, of all the code."""
    variants: list[VariantRecord]
    project: str | None = None
    """The name of the project that it ran in."""
    is_suite: bool = False
    """Its rows are the tests of many files, named by their whole ids."""
    declared_torch: list[str] = []
    """The ranges of torch that its project declares, such as `>=1.8,<3`.

    Markers can give several. An empty range admits any release.
    """
    change: ChangeRecord | None = None

    @property
    def output_should_repeat(self) -> bool:
        return self.kind != CaseScript.kind and not self.is_suite

    @property
    def rows_are_tests(self) -> bool:
        return self.kind == PytestFile.kind


class Owed(Identity):
    """A cell that another shard is to run."""

    shard: int
    skip: str | None = None


class Shard(BaseModel):
    """One part of a plan. It lists the other parts' cells, so that a lost shard is noticed."""

    index: int
    count: int
    plan: dict[str, str]
    """A fingerprint of each part of the plan."""
    gpus: list[str] = []
    owed: list[Owed]
    environments: list[EnvironmentRecord]
    """The environments of the owed cells."""


class Results(BaseModel):
    format: int = FORMAT
    torchmatrix: str
    started: datetime
    finished: datetime
    requested_devices: list[str] = []
    strict: bool = False
    """Whether a cell that the harness skipped breaks the run."""
    notes: list[str] = []
    cases: list[CaseRecord]
    environments: list[EnvironmentRecord]
    cells: list[Cell]
    shard: Shard | None = None
    supported: dict[str, list[str]] = {}
    """By case, the releases on which something ran, and no cell failed or had an error."""


@cache
def version_order(version: str | None) -> tuple[int, Version]:
    """Sorts 1.9 before 1.10, and what is not a version last."""
    try:
        return (0, Version(version or ""))
    except InvalidVersion:
        return (1, Version("0"))


def in_version_order(versions: Iterable[str]) -> list[str]:
    return sorted(versions, key=version_order)


def exit_code(results: Results) -> int:
    if any(cell.is_unexpected for cell in results.cells):
        return UNEXPECTED
    ran_nothing = not results.shard and not any(cell.ran for cell in results.cells)
    has_error = any(cell.status == "error" for cell in results.cells)
    has_gap = results.strict and any(
        cell.status == "skipped" and not cell.own_skip for cell in results.cells
    )
    if has_error or ran_nothing or has_gap or idle_devices(results):
        return BROKEN_RUN
    return AS_EXPECTED


def idle_devices(results: Results) -> list[str]:
    """Returns the requested devices on which no cell ran.

    Each GPU counts separately, so that a working pool cannot hide a dead one.
    """
    busy: list[Identity] = [cell for cell in results.cells if cell.ran]
    if results.shard:
        busy += [cell for cell in results.shard.owed if not cell.skip]
    used = {name for cell in busy for name in (cell.device, cell.gpu)}
    idle = [device for device in results.requested_devices if device not in used]
    if "cuda" in results.requested_devices and "cuda" not in idle:
        idle += sorted({cell.gpu for cell in results.cells if cell.gpu and cell.gpu not in used})
    return idle
