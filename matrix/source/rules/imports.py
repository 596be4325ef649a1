"""Rewrites an import statement, so that each name which it binds keeps its meaning.

The names stay, since other modules may import them from this one.
"""

import ast
import functools
from collections.abc import Sequence

from matrix.source.rules.additions import Additions, helpers_of, is_an_import
from matrix.source.rules.matching import Match, MatchedFile
from matrix.source.rules.names import local_name
from matrix.source.rules.syntax import ParsedFile, Span, Splice, dotted_parts
from matrix.source.rules.templates import filled, parsed


def rewritten_import(
    matched: MatchedFile, matches: Sequence[Match], additions: Additions
) -> Splice:
    """The `matches` are items of one statement."""
    file = matched.file
    statement = file.parents[matches[0].node]
    assert isinstance(statement, ast.Import | ast.ImportFrom)
    statements = []
    if kept := _without(file, statement, [match.node for match in matches]):
        statements.append(kept)
    for match in matches:
        _add(statements, _replacement(matched, match, additions))

    span = file.span(statement)
    before = file.text[file.line_start(statement.lineno) : span.start]
    if statements:
        separator = "; " if before.strip() else f"\n{before}"
        return Splice(span, [separator.join(statements)])
    block = file.parents[statement]
    others = [each for each in getattr(block, "body", ()) if not is_an_import(each)]
    may_go = block is file.tree or (statement in getattr(block, "body", ()) and others)
    lines = file.whole_lines(span) if may_go else None
    return Splice(lines, []) if lines else Splice(span, ["pass"])


def _replacement(matched: MatchedFile, match: Match, additions: Additions) -> str:
    """Returns a statement, or an empty string if none is needed."""
    alias = match.node
    assert isinstance(alias, ast.alias)
    name = local_name(alias)
    binds_only_the_root = "." in alias.name and not alias.asname
    if not match.rule.rename:  # the module is gone, and nothing goes through it any more
        needs_the_root = binds_only_the_root and _is_the_only_way_to_the_root(matched, alias)
        return f"import {name}" if needs_the_root else ""

    full = matched.names.full_name(alias) or ""
    new = match.rule.rename[match.name] + full.removeprefix(match.name)
    if binds_only_the_root:
        return f"import {new}"
    module, _, member = new.rpartition(".")
    if module and (member == "*" or dotted_parts(parsed(new).root)):
        return f"from {module} import {member}" + ("" if member == name else f" as {name}")
    if new in helpers_of(match.change):
        is_the_only_one = len(matched.names.all_bindings(name)) == 1
        value = additions.helper(new, match.change, alias, name if is_the_only_one else "")
    elif new == name:  # a built-in
        value = name
    else:
        spell = functools.partial(additions.spell, change=match.change, place=alias)
        value = "".join(map(str, filled(new, matched.file, {}, {}, spell)))
    if value == name:
        return ""
    additions.needed_by.append(matched.file.parents[alias])
    return f"{name} = {value}"


def _is_the_only_way_to_the_root(matched: MatchedFile, alias: ast.alias) -> bool:
    """`import torch._six` also makes `torch` usable."""
    root = local_name(alias)
    through_the_root = {node for node in matched.used_names if dotted_parts(node)[:1] == [root]}
    is_used = through_the_root - set(matched.uses_of(alias))
    return bool(is_used) and len(matched.names.bindings(root, alias)) == 1


def _add(statements: list[str], new: str) -> None:
    """Two names from one module share a statement."""
    start, _, names = new.partition(" import ")
    last = statements[-1] if statements else ""
    if names and last.startswith(f"{start} import ") and not last.endswith(")"):
        statements[-1] += f", {names}"
    elif new:
        statements.append(new)


def _without(file: ParsedFile, statement: ast.Import | ast.ImportFrom, gone: list[ast.AST]) -> str:
    """Returns the statement's text without those items, or an empty string if none is left."""
    names = statement.names
    kept = [alias for alias in names if alias not in gone]
    if not kept:
        return ""
    cuts = []
    for index, alias in enumerate(names):
        if alias not in gone:
            continue
        start, end = file.span(alias)
        own_line = file.whole_lines(Span(start, end + file.text.startswith(",", end)))
        if own_line and own_line.end < file.span(statement).end:
            cuts.append(own_line)
        elif index < names.index(kept[-1]):
            cuts.append(Span(start, file.span(names[index + 1]).start))
        else:
            cuts.append(Span(file.span(names[index - 1]).end, end))
    position, end = file.span(statement)
    text = ""
    for cut in cuts:
        text += file.text[position : cut.start]
        position = cut.end
    return text + file.text[position:end]
