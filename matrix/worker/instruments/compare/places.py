"""Names a call by where the user's code makes it, in a way that two Pythons agree on."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import linecache
import sys
import tokenize
from collections import Counter
from types import FrameType
from typing import Any, Tuple

from ..ownership import own_files

Frames = Tuple[Tuple[str, int, str], ...]
"""The file, line and function of each of the user's frames, innermost first."""
_NOT_CODE = (tokenize.NL, tokenize.COMMENT, tokenize.INDENT, tokenize.DEDENT)


class Site:
    def __init__(self, frames: Frames, operation: str, name: str) -> None:
        self.frames = frames
        self.operation = operation
        self.name = name
        """The same on both sides."""

    def describe(self) -> dict[str, Any]:
        lines = [_describe_line(*frame) for frame in self.frames]
        return {**(lines[0] if lines else {}), "callers": lines[1:], "operation": self.operation}


def _describe_line(file: str, line: int, function: str) -> dict[str, Any]:
    return {
        "file": file,
        "line": line,
        "function": function,
        "source": linecache.getline(file, line).strip()[:200],
    }


class Places:
    def __init__(self, top: str) -> None:
        self.is_own = own_files(top)
        self.outermost: FrameType | None = None
        """Frames above it do not count. Old releases run backward in another thread, which lacks those."""
        self._top = top
        self._sites: dict[tuple[Frames, str, str], Site] = {}
        self._visits: Counter[str] = Counter()

    def here(self, operation: str, identity: str = "") -> Site:
        """`identity` takes the operation's place in the site's name."""
        frames = []
        frame: FrameType | None = sys._getframe()
        while frame and frame is not self.outermost:
            code = frame.f_code
            if self.is_own(code.co_filename):
                frames.append((code.co_filename, frame.f_lineno, code.co_name))
            frame = frame.f_back
        key = (tuple(frames), operation, identity)
        if key not in self._sites:
            self._sites[key] = Site(key[0], operation, self._name(key[0], identity or operation))
        return self._sites[key]

    def visit(self, site: Site) -> str:
        """A key for one more call there."""
        self._visits[site.name] += 1
        return f"{site.name}#{self._visits[site.name]}"

    def _name(self, frames: Frames, identity: str) -> str:
        # A comprehension has a frame of its own before Python 3.12, which repeats its caller's statement.
        statements = [
            (file.replace(self._top, "", 1), _statements(file).get(line, line))
            for file, line, _ in frames
        ]
        text = ascii((list(dict.fromkeys(statements)), identity))
        return hashlib.sha256(text.encode()).hexdigest()[:16]


@functools.lru_cache(maxsize=None)
def _statements(file: str) -> dict[int, int]:
    """For each line, the first of its statement. Pythons disagree on which of them a call is on."""
    starts = {}
    start = None
    lines = iter(linecache.getlines(file))
    with contextlib.suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(lambda: next(lines, "")):
            if start is None and token.type not in _NOT_CODE:
                start = token.start[0]
            if start is not None and token.type == tokenize.NEWLINE:
                starts.update(dict.fromkeys(range(start, token.end[0] + 1), start))
                start = None
    return starts
