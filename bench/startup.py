"""How soon the command answers, and how much memory the harness itself takes."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.tools import QUICK, program, table, time_in_turns

_ROUNDS = 31
_EMPTY_TYPER_PROGRAM = "import typer; typer.run(lambda a='': 0)"
_WITH_PEAK_MEMORY = """
import atexit, resource
atexit.register(lambda: print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss))
from matrix.cli.main import main
main()
"""


def measure() -> list[str]:
    commands = {
        "`torchmatrix --help`": [program("torchmatrix"), "--help"],
        "`torchmatrix plan`": [program("torchmatrix"), "plan"],
        "A typer program that does nothing": [sys.executable, "-c", _EMPTY_TYPER_PROGRAM],
    }
    rows = []
    with tempfile.TemporaryDirectory() as name:
        rounds = time_in_turns(commands, _ROUNDS, Path(name))
        for key in commands:
            seconds = [one[key] for one in rounds]
            spread = f"{min(seconds):.2f} to {max(seconds):.2f}"
            rows.append([key, f"{statistics.median(seconds):.2f} s ({spread})"])
        run = [sys.executable, "-c", _WITH_PEAK_MEMORY, "run", *QUICK]
        output = subprocess.run(run, cwd=name, capture_output=True, text=True, check=True).stdout
        megabytes = int(output.split()[-1]) * 1024 / 10**6
        rows.append(["The harness's peak memory in a `quick` run", f"{megabytes:.0f} MB"])
    return table(["Measure", f"Median of {_ROUNDS}, and range"], rows)
