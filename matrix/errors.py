"""Exceptions, named for what happens next."""

import difflib
from collections.abc import Iterable


class BadInput(Exception):
    """The command stops with this message and exit code 2."""


class CannotRunHere(Exception):
    """The cells become `skipped`, with this message as their reason."""


class GpuRefused(CannotRunHere):
    """The CPU cells run without it. The CUDA cells become `skipped`, or `error` if a frozen plan counted on it."""


class MachineFault(Exception):
    """The cells become `error`, with this message as their reason."""


class Interrupted(BaseException):
    """The command cleans up and stops with exit code 130."""


def did_you_mean(given: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest known one, or else all of them."""
    names = list(known)
    nearest = (
        difflib.get_close_matches(given.lower(), names, n=1) or [n for n in names if given in n][:1]
    )
    return f"Did you mean {nearest[0]}?" if nearest else f"Choose from: {', '.join(names)}."
