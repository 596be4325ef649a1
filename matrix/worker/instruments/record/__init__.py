"""Writes a run's calls into torch down as Python, for `shrink` to replay.

Each tensor, layer and optimizer gets a number, and stands in the code as `_tm7`. Whatever is not torch counts as the
caller, installed packages too, so a replay needs nothing else.
"""

from __future__ import annotations

from typing import Any

from .. import InstrumentOutput
from ..cuda_graphs import watch_captures
from .log import Log
from .recorder import Recorder
from .wiring import record_calls


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    """The calls on the line in `values_at` are written down with the values of their tensors."""
    values_at = tuple(options["values_at"] or ())
    watch_captures()
    record_calls(Recorder(Log(output, options["most_bytes"]), output, values_at))
