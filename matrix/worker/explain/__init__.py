"""Watches a script, to name the lines that overwrote a tensor that autograd had saved.

Nothing here replaces autograd's own saving or checking, so the script fails or passes as it does unwatched.
"""

from __future__ import annotations

from typing import Any

from ..events import Events


def start_watching(job: dict[str, Any], events: Events) -> None:
    # These import torch, which the script must be the first to do.
    from .calls import Watcher, intercept
    from .lines import trace_lines
    from .report import Report
    from .silent import SilentWrites
    from .sites import Sites
    from .versioned import VersionedWrites

    sites, report = Sites(job["top"]), Report(events)
    watcher: Watcher
    if job["explain"] == "error":
        watcher = VersionedWrites(sites, report)
        trace_lines(sites.is_own)
    else:
        watcher = SilentWrites(sites, report, job["follow"])
        trace_lines(sites.is_own, watcher.after_line if job["follow"] else None)
    sites.note_where_modules_are_built()
    intercept(watcher)
