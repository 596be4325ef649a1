"""Keeps the head and the tail of a stream of any length."""

from __future__ import annotations

_LIMIT = 64 * 1024
_HALF = _LIMIT // 2 - 64  # leaves room for the line that marks the cut


class Capture:
    def __init__(self) -> None:
        self._kept = b""
        self._dropped = 0

    def add(self, data: bytes) -> None:
        self._kept += data
        if len(self._kept) > _LIMIT or self._dropped:
            self._dropped += len(self._kept) - 2 * _HALF
            self._kept = self._kept[:_HALF] + self._kept[-_HALF:]

    def text(self) -> str:
        if not self._dropped:
            return self._kept.decode("utf-8", "replace")
        cut = f"\n[... {self._dropped} bytes left out ...]\n".encode()
        return (self._kept[:_HALF] + cut + self._kept[_HALF:]).decode("utf-8", "replace")


def capped(text: str) -> str:
    """Returns the text, without its middle if it is too long."""
    capture = Capture()
    capture.add(text.encode("utf-8", "backslashreplace"))
    return capture.text()
