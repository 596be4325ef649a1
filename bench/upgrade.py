"""`upgrade` beside TorchFix and ruff: how fast each reads a large tree, and what each mends."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.tools import medians, program, python_of, table
from matrix.catalog.changes import TORCH, Change, all_changes, as_script

_LINES, _ROUNDS = 100_000, 3
_PEERS = ("torchfix==0.7.0", "ruff==0.17.8")
_PACKAGES = ("torchvision", "scipy", "pillow", "pyyaml", "scikit-image", "onnx")
_EDGE_CONNECT = "TORCHMATRIX_BENCH_EDGE_CONNECT"
"""Names a clone that has been given a configuration, as in docs/upgrade.md."""
_RUN_EACH = """
import os, runpy, sys, torch
for script in sys.argv[1:]:
    if not os.fork():
        sys.stdout = open(script + ".out", "w", buffering=1)
        try:
            runpy.run_path(script, run_name="__main__")
        except BaseException:
            print("It raised.")
        os._exit(0)
    os.wait()
"""


def measure() -> list[str]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tools = _tools(folder / "venv")
        return [
            *_on_a_large_tree(tools, folder),
            "",
            *_on_the_catalogue(tools, folder),
            "",
            _on_edge_connect(),
        ]


def _tools(venv: Path) -> dict[str, list[str]]:
    """Each command edits the folder that it starts in. TorchFix pins a libcst of its own."""
    subprocess.run([program("uv"), "venv", "--quiet", "--python", sys.executable, venv], check=True)
    install = [program("uv"), "pip", "install", "--quiet", "--python", str(venv)]
    subprocess.run([*install, *_PEERS], check=True)
    ruff = [str(venv / "bin" / "ruff"), "check", "--isolated", "--target-version", "py313"]
    return {
        "TorchFix": [str(venv / "bin" / "torchfix"), "--select", "ALL", "--fix", "."],
        "ruff": [*ruff, "--select", "NPY,UP", "--fix", "--unsafe-fixes", "."],
        "`--static`": [program("torchmatrix"), "upgrade", "--static", "--from", "1.4", "--write"],
    }


def _on_a_large_tree(tools: dict[str, list[str]], folder: Path) -> list[str]:
    tree = folder / "tree"
    lines = _copy_old_code(tree)
    rounds = []
    for _ in range(_ROUNDS):
        seconds = {}
        for name, command in tools.items():
            copy = shutil.copytree(tree, folder / "copy")
            started = time.perf_counter()
            _edit(command, copy)
            seconds[name] = time.perf_counter() - started
            shutil.rmtree(copy)
        rounds.append(seconds)
    row = [f"{seconds:.1f} s" for seconds in medians(rounds).values()]
    return table([f"{lines:,} lines", *tools], [[f"Median of {_ROUNDS}", *row]])


def _copy_old_code(tree: Path) -> int:
    """Takes files of torch 1.10 that import torch, since TorchFix passes over any other."""
    (package,) = Path(python_of("1.10.0")).parents[1].glob("lib/*/site-packages/torch")
    tree.mkdir()
    lines = 0
    for number, path in enumerate(sorted(package.rglob("*.py"))):
        code = path.read_text()
        if lines < _LINES and "\nimport torch\n" in code:
            (tree / f"module_{number}.py").write_text(code)
            lines += code.count("\n")
    return lines


def _on_the_catalogue(tools: dict[str, list[str]], folder: Path) -> list[str]:
    """An example is mended if it gives its old result on the newest release, and did not before."""
    options = [word for each in _PACKAGES for word in ("--with", each)]
    python = python_of("latest", "--python", "3.13", *options)
    changes = [each for each in all_changes() if _old_result(each) is not None]
    sound = _with_the_old_result(changes, None, python, folder / "unedited")
    broken = [each for each in changes if each not in sound]
    mended = [
        _with_the_old_result(broken, command, python, folder / f"edited_{number}")
        for number, command in enumerate(tools.values())
    ]
    rows = []
    for title, is_torch in (("torch", True), ("Other packages", False)):
        groups = [broken, *mended]
        counts = [sum((each.package == TORCH) == is_torch for each in group) for group in groups]
        rows.append([title, *counts])
    return table(["The catalogue's examples", "Broken", *tools], rows)


def _old_result(change: Change) -> str | None:
    """Some changes raise for a release or two before they go silent."""
    earlier = [each.prints for since, each in change.outcomes.items() if not change.is_in(since)]
    return next(filter(None, reversed(earlier)), None)


def _with_the_old_result(
    changes: list[Change], command: list[str] | None, python: str, folder: Path
) -> list[Change]:
    folder.mkdir()
    scripts = [folder / f"example_{each.id}.py" for each in changes]
    for change, script in zip(changes, scripts, strict=True):
        script.write_text(as_script(change.code))
    if command:
        _edit(command, folder)
    subprocess.run([python, "-c", _RUN_EACH, *scripts], cwd=folder, capture_output=True, check=True)
    printed = [Path(f"{script}.out").read_text().strip() for script in scripts]
    pairs = zip(changes, printed, strict=True)
    return [change for change, text in pairs if text == _old_result(change)]


def _edit(command: list[str], folder: Path) -> None:
    """Each tool exits with 1 if it has found something."""
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode > 1 or "Traceback" in done.stderr:
        sys.exit(f"{command[0]} failed:\n{done.stderr[-2000:]}")


def _on_edge_connect() -> str:
    clone = os.environ.get(_EDGE_CONNECT)
    if not clone:
        return f"edge-connect was not measured, since {_EDGE_CONNECT} is not set."
    upgrade = [program("torchmatrix"), "upgrade", "--project", ".", "train.py", "--json"]
    # One step is enough to warm the cache.
    subprocess.run([*upgrade, "--steps", "1"], cwd=clone, capture_output=True)
    started = time.perf_counter()
    answer = json.loads(subprocess.run(upgrade, cwd=clone, capture_output=True).stdout)
    seconds = time.perf_counter() - started
    return f"A warm upgrade of edge-connect is `{answer['verdict']}` after {seconds:.0f} s."
