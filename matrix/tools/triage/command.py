"""Asks the questions one after another, and writes the reply and the page."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from matrix import cancellation, outputs
from matrix.engine.investigation import Investigation
from matrix.errors import BadInput, CannotRunHere, Interrupted, MachineFault
from matrix.files import read_text
from matrix.report.text import code
from matrix.report.tool_pages import PAGE, prepare_folder, write_page
from matrix.request import TriageOptions
from matrix.results.redaction import Redactor
from matrix.targets.case import Case
from matrix.targets.secret_files import secrets_given_to
from matrix.tools.triage import text
from matrix.tools.triage.questions import Question, Questions
from matrix.tools.triage.result import Reply, Triage

_DATA_FILE = "triage.json"
_REPLY_FILE = "reply.md"


def triage(
    investigation: Investigation, options: TriageOptions, show: Callable[[str], None] = print
) -> Triage:
    """`show` gets each question and each answer as it comes, while no progress is on the screen."""
    case = investigation.only_case()
    prepare_folder(options.out, _DATA_FILE, outputs.TRIAGE)
    script = options.out / "repro.py"
    _require_room(script, case)
    if os.path.lexists(script):  # an earlier triage's script must not pass for ours
        script.unlink()
        investigation.read_the_files_again()  # it may have been a part of the project
    redactor = investigation.lab.redactor
    redactor.learn(secrets_given_to(case.target))
    found = Triage(case.name, redactor)
    questions = Questions(investigation, found, script)
    try:
        for number, question in enumerate(questions, 1):
            investigation.progress.end()
            show(text.question_text(number, question.text, question.download))
            reply = _ask(question, redactor)
            found.replies[question.text] = reply
            investigation.lab.release()
            investigation.progress.end()
            show(text.reply_text(reply))
        found.conditions = investigation.conditions_used()
    except Interrupted:
        found.is_interrupted = cancellation.uncancel()
        found.conditions = investigation.conditions_used(with_branches=False)
    found.where_it_is = _write(found, options.out)
    return found


def _require_room(script: Path, case: Case) -> None:
    """Only the script and the reply of an earlier triage may be replaced."""
    out = script.parent
    reply = out / _REPLY_FILE
    if script.resolve() == case.target.saved_as:
        raise BadInput(
            f"--out {out} holds the script itself, which would be replaced. Name another folder."
        )
    earlier = {}
    with suppress(BadInput, ValueError):
        earlier = json.loads(read_text(out / _DATA_FILE))
    if reply.exists() and read_text(reply) != earlier.get("reply"):
        raise outputs.not_ours(reply)
    if script.exists() and not earlier.get("script"):
        raise BadInput(
            f"--out {out} holds a repro.py that is not an earlier triage's. Name another folder."
        )


def _ask(question: Question, redactor: Redactor) -> Reply:
    """A question that cannot be answered does not stop the others."""
    try:
        reply = question.answer()
    except (BadInput, CannotRunHere, MachineFault, OSError) as problem:
        return Reply([f"It cannot tell: {code(redactor.text(str(problem)))}"], is_answered=False)
    cancellation.check()  # `bisect` returns what it has when it is interrupted
    return replace(
        reply,
        sentences=redactor.only_secrets(reply.sentences),
        listing=redactor.text(reply.listing),
        details=redactor.text(reply.details),
    )


def _write(found: Triage, out: Path) -> str:
    """Returns a sentence on what became of the files."""
    values = {"found": found, "code_spans": text.code_spans}
    files = {_REPLY_FILE: text.reply_markdown(found), _DATA_FILE: text.triage_json(found)}
    problem = write_page(out, "triage.html.j2", values, files)
    return problem or f"That is also in {out / _REPLY_FILE}. The page is {out / PAGE}"
