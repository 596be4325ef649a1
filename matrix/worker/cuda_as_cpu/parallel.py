"""Maps training on several GPUs: NCCL, DistributedDataParallel and DataParallel."""

from __future__ import annotations

import functools
from typing import Any

import torch

from ..intercept import replace
from .runtime import ScriptOnGpu, change_arguments

_ONE_REPLICA = "splitting a batch among GPUs"


def map_parallel_training(script: ScriptOnGpu) -> None:
    _map_data_parallel(script)
    if torch.distributed.is_available():
        _map_nccl(script)
        _map_ddp(script)


def _map_nccl(script: ScriptOnGpu) -> None:
    def over_gloo(arguments: dict[str, Any]) -> None:
        if "nccl" in str(arguments.get("backend")).lower():
            script.goes_without("NCCL, in whose place Gloo ran")
            arguments["backend"] = "gloo"
        for name in arguments.keys() & {"device_id", "device_ids"}:
            arguments[name] = None

    for name in ("init_process_group", "new_group", "barrier"):
        change_arguments(torch.distributed, name, over_gloo)
    script.answer(torch.distributed, "is_nccl_available", lambda: True)


def _map_ddp(script: ScriptOnGpu) -> None:
    def without_devices(arguments: dict[str, Any]) -> None:
        arguments.update(device_ids=None, output_device=None)

    def keep_batch_norm(_: Any, module: Any, process_group: Any = None) -> Any:
        script.goes_without("synchronising batch norm among the ranks")
        return module

    change_arguments(torch.nn.parallel.DistributedDataParallel, "__init__", without_devices)
    replace(torch.nn.SyncBatchNorm, "convert_sync_batchnorm", classmethod(keep_batch_norm))


def _map_data_parallel(script: ScriptOnGpu) -> None:
    """With no GPU, the class already calls its module on the whole batch. The function does not."""

    def note_replicas(arguments: dict[str, Any]) -> None:
        if arguments["device_ids"] is None or len(arguments["device_ids"]) > 1:
            script.goes_without(_ONE_REPLICA)

    @functools.wraps(torch.nn.parallel.data_parallel)
    def call_once(
        module: Any,
        inputs: Any,
        device_ids: Any = None,
        output_device: Any = None,
        dim: int = 0,
        module_kwargs: Any = None,
    ) -> Any:
        script.goes_without(_ONE_REPLICA)
        if not isinstance(inputs, tuple):
            inputs = (inputs,)
        return module(*inputs, **(module_kwargs or {}))

    change_arguments(torch.nn.DataParallel, "__init__", note_replicas)
    replace(torch.nn.parallel, "data_parallel", call_once)
