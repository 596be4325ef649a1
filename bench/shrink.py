"""`shrink` against shrinkray, on three single files and the same test of failure."""

import contextlib
import json
import shlex
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from bench.tools import program, python_of, table
from matrix.backends.commands import clean_variables
from matrix.files import bundled
from matrix.judge.signatures import IN_PLACE

_EXAMPLES = Path(__file__).parents[1] / "tests" / "examples"
_FAILING = "1.10.0"
_FILES = [
    # With the release on which it passes, and the tensor that the error names.
    (bundled("repro_cases") / "raft_encoder" / "repro.py", "1.9.1", "[2, 128, 36, 120]"),
    (_EXAMPLES / "ip_sac_step_order.py", "1.4.0", "[6, 1]"),
    (_EXAMPLES / "ip_gan_two_critics.py", "1.4.0", "[8, 1]"),
]
_SHRINKRAY = [program("uv"), "tool", "run", "--quiet", "--python", ">=3.12", "shrinkray==26.4.14.0"]
_CAP_IN_RUNS, _CAP_IN_OUR_TIME = 200, 11
"""shrinkray is stopped once it has passed both."""
_TEST = """#!/bin/sh
echo >> {runs}
{failing} "$1" 2>&1 | grep -F {message} | grep -qF {tensor} && {good} "$1" >/dev/null 2>&1
"""


def measure() -> list[str]:
    # This installs shrinkray, so that the install is not timed.
    subprocess.run([*_SHRINKRAY, "--help"], check=True, capture_output=True)
    rows = [_row(script, good, tensor) for script, good, tensor in _FILES]
    headings = ["File", "Lines of code", "`shrink`", "Lines left", "shrinkray", "Lines left"]
    return table(headings, rows)


def _row(script: Path, good: str, tensor: str) -> list[object]:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copy(script, Path(folder) / "bug.py"))
        answer, our_seconds = _shrink(copy, good)
        runs, their_seconds, is_cut = _shrinkray(copy, good, tensor, _CAP_IN_OUR_TIME * our_seconds)
        their_lines = _size(copy.read_text())
    ours = f"{our_seconds:.1f} s, {answer['tries']} tries"
    theirs = f"{their_seconds:.0f} s, {runs} runs"
    if is_cut:
        theirs += " (the cap)"
    name = script.parent.name if script.name == "repro.py" else script.stem
    return [name, _size(script.read_text()), ours, _size(answer["text"]), theirs, their_lines]


def _size(text: str) -> int:
    return sum(
        1 for line in text.splitlines() if line.strip() and not line.lstrip().startswith("#")
    )


def _shrink(script: Path, good: str) -> tuple[dict[str, str], float]:
    options = ["--torch", _FAILING, "--good", good, "--backend", "local", "--json"]
    command = [program("torchmatrix"), "shrink", script.name, *options]
    started = time.perf_counter()
    output = subprocess.check_output(command, cwd=script.parent, stderr=subprocess.DEVNULL)
    return json.loads(output), time.perf_counter() - started


def _shrinkray(
    script: Path, good: str, tensor: str, least_seconds: float
) -> tuple[int, float, bool]:
    """Reduces the file in place, on every core.

    Returns the number of runs, the seconds, and whether it was stopped at the cap.
    """
    runs, test = script.with_name("runs"), script.with_name("test.sh")
    words = {
        "runs": runs,
        "failing": python_of(_FAILING),
        "good": python_of(good),
        "message": IN_PLACE,
        "tensor": tensor,
    }
    test.write_text(_TEST.format(**{key: shlex.quote(str(word)) for key, word in words.items()}))
    test.chmod(0o755)
    runs.touch()
    options = ["--ui=basic", "--input-type=arg", "--timeout=30"]
    command = [*_SHRINKRAY, *options, str(test), str(script)]
    nowhere = subprocess.DEVNULL
    started = time.perf_counter()
    with psutil.Popen(
        command, cwd=script.parent, env=clean_variables(), stdout=nowhere, stderr=nowhere
    ) as process:
        seconds = 0.0
        while process.poll() is None:
            if runs.stat().st_size >= _CAP_IN_RUNS and seconds >= least_seconds:
                break
            time.sleep(0.1)
            seconds = time.perf_counter() - started
        is_cut = process.poll() is None
        if is_cut:
            for each in [*process.children(recursive=True), process]:
                with contextlib.suppress(psutil.Error):
                    each.kill()
    return runs.stat().st_size, seconds, is_cut
