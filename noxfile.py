"""Thin sessions around the torchmatrix command, pytest and the linters."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

import nox

nox.options.sessions = ["lint", "tests"]
nox.options.reuse_existing_virtualenvs = True


def install(session: nox.Session, target: str) -> None:
    """Installs only when pyproject.toml has changed, so that a rerun needs no network."""
    stamp = Path(session.bin).parent / "installed-from"
    wanted = f"{Path.cwd()}\n{Path('pyproject.toml').read_text()}"
    if not stamp.exists() or stamp.read_text() != wanted:
        session.install("--no-compile", "--editable", target)
        stamp.write_text(wanted)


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
    session.run("pytest", "--numprocesses=2", "-m", "not slow", *session.posargs, env={"PYTHONDONTWRITEBYTECODE": None})


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests, on real PyTorch builds, and print their coverage."""
    install(session, ".[dev]")
    pytest = ["pytest", "--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder", "-m", "not exhaustive"]
    arguments = [*pytest, *session.posargs]
    session.run("python", "-m", "tests.measure_coverage", *arguments, env={"PYTHONDONTWRITEBYTECODE": None})


@nox.session
def exhaustive(session: nox.Session) -> None:
    """Run the further samples and the longest tests, which `tests` leaves out, and plant more faults."""
    install(session, ".[dev]")
    variables = {"PYTHONDONTWRITEBYTECODE": None, "TORCHMATRIX_TESTS_PLANTED": "30"}
    session.run(
        "pytest", "--numprocesses=2", "--dist=loadfile", "-m", "exhaustive or planted", *session.posargs, env=variables
    )


@nox.session
def lint(session: nox.Session) -> None:
    """Run ruff on everything, strict mypy on the source, and actionlint, from conda-forge, on the workflows."""
    install(session, ".[dev]")
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("mypy")
    prefix = Path(session.bin).parent / "actionlint"
    if not (prefix / "bin" / "actionlint").exists():
        shutil.rmtree(prefix, ignore_errors=True)
        session.run("python", "-P", "matrix/backends/conda_fetch.py", "conda-forge", prefix, "actionlint")
    session.run(prefix / "bin" / "actionlint", external=True)


@nox.session
def bench(session: nox.Session) -> None:
    """Time torchmatrix against nox, tox and the floor. Name parts after -- to run only those."""
    install(session, ".[bench]")
    session.run("python", "-m", "bench", *session.posargs)
