"""Runs a script in lock step with another run of it.

The reference writes a record. The other side reads that, compares, and goes on with the reference's numbers.
"""

from __future__ import annotations

import ctypes
from typing import Any

from .. import Outlet
from .training import watch_training
from .watcher import Watcher
from .wiring import watch_calls, watch_for_gaps

_M_PERTURB, _WITH_ZEROS = -6, 0xFF


def start(options: dict[str, Any], outlet: Outlet) -> None:
    clear_new_memory()
    if options["watch"] == "training":
        watch_for_gaps(watch_training(options, outlet))
    else:
        watcher = Watcher(options, outlet)
        watch_calls(watcher)
        watch_for_gaps(watcher.session)


def clear_new_memory() -> None:
    """Or `torch.FloatTensor(3, 4)`, which cannot be wrapped, would hold other numbers on each side."""
    set_option = getattr(ctypes.CDLL(None), "mallopt", None)
    if set_option:
        set_option(_M_PERTURB, _WITH_ZEROS)
