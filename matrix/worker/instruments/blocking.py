"""Has CUDA wait for each kernel, so that its error is raised by the call that launched it."""

from __future__ import annotations

import os
from typing import Any

from . import InstrumentOutput


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    """CUDA reads the variable as it starts, and child processes inherit it."""
    os.environ["CUDA_LAUNCH_BLOCKING"] = "1"
