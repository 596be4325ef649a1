"""Runs a script in lock step with another run of it.

The reference writes a record. The other side reads that, compares, and goes on with the reference's numbers.
"""

from __future__ import annotations

from typing import Any

from .. import Outlet
from .training import watch_training
from .watcher import Watcher
from .wiring import watch_calls, watch_for_gaps


def start(options: dict[str, Any], outlet: Outlet) -> None:
    if options["watch"] == "training":
        watch_for_gaps(watch_training(options, outlet))
    else:
        watcher = Watcher(options, outlet)
        watch_calls(watcher)
        watch_for_gaps(watcher.session)
