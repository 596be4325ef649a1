"""Exceptions, named for what happens next."""

import difflib
from collections.abc import Iterable


class BadInput(Exception):
    """The command stops with this message and exit code 2."""


class CannotRunHere(Exception):
    """The cells become `skipped`, with this message as their reason."""


class GpuRefused(CannotRunHere):
    """The GPU cannot be used, but the CPU cells still run.

    The CUDA cells become `skipped`, or `error` if a frozen plan counted on the GPU.
    """


class MachineFault(Exception):
    """The cells become `error`, with this message as their reason."""


class Interrupted(BaseException):
    """The command cleans up and stops with exit code 130."""


def did_you_mean(given: str, known: Iterable[str]) -> str:
    """Returns a sentence that suggests the nearest known name, or else lists them all."""
    names = list(known)
    nearest = difflib.get_close_matches(given.lower(), names, n=1)
    if not nearest:
        nearest = [name for name in names if given in name]
    if nearest:
        return f"Did you mean {nearest[0]}?"
    return f"Choose from: {', '.join(names)}."
