"""Finds the command lines that a report shows."""

import re

from matrix.issues.tracebacks import plain_lines

_COMMAND = re.compile(
    r"(?:^\s*!?|[$#>%\u276f`:] ?)"  # the start of a line, a prompt, or inline code
    r"((?:[A-Z_]+=\S+ +)*(?:python[\d.]*|torchrun|bash|sh) [^`]*\.(?:py|sh)\b[^`]*)"
)


def command_lines(post: str) -> list[str]:
    """Returns those that start a script, in order. A backslash continues a line."""
    text = re.sub(r" *\\\n\s*", " ", "\n".join(plain_lines(post)))
    found = filter(None, map(_COMMAND.search, text.split("\n")))
    return list(dict.fromkeys(command[1].strip() for command in found))
