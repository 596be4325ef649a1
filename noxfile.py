"""Thin sessions around the torchmatrix command, pytest and the linters."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

import nox

nox.options.sessions = ["lint", "tests"]
nox.options.reuse_existing_virtualenvs = True

WHEELS = Path(".wheels")
"""What `gpu` installs from on a machine with no network."""
KEEP_BYTECODE = {"PYTHONDONTWRITEBYTECODE": None}
"""Unsets that variable, since the tests start many Pythons."""
DESCRIBE_TORCH = """
import json, sys, sysconfig, torch
torch.ones(1, device="cuda").add(1).item()
print(json.dumps({
    "python": sys.executable,
    "version": sys.version_info[:2],
    "packages": sysconfig.get_path("platlib"),
    "summary": f"torch {torch.__version__} on {torch.cuda.get_device_name()}",
}))
"""


@nox.session
def matrix(session: nox.Session) -> None:
    """Run the matrix: the same as `torchmatrix run`."""
    install(session, ".")
    # session.run would turn every exit code into 1, and kill the run before it has cleaned up.
    # -E keeps the caller's PYTHONPATH from shadowing the harness's own libraries.
    command = [f"{session.bin}/python", "-E", f"{session.bin}/torchmatrix", "run", *session.posargs]
    run = subprocess.Popen(command, cwd=session.invoked_from)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: run.send_signal(received))
    if run.wait():
        sys.exit(run.returncode)


@nox.session
def fast(session: nox.Session) -> None:
    """Run the tests that need no torch, no service and no browser."""
    install(session, ".[dev]")
    options = ["--numprocesses=2", "-m", "not slow and not exhaustive"]
    session.run("pytest", *options, *session.posargs, env=KEEP_BYTECODE)


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests, on real PyTorch builds, and print their coverage."""
    install(session, ".[dev]")
    workers = ["--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder"]
    pytest = ["pytest", *workers, "-m", "not exhaustive", *session.posargs]
    session.run("python", "-m", "tests.measure_coverage", *pytest, env=KEEP_BYTECODE)


@nox.session
def exhaustive(session: nox.Session) -> None:
    """Run the further samples and longest tests that `tests` leaves out, and plant more faults."""
    install(session, ".[dev]")
    variables = {**KEEP_BYTECODE, "TORCHMATRIX_TESTS_PLANTED": "30"}
    options = ["--numprocesses=2", "--dist=loadfile", "-m", "exhaustive or planted"]
    session.run("pytest", *options, *session.posargs, env=variables)


@nox.session
def gpu(session: nox.Session) -> None:
    """Run the GPU tests with this machine's own torch. After `wheels`, it needs no network."""
    python = os.environ.get("TORCHMATRIX_TESTS_PYTHON") or shutil.which("python3") or "python3"
    found = describe_torch(session, python)
    session.log(found["summary"])
    if WHEELS.is_dir():
        install_from_wheels(session, found)
    else:
        install(session, ".[dev]")
    variables = {"TORCHMATRIX_TESTS_PYTHON": found["python"], "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    at_once = ["-p", "xdist.plugin", "--numprocesses=auto", "--maxprocesses=6"]
    tests = ["--confcutdir=tests/cuda", "tests/cuda", "-m", "gpu"]
    session.run("python", "-m", "pytest", *at_once, *tests, *session.posargs, env=variables)


@nox.session
def wheels(session: nox.Session) -> None:
    """Download what `gpu` needs, to take to a machine with no network. Name its Python after --."""
    version = session.posargs[0] if session.posargs else "{}.{}".format(*sys.version_info)
    shutil.rmtree(WHEELS, ignore_errors=True)
    options = ["--only-binary=:all:", f"--python-version={version}", f"--dest={WHEELS}"]
    packages = [*needed_on_a_gpu(), "nox", "hatchling", "editables"]
    session.run("python", "-m", "pip", "download", "--quiet", *options, *packages)
    for wheel in WHEELS.glob("numpy-*"):  # a quarter of the size, and torch's Python has it
        wheel.unlink()


@nox.session
def lint(session: nox.Session) -> None:
    """Run ruff on everything, strict mypy on the source, and actionlint on the workflows."""
    install(session, ".[dev]")
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("mypy")
    prefix = Path(session.bin).parent / "actionlint"
    if not (prefix / "bin" / "actionlint").exists():
        shutil.rmtree(prefix, ignore_errors=True)
        fetch = "matrix/backends/conda_fetch.py"
        session.run("python", "-P", fetch, "conda-forge", prefix, "actionlint")
    session.run(prefix / "bin" / "actionlint", external=True)


@nox.session
def bench(session: nox.Session) -> None:
    """Time torchmatrix against nox, tox and the floor. Name parts after -- to run only those."""
    install(session, ".[bench]")
    session.run("python", "-m", "bench", *session.posargs)


def install(session: nox.Session, target: str) -> None:
    """Installs only when pyproject.toml has changed, so that a rerun needs no network."""
    stamp = Path(session.bin).parent / "installed-from"
    wanted = f"{Path.cwd()}\n{Path('pyproject.toml').read_text()}"
    if not stamp.exists() or stamp.read_text() != wanted:
        session.install("--no-compile", "--editable", target)
        stamp.write_text(wanted)


def describe_torch(session: nox.Session, python: str) -> dict[str, Any]:
    """Ends the session unless that Python can run a kernel, since skipped tests look green."""
    advice = "Name a Python whose torch can use the GPU in TORCHMATRIX_TESTS_PYTHON."
    try:
        probe = subprocess.run([python, "-c", DESCRIBE_TORCH], capture_output=True, text=True)
    except OSError as problem:
        session.error(f"{python} cannot be started: {problem.strerror}. {advice}")
    if probe.returncode:
        why = probe.stderr.strip().rpartition("\n")[2]
        session.error(f"{python} cannot use a GPU ({why}). No test was run. {advice}")
    return dict(json.loads(probe.stdout.splitlines()[-1]))


def install_from_wheels(session: nox.Session, found: dict[str, Any]) -> None:
    """Installs offline. NumPy, and whatever else pip finds there, comes from torch's Python."""
    if tuple(found["version"]) == sys.version_info[:2]:
        (site,) = Path(session.bin).parent.glob("lib/python*/site-packages")
        (site / "beside-torch.pth").write_text(found["packages"])
    offline = ["--no-index", f"--find-links={WHEELS.resolve()}"]
    session.install(*offline, *needed_on_a_gpu())
    session.install(*offline, "--no-deps", "--editable", ".")


def needed_on_a_gpu() -> list[str]:
    """Returns the packages for the GPU tests, which use no notebook and fetch no Python."""
    project = tomllib.loads(Path("pyproject.toml").read_text())["project"]
    unused = ("ipython", "nbformat", "py-rattler")
    needed = [each for each in project["dependencies"] if not each.startswith(unused)]
    return [*needed, "pytest", "pytest-xdist"]
