"""Measures a run's time and peak memory, without those of its imports."""

from __future__ import annotations

import importlib
import re
import threading
import time
from pathlib import Path
from typing import Any

import torch

from ..intercept.events import on_process_end
from . import InstrumentOutput


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    imports = ImportCosts()
    started = time.perf_counter()
    memory_at_first = _process_memory("RssAnon")

    def report() -> None:
        if torch.cuda._initialized:
            torch.cuda.synchronize()
            peak = torch.cuda.max_memory_allocated()
        else:
            # The pages of torch's own code are no allocation.
            peak = _process_memory("VmHWM") - _process_memory("RssFile")
            peak -= memory_at_first + imports.bytes
        seconds = time.perf_counter() - started - imports.seconds
        output.write_json("cost.json", {"time": seconds, "memory": max(peak, 0)})

    on_process_end(report, in_children=False)


class ImportCosts:
    """Adds up what imports take. torch imports much of itself only on first use."""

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
        started, memory_before = time.perf_counter(), _process_memory("RssAnon")
        try:
            return self._load(*arguments)
        finally:
            self._is_importing = False
            self.bytes += _process_memory("RssAnon") - memory_before
            self.seconds += time.perf_counter() - started


def _process_memory(field: str) -> int:
    """Return one of the sizes in /proc/self/status, in bytes."""
    found = re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text(errors="replace"))
    return 1024 * int(found[1]) if found else 0
