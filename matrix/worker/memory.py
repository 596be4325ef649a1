"""Tells running out of memory from a crash, and keeps it from hurting other cells."""

from __future__ import annotations

import contextlib
import re
from pathlib import Path


def volunteer_for_oom_kill() -> None:
    """When memory runs out, the kernel then takes the script and not the worker or the harness."""
    with contextlib.suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def oom_kills() -> int:
    """The kernel's own count. Docker's OOMKilled flag misses some, and SIGKILL alone proves nothing."""
    return _total("/proc/vmstat", "oom_kill")


def exceeds(pids: list[int], limit: int) -> bool:
    # The first sum is quick, but counts the pages that forks share once for each.
    return all(
        1024 * sum(_total(f"/proc/{pid}/{file}", field) for pid in pids) > limit
        for file, field in (("status", "RssAnon:|RssShmem:"), ("smaps_rollup", "Pss:"))
    )


def _total(path: str, fields: str) -> int:
    try:
        text = Path(path).read_text(errors="replace")
    except OSError:
        return 0
    return sum(map(int, re.findall(rf"^(?:{fields})\s+(\d+)", text, re.MULTILINE)))
