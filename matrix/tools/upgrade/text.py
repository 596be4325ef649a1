"""An upgrade in words and as JSON."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, NamedTuple

from matrix.catalog.changes import Change, order_of
from matrix.engine.upgrading.result import LeftOver, MadeEdit, MovedRequirement, Upgrade
from matrix.report.text import paragraph, printable, printable_diff, section
from matrix.request import Answer

_EXIT_CODES = {"proved": 0, "nothing": 0, "differs": 1, "fails": 1, "found": 1, "unknown": 3}
_COULD_NOT_WRITE, _INTERRUPTED = 2, 130


class Group(NamedTuple):
    """The places that one change, or one reason, is about."""

    change: Change | None
    text: str
    places: str

    @property
    def title(self) -> str:
        change = self.change
        return f"{change.package} {change.release}, {change.id}" if change else ""


def render(found: Upgrade) -> Answer:
    exit_code = _EXIT_CODES[found.verdict]
    if found.is_interrupted:
        exit_code = _INTERRUPTED
    elif found.could_not_write:
        exit_code = _COULD_NOT_WRITE
    return Answer(_text(found), exit_code, upgrade_json(found))


def upgrade_json(found: Upgrade) -> dict[str, Any]:
    edits = distinct_edits(found)
    places: list[MadeEdit | LeftOver] = [*edits, *found.left]
    changes = {each.change.id: each.change for each in places if each.change}
    return {
        "verdict": found.verdict,
        "from": found.source,
        "to": found.target,
        "patch": found.diff or None,
        "steps": found.steps,
        "edits": [_place(each) | {"ran": each.ran} for each in edits],
        "left": [_place(each) | {"why": each.why} for each in distinct_left(found)],
        "changes": [
            each.model_dump(include={"id", "package", "release", "summary", "remedy"})
            | {"link": each.link}
            for each in changes.values()
        ],
        "requirements": list(map(asdict, found.requirements)),
        "reason": found.headline,
        "differences": found.differences,
        "checks": found.checks,
        "notes": found.notes,
        "written": found.written,
        "conditions": found.conditions.model_dump(),
    }


def distinct_edits(found: Upgrade) -> list[MadeEdit]:
    by_place = {
        (each.file, each.line, each.change and each.change.id): each for each in found.edits
    }
    return sorted(by_place.values(), key=lambda each: (each.file, each.line))


def distinct_left(found: Upgrade) -> list[LeftOver]:
    by_place = {(each.file, each.line, each.why): each for each in found.left}
    return [by_place[key] for key in sorted(by_place)]


def edit_groups(found: Upgrade) -> list[Group]:
    has_run = found.verdict != "found"
    by_change = defaultdict(list)
    for edit in distinct_edits(found):
        text = edit.what or (edit.change.summary if edit.change else "")
        by_change[edit.change and edit.change.id, text].append(edit)
    groups = []
    for (_, text), edits in by_change.items():
        places = _listed(each for each in edits if each.ran or not has_run)
        if has_run and (unrun := _listed(each for each in edits if not each.ran)):
            places = f"{places}. Not run: {unrun}" if places else f"Not run: {unrun}"
        groups.append(Group(edits[0].change, text, places))
    return sorted(groups, key=lambda group: order_of(group.change) if group.change else ())


def left_groups(found: Upgrade) -> list[Group]:
    by_reason = defaultdict(list)
    for each in distinct_left(found):
        by_reason[each.change and each.change.id, each.why].append(each)
    return [Group(left[0].change, why, _listed(left)) for (_, why), left in by_reason.items()]


def requirement_text(moved: MovedRequirement) -> str:
    if not moved.before:
        return f"{moved.file}: {moved.package} is added."
    return f"{moved.file}:{moved.line}: {moved.package} {moved.before} becomes {moved.after}"


def _text(found: Upgrade) -> str:
    """The whole text can be given to `patch -p1`, which passes over what is not the diff."""
    blocks = [
        printable(
            paragraph(f"{found.verdict}{found.conditions.scope}: {found.headline}", "", "  ")
        ),
        printable_diff(found.diff),
        _groups("What it mends", edit_groups(found)),
        section("Requirements", list(map(requirement_text, found.requirements))),
        section("What differs", found.differences),
        _groups("What is left", left_groups(found)),
        section("What was checked", found.checks),
        printable("\n".join(map(paragraph, [*found.conditions.sentences(), *found.notes]))),
    ]
    return "\n\n".join(filter(None, blocks))


def _groups(title: str, groups: list[Group]) -> str:
    lines = []
    for group in groups:
        lines.append(
            paragraph(f"{group.title}: {group.text}" if group.title else group.text, "  * ")
        )
        if group.change and group.change.link:
            lines.append(f"    {group.change.link}")
        lines.append(paragraph(group.places, "    "))
    return printable("\n".join([title, *lines])) if lines else ""


def _listed(places: Iterable[MadeEdit | LeftOver]) -> str:
    lines = defaultdict(list)
    for each in places:
        lines[each.file].append(str(each.line))
    return "; ".join(f"{file}:{', '.join(numbers)}" for file, numbers in lines.items())


def _place(each: MadeEdit | LeftOver) -> dict[str, Any]:
    return {"file": each.file, "line": each.line, "change": each.change.id if each.change else None}
