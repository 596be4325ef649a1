"""Merges a script and the target's own modules that it imports into one syntax tree.

Each module's statements go before those of its importer. A top-level name that two modules both
define gets the later module's name as a suffix, so `helper` in utils.py may become `helper_utils`.
"""

import ast
import os
from pathlib import Path

from matrix.source.text import source_text
from matrix.targets.target import Target
from matrix.tools.shrink.source.syntax import (
    blocks_in,
    is_future_import,
    names_bound,
    parameters_in,
    parsed,
    statements_in,
)


def merged(target: Target, script: Path) -> ast.Module:
    """Raises SyntaxError."""
    return _Merger(target, script).merge()


class _Merger:
    def __init__(self, target: Target, script: Path) -> None:
        self._files = target.staged(in_sandbox=False).files
        self._home = target.home
        self._script = script
        project_roots = target.project.usual_roots if target.project else []
        self._roots = [script.parent, *project_roots, target.entry.cwd]
        self._names: dict[Path, dict[str, str]] = {}
        """For each module that has been merged, what its top-level names have become."""
        self._aliases: dict[str, Path] = {}
        """The dotted names under which the code knows those modules."""
        self._taken: set[str] = set()

    def merge(self) -> ast.Module:
        statements = self._load(self._script)
        # Python accepts an import from __future__ only at the top of a file.
        futures = {ast.unparse(each): each for each in statements if is_future_import(each)}
        others = [each for each in statements if not is_future_import(each)]
        tree = ast.Module([*futures.values(), *others], [])
        names = {alias: self._names[path] for alias, path in self._aliases.items()}
        _WithoutModules(names).visit(tree)
        return ast.fix_missing_locations(tree)

    def _load(self, path: Path) -> list[ast.stmt]:
        """Returns a module's statements after those of its imports, but only the first time."""
        if path in self._names:
            return []
        names: dict[str, str] = {}
        self._names[path] = names
        tree = parsed(source_text(self._files[path].data), os.path.relpath(path, self._home))
        if path != self._script:
            tree.body = [each for each in tree.body if not _is_main_guard(each)]
        imported = self._take_imports(tree, path)
        for statement in tree.body:
            if not isinstance(statement, ast.Import | ast.ImportFrom):
                for name in names_bound(statement) - names.keys():
                    names[name] = self._free_name(name, path)
        _rename(tree, names)
        return imported + tree.body

    def _free_name(self, name: str, path: Path) -> str:
        while name in self._taken:
            name = f"{name}_{path.stem.strip('_')}"
        self._taken.add(name)
        return name

    def _take_imports(self, tree: ast.Module, path: Path) -> list[ast.stmt]:
        """Removes the imports of the target's own modules, and returns those modules' code."""
        imported: list[ast.stmt] = []
        for owner, field in blocks_in(tree):
            block = getattr(owner, field)
            kept = []
            for statement in block:
                is_taken = False
                if isinstance(statement, ast.Import):
                    is_taken = self._take_import(statement, imported)
                elif isinstance(statement, ast.ImportFrom):
                    is_taken = self._take_import_from(statement, path, imported)
                if not is_taken:
                    kept.append(statement)
            if block and not kept and owner is not tree:
                kept = [ast.Pass()]
            setattr(owner, field, kept)
        return imported

    def _take_import(self, statement: ast.Import, imported: list[ast.stmt]) -> bool:
        """Moves the own modules of `import a, b` to `imported`. Returns whether that was all."""
        left = []
        for alias in statement.names:
            if module := self._find(alias.name, self._roots):
                imported += self._load(module)
                self._aliases[alias.asname or alias.name] = module
            else:
                left.append(alias)
        statement.names = left
        return not left

    def _take_import_from(
        self, statement: ast.ImportFrom, path: Path, imported: list[ast.stmt]
    ) -> bool:
        """Adds the own modules of `from a import b` to `imported`. Returns whether it has any."""
        roots = [path.parents[statement.level - 1]] if statement.level else self._roots
        dotted = statement.module or ""
        module = self._find(dotted, roots)
        their_names = {}
        if module:
            imported += self._load(module)
            their_names = self._names[module]
        has_submodule = False
        for alias in statement.names:
            local_name = alias.asname or alias.name
            if alias.name == "*":
                self._names[path].update(their_names)
            elif alias.name in their_names:
                self._names[path][local_name] = their_names[alias.name]
            elif submodule := self._find(f"{dotted}.{alias.name}", roots):
                imported += self._load(submodule)
                self._aliases[local_name] = submodule
                has_submodule = True
        return module is not None or has_submodule

    def _find(self, dotted: str, roots: list[Path]) -> Path | None:
        for root in roots:
            stem = root.joinpath(*dotted.split("."))
            for path in (stem / "__init__.py", Path(f"{stem}.py")):
                if path in self._files:
                    return path
        return None


class _WithoutModules(ast.NodeTransformer):
    """Turns `models.Net` into `Net`."""

    def __init__(self, names_by_module: dict[str, dict[str, str]]) -> None:
        self._names_by_module = names_by_module

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        names = self._names_by_module.get(ast.unparse(node.value), {})
        if node.attr in names:
            return ast.Name(names[node.attr], node.ctx)
        return self.generic_visit(node)


def _rename(tree: ast.Module, names: dict[str, str]) -> None:
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            statement.name = names.get(statement.name, statement.name)
        parameters = parameters_in(statement)
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and node.id not in parameters:
                node.id = names.get(node.id, node.id)
    for statement in statements_in(tree):
        if isinstance(statement, ast.Global):
            statement.names = [names.get(name, name) for name in statement.names]


def _is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'"
