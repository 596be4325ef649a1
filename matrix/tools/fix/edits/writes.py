"""Edits for an in-place write: make it write to a new tensor, or give it a copy."""

from collections.abc import Iterator

import libcst as cst

from matrix.results.explanation import Finding, Site, Variable
from matrix.tools.fix.edits.code import (
    Code,
    Edit,
    Statement,
    can_be_assigned,
    keyword,
    name_of,
    parts,
)

_ONLY_IN_PLACE = {
    "zero_",
    "fill_",
    "copy_",
    "uniform_",
    "normal_",
    "random_",
    "exponential_",
    "fill_diagonal_",
}
_NAMESPACES = {"torch", "F", "nn", "init", "functional", "np"}
_FACTORS = (cst.Multiply, cst.Divide, cst.FloorDivide, cst.Modulo, cst.MatrixMultiply, cst.Power)


def out_of_place(code: Code, statement: Statement, write: Site) -> Iterator[Edit]:
    for node in parts(statement, cst.AugAssign):
        symbol = code.text(node.operator).strip()
        is_part_of_a_tensor = write.kind == "slice" and isinstance(node.target, cst.Subscript)
        if symbol == write.operation and not is_part_of_a_tensor and not _is_data(node.target):
            target = code.text(node.target)
            new = f"{target} = {target} {symbol[:-1]} {_right_side(code, node)}"
            yield code.edit(
                code.replaced((node, new)), f"Make a new tensor in the place of `{symbol}`."
            )
    for call in parts(statement, cst.Call):
        if name_of(call) == write.operation and write.operation.endswith("_"):
            yield from _method(code, call)
        elif write.operation.endswith("(out=)") and (out := keyword(call, "out")):
            yield from _without_out(code, call, out)
        elif write.kind == "argument":
            yield from _argument(code, call)


def built_out_of_place(code: Code, statement: Statement) -> Iterator[Edit]:
    what = "Build the module with `inplace=False`."
    calls = parts(statement, cst.Call)
    flags = [flag for flag in map(_inplace_flag, calls) if flag]
    for flag in flags:
        yield code.edit(code.replaced((flag, "False")), what)
    for call in calls if not flags else ():
        yield code.edit(code.replaced(code.with_keyword(call, "inplace", "False")), what)


def built_without_broadcast(code: Code, statement: Statement) -> Iterator[Edit]:
    for call in parts(statement, cst.Call):
        changed = code.replaced(code.with_keyword(call, "broadcast_buffers", "False"))
        yield code.edit(
            changed,
            "Build it with `broadcast_buffers=False`.",
            "Each process now keeps its own buffers.",
        )


def under_no_grad(code: Code, statement: Statement) -> Iterator[Edit]:
    """For a line that updates a leaf, and does not compute with it."""
    if isinstance(statement, cst.SimpleStatementLine):
        span = code.span(statement)
        body = [code.one_level + line for line in code.lines[span.start - 1 : span.stop - 1]]
        head = f"{code.indentation(statement)}with torch.no_grad():"
        lines = [*code.lines[: span.start - 1], head, *body, *code.lines[span.stop - 1 :]]
        yield code.edit("\n".join(lines), "Update the leaf under `torch.no_grad()`.")


def written_by(statement: Statement, write: Site) -> list[cst.BaseExpression]:
    """What the statement may write to."""
    targets: list[cst.BaseExpression] = [node.target for node in parts(statement, cst.AugAssign)]
    assigned = [node.target for node in parts(statement, cst.AssignTarget)]
    targets += [each for each in assigned if isinstance(each, cst.Subscript) or _is_data(each)]
    for call in parts(statement, cst.Call):
        if out := keyword(call, "out"):
            targets.append(out.value)
        elif subject := (
            name_of(call).endswith("_") or write.kind in ("module", "argument")
        ) and _subject(call, write):
            targets.append(subject)
    return targets


def _right_side(code: Code, node: cst.AugAssign) -> str:
    value = node.value
    is_a_sum = isinstance(node.operator, cst.AddAssign | cst.SubtractAssign)
    is_a_product = isinstance(value, cst.BinaryOperation) and isinstance(value.operator, _FACTORS)
    needs_none = (is_a_sum and is_a_product) or isinstance(value, cst.UnaryOperation)
    return code.text(value) if needs_none and not value.lpar else code.operand(value)


def _method(code: Code, call: cst.Call) -> Iterator[Edit]:
    name, subject = name_of(call), _subject(call)
    if subject is None or _is_data(subject):
        return
    if name in _ONLY_IN_PLACE:
        yield from _assigned(
            code, call, subject, (subject, f"{code.operand(subject)}.clone()"), "Write to a copy."
        )
    else:
        word = call.func.attr if isinstance(call.func, cst.Attribute) else call.func
        yield from _assigned(
            code, call, subject, (word, name[:-1]), f"Call `{name[:-1]}` in the place of `{name}`."
        )


def _argument(code: Code, call: cst.Call) -> Iterator[Edit]:
    if flag := _inplace_flag(call):
        yield from _assigned(
            code, call, call.args[0].value, (flag, "False"), "Pass `inplace=False`."
        )


