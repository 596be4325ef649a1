"""A patch and its proof, in words and as JSON."""

from typing import Any

from matrix.engine.advice import describe_fault
from matrix.engine.fixing.result import Fix
from matrix.engine.fixing.wording import describe_deviation
from matrix.report.text import code, paragraph, printable, printable_diff, section
from matrix.request import Answer

_EXIT_CODES = {"proved": 0, "nothing": 0, "differs": 1, "fails": 1, "unknown": 3}
_COULD_NOT_WRITE = 2
_MOST_DEVIATIONS = 6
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
        "edits": [{"fault": fault, "edit": edit} for fault, edit in _mends(fix)],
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
    verdict = _SUMMARIES[fix.verdict]
    if fix.ruled and fix.verdict == "proved":
        verdict = "Yes. This patch is proved to compute what the original did on an older release"
    verdict += fix.conditions.scope
    if fix.verified_on:
        verdict += f", and was checked on {', '.join(fix.verified_on)}"
    sentences = [f"{verdict}."]
    if fix.caveat:
        sentences.append(code(fix.caveat))
    sentences += map(code, _differences(fix)[:1])
    return sentences


def _text(fix: Fix) -> str:
    """The whole text can be given to `patch -p1`, which passes over what is not the diff."""
    differences = _differences(fix)
    if len(differences) > _MOST_DEVIATIONS:
        more = len(differences) - _MOST_DEVIATIONS
        differences[_MOST_DEVIATIONS:] = [f"{more} more are in --json."]
    left = [describe_fault(finding) for finding in fix.left]
    if fix.verdict != "nothing":
        left += dict.fromkeys(advice for finding in fix.left for advice in finding.advice)
    mends = [f"{fault} {edit}".strip() for fault, edit in _mends(fix)]
    verdict = fix.verdict + fix.conditions.scope
    blocks = [
        printable(paragraph(f"{verdict}: {fix.headline} {fix.caveat}", "", "  ")),
        printable_diff(fix.diff),
        section("What it mends", mends),
        section("Why it broke", [change.text for change in fix.changes]),
        section("What changes", differences),
        section("What is left", left),
        section("What was checked", fix.checks),
        printable("\n".join(map(paragraph, [*fix.conditions.sentences(), *fix.notes]))),
    ]
    return "\n\n".join(filter(None, blocks))


def _mends(fix: Fix) -> list[tuple[str, str]]:
    """Each fault, and its edit."""
    mends = [(describe_fault(mend.finding), mend.what) for mend in fix.mends]
    for edit in fix.ruled:
        if edit.what or edit.change is None:
            mends.append((edit.what, ""))
        else:
            what = (
                "Its rule made the edit."
                if edit.ran
                else "Its rule made the edit, which did not run."
            )
            mends.append((f"{edit.file}:{edit.line} meets `{edit.change.id}`.", what))
    return list(dict.fromkeys(mends))


def _differences(fix: Fix) -> list[str]:
    """Gradients come first, since the rest mostly follows from them."""
    if not fix.evidence or not fix.evidence.deviations:
        return []
    on_purpose = dict.fromkeys(mend.changes_training for mend in fix.mends if mend.changes_training)
    deviations = sorted(fix.evidence.deviations, key=lambda each: not each.is_of_a_gradient)
    return [*on_purpose, *map(describe_deviation, deviations)]
