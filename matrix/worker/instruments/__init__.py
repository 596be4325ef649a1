"""What watches a run from inside.

An instrument is a module of this package with a function `start(options, outlet)`. That is called as soon as the
script has imported torch.
"""

from __future__ import annotations

import importlib
import json
import os
from pathlib import Path
from typing import Any

from ..relocation import Relocator


class Outlet:
    """Where an instrument leaves its files. They reach the harness however the script ends."""

    def __init__(self, job: dict[str, Any]) -> None:
        self.top: str = job["top"]
        """The target's own files are below this folder."""
        self._folder = Path(job["outlet"])
        self.reads = Path(job["shelf_in"]) if job.get("shelf_in") else None
        self.writes = Path(job["shelf_out"]) if job.get("shelf_out") else None
        """The folders of its shelf, for what is too large for `write`."""
        self._relocator = Relocator(job)
        self._pid = os.getpid()

    def write(self, name: str, data: bytes) -> None:
        if os.getpid() == self._pid:  # and not a process that the script has forked
            self._replace(name, data)

    def write_json(self, name: str, value: object) -> None:
        self.write(name, json.dumps(self.relocated(value)).encode())

    def write_json_of_this_process(self, stem: str, value: object) -> None:
        self._replace(f"{stem}-{os.getpid()}.json", json.dumps(self.relocated(value)).encode())

    def relocated(self, value: Any) -> Any:
        """Paths in it become relative to the project's root, or else to the script's folder."""
        return self._relocator.value(value)

    def _replace(self, name: str, data: bytes) -> None:
        draft = self._folder.with_name(f"draft-{os.getpid()}")
        draft.write_bytes(data)
        draft.replace(self._folder / name)


def start_instruments(job: dict[str, Any]) -> None:
    for instrument in job["instruments"]:
        module = importlib.import_module(f"{__name__}.{instrument['name']}")
        module.start(instrument["options"], Outlet(job))
