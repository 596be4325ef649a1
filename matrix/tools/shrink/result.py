"""What `shrink` found, in words and as JSON."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from matrix.engine.conditions import ConditionsUsed
from matrix.report.text import code, paragraph, printable
from matrix.request import Answer
from matrix.tools.shrink.script import ShrunkScript

_EXIT_CODES = {"shrunk": 0, "minimal": 0, "passes": 1, "unknown": 3}
_COULD_NOT_WRITE = 3
_LONGEST_OUTPUT = 300


@dataclass
class Shrunk:
    outcome: Literal["shrunk", "minimal", "passes", "unknown"]
    reason: str
    """The signature or the difference that the script keeps, or else why there is no script."""
    script: ShrunkScript | None = None
    tries: int = 0
    fails_on: list[str] = field(default_factory=list)
    passes_on: list[str] = field(default_factory=list)
    outputs: dict[str, str] = field(default_factory=dict)
    """For a difference, what each release prints."""
    notes: list[str] = field(default_factory=list)
    path: str | None = None
    """Where the script was written."""
    conditions: ConditionsUsed = field(default_factory=ConditionsUsed)


def render(found: Shrunk) -> Answer:
    exit_code = _EXIT_CODES[found.outcome]
    if found.script and found.path is None:
        exit_code = _COULD_NOT_WRITE
    return Answer(printable(_text(found)), exit_code, _json(found))


def summary(found: Shrunk) -> list[str]:
    """Sentences in Markdown that answer "What is the smallest script that shows it?"."""
    script = found.script
    if script is None:
        return [f"It found none: {code(found.reason)}"]
    failing, passing = ", ".join(found.fails_on), ", ".join(found.passes_on)
    if found.outputs:
        sentences = [f"It prints other values on {failing} than on {passing}."]
    elif passing:
        sentences = [f"It fails in the same way on {failing}, and passes on {passing}."]
    else:
        sentences = [
            f"It fails in the same way on {failing}. No release was found on which it must pass."
        ]
    if script.packages:
        sentences.append(f"It still needs {', '.join(map(code, script.packages))}.")
    if script.needs_files or script.named_paths:
        sentences.append("It still needs files that are not in it.")
    if script.kept_values:
        sentences.append("It holds a few values from the run's tensors.")
    return sentences


def _json(found: Shrunk) -> dict[str, Any]:
    script = found.script or ShrunkScript("")
    return {
        "outcome": found.outcome,
        "reason": found.reason,
        "script": found.path,
        "text": script.text or None,
        "lines": len(script.text.splitlines()),
        "tries": found.tries,
        "fails_on": found.fails_on,
        "passes_on": found.passes_on,
        "outputs": found.outputs,
        "packages": script.packages,
        "kept_values": script.kept_values,
        "needs_files": bool(script.needs_files or script.named_paths),
        "notes": [*_needs(script), *found.notes],
        "conditions": found.conditions.model_dump(),
    }


def _text(found: Shrunk) -> str:
    script = found.script
    scope = found.conditions.scope
    notes = [*found.notes, *found.conditions.sentences()]
    if script is None:
        headline = "Nothing to shrink" if found.outcome == "passes" else "It could not be shrunk"
        return _paragraphs([f"{headline}{scope}: {found.reason}", *notes])
    where = f"Wrote {found.path}" if found.path else "The script"
    headline = f"{where}: {len(script.text.splitlines())} lines, after {found.tries} tries{scope}."
    if found.outcome == "minimal":
        headline = f"It is already minimal. {headline}"
    listing = textwrap.indent(script.text.rstrip(), "    ")
    remarks = _paragraphs([*_checks(found), *_needs(script), *notes])
    return "\n\n".join([headline, listing, remarks])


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
        yield (
            "It still reads files of yours, so it runs only beside the original, and from the same "
            "folder."
        )
    if script.named_paths:
        yield f"It names {', '.join(script.named_paths)}, and may run only on this machine."
    if script.is_own_text:
        yield (
            "It is what is left of your own code, with its constants. Read it before you publish "
            "it."
        )
    if script.kept_values:
        count = "one value" if script.kept_values == 1 else f"{script.kept_values} values"
        yield f"It holds {count} from your run's tensors, without which it does not show."


def _paragraphs(texts: list[str]) -> str:
    return "\n".join(paragraph(text, others="  ") for text in texts)
