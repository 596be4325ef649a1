"""What `fix` prints."""

from collections.abc import Sequence
from typing import Any

from matrix.report.text import paragraph, printable
from matrix.tools.fix import wording
from matrix.tools.fix.result import Fix

_MOST_DEVIATIONS = 6


def fix_json(fix: Fix) -> dict[str, Any]:
    return {
        "verdict": fix.verdict,
        "patch": (fix.patch and fix.patch.diff()) or None,
        "gradient_error": fix.evidence.gradient_error if fix.evidence else None,
        "verified_on": fix.verified_on,
        "reason": f"{fix.headline} {fix.caveat}".strip(),
        "caveat": fix.caveat,
        "edits": [{"fault": wording.fault(mend.finding), "edit": mend.what} for mend in fix.mends],
        "differences": _differences(fix),
        "changes": [change.model_dump() for change in fix.changes],
        "left": [finding.model_dump() for finding in fix.left],
        "checks": fix.checks,
        "notes": fix.notes,
        "packages": fix.patch.packages if fix.patch else [],
        "written": fix.written,
    }


def fix_text(fix: Fix) -> str:
    """`patch -p1` takes all of it, and passes over what is not the diff."""
    differences = _differences(fix)
    if len(differences) > _MOST_DEVIATIONS:
        differences[_MOST_DEVIATIONS:] = [
            f"{len(differences) - _MOST_DEVIATIONS} more are in --json."
        ]
    advice = (
        dict.fromkeys(text for finding in fix.left for text in finding.advice)
        if fix.verdict != "nothing"
        else ()
    )
    blocks = [
        printable(paragraph(f"{fix.verdict}: {fix.headline} {fix.caveat}", "", "  ")),
        _diff(fix.patch.diff()) if fix.patch else "",
        _section(
            "What it mends", [f"{wording.fault(mend.finding)} {mend.what}" for mend in fix.mends]
        ),
        _section("Why it broke", [change.text for change in fix.changes]),
        _section("What changes", differences),
        _section("What is left", [*map(wording.fault, fix.left), *advice]),
        _section("What was checked", fix.checks),
        printable("\n".join(map(paragraph, fix.notes))),
    ]
    return "\n\n".join(filter(None, blocks))


def _differences(fix: Fix) -> list[str]:
    """Gradients first: the rest mostly follows from them."""
    if not fix.evidence or not fix.evidence.deviations:
        return []
    on_purpose = dict.fromkeys(mend.changes_training for mend in fix.mends if mend.changes_training)
    deviations = sorted(fix.evidence.deviations, key=lambda each: not each.is_of_a_gradient)
    return [*on_purpose, *map(wording.deviation, deviations)]


def _diff(diff: str) -> str:
    """A Windows line end is part of it."""
    lines = [
        printable(line.removesuffix("\r")) + "\r" * line.endswith("\r") for line in diff.split("\n")
    ]
    return "\n".join(lines).removesuffix("\n")


def _section(title: str, items: Sequence[str]) -> str:
    return (
        printable("\n".join([title, *(paragraph(item, "  * ") for item in items)])) if items else ""
    )
