"""Times the warm `quick` matrix against nox, tox and the floor, on the same cells and cores.

The peers get what they can use: environments that are ready and compiled, no install step, every
core, the slowest environment first, huge pages, and OpenMP threads that sleep rather than spin.
"""

import contextlib
import json
import shlex
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench.tools import CORES, QUICK, local_plan, medians, program, table, timed
from matrix.backends.host import HUGE_PAGES, HostPlace
from matrix.backends.machine import Machine
from matrix.settings import load_settings

Cells = dict[str, list[list[str]]]
"""By interpreter, each cell's script and arguments."""

_ROUNDS = 5
_VARIABLES = {
    "OMP_WAIT_POLICY": "PASSIVE",
    "GLIBC_TUNABLES": f"{HUGE_PAGES}:glibc.rtld.execstack=2",
}
_SMALL_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=0"}
_NOXFILE = """
import json, nox
CELLS = list(json.load(open("cells.json")).items())

@nox.session(venv_backend="none", allow_parallel=True)
@nox.parametrize("number", range(len(CELLS)))
def environment(session, number):
    python, cells = CELLS[number]
    for cell in cells:
        session.run(python, *cell, success_codes=[0, 1], external=True, silent=True)
"""
# No isolation at all: one process an environment, and every cell in it.
_FLOOR = """
import json, os, runpy, sys
for sys.argv in json.loads(sys.argv[1]):
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except Exception as error:
        assert type(error).__name__ in ("RuntimeError", "WrongResult")
os._exit(0)
"""
# The least that isolation can cost: the same, with a fork around each cell and nothing else.
_BARE_FORKS = """
import gc, json, os, runpy, sys
gc.disable()
import argparse, torch
if int(torch.__version__.split(".")[0]) >= 2 and not torch.__version__.startswith("2.0."):
    import torch._dynamo
gc.freeze()
gc.enable()
for sys.argv in json.loads(sys.argv[1]):
    if os.fork() == 0:
        try:
            runpy.run_path(sys.argv[0], run_name="__main__")
        except Exception as error:
            os._exit(type(error).__name__ not in ("RuntimeError", "WrongResult"))
        os._exit(0)
    assert os.wait()[1] == 0
os._exit(0)
"""


def measure() -> list[str]:
    with tempfile.TemporaryDirectory() as name, contextlib.ExitStack() as held:
        folder = Path(name)
        run = [program("torchmatrix"), "run", *QUICK]
        timed(run, folder)
        cells = _cells(held)
        contenders: dict[str, Callable[[], float]] = {
            "torchmatrix, report included": lambda: timed(run, folder),
            "the same without huge pages": lambda: timed(run, folder, _SMALL_PAGES),
            "the floor": lambda: _in_one_python(_FLOOR, cells, folder),
            "bare forks": lambda: _in_one_python(_BARE_FORKS, cells, folder),
        }
        peers = {
            f"nox -j {CORES}": _nox(cells, folder),
            f"tox with tox-uv, -p {CORES}": _tox(cells, folder),
        }
        # In turns, so that a slow minute of the machine does not fall on one of them.
        rounds = [{key: run_it() for key, run_it in contenders.items()} for _ in range(_ROUNDS)]
        seconds = medians(rounds)
        seconds |= {key: timed(command, folder, _VARIABLES) for key, command in peers.items()}
    ours = next(iter(seconds.values()))
    heading = f"{sum(map(len, cells.values()))} cells on {len(cells)} environments"
    rows = [[key, f"{taken:.1f}", f"{taken / ours:.2f}"] for key, taken in seconds.items()]
    return table([heading, "Seconds", "Against torchmatrix"], rows)


def _cells(held: contextlib.ExitStack) -> Cells:
    machine = Machine(load_settings())
    plan = local_plan(machine)
    cells = {}
    for environment in reversed(plan.needed_environments()):
        place = held.enter_context(machine.provide(environment, print))
        assert isinstance(place, HostPlace)
        commands = []
        for cell in plan.cells:
            if cell.environment == environment.id:
                script = plan.cases[cell.case].target.entry.script
                commands.append([str(script), "--variant", cell.variant, "--device", "cpu"])
        cells[str(place.python)] = commands
    return cells


def _in_one_python(code: str, cells: Cells, folder: Path) -> float:
    def run(python: str) -> float:
        return timed([python, "-c", code, json.dumps(cells[python])], folder, _VARIABLES)

    started = time.perf_counter()
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(run, cells))
    return time.perf_counter() - started


def _nox(cells: Cells, folder: Path) -> list[str]:
    (folder / "noxfile.py").write_text(_NOXFILE)
    (folder / "cells.json").write_text(json.dumps(cells))
    return [program("nox"), "-j", str(CORES)]


def _tox(cells: Cells, folder: Path) -> list[str]:
    names = ",".join(f"e{number}" for number in range(len(cells)))
    lines = ["[tox]", f"env_list = {names}"]
    lines += ["[testenv]", "skip_install = true", "allowlist_externals = *", "pass_env = *"]
    for number, python in enumerate(cells):
        lines += [f"[testenv:e{number}]", "commands ="]
        lines += [f"  - {shlex.join([python, *cell])}" for cell in cells[python]]
    (folder / "tox.ini").write_text("\n".join(lines) + "\n")
    timed([program("tox"), "run", "--notest"], folder)
    return [program("tox"), "run-parallel", "-p", str(CORES)]
