"""Runs a tool inside the test's own process, on a lab whose workers stay warm between tests.

That spares each test the command's start, and each release's import of torch for its forks. The
arguments are still parsed, and the answer printed, by the real command line.
"""

import contextlib
import io
from unittest import mock

import typer.main

from matrix.backends.machine import Machine
from matrix.cli.commands import app
from matrix.cli.main import split_arguments
from matrix.engine import investigation
from matrix.lab.lab import Lab
from matrix.settings import load_settings


@contextlib.contextmanager
def open_warm_lab(variables):
    with mock.patch.dict("os.environ", variables, clear=True), Lab(Machine(load_settings())) as lab:
        yield lab


def call_on(lab, folder, arguments):
    """Returns the exit code and the standard output."""
    real = investigation.Investigation

    def on_the_warm_lab(targets, selection, progress, *, command):
        return real(targets, selection, command=command, lab=lab)

    ours, the_scripts = split_arguments(list(map(str, arguments)))
    with (
        mock.patch.object(investigation, "Investigation", on_the_warm_lab),
        contextlib.chdir(folder),
        contextlib.redirect_stdout(io.StringIO()) as output,
    ):
        command = typer.main.get_command(app)
        code = command.main(ours, obj=the_scripts, standalone_mode=False)
    return code, output.getvalue()
