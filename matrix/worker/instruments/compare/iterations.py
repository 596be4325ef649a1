"""Counts the passes of a training loop."""

from __future__ import annotations


class Iterations:
    """A pass ends when, after a backward, the code comes again to a call that it made before that."""

    def __init__(self) -> None:
        self.current = 1
        self._before_backward: set[str] = set()
        self._has_gone_backward = False

    def note_forward(self, site: str) -> None:
        if self._has_gone_backward and site in self._before_backward:
            self.current += 1
            self._before_backward.clear()
            self._has_gone_backward = False
        if not self._has_gone_backward:
            self._before_backward.add(site)

    def note_backward(self) -> None:
        self._has_gone_backward = True
