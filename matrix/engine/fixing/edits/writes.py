"""Edits that change an in-place write itself, mostly so that it makes a new tensor."""

from collections.abc import Iterator

import libcst as cst

from matrix.engine.fixing.edits.code import (
    Code,
    Edit,
    Replacement,
    Statement,
    can_be_assigned,
    keyword,
    name_of,
    parts,
)
from matrix.results.explanation import Site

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
    """Turns `x += y` into `x = x + y`, `x.add_(y)` into `x = x.add(y)`, and so on."""
    for node in parts(statement, cst.AugAssign):
        yield from _without_augmented_assignment(code, node, write)
    for call in parts(statement, cst.Call):
        if name_of(call) == write.operation and write.operation.endswith("_"):
            yield from _without_underscore(code, call)
        elif write.operation.endswith("(out=)") and (out := keyword(call, "out")):
            yield from _without_out(code, call, out)
        elif write.kind == "argument" and (flag := _inplace_flag(call)):
            tensor = call.args[0].value
            yield from _keeping_result(code, call, tensor, (flag, "False"), "Pass `inplace=False`.")


def built_out_of_place(code: Code, statement: Statement) -> Iterator[Edit]:
    """Edits the statement that builds a module such as `nn.ReLU(inplace=True)`."""
    calls = parts(statement, cst.Call)
    flags = [flag for flag in map(_inplace_flag, calls) if flag]
    replacements: list[Replacement] = [(flag, "False") for flag in flags]
    if not flags:
        replacements = [code.with_keyword(call, "inplace", "False") for call in calls]
    for replacement in replacements:
        yield code.edit(code.replaced(replacement), "Build the module with `inplace=False`.")


def built_without_broadcast(code: Code, statement: Statement) -> Iterator[Edit]:
    """Edits the statement that builds a `DistributedDataParallel`, which overwrites buffers."""
    for call in parts(statement, cst.Call):
        yield code.edit(
            code.replaced(code.with_keyword(call, "broadcast_buffers", "False")),
            "Build it with `broadcast_buffers=False`.",
            changes_training="Each process now keeps its own buffers.",
        )


def under_no_grad(code: Code, statement: Statement) -> Iterator[Edit]:
    """Wraps a line that updates a leaf, such as `w -= 0.1 * w.grad`, in `torch.no_grad()`."""
    if not isinstance(statement, cst.SimpleStatementLine):
        return
    span = code.span(statement)
    own_lines = slice(span.start - 1, span.stop - 1)
    head = f"{code.indentation(statement)}with torch.no_grad():"
    lines = list(code.lines)
    lines[own_lines] = [head, *(code.one_level + line for line in lines[own_lines])]
    yield code.edit("\n".join(lines), "Update the leaf under `torch.no_grad()`.")


def written_by(statement: Statement, write: Site) -> list[cst.BaseExpression]:
    """Returns the expressions that a statement may write to in place."""
    targets: list[cst.BaseExpression] = [node.target for node in parts(statement, cst.AugAssign)]
    for node in parts(statement, cst.AssignTarget):
        if isinstance(node.target, cst.Subscript) or _is_data(node.target):
            targets.append(node.target)
    for call in parts(statement, cst.Call):
        tensor = None
        if out := keyword(call, "out"):
            tensor = out.value
        elif write.kind == "module":
            tensor = _first_argument(call)
        elif write.kind == "argument" or name_of(call).endswith("_"):
            tensor = _tensor_of(call)
        if tensor:
            targets.append(tensor)
    return targets


def _without_augmented_assignment(code: Code, node: cst.AugAssign, write: Site) -> Iterator[Edit]:
    symbol = code.symbol(node)
    is_part_of_a_tensor = write.kind == "slice" and isinstance(node.target, cst.Subscript)
    if symbol != write.operation or is_part_of_a_tensor or _is_data(node.target):
        return
    target = code.text(node.target)
    new = f"{target} = {target} {symbol[:-1]} {_right_side(code, node)}"
    yield code.edit(code.replaced((node, new)), f"Make a new tensor in the place of `{symbol}`.")


