import os
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from matrix.cli.options import DEFAULT_OUT, Cases, Select, Variants, with_option_groups
from matrix.errors import BadInput

_LONGEST_TIMEOUT = 7 * 24 * 3600


@with_option_groups
def run(
    cases: Cases = None,
    *,
    select: Select,
    variants: Variants = None,
    out: Annotated[Path, Option(metavar="DIR", help="Where the report goes.")] = DEFAULT_OUT,
    jobs: Annotated[
        int | None,
        Option("--jobs", "-j", min=1, metavar="N", help="Environments at a time. [default: cores, to 4]"),
    ] = None,
    timeout: Annotated[
        float | None, Option(metavar="SECONDS", help="The limit for each cell. [default: the case's, or 300]")
    ] = None,
) -> None:
    """Run cases on every selected environment, and write the matrix."""
    from matrix.backends.machine import Machine
    from matrix.cases.load import load_cases, only_variants
    from matrix.cli.planning import download_notice, plan_for
    from matrix.cli.progress import show_progress
    from matrix.cli.publish import publish
    from matrix.report.text import tell
    from matrix.results.folder import claim
    from matrix.run.scheduler import RunOptions, run_plan
    from matrix.settings import load_settings

    if timeout is not None and not 0 < timeout <= _LONGEST_TIMEOUT:
        raise BadInput(f"--timeout takes seconds above 0 and up to {_LONGEST_TIMEOUT}, not {timeout:g}.")
    machine = Machine(load_settings())
    plan = plan_for(only_variants(load_cases(cases or []), variants or []), select, machine)
    options = RunOptions(jobs or min(os.cpu_count() or 1, 4), timeout)
    with claim(out):
        tell(*plan.notes, download_notice(plan, machine))
        with show_progress(len(plan.cells)) as progress:
            results = run_plan(plan, machine, options, progress)
        raise typer.Exit(publish(results, out))
