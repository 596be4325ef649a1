"""Chooses the two sides, compares them, and writes the page."""

from dataclasses import replace

from matrix import outputs
from matrix.engine.comparison.comparer import compare_sides
from matrix.engine.comparison.lock_step import LockStepOptions
from matrix.engine.comparison.result import CompareResult
from matrix.engine.comparison.text import comparison_json, comparison_text
from matrix.engine.ending import Side
from matrix.engine.investigation import Investigation
from matrix.errors import BadInput
from matrix.plan.cells import Plan, PlannedCell
from matrix.report.tool_pages import PAGE, prepare_folder, write_page
from matrix.request import Answer, CompareOptions
from matrix.targets.case import Case
from matrix.targets.versions import other_version, with_its_own_dependencies
from matrix.tools.compare.page import page_values

_EXIT_CODES = {"same": 0, "rounding": 0, "random": 0, "differs": 1, "unknown": 3}
_DATA_FILE = "comparison.json"
_MOST_LISTED = 6


def compare(investigation: Investigation, options: CompareOptions) -> CompareResult:
    lock_step_options = LockStepOptions.of(options)
    if options.page_folder:
        prepare_folder(options.page_folder, _DATA_FILE, outputs.COMPARISON)
    investigation = investigation.with_defaults(torch="latest")
    case = investigation.only_case()
    plan = investigation.plan([case])
    if options.against:
        reference, other = _two_versions(plan, case, options.against, investigation)
    else:
        reference, other = _two_cells(plan, investigation)
    investigation.progress.note(*plan.notes)
    found = compare_sides(investigation.lab, reference, other, lock_step_options)
    if found.bound and lock_step_options.has_the_default_bounds:
        investigation.run(reference, fresh=True)  # if this does not end either, it gets limits
        if found.verdict == "unknown":
            investigation.lower_the_steps(found.iterations - 1, f"It reached {found.bound}.")
    found.conditions = investigation.conditions_used()
    if folder := options.page_folder:
        values = page_values(found, case.name)
        data = {_DATA_FILE: comparison_json(found)}
        problem = write_page(folder, "comparison.html.j2", values, data)
        investigation.progress.note(problem or f"Wrote {folder / PAGE}")
    return found


def render(found: CompareResult) -> Answer:
    return Answer(comparison_text(found), _EXIT_CODES[found.verdict], comparison_json(found))


def _two_versions(
    plan: Plan, case: Case, against: str, investigation: Investigation
) -> tuple[Side, Side]:
    name, version = other_version(case.target, against)
    if len(plan.cells) == len(plan.environments) == 2:
        return _on_two_releases(plan, replace(case, target=version), against, investigation)
    if len(plan.cells) != 1:
        raise BadInput(
            "With --against, compare takes one environment, or two releases, on one device. "
            f"This gives {_listed(plan)}."
        )
    (cell,) = plan.cells
    plan_of_version = replace(plan, cases={case.name: replace(case, target=version)})
    return Side.of(plan_of_version, cell, name), Side.of(plan, cell, "your code")


def _on_two_releases(
    plan: Plan, version: Case, against: str, investigation: Investigation
) -> tuple[Side, Side]:
    """The other version gets the first release, with the packages that it declares itself."""
    version = replace(version, target=with_its_own_dependencies(version.target, against))
    of_the_version = investigation.with_case(version)
    reference, _ = _two_cells(of_the_version.draft([version]), of_the_version)
    _, other = _two_cells(plan, investigation)
    return (
        replace(reference, name=f"{against} on {reference.name}"),
        replace(other, name=f"your code on {other.name}"),
    )


def _two_cells(plan: Plan, investigation: Investigation) -> tuple[Side, Side]:
    """The one that the user named first is the reference, whatever order the plan has."""
    if len(plan.cells) != 2:
        raise BadInput(
            "compare takes two sides: two releases (--torch 1.13,2.0), two devices "
            f"(--device cpu,cuda), or one environment and --against. This gives {_listed(plan)}."
        )
    first, second = (Side.of(plan, cell, _name(plan, cell)) for cell in plan.cells)
    if _named_first(investigation) == [(second.environment.id, second.device.name)]:
        return second, first
    return first, second


def _named_first(investigation: Investigation) -> list[tuple[str, str]]:
    """The environments and devices that the first value of each option selects."""
    selection = investigation.selection
    if any(sign in "".join(selection.torch) for sign in "<>="):  # a range names none first
        return []
    first_values = replace(
        selection,
        torch=_first_value(selection.torch),
        cuda=_first_value(selection.cuda),
        device=_first_value(selection.device),
    )
    plan = investigation.select(first_values).draft()
    return [(cell.environment, cell.device) for cell in plan.cells]


def _first_value(given: list[str]) -> list[str]:
    return ",".join(given).replace(",", " ").split()[:1]


def _name(plan: Plan, cell: PlannedCell) -> str:
    """The shortest name that tells the cell from the other one."""
    if len(plan.environments) == 1:
        has_two_devices = len({each.device for each in plan.cells}) > 1
        return cell.device if has_two_devices else cell.gpu or cell.device
    environment = plan.environments[cell.environment]
    releases = {each.torch for each in plan.environments.values()}
    if environment.torch and len(releases) == len(plan.environments) and not environment.given:
        return environment.torch
    return environment.id


def _listed(plan: Plan) -> str:
    names = [f"{cell.environment} on {cell.device}" for cell in plan.cells[:_MOST_LISTED]]
    if more := len(plan.cells) - len(names):
        names.append(f"{more} more")
    return f"{len(plan.cells)}: {', '.join(names)}"
