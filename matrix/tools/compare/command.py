"""From a request to the comparison of two sides."""

import json
from dataclasses import replace
from pathlib import Path

from matrix import outputs
from matrix.engine.comparison.comparer import compare_sides
from matrix.engine.comparison.lock_step import Rules
from matrix.engine.comparison.result import CompareResult
from matrix.errors import BadInput
from matrix.files import all_or_none
from matrix.lab.lab import Lab, OpenLab
from matrix.lab.progress import Progress
from matrix.request import CompareOptions, Selection, Targets
from matrix.sizes import parse_size
from matrix.targets.versions import other_version
from matrix.tools.answer import Answer
from matrix.tools.compare.sides import only_side, two_sides
from matrix.tools.compare.text import comparison_json, comparison_text
from matrix.tools.page_folder import prepare_page_folder
from matrix.tools.side_planner import SidePlanner

_EXIT_CODES = {"same": 0, "rounding": 0, "random": 0, "differs": 1, "unknown": 3}


def compare(
    targets: Targets,
    selection: Selection,
    options: CompareOptions,
    progress: Progress,
    open_lab: OpenLab = Lab,
) -> Answer:
    rules = rules_for(options)
    if options.page_folder:
        prepare_page_folder(options.page_folder, "comparison.json", outputs.COMPARISON)
    if not selection.names_environments:
        selection = replace(selection, torch=["latest"])
    planner = SidePlanner("compare", targets, selection, progress)
    case, plan = planner.case, planner.plan()
    if options.against:
        name, version = other_version(case.target, options.against)
        other = only_side(plan, "your code")
        reference = only_side(replace(plan, cases={case.name: replace(case, target=version)}), name)
    else:
        reference, other = two_sides(plan, planner.selection, planner.plan_of)
    progress.note(*plan.notes)
    with open_lab(planner.machine, progress) as lab:
        found = compare_sides(lab, reference, other, rules)
    if options.page_folder:
        _write_page(found, case.name, options.page_folder, progress)
    return Answer(comparison_text(found), _EXIT_CODES[found.verdict], comparison_json(found))


def rules_for(options: CompareOptions) -> Rules:
    try:
        most_bytes = parse_size(options.max_disk)
    except ValueError as problem:
        raise BadInput(f"--max-disk: {problem}.") from problem
    return Rules(
        options.max_calls, most_bytes, options.tolerance, only_training=options.against is not None
    )


def _write_page(found: CompareResult, case: str, folder: Path, progress: Progress) -> None:
    """A page that cannot be written does not take the answer with it."""
    from matrix.tools.compare.page import render_page  # jinja2 is slow to import

    try:
        with all_or_none() as drafts:
            drafts.write(folder / "index.html", render_page(found, case))
            drafts.write(folder / "comparison.json", json.dumps(comparison_json(found), indent=1))
    except OSError as problem:
        progress.note(f"The page could not be written to {folder}: {problem.strerror}.")
    else:
        progress.note(f"Wrote {folder / 'index.html'}")
