"""The page that says which releases have a name of PyTorch's, and what has changed in it."""

from typing import Any

from matrix.catalog.api import ApiData, MeasuredChange
from matrix.catalog.changes import known_changes
from matrix.report.anchors import slug
from matrix.report.html import base_values, templates
from matrix.report.search import searchable_names
from matrix.report.text import printable
from matrix.results import folder
from matrix.results.record import Results


def render_api(api: ApiData, results: Results | None) -> str:
    """`results` is the run whose pages lie beside it, if there is one."""
    has_a_card = {case.name for case in results.cases} if results else set()
    entries = {}
    for change in known_changes():
        link = f"{folder.CHANGES_PAGE}#{slug(change.id)}" if change.id in has_a_card else None
        entries[change.id] = change.model_dump(include={"release", "summary", "names"})
        entries[change.id]["link"] = link
    coming = api.data["coming"]
    data = {
        "releases": api.releases,
        "names": api.data["names"],
        "changes": list(map(_worded, api.data["changes"])),
        "coming": coming and {**coming, "changes": list(map(_worded, coming["changes"]))},
        "entries": entries,
    }
    values = base_values(folder.API_PAGE, results, searchable_names(api))
    page = templates().get_template("api.html.j2")
    return printable(page.render(values, api=api, api_data=data, coming=coming))


def _worded(row: dict[str, Any]) -> dict[str, Any]:
    change = MeasuredChange(**{key: row[key] for key in MeasuredChange._fields})
    return {**row, "words": change.in_words, "right": change.who_is_right}
