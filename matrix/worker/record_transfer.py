"""In a container, the copy of an instrument's record folders. Its files travel over the channel, in pieces."""

from __future__ import annotations

import base64
import contextlib
from pathlib import Path
from typing import Any, Iterator

from .channel import Channel
from .staging import remove_folder

_CHUNK = 1 << 20


class RecordTransfer:
    def __init__(self, root: Path, channel: Channel) -> None:
        self._incoming = root / "record-in"
        self._outgoing = root / "record-out"
        self._channel = channel

    def append(self, name: str, data: str) -> None:
        self._incoming.mkdir(exist_ok=True)
        with (self._incoming / name).open("ab") as file:
            file.write(base64.b64decode(data))

    @contextlib.contextmanager
    def serving(self, request: dict[str, Any]) -> Iterator[dict[str, Any]]:
        """Gives the request with the folders of this copy, and afterwards sends what the run has left."""
        if not (request.get("record_out") and request["is_sandbox"]):
            yield request
            return
        self._outgoing.mkdir()
        try:
            yield dict(
                request,
                record_in=request["record_in"] and str(self._incoming),
                record_out=str(self._outgoing),
            )
            for path in self._outgoing.iterdir():
                self._send(path)
        finally:
            for folder in (self._incoming, self._outgoing):
                if folder.exists():
                    remove_folder(folder)

    def _send(self, path: Path) -> None:
        with path.open("rb") as file:
            for _ in range(0, max(path.stat().st_size, 1), _CHUNK):
                self._channel.send(
                    {"record_file": path.name, "data": base64.b64encode(file.read(_CHUNK)).decode()}
                )
