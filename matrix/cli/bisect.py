import json
import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer import Argument, Option

from matrix.cli.options import DEFAULT_JOBS, Json, Scripts, Select, with_option_groups
from matrix.errors import BadInput

if TYPE_CHECKING:
    from matrix.cases.case import Case
    from matrix.plan.cells import Plan
    from matrix.plan.environment import Environment
    from matrix.results.bisection import Bisection, Probe


@with_option_groups
def bisect(
    context: typer.Context,
    case: Annotated[str, Argument(metavar="CASE|PATH", help="A bundled case, script, notebook or pytest file.")],
    *,
    select: Select,
    scripts: Scripts,
    by: Annotated[Literal["outcome", "output", "warning"], Option(help="What counts as a change.")] = "outcome",
    try_all: Annotated[bool, Option("--all", help="Try every release, for a change that comes and goes.")] = False,
    as_json: Json = False,
) -> None:
    """Find each release where a script's outcome changes, and write it up in Markdown."""
    from matrix.backends.machine import Machine
    from matrix.cli.planning import cases_for, plan_for, with_options
    from matrix.cli.progress import show_progress
    from matrix.plan.snapshot import snapshot
    from matrix.report.bisection import bisection_markdown
    from matrix.report.text import printable, tell
    from matrix.results.privacy import Scrubber
    from matrix.run.bisection import Bisector
    from matrix.run.replay import command_line
    from matrix.run.scheduler import RunOptions
    from matrix.settings import load_settings

    if select.like:
        raise BadInput("--like names one environment, and bisect searches many. Use it with `run`.")
    machine = Machine(load_settings())
    row = _one_row(cases_for([case], scripts, context.obj))
    names_releases = select.torch or select.profile or select.interpreter or select.image
    select = replace(select, torch=select.torch if names_releases else ["all"], device=select.device or ["cpu"])
    plan = with_options(plan_for([row], select, machine, every_patch=True), scripts)
    environments = _in_order(plan)
    tell(*plan.notes)
    options = RunOptions(DEFAULT_JOBS)
    with snapshot(plan) as plan, show_progress(None) as progress:
        found = Bisector(plan, environments, by, machine, options, progress).bisect(try_all=try_all)
    words = [word for word in sys.argv[2:] if word != "--json"]
    markdown = bisection_markdown(found, row.name, command_line("bisect", words, Scrubber(machine.cache.root)))
    print(json.dumps(_as_json(found) | {"markdown": markdown}, indent=1) if as_json else printable(markdown))
    raise typer.Exit(0 if found.has_answer else 3)


def _one_row(cases: "list[Case]") -> "Case":
    from matrix.cases.case import reported_variant

    if len(cases) != 1:
        raise BadInput(f"bisect takes one case, and that folder holds {len(cases)}. Name one of them.")
    (case,) = cases
    reported = reported_variant(case.variants)
    if len(case.variants) > 1 and not reported:
        raise BadInput(f"bisect takes one variant. Choose with --variant: {', '.join(v.name for v in case.variants)}.")
    return replace(case, variants=(reported,)) if reported else case


def _in_order(plan: "Plan") -> "list[Environment]":
    from matrix.results.record import version_order

    environments = sorted(plan.environments.values(), key=lambda environment: version_order(environment.torch))
    releases = [environment.torch for environment in environments if not environment.given]
    if len(environments) < 2:
        raise BadInput("bisect needs at least two releases. Give a range, such as --torch '>=1.8,<2'.")
    if len(plan.cells) > len(environments) or len(set(releases)) < len(releases):
        raise BadInput("bisect takes one build of each release, on one device. Narrow --cuda and --device.")
    if not plan.needed_environments():
        raise BadInput(f"None of these releases can run here: {plan.cells[-1].skip}.")
    return environments


def _as_json(found: "Bisection") -> dict[str, Any]:
    def side(probe: "Probe") -> dict[str, Any]:
        keys = {"torch", "variant", "status", "signature", "label", "error", "stdout", "warnings", "python", "cuda"}
        return probe.cell.model_dump(include=keys) | {"numpy": probe.surroundings["NumPy"]}

    transitions = [
        {"before": side(item.before), "after": side(item.after), "untested": item.untested, "blame": item.blame}
        for item in found.transitions
    ]
    return {"transitions": transitions, **found.model_dump(include={"tried", "untried", "untestable"})}
