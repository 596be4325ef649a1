"""Tells from the source whether a variable is read again after a write.

Turning `y += 1` into `y = y + 1` leaves any other variable that holds the tensor with the old
value. That matters only if such a variable is read afterwards.
"""

import libcst as cst

from matrix.engine.fixing.edits.code import Code, Statement, keyword, parts
from matrix.results.explanation import Variable


def is_read_afterwards(code: Code, statement: Statement, variable: Variable) -> bool:
    """`statement` is the one that the variable's function has reached at the time of the write."""
    name = variable.name
    if name in _assigned_names(code, statement):
        return False
    is_an_attribute = "." in name
    if is_an_attribute:
        return True  # Any other function may read it.

    end = code.span(statement).stop
    in_scope = code.statements_in_scope_of(statement)
    later = [each for each in in_scope if code.span(each).start >= end]
    if _is_read_before_assigned(code, later, name):
        return True
    loops = code.loops_around(statement)
    if not loops:
        return False
    start = code.span(loops[0]).start
    next_iteration = [each for each in in_scope if start <= code.span(each).start < end]
    return _is_read_before_assigned(code, next_iteration, name)


def _is_read_before_assigned(code: Code, statements: list[Statement], name: str) -> bool:
    for statement in statements:
        names = parts(statement, cst.Name)
        mentions = [node for node in names if node.value == name and not _is_a_label(code, node)]
        if not mentions:
            continue
        in_targets = [node for target in _targets(statement) for node in parts(target, cst.Name)]
        assigned = [node for node in in_targets if _is_whole(code, node)]
        if any(node not in assigned for node in mentions):
            return True
        is_conditional = any(isinstance(each, cst.If | cst.Try) for each in code.around(statement))
        if not is_conditional:
            return False
    return False


def _assigned_names(code: Code, statement: Statement) -> set[str]:
    """Returns the names that a statement assigns to, or would once it is made out of place.

    These include the `levels` of `levels[i] += x`, and the `x` of `x.add_(1)`.
    """
    targets = _targets(statement)
    targets += [node.target for node in parts(statement, cst.AugAssign)]
    for expression in parts(statement, cst.Expr):
        for call in parts(expression, cst.Call):
            if isinstance(call.func, cst.Attribute) and call.func.attr.value.endswith("_"):
                targets.append(call.func.value)
            if keyword(call, "inplace"):
                targets.append(call.args[0].value)
            if out := keyword(call, "out"):
                targets.append(out.value)
    names = set()
    for target in targets:
        for node in (*parts(target, cst.Name), *parts(target, cst.Attribute)):
            names.add(code.text(node))
    return names


def _targets(statement: Statement) -> list[cst.BaseExpression]:
    targets: list[cst.BaseExpression] = [node.target for node in parts(statement, cst.AssignTarget)]
    if isinstance(statement, cst.For):
        targets.append(statement.target)
    return targets


def _is_whole(code: Code, name: cst.Name) -> bool:
    """The `x` of `x = 1` is a whole target. The `x` of `x[0] = 1` is not, and so it is read."""
    return not isinstance(code.parent(name), cst.Subscript | cst.Attribute | cst.Index)


def _is_a_label(code: Code, name: cst.Name) -> bool:
    """The `x` of `point.x` or `f(x=1)` is no variable."""
    parent = code.parent(name)
    return getattr(parent, "attr", None) is name or getattr(parent, "keyword", None) is name
