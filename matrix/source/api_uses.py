"""Finds the names of torch's that a file uses, and the keywords that it passes them."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from matrix.catalog.api import ApiData, ApiName
from matrix.source.rules.matching import MatchedFile
from matrix.source.rules.syntax import dotted_parts

_TENSOR = "torch.Tensor"
_MAKE_TENSORS = re.compile(r"torch(\.(nn\.functional|linalg|fft|special))?\.\w+")
_GIVE_A_TENSOR = {"to", "cuda", "cpu", "float", "double", "half", "long", "view", "contiguous"}
_CATCHES_A_LACK = re.compile(r"\b(|Base)Exception\b|(Attribute|Import|NotFound|Type|Runtime)Error")
_ASKS_ABOUT_TORCH = re.compile(
    r"(?i)torch\W?_*version|(hasattr|getattr|dir)\((torch|F|nn|dist|optim)\b|\bTYPE_CHECKING\b"
    r"|torch\w*?_(v?\d|less|greater|older|newer|at_least|[gl][et]_)|\bpt_?version"
)
_MOST_STEPS = 8
"""How far a variable is followed back to what it was made from."""


@dataclass(frozen=True)
class ApiUse:
    line: int
    name: str
    known: ApiName | None
    """That name or, if the survey lacks it, the module that it lies in. None if it lacks both."""
    call: ast.Call | None = None

    @property
    def keywords(self) -> list[str]:
        return [each.arg for each in self.call.keywords if each.arg] if self.call else []

    def leaves_out(self, parameter: str) -> bool:
        """Whether it is a call that surely takes that parameter's default."""
        if self.call is None or self.known is None or parameter in self.keywords:
            return False
        has_a_star = any(isinstance(each, ast.Starred) for each in self.call.args)
        if has_a_star or len(self.keywords) < len(self.call.keywords):
            return False
        return len(self.call.args) <= list(self.known.parameters).index(parameter)


def uses_in(matched: MatchedFile, api: ApiData) -> list[ApiUse]:
    """Leaves out the uses that a version check or a `try` stands before."""
    return sorted(_UseFinder(matched, api).uses(), key=lambda use: use.line)


