"""What the search box knows: the cases, the changes and PyTorch's names."""

import re
import signal
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

from matrix.analysis.boundaries import row_prose, span
from matrix.analysis.catalogue import Catalogue, RunChange
from matrix.catalog.api import ApiData
from matrix.catalog.changes import TORCH, Change, all_changes, read_message
from matrix.catalog.packages import package_title
from matrix.report.anchors import cell_anchor, slug
from matrix.report.text import without_styles
from matrix.report.views import CaseView, RemedyView
from matrix.results import folder
from matrix.results.record import Cell, ChangeRecord, VariantRecord
from matrix.source.rules.matching import ChangeRule, RuleSet

Names = Sequence[Sequence[str | None]]
"""Each is `[name, first, last]`. The last release is None if the newest one has the name.

A parameter that only some releases have is among them, as `torch.load(weights_only=)`.
"""
_LONGEST_MESSAGE = 600
_LONGEST_SHOWN_MESSAGE = 2000


def searchable_names(api: ApiData) -> Names:
    """Leaves out an object's long further names, unless an error can be about them."""
    found: list[tuple[str, str, str | None]] = []
    for known in filter(None, map(api.get, api.names)):
        presence = known.presence
        if not known.same_as or known.name.count(".") < 4 or presence.releases != api.releases:
            found.append((known.name, presence.first, presence.last))
        for name, each in () if known.same_as else known.parameters.items():
            if each.presence.in_words != known.callable.in_words:
                found.append((f"{known.name}({name}=)", each.presence.first, each.presence.last))
    return found


def search_data(
    page: str, views: Sequence[CaseView], catalogue: Catalogue | None, names: Names
) -> dict[str, Any]:
    """The links are relative to `page`."""

    def link_to(other: str) -> str:
        return "" if other == page else other

    return {
        "cases": [_case(view, link_to(folder.PAGE)) for view in views if not view.case.change],
        "changes": _changes(catalogue, link_to(folder.CHANGES_PAGE)) if catalogue else [],
        "names": names,
        "apiPage": link_to(folder.API_PAGE),
    }


def _changes(catalogue: Catalogue, page: str) -> list[dict[str, Any]]:
    """A run with any change gets the whole catalogue, since `triage` answers from all of it."""
    runs = {run.case.name: run for run in catalogue.all_run}
    if not runs:
        return []
    found = [_run_change(run, page) for run in runs.values()]
    for entry in all_changes():
        if entry.id not in runs:
            found.append(_described(entry.id, entry, entry.code) | _symptoms(entry))
    return found


def _run_change(run: RunChange, page: str) -> dict[str, Any]:
    name = run.case.name
    found = _described(name, run.change, f"{run.case.source} {run.change.portable_source}")
    found["link"] = f"{page}#{slug(name)}"
    found["shown"] = _shown_messages(run)
    if run.entry:
        return found | _symptoms(run.entry)
    found["messages"] = [read_message(text) for text in run.change.messages]
    found["commonErrors"] = [read_message(text) for text in run.change.common_errors]
    return found


def _described(name: str, change: Change | ChangeRecord, code: str) -> dict[str, Any]:
    return {
        "id": name,
        "package": "PyTorch" if change.package == TORCH else package_title(change.package),
        "release": change.release,
        "summary": change.summary,
        "remedy": change.remedy,
        "calls": " ".join(dict.fromkeys(re.findall(r"[\w.]*\.\w+|\w+(?=[(=])", code))),
    }


def _symptoms(entry: Change) -> dict[str, Any]:
    """What `engine/diagnosis.py` goes by, for diagnosis.js."""
    if not entry.has_worked:
        return {}
    found: dict[str, Any] = {
        "messages": [read_message(text) for text in entry.distinctive_messages],
        "commonErrors": [read_message(text) for text in entry.common_errors],
        "removedNames": _removed_names().get(entry.id),
        "ruleNames": " ".join(form.callee for rule in entry.rules for form in rule.forms),
    }
    if entry.clue:
        flags = "i" if entry.clue.flags & re.IGNORECASE else ""
        found["clue"] = [entry.clue.pattern.removeprefix("(?i)"), flags]
    return {key: value for key, value in found.items() if value}


@cache
def _removed_names() -> dict[str, list[str]]:
    """By change, the names that its rules replace."""
    rules = RuleSet(ChangeRule(change, rule) for change in all_changes() for rule in change.rules)
    names = defaultdict(list)
    for name, entry in rules.by_name.items():
        if not entry.rule.left and entry.change.after[0].raises:
            names[entry.change.id].append(name)
    return names


def _shown_messages(run: RunChange) -> list[tuple[str, str]]:
    """Each error and warning on the change's card, with the releases that gave it."""
    releases: dict[str, list[str]] = defaultdict(list)
    for stretch in (*run.stretches, *run.portable):
        if stretch.result.kind != "unknown":
            for text in stretch.result.said:
                releases[without_styles(text)[:_LONGEST_SHOWN_MESSAGE]] += stretch.releases
    return [(text, span(list(dict.fromkeys(own)))) for text, own in releases.items()]


def _case(view: CaseView, page: str) -> dict[str, Any]:
    case = view.case
    rows = []
    for variant in view.variants:
        if errors := _errors(view.rows[variant.name]):
            rows.append(_what_is_known(view, variant) | {"errors": errors})
    return {
        "title": case.title or case.name,
        "about": f"{case.name} {view.upstream} {case.cause}",
        "prose": view.prose,
        "page": page,
        "anchor": view.anchor,
        "rows": rows,
    }


def _what_is_known(view: CaseView, variant: VariantRecord) -> dict[str, Any]:
    """Describes one variant to someone who has its error.

    The case's sentence and its fixes are about the code as reported, and would mislead for another.
    """
    advice = view.advice_for(variant.name)[:1]
    if variant == view.reported:
        fixes = [_fix(view, each) for each in view.remedies if each.variant.role == "fix"]
        advice = [] if fixes else advice
        return {"variant": "", "prose": view.prose, "advice": advice, "fixes": fixes}
    prose = f"{variant.description} {row_prose(view.rows[variant.name])}".strip()
    return {"variant": variant.name, "prose": prose, "advice": advice, "fixes": []}


def _fix(view: CaseView, remedy: RemedyView) -> dict[str, Any]:
    return {
        "description": remedy.variant.description,
        "verdict": remedy.verdict,
        "lines": [(line.sign, text) for line, text in view.plain_code(remedy.lines)],
    }


def _errors(row: list[Cell]) -> list[dict[str, str]]:
    """Each wording of each failure, once."""
    errors: dict[str, dict[str, str]] = {}
    for cell in row:
        if cell.ran and cell.status != "pass":
            signature = without_styles(cell.signature or cell.status)
            message = without_styles(_as_a_user_sees_it(cell) or signature)
            error = {"message": message, "signature": signature}
            error |= {"anchor": cell_anchor(cell), "where": cell.environment}
            errors.setdefault(message, error)
    return list(errors.values())


def _as_a_user_sees_it(cell: Cell) -> str | None:
    if cell.status == "crash" and cell.signal in signal.valid_signals():
        return signal.strsignal(cell.signal or 0)
    if cell.error and cell.error.message and "Traceback" not in cell.error.message:
        return f"{cell.error.type}: {cell.error.message.partition(' Hint: ')[0]}"[:_LONGEST_MESSAGE]
    return None
