"""Makes the edits of the chosen matches."""

import ast
import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from matrix.source.rules.additions import Additions
from matrix.source.rules.arguments import comments_between, with_keywords, without_argument
from matrix.source.rules.imports import rewritten_import
from matrix.source.rules.matching import Match, MatchedFile
from matrix.source.rules.patterns import Value
from matrix.source.rules.syntax import (
    Part,
    Span,
    Splice,
    dotted_parts,
    is_atom,
    spliced,
    stands_free,
)
from matrix.source.rules.templates import filled, parsed


@dataclass(frozen=True)
class Rewritten:
    text: str
    edits: dict[Match, int]
    """The matches that were edited, each with its line in the new text."""
    left: list[Match]
    """The matches of rules that make no edit, unless another rule has taken their place."""


def rewrite(
    matched: MatchedFile, chosen: Sequence[Match], probes: Sequence[Splice] = ()
) -> Rewritten:
    """Where rules of one change, or for the same arguments, match at a node, the first counts."""
    firsts: dict[tuple[ast.AST, object], Match] = {}
    for match in chosen:
        firsts.setdefault((match.node, match.change.id), match)
    of_each_change, firsts = firsts.values(), {}
    for match in of_each_change:
        firsts.setdefault((match.node, tuple(match.rule.arguments) or match), match)
    listed = [match for match in firsts.values() if match.rule.left]
    # A rule that gives up on one form of a call overrules a rename of the function.
    given_up = [getattr(match.node, "func", None) for match in listed]
    editing = [each for each in firsts.values() if not each.rule.left and each.node not in given_up]
    # What lies in the discarded part of another edit must bring no import or helper with it.
    editing = list(_Editor(matched, editing).result()[1])
    listed = [match for match in listed if not _is_replaced(matched, match.node, editing)]
    unneeded = [match for match in listed if _is_an_unneeded_import(matched, match, editing)]
    text, edits = _Editor(matched, [*editing, *unneeded]).result(probes)
    return Rewritten(text, edits, [match for match in listed if match not in unneeded])


def _is_replaced(matched: MatchedFile, node: ast.AST, editing: Sequence[Match]) -> bool:
    """Whether an edit takes away this name: as a name, or as the function of a call."""
    for match in editing:
        if match.name and match.node in (node, *matched.file.ancestors(node), *ast.walk(node)):
            return True
        callee = getattr(match.node, "func", None)
        if callee and (match.rule.to or match.rule.callee) and node in ast.walk(callee):
            return node is callee or isinstance(matched.file.parents[node], ast.Attribute)
    return False


def _is_an_unneeded_import(matched: MatchedFile, match: Match, editing: Sequence[Match]) -> bool:
    if not isinstance(match.node, ast.alias) or match.node.name == "*":
        return False
    uses = matched.uses_of(match.node)
    is_the_whole_module = matched.used_names[match.node] == match.name and "." in match.name
    if not uses and not (
        is_the_whole_module and isinstance(matched.file.parents[match.node], ast.Import)
    ):
        return False  # another module may import it from here
    return all(_is_replaced(matched, use, editing) for use in uses)


