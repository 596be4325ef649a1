"""Tells the files that torchmatrix wrote from the user's own, which --out must never replace.

Each kind is known by how it begins, so the files of earlier releases are known too.
"""

import os
import re
from pathlib import Path

from matrix.errors import BadInput

_HEAD_BYTES = 4096
_PAGE = (
    r'<!doctype html>\s*<html lang="en">.*<meta name="color-scheme" content="light dark">.*'
    r'<title>(%s)</title>\s*<link rel="icon" href="data:,">'
)
REPORT_PAGE = _PAGE % "PyTorch compatibility report|What changed in PyTorch"
TOOL_PAGE = _PAGE % "Triage of .*|.*: (same|rounding|random|differs|unknown)"
SUMMARY = r"## PyTorch compatibility\n\n\d+ cells?\b"
JUNIT = r'<\?xml version="1.0" encoding="utf-8"\?>\n<testsuites name="torchmatrix"'
CSV = r"case,variant,environment,device,"
BADGE = r'<svg xmlns="http://www.w3.org/2000/svg" class="torchmatrix-badge"'
RESULTS = r'\{\s*"format": ?\d+,\s*"torchmatrix":'
HISTORY = r'\{\s*"format": ?\d+,\s*"runs":'
PLAN = r'\{\s*"format": ?\d+,\s*"plan":'
COMPARISON = r'\{\s*"verdict": "\w+",\s*"reference":'
TRIAGE = r'\{\s*"reproduced": \w+,\s*"transitions":'
SHRUNK_SCRIPT = r"# (Fails|Prints other values) on torch \S"


def is_ours(path: Path, beginning: str) -> bool:
    if not path.is_file():
        return False
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        head = file.read(_HEAD_BYTES)
    return bool(re.match(rf"\s*{beginning}", head, re.DOTALL))


def require_free_or_ours(path: Path, beginning: str) -> None:
    """An empty file holds nothing to lose, and is what `mktemp` gives."""
    if not os.path.lexists(path) or is_ours(path, beginning):
        return
    if path.is_dir():
        raise BadInput(f"Cannot write {path}: it is a folder. Choose another with --out.")
    if not path.is_file() or path.stat().st_size:
        raise not_ours(path)


def not_ours(path: Path) -> BadInput:
    return BadInput(f"--out would replace {path}, which this command did not write. Choose another place, or move it.")
