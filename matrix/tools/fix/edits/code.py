"""One file's code, with the edits that change nothing else in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

import libcst as cst
from libcst.metadata import MetadataWrapper, ParentNodeProvider, PositionProvider

from matrix.results.explanation import SourceLine

Node = TypeVar("Node", bound=cst.CSTNode)
Statement = cst.SimpleStatementLine | cst.BaseCompoundStatement
_BINDS_TIGHTLY = (
    cst.Name,
    cst.Attribute,
    cst.Subscript,
    cst.Call,
    cst.BaseNumber,
    cst.BaseString,
    cst.List,
)


@dataclass(frozen=True)
class Edit:
    file: SourceLine
    """Any line of it."""
    code: str
    """All of the file, after the edit."""
    what: str
    """A sentence."""
    changes_training: str = ""
    """How, for an edit that does so on purpose."""
    cuts_history: bool = False


class Code:
    def __init__(self, file: SourceLine, text: str) -> None:
        """Raises cst.ParserSyntaxError."""
        wrapper = MetadataWrapper(cst.parse_module(text), unsafe_skip_copy=True)
        self.file = file
        self.lines = text.split("\n")
        self._module = wrapper.module
        self._positions = wrapper.resolve(PositionProvider)
        self._parents = wrapper.resolve(ParentNodeProvider)
        self.statements = [node for node in walk(self._module) if isinstance(node, Statement)]
        """In the order that they begin."""

    def statement_at(self, line: int) -> Statement | None:
        """The innermost."""
        return next((each for each in reversed(self.statements) if line in self.span(each)), None)

    def around(self, node: cst.CSTNode) -> list[Statement]:
        """The statements that hold it, innermost first, within its function."""
        found: list[Statement] = []
        while not isinstance(node, cst.Module | cst.FunctionDef | cst.ClassDef):
            if isinstance(node, Statement) and isinstance(
                self.parent(node), cst.Module | cst.IndentedBlock
            ):
                found.append(node)
            node = self.parent(node)
        return found

    def scope(self, node: cst.CSTNode) -> cst.CSTNode:
        while not isinstance(node, cst.Module | cst.FunctionDef):
            node = self.parent(node)
        return node

    def parent(self, node: cst.CSTNode) -> cst.CSTNode:
        return self._parents[node]

    def span(self, node: cst.CSTNode) -> range:
        """Its lines, from 1."""
        position = self._positions[node]
        return range(position.start.line, position.end.line + 1)

    def text(self, node: cst.CSTNode) -> str:
        """Without the parentheses around it."""
        start, end = self._offsets(node)
        return "\n".join(self.lines)[start:end]

    def operand(self, node: cst.CSTNode) -> str:
        """As it can stand beside an operator, or before a dot."""
        return self.text(node) if isinstance(node, _BINDS_TIGHTLY) else f"({self.text(node)})"

    def indentation(self, statement: Statement) -> str:
        line = self.lines[self.span(statement).start - 1]
        return line[: len(line) - len(line.lstrip())]

    @property
    def one_level(self) -> str:
        return self._module.default_indent

    def replaced(self, *changes: tuple[cst.CSTNode, str]) -> str:
        """The nodes must not overlap."""
        text = "\n".join(self.lines)
        for node, new in sorted(changes, key=lambda change: self._offsets(change[0]), reverse=True):
            start, end = self._offsets(node)
            text = text[:start] + new + text[end:]
        return text

    def with_line(self, new: str, statement: Statement, *, after: bool = False) -> str:
        span = self.span(statement)
        index = span.stop - 1 if after else span.start - 1
        return "\n".join(
            [*self.lines[:index], self.indentation(statement) + new, *self.lines[index:]]
        )

    def with_keyword(self, call: cst.Call, name: str, value: str) -> tuple[cst.CSTNode, str]:
        """A change for `replaced`."""
        given = keyword(call, name)
        if given:
            return given.value, value
        if not call.args:
            return call, f"{self.text(call)[:-1]}{name}={value})"
        last = call.args[-1].value
        if last.lpar or isinstance(last, cst.GeneratorExp):
            return call, f"{self.text(call)[:-1].rstrip().removesuffix(',')}, {name}={value})"
        return last, f"{self.text(last)}, {name}={value}"

    def edit(
        self, code: str, what: str, changes_training: str = "", *, cuts_history: bool = False
    ) -> Edit:
        return Edit(self.file, code, what, changes_training, cuts_history)

    def _offsets(self, node: cst.CSTNode) -> tuple[int, int]:
        position = self._positions[node]
        start, end = (
            sum(map(len, self.lines[: at.line - 1])) + at.line - 1 + at.column
            for at in (position.start, position.end)
        )
        return start, end


def walk(node: cst.CSTNode, *, into_blocks: bool = True) -> Iterator[cst.CSTNode]:
    pending = [node]
    while pending:
        current = pending.pop()
        yield current
        children = [
            each
            for each in current.children
            if into_blocks or not isinstance(each, cst.IndentedBlock)
        ]
        pending += reversed(children)


def parts(statement: cst.CSTNode, kind: type[Node]) -> list[Node]:
    """Those of its own lines, outermost first."""
    return [node for node in walk(statement, into_blocks=False) if isinstance(node, kind)]


def name_of(call: cst.Call) -> str:
    if isinstance(call.func, cst.Attribute):
        return call.func.attr.value
    return call.func.value if isinstance(call.func, cst.Name) else ""


def keyword(call: cst.Call, name: str) -> cst.Arg | None:
    return next((each for each in call.args if each.keyword and each.keyword.value == name), None)


def can_be_assigned(node: cst.CSTNode) -> bool:
    while isinstance(node, cst.Attribute | cst.Subscript):
        node = node.value
    return isinstance(node, cst.Name)
