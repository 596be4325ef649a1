"""Says what subscribes to torch in each of the target's processes, once that imports torch."""

from __future__ import annotations

import functools
import importlib
import sys
from typing import Any

from .events import Events
from .gpu_use import keep_assigned_gpu, watch_gpu_use
from .hooks import after_torch_import, on_failed_import
from .instruments import start_instruments
from .intercept.children import call_in_every_python
from .seeding import watch_seeding


def prepare_for_torch(job: dict[str, Any], events: Events) -> None:
    """Prepare a script's own process, or any Python of a command."""
    keep_assigned_gpu()
    if job["device"] == "cuda":
        after_torch_import(lambda torch: watch_gpu_use(torch, events))
    _subscribe(job)


def prepare_children(job: dict[str, Any]) -> None:
    """Have each Python that a script starts call `prepare_child`, if it has anything to do."""
    is_watched = _job_of_a_child(job)["instruments"] or job["note_failed_imports"]
    if is_watched or job["cuda_as_cpu"] or _has_limits(job):
        call_in_every_python(prepare_child, job)


def prepare_child(job: dict[str, Any]) -> None:
    if sys.prefix == job["prefix"]:  # Another environment's Python has another torch.
        _subscribe(_job_of_a_child(job))
        import_torch_for_instruments(_job_of_a_child(job))


def import_torch_for_instruments(job: dict[str, Any]) -> None:
    if any(instrument["imports_torch"] for instrument in job["instruments"]):
        importlib.import_module("torch")


def _job_of_a_child(job: dict[str, Any]) -> dict[str, Any]:
    """Return the job without what applies only to the script's own process."""
    instruments = [instrument for instrument in job["instruments"] if instrument["in_children"]]
    return dict(job, instruments=instruments)


def _subscribe(job: dict[str, Any]) -> None:
    """Each of these wraps those before it, so instruments see the script's calls unchanged."""
    if job["note_failed_imports"]:
        on_failed_import(functools.lru_cache(maxsize=None)(functools.partial(_note_failed, job)))
    if job["cuda_as_cpu"] and job["device"] != "cuda":
        after_torch_import(lambda _: _map_cuda(job))
    if any(instrument["is_seeded"] for instrument in job["instruments"]):
        watch_seeding()
    if job["instruments"]:
        after_torch_import(lambda _: start_instruments(job))
    if _has_limits(job):  # The instruments have then seen all of the last step.
        after_torch_import(lambda _: _apply_limits(job))


def _note_failed(job: dict[str, Any], module: str, importer: str) -> None:
    """Packages, and torch above all, look for many modules that they can do without."""
    if not importer.startswith(("/", "<frozen")) or importer.startswith(job["top"]):
        Events(job).add("failed_imports", module)


def _has_limits(job: dict[str, Any]) -> bool:
    return bool(job["steps"] or job["batches"])


# These two modules import torch, so they have to wait until the script has.


def _map_cuda(job: dict[str, Any]) -> None:
    from .cuda_as_cpu import map_cuda_to_cpu

    map_cuda_to_cpu(job)


def _apply_limits(job: dict[str, Any]) -> None:
    from .limits import apply_limits

    apply_limits(job)
