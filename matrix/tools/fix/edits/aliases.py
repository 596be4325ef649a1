"""Tells whether a name that holds a written tensor is read again, and so relies on the write."""

import libcst as cst

from matrix.results.explanation import Variable
from matrix.tools.fix.edits.code import Code, Statement, parts


def is_read_afterwards(code: Code, statement: Statement, variable: Variable) -> bool:
    """`statement` is the one that its function has come to. A name that this gives a new value is not at risk."""
    if variable.name in _assigned(code, statement):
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


def _assigned(code: Code, statement: Statement) -> set[str]:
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