class _UseFinder:
    def __init__(self, matched: MatchedFile, api: ApiData) -> None:
        self._matched = matched
        self._parents = matched.file.parents
        self._api = api
        self._assigned: dict[str, list[ast.expr]] = defaultdict(list)
        """The values that are given to each attribute, such as `self.has_flash`."""
        for node in matched.file.nodes:
            for target in node.targets if isinstance(node, ast.Assign) else ():
                if isinstance(target, ast.Attribute):
                    self._assigned[".".join(dotted_parts(target))].append(node.value)  # type: ignore[attr-defined]

    def uses(self) -> Iterator[ApiUse]:
        for node in self._matched.file.nodes:
            use = self._use_at(node)
            if (
                use
                and not self._is_conditional(node, use.name)
                and not self._is_imported_if_there(node)
            ):
                yield use

    def _use_at(self, node: ast.AST) -> ApiUse | None:
        parent = self._parents.get(node)
        call = parent if isinstance(parent, ast.Call) and parent.func is node else None
        line = getattr(node, "end_lineno", 0)
        full = self._matched.used_names.get(node) or self._switch_set_at(node)
        if full.startswith("torch."):
            is_supplied = full in self._assigned and not full.startswith("torch.backends.")
            if is_supplied or ".__" in full:  # as with `torch.pi = 3.14`
                return None
            known = self._longest_known(full)
            if known is None or (known.kind == "module" and known.name != full):
                return ApiUse(line, full, known)
            return ApiUse(line, known.name, known, call if known.name == full else None)
        member = None
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            member = self._member(node, _MOST_STEPS)
        if member is None and call and (layer := self._class_of(call.func, _MOST_STEPS)):
            member = self._api.get(f"{layer}.forward")
        return ApiUse(line, member.name, member, call) if member else None

    def _switch_set_at(self, node: ast.AST) -> str:
        is_set = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        full = self._matched.names.resolve(node) if is_set else None
        return full if full and full.startswith("torch.backends.") else ""

    def _longest_known(self, full: str) -> ApiName | None:
        name = full
        while "." in name:
            if known := self._api.get(name):
                return known
            name = name.rpartition(".")[0]
        return None

    def _member(self, node: ast.Attribute, steps: int) -> ApiName | None:
        """NumPy's arrays have many of a tensor's methods, so the object must be known."""
        if node.attr in self._matched.own_functions:
            return None
        owner = self._class_of(node.value, steps)
        is_called = isinstance(self._parents[node], ast.Call)
        if (
            is_called
            and dotted_parts(node.value) == ["self"]
            and f"self.{node.attr}" not in self._assigned
        ):
            owner = self._base_of_the_class(node)
        is_in_place = re.fullmatch(r"[a-z]\w*[a-z0-9]_", node.attr)
        if owner is None and is_in_place and is_called:
            owner = None if self._matched.names.resolve(node.value) else _TENSOR
        return self._api.member(owner, node.attr) if owner else None

    def _base_of_the_class(self, node: ast.AST) -> str | None:
        around = self._matched.file.ancestors(node)
        bases = next((each.bases for each in around if isinstance(each, ast.ClassDef)), [])
        return self._matched.names.resolve(bases[0]) if len(bases) == 1 else None

    def _class_of(self, value: ast.expr, steps: int) -> str | None:
        if steps == 0:
            return None
        if isinstance(value, ast.Name):
            bindings = self._matched.names.bindings(value.id, value)
            classes = {self._class_bound(each.node, steps - 1) for each in bindings[:_MOST_STEPS]}
            is_sure = len(classes) == 1 and len(bindings) <= _MOST_STEPS
            return classes.pop() if is_sure else None
        if isinstance(value, ast.BinOp | ast.Subscript):
            inner = value.left if isinstance(value, ast.BinOp) else value.value
            return _TENSOR if self._class_of(inner, steps - 1) == _TENSOR else None
        return self._class_made_by(value.func, steps - 1) if isinstance(value, ast.Call) else None

    def _class_bound(self, node: ast.AST, steps: int) -> str | None:
        if isinstance(node, ast.arg):
            named = self._matched.names.resolve(node.annotation) if node.annotation else None
            return named if named and self._api.get(named) else None
        statement = self._parents[node]
        # Half as far, since each further step may branch again.
        return (
            self._class_of(statement.value, steps // 2)
            if isinstance(statement, ast.Assign)
            else None
        )

    def _class_made_by(self, callee: ast.expr, steps: int) -> str | None:
        known = self._api.get(self._matched.names.resolve(callee) or "")
        if known and known.kind == "class":
            return _TENSOR if known.name.endswith("Tensor") else known.same_as or known.name
        if known:
            is_an_operator = not known.parameters.keys().isdisjoint({"input", "out", "dtype"})
            return _TENSOR if is_an_operator and _MAKE_TENSORS.fullmatch(known.name) else None
        if not isinstance(callee, ast.Attribute):
            return None
        gives_a_tensor = callee.attr in _GIVE_A_TENSOR or self._api.get(f"torch.{callee.attr}")
        return (
            _TENSOR if gives_a_tensor and self._class_of(callee.value, steps) == _TENSOR else None
        )

    def _is_imported_if_there(self, node: ast.AST) -> bool:
        """A name that is imported under a `try` is used only if that has worked."""
        parts = dotted_parts(node)
        bindings = self._matched.names.bindings(parts[0], node) if parts else []
        imports = [each for each in bindings if each.imported and each.imported != "torch"]
        return bool(imports) and all(self._is_conditional(each.node, "") for each in imports)

    def _is_conditional(self, node: ast.AST, name: str) -> bool:
        for parent in self._matched.file.ancestors(node):
            if any(self._is_a_check(test, name) for test in _tests_before(node, parent)):
                return True
            if isinstance(parent, ast.Try) and node not in parent.finalbody:
                if any(map(_goes_on_without, parent.handlers)):
                    return True
            elif isinstance(parent, ast.With) and node in parent.body:
                managers = " ".join(ast.unparse(each) for each in parent.items)
                if "suppress(" in managers and _CATCHES_A_LACK.search(managers):
                    return True
            node = parent
        return False

    def _is_a_check(self, test: ast.expr, name: str) -> bool:
        """Whether it asks about torch, or for that very name. A variable may hold the answer."""
        values = [test]
        for node in ast.walk(test):
            if isinstance(node, ast.Name):
                values += self._matched.names.values_of(node)
            elif isinstance(node, ast.Attribute):
                values += self._assigned.get(".".join(dotted_parts(node)), [])
        text = " ".join(map(ast.unparse, values))
        asks_for_it = re.search(rf"(has|get)attr\([^()]*, '{name.rpartition('.')[2]}'", text)
        return bool(asks_for_it or _ASKS_ABOUT_TORCH.search(text))


def _goes_on_without(handler: ast.ExceptHandler) -> bool:
    """Whether it catches the error of a missing name, and does not merely raise that again."""
    caught = ast.unparse(handler.type) if handler.type else "Exception"
    return bool(_CATCHES_A_LACK.search(caught)) and not isinstance(handler.body[-1], ast.Raise)


def _tests_before(node: ast.AST, parent: ast.AST) -> Iterator[ast.expr]:
    """The conditions on which that part of its parent is reached."""
    if isinstance(parent, ast.If | ast.IfExp) and node is not parent.test:
        yield parent.test
    if isinstance(parent, ast.BoolOp) and isinstance(node, ast.expr):
        yield from parent.values[: parent.values.index(node)]
    if isinstance(parent, ast.FunctionDef | ast.AsyncFunctionDef) and isinstance(node, ast.stmt):
        for earlier in parent.body[: parent.body.index(node)]:
            if isinstance(earlier, ast.If) and isinstance(earlier.body[-1], ast.Return):
                yield earlier.test
