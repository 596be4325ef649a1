"""What `triage` prints, and the reply that it writes."""

import re
import textwrap
from typing import Any

from matrix.report.text import fenced, paragraph, printable
from matrix.sizes import show_size
from matrix.tools.triage.result import Reply, Triage

_LONGEST_LISTING = 4000


def question_text(number: int, question: str, download: int | None) -> str:
    amount = (
        f"about {show_size(download)}"
        if download
        else "nothing"
        if download == 0
        else "only added packages"
    )
    return f"{number}. {question} ({amount} to download)"


def reply_text(reply: Reply) -> str:
    sentences = " ".join(reply.sentences)
    wrapped = paragraph(sentences)
    listing = textwrap.indent(reply.listing.replace("\r\n", "\n").rstrip(), "    ")
    return printable(textwrap.indent("\n\n".join(filter(None, [wrapped, listing])), "   ")) + "\n"


def reply_markdown(found: Triage) -> str:
    blocks = []
    for question, reply in found.replies.items():
        blocks.append(f"**{question}** {' '.join(reply.sentences)}")
        if reply.listing:
            blocks.append(
                fenced(reply.listing.replace("\r\n", "\n"), reply.language, _LONGEST_LISTING)
            )
    blocks += ["The rest was not run."] if found.is_interrupted else []
    return printable("\n\n".join([*blocks, "From real runs by `torchmatrix triage`."])) + "\n"


def triage_json(found: Triage) -> dict[str, Any]:
    answers = [
        {"question": question, "answer": " ".join(reply.sentences), "answered": reply.is_answered}
        for question, reply in found.replies.items()
    ]
    return {
        "reproduced": found.reproduced,
        "transitions": found.transitions,
        "findings": found.findings,
        "differences": found.differences,
        "changes": list(found.changes.values()),
        "fix": found.fix,
        "script": found.script,
        "answers": answers,
        "reply": reply_markdown(found),
    }


def code_spans(markdown: str) -> list[tuple[str, bool]]:
    """A sentence in pieces, each with whether it is code."""
    pieces = re.split(r"(`+) ?(.+?) ?\1(?!`)", markdown)
    return [(piece, index % 3 == 2) for index, piece in enumerate(pieces) if index % 3 != 1]
