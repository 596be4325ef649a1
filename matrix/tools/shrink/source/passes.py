"""Makes a syntax tree smaller, for as long as it stays interesting."""

import ast
from collections.abc import Callable, Iterator, Sequence

from matrix.tools.shrink.reduction import drop_what_can_go
from matrix.tools.shrink.source.syntax import blocks_in, in_place_of, nodes_of, statements_in

_SHORT_LIST = 4
"""A longer list may be the user's data. A shorter one is often a shape, and reads badly if cut."""


class SourceReducer:
    def __init__(self, tree: ast.Module, is_interesting: Callable[[ast.Module], bool]) -> None:
        """The tree is edited in place."""
        self._tree = tree
        self._is_interesting = is_interesting

    def reduce(self) -> None:
        before = None
        while ast.dump(self._tree) != before:
            before = ast.dump(self._tree)
            for owner, field in blocks_in(self._tree):
                self._drop_items(owner, field)
            for owner, field in blocks_in(self._tree):
                self._simplify_statements(owner, field)
            for statement in statements_in(self._tree):
                self._drop_arguments(statement)

    def _attempt(self, owner: ast.AST, field: str, items: list[ast.AST]) -> bool:
        """Sets a list in the tree, and undoes that unless the tree is still interesting."""
        if field == "body" and not items:
            items = [ast.Pass()]
        before = getattr(owner, field)
        setattr(owner, field, items)
        if self._is_interesting(self._tree):
            return True
        setattr(owner, field, before)
        return False

    def _drop_items(self, owner: ast.AST, field: str) -> None:
        def try_without(items: Sequence[ast.AST]) -> bool:
            kept = [each for each in getattr(owner, field) if each not in items]
            return self._attempt(owner, field, kept)

        drop_what_can_go(getattr(owner, field), try_without)

    def _simplify_statements(self, owner: ast.AST, field: str) -> None:
        for statement in list(getattr(owner, field)):
            block = getattr(owner, field)
            index = block.index(statement)
            for simpler in self._simpler_forms(statement):
                if self._attempt(owner, field, [*block[:index], *simpler, *block[index + 1 :]]):
                    break

    def _simpler_forms(self, statement: ast.stmt) -> Iterator[list[ast.stmt]]:
        """Yields lists of statements that might take this one's place."""
        if isinstance(statement, ast.If | ast.For | ast.While | ast.With | ast.Try):
            for block in (statement.body, getattr(statement, "orelse", [])):
                # A `raise` without its condition would fail for no cause at all.
                if block and not any(isinstance(each, ast.Raise) for each in block):
                    yield block
        elif isinstance(statement, ast.Assign | ast.Return) and statement.value:
            yield [in_place_of(statement, ast.Expr(statement.value))]
        elif isinstance(statement, ast.Expr):
            yield from self._bodies_to_inline(statement.value)
            for operand in _operands(statement.value):
                yield [in_place_of(statement, ast.Expr(operand))]

    def _bodies_to_inline(self, call: ast.expr) -> list[list[ast.stmt]]:
        """Returns the body of a function that is called once and with no arguments, like `main`."""
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
            return []
        name = call.func.id
        names = [node.id for node in ast.walk(self._tree) if isinstance(node, ast.Name)]
        if call.args or call.keywords or names.count(name) != 1:
            return []
        functions = [each for each in self._tree.body if isinstance(each, ast.FunctionDef)]
        return [function.body for function in functions if function.name == name]

    def _drop_arguments(self, statement: ast.stmt) -> None:
        """Drops imported names, arguments of calls, and items of long lists and of dicts."""
        if isinstance(statement, ast.Raise | ast.Assert):
            return
        if isinstance(statement, ast.Import | ast.ImportFrom):
            self._drop_items(statement, "names")
        for node in nodes_of(statement):
            if isinstance(node, ast.Call):
                self._drop_items(node, "keywords")
                self._drop_items(node, "args")
            elif isinstance(node, ast.Dict):
                self._drop_entries(node)
            elif isinstance(node, ast.List | ast.Set) and len(node.elts) > _SHORT_LIST:
                self._drop_items(node, "elts")

    def _drop_entries(self, table: ast.Dict) -> None:
        def try_without(dropped: Sequence[ast.expr]) -> bool:
            keys = table.keys
            kept = [index for index, value in enumerate(table.values) if value not in dropped]
            table.keys = [keys[index] for index in kept]
            if self._attempt(table, "values", [table.values[index] for index in kept]):
                return True
            table.keys = keys
            return False

        drop_what_can_go(table.values, try_without)


def _operands(expression: ast.expr) -> list[ast.expr]:
    operands = []
    for child in ast.iter_child_nodes(expression):
        if isinstance(child, ast.keyword):
            child = child.value
        if isinstance(child, ast.expr) and not isinstance(child, ast.Constant):
            operands.append(child)
    return operands
