"""The warm catalogue of changes on each minor release: the whole command, against a Python that only imports torch."""

import tempfile
from pathlib import Path

from bench.tools import QUICK, local_plan, medians, program, table, timed
from matrix.backends.host import HostPlace
from matrix.backends.machine import Machine
from matrix.request import Targets
from matrix.settings import load_settings

_ROUNDS = 5


def measure() -> list[str]:
    machine = Machine(load_settings())
    plan = local_plan(machine, Targets(names=("changes",)), ">=1.4")
    rows = []
    with tempfile.TemporaryDirectory() as name:
        for environment in plan.needed_environments():
            # A folder for each release, so that its baseline is of the same cells.
            run = [
                program("torchmatrix"),
                "run",
                "changes",
                "--torch",
                str(environment.torch),
                *QUICK,
            ]
            run += ["--out", environment.id]
            timed(run, Path(name))
            with machine.provide(environment, print) as place:
                assert isinstance(place, HostPlace)
                commands = {"run": run, "import": [str(place.python), "-c", "import torch"]}
                rounds = [
                    {
                        key: timed(command, Path(name), environment.variables)
                        for key, command in commands.items()
                    }
                    for _ in range(_ROUNDS)
                ]
            seconds = medians(rounds)
            figures = (seconds["run"], seconds["import"], seconds["run"] - seconds["import"])
            rows.append([environment.torch, *(f"{figure:.1f} s" for figure in figures)])
    return table(
        [
            f"{len(plan.cases)} changes, median of {_ROUNDS}",
            "torchmatrix",
            "`import torch`",
            "Beyond it",
        ],
        rows,
    )
