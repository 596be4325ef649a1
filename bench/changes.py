"""Times a warm run of the known changes on each minor release, against `import torch`."""

import tempfile
from pathlib import Path

from bench.tools import QUICK, local_plan, medians, program, table, time_in_turns, timed
from matrix.backends.host import HostPlace
from matrix.backends.machine import Machine
from matrix.plan.environment import Environment
from matrix.request import Targets
from matrix.settings import load_settings

_ROUNDS = 5


def measure() -> list[str]:
    machine = Machine(load_settings())
    plan = local_plan(machine, Targets(names=("changes",)), ">=1.4")
    with tempfile.TemporaryDirectory() as name:
        rows = [_row(machine, each, Path(name)) for each in plan.needed_environments()]
    title = f"{len(plan.cases)} changes, median of {_ROUNDS}"
    return table([title, "torchmatrix", "`import torch`", "Beyond it"], rows)


def _row(machine: Machine, environment: Environment, folder: Path) -> list[object]:
    run = [program("torchmatrix"), "run", "changes", "--torch", str(environment.torch), *QUICK]
    # Each release has its own output folder, so that its baseline has the same cells.
    run += ["--out", environment.id]
    timed(run, folder)
    with machine.provide(environment, print) as place:
        assert isinstance(place, HostPlace)
        commands = {"run": run, "import": [str(place.python), "-c", "import torch"]}
        seconds = medians(time_in_turns(commands, _ROUNDS, folder, environment.variables))
    figures = (seconds["run"], seconds["import"], seconds["run"] - seconds["import"])
    return [environment.torch, *(f"{figure:.1f} s" for figure in figures)]
