"""The worker's main loop, which describes the environment and answers the harness's requests."""

from __future__ import annotations

import contextlib
import gc
import importlib
import importlib.util
import os
import platform
import re
import runpy
import signal
import sys
import traceback
from pathlib import Path
from typing import Any, BinaryIO

from . import huge_pages, processes
from .cell import Cells
from .channel import Channel, HarnessGone, RecordTransfer
from .placeholders import has_access_times
from .staging import remove_folder


def main(incoming: BinaryIO, root: Path, greeting: dict[str, Any]) -> None:
    """Serves until the harness has gone, and then leaves no process and no file behind."""
    channel = Channel(incoming, greeting["marker"])
    try:
        _serve(channel, root, greeting["import_seconds"])
    except HarnessGone:
        pass
    except BaseException:
        fault = traceback.format_exc().replace(sys.prefix + "/lib/", "<env>/lib/")
        with contextlib.suppress(HarnessGone):
            channel.send({"fault": fault})
    finally:
        processes.kill_descendants()
        remove_folder(root)


def _serve(channel: Channel, root: Path, import_seconds: int) -> None:
    wants_huge_pages = huge_pages.are_wanted()
    huge_pages.restore_tunables()
    # Idle OpenMP threads that spin would take the cores from the other environments' cells.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    cells = Cells(root, channel)
    transfer = RecordTransfer(root, channel)
    processes.adopt_orphans()
    signal.alarm(import_seconds)  # a hung import must not outlive a killed harness
    channel.send(dict(_describe_environment(), can_confine=cells.confinement.is_possible))
    while True:
        signal.alarm(0)
        request = channel.receive()
        if request["op"] == "store":
            cells.store.append(request["digest"], request["data"])
        elif request["op"] == "append_to_record":
            transfer.append(request["name"], request["data"])
        elif request["op"] == "import":
            signal.alarm(import_seconds)
            cells.keeper.dismiss()  # it was forked before these imports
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
    """Imports torch for the forks to share.

    This runs no tensor operation and leaves CUDA alone, since neither survives a fork.
    """
    gc.disable()  # an import makes no garbage, and collecting takes a tenth of its time
    importlib.import_module("torch")
    for name in modules:
        with contextlib.suppress(Exception):  # the script then meets the same error itself
            importlib.import_module(name)
    gc.freeze()  # a fork's collector would otherwise copy every page that it looks at
    gc.enable()


def _describe_environment() -> dict[str, Any]:
    version, cuda = _torch_build()
    return {
        "version": version,
        "cuda": cuda,
        "python": platform.python_version(),
        "platform": " ".join([platform.machine(), *platform.libc_ver()]).strip(),
        "packages": _packages(),
        "has_access_times": has_access_times("."),
    }


def _torch_build() -> tuple[str, str | None]:
    """Reads torch's version and its CUDA version from the file that torch takes them from.

    Importing torch takes seconds, which pays off only if the worker goes on to fork.
    """
    spec = importlib.util.find_spec("torch")
    file = Path(spec.origin).with_name("version.py") if spec and spec.origin else None
    if file and file.is_file():
        facts = runpy.run_path(str(file))
        return facts["__version__"], facts.get("cuda")
    import torch

    return str(torch.__version__), torch.version.cuda


def _packages() -> dict[str, str]:
    """Returns the installed versions by name. Python 3.7 has no importlib.metadata."""
    found: dict[str, str] = {}
    for folder in map(Path, sys.path):
        if not folder.is_dir() or not os.access(folder, os.R_OK):
            continue
        for entry in folder.iterdir():
            match = re.fullmatch(r"([^-]+)-([^-]+)(-py.*)?\.(dist|egg)-info", entry.name)
            if match:
                name = match[1].lower().replace("_", "-")
                found.setdefault(name, match[2])
    return dict(sorted(found.items()))
