import json
from collections import Counter

import typer

from matrix.cli.options import Cases, Json, Scripts, Select, with_option_groups


@with_option_groups
def plan(
    context: typer.Context, cases: Cases = None, *, select: Select, scripts: Scripts, as_json: Json = False
) -> None:
    """Show what `run` would do, without downloading or running anything."""
    from matrix.backends.machine import Machine
    from matrix.cli.planning import cases_for, plan_for
    from matrix.cli.progress import download_notice
    from matrix.report.text import printable, tell
    from matrix.settings import load_settings

    machine = Machine(load_settings())
    planned = plan_for(cases_for(cases, scripts, context.obj), select, machine)
    tell(*planned.notes)
    if as_json:
        environments = planned.environments
        cells = [
            vars(cell) | {"torch": environments[cell.environment].torch, "cuda": environments[cell.environment].cuda}
            for cell in planned.cells
        ]
        print(json.dumps({"cells": cells, "like": None}, indent=1))
        return
    width = max(map(len, planned.environments))
    columns = Counter((cell.environment, cell.gpu or cell.device, cell.skip) for cell in planned.cells)
    for (environment, device, skip), count in columns.items():
        print(printable(f"{environment:{width}}  {device:4}  {count:3} cells" + (f"  skipped: {skip}" if skip else "")))
    print(download_notice({item: machine.download_size(item) for item in planned.needed_environments()}))
