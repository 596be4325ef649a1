"""Puts text from a script or a file on a terminal or in Markdown, so that it stays text."""

import re
import textwrap
from collections.abc import Sequence

from matrix.catalog.api import MeasuredChange

_CONTROL = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_STYLE = re.compile(r"\x1b\[[\d;]*m")
"""Some of torch's messages have words in bold."""
_KEPT_AT_EACH_END = 3000
_WIDTH = 100
_LONGEST_QUOTE = 1200


def printable(text: str) -> str:
    """Escapes control characters, apart from tabs and line breaks."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def without_styles(text: str) -> str:
    return _STYLE.sub("", text)


def one_line(text: str) -> str:
    """Also escapes line breaks, with which a name could forge a line of its own."""
    return printable(text).replace("\n", "\\n")


def paragraph(text: str, first: str = "", others: str | None = None) -> str:
    """Wraps text. `first` starts the first line, and `others` the rest, by default as spaces."""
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
    head, tail = text[:_KEPT_AT_EACH_END], text[-_KEPT_AT_EACH_END:]
    return f"{head}\n[{left_out} more characters in results.json]\n{tail}"


def code(text: str) -> str:
    text = " ".join(without_styles(text).split())
    padding = " " if "`" in text else ""
    return f"{_ticks(text, 1)}{padding}{text}{padding}{_ticks(text, 1)}"


def fenced(text: str, language: str = "", longest: int = _LONGEST_QUOTE) -> str:
    text = text.strip("\n") if len(text) <= longest else f"{text[:longest]}\n..."
    return f"{_ticks(text, 3)}{language}\n{text}\n{_ticks(text, 3)}"


def _ticks(text: str, least: int) -> str:
    """Returns a run of backticks that is longer than any in the text."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def printable_diff(diff: str) -> str:
    """A Windows line end is part of the diff, so it stays."""
    lines = []
    for line in diff.split("\n"):
        line_end = "\r" if line.endswith("\r") else ""
        lines.append(printable(line.removesuffix("\r")) + line_end)
    return "\n".join(lines).removesuffix("\n")


def section(title: str, items: Sequence[str]) -> str:
    if not items:
        return ""
    return printable("\n".join([title, *(paragraph(item, "  * ") for item in items)]))


def script_with_results(change: MeasuredChange) -> str:
    """Its script, and a comment on what that gave on each side."""
    old = f"# {change.before}: {one_line(change.old)}"
    new = f"# {change.after}: {one_line(change.new)}"
    return "\n".join([*map(printable, change.script.splitlines()), old, new])
