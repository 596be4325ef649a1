"""The page on PyTorch's changes."""

from pathlib import Path
from typing import Any

from matrix import outputs
from matrix.analysis.catalogue import Catalogue, RunChange, effect_of
from matrix.analysis.condensed import Condensed
from matrix.report.anchors import slug
from matrix.report.case_view import case_views
from matrix.report.highlight import highlighted_lines
from matrix.report.html import templates
from matrix.report.search_data import search_data
from matrix.report.text import printable
from matrix.results import folder
from matrix.results.record import Results


def render_changes(results: Results) -> str:
    catalogue = Catalogue(results)
    page = templates().get_template("changes.html.j2")
    text = page.render(
        results=results,
        catalogue=catalogue,
        search_data=search_data(results, case_views(Condensed(results)), folder.CHANGES_PAGE),
        highlighted=highlighted_lines,
        range_data={
            "releases": catalogue.releases,
            "changes": [_data(change, catalogue) for change in catalogue.changes],
        },
    )
    return printable(text)


def remove_stale_page(page: Path) -> None:
    """That of an earlier run would pass for this one's."""
    if outputs.is_ours(page, outputs.REPORT_PAGE):
        page.unlink()


def _data(change: RunChange, catalogue: Catalogue) -> dict[str, Any]:
    """The page's script only looks its answers up."""
    results = [stretch.result for stretch in change.stretches]
    return {
        "id": slug(change.case.name),
        "releasesWithout": sum(not change.is_in(release) for release in catalogue.releases),
        "stretchOf": [number for number, stretch in enumerate(change.stretches) for _ in stretch.releases],
        "effects": [[effect_of(start, end) for end in results] for start in results],
    }
