"""The torchmatrix command.

The command modules import the rest inside their functions, so that --help and plan start quickly.
"""

import gc
import sys
from typing import Annotated

import typer

from matrix import interrupt
from matrix.cli import bisect, cache, doctor, explain, plan, report, run, shell
from matrix.errors import BadInput, Interrupted, MachineFault
from matrix.report.text import printable

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(run.run)
app.command()(plan.plan)
app.command()(bisect.bisect)
app.command()(explain.explain)
app.command()(report.report)
app.command()(shell.shell)
app.command()(doctor.doctor)
app.add_typer(cache.app, name="cache")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"torchmatrix {version('torchmatrix')}")
        raise typer.Exit


@app.callback()
def torchmatrix(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Run a script on real PyTorch builds, and see where it breaks."""


def main() -> None:
    gc.set_threshold(50_000)  # the default spends a tenth of the start-up on imports that make no garbage
    interrupt.listen()
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    arguments = sys.argv[1:]
    cut = arguments.index("--") if "--" in arguments else len(arguments)
    try:
        app(arguments[:cut], prog_name="torchmatrix", obj=arguments[cut + 1 :])
    except BadInput as problem:
        _leave(str(problem), 2)
    except (MachineFault, OSError) as problem:
        _leave(str(problem), 3)
    except Interrupted:
        _leave("Interrupted.", 130)
    finally:
        gc.freeze()  # spares the interpreter's shutdown a walk over every module


def _leave(message: str, code: int) -> None:
    print(f"torchmatrix: {printable(message)}", file=sys.stderr)
    sys.exit(code)
