"""What `explain` prints."""

import itertools
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from matrix.judge.signatures import IN_PLACE
from matrix.report.text import paragraph, printable
from matrix.results.explanation import Finding, Site, SourceLine
from matrix.results.record import Cell

_TITLES = {
    "overwritten": ("Saved for backward", "Overwritten"),
    "freed": ("Saved for backward", ""),
    "leaf": ("The leaf was made", "Written to"),
    "view": ("The view was made", "Written to"),
}


def is_answered(cell: Cell) -> bool:
    """False where there was something to find out, and it could not."""
    if cell.explanation is None:
        return True
    if findings := cell.explanation.findings:
        return all(finding.writes for finding in findings)
    return cell.status != "fail" and (cell.explanation.saw_backward or not cell.explanation.notes)


def explanation_json(cells: Sequence[Cell]) -> dict[str, Any]:
    findings, summaries = [], []
    for cell in cells:
        identity = cell.model_dump(include={"case", "variant", "environment", "device", "torch"})
        explanation = cell.explanation
        findings += [
            identity | finding.model_dump()
            for finding in (explanation.findings if explanation else [])
        ]
        outcome = cell.model_dump(include={"status", "reason", "error"})
        summaries.append(identity | outcome | {"notes": explanation.notes if explanation else []})
    return {"findings": findings, "cells": summaries}


def explanation_text(cells: Sequence[Cell]) -> str:
    return printable("\n\n".join("\n".join(_cell(cell)) for cell in cells))


def _cell(cell: Cell) -> Iterator[str]:
    yield f"{cell.case} {cell.variant} on {cell.environment}, {cell.gpu or cell.device}: {cell.status}"
    explanation = cell.explanation
    if not cell.ran:
        yield f"  {cell.reason}"
    elif explanation is None:
        yield f"  It did not end in autograd's in-place error or a sibling ({cell.signature}),"
        yield "  so explain has nothing to add."
        yield textwrap.indent((cell.error.traceback if cell.error else cell.stderr).rstrip(), "  ")
    else:
        if cell.error:
            yield paragraph(f"{cell.error.type}: {_essence(cell.error.message)}", "  ")
        for finding in explanation.findings:
            yield from _finding(finding)
        if advice := dict.fromkeys(
            text for finding in explanation.findings for text in finding.advice
        ):
            yield "\n  What to change"
            yield from (paragraph(text, "    - ") for text in advice)
        if cell.status != "fail" and not explanation.findings and explanation.saw_backward:
            yield "  Found no saved tensor that changed silently and so altered a gradient."
        elif not explanation.findings and not explanation.notes:
            yield "  It saw no backward call, so there was nothing to check."
        yield from (paragraph(f"Note: {note}", "  ") for note in explanation.notes)


def _essence(message: str) -> str:
    """Without a child's traceback, and without torch's hint."""
    message = message.rpartition("\nRuntimeError: ")[2].strip()
    return message.partition(" Hint: ")[0] if IN_PLACE in message else message


def _finding(finding: Finding) -> Iterator[str]:
    if finding.silent:
        yield ""
        yield paragraph(
            f"Silent write: a saved tensor {finding.tensor} changed before backward used it, and autograd did not "
            f"notice. The gradient from {finding.node} is off by {finding.effect or 0:.2g} of its norm.",
            "  ",
        )
    if finding.saved:
        yield from _site(
            "Kept on ctx" if finding.on_ctx else _TITLES[finding.error][0], [finding.saved]
        )
    if finding.earlier_backward and finding.earlier_backward not in finding.writes:
        yield from _site("Freed", [finding.earlier_backward])
    for site in finding.carried:
        yield from _site(_title_of_write(site, finding), [site])
    number, total = 1, len(finding.writes)
    for _, group in itertools.groupby(
        finding.writes, lambda write: (write.stack, write.operation, write.module)
    ):
        writes = list(group)
        numbers = (
            f"Writes {number} to {number + len(writes) - 1}" if writes[1:] else f"Write {number}"
        )
        is_one_of_many = total > 1 and finding.error == "overwritten"
        yield from _site(
            f"{numbers} of {total}" if is_one_of_many else _title_of_write(writes[0], finding),
            writes,
        )
        number += len(writes)
    if finding.backward:
        yield from _site(
            "Used" if finding.silent or finding.error == "view" else "Backward failed",
            [finding.backward],
        )


def _title_of_write(site: Site, finding: Finding) -> str:
    if site.kind == "carried":
        return f"Carried over in `{site.holder}`" if site.holder else "Carried over as it was made"
    return "Freed" if site.kind == "freed" else _TITLES[finding.error][1]


def _site(title: str, repeats: list[Site]) -> Iterator[str]:
    """`repeats` differ only in their iterations."""
    site = repeats[0]
    operation = f", by `{site.operation}`" if site.operation else ""
    module = f" in {site.module}" if site.module else ""
    yield f"\n  {title} at {site.where}{operation}{module}"
    yield f"      {site.source}"
    if site.built:
        yield f"    module built at {_line(site.built)}"
    for depth, loop in enumerate(site.loops):
        counts = list(
            dict.fromkeys(
                str(each.loops[depth].iteration) for each in repeats if each.loops[depth:]
            )
        )
        shown = ", ".join(counts if len(counts) <= 8 else [*counts[:3], "...", counts[-1]])
        yield f"    in iteration{'s' * (len(counts) > 1)} {shown} of {_line(loop)}"
    has_passed_the_site = False
    for call in reversed(site.stack):
        if call.key == site.key and not has_passed_the_site:
            has_passed_the_site = True
        else:
            yield f"    {'called from' if has_passed_the_site else 'through'} {_line(call)}"


def _line(line: SourceLine) -> str:
    return f"{line.where}: {line.source}"
