"""What `triage` prints and writes."""

import re
from typing import Any

from matrix.engine.comparison.text import comparison_json
from matrix.report.text import fenced, printable
from matrix.request import Answer
from matrix.sizes import show_size
from matrix.tools.bisect.text import transition_json
from matrix.tools.explain.text import findings_json
from matrix.tools.fix.text import fix_json
from matrix.tools.triage.result import QUESTIONS, Triage

_LONGEST_LISTING = 4000


def render(found: Triage) -> Answer:
    return Answer(
        f"{reply_markdown(found)}\n{found.where_it_is}", _exit_code(found), triage_json(found)
    )


def question_text(question: str, download: int | None) -> str:
    if download is None:
        amount = "only added packages"
    elif download == 0:
        amount = "nothing"
    else:
        amount = f"about {show_size(download)}"
    return f"{QUESTIONS.index(question) + 1}. {question} ({amount} to download)"


def basis(found: Triage) -> str:
    if not found.has_run:
        return "The reporter's code was not run. This comes from the report's text alone."
    if found.is_from_the_text:
        return "No run has shown the error, so all but the first two answers come from its text."
    if found.cause and not found.cause.ran:
        return "The cause comes from the error's text, since no release before it can be run."
    return (
        f"These answers are from limited runs{scope}." if (scope := found.conditions.scope) else ""
    )


def reply_markdown(found: Triage) -> str:
    blocks = [" ".join(found.lead), basis(found)]
    for question, reply in found.answers():
        blocks.append(f"**{question}** {' '.join(reply.sentences)}".strip())
        for listing in reply.listings:
            text = listing.text.replace("\r\n", "\n")
            blocks += [listing.introduction, fenced(text, listing.language, _LONGEST_LISTING)]
    if found.is_interrupted:
        blocks.append("The rest was not run.")
    blocks += found.conditions.sentences()
    is_from_runs = found.has_run and not found.is_from_the_text
    blocks.append(f"From {'real runs by ' if is_from_runs else ''}`torchmatrix triage`.")
    return printable("\n\n".join(filter(None, blocks))) + "\n"


def triage_json(found: Triage) -> dict[str, Any]:
    answers = [
        {"question": question, "answer": " ".join(reply.sentences), "answered": reply.is_answered}
        for question, reply in found.answers()
    ]
    data = {
        "reproduced": found.reproduced,
        "transitions": [transition_json(transition) for transition in found.transitions],
        "newest": found.newest,
        "cause": _cause_json(found),
        "lead": " ".join(found.lead),
        "case": found.case,
        "findings": findings_json(found.explained),
        "differences": comparison_json(found.compared)["differences"] if found.compared else [],
        "changes": [change.model_dump() for change in found.changes.values()],
        "fix": fix_json(found.fix) if found.fix else None,
        "script": found.script,
        "conditions": found.conditions.model_dump(),
        "answers": answers,
        "reply": reply_markdown(found),
    }
    return dict(found.redactor.only_secrets(data))


def code_spans(markdown: str) -> list[tuple[str, bool]]:
    """Cuts a sentence into pieces, and says of each whether it is code."""
    pieces = re.split(r"(`+) ?(.+?) ?\1(?!`)", markdown)  # text, backticks, code, text, ...
    return [(piece, index % 3 == 2) for index, piece in enumerate(pieces) if index % 3 != 1]


def _cause_json(found: Triage) -> dict[str, Any] | None:
    cause, place = found.cause, found.place
    if cause is None:
        return None
    return {
        "package": cause.package,
        "first_bad": cause.first_bad,
        "change": cause.change.id if cause.change else None,
        "file": place.file if place else None,
        "line": place.line if place else None,
        "ran": cause.ran,
    }


def _exit_code(found: Triage) -> int:
    if found.is_interrupted:
        return 130
    return 0 if any(reply.is_answered for reply in found.replies.values()) else 3
