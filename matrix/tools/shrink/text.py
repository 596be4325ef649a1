"""What `shrink` prints."""

import textwrap
from collections.abc import Iterator
from typing import Any

from matrix.report.text import paragraph, printable
from matrix.tools.shrink.result import Shrunk
from matrix.tools.shrink.script import ShrunkScript

_LONGEST_OUTPUT = 300


def shrunk_json(found: Shrunk) -> dict[str, Any]:
    script = found.script
    return {
        "outcome": found.outcome,
        "reason": found.reason,
        "script": found.path,
        "text": script and script.text,
        "lines": len(script.text.splitlines()) if script else 0,
        "tries": found.tries,
        "fails_on": found.fails_on,
        "passes_on": found.passes_on,
        "outputs": found.outputs,
        "packages": script.packages if script else [],
        "kept_values": script.kept_values if script else 0,
        "needs_files": bool(script and (script.needs_files or script.named_paths)),
        "notes": [*(_needs(script) if script else ()), *found.notes],
    }


def shrunk_text(found: Shrunk) -> str:
    script = found.script
    if script is None:
        headline = "Nothing to shrink" if found.outcome == "passes" else "It could not be shrunk"
        return printable(_paragraphs([f"{headline}: {found.reason}", *found.notes]))
    size = f"{len(script.text.splitlines())} lines, after {found.tries} tries"
    already = "It is already minimal. " if found.outcome == "minimal" else ""
    sentences = [*_checks(found), *_needs(script), *found.notes]
    where = f"Wrote {found.path}" if found.path else "The script"
    parts = [f"{already}{where}: {size}.", textwrap.indent(script.text.rstrip(), "    ")]
    return printable("\n\n".join([*parts, _paragraphs(sentences)]))


def _checks(found: Shrunk) -> Iterator[str]:
    if found.outputs:
        yield f"Checked in fresh processes: as in the original, {found.reason}."
        for release, output in found.outputs.items():
            yield f"{release} prints {textwrap.shorten(output, _LONGEST_OUTPUT)}"
        return
    passes = f", and passes on {', '.join(found.passes_on)}" if found.passes_on else ""
    yield f"Checked in a fresh process: it fails on {', '.join(found.fails_on)}{passes}."
    yield f"It ends as the original does, at the same line: {found.reason}"


def _needs(script: ShrunkScript) -> Iterator[str]:
    if script.packages:
        yield f"It still needs {', '.join(script.packages)}."
    if script.needs_files:
        yield "It still reads files of yours, so it runs only beside the original, and from the same folder."
    if script.named_paths:
        yield f"It names {', '.join(script.named_paths)}, and may run only on this machine."
    if script.is_own_text:
        yield "It is what is left of your own code, with its constants. Read it before you publish it."
    if script.kept_values:
        count = f"{script.kept_values} values" if script.kept_values > 1 else "one value"
        yield f"It holds {count} from your run's tensors, without which it does not show."


def _paragraphs(texts: list[str]) -> str:
    return "\n".join(paragraph(text, others="  ") for text in texts)
