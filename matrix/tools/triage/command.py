"""From a request to the answers, a reply and a page."""

import json
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from pathlib import Path

from matrix import cancellation, outputs
from matrix.errors import BadInput, CannotRunHere, Interrupted, MachineFault
from matrix.files import all_or_none, read_text
from matrix.lab.progress import Progress
from matrix.report.html import templates
from matrix.report.text import code, printable
from matrix.request import Selection, Targets
from matrix.results.redaction import Redactor
from matrix.targets.case import Case
from matrix.targets.secret_files import secrets_given_to
from matrix.tools.answer import Answer
from matrix.tools.page_folder import prepare_page_folder
from matrix.tools.side_planner import SidePlanner
from matrix.tools.triage.questions import Question, Questions
from matrix.tools.triage.result import Reply, Triage
from matrix.tools.triage.text import (
    code_spans,
    question_text,
    reply_markdown,
    reply_text,
    triage_json,
)

OpenProgress = Callable[[], AbstractContextManager[Progress]]
_INTERRUPTED = 130


def triage(
    targets: Targets,
    selection: Selection,
    out: Path,
    open_progress: OpenProgress,
    show: Callable[[str], None],
) -> Answer:
    """`show` gets each answer as it comes. No progress is on the screen at that moment."""
    with open_progress() as progress:
        planner = SidePlanner("triage", targets, selection, progress)
        prepare_page_folder(out, "triage.json", outputs.TRIAGE)
        found = Triage(planner.case.name)
        questions = Questions(planner, targets, found, _free_places(out, planner.case))
    redactor = Redactor(planner.machine.cache.root)
    redactor.learn(secrets_given_to(planner.case.target))
    try:
        for number, question in enumerate(questions, 1):
            show(question_text(number, question.text, question.download))
            with open_progress() as progress:
                reply = found.replies[question.text] = _ask(question, progress, redactor)
            show(reply_text(reply))
    except Interrupted:
        found.is_interrupted = cancellation.forgive()
    data = redactor.only_secrets(triage_json(found))
    text = f"To paste into the issue:\n\n{reply_markdown(found)}\n{_write(found, data, out)}"
    has_answer = any(reply.is_answered for reply in found.replies.values())
    return Answer(text, _INTERRUPTED if found.is_interrupted else 0 if has_answer else 3, data)


def _free_places(out: Path, case: Case) -> Path:
    """Gives the script's. An earlier triage's script must not pass for this one's, so it goes."""
    script, reply = out / "repro.py", out / "reply.md"
    if script.resolve() == case.target.saved_as:
        raise BadInput(
            f"--out {out} holds the script itself, which would be replaced. Name another folder."
        )
    earlier = {}
    with suppress(BadInput, ValueError):
        earlier = json.loads(read_text(out / "triage.json"))
    if reply.exists() and read_text(reply) != earlier.get("reply"):
        raise outputs.not_ours(reply)
    if not earlier.get("script") and script.exists():
        raise BadInput(
            f"--out {out} holds a repro.py that is not an earlier triage's. Name another folder."
        )
    script.unlink(missing_ok=True)
    return script


def _ask(question: Question, progress: Progress, redactor: Redactor) -> Reply:
    """One that cannot be answered does not stop the others."""
    try:
        reply = question.answer(progress)
    except (BadInput, CannotRunHere, MachineFault, OSError) as problem:
        return Reply([f"It cannot tell: {code(redactor.text(str(problem)))}"], is_answered=False)
    cancellation.check()  # `bisect` returns what it has when it is interrupted
    sentences = redactor.only_secrets(reply.sentences)
    return replace(
        reply,
        sentences=sentences,
        listing=redactor.text(reply.listing),
        details=redactor.text(reply.details),
    )


def _write(found: Triage, data: object, out: Path) -> str:
    """Says what became of it. A page that cannot be written does not take the answer with it."""
    page = templates().get_template("triage.html.j2").render(found=found, code_spans=code_spans)
    try:
        with all_or_none() as drafts:
            drafts.write(out / "index.html", printable(page))
            drafts.write(out / "reply.md", reply_markdown(found))
            drafts.write(out / "triage.json", json.dumps(data, indent=1))
    except OSError as problem:
        return f"The page could not be written to {out}: {problem.strerror}."
    return f"That is also in {out / 'reply.md'}. The page is {out / 'index.html'}"
