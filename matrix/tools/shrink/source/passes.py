"""Makes a syntax tree smaller, for as long as it stays interesting."""

import ast
from collections.abc import Callable, Iterator, Sequence

from matrix.tools.shrink.reduction import drop_what_can_go
from matrix.tools.shrink.source.syntax import blocks_in, expressions_of, in_place_of, statements_in

_SHORT_LIST = 4
"""A longer one may be the user's data. A shorter one is more often a shape, and reads badly when emptied."""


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
        before = getattr(owner, field)
        setattr(owner, field, items or ([ast.Pass()] if field == "body" else []))
        if self._is_interesting(self._tree):
            return True
        setattr(owner, field, before)
        return False

    def _drop_items(self, owner: ast.AST, field: str) -> None:
        def try_without(items: Sequence[ast.AST]) -> bool:
            return self._attempt(
                owner, field, [each for each in getattr(owner, field) if each not in items]
            )

        drop_what_can_go(getattr(owner, field), try_without)

    def _simplify_statements(self, owner: ast.AST, field: str) -> None:
        for statement in list(getattr(owner, field)):
            block = getattr(owner, field)
            index = block.index(statement)
            for simpler in self._simpler_forms(statement):
                if self._attempt(owner, field, [*block[:index], *simpler, *block[index + 1 :]]):
                    break

    def _simpler_forms(self, statement: ast.stmt) -> Iterator[list[ast.stmt]]:
        if isinstance(statement, ast.If | ast.For | ast.While | ast.With | ast.Try):
            blocks = [statement.body, getattr(statement, "orelse", [])]
            # A `raise` without its condition fails for no cause at all.
            yield from (
                block
                for block in blocks
                if block and not any(isinstance(each, ast.Raise) for each in block)
            )
        if isinstance(statement, ast.Assign | ast.Return) and statement.value:
            yield [in_place_of(statement, ast.Expr(statement.value))]
        if isinstance(statement, ast.Expr):
            yield from self._body_of_the_called(statement.value)
            for part in _operands(statement.value):
                yield [in_place_of(statement, ast.Expr(part))]

    def _body_of_the_called(self, call: ast.expr) -> Iterator[list[ast.stmt]]:
        """For a function that is called once, with no arguments, as `main` is."""
        if (
            isinstance(call, ast.Call)
            and isinstance(call.func, ast.Name)
            and not (call.args or call.keywords)
        ):
            name = call.func.id
            uses = [
                node
                for node in ast.walk(self._tree)
                if isinstance(node, ast.Name) and node.id == name
            ]
            functions = [
                each
                for each in self._tree.body
                if isinstance(each, ast.FunctionDef) and each.name == name
            ]
            yield from (function.body for function in functions if len(uses) == 1)

    def _drop_arguments(self, statement: ast.stmt) -> None:
        if isinstance(statement, ast.Raise | ast.Assert):
            return
        if isinstance(statement, ast.Import | ast.ImportFrom):
            self._drop_items(statement, "names")
        for node in [
            node for expression in expressions_of(statement) for node in ast.walk(expression)
        ]:
            if isinstance(node, ast.Call):
                self._drop_items(node, "keywords")
                self._drop_items(node, "args")
            elif isinstance(node, ast.Dict):
                self._drop_entries(node)
            elif isinstance(node, ast.List | ast.Set) and len(node.elts) > _SHORT_LIST:
                self._drop_items(node, "elts")

    def _drop_entries(self, table: ast.Dict) -> None:
        def try_without(values: Sequence[ast.expr]) -> bool:
            keys = table.keys
            table.keys = [
                key for key, value in zip(keys, table.values, strict=True) if value not in values
            ]
            has_worked = self._attempt(
                table, "values", [value for value in table.values if value not in values]
            )
            table.keys = table.keys if has_worked else keys
            return has_worked

        drop_what_can_go(table.values, try_without)


def _operands(expression: ast.expr) -> list[ast.expr]:
    children = [
        child.value if isinstance(child, ast.keyword) else child
        for child in ast.iter_child_nodes(expression)
    ]
    return [
        child
        for child in children
        if isinstance(child, ast.expr) and not isinstance(child, ast.Constant)
    ]
