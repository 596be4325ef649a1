"""The torchmatrix program: its signals, its streams and its exit codes."""

import gc
import signal
import sys
from typing import NoReturn

from matrix import cancellation
from matrix.cli.commands import app
from matrix.cli.output import prepare_streams, tell
from matrix.errors import BadInput, Interrupted, MachineFault


def main() -> None:
    # The default spends a tenth of the start-up on imports that make no garbage.
    gc.set_threshold(50_000)
    prepare_streams()
    ours, the_scripts = split_arguments(sys.argv[1:])
    try:
        with cancellation.scope() as command:
            _cancel_on_signals(command)
            app(ours, prog_name="torchmatrix", obj=the_scripts)
    except BadInput as problem:
        _leave(str(problem), 2)
    except (MachineFault, OSError) as problem:
        _leave(str(problem), 3)
    except Interrupted:
        _leave("Interrupted.", 130)
    finally:
        gc.freeze()  # spares the interpreter's shutdown a walk over every module


def split_arguments(arguments: list[str]) -> tuple[list[str], tuple[str, ...]]:
    """What follows `--` is passed to the script."""
    cut = arguments.index("--") if "--" in arguments else len(arguments)
    return arguments[:cut], tuple(arguments[cut + 1 :])


def _cancel_on_signals(command: cancellation.Scope) -> None:
    numbers = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as it is under nohup
        numbers.append(signal.SIGHUP)
    for number in numbers:
        signal.signal(number, lambda *_: command.cancel())


def _leave(message: str, code: int) -> NoReturn:
    tell(f"torchmatrix: {message}")
    sys.exit(code)
