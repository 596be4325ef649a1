import json
from typing import Annotated

import typer
from typer import Argument

from matrix.cli.options import DEFAULT_JOBS, Json, Scripts, Select, with_option_groups


@with_option_groups
def explain(
    context: typer.Context,
    cases: Annotated[
        list[str], Argument(metavar="CASE|PATH...", help="A bundled case, a script, a notebook or a pytest file.")
    ],
    *,
    select: Select,
    scripts: Scripts,
    as_json: Json = False,
) -> None:
    """Name the lines that overwrite a tensor that backward needs. Arguments after -- go to the script."""
    from matrix.backends.machine import Machine
    from matrix.cli.planning import cases_for, plan_for, with_options
    from matrix.cli.progress import show_progress
    from matrix.plan.snapshot import snapshot
    from matrix.report.explanation import explanation_json, explanation_text, is_answered
    from matrix.report.text import tell
    from matrix.run.explain_choice import as_reported, one_environment_each
    from matrix.run.scheduler import RunOptions, run_plan
    from matrix.settings import load_settings

    machine = Machine(load_settings())
    chosen = cases_for(cases, scripts, context.obj)
    plan = plan_for(chosen if scripts.variants else [as_reported(case) for case in chosen], select, machine)
    if not (select.torch or select.profile or select.interpreter or select.image or select.like):
        plan = one_environment_each(plan, machine)
    options = RunOptions(DEFAULT_JOBS, explain=True, explain_every_cell=True)
    tell(*plan.notes)
    with snapshot(plan) as plan, show_progress(None) as progress:
        cells = run_plan(with_options(plan, scripts), machine, options, progress).cells
    print(json.dumps(explanation_json(cells), indent=2) if as_json else explanation_text(cells))
    ran = [cell for cell in cells if cell.ran]
    if not all(map(is_answered, ran)):
        raise typer.Exit(1)
    if not ran or any(cell.status == "error" for cell in cells):
        raise typer.Exit(3)
