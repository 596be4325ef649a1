"""Records how a run trains and ends: its tensors, what it prints, and the files that it writes.

It only reads, so the run stays free. Two options do change the run. `noise` makes it a control, and
`draws` gives it the random numbers of another run.
"""

from __future__ import annotations

import atexit
import ctypes
import json
import multiprocessing.process
import os
import sys
import time
from typing import Any

import torch

from .. import InstrumentOutput
from ..compare.kernels import hold_cudnn_to_one_algorithm
from ..compare.places import Places
from ..compare.precision import has_tf32, uses_of_tf32
from ..compare.randomness import Seeds, claim_a_suffix
from ..interception import paused, wrap_method
from .files import WrittenFiles
from .noise import Noise
from .printed import PrintedLines
from .shared_draws import SharedDraws
from .state import TrainingState

_M_PERTURB, _WITH_ZEROS = -6, 0xFF


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    _clear_new_memory()
    Seeds()
    if options["one_algorithm"]:
        hold_cudnn_to_one_algorithm()
    RunRecorder(options, output)


class RunRecorder:
    """Writes one file for each process, as that ends."""

    def __init__(self, options: dict[str, Any], output: InstrumentOutput) -> None:
        places = Places(output.top)
        self._output = output
        self._files = WrittenFiles(output, lambda: self._state.steps)
        self._state: TrainingState = TrainingState(
            self._files.note_the_early_ones, with_steps=options["with_steps"]
        )
        self._printed = PrintedLines(places, lambda: self._state.steps)
        self._draws = SharedDraws(options["draws"], output, places) if options["draws"] else None
        if options["noise"]:
            Noise(options["noise"], self._state)
        self._finished_in: int | None = None
        self._versions = _versions()
        wrap_method(self._on_cudnn_version, torch.backends.cudnn, "version")
        wrap_method(self._run_child, multiprocessing.process.BaseProcess, "_bootstrap")
        atexit.register(self._finish)

    def _on_cudnn_version(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        """To ask for it ourselves would load the library."""
        version = function(*arguments, **options)
        self._versions["cudnn"] = str(version)
        return version

    def _run_child(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        """A forked process ends without its exit handlers."""
        try:
            return function(*arguments, **options)
        finally:
            self._finish()

    def _finish(self) -> None:
        is_loader_worker = torch.utils.data.get_worker_info() is not None
        if is_loader_worker or self._finished_in == os.getpid():
            return
        self._finished_in = os.getpid()
        lines = self._printed.finish()
        with paused():
            record = {
                "steps": self._state.steps,
                "optimizers": self._state.optimizer_count,
                "tensors": self._state.finish(),
                "files": self._files.read_all(),
                "gaps": sorted(self._state.gaps | self._printed.gaps),
                "versions": self._versions,
                "has_tf32": _has_tf32(),
                "time": time.time(),
            }
        record["lines"] = self._output.relocated(lines)
        assert self._output.writes
        suffix = claim_a_suffix(self._output.writes, "ending")
        (self._output.writes / f"ending{suffix}").write_text(json.dumps(record))


def _clear_new_memory() -> None:
    """Or `torch.FloatTensor(3, 4)`, which cannot be wrapped, would hold other numbers on each side."""
    set_option = getattr(ctypes.CDLL(None), "mallopt", None)
    if set_option:
        set_option(_M_PERTURB, _WITH_ZEROS)


def _versions() -> dict[str, str]:
    """Scripts often print these, and they look like numbers."""
    python = sys.version_info
    return {
        "python": f"{python.major}.{python.minor}",
        "python minor": str(python.minor),
        "python micro": str(python.micro),
        "torch": ".".join(torch.__version__.split(".")[:2]),
        "cuda": str(torch.version.cuda),
    }


def _has_tf32() -> bool:
    return bool(torch.cuda.is_initialized() and has_tf32(torch.device("cuda")) and uses_of_tf32())
