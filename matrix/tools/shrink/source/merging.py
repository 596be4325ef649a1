"""Puts a script and the target's own modules that it imports into one file. Only a run can say if that has worked."""

import ast
import os
from pathlib import Path

from matrix.source.text import source_text
from matrix.targets.target import Target
from matrix.tools.shrink.source.syntax import blocks_in, names_bound, parsed, statements_in


class Merger:
    def __init__(self, target: Target, script: Path) -> None:
        self._files = target.staged(in_sandbox=False).files
        self._home = target.home
        self._script = script
        self._roots = [
            script.parent,
            *(target.project.usual_roots if target.project else []),
            target.entry.cwd,
        ]
        self._names: dict[Path, dict[str, str]] = {}
        """For each module that has been taken: what its top-level names have become."""
        self._aliases: dict[str, Path] = {}
        """The dotted names under which the code knows those modules."""
        self._taken: set[str] = set()

    def merged(self) -> ast.Module:
        """Raises SyntaxError."""
        statements = self._module(self._script)
        futures = {ast.unparse(each): each for each in statements if _is_future(each)}
        tree = ast.Module(
            [*futures.values(), *(each for each in statements if not _is_future(each))], []
        )
        _WithoutModules(self._aliases, self._names).visit(tree)
        return ast.fix_missing_locations(tree)

    def _module(self, path: Path) -> list[ast.stmt]:
        if path in self._names:
            return []
        names = self._names[path] = {}
        tree = parsed(source_text(self._files[path].data), os.path.relpath(path, self._home))
        if path != self._script:
            tree.body = [each for each in tree.body if not _is_main_guard(each)]
        imported: list[ast.stmt] = []
        for owner, field in blocks_in(tree):
            block = getattr(owner, field)
            kept = [each for each in block if self._take_imports(each, path, imported)]
            setattr(owner, field, kept or ([ast.Pass()] if block and owner is not tree else []))
        for statement in tree.body:
            if not isinstance(statement, ast.Import | ast.ImportFrom):
                names |= {
                    name: self._free_name(name, path)
                    for name in names_bound(statement) - names.keys()
                }
        _rename(tree, {old: new for old, new in names.items() if old != new})
        return imported + tree.body

    def _free_name(self, name: str, path: Path) -> str:
        while name in self._taken:
            name = f"{name}_{path.stem.strip('_')}"
        self._taken.add(name)
        return name

    def _take_imports(self, statement: ast.stmt, path: Path, imported: list[ast.stmt]) -> bool:
        """Adds the own modules that the statement imports. True if anything is left of it."""
        if isinstance(statement, ast.Import):
            statement.names = [
                alias for alias in statement.names if not self._take_module(alias, imported)
            ]
            return bool(statement.names)
        if not isinstance(statement, ast.ImportFrom):
            return True
        roots = [path.parents[statement.level - 1]] if statement.level else self._roots
        module = self._find(statement.module or "", roots)
        imported += self._module(module) if module else []
        has_submodule = False
        for alias in statement.names:
            theirs = self._names[module] if module else {}
            if alias.name == "*":
                self._names[path] |= theirs
            elif alias.name in theirs:
                self._names[path][alias.asname or alias.name] = theirs[alias.name]
            elif submodule := self._find(f"{statement.module or ''}.{alias.name}", roots):
                imported += self._module(submodule)
                self._aliases[alias.asname or alias.name] = submodule
                has_submodule = True
        return not (module or has_submodule)

    def _take_module(self, alias: ast.alias, imported: list[ast.stmt]) -> bool:
        module = self._find(alias.name, self._roots)
        if module:
            imported += self._module(module)
            self._aliases[alias.asname or alias.name] = module
        return module is not None

    def _find(self, dotted: str, roots: list[Path]) -> Path | None:
        stems = [root.joinpath(*dotted.split(".")) for root in roots]
        paths = [path for stem in stems for path in (stem / "__init__.py", Path(f"{stem}.py"))]
        return next((path for path in paths if path in self._files), None)


class _WithoutModules(ast.NodeTransformer):
    """`models.Net` becomes `Net`."""

    def __init__(self, aliases: dict[str, Path], names: dict[Path, dict[str, str]]) -> None:
        self._names = {alias: names[path] for alias, path in aliases.items()}

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        names = self._names.get(ast.unparse(node.value), {})
        return (
            ast.Name(names[node.attr], node.ctx) if node.attr in names else self.generic_visit(node)
        )


def _rename(tree: ast.Module, names: dict[str, str]) -> None:
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            statement.name = names.get(statement.name, statement.name)
        parameters = {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and node.id not in parameters:
                node.id = names.get(node.id, node.id)
    for statement in statements_in(tree):
        if isinstance(statement, ast.Global):
            statement.names = [names.get(name, name) for name in statement.names]


def _is_future(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ImportFrom) and statement.module == "__future__"


def _is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'"
