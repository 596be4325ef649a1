"""Keeps a CPU result out of a CUDA column, and a GPU's result out of any column but its own."""

from __future__ import annotations

import atexit
import contextlib
import os
import sys
from typing import Any, Callable

from .events import Events


def keep_assigned_gpu() -> None:
    """Many a script sets CUDA_VISIBLE_DEVICES. It may read its own value back, but CUDA never sees it."""

    def sparing(change: Callable[..., None]) -> Callable[..., None]:
        return lambda name, *value: (
            None if os.fsdecode(name) == "CUDA_VISIBLE_DEVICES" else change(name, *value)
        )

    for owner in (os, os.environ):  # up to Python 3.8, os.environ holds the two functions itself
        for name in ("putenv", "unsetenv"):
            if hasattr(owner, name):
                setattr(owner, name, sparing(getattr(owner, name)))


def gpu_allocations() -> int:
    """How many there have been. Asking for the GPU's name also starts CUDA, so only these show that it was used."""
    with contextlib.suppress(Exception):
        cuda = sys.modules["torch"].cuda
        if cuda.is_initialized():
            return int(
                cuda.memory_stats().get("allocation.all.allocated") or cuda.max_memory_allocated()
            )
    return 0


def lasting_gpu_error() -> str:
    """A kernel that a script has given a bad index spoils CUDA for good, and every later call says so."""
    try:
        if gpu_allocations():
            sys.modules["torch"].cuda.synchronize()
    except Exception as error:
        return str(error)
    return ""


def watch_gpu_use(torch: Any, events: Events) -> None:
    def on_exit() -> None:
        events.note(used_gpu=gpu_allocations() > 0)

    def on_start() -> None:
        events.note(used_gpu=True)  # stands if the script crashes
        atexit.register(on_exit)

    torch.cuda._lazy_call(on_start)
