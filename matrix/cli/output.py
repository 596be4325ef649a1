"""Writes to the standard streams, whatever has become of them."""

import contextlib
import json
import os
import sys
from typing import NoReturn, TextIO

import typer

from matrix.report.text import printable
from matrix.request import Answer


def prepare_streams() -> None:
    """A closed one is opened on nothing, or the next file that we open would take its place."""
    has_output = sys.stdout is not None
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            _silence(descriptor)
            setattr(sys, name, os.fdopen(descriptor, "w" if descriptor else "r", closefd=False))
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    if not has_output:
        tell("torchmatrix: Standard output is closed, so the answer will not be shown.")


def tell(*lines: str) -> None:
    """Notes go to standard error, which leaves standard output to the answer."""
    with contextlib.suppress(OSError):
        _write(sys.stderr, "".join(f"{printable(line)}\n" for line in lines))


def deliver(answer: Answer, *, as_json: bool = False) -> NoReturn:
    text = json.dumps(answer.data, indent=1) if as_json else answer.text.rstrip("\n")
    try:
        _write(sys.stdout, f"{text}\n" if text else "")
    except BrokenPipeError:
        pass  # a reader that has had enough, as `head` does
    except OSError as problem:
        tell(f"torchmatrix: Cannot write to standard output: {problem.strerror}.")
        raise typer.Exit(answer.exit_code or 3) from None
    raise typer.Exit(answer.exit_code)


def _write(stream: TextIO, text: str) -> None:
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        _silence(stream.fileno())  # or Python tries again as it exits
        raise


def _silence(descriptor: int) -> None:
    nothing = os.open(os.devnull, os.O_RDWR)
    if nothing != descriptor:
        os.dup2(nothing, descriptor)
        os.close(nothing)
    os.set_inheritable(descriptor, True)
