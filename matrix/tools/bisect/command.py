"""From a request to the releases where the outcome changes."""

import contextlib
from dataclasses import replace
from pathlib import Path

from matrix.errors import BadInput, Interrupted
from matrix.lab.lab import Lab, OpenLab
from matrix.lab.progress import Progress
from matrix.lab.recorder import command_line
from matrix.plan.cells import Plan
from matrix.plan.environment import Environment, short_hash
from matrix.report.text import printable
from matrix.request import BisectOptions, Selection, Targets
from matrix.results.journal import Journal
from matrix.results.record import version_order
from matrix.targets.case import Case
from matrix.tools.answer import Answer
from matrix.tools.bisect.bisector import Bisector
from matrix.tools.bisect.known import changes_behind
from matrix.tools.bisect.other_axes import along_another_axis, package_name
from matrix.tools.bisect.probing import Prober
from matrix.tools.bisect.result import Axis, Bisection
from matrix.tools.bisect.search import PROBES_FOR_ONE_CHANGE
from matrix.tools.bisect.text import bisection_json, bisection_markdown
from matrix.tools.planning import cases_for, one_row, planner_for, require_a_target, this_machine
from matrix.tools.wheels import with_fitting_wheels


def bisect(
    targets: Targets,
    selection: Selection,
    search: BisectOptions,
    words: list[str],
    progress: Progress,
    open_lab: OpenLab = Lab,
) -> Answer:
    """`words` are the command line, which the write-up repeats."""
    search = replace(search, over=package_name(search.over))
    if selection.like and search.over == "torch":
        raise BadInput(
            "--like names one environment, and bisect searches many. Use it with `run`, or with --over."
        )
    if not selection.names_environments:
        selection = replace(selection, torch=["all" if search.over == "torch" else "latest"])
    selection = replace(selection, device=selection.device or ["cpu"])
    machine = this_machine()
    planner = planner_for(selection, machine, progress, targets.project)
    require_a_target(targets, planner, "bisect")
    case = one_row(cases_for(targets, planner), "bisect")
    versions: list[str] = []
    if search.over != "torch":
        selection, versions = along_another_axis(search.over, planner, case, progress)
        planner = planner_for(selection, machine, progress, targets.project)

    def make_plan(cpu_wheels: bool) -> Plan:
        return planner.for_this_machine(
            [case], every_patch=True, cpu_wheels=cpu_wheels
        ).with_options(targets)

    most_downloads = 1 if versions else None if search.try_all else PROBES_FOR_ONE_CHANGE
    plan = with_fitting_wheels(make_plan, machine, progress, most_downloads)
    environments = list(plan.environments.values()) if versions else _in_order(plan)
    if not plan.needed_environments():
        raise BadInput(f"None of these releases can run here: {plan.cells[-1].skip}.")
    axis = Axis(search.over, dict(zip(plan.environments, versions, strict=False)))
    skips = {cell.environment: cell.skip for cell in plan.cells}
    impossible = {
        index: skip for index, each in enumerate(environments) if (skip := skips[each.id])
    }
    progress.note(*plan.notes)

    journal = _journal(machine.cache.root, case, search)
    with open_lab(machine, progress) as lab:
        prober = Prober(plan, search.by, axis, lab, journal)
        found = Bisector(environments, impossible, prober).bisect(try_all=search.try_all)
        if not found.interrupted:
            _name_known_changes(found, prober, lab)
    if not found.interrupted:
        journal.discard()
    markdown = bisection_markdown(found, case.name, command_line("bisect", words, lab.redactor))
    return Answer(
        printable(markdown), _exit_code(found), bisection_json(found) | {"markdown": markdown}
    )


def _name_known_changes(found: Bisection, prober: Prober, lab: Lab) -> None:
    """That may take more runs, and Ctrl-C during them is not to lose the answer."""
    try:
        for transition in found.transitions:
            transition.changes = changes_behind(transition, prober, lab)
    except Interrupted:
        found.interrupted = True


def _journal(cache: Path, case: Case, search: BisectOptions) -> Journal:
    """It outlasts only a search that did not end."""
    folder = cache / "searches"
    with contextlib.suppress(
        OSError
    ):  # with a cache that cannot be written, it just cannot be resumed
        folder.mkdir(parents=True, exist_ok=True)
    return Journal(
        folder / f"{short_hash(case.target.entry, search.by, length=16)}.jsonl", resume=True
    )


def _exit_code(found: Bisection) -> int:
    if found.interrupted:
        return 130
    return 0 if found.has_answer else 3


def _in_order(plan: Plan) -> list[Environment]:
    environments = sorted(
        plan.environments.values(), key=lambda environment: version_order(environment.torch)
    )
    releases = [environment.torch for environment in environments if not environment.given]
    if len(environments) < 2:
        raise BadInput(
            "bisect needs at least two releases. Give a range, such as --torch '>=1.8,<2'."
        )
    if len(plan.cells) > len(environments) or len(set(releases)) < len(releases):
        raise BadInput(
            "bisect takes one build of each release, on one device. Narrow --cuda, --vary and --device."
        )
    return environments
