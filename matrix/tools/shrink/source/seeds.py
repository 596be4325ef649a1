"""Where a reduction of the source may start, the smallest first."""

import ast
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeGuard

from matrix.source.text import source_text
from matrix.targets.target import Target
from matrix.tools.shrink.script import Origin
from matrix.tools.shrink.source.syntax import (
    blocks_in,
    expressions_of,
    in_place_of,
    names_bound,
    names_read,
    origins_of,
    parsed,
    statements_in,
)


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


_WRITES = re.compile(
    r"shutil\.copy\w*|.*\.(save\w*|imsave|imwrite|write_(text|bytes)|to_(csv|json|pickle)|export)"
)
_WRITING_MODE = re.compile(r"[rbt]*[wax+][rbt+]*")
Fingerprints = dict[tuple[Origin, ...], frozenset[str]]


class Guard:
    """A guarded statement may go. While it stays, so does all that it depends on, as far as names tell."""

    def __init__(self, tree: ast.Module, checked_at: Origin | None) -> None:
        """`checked_at` is the line that fails, if it is to be guarded where it is an `assert` or a `raise`."""
        self._checked_at = checked_at
        self._original = self._fingerprints(tree)

    def allows(self, tree: ast.Module) -> bool:
        return self._fingerprints(tree).items() <= self._original.items()

    def _fingerprints(self, tree: ast.Module) -> Fingerprints:
        fingerprints = {}
        for statement in statements_in(tree):
            guarded = list(_destinations(statement))
            if guarded:  # a file that is opened and then not written would be left empty
                guarded += _uses_of_its_names(statement, tree)
            if isinstance(statement, ast.Assert | ast.Raise) and self._checked_at in origins_of(
                statement
            ):
                guarded += expressions_of(statement)
            if guarded:
                fingerprints[origins_of(statement)] = _depended_on(
                    [*guarded, *_conditions(statement, tree)], tree
                )
        return fingerprints


def _destinations(statement: ast.stmt) -> Iterator[ast.AST]:
    for expression in expressions_of(statement):
        for call in (node for node in ast.walk(expression) if isinstance(node, ast.Call)):
            name = ast.unparse(call.func)
            given = [*call.args, *(keyword.value for keyword in call.keywords)]
            modes = [
                each.value
                for each in given
                if isinstance(each, ast.Constant) and isinstance(each.value, str)
            ]
            if name == "torch.save":
                yield ast.Tuple(given[1:], ast.Load())
            elif _WRITES.fullmatch(name) or (
                name.endswith("open") and any(map(_WRITING_MODE.fullmatch, modes))
            ):
                yield call


def _uses_of_its_names(statement: ast.stmt, tree: ast.Module) -> list[ast.AST]:
    if not isinstance(statement, ast.With | ast.Assign):
        return []
    names = _touches(statement)
    expressions = [
        expression for each in statements_in(tree) for expression in expressions_of(each)
    ]
    return [expression for expression in expressions if _names_in(expression) & names]


def _conditions(statement: ast.stmt, tree: ast.Module) -> list[ast.expr]:
    branches = [
        each for each in statements_in(tree) if isinstance(each, ast.If) and each is not statement
    ]
    tests = [each.test for each in branches if statement in statements_in(each)]
    return [test for test in tests if "__name__" not in ast.unparse(test)]


def _depended_on(nodes: list[ast.AST], tree: ast.Module) -> frozenset[str]:
    """As text: those nodes, and each statement that sets or changes a name that they read, and so on."""
    left = statements_in(tree)
    found = list(nodes)
    for node in found:
        names = _names_in(node)
        names |= {
            each.name
            for each in left
            if isinstance(each, ast.FunctionDef) and names & _parameters(each)
        }
        for statement in [each for each in left if _touches(each) & names]:
            left.remove(statement)
            if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                found += expressions_of(statement)
            elif statement.name in _names_in(
                node
            ):  # and not just the function whose parameter it reads
                found.append(statement)
    return frozenset(map(ast.dump, found))


def _names_in(node: ast.AST) -> set[str]:
    names = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
    return (names | {each.attr for each in ast.walk(node) if isinstance(each, ast.Attribute)}) - {
        "self",
        "torch",
    }


def _parameters(function: ast.FunctionDef) -> set[str]:
    return {each.arg for each in ast.walk(function.args) if isinstance(each, ast.arg)}


