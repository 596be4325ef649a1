"""Edits for a graph that outlives its iteration, or its first backward."""

from collections.abc import Iterator, Sequence

import libcst as cst

from matrix.results.explanation import Finding, Site, SourceLine
from matrix.tools.fix.edits.code import Code, Edit, Statement, name_of, parts

_CUT = "Gradients no longer flow into earlier iterations, as in truncated backpropagation through time."
_IDLE = (
    "Momentum and weight decay no longer move a weight in a step that has no gradient for it. "
    "Giving each part its own optimizer does the same."
)


def cut_history(
    code: Code, statement: Statement, carrier: Site, finding: Finding
) -> Iterator[Edit]:
    name = carrier.holder
    assigned = [
        node.value
        for node in parts(statement, cst.Assign)
        if code.text(node.targets[0].target) == name
    ]
    in_place = [
        code.replaced((value, _detached(code.operand(value), carrier))) for value in assigned
    ]
    appended = [
        call.args[0].value
        for call in parts(statement, cst.Call)
        if name_of(call) == "append" and call.args
    ]
    in_place += [code.replaced((value, f"{code.operand(value)}.detach()")) for value in appended]
    line = f"{name} = {_detached(name, carrier)}"
    beside = [
        code.with_line(line, statement, after=after)
        for after in (True, False)
        if code.around(statement)
    ]
    after_backward = list(_after_backward(code, statement, carrier, finding))
    is_an_attribute = "." in name
    for changed in (
        [*in_place, *beside, *after_backward]
        if is_an_attribute
        else [*after_backward, *in_place, *beside]
    ):
        yield code.edit(changed, f"Cut the history of `{name}`.", _CUT, cuts_history=True)


def keep_graph(code: Code, statement: Statement) -> Iterator[Edit]:
    for call in parts(statement, cst.Call):
        if name_of(call) in ("backward", "grad"):
            changed = code.replaced(code.with_keyword(call, "retain_graph", "True"))
            yield code.edit(
                changed,
                "Keep the graph for the second backward. Both losses then train the shared part.",
            )


def skip_idle_weights(code: Code, cleared: Sequence[SourceLine]) -> Iterator[Edit]:
    """An optimizer leaves a weight alone whose gradient is None."""
    statements = dict.fromkeys(
        code.statement_at(each.line) for each in cleared if each.file == code.file.file
    )
    calls = [
        call
        for each in statements
        if each
        for call in parts(each, cst.Call)
        if name_of(call) == "zero_grad"
    ]
    if not calls:
        return
    what = "Clear the gradients to None, and not to zeros."
    yield code.edit(
        code.replaced(*(code.with_keyword(call, "set_to_none", "True") for call in calls)),
        what,
        _IDLE,
    )
    yield code.edit(
        code.replaced(*((call, _clearing_loop(code, call)) for call in calls)), what, _IDLE
    )


def _clearing_loop(code: Code, call: cst.Call) -> str:
    """For the releases before 1.7, which lack `set_to_none`."""
    optimizer = code.text(call.func).removesuffix(".zero_grad")
    lines = [
        f"for group in {optimizer}.param_groups:",
        'for parameter in group["params"]:',
        "parameter.grad = None",
    ]
    indentation = code.indentation(code.around(call)[0])
    return lines[0] + "".join(
        f"\n{indentation}{code.one_level * depth}{lines[depth]}" for depth in (1, 2)
    )


def _after_backward(
    code: Code, statement: Statement, carrier: Site, finding: Finding
) -> Iterator[str]:
    """A module's attribute is there reached through the name that the module has outside."""
    module = finding.saved.module.partition(" ")[0].partition(".")[0] if finding.saved else ""
    for call in reversed(finding.backward.stack if finding.backward else []):
        backward = code.statement_at(call.line) if call.file == code.file.file else None
        if backward is None or not code.around(backward):
            continue
        name = carrier.holder
        if code.scope(backward) is not code.scope(statement):
            if not (module and name.startswith("self.")):
                continue
            name = module + name.removeprefix("self")
        yield code.with_line(f"{name} = {_detached(name, carrier)}", backward, after=True)


def _detached(value: str, carrier: Site) -> str:
    return (
        f"tuple(part.detach() for part in {value})"
        if carrier.holds_several
        else f"{value}.detach()"
    )
