"""A syntax tree whose statements remember the file and lines that they came from."""

import ast
import re
from collections.abc import Iterator

from matrix.tools.shrink.script import Origin, ShrunkScript

_ORIGINS = "torchmatrix_origins"
"""The attribute of a statement that holds its origins."""


def parsed(text: str, file: str) -> ast.Module:
    """Parses a file, and notes the origins of each statement. Raises SyntaxError."""
    tree = ast.parse(text)
    for statement in statements_in(tree):
        vars(statement)[_ORIGINS] = tuple((file, line) for line in _own_lines(statement))
    return tree


def as_script(tree: ast.Module, *, needs_files: bool) -> ShrunkScript | None:
    """Writes a tree out. Returns None if an edit has left something that is not Python."""
    text = _spaced(ast.unparse(ast.fix_missing_locations(tree))) + "\n"
    try:
        written = statements_in(ast.parse(text))
    except SyntaxError:
        return None
    origins = {}
    for statement, original in zip(written, statements_in(tree), strict=False):
        for line in _own_lines(statement):
            origins[line] = origins_of(original)
    return ShrunkScript(text, origins, needs_files=needs_files, is_own_text=True)


def origins_of(statement: ast.stmt) -> tuple[Origin, ...]:
    origins: tuple[Origin, ...] = vars(statement).get(_ORIGINS, ())
    return origins


def in_place_of(old: ast.stmt, new: ast.stmt) -> ast.stmt:
    """Gives `new` the origins and position of `old`, and returns it."""
    vars(new)[_ORIGINS] = origins_of(old)
    return ast.fix_missing_locations(ast.copy_location(new, old))


def statements_in(node: ast.AST) -> list[ast.stmt]:
    return [each for each in ast.walk(node) if isinstance(each, ast.stmt)]


def blocks_in(node: ast.AST) -> Iterator[tuple[ast.AST, str]]:
    """Yields each list of statements as its owner and the name of its field, outermost first.

    The caller may edit a block when it is yielded. The walk then goes on into the edited block.
    """
    for field in ("body", "orelse", "finalbody"):
        if isinstance(getattr(node, field, None), list):
            yield node, field
    for child in list(ast.iter_child_nodes(node)):
        if not isinstance(child, ast.expr):
            yield from blocks_in(child)


def expressions_of(statement: ast.stmt) -> list[ast.AST]:
    """Returns a statement's own expressions, without those of the statements inside it."""
    children = ast.iter_child_nodes(statement)
    return [child for child in children if isinstance(child, ast.expr | ast.withitem)]


def nodes_of(statement: ast.stmt) -> list[ast.AST]:
    """Returns all the nodes in a statement's own expressions."""
    return [node for expression in expressions_of(statement) for node in ast.walk(expression)]


def calls_of(statement: ast.stmt) -> list[ast.Call]:
    return [node for node in nodes_of(statement) if isinstance(node, ast.Call)]


def names_read(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def names_bound(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {alias.asname or alias.name.partition(".")[0] for alias in statement.names}
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        names = [each for each in ast.walk(statement) if isinstance(each, ast.Name)]
        return {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return set()


def parameters_in(node: ast.AST) -> set[str]:
    """Returns the parameters of all functions and lambdas in a node."""
    return {each.arg for each in ast.walk(node) if isinstance(each, ast.arg)}


def is_future_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ImportFrom) and statement.module == "__future__"


def _spaced(text: str) -> str:
    """Leaves no empty line at the start of a block, and adds one after a block at the top level."""
    text = re.sub(r"(?m)^((?:class|def) .*:\n)\n", r"\1", text)
    return re.sub(r"(?m)^( .*\n)(?=[A-Za-z_])(?!el|except|finally)", r"\1\n", text)


def _own_lines(statement: ast.stmt) -> range:
    """Returns a statement's lines, without those of the statements inside it."""
    decorators = getattr(statement, "decorator_list", [])
    first = min(each.lineno for each in [statement, *decorators])
    last = statement.end_lineno or first
    if body := getattr(statement, "body", None):
        last = max(body[0].lineno - 1, statement.lineno)
    return range(first, last + 1)
