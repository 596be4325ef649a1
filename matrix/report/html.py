"""The self-contained HTML pages: the matrix, and PyTorch's changes."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from matrix import outputs
from matrix.analysis.advice import findings_of, is_about_gradients
from matrix.analysis.boundaries import span
from matrix.analysis.catalogue import Catalogue, RunChange, effect_going_back, effect_of
from matrix.analysis.suite_summary import Condensed
from matrix.catalog.gpus import known_gpus
from matrix.report import wording
from matrix.report.anchors import cell_anchor, slug
from matrix.report.search import Names, search_data
from matrix.report.text import clipped, printable, without_styles
from matrix.report.views import (
    CaseView,
    MatrixView,
    case_views,
    gpu_data,
    highlighted_lines,
    indent_of,
)
from matrix.results import folder
from matrix.results.history import History
from matrix.results.record import Cell, Results, exit_code
from matrix.settings import load_settings

_TEMPLATES = Path(__file__).with_name("templates")
_PIECES_AT_ONCE = 10_000


def render_page(results: Results, history: History, names: Names = ()) -> Iterator[str]:
    """Yields the page in parts, since as one text it would take more memory than the results."""
    condensed = Condensed(results, history.comparison.changed_cells if history.comparison else ())
    views = case_views(condensed)
    matrix = MatrixView(condensed.shown, history)
    catalogue = Catalogue(results)
    page = templates().get_template("page.html.j2")
    pieces = page.generate(
        _base_values(folder.PAGE, views, catalogue, names),
        results=results,
        comparison=history.comparison,
        exit_code=exit_code(results),
        views=views,
        condensed=condensed,
        matrix=matrix,
        catalogue=catalogue,
        gpus=known_gpus(),
        gpu_data=gpu_data(views, condensed.all_rows, matrix.grid.columns),
    )
    rest = ""
    while batch := list(islice(pieces, _PIECES_AT_ONCE)):
        # Line breaks between tags would be a quarter of the nodes that a browser has to build.
        text = without_styles(rest + "".join(batch)).replace(">\n<", "><")
        yield printable(text[:-2])
        rest = text[-2:]  # the next batch may complete such a break
    yield printable(rest)


def render_changes(results: Results, names: Names = ()) -> str:
    catalogue = Catalogue(results)
    page = templates().get_template("changes.html.j2")
    text = page.render(
        _base_values(folder.CHANGES_PAGE, case_views(Condensed(results)), catalogue, names),
        results=results,
        catalogue=catalogue,
        highlighted=highlighted_lines,
        range_data={
            "releases": catalogue.releases,
            "changes": [_range_data(change, catalogue) for change in catalogue.changes],
        },
    )
    return printable(without_styles(text))


def base_values(page: str, results: Results | None, names: Names = ()) -> dict[str, Any]:
    """What base.html.j2 needs on the page with this file name: the header's links and the search.

    A site with no results has no matrix, and one with no names has no API page.
    """
    if results is None:
        return _base_values(page, [], None, names)
    return _base_values(page, case_views(Condensed(results)), Catalogue(results), names)


def _base_values(
    page: str, views: list[CaseView], catalogue: Catalogue | None, names: Names
) -> dict[str, Any]:
    pages = {}
    if catalogue:
        pages["Matrix"] = folder.PAGE
    if catalogue and catalogue.all_run:
        pages["Changes"] = folder.CHANGES_PAGE
    if names:
        pages["API"] = folder.API_PAGE
    return {
        "this_page": page,
        "pages": pages,
        "repository": load_settings().repository,
        "search_data": search_data(page, views, catalogue, names),
    }


def remove_stale_page(page: Path) -> None:
    """Removes a page of an earlier run, which would pass for this run's."""
    if outputs.is_ours(page, outputs.REPORT_PAGE):
        page.unlink()


def prepare_page() -> None:
    """Does the slow part of rendering that needs no results."""
    for name in templates().list_templates(extensions=["j2"]):
        templates().get_template(name)
    highlighted_lines("")


@cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.globals.update(wording=wording, asset=_asset)
    environment.filters.update(
        anchor=cell_anchor, slug=slug, clipped=clipped, span=span, counted=wording.counted
    )
    environment.filters.update(
        releases=_releases,
        frames=_frames,
        own_stderr=_own_stderr,
        sites=_sites,
        indent_of=indent_of,
    )
    environment.tests.update(about_gradients=is_about_gradients)
    environment.tests.update(web_link=lambda link: link.startswith("https://"))
    return environment


def _asset(name: str) -> Markup:
    return Markup((_TEMPLATES / name).read_text(encoding="utf-8"))


def _releases(cells: Iterable[Cell]) -> str:
    found = list(dict.fromkeys(cell.torch or cell.environment for cell in cells))
    if len(found) < 4:
        return ", ".join(found)
    return f"{len(found)} releases, {span(found)}"


def _frames(cell: Cell) -> str:
    """The traceback, less the message at its end that the page shows above it."""
    error = cell.error
    if error is None:
        return ""
    return error.traceback.removesuffix(f"{error.type}: {error.message}\n") or error.traceback


def _sites(cell: Cell) -> list[tuple[str, str]]:
    """Returns each line that saves or overwrites the tensor, once, with its code."""
    sites = []
    for finding in findings_of(cell):
        if finding.saved:
            sites.append((f"Saved at {finding.saved.where}", finding.saved.source))
        sites += [(f"Overwritten at {site.where}", site.source) for site in finding.writes]
    return list(dict.fromkeys(sites))


def _own_stderr(cell: Cell) -> str:
    """Standard error, less the traceback that the page shows anyway."""
    if cell.error is None or not cell.error.traceback:
        return cell.stderr
    # Python prints the script's own exceptions with their module, and the record does not.
    printed = cell.stderr.replace(f"\n__main__.{cell.error.type}: ", f"\n{cell.error.type}: ")
    return printed.removesuffix(cell.error.traceback)


def _range_data(change: RunChange, catalogue: Catalogue) -> dict[str, Any]:
    """Works out the change's effect between any two stretches, for the page to look up."""
    releases = catalogue.releases
    results = [stretch.result for stretch in change.stretches]
    effects = []
    for number, start in enumerate(results):
        back = [effect_going_back(start, end) for end in results[:number]]
        effects.append(back + [effect_of(start, end) for end in results[number:]])
    portable_on = {release for each in change.working_portable for release in each.releases}
    return {
        "id": slug(change.case.name),
        "releasesWithout": sum(not change.is_in(release) for release in releases),
        "stretchOf": [
            number for number, stretch in enumerate(change.stretches) for _ in stretch.releases
        ],
        "effects": effects,
        "warnings": [" ".join(result.gist) if result.kind == "warns" else "" for result in results],
        "portableOn": [int(release in portable_on) for release in releases],
        "portableFrom": releases.index(change.portable[0].releases[0]) if change.portable else 0,
        "hasRule": bool(change.entry and any(not rule.left for rule in change.entry.rules)),
    }
