"""A file's syntax tree with each node's place in the text, and edits of such places."""

import ast
import itertools
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

ASYNC_STAND_IN = "asyn_"
"""Python 3.7 reserved the word `async`. To be parsed, such a keyword gets a name of its length."""
_ASYNC_ARGUMENT = re.compile(r"\basync(?=\s*=[^=])")
_ATOMS = (ast.Name, ast.Attribute, ast.Call, ast.Subscript, ast.List, ast.Dict, ast.Set)
_BRACKETED = (ast.ListComp, ast.DictComp, ast.SetComp, ast.GeneratorExp, ast.JoinedStr)
_HAS_EFFECTS = (ast.Call, ast.NamedExpr, ast.Await, ast.Yield, ast.YieldFrom)


class Span(NamedTuple):
    start: int
    end: int


class ParsedFile:
    def __init__(self, text: str) -> None:
        """Raises SyntaxError."""
        self.text = text
        self.tree = _parse(text)
        self._lines = text.split("\n")
        self._starts = [0, *itertools.accumulate(len(line) + 1 for line in self._lines)]
        self.parents: dict[ast.AST, ast.AST] = {}
        self.nodes: list[ast.AST] = [self.tree]
        for node in self.nodes:
            for child in ast.iter_child_nodes(node):
                if not isinstance(child, ast.expr_context):
                    self.parents[child] = node
                    self.nodes.append(child)

    def span(self, node: ast.AST) -> Span:
        start = self._offset(node.lineno, node.col_offset)  # type: ignore[attr-defined]
        end = self._offset(node.end_lineno, node.end_col_offset)  # type: ignore[attr-defined]
        return Span(start, end)

    def source(self, node: ast.AST) -> str:
        start, end = self.span(node)
        return self.text[start:end]

    def line_start(self, line: int) -> int:
        return min(self._starts[line - 1], len(self.text))

    def whole_lines(self, span: Span) -> Span | None:
        """Returns the lines around a span with their last newline, if they hold nothing else."""
        start = self.text.rfind("\n", 0, span.start) + 1
        end = self.text.find("\n", span.end) + 1 or len(self.text)
        if self.text[start : span.start].strip() or self.text[span.end : end].strip():
            return None
        return Span(start, end)

    def indentation(self, node: ast.AST) -> str:
        line = self._lines[node.lineno - 1]  # type: ignore[attr-defined]
        return str(line[: len(line) - len(line.lstrip())])

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yields the nodes around this one, innermost first."""
        while node in self.parents:
            node = self.parents[node]
            yield node

    def _offset(self, line: int, column: int) -> int:
        text = self._lines[line - 1]
        if not text.isascii():  # ast counts bytes
            column = len(text.encode(errors="replace")[:column].decode(errors="ignore"))
        return self._starts[line - 1] + column


def _parse(text: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # old code has many invalid escapes
        try:
            return ast.parse(text)
        except SyntaxError:
            return ast.parse(_ASYNC_ARGUMENT.sub(ASYNC_STAND_IN, text))


def dotted_parts(node: ast.AST) -> list[str]:
    """Returns `["a", "b"]` for `a.b`, and nothing for any other kind of expression."""
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    if not isinstance(node, ast.Name):
        return []
    return [node.id, *reversed(parts)]


def is_atom(node: ast.AST) -> bool:
    """Whether it needs no brackets, wherever it is put."""
    if isinstance(node, ast.Constant):
        return not isinstance(node.value, int | float) or isinstance(node.value, bool)
    return isinstance(node, (*_ATOMS, *_BRACKETED))


def stands_free(node: ast.AST, parent: ast.AST) -> bool:
    """Whether any expression can take this one's place without brackets."""
    if isinstance(parent, ast.Call):
        return node is not parent.func
    if isinstance(parent, ast.Subscript):
        return node is parent.slice
    return isinstance(parent, ast.stmt | ast.keyword | ast.List | ast.Tuple | ast.Dict)


def has_effects(node: ast.AST) -> bool:
    """Whether it may matter how often, or in which order, the expression is evaluated."""
    return any(isinstance(each, _HAS_EFFECTS) for each in ast.walk(node))


Part = str | Span
"""New text, or a stretch of the old text with all the edits inside it."""


@dataclass(frozen=True, eq=False)
class Splice:
    """Puts `parts` in the place of `span`."""

    span: Span
    parts: Sequence[Part]


def spliced(text: str, span: Span, splices: Sequence[Splice]) -> Iterator[str | Splice]:
    """Yields the edited text in pieces, and each splice just before its own pieces.

    Splices may lie inside each other. Of two with the same span, the first is the outer one.
    """
    inside = [each for each in splices if span.start <= each.span.start < each.span.end <= span.end]
    inside.sort(key=lambda each: (each.span.start, -each.span.end))
    position = span.start
    for index, splice in enumerate(inside):
        if splice.span.start < position:
            continue
        yield text[position : splice.span.start]
        yield splice
        for part in splice.parts:
            if isinstance(part, str):
                yield part
            else:
                yield from spliced(text, part, inside[index + 1 :])
        position = splice.span.end
    yield text[position : span.end]
