"""Words a survey for the terminal."""

import textwrap
from collections.abc import Sequence

from matrix.catalog.api import MeasuredChange
from matrix.report.text import paragraph, script_with_results
from matrix.request import Answer
from matrix.results.record import BROKEN_RUN
from matrix.tools.survey.result import Neighbours, SurveyResult, as_json

_MOST_LISTED = 12
_MOST_WITH_SCRIPTS = 5
_HEADINGS = {
    "differs": "Another result, with no error",
    "fails": "Fails where it worked",
    "warns": "Begins to warn",
    "works": "Works where it failed",
    "fails otherwise": "Raises another class of error",
}


def render(survey: SurveyResult) -> Answer:
    count = sum(len(each.findings) for each in survey.neighbours)
    parts = [
        _neighbours(each, with_scripts=count <= _MOST_WITH_SCRIPTS) for each in survey.neighbours
    ]
    parts += [paragraph(f"{name} gave no result. {why}") for name, why in survey.no_result.items()]
    if survey.measured:
        parts.append(paragraph(_summary(survey, count)))
    if survey.page:
        parts.append(f"All of it, with the scripts: {survey.page}")
    return Answer("\n\n".join(parts), BROKEN_RUN if survey.no_result else 0, as_json(survey))


def _summary(survey: SurveyResult, count: int) -> str:
    made = f"Calls: {survey.calls:,}. Operators, layers and optimizers: {len(survey.called):,}."
    if not survey.neighbours:
        return f"{made} Nothing was compared, since that takes two environments with a result."
    return f"{made} Findings: {count:,}."


def _neighbours(pair: Neighbours, *, with_scripts: bool) -> str:
    lines = [f"From {pair.before} to {pair.after}"]
    for how, heading in _HEADINGS.items():
        findings = [each for each in pair.findings if each[0].how == how]
        if findings:
            lines.append(f"  {heading} ({len(findings)})")
        for finding in findings[:_MOST_LISTED]:
            lines.append(paragraph(_finding(finding), "    ", "      "))
            if with_scripts:
                lines.append(textwrap.indent(script_with_results(finding[0]), "        "))
        if len(findings) > _MOST_LISTED:
            lines.append(f"    and {len(findings) - _MOST_LISTED} more")
    for heading, names in (("Removed", pair.removed), ("Added", pair.added)):
        if names:
            lines.append(paragraph(f"{heading} ({len(names)}): {_some(names)}", "  ", "    "))
    if len(lines) == 1:
        lines.append("  No difference.")
    return "\n".join(lines)


def _finding(finding: Sequence[MeasuredChange]) -> str:
    first, *others = finding
    text = f"{first.name} {first.in_words}."
    if first.right:
        text += f" {first.who_is_right}"
    if first.change:
        text += f" It is the known change {first.change}."
    if others:
        text += f" Likewise: {_some([each.name for each in others], 3)}."
    return text


def _some(names: Sequence[str], most: int = 6) -> str:
    listed = ", ".join(names[:most])
    return listed if len(names) <= most else f"{listed} and {len(names) - most} more"
