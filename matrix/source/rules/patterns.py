"""Fits a call to a rule's signature, or an expression to a rule's pattern."""

import ast

from matrix.catalog.rules import CallForm

Value = ast.expr | list[ast.expr] | list[ast.keyword]
"""What a variable of a rule stands for. `*args` and `**options` stand for lists."""
Variables = dict[str, Value]


def bind(call: ast.Call, form: CallForm) -> Variables | None:
    """Gives each argument to its parameter, as Python would. Returns None if they do not fit."""
    parameters = form.parameters
    given = list(call.args)
    if form.callee == ".__call__":
        given.insert(0, call.func)
    elif form.callee.startswith("."):
        assert isinstance(call.func, ast.Attribute)
        given.insert(0, call.func.value)

    positional = [each.arg for each in (*parameters.posonlyargs, *parameters.args)]
    named, further = given[: len(positional)], given[len(positional) :]
    if any(isinstance(each, ast.Starred) for each in named):
        return None
    variables: Variables = dict(zip(positional, named, strict=False))
    if parameters.vararg:
        variables[parameters.vararg.arg] = further
    elif further:
        return None

    by_keyword = {each.arg for each in (*parameters.args, *parameters.kwonlyargs)}
    options = []
    for keyword in call.keywords:
        if keyword.arg in by_keyword and keyword.arg not in variables:
            variables[keyword.arg] = keyword.value
        else:
            options.append(keyword)
    if parameters.kwarg:
        variables[parameters.kwarg.arg] = options
    elif options:
        return None
    required = {*positional, *by_keyword} - defaults_of(form).keys()
    return variables if required <= variables.keys() else None


def defaults_of(form: CallForm) -> dict[str, str]:
    parameters = form.parameters
    positional = [*parameters.posonlyargs, *parameters.args]
    pairs = [
        *zip(reversed(positional), reversed(parameters.defaults), strict=False),
        *zip(parameters.kwonlyargs, parameters.kw_defaults, strict=True),
    ]
    return {parameter.arg: ast.unparse(value) for parameter, value in pairs if value}


def fits(node: object, pattern: object, variables: Variables) -> bool:
    """Each name in the pattern is a variable. What they stand for is added to `variables`."""
    if isinstance(pattern, ast.Name):
        assert isinstance(node, ast.expr)
        variables[pattern.id] = node
        return not any(isinstance(each, ast.Slice | ast.Starred) for each in _items_of(node))
    if isinstance(pattern, ast.expr_context):
        return True
    if type(node) is not type(pattern):
        return False
    if isinstance(pattern, list):
        assert isinstance(node, list)
        pairs = zip(node, pattern, strict=False)
        return len(node) == len(pattern) and all(fits(*pair, variables) for pair in pairs)
    if isinstance(pattern, ast.AST):
        fields = (name for name in pattern._fields if name != "kind")
        return all(fits(getattr(node, name), getattr(pattern, name), variables) for name in fields)
    return node == pattern


def _items_of(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.Tuple) else [node]
