"""Takes what was typed out of a pasted session of Python or IPython."""

import re

_PROMPT = re.compile(r"\s*(?:>>>|In \[\d*\]:)(?!>) ?")
_CONTINUATION = re.compile(r"\s*\.{3,}:(?: |$)|\s*\.\.\.(?: |$)")
_RAISED = re.compile(r"(?m)^([\w.]*(?:Error|Exception))\b")
_LEAVES = re.compile(r"(?:exit|quit)(?:\(\))?\s*")
SLIPS = ("NameError", "SyntaxError", "IndentationError")
"""What a slip of the fingers raises. A session goes on after it, and a script would not."""


def first_prompt(lines: list[str]) -> int | None:
    return next((index for index, line in enumerate(lines) if _PROMPT.match(line)), None)


def without_prompted_lines(lines: list[str]) -> list[str]:
    return ["" if _PROMPT.match(line) else line for line in lines]


def typed_lines(lines: list[str]) -> list[str]:
    """Each in its place, up to the first that raised. Raises ValueError for a session that doctest cannot read."""
    import doctest  # slow to import

    typed = [""] * len(lines)
    for example in doctest.DocTestParser().get_examples("\n".join(map(_with_plain_prompt, lines))):
        raised = _RAISED.findall(example.want)
        if _LEAVES.fullmatch(example.source) or (raised and raised[-1] in SLIPS):
            continue
        source = example.source.removesuffix("\n").split("\n")
        typed[example.lineno : example.lineno + len(source)] = source
        if raised:
            break
    return typed


def _with_plain_prompt(line: str) -> str:
    if prompt := _PROMPT.match(line):
        return f">>> {line[prompt.end() :]}"
    if prompt := _CONTINUATION.match(line):
        return f"... {line[prompt.end() :]}"
    return line
