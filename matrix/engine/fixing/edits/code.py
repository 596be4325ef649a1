"""One file's syntax tree, with the ways to edit a part of its text and leave the rest as it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

import libcst as cst
from libcst.metadata import CodePosition, MetadataWrapper, ParentNodeProvider, PositionProvider

from matrix.results.explanation import SourceLine

Statement = cst.SimpleStatementLine | cst.BaseCompoundStatement
Replacement = tuple[cst.CSTNode, str]
"""A node, and the text that is to take its place."""
_Node = TypeVar("_Node", bound=cst.CSTNode)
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
    """Any line of the edited file."""
    code: str
    """The whole file after the edit."""
    what: str
    """A sentence that says what the edit does."""
    changes_training: str = ""
    """If the edit changes the training on purpose, this says how."""
    cuts_history: bool = False


class Code:
    """A parsed file. It never changes: each method that edits returns a new text."""

    def __init__(self, file: SourceLine, text: str) -> None:
        """Raises cst.ParserSyntaxError."""
        wrapper = MetadataWrapper(cst.parse_module(text), unsafe_skip_copy=True)
        self.file = file
        self.lines = text.split("\n")
        self._text = text
        self._module = wrapper.module
        self._positions = wrapper.resolve(PositionProvider)
        self._parents = wrapper.resolve(ParentNodeProvider)
        self.statements = [node for node in walk(self._module) if isinstance(node, Statement)]
        """All statements at any depth, in the order in which they begin."""

    def statement_at(self, line: int) -> Statement | None:
        """Returns the innermost statement that holds a line."""
        for statement in reversed(self.statements):
            if line in self.span(statement):
                return statement
        return None

    def around(self, node: cst.CSTNode) -> list[Statement]:
        """Returns the statements that are or hold a node, innermost first, within its function.

        An `elif` is left out, since no line can be put beside it.
        """
        found = []
        while not isinstance(node, cst.Module | cst.FunctionDef | cst.ClassDef):
            parent = self.parent(node)
            if isinstance(node, Statement) and isinstance(parent, cst.Module | cst.IndentedBlock):
                found.append(node)
            node = parent
        return found

    def loops_around(self, node: cst.CSTNode) -> list[Statement]:
        return [each for each in self.around(node) if isinstance(each, cst.For | cst.While)]

    def scope(self, node: cst.CSTNode) -> cst.CSTNode:
        while not isinstance(node, cst.Module | cst.FunctionDef):
            node = self.parent(node)
        return node

    def statements_in_scope_of(self, node: cst.CSTNode) -> list[Statement]:
        scope = self.scope(node)
        return [each for each in self.statements if self.scope(each) is scope]

    def parent(self, node: cst.CSTNode) -> cst.CSTNode:
        return self._parents[node]

    def span(self, node: cst.CSTNode) -> range:
        """Returns the numbers of a node's lines, counted from 1."""
        position = self._positions[node]
        return range(position.start.line, position.end.line + 1)

    def offsets(self, node: cst.CSTNode) -> tuple[int, int]:
        """Returns where a node starts and ends in the file's text."""
        position = self._positions[node]
        return self._offset(position.start), self._offset(position.end)

    def text(self, node: cst.CSTNode) -> str:
        """Returns a node's text, without the parentheses around it."""
        start, end = self.offsets(node)
        return self._text[start:end]

    def operand(self, node: cst.CSTNode) -> str:
        """Returns a node's text in a form that can stand beside an operator, or before a dot."""
        text = self.text(node)
        return text if isinstance(node, _BINDS_TIGHTLY) else f"({text})"

    def symbol(self, node: cst.AugAssign | cst.BinaryOperation) -> str:
        """Returns the operator, such as `+=`."""
        return self.text(node.operator).strip()

    def indentation(self, statement: Statement) -> str:
        line = self.lines[self.span(statement).start - 1]
        return line.removesuffix(line.lstrip())

    @property
    def one_level(self) -> str:
        """One level of indentation, as the file writes it."""
        return self._module.default_indent

    def replaced(self, *replacements: Replacement) -> str:
        """Returns the file's text with some nodes replaced. They must not overlap."""
        text = self._text
        last_first = sorted(replacements, key=lambda each: self.offsets(each[0]), reverse=True)
        for node, new in last_first:
            start, end = self.offsets(node)
            text = text[:start] + new + text[end:]
        return text

    def with_line(self, new: str, statement: Statement, *, after: bool = False) -> str:
        """Returns the file's text with a new line before or after a statement."""
        span = self.span(statement)
        index = span.stop - 1 if after else span.start - 1
        lines = list(self.lines)
        lines.insert(index, self.indentation(statement) + new)
        return "\n".join(lines)

    def with_keyword(self, call: cst.Call, name: str, value: str) -> Replacement:
        """Returns the replacement that makes a call pass `name=value`."""
        if given := keyword(call, name):
            return given.value, value
        unclosed = self.text(call)[:-1]
        if not call.args:
            return call, f"{unclosed}{name}={value})"
        last = call.args[-1].value
        if isinstance(last, cst.GeneratorExp) and not last.lpar:
            # Only a sole argument may be a generator without parentheses of its own.
            return call, f"{self.text(call.func)}(({self.text(last)}), {name}={value})"
        if last.lpar:
            # The node ends inside its parentheses, so the keyword cannot go right after it.
            return call, f"{unclosed.rstrip().removesuffix(',')}, {name}={value})"
        return last, f"{self.text(last)}, {name}={value}"

    def edit(
        self, code: str, what: str, changes_training: str = "", *, cuts_history: bool = False
    ) -> Edit:
        return Edit(self.file, code, what, changes_training, cuts_history)

    def _offset(self, position: CodePosition) -> int:
        lines_before = self.lines[: position.line - 1]
        line_breaks = position.line - 1
        return sum(map(len, lines_before)) + line_breaks + position.column


def walk(node: cst.CSTNode, *, into_blocks: bool = True) -> Iterator[cst.CSTNode]:
    """Yields a node and all below it, in the order of the text, with each parent first."""
    pending = [node]
    while pending:
        current = pending.pop()
        yield current
        for child in reversed(current.children):
            if into_blocks or not isinstance(child, cst.IndentedBlock):
                pending.append(child)


def parts(statement: cst.CSTNode, kind: type[_Node]) -> list[_Node]:
    """Returns the nodes of one kind, outermost first, leaving out any indented block."""
    return [node for node in walk(statement, into_blocks=False) if isinstance(node, kind)]


def name_of(call: cst.Call) -> str:
    """Returns the last part of the name that is called: `step` for `optimizer.step()`."""
    if isinstance(call.func, cst.Attribute):
        return call.func.attr.value
    if isinstance(call.func, cst.Name):
        return call.func.value
    return ""


def keyword(call: cst.Call, name: str) -> cst.Arg | None:
    for argument in call.args:
        if argument.keyword and argument.keyword.value == name:
            return argument
    return None


def can_be_assigned(node: cst.CSTNode) -> bool:
    while isinstance(node, cst.Attribute | cst.Subscript):
        node = node.value
    return isinstance(node, cst.Name)
