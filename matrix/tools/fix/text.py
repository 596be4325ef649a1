"""A patch and its proof, in words and as JSON."""

from collections.abc import Sequence
from typing import Any

from matrix.engine.advice import describe_fault
from matrix.report.text import code, paragraph, printable
from matrix.request import Answer
from matrix.tools.fix.reference import Reference
from matrix.tools.fix.result import Deviation, Evidence, Fix

_EXIT_CODES = {"proved": 0, "nothing": 0, "differs": 1, "fails": 1, "unknown": 3}
_COULD_NOT_WRITE = 2
_MOST_DEVIATIONS = 6
_LONGEST_LINE = 200
_REFERENCES = {
    "copies": (
        "The reference is the original on {torch}, with each tensor copied as it is saved for "
        "backward."
    ),
    "passing release": (
        "The reference is the original on {torch}, where it passes with no silent write."
    ),
    "kept graphs": (
        "It was measured against the original on {torch} with every graph kept, which may not be "
        "meant."
    ),
}
_SUBJECTS = {
    "loss": "The loss that goes backward",
    "given gradient": "The gradient that backward gives to {name}",
    "left gradient": "The gradient that is left in {name} at the end",
    "read": "A value that the code reads",
    "state": "At the end, {name}",
}
_SUMMARIES = {
    "proved": "Yes. This patch is proved to train on the gradients that the code means",
    "differs": "This patch runs, but it changes the training",
    "fails": "No. The patch that it found does not pass",
    "unknown": "This patch could not be proved",
}


def render(fix: Fix) -> Answer:
    exit_code = _COULD_NOT_WRITE if fix.could_not_write else _EXIT_CODES[fix.verdict]
    return Answer(_text(fix), exit_code, fix_json(fix))


def fix_json(fix: Fix) -> dict[str, Any]:
    return {
        "verdict": fix.verdict,
        "patch": fix.diff or None,
        "gradient_error": fix.evidence.gradient_error if fix.evidence else None,
        "verified_on": fix.verified_on,
        "reason": fix.reason,
        "caveat": fix.caveat,
        "edits": [{"fault": describe_fault(mend.finding), "edit": mend.what} for mend in fix.mends],
        "differences": _differences(fix),
        "changes": [change.model_dump() for change in fix.changes],
        "left": [finding.model_dump() for finding in fix.left],
        "checks": fix.checks,
        "notes": fix.notes,
        "packages": fix.patch.packages if fix.patch else [],
        "written": fix.written,
        "conditions": fix.conditions.model_dump(),
    }


def summary(fix: Fix) -> list[str]:
    """Sentences in Markdown that answer "Is there a fix?"."""
    if not fix.diff:
        return [f"No: {code(fix.reason)}"]
    verdict = _SUMMARIES[fix.verdict] + fix.conditions.scope
    if fix.verified_on:
        verdict += f", and was checked on {', '.join(fix.verified_on)}"
    sentences = [f"{verdict}."]
    if fix.caveat:
        sentences.append(code(fix.caveat))
    sentences += map(code, _differences(fix)[:1])
    return sentences


def about_the_reference(reference: Reference, failing: str) -> str:
    torch = reference.run.torch
    sentence = _REFERENCES[reference.basis].format(torch=torch)
    if torch == failing:
        return sentence
    if reference.basis == "passing release":
        return f"{sentence} So the gradients were compared on {torch}."
    return (
        f"{sentence} {failing} is too old to give one, so the gradients were compared on {torch}."
    )


def extent(evidence: Evidence) -> list[str]:
    """A sentence on the lock step, and one on the free runs if they agree."""
    sentences = [_about_the_lock_step(evidence)]
    if evidence.free_runs and evidence.free_runs.agrees:
        sentences.append(evidence.free_runs.extent())
    return sentences


def remarks(evidence: Evidence) -> list[str]:
    free_runs = evidence.free_runs
    if free_runs is None:
        return []
    remarks = list(free_runs.notes)
    if free_runs.printed and not any(each.what == "printed" for each in free_runs.differences):
        ours, theirs = map(_quoted_line, free_runs.printed[0])
        remarks.append(f"Where the reference prints {ours}, the patched code prints {theirs}.")
    return remarks


