"""Reads a script."""

import re
from pathlib import Path

from matrix.errors import BadInput
from matrix.files import read_bytes, read_text

_DECLARED_ENCODING = re.compile(rb"(?:.*\n)?[ \t]*#.*?coding[:=]")


def read_source(path: Path) -> bytes:
    """The script in a form that Python reads. One saved as UTF-16 or Windows text becomes UTF-8."""
    text = read_text(path)
    if not text.strip():
        raise BadInput(f"{path} is empty, so there is nothing to run.")
    data = read_bytes(path)
    return data if _DECLARED_ENCODING.match(data) else text.encode()
