"""Runs a script in lock step with another run of it.

The reference writes a record. The other side reads that, compares, and goes on with the reference's numbers.
"""

from __future__ import annotations

from typing import Any

from .. import InstrumentOutput
from .training import watch_training
from .watcher import Watcher
from .wiring import watch_calls, watch_for_gaps


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    if options["watch"] == "training":
        watch_for_gaps(watch_training(options, output))
    else:
        watcher = Watcher(options, output)
        watch_calls(watcher)
        watch_for_gaps(watcher.session)
