"""What `explain` found, in words and as JSON."""

import itertools
import textwrap
from collections.abc import Iterator
from typing import Any

from matrix.engine.advice import describe_fault_in_markdown
from matrix.judge.signatures import IN_PLACE
from matrix.report.text import paragraph, printable
from matrix.request import Answer
from matrix.results.explanation import Explanation, Finding, Site, SourceLine
from matrix.results.record import Cell
from matrix.tools.explain.command import ExplainResult

_SAVE_TITLES = {
    "overwritten": "Saved for backward",
    "freed": "Saved for backward",
    "leaf": "The leaf was made",
    "view": "The view was made",
}
_WRITE_TITLES = {
    "overwritten": "Overwritten",
    "freed": "",
    "leaf": "Written to",
    "view": "Written to",
}
_NOTHING_WATCHED = (
    "No test ended in autograd's in-place error or a sibling of it, so none was watched."
)
_MOST_IN_A_SUMMARY = 3
_MOST_ITERATIONS = 8


def render(found: ExplainResult) -> Answer:
    conditions = found.conditions
    blocks = ["\n".join(_cell(cell, conditions.scope)) for cell in found.cells]
    blocks = blocks or [_NOTHING_WATCHED]
    blocks.append("\n".join(map(paragraph, conditions.sentences())))
    data = {
        "findings": findings_json(found),
        "cells": [_cell_json(cell) for cell in found.cells],
        "conditions": conditions.model_dump(),
    }
    return Answer(printable("\n\n".join(filter(None, blocks))), found.exit_code, data)


def findings_json(found: ExplainResult) -> list[dict[str, Any]]:
    findings = []
    for cell in found.cells:
        if cell.explanation:
            findings += [_identity(cell) | each.model_dump() for each in cell.explanation.findings]
    return findings


def summary(found: ExplainResult) -> list[str]:
    """Sentences in Markdown that answer "Which line is at fault?"."""
    findings = found.findings[:_MOST_IN_A_SUMMARY]
    return [describe_fault_in_markdown(finding) for finding in findings if finding.writes]


def _identity(cell: Cell) -> dict[str, Any]:
    return cell.model_dump(include={"case", "variant", "environment", "device", "torch"})


def _cell_json(cell: Cell) -> dict[str, Any]:
    outcome = cell.model_dump(include={"status", "reason", "error", "steps", "stopped"})
    notes = cell.explanation.notes if cell.explanation else []
    return _identity(cell) | outcome | {"notes": notes}


def _cell(cell: Cell, scope: str) -> Iterator[str]:
    device = cell.gpu or cell.device
    yield f"{cell.case} {cell.variant} on {cell.environment}, {device}: {cell.status}{scope}"
    if not cell.ran:
        yield f"  {cell.reason}"
    elif cell.explanation:
        yield from _explanation(cell, cell.explanation)
    else:
        yield f"  It did not end in autograd's in-place error or a sibling ({cell.signature}),"
        yield "  so explain has nothing to add."
        evidence = cell.error.traceback if cell.error else cell.stderr
        yield textwrap.indent(evidence.rstrip(), "  ")


def _explanation(cell: Cell, explanation: Explanation) -> Iterator[str]:
    findings = explanation.findings
    if cell.error:
        yield paragraph(f"{cell.error.type}: {_essence(cell.error.message)}", "  ")
    for finding in findings:
        yield from _finding(finding)
    if advice := dict.fromkeys(text for finding in findings for text in finding.advice):
        yield "\n  What to change"
        for text in advice:
            yield paragraph(text, "    - ")
    if cell.status != "fail" and not findings and explanation.saw_backward:
        yield "  Found no saved tensor that changed silently and so altered a gradient."
    elif not findings and not explanation.notes:
        yield "  It saw no backward call, so there was nothing to check."
    for note in explanation.notes:
        yield paragraph(f"Note: {note}", "  ")


def _essence(message: str) -> str:
    """The message without a child process's traceback, and without torch's hint."""
    message = message.rpartition("\nRuntimeError: ")[2].strip()
    if IN_PLACE in message:
        return message.partition(" Hint: ")[0]
    return message


def _finding(finding: Finding) -> Iterator[str]:
    if finding.silent:
        yield ""
        yield paragraph(
            f"Silent write: a saved tensor {finding.tensor} changed before backward used it, and "
            f"autograd did not notice. The gradient from {finding.node} is off by "
            f"{finding.effect or 0:.2g} of its norm.",
            "  ",
        )
    if finding.saved:
        title = "Kept on ctx" if finding.on_ctx else _SAVE_TITLES[finding.error]
        yield from _site(title, [finding.saved])
    if finding.earlier_backward and finding.earlier_backward not in finding.writes:
        yield from _site("Freed", [finding.earlier_backward])
    for site in finding.carried:
        yield from _site(_title_of_write(site, finding), [site])
    yield from _writes(finding)
    if finding.backward:
        did_not_fail = finding.silent or finding.error == "view"
        yield from _site("Used" if did_not_fail else "Backward failed", [finding.backward])


def _writes(finding: Finding) -> Iterator[str]:
    """Writes that repeat in a loop are shown together."""
    total = len(finding.writes)
    first = 1
    groups = itertools.groupby(
        finding.writes, lambda each: (each.stack, each.operation, each.module)
    )
    for _, group in groups:
        writes = list(group)
        last = first + len(writes) - 1
        if total == 1 or finding.error != "overwritten":
            title = _title_of_write(writes[0], finding)
        elif first == last:
            title = f"Write {first} of {total}"
        else:
            title = f"Writes {first} to {last} of {total}"
        yield from _site(title, writes)
        first = last + 1


def _title_of_write(site: Site, finding: Finding) -> str:
    if site.kind == "carried" and site.holder:
        return f"Carried over in `{site.holder}`"
    if site.kind == "carried":
        return "Carried over as it was made"
    if site.kind == "freed":
        return "Freed"
    return _WRITE_TITLES[finding.error]


def _site(title: str, repeats: list[Site]) -> Iterator[str]:
    """The sites in `repeats` differ only in their iterations."""
    site = repeats[0]
    heading = f"\n  {title} at {site.where}"
    if site.operation:
        heading += f", by `{site.operation}`"
    if site.module:
        heading += f" in {site.module}"
    yield heading
    yield f"      {site.source}"
    if site.built:
        yield f"    module built at {_line(site.built)}"
    for depth, loop in enumerate(site.loops):
        yield f"    in {_iterations(repeats, depth)} of {_line(loop)}"
    relation = "through"
    for call in reversed(site.stack):
        if call.key == site.key and relation == "through":
            relation = "called from"
        else:
            yield f"    {relation} {_line(call)}"


def _iterations(repeats: list[Site], depth: int) -> str:
    loops = [site.loops[depth] for site in repeats if len(site.loops) > depth]
    numbers = list(dict.fromkeys(str(loop.iteration) for loop in loops))
    if len(numbers) == 1:
        return f"iteration {numbers[0]}"
    if len(numbers) > _MOST_ITERATIONS:
        numbers = [*numbers[:3], "...", numbers[-1]]
    return f"iterations {', '.join(numbers)}"


def _line(line: SourceLine) -> str:
    return f"{line.where}: {line.source}"
