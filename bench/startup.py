"""How soon the command answers, and how much memory the harness itself takes."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from bench.tools import QUICK, program, table, timed

_WITH_PEAK_MEMORY = """
import atexit, resource
atexit.register(lambda: print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss))
from matrix.cli.main import main
main()
"""


def measure() -> list[str]:
    rows = []
    with tempfile.TemporaryDirectory() as name:
        for command in ("--help", "plan"):
            seconds = statistics.median(timed([program("torchmatrix"), command], Path(name)) for _ in range(11))
            rows.append([f"`torchmatrix {command}`, median of 11", f"{seconds:.2f} s"])
        run = [sys.executable, "-c", _WITH_PEAK_MEMORY, "run", *QUICK]
        output = subprocess.run(run, cwd=name, capture_output=True, text=True, check=True).stdout
        rows.append(["The harness's peak memory in a `quick` run", f"{int(output.split()[-1]) * 1024 / 10**6:.0f} MB"])
    return table(["Measure", "Result"], rows)
