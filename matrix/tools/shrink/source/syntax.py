"""A syntax tree whose statements remember where they came from."""

import ast
import re
from collections.abc import Iterator

from matrix.tools.shrink.script import Origin, ShrunkScript

_ORIGINS = "torchmatrix_origins"


def parsed(text: str, file: str) -> ast.Module:
    """Raises SyntaxError."""
    tree = ast.parse(text)
    for statement in statements_in(tree):
        vars(statement)[_ORIGINS] = tuple((file, line) for line in _own_lines(statement))
    return tree


def origins_of(statement: ast.stmt) -> tuple[Origin, ...]:
    origins: tuple[Origin, ...] = vars(statement).get(_ORIGINS, ())
    return origins


def in_place_of(old: ast.stmt, new: ast.stmt) -> ast.stmt:
    vars(new)[_ORIGINS] = origins_of(old)
    return ast.fix_missing_locations(ast.copy_location(new, old))


def statements_in(node: ast.AST) -> list[ast.stmt]:
    return [each for each in ast.walk(node) if isinstance(each, ast.stmt)]


def blocks_in(node: ast.AST) -> Iterator[tuple[ast.AST, str]]:
    """Outermost first: each list of statements, as its owner and field. One that is edited meanwhile is followed."""
    for field in ("body", "orelse", "finalbody"):
        if isinstance(getattr(node, field, None), list):
            yield node, field
    for child in list(ast.iter_child_nodes(node)):
        if not isinstance(child, ast.expr):
            yield from blocks_in(child)


def expressions_of(statement: ast.stmt) -> list[ast.AST]:
    """Its own, and not those of the statements inside it."""
    return [
        child
        for child in ast.iter_child_nodes(statement)
        if isinstance(child, ast.expr | ast.withitem)
    ]


def names_read(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def names_bound(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {alias.asname or alias.name.partition(".")[0] for alias in statement.names}
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        stored = [each for each in ast.walk(statement) if isinstance(each, ast.Name)]
        return {each.id for each in stored if isinstance(each.ctx, ast.Store)}
    return set()


def as_script(tree: ast.Module, *, needs_files: bool) -> ShrunkScript | None:
    """None if an edit has left something that is not Python."""
    text = _spaced(ast.unparse(ast.fix_missing_locations(tree))) + "\n"
    try:
        written = statements_in(ast.parse(text))
    except SyntaxError:
        return None
    pairs = zip(written, statements_in(tree), strict=False)
    origins = {
        line: origins_of(source) for statement, source in pairs for line in _own_lines(statement)
    }
    return ShrunkScript(text, origins, needs_files=needs_files, is_own_text=True)


def _spaced(text: str) -> str:
    """With an empty line after a block at the top level, and none as a block begins."""
    text = re.sub(r"(?m)^((?:class|def) .*:\n)\n", r"\1", text)
    return re.sub(r"(?m)^( .*\n)(?=[A-Za-z_])(?!el|except|finally)", r"\1\n", text)


def _own_lines(statement: ast.stmt) -> range:
    """Without those of the statements inside it."""
    first = min(each.lineno for each in [statement, *getattr(statement, "decorator_list", [])])
    body = getattr(statement, "body", None)
    last = max(body[0].lineno - 1, statement.lineno) if body else statement.end_lineno or first
    return range(first, last + 1)
