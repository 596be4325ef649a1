"""The worker's main loop: answers each of the harness's requests."""

from __future__ import annotations

import contextlib
import gc
import importlib
import os
import signal
import sys
import traceback
from pathlib import Path
from typing import Any, BinaryIO

from . import huge_pages, processes
from .cell import Cells
from .channel import Channel, HarnessGone
from .describe import describe_environment
from .record_transfer import RecordTransfer
from .staging import remove_folder


def main(incoming: BinaryIO, root: Path, greeting: dict[str, Any]) -> None:
    channel = Channel(incoming, greeting["marker"])
    try:
        _serve(channel, root, greeting["import_seconds"])
    except HarnessGone:
        pass
    except BaseException:
        with contextlib.suppress(HarnessGone):
            channel.send(
                {"fault": traceback.format_exc().replace(sys.prefix + "/lib/", "<env>/lib/")}
            )
    finally:
        processes.kill_descendants()
        remove_folder(root)


def _serve(channel: Channel, root: Path, import_seconds: int) -> None:
    wants_huge_pages = huge_pages.are_wanted()
    huge_pages.restore_tunables()
    cells = Cells(root, channel)
    transfer = RecordTransfer(root, channel)
    processes.adopt_orphans()
    # Idle OpenMP threads that spin would take the cores from the other environments' cells.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    signal.alarm(import_seconds)  # a hung import must not outlive a killed harness
    channel.send(dict(describe_environment(), can_confine=cells.confinement.is_possible))
    while True:
        signal.alarm(0)
        request = channel.receive()
        if request["op"] == "store":
            cells.store.append(request["digest"], request["data"])
        elif request["op"] == "append_to_record":
            transfer.append(request["name"], request["data"])
        elif request["op"] == "import":
            signal.alarm(import_seconds)
            cells.keeper.dismiss()  # it was forked without these
            _import_torch(request["modules"])
            if wants_huge_pages:
                huge_pages.gather_memory()
            cells.keeper.ensure()
            channel.send({"fork_is_safe": cells.keeper.may_use_cuda})
        else:
            with transfer.serving(request) as served:
                observation = cells.observe(served)
            channel.send(observation)


def _import_torch(modules: list[str]) -> None:
    """Runs no tensor operation and leaves CUDA alone: neither survives a fork."""
    gc.disable()  # an import makes no garbage, and collecting takes a tenth of its time
    importlib.import_module("torch")
    for name in modules:
        with contextlib.suppress(Exception):  # the script then meets the same error itself
            importlib.import_module(name)
    gc.freeze()  # a fork's collector would otherwise copy every page that it looks at
    gc.enable()
