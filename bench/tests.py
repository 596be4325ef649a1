"""A file of quick tests: the whole command, report included, against plain pytest in the same environment."""

import json
import tempfile
from pathlib import Path

from bench.tools import QUICK, local_plan, medians, program, table, timed
from matrix.backends.host import HostPlace
from matrix.backends.machine import Machine
from matrix.request import Targets
from matrix.settings import load_settings

_TESTS, _ROUNDS = 200, 5
_RELEASES = ("1.10.0", "2.16.0")
_TEST = "\n\ndef test_{number}():\n    assert torch.ones({number}).sum() == {number}\n"


def measure() -> list[str]:
    headings = [
        f"{_TESTS} tests, median of {_ROUNDS}",
        "pytest",
        "torchmatrix",
        "1.3 x pytest + 2 s",
    ]
    return table(headings, [_row(torch) for torch in _RELEASES])


def _row(torch: str) -> list[str]:
    machine = Machine(load_settings())
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        file = folder / "test_quick.py"
        file.write_text(
            "import torch\n" + "".join(_TEST.format(number=number) for number in range(_TESTS))
        )
        ours = [program("torchmatrix"), "run", file.name, "--torch", torch, *QUICK]
        timed(ours, folder)
        cells = json.loads((folder / "reports/latest/results.json").read_text())["cells"]
        if [cell["status"] for cell in cells] != ["pass"] * _TESTS:
            raise RuntimeError(f"Not every test passed on {torch}, so the time means nothing.")
        (environment,) = local_plan(machine, Targets((str(file),)), torch).environments.values()
        with machine.provide(environment, print) as place:
            assert isinstance(place, HostPlace)
            plain = [str(place.python), "-m", "pytest", file.name]
            rounds = [
                {"plain": timed(plain, folder), "ours": timed(ours, folder)} for _ in range(_ROUNDS)
            ]
    seconds = medians(rounds)
    return [
        torch,
        f"{seconds['plain']:.1f} s",
        f"{seconds['ours']:.1f} s",
        f"{1.3 * seconds['plain'] + 2:.1f} s",
    ]
