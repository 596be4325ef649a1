"""`api NAME`: since when a name is there, and how it has changed."""

import textwrap
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from matrix.catalog.api import ApiData, ApiName, MeasuredChange, Presence, shipped_api
from matrix.catalog.changes import Change, changes_naming
from matrix.errors import BadInput
from matrix.report.text import one_line, paragraph, script_with_results
from matrix.request import Answer

_MOST_SCRIPTS = 4


def about_a_name(typed: str) -> Answer:
    api = shipped_api()
    if typed.strip() in ("", "torch"):
        raise BadInput("Name something in torch, such as torch.load or F.softplus, or give a path.")
    known = api.find(typed)
    if known is None:
        return _no_such_name(typed, api)
    measured = sorted(api.changes_of(known.name), key=lambda each: api.releases.index(each.after))
    entries = changes_naming(filter(None, [known.name, known.same_as]))
    blocks = [
        paragraph(" ".join(_presence(known, api))),
        _listed("Parameters that have changed", list(_parameters(known))),
        _behaviour(measured),
        _listed("In the catalogue", [f"{e.release}: {e.summary} ({e.id})" for e in entries]),
    ]
    data = {
        "name": known.name,
        **_ends(known.presence),
        "kind": known.kind,
        "releases": known.presence.releases,
        "deprecated": known.deprecated,
        "called": api.was_called(known.name),
        "parameters": [
            {"name": name, **_ends(each.presence), "defaults": each.defaults}
            for name, each in known.parameters.items()
        ],
        "changes": [
            *({"release": each.after, **each._asdict()} for each in measured),
            *_changed_defaults(known),
            *map(_entry, entries),
        ],
    }
    return Answer("\n\n".join(filter(None, blocks)), 0, data)


def _no_such_name(typed: str, api: ApiData) -> Answer:
    near = api.near(typed)
    text = f"The survey of {api.releases[0]} to {api.releases[-1]} has no name {one_line(typed)}."
    if any(part.startswith("_") for part in typed.split(".")):
        text += " It leaves out private names."
    if near:
        text += f" Near to it: {', '.join(near)}."
    data = {
        "name": typed,
        "first": None,
        "last": None,
        "parameters": [],
        "changes": [],
        "near": near,
    }
    return Answer(paragraph(text), 1, data)


def _ends(presence: Presence) -> dict[str, str | None]:
    return {"first": presence.first, "last": presence.last}


def _presence(known: ApiName, api: ApiData) -> Iterator[str]:
    yield f"{known.name} is in PyTorch {known.presence.in_words}."
    if known.presence.first == api.releases[0]:
        yield f"Nothing before {api.releases[0]} was surveyed."
    if known.presence.unknown:
        yield f"Its module could not be imported on {_in_words(known.presence.unknown, api)}."
    if known.callable.releases != known.presence.releases:
        yield f"It is a function in {known.callable.in_words}, and otherwise a module."
    if known.deprecated:
        yield f"It warns that it is deprecated in {_in_words(known.deprecated, api)}."
    if known.same_as:
        yield f"It is the same as {known.same_as}."
    if known.kind in ("function", "method", "class") and not known.parameters:
        yield "No parameter of it is known."
    if known.kind != "module" and not api.was_called(known.name):
        yield "Its behaviour was not surveyed."


def _in_words(releases: Any, api: ApiData) -> str:
    return Presence(api.releases, releases).in_words


def _parameters(known: ApiName) -> Iterator[str]:
    for name, each in known.parameters.items():
        if each.presence.in_words != known.callable.in_words:
            yield f"{name}: in {each.presence.in_words}. {each.presence.doubt}"
        for (_, old), (release, new) in pairwise(each.defaults.items()):
            yield f"{name}: {_default(new)} from {release} on, and {_default(old)} before."


def _default(text: str | None) -> str:
    return "required" if text is None else f"{text} by default"


def _changed_defaults(known: ApiName) -> Iterator[dict[str, Any]]:
    for name, each in known.parameters.items():
        for (_, old), (release, new) in pairwise(each.defaults.items()):
            yield {"release": release, "what": "default", "parameter": name, "old": old, "new": new}


def _entry(change: Change) -> dict[str, Any]:
    return {
        "release": change.release,
        "what": "entry",
        "change": change.id,
        "summary": change.summary,
    }


def _behaviour(measured: list[MeasuredChange]) -> str:
    """The latest few silent changes and breaks come with their scripts."""
    weighty = [each for each in measured if each.how in ("differs", "fails")][-_MOST_SCRIPTS:]
    lines = []
    for each in measured:
        lines.append(
            paragraph(f"{each.after}: it {each.in_words}. {each.who_is_right}", "  ", "    ")
        )
        if each in weighty:
            lines.append(textwrap.indent(script_with_results(each), "      "))
    if len(weighty) < len(measured):
        lines.append("  --json has the script of each.")
    return "\n".join(["Changes of behaviour", *lines]) if lines else ""


def _listed(title: str, items: list[str]) -> str:
    return "\n".join([title, *(paragraph(item, "  ", "    ") for item in items)]) if items else ""
