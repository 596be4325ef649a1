"""The record that a reference run leaves for a second run.

It has a line of JSON for each entry, and a file of raw numbers.
"""

from __future__ import annotations

import json
import multiprocessing
import os
import shutil
import zlib
from pathlib import Path
from typing import Any, Dict, Iterator

import torch

from .tensors import plain, raw_bytes, type_name

RecordEntry = Dict[str, Any]
Blob = Dict[str, Any]
"""Where a tensor's numbers are, with its shape and type."""
_SHARE_OF_THE_DISK = 3
"""A record may take a third of the disk, since a container's is copied out and into another."""
CUDA_GRAPH = "CUDA graph"
"""The name of the bound that the first capture of a CUDA graph sets."""
Place = Dict[str, Any]
"""Where and when something happened in a run, as the harness reads it."""


class Full(Exception):
    """The record has reached a bound, which the message names."""


class RecordWriter:
    def __init__(self, folder: Path, most_bytes: int, suffix: str = "") -> None:
        # The files have no buffers, because a fork would write those again.
        self._entries = (folder / f"entries{suffix}").open("wb", buffering=0)
        self._numbers = (folder / f"numbers{suffix}").open("wb", buffering=0)
        self._most_bytes = min(most_bytes, shutil.disk_usage(folder).free // _SHARE_OF_THE_DISK)
        self._size = 0

    def add(self, key: str, entry: RecordEntry) -> None:
        self._entries.write(f"{key}\t{json.dumps(entry)}\n".encode())

    def store(self, tensor: Any) -> Blob:
        values = plain(tensor)
        blob = self.store_bytes(raw_bytes(values))
        return dict(blob, shape=list(values.shape), type=type_name(values))

    def store_bytes(self, data: Any) -> Blob:
        unwritten = memoryview(data)
        if self._size + len(unwritten) > self._most_bytes:
            raise Full("disk")
        blob = {"at": self._size, "shape": [len(unwritten)], "type": "uint8"}
        self._size += len(unwritten)
        while unwritten:
            unwritten = unwritten[self._numbers.write(unwritten) :]
        return blob


class RecordReader:
    """Keeps only an index in memory. An entry's offset in the file is its position in the run."""

    def __init__(self, folder: Path, suffix: str = "") -> None:
        self._entries = (folder / f"entries{suffix}").open("rb")
        self._numbers = (folder / f"numbers{suffix}").open("rb", buffering=0)
        self._untaken: dict[str, int] = {}
        self.length = 0
        for line in self._entries:
            self._untaken[line.partition(b"\t")[0].decode()] = self.length
            self.length += len(line)
        self.position = 0
        """The position of the entry that was taken last."""
        self.furthest = 0

    def has(self, key: str) -> bool:
        """Whether it is there, and has not been taken."""
        return key in self._untaken

    def peek(self, key: str) -> RecordEntry | None:
        if key not in self._untaken:
            return None
        self._entries.seek(self._untaken[key])
        return dict(json.loads(self._entries.readline().partition(b"\t")[2]))

    def take(self, key: str) -> RecordEntry | None:
        entry = self.peek(key)
        if entry is not None:
            self.position = self._untaken.pop(key)
            self.furthest = max(self.furthest, self.position)
        return entry

    def untaken(self) -> Iterator[tuple[str, int]]:
        """Yield the key and position of each entry that is left, in order."""
        return iter(list(self._untaken.items()))

    def load(self, blob: Blob) -> Any:
        values = torch.empty(blob["shape"], dtype=getattr(torch, blob["type"]), device="cpu")
        unread = memoryview(raw_bytes(values))
        self._numbers.seek(blob["at"])
        while unread:
            count = self._numbers.readinto(unread)
            if not count:
                raise EOFError("The record is cut short.")
            unread = unread[count:]
        return values

    def load_bytes(self, blob: Blob) -> bytes:
        values = self.load(blob)
        return bytes(raw_bytes(values))


def number_of_this_process() -> int:
    """Return a number that is the same in each run, unlike the pid. It is 0 for the script."""
    name = multiprocessing.current_process().name.replace("MainProcess", "")
    name += os.environ.get("RANK", "")
    return zlib.crc32(name.encode()) % 1_000_000


def claim_a_suffix(folder: Path, stem: str) -> str:
    """Make an empty file, and return its suffix. This process gets the same one in another run."""
    turn = 0
    while True:
        suffix = f"-{number_of_this_process()}-{turn}"
        try:
            (folder / f"{stem}{suffix}").touch(exist_ok=False)
        except FileExistsError:
            turn += 1
        else:
            return suffix
