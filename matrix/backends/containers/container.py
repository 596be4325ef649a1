"""A running container, with its standard streams."""

import contextlib
import socket
import struct
from collections.abc import Iterator
from typing import Any

import docker
import docker.errors
import requests

from matrix.backends.commands import last_words

_STDERR = 2
_KEPT_OF_STDERR = 2000


class Container:
    def __init__(self, client: docker.APIClient, container_id: str) -> None:
        """Attaches before the start, so that no output is missed."""
        self._client = client
        self.id = container_id
        self._attached = client.attach_socket(container_id, {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1})
        self.socket: Any = getattr(self._attached, "_sock", self._attached)
        self.socket.settimeout(None)
        self._stderr = b""

    def write(self, data: bytes) -> None:
        self.socket.sendall(data)

    def frames(self) -> Iterator[tuple[bool, bytes]]:
        """Each piece of output, and whether it is from standard error."""
        while len(header := self._read(8)) == 8:
            stream, size = struct.unpack(">BxxxL", header)
            yield stream == _STDERR, self._read(size)

    def output(self) -> Iterator[bytes]:
        for is_stderr, data in self.frames():
            if is_stderr:
                self._stderr = (self._stderr + data)[-_KEPT_OF_STDERR:]
            else:
                yield data

    def exit_code(self) -> int:
        return int(self._client.wait(self.id, timeout=10)["StatusCode"])

    def obituary(self) -> str:
        try:
            code = self.exit_code()
            ending = "killed, perhaps for lack of memory" if code == 128 + 9 else f"exit code {code}"
        except docker.errors.NotFound:
            ending = "its container was removed"
        except (docker.errors.DockerException, requests.RequestException):
            ending = "the Docker engine stopped answering"
        return last_words(f"{ending}. {self._stderr.decode(errors='replace')}")

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)
        self.socket.close()

    def _read(self, size: int) -> bytes:
        data = b""
        with contextlib.suppress(OSError):
            while len(data) < size and (more := self.socket.recv(size - len(data))):
                data += more
        return data
