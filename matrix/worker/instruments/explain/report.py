"""The explanation so far, of one process. It is sent at every change, since the script may end in any way."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from .. import InstrumentOutput
from ..ownership import is_package


class Report:
    def __init__(self, output: InstrumentOutput) -> None:
        self.backwards = 0
        """How many calls of backward() or grad() have begun."""
        self._output = output
        self._findings: list[dict[str, Any]] = []
        self._notes: list[str] = []
        self._compiles = False
        self._told_of_a_backward = 0
        """The process that has. A fork has its own file."""
        self._send()

    def add(self, finding: dict[str, Any]) -> None:
        self._findings.append(dict(finding, backwards=self.backwards))
        self._send()

    def note(self, text: str) -> None:
        if text not in self._notes:
            self._notes.append(text)
            self._send()

    def saw_backward(self) -> None:
        self.backwards += 1
        if self._told_of_a_backward != os.getpid():
            self._told_of_a_backward = os.getpid()
            self._send()

    def saw_compile(self) -> None:
        self._compiles = True
        self._send()

    def clear(self) -> None:
        self._findings, self._notes = [], []
        self._send()

    def _send(self) -> None:
        explanation = {
            "findings": self._findings,
            "notes": self._notes,
            "saw_backward": self.backwards > 0,
        }
        installed = filter(is_package, _files_in(self._findings))
        sources = {file.rpartition("-packages/")[2]: _encoded(file) for file in installed}
        self._output.write_json_of_this_process(
            "explanation", dict(explanation, sources=sources, compiles=self._compiles)
        )


def _files_in(findings: list[dict[str, Any]]) -> set[str]:
    """Those that a patch may have to edit."""
    sites = [
        site
        for finding in findings
        for site in (finding.get("saved"), *finding.get("writes", ()))
        if site
    ]
    return {line["file"] for site in sites for line in (site, site["built"]) if line}


def _encoded(file: str) -> str:
    return Path(file).read_bytes().hex() if Path(file).is_file() else ""
