"""Runs what a script asks of CUDA on the CPU.

Whatever this misses still raises, and the cell is then skipped. It uses `replace` and no events,
because the mapping must also hold while a guard is held, and inside torch.compile.
"""

from __future__ import annotations

from typing import Any

from ..events import Events
from .parallel import map_parallel_training
from .runtime import ScriptOnGpu, map_mixed_precision, map_runtime
from .tensors import map_tensors


def map_cuda_to_cpu(job: dict[str, Any]) -> None:
    script = ScriptOnGpu(job["top"], Events(job))
    map_tensors(script)
    map_runtime(script)
    map_mixed_precision(script)
    map_parallel_training(script)
