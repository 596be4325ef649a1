"""The instruments, which watch a run from inside by subscribing to the events of `intercept`.

An instrument is a module of this package with a function `start(options, output)`. That is called
as soon as the script has imported torch. The modules without a `start` are shared among them.
"""

from __future__ import annotations

import importlib
import json
import os
import sys
import threading
from pathlib import Path
from typing import Any

from ..relocation import Relocator

_MUST_BE_LAST = {"compare", "prove"}
"""These tell the user's calls by their caller, which a later instrument's wrappers would hide."""
_FRAMES_FOR_A_CALL = 3
"""Wrappers deepen the stack, and a recursive model must not overflow only when it is watched."""


def start_instruments(job: dict[str, Any]) -> None:
    """Start them in the harness's order, so that the last one sees each event first."""
    names = [instrument["name"] for instrument in job["instruments"]]
    if _MUST_BE_LAST.intersection(names[:-1]):
        raise ValueError(f"The lock step must be the last of the instruments {names}.")
    sys.setrecursionlimit(_FRAMES_FOR_A_CALL * sys.getrecursionlimit())
    for instrument in job["instruments"]:
        module = importlib.import_module(f"{__name__}.{instrument['name']}")
        module.start(instrument["options"], InstrumentOutput(job))


class InstrumentOutput:
    """Where an instrument leaves its files. They reach the harness however the script ends."""

    def __init__(self, job: dict[str, Any]) -> None:
        self.top: str = job["top"]
        """The target's own files are below this folder."""
        self.home = Path(job["top"] + job["home"])
        """The copy of the project's root, or else of the script's folder."""
        self.data_folders = {job["top"] + path for path in job["mounted"]}
        """The folders that are mounted in the copy. They may be huge."""
        self.started_ns = Path(job["file"]).stat().st_mtime_ns
        self._job = job
        self._folder = Path(job["output"])
        self.reads = Path(job["record_in"]) if job.get("record_in") else None
        self.writes = Path(job["record_out"]) if job.get("record_out") else None
        """`reads` and `writes` are the record folders, for what is too large for `write`."""
        self._relocator = Relocator(job)
        self._pid = os.getpid()

    def write(self, name: str, data: bytes) -> None:
        if os.getpid() == self._pid:  # A process that the script has forked writes nothing.
            self._replace(name, data)

    def write_json(self, name: str, value: object) -> None:
        self.write(name, json.dumps(self.relocated(value)).encode())

    def write_json_of_this_process(self, stem: str, value: object) -> None:
        self._replace(f"{stem}-{os.getpid()}.json", json.dumps(self.relocated(value)).encode())

    def is_ours(self, path: Path) -> bool:
        """Whether the file is the worker's, a cache's or the system's, and so is no result."""
        job = self._job
        if str(path).startswith((job["top"], job["temporary"] + "/")):
            return False
        folders = [job["worker"], job.get("record_out"), *job["writes"]["caches"]]
        folders += ["/proc", "/sys", "/dev"]
        return any(str(path).startswith(f"{folder}/") for folder in folders if folder)

    def relocated(self, value: Any) -> Any:
        """Make the paths in it relative to the project's root, or else to the script's folder."""
        return self._relocator.value(value)

    def _replace(self, name: str, data: bytes) -> None:
        draft = self._folder.with_name(f"draft-{os.getpid()}-{threading.get_ident()}")
        draft.write_bytes(data)
        draft.replace(self._folder / name)
