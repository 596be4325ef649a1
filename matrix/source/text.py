"""Python source as text, and as bytes that Python reads."""

import importlib.util
from pathlib import Path

from matrix.errors import BadInput
from matrix.files import decode, read_bytes


def source_text(source: bytes) -> str:
    return _as_python_reads_it(source) or decode(source)


def read_source(path: Path) -> bytes:
    source = read_bytes(path)
    text = source_text(source)
    if "\0" in text:
        raise BadInput(f"{path} is a binary file, not text.")
    if not text.strip():
        raise BadInput(f"{path} is empty, so there is nothing to run.")
    return runnable(source)


def runnable(source: bytes) -> bytes:
    """Converts to UTF-8 a script that Python would refuse, such as one saved as UTF-16."""
    return source if _as_python_reads_it(source) else decode(source).encode()


def _as_python_reads_it(source: bytes) -> str | None:
    try:
        text = importlib.util.decode_source(source)  # This is tokenize.open for bytes.
    except (SyntaxError, ValueError, LookupError):
        return None
    return None if "\0" in text else text