def _touches(statement: ast.stmt) -> set[str]:
    """The names that it sets, and those in a call that is made for its effect, as `loss.backward()` is."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        is_a_step = ast.unparse(statement.value.func).endswith((".backward", ".step"))
        return _names_in(statement.value.func) | ({"grad", "parameters"} if is_a_step else set())
    nodes = [node for expression in expressions_of(statement) for node in ast.walk(expression)]
    return {
        name
        for node in nodes
        if isinstance(getattr(node, "ctx", None), ast.Store)
        for name in _names_in(node)
    }


_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_LEFT_OUT = re.compile(
    r"get_ipython\(\)\..*|shutil\.move|(shutil\.)?rmtree|.*\.(unlink|rmdir)|subprocess\.\w+"
    r"|os\.(remove(dirs)?|renames?|replace|system|popen|kill(pg)?)"
)
"""Without the lines that made its arguments safe, such a call could destroy the user's files."""


class Seed(NamedTuple):
    tree: ast.Module
    guard: Guard


def seeds(
    target: Target, frames: Sequence[Origin], test: str, *, keeps_checks: bool
) -> Iterator[Seed]:
    """`frames` are the target's own in the traceback, outermost first. Raises SyntaxError."""
    checked_at = frames[-1] if frames and keeps_checks else None
    files = target.staged(in_sandbox=False).files
    paths = [(target.home / file).resolve() for file, _ in frames]
    if frames and paths[-1] in files:
        tree = _harmless(Merger(target, paths[-1]).merged())
        guard = Guard(tree, checked_at)
        yield from (Seed(part, guard) for part in _around_the_failure(tree, frames[-1]))
    script = next((path for path in (target.entry.script, *paths) if path in files), None)
    if script is not None:
        tree = _whole(target, script, test)
        guard = Guard(tree, checked_at)
        roots = [
            each
            for each in tree.body
            if not isinstance(each, _DEFINITIONS) or {*origins_of(each)} & {*frames}
        ]
        yield Seed(ast.Module(_needed_by(roots, tree.body), []), guard)
        yield Seed(tree, guard)


def _around_the_failure(tree: ast.Module, raised_at: Origin) -> Iterator[ast.Module]:
    """The statement by itself, or just the names that it looks up."""
    for statement in statements_in(tree):
        if raised_at in origins_of(statement) and not isinstance(statement, ast.Raise | ast.Assert):
            lookups = [ast.Expr(node) for node in ast.walk(statement) if _is_dotted_name(node)]
            for root in [*(in_place_of(statement, lookup) for lookup in lookups), statement]:
                others = [each for each in tree.body if each is not statement]
                yield ast.Module(_needed_by([root], [*others, root]), [])


def _is_dotted_name(node: ast.AST) -> TypeGuard[ast.Attribute]:
    return isinstance(node, ast.Attribute) and bool(
        re.fullmatch(r"(?!self\.)[\w.]+", ast.unparse(node))
    )


def _whole(target: Target, script: Path, test: str) -> ast.Module:
    tree = _harmless(Merger(target, script).merged())
    if test:
        tree.body += _call_of(test)
    elif target.entry.arguments:
        futures = sum(
            isinstance(each, ast.ImportFrom) and each.module == "__future__" for each in tree.body
        )
        tree.body[futures:futures] = ast.parse(
            f"import sys\nsys.argv[1:] = {list(target.entry.arguments)}"
        ).body
    return tree


def _call_of(test: str) -> list[ast.stmt]:
    """From `tests/test_net.py::TestNet::test_trains`. One that takes fixtures will not run."""
    names = [name for name in test.partition("[")[0].split("::") if name.isidentifier()]
    return ast.parse(".".join(f"{name}()" for name in names)).body


def _needed_by(roots: Sequence[ast.stmt], statements: Sequence[ast.stmt]) -> list[ast.stmt]:
    """By names alone. An import of `*` or of a feature may be needed by anything."""
    kept = set(roots) | {each for each in statements if names_bound(each) & {"*", "annotations"}}
    pending = list(kept)
    for statement in pending:
        read = names_read(statement)
        definitions = [each for each in statements if each not in kept and names_bound(each) & read]
        kept.update(definitions)
        pending += definitions
    return [each for each in statements if each in kept]


def _harmless(tree: ast.Module) -> ast.Module:
    for owner, field in blocks_in(tree):
        block = getattr(owner, field)
        setattr(
            owner,
            field,
            [ast.Pass() if _is_left_out(statement) else statement for statement in block],
        )
    return tree


def _is_left_out(statement: ast.stmt) -> bool:
    calls = [
        node
        for expression in expressions_of(statement)
        for node in ast.walk(expression)
        if isinstance(node, ast.Call)
    ]
    return any(_LEFT_OUT.fullmatch(ast.unparse(call.func)) for call in calls)
