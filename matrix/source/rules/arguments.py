"""Adds an argument to a call, or takes one out, and keeps the layout of the others."""

import ast
import re
from collections.abc import Sequence

from matrix.source.rules.syntax import ParsedFile, Part, Span, Splice

_COMMENT = re.compile(r"#[^\n]*")


def with_keywords(file: ParsedFile, call: ast.Call, keywords: Sequence[Sequence[Part]]) -> Splice:
    """Each of the `keywords` is the text of one, such as `dim=1`."""
    arguments = _arguments_of(file, call)
    end = file.span(call).end
    start = file.span(arguments[-1]).end if arguments else end - 1
    tail = file.text[start : end - 1]
    code = _without_comments(tail)
    has_a_trailing_comma = "," in code
    is_one_on_each_line = has_a_trailing_comma and "\n" in tail
    cut = tail.rindex("\n") if is_one_on_each_line else len(code.rstrip())
    parts: list[Part] = [tail[:cut]]
    for index, keyword in enumerate(keywords):
        if is_one_on_each_line:
            parts += ["\n" + file.indentation(arguments[-1]), *keyword, ","]
        elif has_a_trailing_comma:
            parts += [" ", *keyword, ","]
        else:
            parts += [", " if arguments or index else "", *keyword]
    return Splice(Span(start, end), [*parts, tail[cut:], ")"])


def without_argument(file: ParsedFile, call: ast.Call, value: ast.AST) -> Splice:
    arguments = _arguments_of(file, call)
    argument = value if value in arguments else file.parents[value]
    index = arguments.index(argument)
    start, end = file.span(argument)
    if comma := re.compile(r"\s*, *").match(file.text, end):
        span = Span(start, comma.end())
        return Splice(file.whole_lines(span) or span, [])
    if index:
        previous_end = file.span(arguments[index - 1]).end
        if comma := re.search(r",\s*$", file.text[previous_end:start]):
            start = previous_end + comma.start()
    return Splice(Span(start, end), [])


def comments_between(file: ParsedFile, span: Span, kept: Sequence[Span]) -> list[str]:
    """Returns the comments of a stretch of code, apart from those in the `kept` parts."""
    edges = [span.start, *(edge for each in sorted(set(kept)) for edge in each), span.end]
    gaps = (file.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return [comment for gap in gaps for comment in re.findall(r"#[^\n]*(?=\n)", gap)]


def _arguments_of(file: ParsedFile, call: ast.Call) -> list[ast.AST]:
    return sorted([*call.args, *call.keywords], key=file.span)


def _without_comments(text: str) -> str:
    return _COMMENT.sub(lambda comment: " " * len(comment[0]), text)