def _without_out(code: Code, call: cst.Call, out: cst.Arg) -> Iterator[Edit]:
    others = [code.text(each).rstrip(", \n") for each in call.args if each is not out]
    new = f"{code.text(call.func)}({', '.join(others)})"
    yield from _assigned(
        code, call, out.value, (call, new), "Use the result in the place of `out=`."
    )


def _assigned(
    code: Code, call: cst.Call, subject: cst.CSTNode, change: tuple[cst.CSTNode, str], what: str
) -> Iterator[Edit]:
    """A call whose result was dropped must now keep it."""
    whole: cst.CSTNode = call
    while isinstance(code.parent(whole), cst.Attribute) and isinstance(
        code.parent(code.parent(whole)), cst.Call
    ):
        whole = code.parent(code.parent(whole))
    changed = code.replaced(change)
    if not isinstance(code.parent(whole), cst.Expr):
        yield code.edit(changed, what)
    elif can_be_assigned(subject) and not isinstance(subject, cst.Subscript):
        start = len(code.replaced((whole, "\0")).partition("\0")[0])
        yield code.edit(f"{changed[:start]}{code.text(subject)} = {changed[start:]}", what)


def _inplace_flag(call: cst.Call) -> cst.BaseExpression | None:
    if given := keyword(call, "inplace"):
        return given.value
    last = call.args[-1] if call.args else None
    is_true = (
        last
        and not last.keyword
        and isinstance(last.value, cst.Name)
        and last.value.value == "True"
    )
    return last.value if last and is_true else None


def _subject(call: cst.Call, write: Site | None = None) -> cst.BaseExpression | None:
    """The tensor of a method, or else the first argument."""
    owner = call.func.value if isinstance(call.func, cst.Attribute) else None
    last = owner.attr if isinstance(owner, cst.Attribute) else owner
    is_a_function = isinstance(last, cst.Name) and last.value in _NAMESPACES
    if owner is not None and not is_a_function and not (write and write.kind == "module"):
        return owner
    return call.args[0].value if call.args else None


def _is_data(node: cst.CSTNode) -> bool:
    return isinstance(node, cst.Attribute) and node.attr.value == "data"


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


def is_read_afterwards(code: Code, statement: Statement, variable: Variable) -> bool:
    """`statement` is the one that its function has come to. A name that this gives a new value is not at risk."""
    if variable.name in _assigned_names(code, statement):
        return False
    name, _, attribute = variable.name.partition(".")
    if attribute:  # any other function may read it
        return True
    end = code.span(statement).stop
    in_scope = [each for each in code.statements if code.scope(each) is code.scope(statement)]
    later = [each for each in in_scope if code.span(each).start >= end]
    loops = [each for each in code.around(statement) if isinstance(each, cst.For | cst.While)]
    next_turn = [
        each
        for loop in loops[:1]
        for each in in_scope
        if code.span(loop).start <= code.span(each).start < end
    ]
    return _is_read_first(code, later, name) or _is_read_first(code, next_turn, name)


def _is_read_first(code: Code, statements: list[Statement], name: str) -> bool:
    """Before it gets a new value."""
    for statement in statements:
        targets = [
            node
            for target in _targets(statement)
            for node in parts(target, cst.Name)
            if _is_whole(code, node)
        ]
        mentions = [
            node
            for node in parts(statement, cst.Name)
            if node.value == name and not _is_a_label(code, node)
        ]
        if any(node not in targets for node in mentions):
            return True
        if mentions and not any(
            isinstance(each, cst.If | cst.Try) for each in code.around(statement)
        ):
            return False
    return False


def _targets(statement: Statement) -> list[cst.BaseExpression]:
    assigned: list[cst.BaseExpression] = [
        node.target for node in parts(statement, cst.AssignTarget)
    ]
    return [*assigned, statement.target] if isinstance(statement, cst.For) else assigned


def _assigned_names(code: Code, statement: Statement) -> set[str]:
    """Also the list of `levels[i] += x`, and the subject of `x.add_(1)`, which the edit would assign to."""
    targets = [*_targets(statement), *(node.target for node in parts(statement, cst.AugAssign))]
    for expression in parts(statement, cst.Expr):
        for call in parts(expression, cst.Call):
            is_in_place = isinstance(call.func, cst.Attribute) and call.func.attr.value.endswith(
                "_"
            )
            has_a_flag = any(each.keyword and each.keyword.value == "inplace" for each in call.args)
            targets += (
                [call.func.value] if is_in_place and isinstance(call.func, cst.Attribute) else []
            )
            targets += [call.args[0].value] if has_a_flag else []
            targets += [
                each.value for each in call.args if each.keyword and each.keyword.value == "out"
            ]
    nodes = [
        node
        for target in targets
        for node in (*parts(target, cst.Name), *parts(target, cst.Attribute))
    ]
    return {code.text(node) for node in nodes}


def _is_whole(code: Code, name: cst.Name) -> bool:
    """Not so the `x` of `x[0] = 1`, which is read."""
    return not isinstance(code.parent(name), cst.Subscript | cst.Attribute | cst.Index)


def _is_a_label(code: Code, name: cst.Name) -> bool:
    """Of an attribute or a keyword."""
    parent = code.parent(name)
    return getattr(parent, "attr", None) is name or getattr(parent, "keyword", None) is name
