"""Records how a run trains and ends: its tensors, what it prints, and the files that it writes.

It only reads, so the run stays free. Two options do change the run: `noise` makes it a control,
and `draws` gives it the random numbers of another run. It does its own work under `PAUSE`, so that
the lock step in the same run does not compare that.
"""

from __future__ import annotations

import contextlib
import ctypes
import json
import os
import sys
import time
from typing import Any, Callable

import torch

from ...hooks import after_import
from ...intercept.events import is_loader_worker, on_process_end
from ...intercept.wrapping import PAUSE, CallEvent, wrap
from .. import InstrumentOutput
from ..modes import has_tf32, hold_cudnn_to_one_algorithm, uses_of_tf32
from ..randomness import DefaultSeeds
from ..record_files import claim_a_suffix
from ..user_code import OperationSites
from .files import WrittenFiles
from .neutral import hide_what_is_no_result
from .noise import RoundingNoise
from .shared_data import SharedData
from .shared_draws import SharedDraws
from .state import TrainingState

_M_PERTURB, _WITH_ZEROS = -6, 0xFF
_MOST_LINES = 200_000
_LONGEST_LINE = 100_000
_WRITERS = ("torch.utils.tensorboard.writer", "tensorboardX.writer")
_NOT_THE_SCRIPTS = ("warnings", "_py_warnings", "_pytest", "torch.optim.lr_scheduler")


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    _clear_new_memory()
    DefaultSeeds()
    if options["one_algorithm"]:
        hold_cudnn_to_one_algorithm()
    _RunRecorder(options, output)


class _RunRecorder:
    """Writes one file for each process, as that ends."""

    def __init__(self, options: dict[str, Any], output: InstrumentOutput) -> None:
        places = OperationSites(output.top)
        self._output = output
        self._files = WrittenFiles(output, lambda: self._state.steps)
        self._state: TrainingState = TrainingState(
            self._files.note_the_early_ones, with_steps=options["with_steps"]
        )
        self._printed = _PrintedLines(places, lambda: self._state.steps)
        self._draws = SharedDraws(options["draws"], output, places) if options["draws"] else None
        self._is_across_releases = bool(self._draws and options["draws"]["with_data"])
        if self._draws and self._is_across_releases:
            SharedData(self._draws)
            hide_what_is_no_result(output.top)
        if options["noise"]:
            RoundingNoise(options["noise"], self._state)
        self._finished_in: int | None = None
        self._versions = _versions()
        wrap(torch.backends.cudnn, "version", self._on_cudnn_version)
        self._is_a_rank = False
        if torch.distributed.is_available():
            wrap(torch.distributed, "init_process_group", self._on_joining_a_group)
        on_process_end(self._finish)

    def _on_joining_a_group(self, event: CallEvent) -> Any:
        self._is_a_rank = True
        return event.run()

    def _on_cudnn_version(self, event: CallEvent) -> Any:
        """Note the version when the script asks for it. To ask ourselves would load the library."""
        version = event.run()
        self._versions["cudnn"] = str(version)
        return version

    def _finish(self) -> None:
        if is_loader_worker() or self._finished_in == os.getpid():
            return
        self._finished_in = os.getpid()
        lines = self._printed.finish()
        if self._is_across_releases:  # An edited statement must still be paired with its original.
            lines = [dict(line, source="") for line in lines]
        with PAUSE.held():
            record = {
                "steps": self._state.steps,
                "losses": self._state.losses,
                "optimizers": self._state.optimizer_count,
                "tensors": self._state.finish(),
                "files": self._files.read_all(),
                "gaps": sorted(self._state.gaps | self._printed.gaps),
                "versions": self._versions,
                "has_tf32": _has_tf32(),
                "is_a_rank": self._is_a_rank,
                "time": time.time(),
            }
        record["lines"] = self._output.relocated(lines)
        assert self._output.writes
        suffix = claim_a_suffix(self._output.writes, "ending")
        (self._output.writes / f"ending{suffix}").write_text(json.dumps(record))


class _PrintedLines:
    """Keeps each line that a run prints or logs, with its step and the line that printed it.

    The captured output will not do: it is cut short, mixes processes, and knows no steps.
    """

    def __init__(self, places: OperationSites, current_step: Callable[[], int]) -> None:
        self.gaps: set[str] = set()
        self._places = places
        self._current_step = current_step
        self._lines: list[dict[str, Any]] = []
        self._unfinished = {"stdout": "", "stderr": ""}
        for name in self._unfinished:
            with contextlib.suppress(AttributeError):  # The script may have put anything there.
                self._listen(name, getattr(sys, name))
        for name in _WRITERS:
            after_import(name, self._listen_to_tensorboard)
        os.register_at_fork(after_in_child=self._lines.clear)

    def finish(self) -> list[dict[str, Any]]:
        for text in self._unfinished.values():
            self._add(text)
        return self._lines

    def _listen(self, name: str, stream: Any) -> None:
        write = stream.write

        def write_and_keep(text: str) -> Any:
            written = write(text)
            caller = sys._getframe().f_back  # There is none as Python prints the last traceback.
            if caller and not caller.f_globals.get("__name__", "").startswith(_NOT_THE_SCRIPTS):
                *lines, rest = (self._unfinished[name] + text).split("\n")
                self._unfinished[name] = rest[-_LONGEST_LINE:]
                for line in lines:
                    self._add(line)
            return written

        stream.write = write_and_keep

    def _on_scalar(self, event: CallEvent) -> Any:
        result = event.run()
        given = dict(zip(("tag", "scalar_value"), event.args[1:]), **event.kwargs)
        with contextlib.suppress(TypeError, ValueError, RuntimeError), PAUSE.held():
            self._add(f"TensorBoard {given['tag']}: {float(given['scalar_value'])}")
        return result

    def _listen_to_tensorboard(self, module: Any) -> None:
        """TensorBoard's files hold the time of each entry, so its numbers are taken here."""
        wrap(module.SummaryWriter, "add_scalar", self._on_scalar)

    def _add(self, text: str) -> None:
        text = text.rstrip().rpartition("\r")[2]  # This is what a terminal shows in the end.
        if len(self._lines) >= _MOST_LINES:
            self.gaps.add(f"what it prints past {_MOST_LINES:,} lines")
        elif text.strip():
            site = self._places.here("print").describe()
            line = {"text": text, "step": self._current_step()}
            line.update({name: site[name] for name in ("file", "line", "source") if name in site})
            self._lines.append(line)


def _clear_new_memory() -> None:
    """Have malloc zero its memory. `torch.FloatTensor(3, 4)` would otherwise differ by chance."""
    set_option = getattr(ctypes.CDLL(None), "mallopt", None)
    if set_option:
        set_option(_M_PERTURB, _WITH_ZEROS)


def _versions() -> dict[str, str]:
    """Return the versions that scripts often print, and that would be taken for results."""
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
