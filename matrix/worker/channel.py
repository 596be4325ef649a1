"""The worker's private line to the harness: JSON lines over what were its standard streams."""

from __future__ import annotations

import json
import os
from typing import Any, BinaryIO


class HarnessGone(Exception):
    pass


class Channel:
    def __init__(self, incoming: BinaryIO, marker: str) -> None:
        """`marker` starts every line, which tells ours from whatever Python's start-up printed."""
        self._incoming = incoming
        self._marker = marker
        self._outgoing = os.dup(1)
        nothing = os.open(os.devnull, os.O_RDONLY)
        os.dup2(nothing, 0)
        os.close(nothing)
        os.dup2(2, 1)

    def fileno(self) -> int:
        return self._incoming.fileno()

    def receive(self) -> dict[str, Any]:
        line = self._incoming.readline()
        if not line.endswith(b"\n"):
            raise HarnessGone
        return dict(json.loads(line))

    def send(self, message: dict[str, Any]) -> None:
        data = f"\n{self._marker}{json.dumps(message)}\n".encode()
        try:
            while data:
                data = data[os.write(self._outgoing, data) :]
        except BrokenPipeError:
            raise HarnessGone from None

    def close(self) -> None:
        self._incoming.close()
        os.close(self._outgoing)
