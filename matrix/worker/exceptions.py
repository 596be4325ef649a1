"""Describes the exception that ended a script or a test."""

from __future__ import annotations

import contextlib
import linecache
import re
import traceback
from typing import Any

from . import WORKER
from .events import capped
from .gpu_use import lasting_gpu_error
from .missing_files import missing_files

_LONGEST_STATEMENT = 200
_MOST_CAUSES = 10
_FRAME = re.compile(r'(?m)^\s*File "([^"]+)", line (\d+)')


def describe_exception(
    error: BaseException, top: str, formatted: str | None = None
) -> dict[str, Any]:
    """Returns keys of an observation. `top` is the folder that holds the copy of the target."""
    causes = _causes(error)
    for each in (error, *causes):
        drop_our_frames(each)
    described = _type_and_message(error)
    described["traceback"] = capped(formatted or _traceback(error))
    described["statement"] = _own_statement(error, top)
    missing = []
    for each in (error, *causes):
        missing += missing_files(each, _type_and_message(each)["message"], top)
    return {
        "error": described,
        "causes": [_type_and_message(cause) for cause in causes],
        "missing": missing,
        "gpu_error": lasting_gpu_error() if "CU" in described["message"].upper() else "",
    }


def drop_our_frames(error: BaseException) -> None:
    """Takes the worker's frames out of the traceback, so that it reads as it would without us."""
    kept = []
    entry = error.__traceback__
    while entry:
        if not entry.tb_frame.f_code.co_filename.startswith(WORKER):
            kept.append(entry)
        entry = entry.tb_next
    for outer, inner in zip(kept, [*kept[1:], None]):
        outer.tb_next = inner
    error.__traceback__ = kept[0] if kept else None


def _causes(error: BaseException) -> list[BaseException]:
    """Follows `raise ... from`.

    An exception that was merely being handled is no cause, since the script had survived it.
    """
    causes: list[BaseException] = []
    while error.__cause__ is not None and len(causes) < _MOST_CAUSES:
        error = error.__cause__
        causes.append(error)
    return causes


def _type_and_message(error: BaseException) -> dict[str, str]:
    try:
        message = str(error)
    except Exception:
        message = "<the exception's str() failed>"
    return {"type": type(error).__name__, "message": capped(message)}


def _traceback(error: BaseException) -> str:
    try:
        return "".join(traceback.format_exception(type(error), error, error.__traceback__))
    except Exception:  # formatting imports modules, which one of the script's may hide
        return ""


def _own_statement(error: BaseException, top: str) -> str:
    """Returns the innermost line of the target's own code in the traceback.

    The error of a loader's worker or of a spawned rank has that process's frames in its message.
    """
    line = ""
    with contextlib.suppress(Exception):
        frames = [
            (each.filename, each.lineno) for each in traceback.extract_tb(error.__traceback__)
        ]
        frames += _FRAME.findall(str(error))
        for file, number in frames:
            # Before Python 3.9, a script's path stays as it was typed.
            if file.startswith(top) or not file.startswith(("/", "<")):
                line = linecache.getline(file, int(number or 0)).strip() or line
    return line if len(line) <= _LONGEST_STATEMENT else f"{line[:_LONGEST_STATEMENT]}..."
