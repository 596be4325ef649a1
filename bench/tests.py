"""Times a file of quick tests: the whole command, against plain pytest in the same environment."""

import tempfile
from pathlib import Path

from bench.tools import (
    QUICK,
    local_plan,
    medians,
    program,
    require_all_passed,
    table,
    time_in_turns,
    timed,
)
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
        tests = "".join(_TEST.format(number=number) for number in range(_TESTS))
        file.write_text(f"import torch\n{tests}")
        ours = [program("torchmatrix"), "run", file.name, "--torch", torch, *QUICK]
        timed(ours, folder)
        require_all_passed(folder, _TESTS, torch)
        (environment,) = local_plan(machine, Targets((str(file),)), torch).environments.values()
        with machine.provide(environment, print) as place:
            assert isinstance(place, HostPlace)
            plain = [str(place.python), "-m", "pytest", file.name]
            rounds = time_in_turns({"plain": plain, "ours": ours}, _ROUNDS, folder)
    seconds = medians(rounds)
    return [
        torch,
        f"{seconds['plain']:.1f} s",
        f"{seconds['ours']:.1f} s",
        f"{1.3 * seconds['plain'] + 2:.1f} s",
    ]
