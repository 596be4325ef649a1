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
    gc.set_threshold(
        50_000
    )  # the default spends a tenth of the start-up on imports that make no garbage
    prepare_streams()
    arguments = sys.argv[1:]
    cut = arguments.index("--") if "--" in arguments else len(arguments)
    try:
        with cancellation.scope() as command:
            _cancel_on_signals(command)
            app(arguments[:cut], prog_name="torchmatrix", obj=tuple(arguments[cut + 1 :]))
    except BadInput as problem:
        _leave(str(problem), 2)
    except (MachineFault, OSError) as problem:
        _leave(str(problem), 3)
    except Interrupted:
        _leave("Interrupted.", 130)
    finally:
        gc.freeze()  # spares the interpreter's shutdown a walk over every module


def _cancel_on_signals(command: cancellation.Scope) -> None:
    numbers = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as it is under nohup
        numbers.append(signal.SIGHUP)
    for number in numbers:
        signal.signal(number, lambda *_: command.cancel())


def _leave(message: str, code: int) -> NoReturn:
    tell(f"torchmatrix: {message}")
    sys.exit(code)
