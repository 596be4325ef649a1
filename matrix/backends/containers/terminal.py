"""Connects the user's terminal, or pipes, to a container."""

import contextlib
import os
import socket
import sys
import termios
import threading
import tty
from collections.abc import Iterator

from matrix import cancellation
from matrix.backends.containers.container import Container


def converse(container: Container, *, is_terminal: bool) -> None:
    """Until the container ends."""

    def send() -> None:
        with contextlib.suppress(OSError):
            while data := os.read(0, 1 << 16):
                container.write(data)
            container.socket.shutdown(socket.SHUT_WR)

    def receive() -> None:
        # With a terminal, the engine sends one stream and no frames.
        raw = ((False, data) for data in iter(lambda: container.socket.recv(1 << 16), b""))
        with contextlib.suppress(OSError):
            for is_stderr, data in raw if is_terminal else container.frames():
                stream = sys.stderr if is_stderr else sys.stdout
                stream.buffer.write(data)
                stream.flush()

    receiver = threading.Thread(target=receive, daemon=True)
    with _raw_mode() if is_terminal else contextlib.nullcontext():
        threading.Thread(target=send, daemon=True).start()
        receiver.start()
        while receiver.is_alive():
            cancellation.check()
            receiver.join(cancellation.POLL_SECONDS)


@contextlib.contextmanager
def _raw_mode() -> Iterator[None]:
    before = termios.tcgetattr(0)
    tty.setraw(0)
    try:
        yield
    finally:
        termios.tcsetattr(0, termios.TCSADRAIN, before)
