"""How the fields of a request are spelt on the command line."""

import dataclasses
import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

from typer import Argument, Option

Names = Annotated[
    list[str] | None,
    Argument(
        metavar="[CASE|PATH]...",
        help="Bundled cases (the default), scripts, notebooks, pytest files, issues, folders.",
    ),
]
Name = Annotated[
    str | None,
    Argument(metavar="[CASE|PATH]", help="A bundled case, script, notebook, pytest file or issue."),
]
Json = Annotated[bool, Option("--json", help="Print only JSON.")]

_OPTIONS: dict[str, tuple[str, str | None, str]] = {
    # A field's name: its flag, what follows that, and its help.
    "profile": (
        "--profile",
        "NAME",
        "quick (the default), full, changes, published, nightly, or your own.",
    ),
    "torch": (
        "--torch",
        "SPEC",
        "Releases: 1.4,1.10.0,latest or '>=1.8,<2' or all, declared or nightly.",
    ),
    "cuda": ("--cuda", "SPEC", "Builds: 11.3, cu113, cpu or all. [default: as pip]"),
    "device": (
        "--device",
        "cpu,cuda",
        "[default: the profile's, or cpu, and cuda where there is a GPU]",
    ),
    "backend": ("--backend", None, "Where environments are made."),
    "interpreter": ("--interpreter", "PATH", "An existing Python as a column. Repeatable."),
    "image": ("--image", "REF", "An existing image as a column. Repeatable."),
    "like": ("--like", "FILE", "The environment in a bug report, a lock file or a Dockerfile."),
    "requirements": ("--with", "REQUIREMENT", "Another package to install. Repeatable."),
    "requirement_files": (
        "-r --requirements",
        "FILE",
        "A requirements file to install. Repeatable.",
    ),
    "as_of": (
        "--as-of",
        "DATE|release",
        "Take the other packages as of that day, or of each torch release.",
    ),
    "vary": (
        "--vary",
        "NAME=V1,V2",
        "A column for each version of a package, or of python. Repeatable.",
    ),
    "project": (
        "--project",
        "DIR",
        "Run in a copy of this tree, with its dependencies. Alone: its tests.",
    ),
    "command": ("--command", "'CMD'", "Run this command line, in place of a case or path."),
    "extras": ("--extra", "NAME", "An extra or dependency group of the project. Repeatable."),
    "python": ("--python", "3.X", "The Python version. [default: by release]"),
    "variants": ("--variant", "NAME", "Only this variant or test. Repeatable."),
    "include": ("--include", "PATH", "A file or folder that the script needs. Repeatable."),
    "cwd": (
        "--cwd",
        "DIR",
        "The folder that the script starts in. [default: where its paths lead]",
    ),
    "timeout": ("--timeout", "SECONDS", "The limit for each cell. [default: the case's, or 300]"),
    "steps": ("--steps", "N", "End the training after N optimizer steps."),
    "batches": ("--batches", "N", "End each pass over a DataLoader after N batches."),
    "network": ("--network", None, "Give containers the network."),
    "allow_write": (
        "--allow-write",
        "PATH",
        "Let the code change this file or folder on this machine. Repeatable.",
    ),
    "cuda_as_cpu": ("--cuda-as-cpu", None, "In CPU cells, run CUDA calls on the CPU."),
    "fresh": ("--fresh", None, "Start a new Python for every cell, never a fork."),
    "isolate": ("--isolate", None, "Give each pytest test a process of its own."),
    "jobs": ("--jobs -j", "N", "Environments at a time. [default: cores, to 4]"),
    "resume": ("--resume", None, "Run only what is missing from --out, or has changed."),
    "shard": ("--shard", "I/N", "Only the I-th of N shares of the plan."),
    "slurm": ("--slurm", "PARTITION", "Run as a Slurm job array of --jobs tasks."),
    "prebuild": ("--prebuild", None, "With --slurm, build the environments here first."),
    "explain": ("--explain", None, "Name the line behind each in-place error."),
    "plan_file": ("--plan", "FILE", "Run a frozen plan."),
    "deadline": (
        "--deadline",
        "TIME",
        "After this long, as 30m or 5h, stop and report what there is.",
    ),
    "keep": (
        "--keep",
        "GLOB",
        "Bring such files back from each cell, to OUT/artifacts. Repeatable.",
    ),
    "gpu": ("--gpu", "NAME", 'Plan for this GPU, as "RTX 4090" or 8.9.'),
    "driver": ("--driver", "VERSION", "With --gpu, its driver."),
    "out": ("--out", "DIR", "Where the report goes."),
    "baseline": (
        "--baseline",
        "RUN_DIR|URL",
        "The run or site to compare with. [default: the run in --out]",
    ),
    "strict": ("--strict", None, "Exit 3 if a cell is skipped, other than by a test's own choice."),
    "survey": ("--survey", "DIR", "Make the API page of this survey. [default: the shipped one]"),
    "pools": ("--pools", None, "Spread it over the configured pools of runners."),
    "frozen_file": ("--out", "FILE", "Freeze the whole plan for `run --plan`."),
    "github_output": (
        "--github-output",
        "FILE",
        "With --pools, add the shards there as a job matrix.",
    ),
    "by": ("--by", None, "What counts as a change."),
    "over": ("--over", "NAME", "Search this package's releases, or python's, with torch held."),
    "against": (
        "--against",
        "PATH|REVISION",
        "Compare the training with that of this version, the reference.",
    ),
    "tolerance": (
        "--tolerance",
        "X",
        "The error that still counts as rounding. [default: by type and operation]",
    ),
    "max_calls": (
        "--max-calls",
        "N",
        "Stop comparing after this many calls, or steps with --against.",
    ),
    "max_disk": ("--max-disk", "SIZE", "Stop comparing when the record is this large."),
    "max_steps": (
        "--max-steps",
        "N",
        "Stop comparing after this many optimizer steps, but not before the fault.",
    ),
    "check": ("--check", "PATH", "Judge this diff or edited copy, and write no patch of its own."),
    "write": ("--write", None, "Apply the patch, if it is proved."),
    "page_folder": ("--out", "DIR", "Write a page there, with a plot of the error along the run."),
    "source": ("--from", "SPEC", "The release that the code was written for. [default: found]"),
    "to": ("--to", "SPEC", "The release to move it to. [default: latest]"),
    "static": ("--static", None, "Only read the source. Install nothing, and run nothing."),
    "good": ("--good", "SPEC", "Releases on which the script must pass."),
    "script_file": ("--out", "FILE", "Where the script goes. [default: repro_NAME.py]"),
    "case_folder": (
        "--case",
        "DIR",
        "Write it as a case folder, with what it does on real releases.",
    ),
    "budget": ("--budget", "SECONDS", "After this long, take the best script so far."),
    "only": ("--only", "NAME", "Only this operator, layer or optimizer. Repeatable."),
    "survey_folder": ("--out", "DIR", "Where the findings, the page and the records go."),
    "try_all": ("--all", None, "Try every release, for a change that comes and goes."),
}
_TOOLS = "bisect explain compare fix shrink triage upgrade"
_HELP_BY_COMMAND: dict[str, dict[str, str | None]] = {
    # Where the help above would be untrue. None hides an option that is accepted and has no effect.
    "profile": {f"{_TOOLS} shell": "Take the releases and options of quick, full, or your own."},
    "device": {"bisect compare fix shrink survey triage upgrade": "[default: cpu]"},
    "interpreter": {
        _TOOLS: "An existing Python to run in. Repeatable.",
        "shell": "An existing Python.",
    },
    "image": {_TOOLS: "An existing image to run in. Repeatable.", "shell": "An existing image."},
    "like": {
        "upgrade": None,
        "bisect": "With --over, the environment in a bug report, a lock file or a Dockerfile.",
    },
    "vary": {
        "upgrade": None,
        _TOOLS: "An environment for each version of a package, or of python. Repeatable.",
        "shell": "One version of a package, or of python. Repeatable.",
    },
    "timeout": {_TOOLS: "The limit for a plain run of the code. [default: the case's, or 300]"},
    "steps": {_TOOLS: "End the training after N optimizer steps. [default: set if it is long]"},
    "cuda_as_cpu": {_TOOLS: "Run CUDA calls on the CPU. [default: if the code needs that]"},
    "out": {"triage": "Where the reply, the page and the script go."},
    "baseline": {"survey": "The survey or site whose dates of nightly changes are kept."},
    "shard": {"survey": "Only the I-th of N runs of neighbouring environments."},
    "fresh": {"compare": None},  # it never forks
    "gpu": {"run": 'With --slurm, the GPU of the nodes, as "RTX 4090" or 8.9.'},
    "tolerance": {"fix upgrade": "The error that still counts as rounding. [default: by type]"},
    "page_folder": {"upgrade": "Write the patch there, and a page with both loss curves."},
    "write": {"upgrade": "Apply the patch, if it is proved. With --static, apply its edits."},
    "torch": {"upgrade": "The same as --to, or as --from and --to: 1.4,latest."},
    "python": {"upgrade": "The Python of the new side. [default: 3.13]"},
}


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Makes an option of each field of a dataclass parameter. The command gets the dataclass."""
    groups: dict[str, Any] = {}
    parameters: list[inspect.Parameter] = []
    for name, parameter in inspect.signature(command).parameters.items():
        if dataclasses.is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            fields = _option_fields(parameter.annotation)
            parameters += [_as_parameter(field, command.__name__) for field in fields]
        else:
            parameters.append(parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY))

    @functools.wraps(command)
    def grouped(**values: Any) -> None:
        for name, group in groups.items():
            given = {field.name: values.pop(field.name) for field in _option_fields(group)}
            values[name] = group(
                **{key: value for key, value in given.items() if value is not None}
            )
        command(**values)

    grouped.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    grouped.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return grouped


def _option_fields(group: Any) -> list[dataclasses.Field[Any]]:
    return [field for field in dataclasses.fields(group) if field.name in _OPTIONS]


def _help(name: str, command: str) -> str | None:
    for commands, text in _HELP_BY_COMMAND.get(name, {}).items():
        if command in commands.split():
            return text
    return _OPTIONS[name][2]


def _as_parameter(field: dataclasses.Field[Any], command: str) -> inspect.Parameter:
    flags, metavar, _ = _OPTIONS[field.name]
    text = _help(field.name, command)
    option = Option(*flags.split(), metavar=metavar, help=text, hidden=text is None)
    annotation = Annotated[field.type, option]  # type: ignore[name-defined]
    default = None if field.default is dataclasses.MISSING else field.default
    return inspect.Parameter(
        field.name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation
    )
