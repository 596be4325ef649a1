"""Finds the places in a file where a rule matches."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field
from typing import NamedTuple

from matrix.catalog.changes import Change
from matrix.catalog.rules import CallForm, Rule, expanded
from matrix.source.rules.names import Names, local_name
from matrix.source.rules.patterns import Variables, bind, defaults_of, fits
from matrix.source.rules.syntax import ASYNC_STAND_IN, ParsedFile, dotted_parts, has_effects
from matrix.source.rules.templates import keeps_the_order, parsed, variables_in

_ASKS_FOR_A_VERSION = re.compile(
    r"(?i)version|hasattr|getattr|\bPY[23]|(torch|numpy|np|scipy|pil|python)\w*?_?\d"
    r"|(torch|numpy)_?(less|greater|older|newer|at_least|is)"
)
_READS_A_VERSION = re.compile(r"__version__|version_info|hasattr\((torch|np|numpy)\b")
_ERRORS_OF_ANOTHER_API = re.compile(r"ImportError|ModuleNotFoundError|AttributeError|TypeError")


class ChangeRule(NamedTuple):
    change: Change
    rule: Rule


@dataclass(eq=False)
class Match:
    change: Change
    rule: Rule
    node: ast.AST
    name: str = ""
    """For a rule about names: the one in the rule that has matched."""
    variables: Variables = field(default_factory=dict)
    defaults: dict[str, str] = field(default_factory=dict)
    """The values of the parameters that a call leaves out."""
    seen: str = ""
    """What a run must show here. It is the rule's own condition, or a check of a look-alike."""
    unless_it_ran: str = ""
    """The words with which it is listed if it needs a run, and never ran."""
    is_guarded: bool = False
    """The code around it already asks which version it has."""
    key: tuple[object, ...] = ()
    """Tells it from the other matches of its file, even after lines have moved."""

    @property
    def line(self) -> int:
        """In a chain of calls over several lines, a method is on the line of its name."""
        node = self.node.func if isinstance(self.node, ast.Call) else self.node
        if isinstance(node, ast.Attribute) and node.end_lineno:
            return node.end_lineno
        return int(node.lineno)  # type: ignore[attr-defined]

    @property
    def needs_a_run(self) -> bool:
        return self.rule.needs_a_run or bool(self.seen)


class RuleSet:
    """Rules, arranged by the word or the kind of node that each looks for."""

    def __init__(self, rules: Iterable[ChangeRule]) -> None:
        self.by_name: dict[str, ChangeRule] = {}
        self.decorators: dict[str, ChangeRule] = {}
        self.by_callee: dict[str, list[tuple[ChangeRule, CallForm]]] = defaultdict(list)
        self.by_keyword: dict[str, list[ChangeRule]] = defaultdict(list)
        self.by_kind: dict[type, list[tuple[ChangeRule, ast.AST]]] = defaultdict(list)
        for entry in rules:
            rule = entry.rule
            for name in (*rule.rename, *(each for text in rule.removed for each in expanded(text))):
                self.by_name.setdefault(name, entry)
            for name in rule.decorator:
                self.decorators[name] = entry
            for form in rule.forms:
                self.by_callee[form.callee].append((entry, form))
            for keyword in rule.keyword:
                self.by_keyword[keyword].append(entry)
            for text in rule.expression:
                pattern = parsed(text).root
                self.by_kind[type(pattern)].append((entry, pattern))

    def longest_name_in(self, dotted: str) -> str | None:
        """Returns the name itself if a rule has it, or else the nearest module above it."""
        while dotted and dotted not in self.by_name:
            dotted = dotted.rpartition(".")[0]
        return dotted or None


