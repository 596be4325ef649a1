"""Measures a run's time and peak memory, without those of its imports."""

from __future__ import annotations

import atexit
import time
from typing import Any

import torch

from . import InstrumentOutput
from .imports import Imports, memory


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    imports = Imports()
    started = time.perf_counter()
    memory_at_first = memory("RssAnon")

    def report() -> None:
        if torch.cuda._initialized:
            torch.cuda.synchronize()
            peak = torch.cuda.max_memory_allocated()
        else:  # the pages of torch's own code are no allocation
            peak = memory("VmHWM") - memory("RssFile") - memory_at_first - imports.bytes
        seconds = time.perf_counter() - started - imports.seconds
        output.write_json("cost.json", {"time": seconds, "memory": max(peak, 0)})

    atexit.register(report)
