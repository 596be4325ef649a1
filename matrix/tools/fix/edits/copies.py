"""Edits that keep a write, and give it or the saving operation a copy."""

from collections.abc import Iterator

import libcst as cst

from matrix.results.explanation import Finding, Site
from matrix.tools.fix.edits.code import Code, Edit, Statement, can_be_assigned, name_of, parts
from matrix.tools.fix.edits.writes import written_by

_MOST_AT_A_SAVE = 8
_NO_TENSORS = {"torch", "F", "nn", "self", "np", "True", "False", "None"}


def copy_before_write(
    code: Code, statement: Statement, write: Site, saved: Site | None
) -> Iterator[Edit]:
    """A view is taken from the copy, so that all writes through it still reach what is used afterwards."""
    direct = [
        (name, statement)
        for target in written_by(statement, write)
        for name in _names_in(code, target)
    ]
    of_views = [base for name, _ in direct for base in _bases_of(code, name, statement)]
    is_a_view = write.kind in ("slice", "data", "memory") and not parts(statement, cst.Subscript)
    for name, place in (
        [*of_views, *direct] if is_a_view or write.kind == "memory" else [*direct, *of_views]
    ):
        for before in [*_loop_without_the_save(code, place, saved), *code.around(place)[:1]]:
            yield code.edit(
                code.with_line(f"{name} = {name}.clone()", before), f"Write to a copy of `{name}`."
            )


def copy_at_save(code: Code, statement: Statement, finding: Finding) -> Iterator[Edit]:
    """What the write then reaches is not what was saved, and every name still sees the write."""
    assert finding.saved
    role, _, number = finding.operand.partition(" ")
    operations = _operations(code, statement, finding.saved.operation)
    inputs = [each for operation in operations for each in _inputs(operation, int(number or 0))]
    results = [
        each
        for each in operations
        if not isinstance(code.parent(each), cst.Expr | cst.SimpleStatementLine)
    ]
    for node in (results if role == "output" else [*inputs, *results])[:_MOST_AT_A_SAVE]:
        what = "Go on with a copy of what is saved." if node in results else "Let it save a copy."
        yield code.edit(code.replaced((node, f"{code.operand(node)}.clone()")), what)
    for target in written_by(statement, finding.saved):
        yield from _copy_around_a_write(code, statement, target)


def _copy_around_a_write(
    code: Code, statement: Statement, target: cst.BaseExpression
) -> Iterator[Edit]:
    """For a saving operation that is itself in place."""
    for name in _names_in(code, target)[:1] if code.around(statement) else ():
        changed = code.with_line(f"{name} = {name}.clone()", statement, after=True)
        yield code.edit(changed, f"Go on with a copy of `{name}`.")
    for node in parts(statement, cst.AugAssign):
        text, symbol = code.text(target), code.text(node.operator).strip()[:-1]
        new = f"{text} = {text}.clone() {symbol} {code.operand(node.value)}"
        yield code.edit(code.replaced((node, new)), "Let it save a copy.")


def _operations(
    code: Code, statement: Statement, operation: str
) -> list[cst.BaseExpression | cst.AugAssign]:
    """Those that are spelt as the saving operation. With none, any call may be a module's that ends in it."""
    calls = parts(statement, cst.Call)
    with_a_sign: list[cst.BinaryOperation | cst.AugAssign] = [
        *parts(statement, cst.BinaryOperation),
        *parts(statement, cst.AugAssign),
    ]
    named: list[cst.BaseExpression | cst.AugAssign] = [
        *(call for call in calls if name_of(call) == operation.rpartition(".")[2]),
        *(node for node in with_a_sign if code.text(node.operator).strip() == operation),
        *(parts(statement, cst.Subscript) if operation.startswith("[...]") else ()),
    ]
    return named or [*reversed(calls)]


def _inputs(operation: cst.CSTNode, likeliest: int) -> list[cst.BaseExpression]:
    if isinstance(operation, cst.Call):
        owner = [operation.func.value] if isinstance(operation.func, cst.Attribute) else []
        given = [*owner, *(each.value for each in operation.args if not each.star)]
    elif isinstance(operation, cst.BinaryOperation):
        given = [operation.left, operation.right]
    elif isinstance(operation, cst.Subscript):
        given = [each.slice.value for each in operation.slice if isinstance(each.slice, cst.Index)]
    else:
        given = [operation.value] if isinstance(operation, cst.AugAssign) else []
    tensors = list(filter(_may_be_a_tensor, given))
    return [*tensors[likeliest : likeliest + 1], *tensors[:likeliest], *tensors[likeliest + 1 :]]


def _may_be_a_tensor(node: cst.BaseExpression) -> bool:
    if isinstance(node, cst.Name):
        return node.value not in _NO_TENSORS
    return isinstance(node, cst.Attribute | cst.Subscript | cst.Call)


def _names_in(code: Code, node: cst.BaseExpression) -> list[str]:
    """Of `maps[0][:, 1].data`: `maps`, and then `maps[0]`, for a list."""
    chain: list[cst.BaseExpression] = []
    while isinstance(node, cst.Attribute | cst.Subscript | cst.Call):
        is_a_part = chain == [] and isinstance(node, cst.Subscript)
        is_a_method = isinstance(code.parent(node), cst.Call) and code.parent(node).func is node  # type: ignore[attr-defined]
        if not (is_a_part or is_a_method or isinstance(node, cst.Call)):
            chain.append(node)
        node = node.func if isinstance(node, cst.Call) else node.value
    names = [code.text(each) for each in (node, *reversed(chain)) if can_be_assigned(each)]
    return [name for name in names if name not in _NO_TENSORS and not name.endswith(".data")]


def _bases_of(code: Code, name: str, before: Statement) -> Iterator[tuple[str, Statement]]:
    """What the name was last taken from, with that line, and so on back."""
    earlier = [each for each in code.statements if code.span(each).stop <= code.span(before).start]
    for statement in reversed([each for each in earlier if code.scope(each) is code.scope(before)]):
        for assignment in parts(statement, cst.Assign):
            if name in {
                code.text(each) for target in assignment.targets for each in parts(target, cst.Name)
            }:
                for base in _names_in(code, assignment.value)[:1]:
                    yield base, statement
                    yield from _bases_of(code, base, statement)
                return


def _loop_without_the_save(code: Code, statement: Statement, saved: Site | None) -> list[Statement]:
    """One copy serves all its turns."""
    if saved is None:
        return []
    lines = [each.line for each in (saved, *saved.stack) if each.file == code.file.file]
    loops: list[Statement] = [
        each for each in code.around(statement) if isinstance(each, cst.For | cst.While)
    ]
    return [loop for loop in loops if not any(line in code.span(loop) for line in lines)][-1:]
