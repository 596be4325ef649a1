"""Tells the files that torchmatrix wrote from the user's own, which --out must never replace.

Each kind is known by how it begins, so the files of earlier releases are known too.
What --keep brings back may begin in any way, so `KeptFiles` lists it.
"""

import contextlib
import hashlib
import json
import os
import re
import threading
from collections.abc import Iterable
from pathlib import Path

from matrix.errors import BadInput
from matrix.files import write_atomically

_HEAD_BYTES = 4096
_PAGE = (
    r'<!doctype html>\s*<html lang="en">.*<meta name="color-scheme" content="light dark">.*'
    r'<title>(%s)</title>\s*<link rel="icon" href="data:,">'
)
REPORT_PAGE = (
    _PAGE % "PyTorch compatibility report|What changed in PyTorch|Can I use it in PyTorch\\?"
)
TOOL_PAGE = _PAGE % "(Triage|Upgrade) of .*|.*: (same|rounding|random|differs|unknown)"
SUMMARY = r"## PyTorch compatibility\n\n\d+ cells?\b"
JUNIT = r'<\?xml version="1.0" encoding="utf-8"\?>\n<testsuites name="torchmatrix"'
CSV = r"case,variant,environment,device,"
BADGE = r'<svg xmlns="http://www.w3.org/2000/svg" class="torchmatrix-badge"'
RESULTS = r'\{\s*"format": ?\d+,\s*"torchmatrix":'
HISTORY = r'\{\s*"format": ?\d+,\s*"runs":'
PLAN = r'\{\s*"format": ?\d+,\s*"plan":'
API = r'\{\s*"format": ?\d+,\s*"releases":'
SURVEY = r'\{\s*"operators": \d+,\s*"calls":'
COMPARISON = r'\{\s*"verdict": "\w+",\s*"reference":'
UPGRADE = r'\{\s*"verdict": "\w+",\s*"from":'
TRIAGE = r'\{\s*"reproduced": \w+,\s*"transitions":'
SHRUNK_SCRIPT = r"# (Fails|Prints other values) (on torch|with the error of a change in) \S"
_KEPT_FILES = r'\{\s*"kept by torchmatrix":'


def is_ours(path: Path, beginning: str) -> bool:
    """Whether the file starts with `beginning`, one of the patterns above."""
    if not path.is_file():
        return False
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        head = file.read(_HEAD_BYTES)
    return bool(re.match(rf"\s*{beginning}", head, re.DOTALL))


def require_free_or_ours(path: Path, beginning: str) -> None:
    """Raises `BadInput` if writing to the path would replace something of the user's.

    An empty file may be replaced: it holds nothing to lose, and is what `mktemp` gives.
    """
    if not os.path.lexists(path) or is_ours(path, beginning):
        return
    if path.is_dir():
        raise BadInput(f"Cannot write {path}: it is a folder. Choose another with --out.")
    if not path.is_file() or path.stat().st_size:
        raise not_ours(path)


def not_ours(path: Path) -> BadInput:
    return BadInput(
        f"--out would replace {path}, which this command did not write. "
        "Choose another place, or move it."
    )


class KeptFiles:
    """The files that --keep put in an output folder. One that has changed since is the user's."""

    def __init__(self, out: Path) -> None:
        self._out = out
        self._list = out / ".kept.json"
        self._lock = threading.Lock()
        self._digests: dict[str, str] = {}
        require_free_or_ours(self._list, _KEPT_FILES)
        with contextlib.suppress(FileNotFoundError, ValueError):
            self._digests = dict(json.loads(self._list.read_bytes())["kept by torchmatrix"])

    def add(self, paths: Iterable[Path]) -> None:
        digests = {self._name_of(path): _digest(path) for path in paths}
        if not digests:
            return
        with self._lock:
            self._digests |= digests
            write_atomically(self._list, json.dumps({"kept by torchmatrix": self._digests}))

    def remove_if_ours(self, path: Path) -> None:
        if path.is_symlink() or not path.is_file():
            return
        with self._lock:
            digest = self._digests.pop(self._name_of(path), None)
        if digest and digest == _digest(path):
            path.unlink()

    def _name_of(self, path: Path) -> str:
        return str(path.relative_to(self._out))


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
