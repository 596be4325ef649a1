"""What a warm `fix` of each bundled case costs, against one plain run of its script."""

import json
import subprocess
import sys
import time

from bench.tools import program, python_of, table
from matrix.backends.commands import clean_variables
from matrix.files import bundled

_RELEASES = ("1.10.0", "2.16.0")


def measure() -> list[str]:
    rows = []
    for release in _RELEASES:
        python = python_of(release)
        for script in sorted(bundled("repro_cases").glob("*/repro.py")):
            case = script.parent.name
            options = ["--torch", release, "--backend", "local", "--json"]
            fix = [program("torchmatrix"), "fix", case, *options]
            answer = json.loads(_output(fix))  # which also warms the cache
            if answer["verdict"] not in ("proved", "differs", "nothing"):
                sys.exit(f"fix gave no answer, so its time means nothing: {answer}")
            plain, fixing = _seconds([python, str(script)]), _seconds(fix)
            times = [f"{plain:.1f} s", f"{fixing:.1f} s ({fixing / plain:.1f}x)"]
            rows.append([release, case, f"`{answer['verdict']}`", *times])
    return table(["torch", "Case", "Verdict", "`python repro.py`", "`fix`"], rows)


def _output(command: list[str]) -> bytes:
    """Ignores the exit code, since the script fails, and `fix` may exit with 1."""
    return subprocess.run(command, env=clean_variables(), capture_output=True).stdout


def _seconds(command: list[str]) -> float:
    started = time.perf_counter()
    _output(command)
    return time.perf_counter() - started
