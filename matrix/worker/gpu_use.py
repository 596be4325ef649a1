"""Notes whether a script really computed on the GPU, so that no CPU result lands in a CUDA column."""

from __future__ import annotations

import atexit
import contextlib
from typing import Any

from .events import Events


def watch_gpu_use(torch: Any, events: Events) -> None:
    def on_exit() -> None:
        # Asking for the GPU's name also starts CUDA. Only an allocation shows that it was used.
        with contextlib.suppress(Exception):
            allocations = torch.cuda.memory_stats().get("allocation.all.allocated")
            events.note("used_gpu", bool(allocations or torch.cuda.max_memory_allocated()))

    def on_start() -> None:
        events.note("used_gpu", True)  # stands if the script crashes
        atexit.register(on_exit)

    torch.cuda._lazy_call(on_start)
