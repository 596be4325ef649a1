"""The worker's private line to the harness: JSON lines over what were its standard streams."""

from __future__ import annotations

import json
import os
import time
from typing import Any, BinaryIO

_LONGEST_SILENCE_SECONDS = 10


class HarnessGone(Exception):
    """The harness has closed its end, so the worker has to clean up and exit."""

    pass


class Channel:
    def __init__(self, incoming: BinaryIO, marker: str) -> None:
        """Takes over the standard streams.

        `marker` starts each line that we send, which tells it from whatever Python printed as it
        started.
        """
        self._incoming = incoming
        self._marker = marker
        self._outgoing = os.dup(1)
        self._last_sent = time.monotonic()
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
        self._last_sent = time.monotonic()

    def keep_alive(self) -> None:
        """Tells the harness that we still answer.

        It cannot know how long a file of tests may take.
        """
        if time.monotonic() > self._last_sent + _LONGEST_SILENCE_SECONDS:
            self.send({"alive": True})

    def close(self) -> None:
        self._incoming.close()
        os.close(self._outgoing)
