"""Sets up, in a process of the target's, all that waits for it to import torch."""

from __future__ import annotations

from typing import Any

from .cuda_as_cpu import map_cuda_to_cpu
from .events import Events
from .gpu_use import keep_assigned_gpu, watch_gpu_use
from .hooks import after_torch_import
from .instruments import start_instruments_with_torch


def prepare_for_torch(job: dict[str, Any], events: Events) -> None:
    keep_assigned_gpu()
    if job["device"] == "cuda":
        after_torch_import(lambda torch: watch_gpu_use(torch, events))
    elif job["cuda_as_cpu"]:
        after_torch_import(lambda torch: map_cuda_to_cpu(torch, job["top"]))
    start_instruments_with_torch(job)
