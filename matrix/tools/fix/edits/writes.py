"""Edits that make a write go to a new tensor."""

from collections.abc import Iterator

import libcst as cst

from matrix.results.explanation import Site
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
