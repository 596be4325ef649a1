"""Keeps a script on the GPU that it was given, and notes whether it really used that.

Otherwise a CPU's result could land in a CUDA column, or one GPU's result in another's.
"""

from __future__ import annotations

import atexit
import contextlib
import os
import sys
from typing import Any, Callable

from .events import Events


def keep_assigned_gpu() -> None:
    """Hides the script's changes to CUDA_VISIBLE_DEVICES from CUDA.

    It can still read its own value back.
    """

    def sparing(change: Callable[..., None]) -> Callable[..., None]:
        def change_any_other(name: Any, *value: Any) -> None:
            if os.fsdecode(name) != "CUDA_VISIBLE_DEVICES":
                change(name, *value)

        return change_any_other

    for owner in (os, os.environ):  # up to Python 3.8, os.environ holds the two functions itself
        for name in ("putenv", "unsetenv"):
            if hasattr(owner, name):
                setattr(owner, name, sparing(getattr(owner, name)))


def gpu_allocations() -> int:
    """Counts the allocations so far.

    Only they show that the GPU was used, since asking for its name also starts CUDA.
    """
    with contextlib.suppress(Exception):
        cuda = sys.modules["torch"].cuda
        if cuda.is_initialized():
            count = cuda.memory_stats().get("allocation.all.allocated")
            return int(count or cuda.max_memory_allocated())
    return 0


def lasting_gpu_error() -> str:
    """Returns the error that every CUDA call now raises, as after a kernel got a bad index."""
    try:
        if gpu_allocations():
            sys.modules["torch"].cuda.synchronize()
    except Exception as error:
        return str(error)
    return ""


def watch_gpu_use(torch: Any, events: Events) -> None:
    """Notes `used_gpu` once the script starts CUDA, and corrects it at the exit."""

    def on_exit() -> None:
        events.note(used_gpu=gpu_allocations() > 0)

    def on_start() -> None:
        events.note(used_gpu=True)  # stands if the script crashes
        atexit.register(on_exit)

    torch.cuda._lazy_call(on_start)
