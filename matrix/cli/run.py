import os
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from matrix.cli.options import DEFAULT_OUT, Cases, Scripts, Select, with_option_groups


@with_option_groups
def run(
    context: typer.Context,
    cases: Cases = None,
    *,
    select: Select,
    scripts: Scripts,
    out: Annotated[Path, Option(metavar="DIR", help="Where the report goes.")] = DEFAULT_OUT,
    jobs: Annotated[
        int | None, Option("--jobs", "-j", min=1, metavar="N", help="Environments at a time. [default: cores, to 4]")
    ] = None,
    resume: Annotated[bool, Option("--resume", help="Run only what is missing from --out, or has changed.")] = False,
    explain: Annotated[bool, Option("--explain", help="Name the line behind each in-place error.")] = False,
) -> None:
    """Run cases on every selected environment, and write the matrix. Arguments after -- go to the scripts."""
    from matrix.backends.machine import Machine
    from matrix.cli.planning import cases_for, plan_for, profile_for
    from matrix.cli.progress import show_progress
    from matrix.cli.publish import publish
    from matrix.report.text import tell
    from matrix.results.folder import claim
    from matrix.results.journal import Journal
    from matrix.run.scheduler import RunOptions, run_plan
    from matrix.run.session import CellOptions
    from matrix.settings import load_settings

    machine = Machine(load_settings())
    plan = plan_for(cases_for(cases, scripts, context.obj), select, machine)
    cell_options = CellOptions(scripts.timeout, scripts.cuda_as_cpu, scripts.fresh)
    options = RunOptions(
        jobs or min(os.cpu_count() or 1, 4), cell_options, explain=explain or profile_for(select, machine).explain
    )
    with claim(out):
        tell(*plan.notes)
        with show_progress(len(plan.cells)) as progress:
            results = run_plan(plan, machine, options, progress, Journal(out, resume=resume))
        raise typer.Exit(publish(results, out))
