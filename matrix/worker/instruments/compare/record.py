"""What the reference leaves for the other side: a line of JSON for each entry, and a file of raw numbers."""

from __future__ import annotations

import json
import shutil
from pathlib import Path
from typing import Any, Dict, Iterator

import torch

from .values import memory, plain, type_name

Entry = Dict[str, Any]
Blob = Dict[str, Any]
"""Where a tensor's numbers are, with its shape and type."""
_SHARE_OF_THE_DISK = 3
"""A container's record is copied out, and then into another."""
CUDA_GRAPH = "CUDA graph"
"""The bound at the first capture of one."""


class Full(Exception):
    """The record has reached a bound, which the message names."""


class Writer:
    def __init__(self, folder: Path, most_bytes: int, suffix: str = "") -> None:
        self._entries = (folder / f"entries{suffix}").open(
            "wb", buffering=0
        )  # or a fork would write the buffer again
        self._numbers = (folder / f"numbers{suffix}").open("wb", buffering=0)
        self._most_bytes = min(most_bytes, shutil.disk_usage(folder).free // _SHARE_OF_THE_DISK)
        self._size = 0

    def add(self, key: str, entry: Entry) -> None:
        self._entries.write(f"{key}\t{json.dumps(entry)}\n".encode())

    def store(self, tensor: Any) -> Blob:
        values = plain(tensor)
        blob = self.store_bytes(memory(values))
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


class Reader:
    """Holds only an index. An entry's place in the file is its position in the run."""

    def __init__(self, folder: Path, suffix: str = "") -> None:
        self._entries = (folder / f"entries{suffix}").open("rb")
        self._numbers = (folder / f"numbers{suffix}").open("rb", buffering=0)
        self._untaken: dict[str, int] = {}
        self.length = 0
        for line in self._entries:
            self._untaken[line.partition(b"\t")[0].decode()] = self.length
            self.length += len(line)
        self.position = 0
        """Of the entry that was taken last."""
        self.furthest = 0

    def has(self, key: str) -> bool:
        """Whether it is there, and has not been taken."""
        return key in self._untaken

    def peek(self, key: str) -> Entry | None:
        if key not in self._untaken:
            return None
        self._entries.seek(self._untaken[key])
        return dict(json.loads(self._entries.readline().partition(b"\t")[2]))

    def take(self, key: str) -> Entry | None:
        entry = self.peek(key)
        if entry is not None:
            self.position = self._untaken.pop(key)
            self.furthest = max(self.furthest, self.position)
        return entry

    def untaken(self) -> Iterator[tuple[str, int]]:
        """Each key with its position, in order."""
        return iter(list(self._untaken.items()))

    def load(self, blob: Blob) -> Any:
        values = torch.empty(blob["shape"], dtype=getattr(torch, blob["type"]), device="cpu")
        unread = memoryview(memory(values))
        self._numbers.seek(blob["at"])
        while unread:
            count = self._numbers.readinto(unread)
            if not count:
                raise EOFError("The record is cut short.")
            unread = unread[count:]
        return values

    def load_bytes(self, blob: Blob) -> bytes:
        values = self.load(blob)
        return bytes(memory(values))
