"""What the parts share."""

import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from matrix.backends.commands import clean_variables
from matrix.backends.machine import Machine
from matrix.lab.progress import Progress
from matrix.plan.cells import Plan
from matrix.request import Selection, Targets
from matrix.tools.planning import cases_for, planner_for

CORES = len(os.sched_getaffinity(0))
QUICK = ("--backend", "local", "--device", "cpu", "--jobs", str(CORES))


def program(name: str) -> str:
    return str(Path(sys.executable).with_name(name))


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return f"{CORES} cores of {model[1] if model else 'an unknown processor'}, {memory:.0f} GiB"


def local_plan(machine: Machine, targets: Targets | None = None, torch: str | None = None) -> Plan:
    """On the CPU. By default, the `quick` matrix."""
    selection = Selection(torch=[torch] if torch else [], backend="local", device=["cpu"])
    planner = planner_for(selection, machine, Progress())
    return planner.for_this_machine(cases_for(targets or Targets(), planner))


def python_of(release: str) -> str:
    ask = [
        "--backend",
        "local",
        "--torch",
        release,
        "--",
        "python",
        "-c",
        "import sys; print(sys.executable)",
    ]
    return subprocess.check_output([program("torchmatrix"), "shell", *ask], text=True).strip()


def timed(
    command: Sequence[str | Path], folder: Path, variables: Mapping[str, str] | None = None
) -> float:
    started = time.perf_counter()
    environment = {**clean_variables(), **(variables or {})}
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if result.returncode:
        sys.exit(f"{command[0]} failed:\n{result.stdout[-2000:]}{result.stderr[-2000:]}")
    return time.perf_counter() - started


def medians(rounds: Sequence[Mapping[str, float]]) -> dict[str, float]:
    return {key: statistics.median(one[key] for one in rounds) for key in rounds[0]}


def table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    return [
        f"| {' | '.join(map(str, row))} |" for row in (headings, ["---"] * len(headings), *rows)
    ]
