from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from matrix.cli.options import DEFAULT_OUT


def report(
    run_dir: Annotated[Path, Argument(metavar="RUN_DIR", help="The output folder of a run.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where the report goes.")] = DEFAULT_OUT,
) -> None:
    """Render stored results again, and exit as their run did."""
    from matrix.cli.publish import publish
    from matrix.results.folder import claim, load_results

    results = load_results(run_dir)
    with claim(out):
        raise typer.Exit(publish(results, out))
