"""How soon the command answers, and how much memory the harness itself takes."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.tools import QUICK, program, table, timed

_ROUNDS = 31
_WITH_PEAK_MEMORY = """
import atexit, resource
atexit.register(lambda: print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss))
from matrix.cli.main import main
main()
"""


def measure() -> list[str]:
    commands = {
        f"`torchmatrix {command}`": [program("torchmatrix"), command]
        for command in ("--help", "plan")
    }
    commands["A typer program that does nothing"] = [
        sys.executable,
        "-c",
        "import typer; typer.run(lambda a='': 0)",
    ]
    rows = []
    with tempfile.TemporaryDirectory() as name:
        rounds = [
            {key: timed(command, Path(name)) for key, command in commands.items()}
            for _ in range(_ROUNDS)
        ]
        for key in commands:
            seconds = [one[key] for one in rounds]
            rows.append(
                [
                    key,
                    f"{statistics.median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})",
                ]
            )
        run = [sys.executable, "-c", _WITH_PEAK_MEMORY, "run", *QUICK]
        output = subprocess.run(run, cwd=name, capture_output=True, text=True, check=True).stdout
        rows.append(
            [
                "The harness's peak memory in a `quick` run",
                f"{int(output.split()[-1]) * 1024 / 10**6:.0f} MB",
            ]
        )
    return table(["Measure", f"Median of {_ROUNDS}, and range"], rows)
