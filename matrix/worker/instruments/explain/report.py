"""The explanation so far. It is sent at every change, since the script may end in any way."""

from __future__ import annotations

from typing import Any

from .. import Outlet


class Report:
    def __init__(self, outlet: Outlet) -> None:
        self._outlet = outlet
        self._findings: list[dict[str, Any]] = []
        self._notes: list[str] = []
        self._checked = False
        self._send()

    def add(self, finding: dict[str, Any]) -> None:
        self._findings.append(finding)
        self._send()

    def note(self, text: str) -> None:
        if text not in self._notes:
            self._notes.append(text)
            self._send()

    def saw_backward(self) -> None:
        if not self._checked:
            self._checked = True
            self._send()

    def clear(self) -> None:
        self._findings, self._notes = [], []
        self._send()

    def _send(self) -> None:
        explanation = {"findings": self._findings, "notes": self._notes, "saw_backward": self._checked}
        self._outlet.write_json("explanation.json", explanation)
