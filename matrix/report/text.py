"""Puts text from a script or a file on a terminal, in Markdown or in a link, so that it stays text."""

import hashlib
import re
import textwrap
from collections.abc import Iterable
from functools import cache

from matrix.results.history import Seen
from matrix.results.record import Cell

_CONTROL = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_KEPT_AT_EACH_END = 3000
_WIDTH = 100


def printable(text: str) -> str:
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    """A name with a line break in it could forge a line of its own."""
    return printable(text).replace("\n", "\\n")


def paragraph(text: str, first: str = "", others: str | None = None) -> str:
    """`first` begins its first line, and `others` the rest. By default those line up with the first."""
    hanging = " " * len(first) if others is None else others
    return textwrap.fill(
        text,
        _WIDTH,
        initial_indent=first,
        subsequent_indent=hanging,
        break_on_hyphens=False,
        break_long_words=False,
    )


def clipped(text: str) -> str:
    """The head and tail of long output."""
    left_out = len(text) - 2 * _KEPT_AT_EACH_END
    if left_out < _KEPT_AT_EACH_END:
        return text
    return f"{text[:_KEPT_AT_EACH_END]}\n[{left_out} more characters in results.json]\n{text[-_KEPT_AT_EACH_END:]}"


_LONGEST_QUOTE = 1200


def code(text: str) -> str:
    text = " ".join(text.split())
    padding = " " if "`" in text else ""
    return f"{_ticks(text, 1)}{padding}{text}{padding}{_ticks(text, 1)}"


def fenced(text: str, language: str = "", longest: int = _LONGEST_QUOTE) -> str:
    text = text.strip("\n") if len(text) <= longest else f"{text[:longest]}\n..."
    return f"{_ticks(text, 3)}{language}\n{text}\n{_ticks(text, 3)}"


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


SUPPORT_BADGE = "supports-torch.svg"


@cache
def slug(name: str) -> str:
    """Safe in a URL and as a file name. A name that had to be altered gets a digest, which keeps it unique."""
    safe = re.sub(r"[^A-Za-z0-9_.+-]+", "-", name).lstrip(".-")[:80]
    if safe and safe == name:
        return name
    return f"{safe}~{hashlib.sha256(name.encode(errors='backslashreplace')).hexdigest()[:8]}"


def badge_name(case: str) -> str:
    return f"{slug(case)}.svg"


def badge_names(cases: Iterable[str]) -> list[str]:
    """All that a run of these cases may write."""
    return [SUPPORT_BADGE, *map(badge_name, cases)]


def cell_anchor(cell: Cell | Seen) -> str:
    return "/".join(slug(part) for part in cell.key if part is not None)
