"""The options that several commands share."""

import dataclasses
import functools
import inspect
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from matrix.errors import BadInput

_LONGEST_TIMEOUT = 7 * 24 * 3600
DEFAULT_OUT = Path("reports/latest")
DEFAULT_JOBS = min(len(os.sched_getaffinity(0)) if sys.platform == "linux" else 2, 4)

Cases = Annotated[
    list[str] | None,
    Argument(
        metavar="[CASE|PATH]...",
        help="Bundled cases (the default), scripts, notebooks, pytest files, folders.",
    ),
]
BaselineSpec = Annotated[
    str | None, Option(metavar="RUN_DIR|URL", help="The run or site to compare with. [default: the run in --out]")
]
GpuName = Annotated[str | None, Option(metavar="NAME", help='Plan for this GPU, as "RTX 4090" or 8.9.')]
Driver = Annotated[str | None, Option(metavar="VERSION", help="With --gpu, its driver.")]
ShardSpec = Annotated[str | None, Option("--shard", metavar="I/N", help="Only the I-th of N shares of the plan.")]
Json = Annotated[bool, Option("--json", help="Print only JSON.")]


@dataclass(frozen=True)
class Select:
    """Which environments and devices."""

    profile: Annotated[str | None, Option(metavar="NAME", help="quick (the default), full, nightly, or your own.")] = (
        None
    )
    torch: Annotated[
        list[str] | None, Option(metavar="SPEC", help="Releases: 1.4,1.10.0,latest or '>=1.8,<2' or all.")
    ] = None
    cuda: Annotated[
        list[str] | None, Option(metavar="SPEC", help="Builds: 11.3, cu113, cpu or all. [default: as pip]")
    ] = None
    device: Annotated[
        list[str] | None, Option(metavar="cpu,cuda", help="[default: cpu, and cuda where there is a GPU]")
    ] = None
    backend: Annotated[Literal["local", "docker"] | None, Option(help="Where environments are made.")] = None
    interpreter: Annotated[
        list[str] | None, Option(metavar="PATH", help="An existing Python as a column. Repeatable.")
    ] = None
    image: Annotated[list[str] | None, Option(metavar="REF", help="An existing image as a column. Repeatable.")] = None
    like: Annotated[Path | None, Option(metavar="FILE", help="The environment in a pasted bug report.")] = None
    requirements: Annotated[
        list[str] | None, Option("--with", metavar="REQUIREMENT", help="Another package to install. Repeatable.")
    ] = None
    python: Annotated[str | None, Option(metavar="3.X", help="The Python version. [default: by release]")] = None


@dataclass(frozen=True)
class Scripts:
    """How the cases run."""

    variants: Annotated[
        list[str] | None, Option("--variant", metavar="NAME", help="Only this variant or test. Repeatable.")
    ] = None
    include: Annotated[
        list[Path] | None, Option(metavar="PATH", help="A file or folder that the script needs. Repeatable.")
    ] = None
    timeout: Annotated[
        float | None, Option(metavar="SECONDS", help="The limit for each cell. [default: the case's, or 300]")
    ] = None
    network: Annotated[bool, Option("--network", help="Give containers the network.")] = False
    cuda_as_cpu: Annotated[bool, Option("--cuda-as-cpu", help="In CPU cells, run CUDA calls on the CPU.")] = False
    fresh: Annotated[bool, Option("--fresh", help="Start a new Python for every cell, never a fork.")] = False

    def __post_init__(self) -> None:
        if self.timeout is not None and not 0 < self.timeout <= _LONGEST_TIMEOUT:
            raise BadInput(f"--timeout takes seconds above 0 and up to {_LONGEST_TIMEOUT}, not {self.timeout:g}.")


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Shows typer the fields of each dataclass parameter, and hands the command the filled dataclass."""
    parameters = inspect.signature(command).parameters
    groups: dict[str, Any] = {
        name: p.annotation for name, p in parameters.items() if dataclasses.is_dataclass(p.annotation)
    }
    flat = [
        member.replace(kind=inspect.Parameter.KEYWORD_ONLY)
        for name, parameter in parameters.items()
        for member in (inspect.signature(groups[name]).parameters.values() if name in groups else [parameter])
    ]

    @functools.wraps(command)
    def grouped(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(**{field.name: values.pop(field.name) for field in dataclasses.fields(group)})
        command(**values)

    grouped.__signature__ = inspect.Signature(flat)  # type: ignore[attr-defined]
    grouped.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    return grouped
