"""What one trial run costs: `observe` on a warm worker, less the script's own time."""

import statistics
import tempfile
import time
from pathlib import Path

from bench.tools import local_plan, table
from matrix.backends.machine import Machine
from matrix.lab.lab import Lab
from matrix.request import Targets
from matrix.settings import load_settings

_ROUNDS = 51
_ROWS = [("1.10.0", 0), ("2.16.0", 0), ("2.16.0", 100)]
"""The release, and how many other files lie beside the script."""
_SCRIPT = """
import time
started = time.perf_counter()
import torch
torch.nn.Linear(8, 8)(torch.ones(8)).sum().backward()
print(time.perf_counter() - started)
"""


def measure() -> list[str]:
    headings = [
        "torch",
        "Files beside the script",
        "The script itself",
        f"`observe` adds, median of {_ROUNDS}",
    ]
    return table(headings, [_row(torch, neighbours) for torch, neighbours in _ROWS])


def _row(torch: str, neighbours: int) -> list[object]:
    machine = Machine(load_settings())
    with tempfile.TemporaryDirectory() as name:
        script = Path(name, "bug.py")
        script.write_text(_SCRIPT)
        for number in range(neighbours):
            Path(name, f"{number}.txt").write_text(str(number))
        plan = local_plan(machine, Targets((str(script),)), torch)
    (environment,) = plan.environments.values()
    target = plan.target_for(plan.cells[0])
    own, added = [], []
    with Lab(machine) as lab:
        lab.observe(target, environment)
        for number in range(_ROUNDS):
            started = time.perf_counter()
            seen = lab.observe(target.edited(target.source + b"# edit %d" % number), environment)
            whole = time.perf_counter() - started
            own.append(float(seen.stdout))
            added.append(whole - own[-1])
    return [
        torch,
        neighbours,
        f"{statistics.median(own) * 1000:.0f} ms",
        f"{statistics.median(added) * 1000:.0f} ms",
    ]