def _text(fix: Fix) -> str:
    """The whole text can be given to `patch -p1`, which passes over what is not the diff."""
    differences = _differences(fix)
    if len(differences) > _MOST_DEVIATIONS:
        more = len(differences) - _MOST_DEVIATIONS
        differences[_MOST_DEVIATIONS:] = [f"{more} more are in --json."]
    left = [describe_fault(finding) for finding in fix.left]
    if fix.verdict != "nothing":
        left += dict.fromkeys(advice for finding in fix.left for advice in finding.advice)
    mends = [f"{describe_fault(mend.finding)} {mend.what}" for mend in fix.mends]
    verdict = fix.verdict + fix.conditions.scope
    blocks = [
        printable(paragraph(f"{verdict}: {fix.headline} {fix.caveat}", "", "  ")),
        _printable_diff(fix.diff),
        _section("What it mends", mends),
        _section("Why it broke", [change.text for change in fix.changes]),
        _section("What changes", differences),
        _section("What is left", left),
        _section("What was checked", fix.checks),
        printable("\n".join(map(paragraph, [*fix.conditions.sentences(), *fix.notes]))),
    ]
    return "\n\n".join(filter(None, blocks))


def _printable_diff(diff: str) -> str:
    """A Windows line end is part of the diff, so it stays."""
    lines = []
    for line in diff.split("\n"):
        line_end = "\r" if line.endswith("\r") else ""
        lines.append(printable(line.removesuffix("\r")) + line_end)
    return "\n".join(lines).removesuffix("\n")


def _section(title: str, items: Sequence[str]) -> str:
    if not items:
        return ""
    return printable("\n".join([title, *(paragraph(item, "  * ") for item in items)]))


def _differences(fix: Fix) -> list[str]:
    """Gradients come first, since the rest mostly follows from them."""
    if not fix.evidence or not fix.evidence.deviations:
        return []
    on_purpose = dict.fromkeys(mend.changes_training for mend in fix.mends if mend.changes_training)
    deviations = sorted(fix.evidence.deviations, key=lambda each: not each.is_of_a_gradient)
    return [*on_purpose, *map(_deviation, deviations)]


def _deviation(found: Deviation) -> str:
    if found.summary and found.other:
        return (
            f"{found.summary} It is `{found.other}`, where the reference has `{found.reference}`."
        )
    if found.summary:
        return found.summary
    name = found.parameter or "a tensor"
    at = _place(found)
    if found.what == "stepped":
        side = "the reference" if found.reference == "steps it" else "the patched code"
        return f"{at}Only {side} steps {name}."
    if found.what == "repeats":
        return f"{at}The patched code {found.other}, where the reference {found.reference}."
    if found.subject in _SUBJECTS:
        subject = _SUBJECTS[found.subject].format(name=name)
    elif found.is_of_a_gradient:
        subject = f"The gradient that {name} is stepped on"
    else:
        subject = f"After the step, {name}"
    amount = "differs" if found.error is None else f"is off by {found.error:.2g} of its size"
    return f"{at}{subject} {amount}: {found.other}, where the reference has {found.reference}."


def _place(found: Deviation) -> str:
    if not found.file:
        return ""
    if found.iteration:
        return f"{found.file}:{found.line}, iteration {found.iteration}: "
    return f"{found.file}:{found.line}: "


def _about_the_lock_step(evidence: Evidence) -> str:
    if not evidence.gradients:
        return "No gradient was compared."
    compared = (
        f"Compared in lock step over {_scope(evidence)}: "
        f"{_count(evidence.gradients, 'gradient')}, the losses, and the values that it reads."
    )
    if evidence.deviations or evidence.doubts:
        return compared
    if evidence.has_rounded:
        error = f"{evidence.largest_error:.2g}"
        return f"{compared} They agree to rounding. The largest error of a gradient is {error}."
    return f"{compared} They agree bit for bit."


def _scope(evidence: Evidence) -> str:
    scope = _count(evidence.backwards, "backward call")
    if evidence.steps:
        scope = f"{_count(evidence.steps, 'optimizer step')} and {scope}"
    if evidence.processes > 1:
        scope += f" in each of {evidence.processes} processes"
    if evidence.bound:
        return f"the first {scope}, up to {evidence.option_for_the_bound}"
    if evidence.ending.seen.stopped:
        return f"the first {scope}"
    if evidence.doubts:  # one of them may be about a part that was not watched
        return scope
    return f"the whole run, {scope}"


def _quoted_line(line: str) -> str:
    return f"`{line[:_LONGEST_LINE]}`" if line else "nothing"


def _count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
