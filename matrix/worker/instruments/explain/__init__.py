"""Watches a script, to name the lines that overwrote a tensor that autograd needs.

Nothing here replaces autograd's own saving or checking, so the script fails or passes as it does unwatched.
"""

from __future__ import annotations

from typing import Any

from .. import InstrumentOutput
from ..cuda_graphs import watch_captures
from .calls import WriteWatcher, intercept
from .errors import Errors
from .lines import trace_lines
from .report import Report
from .silent import SilentWrites
from .sites import Sites


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    sites = Sites(output.top)
    report = Report(output)
    watcher: WriteWatcher
    if options["look_for"] == "error":
        watcher = Errors(sites, report)
        trace_lines(sites.is_own)
    else:
        watcher = SilentWrites(sites, report, options["follow"])
        trace_lines(sites.is_own, watcher.after_line if options["follow"] else None)
        watch_captures(lambda: report.note("What runs in a CUDA graph was not checked."))
    sites.note_where_modules_are_built()
    sites.note_where_gradients_are_cleared()
    intercept(watcher, is_compiled=options["is_compiled"])
