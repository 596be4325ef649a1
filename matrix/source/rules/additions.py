"""Spells the names that edits use, and gathers the imports and functions that a file then needs."""

import ast
import builtins
import re
from collections.abc import Iterator

from matrix.catalog.changes import Change
from matrix.source.rules.matching import MatchedFile
from matrix.source.rules.names import Names, local_name
from matrix.source.rules.syntax import ParsedFile, Span, Splice, dotted_parts, spliced
from matrix.source.rules.templates import parsed

_IMPORT_THEIR_PARTS = ("torch", "torchvision", "numpy", "sys")
"""After `import torch`, a module such as `torch.linalg` needs no import of its own."""
_ONLY_DEFINE = (ast.Import, ast.ImportFrom, ast.FunctionDef)


class Additions:
    def __init__(self, matched: MatchedFile, edited: list[ast.AST]) -> None:
        """An import among the `edited` nodes is about to go, so nothing is spelt through it."""
        self._file = matched.file
        self._names = matched.names
        self._edited = edited
        self._aliases = [node for node in matched.used_names if isinstance(node, ast.alias)]
        self._words = set(re.findall(r"\w+", matched.file.text))
        self._imports: dict[str, None] = {}
        self._helper_names: dict[tuple[str, str], str] = {}
        self._helpers: list[str] = []
        self._first_use: ast.AST | None = None
        self.needed_by: list[ast.AST] = []
        """The imports that have become assignments, which need the additions above them."""

    def spell(self, full: str, change: Change, place: ast.AST) -> str:
        """Returns how to write a full name, a built-in or one of the change's helpers there."""
        root, dot, rest = full.partition(".")
        if root in helpers_of(change):
            return self.helper(root, change, place) + dot + rest
        if hasattr(builtins, root):
            if not self._names.bindings(root, place):
                return full
            full = f"builtins.{full}"
        spellings = list(self._through_imports(full, place))
        return min(spellings, key=len) if spellings else self._with_a_new_import(full, place)

    def helper(self, name: str, change: Change, place: ast.AST, wanted: str = "") -> str:
        """Returns the helper's name in this file. `wanted` is a name that an import gives up."""
        self._note_use(place)
        key = (change.id, name)
        if key not in self._helper_names:
            # A leading underscore keeps it from `import *`, where it could replace something.
            self._helper_names[key] = wanted or self._free_name(f"_{name}")
            self._helpers.append(self._helper_text(name, change))
        return self._helper_names[key]

    def insertion(self) -> tuple[int, str]:
        """Returns where the additions go, which is after the imports above their first use."""
        if self._first_use is None:
            return 0, ""
        body = self._file.tree.body
        first = body.index(self._top_statement(self._first_use))
        imports = [index for index in range(first) if self._is_set_up(body[index])]
        if is_an_import(body[first]):
            imports.append(first)
        last = imports[-1] if imports else int(ast.get_docstring(self._file.tree) is not None) - 1
        while imports and last + 1 < len(body) and is_an_import(body[last + 1]):
            last += 1
        if last < 0:
            line = min(each.lineno for each in (body[0], *getattr(body[0], "decorator_list", ())))
        else:
            line = (body[last].end_lineno or 0) + 1
        line = min([line, *(self._top_statement(each).lineno for each in self.needed_by)])
        position = self._file.line_start(line)
        text = "".join(f"{statement}\n" for statement in self._imports)
        text += "".join(f"\n\n{helper}\n" for helper in self._helpers)
        if self._helpers:
            following = self._file.text[position:]
            text += "\n" * max(2 - (len(following) - len(following.lstrip("\n"))), 0)
        return position, text

    def _is_set_up(self, statement: ast.stmt) -> bool:
        """An import, or a statement such as `sys.path.insert(...)` that has to come before one."""
        is_simple = isinstance(statement, ast.Expr | ast.Assign | ast.AugAssign)
        sets_up = self._file.source(statement).startswith(("sys.path", "os.environ"))
        return is_an_import(statement) or (is_simple and sets_up)

    def _through_imports(self, full: str, place: ast.AST) -> Iterator[str]:
        module = full.rpartition(".")[0]
        for alias in self._aliases:
            name = local_name(alias)
            bindings = self._names.bindings(name, place)
            value = next((each.imported for each in bindings if each.node is alias), None)
            if not value or not f"{full}.".startswith(f"{value}.") or alias in self._edited:
                continue
            imported = self._names.full_name(alias) or ""
            is_loaded = full.startswith(_IMPORT_THEIR_PARTS) or f"{imported}.".startswith(
                f"{module}."
            )
            is_only_that = all(each.imported == value for each in bindings)
            if is_loaded and is_only_that and self._comes_before(alias, place):
                yield name + full.removeprefix(value)

    def _comes_before(self, alias: ast.alias, place: ast.AST) -> bool:
        """Whether that import has surely run by the time that the place does."""
        statement = self._file.parents[alias]
        block = self._file.parents[statement]
        around = [place, *self._file.ancestors(place)]
        if block is self._file.tree:
            # A helper is called from the edited places.
            places = self._edited if place is block else [place]
            return not any(self._may_run_before(each, statement) for each in places)
        for name in ("body", "orelse"):
            statements = getattr(block, name, [])
            if statement in statements:
                return any(each in around for each in statements[statements.index(statement) + 1 :])
        return False

    def _may_run_before(self, place: ast.AST, statement: ast.AST) -> bool:
        """For a statement at the top of the file."""
        body: list[ast.AST] = list(self._file.tree.body)
        between = body[body.index(self._top_statement(place)) : body.index(statement)]
        running = [each for each in between if not isinstance(each, _ONLY_DEFINE)]
        if not any(isinstance(each, ast.FunctionDef) for each in self._file.ancestors(place)):
            return bool(running)
        own = {each.name for each in body if isinstance(each, ast.FunctionDef | ast.ClassDef)}
        words = {word for each in running for word in re.findall(r"\w+", self._file.source(each))}
        return bool(own & words)

    def _with_a_new_import(self, full: str, place: ast.AST) -> str:
        self._note_use(place)
        root = full.partition(".")[0]
        module = root if root in _IMPORT_THEIR_PARTS else full.rpartition(".")[0]
        if all(each.imported == root for each in self._names.all_bindings(root)):
            self._imports[f"import {module}"] = None
            return full
        alias = "_" + module.replace(".", "_")
        self._imports[f"import {module} as {alias}"] = None
        return alias + full.removeprefix(module)

    def _helper_text(self, name: str, change: Change) -> str:
        file = parsed(change.helpers).file
        names = Names(file, frozenset())
        definition = helpers_of(change)[name]
        splices = []
        for node in ast.walk(definition):
            parts = dotted_parts(node)
            if not parts or isinstance(file.parents[node], ast.Attribute):
                continue
            if parts[0] in helpers_of(change) or not names.bindings(parts[0], node):
                spelt = self.spell(".".join(parts), change, self._file.tree)
                splices.append(Splice(file.span(node), [spelt]))
        text = _text_with(file, file.span(definition), splices)
        return text.replace(f" {name}", f" {self._helper_names[change.id, name]}", 1)

    def _free_name(self, name: str) -> str:
        while name in self._words:
            name += "_"
        self._words.add(name)
        return name

    def _note_use(self, place: ast.AST) -> None:
        if place is self._file.tree:  # a helper's own use, whose place has been noted
            return
        if self._first_use is None or self._file.span(place) < self._file.span(self._first_use):
            self._first_use = place

    def _top_statement(self, node: ast.AST) -> ast.stmt:
        *_, statement, _module = node, *self._file.ancestors(node)
        assert isinstance(statement, ast.stmt)
        return statement


def helpers_of(change: Change) -> dict[str, ast.FunctionDef | ast.ClassDef]:
    body = parsed(change.helpers).file.tree.body
    return {each.name: each for each in body if isinstance(each, ast.FunctionDef | ast.ClassDef)}


def is_an_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)


def _text_with(file: ParsedFile, span: Span, splices: list[Splice]) -> str:
    return "".join(piece for piece in spliced(file.text, span, splices) if isinstance(piece, str))
