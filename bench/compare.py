"""What `compare` costs on ResNet-18, against the two plain runs."""

import contextlib
import json
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import psutil

from bench.tools import program, python_of, table
from matrix.backends.commands import clean_variables
from matrix.sizes import show_size

_SCRIPT = Path(__file__).with_name("scripts") / "resnet18_training.py"
_RELEASES = ("1.10.0", "2.16.0")
_SAMPLE_SECONDS = 0.05


def measure() -> list[str]:
    pythons = [python_of(release) for release in _RELEASES]
    rows = []
    for steps in (3, 30):
        # The machine's speed drifts, so the plain runs are timed both before and after.
        plain = [_run([python, _SCRIPT, str(steps)]) for python in pythons]
        compare = [program("torchmatrix"), "compare", str(_SCRIPT), "--torch", ",".join(_RELEASES)]
        options = ["--backend", "local", "--max-disk", "20GB", "--json"]
        seconds, memory, output = _run([*compare, *options, "--", str(steps)])
        plain += [_run([python, _SCRIPT, str(steps)]) for python in pythons]
        plain_seconds = sum(seconds for seconds, _, _ in plain) / 2
        plain_memory = max(memory for _, memory, _ in plain)
        found = json.loads(output)
        if found["verdict"] not in ("rounding", "random") or found["iterations"] != steps:
            sys.exit(f"compare gave the wrong answer, so its time means nothing: {found}")
        times = [f"{plain_seconds:.1f} s", f"{seconds:.1f} s ({seconds / plain_seconds:.1f}x)"]
        sizes = [show_size(plain_memory), f"{show_size(memory)} ({memory / plain_memory:.1f}x)"]
        rows.append([steps, *times, *sizes])
    headings = ["Steps", "Both plain runs", "compare", "Peak memory of the larger", "compare"]
    return table(headings, rows)


def _run(command: Sequence[str | Path]) -> tuple[float, int, bytes]:
    """Returns the command's seconds, the peak memory of all its processes, and its output."""
    started = time.perf_counter()
    peak = 0
    with subprocess.Popen(
        command, env=clean_variables(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        root = psutil.Process(process.pid)
        while True:
            with contextlib.suppress(subprocess.TimeoutExpired):
                output, _ = process.communicate(timeout=_SAMPLE_SECONDS)
                return time.perf_counter() - started, peak, output
            with contextlib.suppress(psutil.Error):
                processes = [root, *root.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in processes))