class MatchedFile:
    def __init__(
        self,
        text: str,
        rules: RuleSet,
        own_modules: AbstractSet[str] = frozenset(),
        own_functions: AbstractSet[str] = frozenset(),
    ) -> None:
        """Raises SyntaxError. A method among `own_functions` may be the user's and no tensor's."""
        self.file = ParsedFile(text)
        self.names = Names(self.file, own_modules)
        self._rules = rules
        self.own_functions = own_functions
        self.used_names: dict[ast.AST, str] = {}
        """The full name of each expression and import that refers to another package."""
        self.matches = [match for node in self.file.nodes for match in self._matches_at(node)]
        self.matches = [match for match in self.matches if self._has_its_true_place(match.node)]
        self.matches.sort(key=lambda match: self.file.span(match.node).start)
        counts: Counter[tuple[object, ...]] = Counter()
        for match in self.matches:
            key = (id(match.rule), self.file.source(match.node))
            counts[key] += 1
            match.key = (*key, counts[key])
            match.unless_it_ran = match.unless_it_ran or match.rule.unless_it_ran
            match.is_guarded = self.is_guarded(match.node)

    def is_guarded(self, node: ast.AST) -> bool:
        """Whether it stands in a branch for certain versions, or has a fallback."""
        is_an_import = isinstance(node, ast.alias)
        for parent in self.file.ancestors(node):
            if isinstance(parent, ast.If | ast.IfExp) and node is not parent.test:
                if self._asks_for_a_version(parent.test):
                    return True
            elif isinstance(parent, ast.Try) and node not in parent.finalbody:
                caught = [ast.unparse(each.type) if each.type else "" for each in parent.handlers]
                if _ERRORS_OF_ANOTHER_API.search(" ".join(caught)) or (caught and is_an_import):
                    return True
            elif isinstance(parent, ast.FunctionDef):
                return False
            node = parent
        return False

    def _asks_for_a_version(self, test: ast.expr) -> bool:
        """The answer may be held in a variable, as in `OLD = torch.__version__ < "1.8"`."""
        names = [node for node in ast.walk(test) if isinstance(node, ast.Name)]
        values = [value for name in names for value in self.names.values_of(name)]
        is_held = any(_READS_A_VERSION.search(self.file.source(value)) for value in values)
        return is_held or bool(_ASKS_FOR_A_VERSION.search(self.file.source(test)))

    def _matches_at(self, node: ast.AST) -> Iterator[Match]:
        if isinstance(node, ast.Name | ast.Attribute):
            yield from self._at_a_name(node)
        elif isinstance(node, ast.alias):
            yield from self._at_an_import(node)
        elif isinstance(node, ast.Call):
            yield from self._at_a_call(node)
        elif isinstance(node, ast.keyword):
            name = "async" if node.arg == ASYNC_STAND_IN else node.arg
            for entry in self._rules.by_keyword.get(name or "", ()):
                match = Match(*entry, node, variables={"value": node.value}, seen=entry.rule.seen)
                yield from filter(self._is_allowed, [match])
        for entry, pattern in self._rules.by_kind.get(type(node), ()):
            match = Match(*entry, node, seen=entry.rule.seen)
            is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            if (is_read or not entry.rule.to) and fits(node, pattern, match.variables):
                yield from filter(self._is_allowed, [match])

    def _at_a_name(self, node: ast.Name | ast.Attribute) -> Iterator[Match]:
        parent = self.file.parents[node]
        if isinstance(parent, ast.Attribute) or not isinstance(node.ctx, ast.Load):
            return
        full = self.names.resolve(node)
        if not full:
            return
        self.used_names[node] = full
        is_a_decorator = node in getattr(parent, "decorator_list", ())
        if is_a_decorator and full in self._rules.decorators and self._is_only_called(parent):
            yield Match(*self._rules.decorators[full], node, full)
            return
        name = self._rules.longest_name_in(full)
        if not name:
            return
        if self._rules.by_name[name].rule.left:
            yield Match(*self._rules.by_name[name], node, name)
            return
        parts = dotted_parts(node)
        steps_inward = full.count(".") - name.count(".")
        is_in_the_first_word = steps_inward >= len(parts) - 1
        if is_in_the_first_word and self.names.bindings(parts[0], node):
            return  # the place that binds that word is what matches
        matched: ast.AST = node
        for _ in range(min(steps_inward, len(parts) - 1)):
            assert isinstance(matched, ast.Attribute)
            matched = matched.value
        if steps_inward < len(parts):
            yield Match(*self._rules.by_name[name], matched, name)

    def _is_only_called(self, function: ast.AST) -> bool:
        """An attribute, as in `scripted.save(path)`, may be one that its decorator gave it."""
        owners = (node.value for node in self.file.nodes if isinstance(node, ast.Attribute))
        return not any(dotted_parts(each) == [getattr(function, "name", "")] for each in owners)

    def _at_an_import(self, alias: ast.alias) -> Iterator[Match]:
        full = self.names.full_name(alias)
        if not full:
            return
        self.used_names[alias] = full.removesuffix(".*")
        if name := self._rules.longest_name_in(full):
            yield Match(*self._rules.by_name[name], alias, name)

    def _at_a_call(self, call: ast.Call) -> Iterator[Match]:
        full = self.names.resolve(call.func)
        callees = [full or ".__call__"]
        if isinstance(call.func, ast.Attribute) and not self._is_of_a_module(call.func, full):
            callees.append(f".{call.func.attr}")
        if full and self._is_rebound_by_its_import(call.func, full):
            return
        if any(self.file.span(each).end == self.file.span(call).end for each in call.args):
            return  # a generator that shares the call's brackets
        for callee in callees:
            for entry, form in self._rules.by_callee.get(callee, ()):
                variables = bind(call, form)
                if variables is None:
                    continue
                defaults = {k: v for k, v in defaults_of(form).items() if k not in variables}
                match = Match(*entry, call, "", variables, defaults, seen=entry.rule.seen)
                if callee.startswith(".") and next(iter(variables)) == "input" and not match.seen:
                    self._doubt_that_it_is_a_tensor(match, callee[1:])
                if self._is_allowed(match) and not _may_hide_an_argument(call, match):
                    yield match

    def _doubt_that_it_is_a_tensor(self, match: Match, method: str) -> None:
        """SciPy and SymPy have a `qr` too. Only a name such as `add_` is torch's alone."""
        if method in self.own_functions:
            match.seen = "is_tensor(input)"
        elif not method.endswith("_") and not match.rule.left:
            match.seen = "is_tensor(input)"
            if "torch" in self.file.text:
                match.unless_it_ran = f"If this is a tensor's `{method}`, it needs an edit."

    def _is_of_a_module(self, callee: ast.Attribute, full: str | None) -> bool:
        """`np.linalg.qr` is no method. A value from the user's module may have one."""
        return bool(full) and self.names.resolve(callee.value) is not None

    def _is_rebound_by_its_import(self, callee: ast.expr, full: str) -> bool:
        return isinstance(callee, ast.Name) and full in self._rules.by_name

    def _is_allowed(self, match: Match) -> bool:
        rule = match.rule
        for name, pattern in rule.when.items():
            value = match.variables.get(name)
            text = match.defaults.get(name, "")
            if isinstance(value, ast.expr):
                text = self.names.resolve(value) or ast.unparse(value)
            if not pattern.fullmatch(text):
                return False
        if rule.in_class and self._kind_of_class(match.node).isdisjoint(rule.classes):
            return False
        if rule.to:
            return keeps_the_order(rule.to, match.variables)
        # An argument that is used to make another one is evaluated twice.
        for name, template in rule.arguments.items():
            others = [match.variables.get(each) for each in variables_in(template) if each != name]
            if any(isinstance(each, ast.expr) and has_effects(each) for each in others):
                return False
        return True

    def _kind_of_class(self, node: ast.AST) -> set[str | None]:
        """Returns the decorators and the only base of the class that a field or a call is in."""
        outer = self.file.ancestors(node)
        if isinstance(node, ast.stmt):
            outer = iter([self.file.parents[node]])
        owner = next((each for each in outer if isinstance(each, ast.ClassDef)), None)
        if owner is None:
            return set()
        kinds = set()
        for each in (*owner.decorator_list, *(owner.bases if len(owner.bases) == 1 else ())):
            if isinstance(each, ast.Call):
                each = each.func
            elif isinstance(each, ast.Subscript):
                each = each.value
            kinds.add(self.names.resolve(each))
        return kinds

    def _has_its_true_place(self, node: ast.AST) -> bool:
        """Before Python 3.12, ast may misplace what stands in an f-string of several lines."""
        if not any(isinstance(each, ast.JoinedStr) for each in self.file.ancestors(node)):
            return True
        try:
            return ast.unparse(ast.parse(self.file.source(node))) == ast.unparse(node)
        except (SyntaxError, IndexError):
            return False

    def uses_of(self, alias: ast.alias) -> list[ast.AST]:
        """Returns the expressions that go through what an import imports."""
        full = self.used_names[alias]
        uses = []
        for node, name in self.used_names.items():
            is_below = f"{name}.".startswith(f"{full}.")
            if is_below and dotted_parts(node)[:1] == [local_name(alias)]:
                uses.append(node)
        return uses


def _may_hide_an_argument(call: ast.Call, match: Match) -> bool:
    """Whether `**options` may hold an argument that the rule takes to be missing."""
    rule = match.rule
    if all(keyword.arg for keyword in call.keywords):
        return False
    texts = [rule.to, rule.seen, rule.matters, *rule.arguments.values()]
    needed = {*rule.when, *rule.arguments, *(name for text in texts for name in variables_in(text))}
    return bool(needed & match.defaults.keys() or rule.arguments.keys() - match.variables.keys())
