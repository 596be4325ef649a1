"""The worker's main loop: imports torch once, then runs each cell that the harness asks for."""

from __future__ import annotations

import base64
import contextlib
import functools
import gc
import importlib
import os
import shutil
import signal
import sys
import traceback
from pathlib import Path
from typing import Any, BinaryIO

from . import processes
from .cell import become_script, run_cell
from .channel import Channel, HarnessGone
from .describe import describe_environment
from .keeper import Keeper


def main(incoming: BinaryIO, root: Path, greeting: dict[str, Any]) -> None:
    channel = Channel(incoming, greeting["marker"])
    _restore_tunables()
    variables = dict(os.environ)  # importing torch adds some, which a fresh script must not inherit
    keeper = Keeper(functools.partial(become_script, root=root, variables=variables), channel)
    try:
        processes.adopt_orphans()
        # Idle OpenMP threads that spin would take the cores from the other environments' cells.
        os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
        gc.disable()  # an import makes no garbage, and collecting takes a tenth of its time
        signal.alarm(greeting["import_seconds"])  # a hung import must not outlive a killed harness
        channel.send(describe_environment())
        signal.alarm(0)
        while True:
            request = channel.receive()
            if request["op"] == "append" and request["path"].endswith("/"):
                (root / request["path"]).mkdir(parents=True, exist_ok=True)
            elif request["op"] == "append":
                _append(root / request["path"], request["data"], request["mode"])
            else:
                if not sys.modules.keys() >= set(request["preload"]):
                    keeper.dismiss()  # it was forked without them
                _preload(request["preload"])
                channel.send(run_cell(request, root, keeper, channel))
    except HarnessGone:
        pass
    except BaseException:
        with contextlib.suppress(HarnessGone):
            channel.send({"fault": traceback.format_exc().replace(sys.prefix + "/lib/", "<env>/lib/")})
    finally:
        processes.kill_descendants()
        shutil.rmtree(root, ignore_errors=True)
        os._exit(0)  # torch's own shutdown takes up to a second and has nothing to save


def _restore_tunables() -> None:
    """The worker was started with huge pages, but a fresh script is to run as it would anywhere."""
    own = os.environ.pop("TORCHMATRIX_OWN_TUNABLES", None)
    if own:
        os.environ["GLIBC_TUNABLES"] = own
    elif own is not None:
        os.environ.pop("GLIBC_TUNABLES", None)


def _preload(modules: list[str]) -> None:
    gc.disable()
    for name in modules:
        with contextlib.suppress(Exception):  # the script then meets the same error itself
            importlib.import_module(name)
    gc.freeze()  # a fork's collector would otherwise copy every page that it looks at
    gc.enable()


def _append(path: Path, data: str, mode: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        file.write(base64.b64decode(data))
    path.chmod(mode)
