"""Marks the watcher's own use of torch, which is not watched and must never fail the script."""

from __future__ import annotations

import threading
from typing import Any, Callable, TypeVar

from ..cuda_graphs import is_capturing
from .report import Report

Result = TypeVar("Result")


class _Thread(threading.local):
    is_busy = False


this_thread = _Thread()


def unwatched(report: Report, work: Callable[..., Result], *arguments: Any) -> Result | None:
    if is_capturing():
        return None
    was_busy, this_thread.is_busy = this_thread.is_busy, True
    try:
        return work(*arguments)
    except Exception as problem:
        report.note(
            f"Some operations could not be watched ({type(problem).__name__} while inspecting them)."
        )
        return None
    finally:
        this_thread.is_busy = was_busy
