"""Puts any text into Markdown as code, whatever backticks it holds."""

import re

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
