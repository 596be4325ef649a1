"""Describes the exception that ended a script or a test."""

from __future__ import annotations

import contextlib
import linecache
import os
import re
import traceback
from pathlib import Path
from typing import Any

from .events import capped
from .gpu_use import lasting_gpu_error

_LONGEST_STATEMENT = 200
_MOST_CAUSES = 10
_WORKER = str(Path(__file__).parent) + os.sep
_FRAME = re.compile(r'(?m)^\s*File "([^"]+)", line (\d+)')
# Messages from C++, NumPy and DataLoader workers, whose exceptions have no `filename`.
_MISSING_FILE = re.compile(
    r"""No such file or directory: ['"](.+?)['"]"""
    r"|^(\S+) not found"
    r"|Parent directory (.+) does not exist"
)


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
    return {
        "error": described,
        "causes": [_type_and_message(cause) for cause in causes],
        "missing": [path for each in (error, *causes) for path in _missing_paths(each, top)],
        "gpu_error": lasting_gpu_error() if "CU" in described["message"].upper() else "",
    }


def drop_our_frames(error: BaseException) -> None:
    """Takes the worker's frames out of the traceback, so that it reads as it would without us."""
    kept = []
    entry = error.__traceback__
    while entry:
        if not entry.tb_frame.f_code.co_filename.startswith(_WORKER):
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


def _missing_paths(error: BaseException, top: str) -> list[dict[str, object]]:
    """Lists each file that was not found, with the script's name for it and its real path."""
    missing: list[dict[str, object]] = []
    for name in _missing_names(error):
        with contextlib.suppress(OSError):  # the script has removed its own folder
            path = os.path.normpath(Path.cwd() / name)
            in_copy = path.startswith(top + "/")
            if in_copy:
                path = path[len(top) :]
            missing.append({"name": name, "path": path, "in_copy": in_copy})
    return missing


def _missing_names(error: BaseException) -> list[str]:
    name = error.filename if isinstance(error, FileNotFoundError) else None
    if isinstance(name, (str, bytes, os.PathLike)):
        return [os.fsdecode(name)]
    matches = _MISSING_FILE.finditer(_type_and_message(error)["message"])
    return [match.group(match.lastindex or 0) for match in matches]
