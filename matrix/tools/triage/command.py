"""Has the questions answered, by runs or from the error, and writes the reply and the page."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from matrix import cancellation, outputs
from matrix.engine.investigation import Investigation
from matrix.errors import BadInput, CannotRunHere, Interrupted, MachineFault
from matrix.files import read_text
from matrix.judge.signatures import IN_PLACE
from matrix.report.text import code
from matrix.report.tool_pages import PAGE, prepare_folder, write_page
from matrix.request import Targets, TriageOptions
from matrix.results.redaction import Redactor
from matrix.secrets import secrets_in_text
from matrix.targets.secret_files import secrets_given_to
from matrix.tools.triage import text
from matrix.tools.triage.bug_report import BugReport, bug_report_in
from matrix.tools.triage.conclusion import conclude
from matrix.tools.triage.from_the_error import answer_from_the_error
from matrix.tools.triage.questions import Question, Questions
from matrix.tools.triage.result import NEWEST, REPRODUCES, Reply, Triage

_DATA_FILE = "triage.json"
_REPLY_FILE = "reply.md"
_SCRIPT_FILE = "repro.py"


def triage(investigation: Investigation, options: TriageOptions) -> Triage:
    with bug_report_in(investigation.targets) as report:
        if report:
            investigation.lab.redactor.learn(secrets_in_text(report.text))
        targets = report.what_to_run(investigation.targets) if report else investigation.targets
        if isinstance(targets, Targets):
            investigation.targets = targets
            found = investigation.run_tool(partial(_ask_the_questions, out=options.out))
        else:
            assert report
            found = _without_a_run(investigation, report, targets, options.out)
        if report and report.error and not found.reproduced and not found.is_interrupted:
            diagnosis = report.error.diagnosis
            has_more = (
                diagnosis.fitting or diagnosis.lacks or IN_PLACE in report.error.error.message
            )
            if has_more or not found.has_run:
                answer_from_the_error(found, report)
    _redact(found)
    found.where_it_is = _write(found, options.out)
    return found


def _without_a_run(investigation: Investigation, report: BugReport, why: str, out: Path) -> Triage:
    _prepare(out, report.path.resolve())
    found = Triage(report.path.stem, investigation.lab.redactor)
    found.lead = [
        f"It cannot tell what broke it: {why}, and it shows no error.",
        "It needs code that runs as it is, or the whole traceback.",
    ]
    found.replies[REPRODUCES] = Reply([f"It was not tried: {why}."], is_answered=False)
    found.replies[NEWEST] = Reply(["That was not tried either."], is_answered=False)
    return found


def _ask_the_questions(investigation: Investigation, out: Path) -> Triage:
    case = investigation.only_case()
    if _prepare(out, case.target.saved_as):
        investigation.read_the_files_again()  # that script may have been a part of the project
    redactor = investigation.lab.redactor
    redactor.learn(secrets_given_to(case.target))
    found = Triage(case.name, redactor)
    questions = Questions(investigation, found, out / _SCRIPT_FILE)
    try:
        for question in questions:
            investigation.progress.note(text.question_text(question.text, question.download))
            if reply := _ask(question, redactor):
                found.replies[question.text] = reply
            investigation.lab.release()
        found.conditions = investigation.conditions_used()
    except Interrupted:
        found.is_interrupted = cancellation.uncancel()
        found.conditions = investigation.conditions_used(with_branches=False)
    conclude(found, questions.state)
    return found


def _prepare(out: Path, target: Path | None) -> bool:
    """Returns whether it has removed an earlier triage's script, which must not pass for ours."""
    prepare_folder(out, _DATA_FILE, outputs.TRIAGE)
    script = out / _SCRIPT_FILE
    _require_room(script, target)
    is_there = os.path.lexists(script)
    script.unlink(missing_ok=True)
    return is_there


def _require_room(script: Path, target: Path | None) -> None:
    """Only the script and the reply of an earlier triage may be replaced."""
    out = script.parent
    reply = out / _REPLY_FILE
    if target in (script.resolve(), reply.resolve()):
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


def _ask(question: Question, redactor: Redactor) -> Reply | None:
    """A question that cannot be answered does not stop the others."""
    try:
        reply = question.answer()
    except (BadInput, CannotRunHere, MachineFault, OSError) as problem:
        return Reply([f"It cannot tell: {code(redactor.text(str(problem)))}"], is_answered=False)
    cancellation.check()  # `bisect` returns what it has when it is interrupted
    return reply


def _redact(found: Triage) -> None:
    redactor = found.redactor
    found.lead = redactor.value(found.lead)
    for question, reply in found.answers():
        found.replies[question] = replace(
            reply,
            sentences=redactor.value(reply.sentences),
            listings=[replace(each, text=redactor.text(each.text)) for each in reply.listings],
            details=redactor.text(reply.details),
        )


def _write(found: Triage, out: Path) -> str:
    """Returns a sentence on what became of the files."""
    values = {"found": found, "basis": text.basis(found), "code_spans": text.code_spans}
    files = {_REPLY_FILE: text.reply_markdown(found), _DATA_FILE: text.triage_json(found)}
    problem = write_page(out, "triage.html.j2", values, files)
    return problem or f"That is also in {out / _REPLY_FILE}. The page is {out / PAGE}"
