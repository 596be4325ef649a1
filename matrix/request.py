"""What a user asks for and what comes back, as plain values. The command line fills them in."""

import math
import os
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from matrix.errors import BadInput

DEFAULT_OUT = Path("reports/latest")
DEFAULT_JOBS = min(len(os.sched_getaffinity(0)) if sys.platform == "linux" else 2, 4)
Criterion = Literal["outcome", "output", "warning", "numbers", "time", "memory"]
_DURATION = re.compile(r"\s*(\d+(?:\.\d+)?)\s*([smh]?)\s*")
_SECONDS_IN = {"": 1, "s": 1, "m": 60, "h": 3600}
_LONGEST_TIMEOUT = 7 * 24 * 3600


@dataclass(frozen=True)
class Targets:
    """What to run, and how."""

    names: tuple[str, ...] = ()
    arguments: tuple[str, ...] = ()
    """They are passed to the scripts."""
    project: Path | None = None
    command: str | None = None
    extras: list[str] = field(default_factory=list)
    variants: list[str] = field(default_factory=list)
    include: list[Path] = field(default_factory=list)
    cwd: Path | None = None
    timeout: float | None = None
    steps: int | None = None
    batches: int | None = None
    network: bool = False
    allow_write: list[Path] = field(default_factory=list)
    cuda_as_cpu: bool = False
    fresh: bool = False
    isolate: bool = False
    bundled: tuple[Literal["cases", "changes", "package_changes"], ...] = ("cases",)
    """What runs when there are no names, no project and no command."""
    reported_in: Path | None = None
    """The bug report that has named what is run, which makes that a stranger's choice."""

    def __post_init__(self) -> None:
        if self.timeout is not None and not 0 < self.timeout <= _LONGEST_TIMEOUT:
            raise BadInput(
                f"--timeout takes seconds above 0 and up to {_LONGEST_TIMEOUT}, "
                f"not {self.timeout:g}."
            )
        for option, limit in (("--steps", self.steps), ("--batches", self.batches)):
            if limit is not None and limit < 1:
                raise BadInput(f"{option} takes a number from 1, not {limit}.")
        if self.command is not None and not self.command.strip():
            raise BadInput("--command is empty. Give a command line, such as 'python train.py'.")
        for path in self.allow_write:
            if not os.access(path, os.F_OK):
                raise BadInput(
                    f"--allow-write {path}: there is no such file or folder. "
                    "Make it, or name its folder."
                )


@dataclass(frozen=True)
class Selection:
    """Which environments and devices."""

    profile: str | None = None
    torch: list[str] = field(default_factory=list)
    cuda: list[str] = field(default_factory=list)
    device: list[str] = field(default_factory=list)
    backend: Literal["local", "docker"] | None = None
    interpreter: list[str] = field(default_factory=list)
    image: list[str] = field(default_factory=list)
    like: Path | None = None
    requirements: list[str] = field(default_factory=list)
    requirement_files: list[Path] = field(default_factory=list)
    as_of: str | None = None
    python: str | None = None
    vary: list[str] = field(default_factory=list)

    @property
    def names_environments(self) -> bool:
        return bool(self.torch or self.profile or self.interpreter or self.image or self.like)


@dataclass(frozen=True)
class GpuOptions:
    """The GPU of a machine other than this one."""

    gpu: str | None = None
    driver: str | None = None

    def __post_init__(self) -> None:
        if self.driver and not self.gpu:
            raise BadInput("--driver goes with --gpu.")


@dataclass(frozen=True)
class RunOptions:
    """Where and how a plan is carried out."""

    jobs: int | None = None
    resume: bool = False
    shard: str | None = None
    slurm: str | None = None
    prebuild: bool = False
    explain: bool = False
    plan_file: Path | None = None
    deadline: str | None = None
    keep: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        _check_jobs(self.jobs)
        if self.slurm and self.shard:
            raise BadInput(
                "--slurm makes its own shards, so leave out --shard. --jobs says how many."
            )
        if self.slurm and self.deadline:
            raise BadInput(
                "--slurm takes its time limit from `time` in the slurm setting, "
                "so leave out --deadline."
            )
        if self.deadline is not None and not _DURATION.fullmatch(self.deadline):
            raise BadInput(
                f"--deadline takes a time such as 90s, 30m or 5h, not {self.deadline!r}."
            )

    @property
    def seconds_allowed(self) -> float:
        duration = _DURATION.fullmatch(self.deadline or "")
        return float(duration[1]) * _SECONDS_IN[duration[2]] if duration else math.inf


@dataclass(frozen=True)
class ReportOptions:
    """Where the report goes, and how it is judged."""

    out: Path = DEFAULT_OUT
    baseline: str | None = None
    strict: bool = False
    survey: Path | None = None


@dataclass(frozen=True)
class PlanOptions:
    """What is to become of a plan that is not run."""

    pools: bool = False
    shard: str | None = None
    frozen_file: Path | None = None
    github_output: Path | None = None


@dataclass(frozen=True)
class BisectOptions:
    by: Criterion = "outcome"
    try_all: bool = False
    over: str = "torch"
    words: tuple[str, ...] = ()
    """The arguments of the command line, which the write-up repeats."""


@dataclass(frozen=True)
class CompareOptions:
    against: str | None = None
    tolerance: float | None = None
    max_calls: int = 100_000
    max_disk: str = "4GB"
    page_folder: Path | None = None

    def __post_init__(self) -> None:
        if self.tolerance is not None and not 0 <= self.tolerance < math.inf:
            raise BadInput(
                f"--tolerance takes a share of the result's size, such as 1e-3, "
                f"not {self.tolerance:g}."
            )
        if self.max_calls < 1:
            raise BadInput(f"--max-calls takes a number from 1, not {self.max_calls}.")
        if self.against is not None and not self.against.strip():
            raise BadInput(
                "--against is empty. Give a file, a folder or a git revision, such as HEAD."
            )


@dataclass(frozen=True)
class FixOptions:
    check: Path | None = None
    write: bool = False
    tolerance: float | None = None
    max_steps: int = 1000
    max_disk: str = "4GB"

    def __post_init__(self) -> None:
        if self.max_steps < 1:
            raise BadInput(f"--max-steps takes a number from 1, not {self.max_steps}.")


@dataclass(frozen=True)
class UpgradeOptions:
    source: str | None = None
    to: str | None = None
    static: bool = False
    write: bool = False
    page_folder: Path | None = None
    tolerance: float | None = None
    max_disk: str = "4GB"


@dataclass(frozen=True)
class ShrinkOptions:
    good: list[str] = field(default_factory=list)
    script_file: Path | None = None
    case_folder: Path | None = None
    budget: float = 600

    def __post_init__(self) -> None:
        if not self.budget > 0:
            raise BadInput(f"--budget takes seconds above 0, not {self.budget:g}.")


@dataclass(frozen=True)
class TriageOptions:
    out: Path = Path("reports/triage")


@dataclass(frozen=True)
class SurveyOptions:
    only: list[str] = field(default_factory=list)
    survey_folder: Path = Path("reports/survey")
    jobs: int | None = None
    resume: bool = False
    shard: str | None = None
    baseline: str | None = None

    def __post_init__(self) -> None:
        _check_jobs(self.jobs)


@dataclass(frozen=True)
class Answer:
    """What a command prints, and its exit code."""

    text: str = ""
    exit_code: int = 0
    data: object = None
    """What --json prints in place of the text."""


def _check_jobs(jobs: int | None) -> None:
    if jobs is not None and jobs < 1:
        raise BadInput(f"--jobs takes a number from 1, not {jobs}.")
