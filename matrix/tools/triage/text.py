"""What `triage` prints, the reply that it writes, and its sentences about plain runs.

The sentences about a tool's result come from that tool's own `summary`.
"""

import re
import textwrap
from typing import Any

from matrix.engine.comparison.text import comparison_json
from matrix.issues.issue import Issue
from matrix.judge.signatures import has_in_place_error, own_frames
from matrix.report.text import code, fenced, paragraph, printable
from matrix.request import Answer
from matrix.results.record import Cell
from matrix.sizes import show_size
from matrix.tools.bisect.text import transition_json, verb_for
from matrix.tools.explain.text import findings_json
from matrix.tools.fix.text import fix_json
from matrix.tools.triage.result import Reply, Triage

_LONGEST_LISTING = 4000
_LONGEST_ERROR = 200
_LONGEST_OUTPUT = 600


def render(found: Triage) -> Answer:
    text = f"To paste into the issue:\n\n{reply_markdown(found)}\n{found.where_it_is}"
    return Answer(text, _exit_code(found), triage_json(found))


def question_text(number: int, question: str, download: int | None) -> str:
    if download is None:
        amount = "only added packages"
    elif download == 0:
        amount = "nothing"
    else:
        amount = f"about {show_size(download)}"
    return f"{number}. {question} ({amount} to download)"


def reply_text(reply: Reply) -> str:
    blocks = [paragraph(" ".join(reply.sentences))]
    if listing := reply.listing.replace("\r\n", "\n").rstrip():
        blocks.append(textwrap.indent(listing, "    "))
    return printable(textwrap.indent("\n\n".join(blocks), "   ")) + "\n"


def reply_markdown(found: Triage) -> str:
    blocks = []
    if scope := found.conditions.scope:
        blocks.append(f"These answers are from limited runs{scope}.")
    for question, reply in found.replies.items():
        blocks.append(f"**{question}** {' '.join(reply.sentences)}")
        if listing := reply.listing.replace("\r\n", "\n"):
            blocks.append(fenced(listing, reply.language, _LONGEST_LISTING))
    if found.is_interrupted:
        blocks.append("The rest was not run.")
    blocks += found.conditions.sentences()
    blocks.append("From real runs by `torchmatrix triage`.")
    return printable("\n\n".join(blocks)) + "\n"


def triage_json(found: Triage) -> dict[str, Any]:
    answers = [
        {"question": question, "answer": " ".join(reply.sentences), "answered": reply.is_answered}
        for question, reply in found.replies.items()
    ]
    data = {
        "reproduced": found.reproduced,
        "transitions": [transition_json(transition) for transition in found.transitions],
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


def no_result(cell: Cell) -> Reply:
    if cell.ran and cell.cuda_as_cpu and cell.label is None:
        sentences = [
            "It cannot tell: the report is of a CUDA kernel, and none ran.",
            *_outcome(cell),
        ]
    elif cell.ran:
        sentences = ["It cannot tell: the code lacks something.", *_outcome(cell)]
    else:
        sentences = [f"It cannot tell, since it did not run: {code(cell.reason or '')}"]
    return Reply(sentences, is_answered=False)


def reproduction(cell: Cell, issue: Issue | None, *, reproduced: bool | None) -> Reply:
    if reproduced is None:
        sentences = ["It raises no error, and the issue reports none.", *_outcome(cell)]
        return Reply(sentences, cell.stdout[-_LONGEST_OUTPUT:], "text")
    reported = issue.error if issue else None
    if reproduced:
        verdict = "Yes, with the reported error." if reported else "Yes."
    elif reported and cell.signature:
        verdict = f"No. The report has {code(str(reported))}."
    else:
        verdict = "No."
    return Reply([verdict, *_outcome(cell)], details=cell.error.traceback if cell.error else "")


def on_the_newest(cell: Cell, *, is_there: bool, is_alike: bool, is_named: bool) -> Reply:
    """`is_alike` says that it ends as the first run did."""
    if not is_alike:
        how = _how_it_ends(cell)
    elif is_there:
        how = "fails in the same way"
    else:
        how = "has that other error too"
    sentences = ["Yes." if is_there else "No.", f"On {_where(cell)} it {how}."]
    if is_named:
        sentences.append("That is the newest of those that you named.")
    return Reply(sentences)


def raising_line(cell: Cell) -> Reply:
    frames = own_frames(cell.error.traceback) if cell.error else []
    if cell.error is None or not frames:
        return Reply(["It cannot tell: there is no traceback."], is_answered=False)
    file, line = frames[-1]
    sentence = f"It is raised at {code(f'{file}:{line}')}"
    if cell.error.statement:
        sentence += f", {code(cell.error.statement)}"
    return Reply([f"{sentence}."])


def _exit_code(found: Triage) -> int:
    if found.is_interrupted:
        return 130
    return 0 if any(reply.is_answered for reply in found.replies.values()) else 3


def _outcome(cell: Cell) -> list[str]:
    sentences = [f"On {_where(cell)} it {_how_it_ends(cell)}."]
    if cell.reason:
        sentences.append(f"Note: {code(cell.reason)}")
    return sentences


def _where(cell: Cell) -> str:
    python = ".".join((cell.python or "").split(".")[:2])
    device = "CPU" if cell.device == "cpu" else "GPU"
    return f"torch {cell.torch} (Python {python}, {device})"


def _how_it_ends(cell: Cell) -> str:
    """Such as "fails with `ValueError: x`"."""
    said = cell.signature
    error = cell.error
    if (
        error
        and error.message
        and not has_in_place_error(cell)
        and "Traceback" not in error.message
    ):
        said = f"{error.type}: {error.message}"  # a signature leaves its numbers out
    how = verb_for(cell.status)
    if said and cell.status != "timeout":
        how += f" with {code(textwrap.shorten(said, _LONGEST_ERROR))}"
    if cell.flaky:
        how += ", though not in every run"
    return how
