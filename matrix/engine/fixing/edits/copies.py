"""Edits that leave an in-place write as it is, and add a `.clone()` before it or at the save."""

from collections.abc import Iterator

import libcst as cst

from matrix.engine.fixing.edits.code import Code, Edit, Statement, can_be_assigned, name_of, parts
from matrix.engine.fixing.edits.writes import written_by
from matrix.results.explanation import Site

_MOST_AT_A_SAVE = 8
_NOT_TENSORS = {"torch", "F", "nn", "self", "np", "True", "False", "None"}

_Operation = cst.Call | cst.BinaryOperation | cst.AugAssign | cst.Subscript


def copy_before_write(
    code: Code, statement: Statement, write: Site, saved: Site | None
) -> Iterator[Edit]:
    """Adds `x = x.clone()` before the write.

    If the write goes through a view, the copy is made before that view is taken. All writes through
    the view then still reach the tensor that is used afterwards.
    """
    direct = []
    for target in written_by(statement, write):
        direct += [(name, statement) for name in _names_in(code, target)]
    of_views = [base for name, _ in direct for base in _bases_of(code, name, statement)]

    is_through_a_view = write.kind == "memory" or (
        write.kind in ("slice", "data") and not parts(statement, cst.Subscript)
    )
    places = of_views + direct if is_through_a_view else direct + of_views
    for name, place in places:
        for before in _places_for_a_copy(code, place, saved):
            text = code.with_line(f"{name} = {name}.clone()", before)
            yield code.edit(text, f"Write to a copy of `{name}`.")


def copy_at_save(code: Code, statement: Statement, saved: Site, operand: str) -> Iterator[Edit]:
    """Copies the tensor where it is saved, so that every variable still sees the write.

    `operand` says which of the operation's tensors is saved, such as `input 1` or `output 0`.
    """
    role, _, number = operand.partition(" ")
    inputs = []
    results = []
    for operation in _operations(code, statement, saved.operation):
        inputs += _inputs(operation, likeliest=int(number or 0))
        if not isinstance(code.parent(operation), cst.Expr | cst.SimpleStatementLine):
            results.append(operation)
    nodes: list[cst.CSTNode] = [*results] if role == "output" else [*inputs, *results]
    for node in nodes[:_MOST_AT_A_SAVE]:
        what = "Go on with a copy of what is saved." if node in results else "Let it save a copy."
        yield code.edit(code.replaced((node, f"{code.operand(node)}.clone()")), what)
    for target in written_by(statement, saved):
        yield from _copy_around_a_write(code, statement, target)


def _copy_around_a_write(
    code: Code, statement: Statement, target: cst.BaseExpression
) -> Iterator[Edit]:
    """Handles a saving operation that is itself in place, such as `x *= y`."""
    names = _names_in(code, target)
    if names and code.around(statement):
        name = names[0]
        text = code.with_line(f"{name} = {name}.clone()", statement, after=True)
        yield code.edit(text, f"Go on with a copy of `{name}`.")
    tensor = code.text(target)
    for node in parts(statement, cst.AugAssign):
        new = f"{tensor} = {tensor}.clone() {code.symbol(node)[:-1]} {code.operand(node.value)}"
        yield code.edit(code.replaced((node, new)), "Let it save a copy.")


def _places_for_a_copy(code: Code, statement: Statement, saved: Site | None) -> list[Statement]:
    """Returns the statements before which a copy can go.

    The first choice is the outermost loop that does not hold the save, since one copy then serves
    all its iterations. The second is the statement itself.
    """
    loops = []
    if saved:
        save_lines = [each.line for each in (saved, *saved.stack) if each.file == code.file.file]
        for loop in code.loops_around(statement):
            if not any(line in code.span(loop) for line in save_lines):
                loops.append(loop)
    return loops[-1:] + code.around(statement)[:1]


def _operations(code: Code, statement: Statement, operation: str) -> list[_Operation]:
    """Returns the nodes that are spelt like the saving operation.

    If there are none, it returns all calls, since any of them may lead to that operation.
    """
    calls = parts(statement, cst.Call)
    name = operation.rpartition(".")[2]
    found: list[_Operation] = [call for call in calls if name_of(call) == name]
    with_a_symbol: list[cst.BinaryOperation | cst.AugAssign] = [
        *parts(statement, cst.BinaryOperation),
        *parts(statement, cst.AugAssign),
    ]
    found += [node for node in with_a_symbol if code.symbol(node) == operation]
    if operation.startswith("[...]"):
        found += parts(statement, cst.Subscript)
    return found or list(reversed(calls))


def _inputs(operation: _Operation, likeliest: int) -> list[cst.BaseExpression]:
    """Returns the operands that may be tensors, with the one at the index `likeliest` first."""
    if isinstance(operation, cst.Call):
        operands = [argument.value for argument in operation.args if not argument.star]
        if isinstance(operation.func, cst.Attribute):
            operands.insert(0, operation.func.value)
    elif isinstance(operation, cst.BinaryOperation):
        operands = [operation.left, operation.right]
    elif isinstance(operation, cst.Subscript):
        slices = [element.slice for element in operation.slice]
        operands = [each.value for each in slices if isinstance(each, cst.Index)]
    else:
        operands = [operation.value]
    tensors = [operand for operand in operands if _may_be_a_tensor(operand)]
    if likeliest < len(tensors):
        tensors.insert(0, tensors.pop(likeliest))
    return tensors


def _may_be_a_tensor(node: cst.BaseExpression) -> bool:
    if isinstance(node, cst.Name):
        return node.value not in _NOT_TENSORS
    return isinstance(node, cst.Attribute | cst.Subscript | cst.Call)


def _names_in(code: Code, node: cst.BaseExpression) -> list[str]:
    """Returns the parts of an expression that may be the whole tensor, the shortest first.

    For `maps[0].data` these are `maps`, and then `maps[0]` in case `maps` is a list. Indexes at the
    end of the expression pick a part of the tensor, so they are left out.
    """
    chain: list[cst.BaseExpression] = []
    while isinstance(node, cst.Attribute | cst.Subscript | cst.Call):
        if isinstance(node, cst.Call):
            node = node.func
            continue
        parent = code.parent(node)
        is_a_method = isinstance(parent, cst.Call) and parent.func is node
        is_a_last_index = not chain and isinstance(node, cst.Subscript)
        if not is_a_method and not is_a_last_index:
            chain.append(node)
        node = node.value
    names = [code.text(each) for each in (node, *reversed(chain)) if can_be_assigned(each)]
    return [name for name in names if name not in _NOT_TENSORS and not name.endswith(".data")]


def _bases_of(code: Code, name: str, before: Statement) -> Iterator[tuple[str, Statement]]:
    """Yields the variable that `name` was last taken from with that statement, and so on back."""
    start = code.span(before).start
    for statement in reversed(code.statements_in_scope_of(before)):
        if code.span(statement).stop > start:
            continue
        for assignment in parts(statement, cst.Assign):
            assigned = [each for target in assignment.targets for each in parts(target, cst.Name)]
            if not any(code.text(each) == name for each in assigned):
                continue
            if bases := _names_in(code, assignment.value):
                yield bases[0], statement
                yield from _bases_of(code, bases[0], statement)
            return
