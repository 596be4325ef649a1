"""What a warm `fix` of each bundled case costs, against one plain run of its script."""

import json
import subprocess
import sys
import time

from bench.tools import medians, program, python_of, table
from matrix.backends.commands import clean_variables
from matrix.files import bundled

_RELEASES = ("1.10.0", "2.16.0")
_ROUNDS = 1


def measure() -> list[str]:
    rows = []
    for release in _RELEASES:
        python = python_of(release)
        for script in sorted(bundled("repro_cases").glob("*/repro.py")):
            case = script.parent.name
            fix = [
                program("torchmatrix"),
                "fix",
                case,
                "--torch",
                release,
                "--backend",
                "local",
                "--json",
            ]
            answer = json.loads(_output(fix))  # which also warms the cache
            if answer["verdict"] not in ("proved", "differs", "nothing"):
                sys.exit(f"fix gave no answer, so its time means nothing: {answer}")
            taken = medians(
                [
                    {"plain": _seconds([python, str(script)]), "fix": _seconds(fix)}
                    for _ in range(_ROUNDS)
                ]
            )
            times = [
                f"{taken['plain']:.1f} s",
                f"{taken['fix']:.1f} s ({taken['fix'] / taken['plain']:.1f}x)",
            ]
            rows.append([release, case, f"`{answer['verdict']}`", *times])
    return table(["torch", "Case", "Verdict", "`python repro.py`", "`fix`"], rows)


def _output(command: list[str]) -> bytes:
    """The script fails, and `fix` may exit with 1."""
    return subprocess.run(command, env=clean_variables(), capture_output=True).stdout


def _seconds(command: list[str]) -> float:
    started = time.perf_counter()
    _output(command)
    return time.perf_counter() - started
