"""Says what a name in a file stands for, by following its imports through Python's scopes."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator
from collections.abc import Set as AbstractSet
from typing import NamedTuple

from matrix.source.rules.syntax import ParsedFile, dotted_parts

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_NAMED = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.ExceptHandler, ast.MatchAs)
_USUAL_ALIASES = {"torch": "torch", "np": "numpy", "nn": "torch.nn"}
"""What these mean if they can only have come from `from utils import *`."""


class Binding(NamedTuple):
    """One place that gives a name its value."""

    node: ast.AST
    imported: str | None = None
    """The full name of that value, if an import gives it."""


class Names:
    def __init__(self, file: ParsedFile, own_modules: AbstractSet[str]) -> None:
        """An import of one of the `own_modules` is the user's, whatever package has that name."""
        self._file = file
        self._own_modules = own_modules
        self._bindings: dict[str, dict[ast.AST, list[Binding]]] = defaultdict(dict)
        """By name, and then by scope."""
        self._stars: list[str | None] = []
        self._outer_names: set[tuple[ast.AST, str]] = set()
        """Those that a function declares as global or nonlocal."""
        for node in file.nodes:
            if isinstance(node, ast.Global | ast.Nonlocal):
                scope = next(self.scopes(node))
                self._outer_names.update((scope, name) for name in node.names)
        for node in file.nodes:
            self._note(node)

    def resolve(self, node: ast.AST, *, depth: int = 0) -> str | None:
        """Returns the full name of an expression such as `F.relu`, or None if it is the user's."""
        parts = dotted_parts(node)
        if not parts:
            return None
        first, *rest = parts
        bindings = self.bindings(first, node)
        if not bindings:
            root = self._unbound(first)
        elif len({each.imported for each in bindings}) == 1 and bindings[0].imported:
            root = bindings[0].imported
        elif len(bindings) == 1 and depth < 2 and (value := self._assigned(bindings[0])):
            root = self.resolve(value, depth=depth + 1)
        else:
            root = None
        return ".".join([root, *rest]) if root else None

    def bindings(self, name: str, place: ast.AST) -> list[Binding]:
        """Returns all that bind the name which is meant at that place."""
        by_scope = self._bindings.get(name, {})
        for scope in self.scopes(place) if by_scope else ():
            if scope in by_scope:
                return by_scope[scope]
        return []

    def values_of(self, name: ast.Name) -> list[ast.expr]:
        """Returns what is assigned to that variable anywhere."""
        return list(filter(None, map(self._assigned, self.bindings(name.id, name))))

    def all_bindings(self, name: str) -> list[Binding]:
        return [each for bindings in self._bindings.get(name, {}).values() for each in bindings]

    def scopes(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yields the scopes that a name at this node is looked up in, innermost first."""
        if isinstance(node, ast.Module):
            yield node
        is_innermost = True
        for parent in self._file.ancestors(node):
            if isinstance(parent, ast.ClassDef):
                if is_innermost and node in parent.body:
                    yield parent
                    is_innermost = False
            elif isinstance(parent, _FUNCTIONS):
                # Decorators and defaults belong to the scope around a function.
                if node is parent.body or isinstance(node, ast.stmt):
                    yield parent
                    is_innermost = False
            elif isinstance(parent, (ast.Module, *_COMPREHENSIONS)):
                yield parent
                is_innermost = False
            node = parent

    def full_name(self, alias: ast.alias) -> str | None:
        """Returns what one item of an import statement imports, or None if it is the user's."""
        statement = self._file.parents[alias]
        name = alias.name
        if isinstance(statement, ast.ImportFrom):
            if statement.level:
                return None
            name = f"{statement.module}.{name}"
        return None if name.partition(".")[0] in self._own_modules else name

    def _note(self, node: ast.AST) -> None:
        if isinstance(node, ast.Name):
            if not isinstance(node.ctx, ast.Load):
                self._bind(node.id, Binding(node))
        elif isinstance(node, ast.alias):
            self._note_import(node)
        elif isinstance(node, ast.arg):
            function = self._file.parents[self._file.parents[node]]
            self._bindings[node.arg].setdefault(function, []).append(Binding(node))
        elif isinstance(node, _NAMED) and node.name:
            self._bind(node.name, Binding(node))

    def _note_import(self, alias: ast.alias) -> None:
        imported = self.full_name(alias)
        name = local_name(alias)
        if name == "*":
            self._stars.append(imported and imported.removesuffix(".*"))
            return
        if imported and "." in alias.name and not alias.asname:  # `import a.b` binds `a`
            imported = name
        self._bind(name, Binding(alias, imported))

    def _bind(self, name: str, binding: Binding) -> None:
        scopes = self.scopes(binding.node)
        scope = next(scopes)
        if (scope, name) in self._outer_names:
            scope = next((each for each in scopes if each in self._bindings[name]), self._file.tree)
        self._bindings[name].setdefault(scope, []).append(binding)

    def _assigned(self, binding: Binding) -> ast.expr | None:
        """Returns `b.c` for the binding in `a = b.c`."""
        statement = self._file.parents[binding.node]
        return statement.value if isinstance(statement, ast.Assign) else None

    def _unbound(self, name: str) -> str | None:
        if hasattr(builtins, name):
            return None if any(self._stars) else f"builtins.{name}"
        if self._stars and name in _USUAL_ALIASES:
            return _USUAL_ALIASES[name]
        if len(self._stars) == 1 and self._stars[0]:
            return f"{self._stars[0]}.{name}"
        return None


def local_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]
