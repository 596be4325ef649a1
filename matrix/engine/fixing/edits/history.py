"""Edits for a graph that outlives its iteration, or its first backward."""

from collections.abc import Iterator, Sequence

import libcst as cst

from matrix.engine.fixing.edits.code import Code, Edit, Statement, name_of, parts
from matrix.results.explanation import Finding, Site, SourceLine

_CUT = (
    "Gradients no longer flow into earlier iterations, "
    "as in truncated backpropagation through time."
)
_IDLE = (
    "Momentum and weight decay no longer move a weight in a step that has no gradient for it. "
    "Giving each part its own optimizer does the same."
)


def cut_history(
    code: Code, statement: Statement, carrier: Site, finding: Finding
) -> Iterator[Edit]:
    """Detaches the tensor that `statement` carries over into the next iteration."""
    name = carrier.holder
    at_the_statement = list(_detached_at(code, statement, carrier))
    after_backward = list(_detached_after_backward(code, statement, carrier, finding))
    is_an_attribute = "." in name
    if is_an_attribute:
        texts = at_the_statement + after_backward
    else:
        texts = after_backward + at_the_statement
    for text in texts:
        yield code.edit(text, f"Cut the history of `{name}`.", _CUT, cuts_history=True)


def keep_graph(code: Code, statement: Statement) -> Iterator[Edit]:
    """Passes `retain_graph=True` to the backward that has freed the graph."""
    what = "Keep the graph for the second backward. Both losses then train the shared part."
    for call in parts(statement, cst.Call):
        if name_of(call) in ("backward", "grad"):
            yield code.edit(code.replaced(code.with_keyword(call, "retain_graph", "True")), what)


def skip_idle_weights(code: Code, cleared: Sequence[SourceLine]) -> Iterator[Edit]:
    """Makes each `zero_grad()` leave None, since an optimizer skips a weight with no gradient."""
    lines = [each.line for each in cleared if each.file == code.file.file]
    calls = []
    for statement in dict.fromkeys(map(code.statement_at, lines)):
        if statement:
            calls += [call for call in parts(statement, cst.Call) if name_of(call) == "zero_grad"]
    if not calls:
        return
    what = "Clear the gradients to None, and not to zeros."
    keywords = [code.with_keyword(call, "set_to_none", "True") for call in calls]
    yield code.edit(code.replaced(*keywords), what, _IDLE)
    loops = [(call, _clearing_loop(code, call)) for call in calls]
    yield code.edit(code.replaced(*loops), what, _IDLE)


def _clearing_loop(code: Code, call: cst.Call) -> str:
    """Writes out `set_to_none=True`, which the releases before 1.7 lack."""
    optimizer = code.text(call.func).removesuffix(".zero_grad")
    indentation = code.indentation(code.around(call)[0])
    level = code.one_level
    return (
        f"for group in {optimizer}.param_groups:\n"
        f'{indentation}{level}for parameter in group["params"]:\n'
        f"{indentation}{level}{level}parameter.grad = None"
    )


def _detached_at(code: Code, statement: Statement, carrier: Site) -> Iterator[str]:
    """Detaches the tensor in the statement itself, or else on a line beside it."""
    name = carrier.holder
    for assignment in parts(statement, cst.Assign):
        if code.text(assignment.targets[0].target) == name:
            value = assignment.value
            yield code.replaced((value, _detached(code.operand(value), carrier)))
    for call in parts(statement, cst.Call):
        if name_of(call) == "append" and call.args:
            value = call.args[0].value
            yield code.replaced((value, f"{code.operand(value)}.detach()"))
    if code.around(statement):
        line = f"{name} = {_detached(name, carrier)}"
        yield code.with_line(line, statement, after=True)
        yield code.with_line(line, statement)


def _detached_after_backward(
    code: Code, statement: Statement, carrier: Site, finding: Finding
) -> Iterator[str]:
    """Detaches the tensor after each line that leads to the backward, the innermost first."""
    if finding.backward is None:
        return
    for call in reversed(finding.backward.stack):
        if call.file != code.file.file:
            continue
        backward = code.statement_at(call.line)
        if backward is None or not code.around(backward):
            continue
        name: str | None = carrier.holder
        if code.scope(backward) is not code.scope(statement):
            name = _name_from_outside(carrier.holder, finding.saved)
        if name is not None:
            yield code.with_line(f"{name} = {_detached(name, carrier)}", backward, after=True)


def _name_from_outside(name: str, saved: Site | None) -> str | None:
    """Turns `self.hidden` into `model.hidden`, if the tensor was saved by a layer of `model`."""
    if saved is None or not name.startswith("self."):
        return None
    path = saved.module.partition(" ")[0]
    model = path.partition(".")[0]
    return model + name.removeprefix("self") if model else None


def _detached(value: str, carrier: Site) -> str:
    if carrier.holds_several:
        return f"tuple(part.detach() for part in {value})"
    return f"{value}.detach()"
