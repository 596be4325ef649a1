"""What the parts of the benchmark share."""

import json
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
from matrix.engine.investigation import Investigation
from matrix.lab.lab import Lab
from matrix.plan.cells import Plan
from matrix.request import Selection, Targets

CORES = len(os.sched_getaffinity(0))
QUICK = ("--backend", "local", "--device", "cpu", "--jobs", str(CORES))


def program(name: str) -> str:
    return str(Path(sys.executable).with_name(name))


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return f"{CORES} cores of {model[1] if model else 'an unknown processor'}, {memory:.0f} GiB"


def local_plan(machine: Machine, targets: Targets | None = None, torch: str | None = None) -> Plan:
    """Plans a local run on the CPU. The default is the `quick` matrix."""
    selection = Selection(torch=[torch] if torch else [], backend="local", device=["cpu"])
    investigation = Investigation(targets or Targets(), selection, lab=Lab(machine))
    return investigation.planner.for_this_machine(investigation.cases_to_run())


def python_of(release: str, *options: str) -> str:
    shell = [program("torchmatrix"), "shell", "--backend", "local", "--torch", release]
    ask = ["python", "-c", "import sys; print(sys.executable)"]
    return subprocess.check_output([*shell, *options, "--", *ask], text=True).strip()


def timed(
    command: Sequence[str | Path], folder: Path, variables: Mapping[str, str] | None = None
) -> float:
    started = time.perf_counter()
    environment = {**clean_variables(), **(variables or {})}
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if result.returncode:
        sys.exit(f"{command[0]} failed:\n{result.stdout[-2000:]}{result.stderr[-2000:]}")
    return time.perf_counter() - started


def time_in_turns(
    commands: Mapping[str, Sequence[str]],
    rounds: int,
    folder: Path,
    variables: Mapping[str, str] | None = None,
) -> list[dict[str, float]]:
    """Times the commands in turns, so that a slow minute does not fall on just one of them."""
    return [
        {key: timed(command, folder, variables) for key, command in commands.items()}
        for _ in range(rounds)
    ]


def require_all_passed(folder: Path, tests: int, torch: str) -> None:
    cells = json.loads((folder / "reports/latest/results.json").read_text())["cells"]
    if [cell["status"] for cell in cells] != ["pass"] * tests:
        raise RuntimeError(f"Not every test passed on {torch}, so the time means nothing.")


def medians(rounds: Sequence[Mapping[str, float]]) -> dict[str, float]:
    return {key: statistics.median(one[key] for one in rounds) for key in rounds[0]}


def table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    rule = ["---"] * len(headings)
    return [f"| {' | '.join(map(str, row))} |" for row in (headings, rule, *rows)]
