"""Finds in source text the in-place writes that may be behind an error of autograd's."""

import ast
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from matrix.source.rules.syntax import ParsedFile, is_atom

_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_ARE_IN_PLACE = re.compile(r"(?!requires_grad)[a-z]\w*[a-z\d]_")


class SuspectWrite(NamedTuple):
    line: int
    source: str
    edited: str = ""
    """The whole file with that write made out of place, if that is simple."""


def writes_after(operation: str, text: str) -> list[SuspectWrite]:
    """The writes to a variable that holds the output of an operation such as `Relu`."""
    file = ParsedFile(text)
    makers = _makers(file, operation)
    writes = list(_in_place_layers_after(file, makers))
    for scope in file.nodes:
        if isinstance(scope, ast.FunctionDef | ast.Module):
            writes += _writes_in(file, scope, makers)
    return sorted(set(writes))


def steps_before_a_backward(text: str) -> list[SuspectWrite]:
    """The optimizers' steps that a backward follows in the same function."""
    file = ParsedFile(text)
    steps = []
    for scope in file.nodes:
        if isinstance(scope, ast.FunctionDef | ast.Module):
            calls = [node for node in _nodes_of(file, scope) if isinstance(node, ast.Call)]
            last = max((call.lineno for call in calls if _name(call) == "backward"), default=0)
            steps += [call for call in calls if _name(call) == "step" and call.lineno < last]
    return [SuspectWrite(call.lineno, file.source(call)) for call in steps]


def _makers(file: ParsedFile, operation: str) -> re.Pattern[str]:
    """The names of the calls that end in the operation, such as `act` after `act = nn.ReLU()`."""
    names = [rf"(?!leaky)\w*?_?{re.escape(operation)}_?\d*"]
    is_the_operation = re.compile(names[0], re.IGNORECASE).fullmatch
    for node in file.nodes:
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Call):
            layer = node.value
            if _name(layer) == "Sequential" and layer.args:
                layer = layer.args[-1]  # type: ignore[assignment]
            if _name(layer)[:1].isupper() and is_the_operation(_name(layer)):
                names.append(re.escape(ast.unparse(node.targets[0]).rpartition(".")[2]))
    return re.compile("|".join(names), re.IGNORECASE)


def _writes_in(file: ParsedFile, scope: ast.AST, makers: re.Pattern[str]) -> Iterator[SuspectWrite]:
    outputs: set[str] = set()
    for node in _nodes_of(file, scope):
        if _written_by(node) in outputs:
            assert isinstance(node, ast.stmt)
            yield SuspectWrite(node.lineno, file.source(node), _out_of_place(file, node))
        elif isinstance(node, ast.Assign):
            targets = set(map(ast.unparse, node.targets))
            is_an_output = makers.fullmatch(_name(node.value)) or ast.unparse(node.value) in outputs
            if is_an_output:
                outputs |= targets
            elif not isinstance(file.parents[node], ast.If):  # the other branch may keep it
                outputs -= targets


def _written_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.Expr) and _ARE_IN_PLACE.fullmatch(_name(node.value)):
        return ast.unparse(node.value).partition(".")[0]
    if isinstance(node, ast.AugAssign):
        return ast.unparse(node.target).partition("[")[0]
    if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript):
        return ast.unparse(node.targets[0].value)
    return None


def _out_of_place(file: ParsedFile, node: ast.stmt) -> str:
    if not isinstance(node, ast.AugAssign) or not isinstance(node.target, ast.Name):
        return ""
    if type(node.op) not in _SIGNS:
        return ""
    value = file.source(node.value)
    if not is_atom(node.value) and not isinstance(node.value, ast.Constant):
        value = f"({value})"
    start, end = file.span(node)
    new = f"{node.target.id} = {node.target.id} {_SIGNS[type(node.op)]} {value}"
    return file.text[:start] + new + file.text[end:]


def _in_place_layers_after(file: ParsedFile, makers: re.Pattern[str]) -> Iterator[SuspectWrite]:
    """As in `Sequential(ReLU(), Dropout(inplace=True))`."""
    for node in file.nodes:
        layers = getattr(node, "elts", None) or getattr(node, "args", None)
        if isinstance(layers, list):
            for first, second in itertools.pairwise(layers):
                if makers.fullmatch(_name(first)) and "inplace=True" in ast.unparse(second):
                    yield SuspectWrite(second.lineno, file.source(second))


def _nodes_of(file: ParsedFile, scope: ast.AST) -> list[ast.AST]:
    """The statements and calls of one function, in the order of their lines."""
    nodes = []
    for node in ast.walk(scope):
        if isinstance(node, ast.stmt | ast.Call) and node is not scope:
            around = file.ancestors(node)
            if next(e for e in around if isinstance(e, ast.FunctionDef | ast.Module)) is scope:
                nodes.append(node)
    return sorted(nodes, key=file.span)


def _name(node: ast.AST) -> str:
    """The last word of what a call calls."""
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""