class _Editor:
    def __init__(self, matched: MatchedFile, matches: Sequence[Match]) -> None:
        self._matched = matched
        self._file = matched.file
        self._matches = matches
        self._additions = Additions(matched, [match.node for match in matches])

    def result(self, probes: Sequence[Splice] = ()) -> tuple[str, dict[Match, int]]:
        owners: dict[Splice, list[Match]] = {}
        by_statement = defaultdict(list)
        for match in self._matches:
            if isinstance(match.node, ast.alias):
                by_statement[self._file.parents[match.node]].append(match)
        for matches in by_statement.values():
            owners[rewritten_import(self._matched, matches, self._additions)] = matches
        at_nodes = [match for match in self._matches if not isinstance(match.node, ast.alias)]
        # A probe sees an argument after its own edit, and before that of the call around it.
        for match in at_nodes:
            owners |= {splice: [match] for splice in self._new_arguments(match)}
        owners |= {probe: [] for probe in probes}
        for match in at_nodes:
            owners |= {splice: [match] for splice in self._splices(match)}

        text = self._file.text
        position, added = self._additions.insertion()
        head = list(spliced(text, Span(0, position), list(owners)))
        tail = list(spliced(text, Span(position, len(text)), list(owners)))
        if added and position and not text[:position].endswith("\n"):
            added = f"\n{added}"
        edits: dict[Match, int] = {}
        pieces = []
        line = 1
        for piece in (*head, added, *tail):
            if isinstance(piece, str):
                pieces.append(piece)
                line += piece.count("\n")
            else:
                edits = dict.fromkeys(owners[piece], line) | edits
        return "".join(pieces), edits

    def _splices(self, match: Match) -> Iterator[Splice]:
        rule, node, file = match.rule, match.node, self._file
        if rule.decorator:
            span = Span(file.text.rindex("@", 0, file.span(node).start), file.span(node).end)
            yield Splice(file.whole_lines(span) or span, [])
        elif rule.rename:
            new, parent = rule.rename[match.name], file.parents[node]
            if isinstance(parent, ast.Attribute) and dotted_parts(parsed(new).root)[1:]:
                node, new = parent, f"{new}.{parent.attr}"  # it may be a module, to be imported
            yield self._replacing(node, new, match)
        elif rule.around:
            function = self._filled(rule.around, match)
            yield Splice(file.span(node), [*function, "(", file.span(node), ")"])
        elif rule.to:
            yield self._replacing(node, rule.to, match)
        if rule.callee:
            yield self._new_callee(match)

    def _new_callee(self, match: Match) -> Splice:
        assert isinstance(match.node, ast.Call)
        callee, new = match.node.func, match.rule.callee
        if not new.startswith("."):
            variables = match.variables | {"callee": callee}
            return self._replacing(callee, new, replace(match, variables=variables))
        assert isinstance(callee, ast.Attribute)
        end = self._file.span(callee).end
        return Splice(Span(end - len(callee.attr), end), [new[1:]])

    def _new_arguments(self, match: Match) -> Iterator[Splice]:
        for name, keyword in match.rule.keywords.items():
            yield self._with_a_keyword(match.variables[name], keyword)
        added = []
        for name, template in match.rule.arguments.items():
            value = match.variables.get(name)
            if isinstance(value, ast.expr):
                yield self._replacing(value, template, match)
            else:
                added.append([f"{name}=", *self._filled(template, match)])
        if isinstance(match.node, ast.Call):
            if added:
                yield with_keywords(self._file, match.node, added)
            for value in map(match.variables.get, match.rule.drop):
                if isinstance(value, ast.expr):
                    yield without_argument(self._file, match.node, value)

    def _with_a_keyword(self, value: Value, keyword: str) -> Splice:
        assert isinstance(value, ast.expr)
        argument = self._file.parents[value]
        if not isinstance(argument, ast.keyword):
            return Splice(self._file.span(value), [f"{keyword}=", self._file.span(value)])
        start = self._file.span(argument).start
        return Splice(Span(start, start + len(argument.arg or "")), [keyword])

    def _replacing(self, node: ast.AST, template: str, match: Match) -> Splice:
        file = self._file
        span = file.span(node)
        parts = self._filled(template, match)
        root = parsed(template).root
        is_whole = is_atom(root) or isinstance(root, ast.stmt | ast.Tuple)
        if isinstance(root, ast.Name) and isinstance(match.variables.get(root.id), ast.expr):
            is_whole = is_atom(match.variables[root.id])  # type: ignore[arg-type]
        kept = [
            part for part in parts if isinstance(part, Span) and span.start <= part.start < span.end
        ]
        if comments := comments_between(file, span, kept):
            new_line = f"\n{file.indentation(node)}    "
            return Splice(
                span, ["(", *(new_line + each for each in comments), new_line, *parts, ")"]
            )
        has_brackets = file.text[span.start - 1 : span.start] + file.text[span.end :][:1] == "()"
        if is_whole or has_brackets or stands_free(node, file.parents[node]):
            return Splice(span, parts)
        return Splice(span, ["(", *parts, ")"])

    def _filled(self, template: str, match: Match) -> list[Part]:
        spell = functools.partial(self._additions.spell, change=match.change, place=match.node)
        for outer in self._file.ancestors(match.node):
            if isinstance(outer, ast.JoinedStr) and self._file.source(outer).endswith('"'):
                template = template.replace('"', "'")
        return filled(template, self._file, match.variables, match.defaults, spell)