def _right_side(code: Code, node: cst.AugAssign) -> str:
    """Returns the value of `x += value`, in parentheses only if `x = x + value` needs them."""
    value = node.value
    is_a_sum = isinstance(node.operator, cst.AddAssign | cst.SubtractAssign)
    is_a_product = isinstance(value, cst.BinaryOperation) and isinstance(value.operator, _FACTORS)
    binds_tighter = (is_a_sum and is_a_product) or isinstance(value, cst.UnaryOperation)
    if binds_tighter and not value.lpar:
        return code.text(value)
    return code.operand(value)


def _without_underscore(code: Code, call: cst.Call) -> Iterator[Edit]:
    name = name_of(call)
    tensor = _tensor_of(call)
    if tensor is None or _is_data(tensor):
        return
    if name in _ONLY_IN_PLACE:
        replacement = (tensor, f"{code.operand(tensor)}.clone()")
        what = "Write to a copy."
    else:
        name_node = call.func.attr if isinstance(call.func, cst.Attribute) else call.func
        replacement = (name_node, name[:-1])
        what = f"Call `{name[:-1]}` in the place of `{name}`."
    yield from _keeping_result(code, call, tensor, replacement, what)


def _without_out(code: Code, call: cst.Call, out: cst.Arg) -> Iterator[Edit]:
    others = [code.text(argument).rstrip(", \n") for argument in call.args if argument is not out]
    new = f"{code.text(call.func)}({', '.join(others)})"
    what = "Use the result in the place of `out=`."
    yield from _keeping_result(code, call, out.value, (call, new), what)


def _keeping_result(
    code: Code, call: cst.Call, tensor: cst.CSTNode, replacement: Replacement, what: str
) -> Iterator[Edit]:
    """Makes the replacement. If the call's result was dropped, it is now assigned to `tensor`."""
    chain = _whole_chain(code, call)
    text = code.replaced(replacement)
    if not isinstance(code.parent(chain), cst.Expr):
        yield code.edit(text, what)
    elif can_be_assigned(tensor) and not isinstance(tensor, cst.Subscript):
        start, _ = code.offsets(chain)
        yield code.edit(f"{text[:start]}{code.text(tensor)} = {text[start:]}", what)


def _whole_chain(code: Code, call: cst.Call) -> cst.Call:
    """Returns `x.mul_(2).add_(1)` for the `x.mul_(2)` in it."""
    attribute = code.parent(call)
    if isinstance(attribute, cst.Attribute):
        outer = code.parent(attribute)
        if isinstance(outer, cst.Call):
            return _whole_chain(code, outer)
    return call


def _inplace_flag(call: cst.Call) -> cst.BaseExpression | None:
    """Returns the value of `inplace=`, or else a `True` that is the last positional argument."""
    if given := keyword(call, "inplace"):
        return given.value
    if not call.args or call.args[-1].keyword:
        return None
    last = call.args[-1].value
    return last if isinstance(last, cst.Name) and last.value == "True" else None


def _tensor_of(call: cst.Call) -> cst.BaseExpression | None:
    """Returns the `x` of both `x.relu_()` and `torch.relu_(x)`."""
    if isinstance(call.func, cst.Attribute) and not _is_a_namespace(call.func.value):
        return call.func.value
    return _first_argument(call)


def _first_argument(call: cst.Call) -> cst.BaseExpression | None:
    return call.args[0].value if call.args else None


def _is_a_namespace(node: cst.BaseExpression) -> bool:
    last = node.attr if isinstance(node, cst.Attribute) else node
    return isinstance(last, cst.Name) and last.value in _NAMESPACES


def _is_data(node: cst.CSTNode) -> bool:
    return isinstance(node, cst.Attribute) and node.attr.value == "data"
