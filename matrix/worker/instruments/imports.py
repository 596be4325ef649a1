"""Measures what imports take, so that it can be left out of a cost."""

from __future__ import annotations

import importlib
import re
import threading
import time
from pathlib import Path
from typing import Any


class Imports:
    """torch imports much of itself only when that is first used, as for an optimizer."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self.bytes = 0
        self._is_importing = False
        machinery = vars(importlib)["_bootstrap"]
        self._load = machinery._find_and_load
        machinery._find_and_load = self._load_and_measure

    def _load_and_measure(self, *arguments: Any) -> Any:
        if self._is_importing or threading.current_thread() is not threading.main_thread():
            return self._load(*arguments)
        self._is_importing = True
        started, memory_before = time.perf_counter(), memory("RssAnon")
        try:
            return self._load(*arguments)
        finally:
            self._is_importing = False
            self.bytes += memory("RssAnon") - memory_before
            self.seconds += time.perf_counter() - started


def memory(field: str) -> int:
    """Of this process, in bytes."""
    found = re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text(errors="replace"))
    return 1024 * int(found[1]) if found else 0
