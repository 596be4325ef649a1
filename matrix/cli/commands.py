"""Each command parses its options, calls one tool, and prints the answer.

A command imports its tool when it runs, so that --help does not wait for the libraries of them all.
"""

import contextlib
import os
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from matrix.cli.help import CommandWithTopics
from matrix.cli.options import Json, Name, Names, with_option_groups
from matrix.cli.output import deliver
from matrix.cli.progress import show_progress
from matrix.request import (
    Answer,
    BisectOptions,
    CompareOptions,
    FixOptions,
    GpuOptions,
    PlanOptions,
    ReportOptions,
    RunOptions,
    Selection,
    ShrinkOptions,
    SurveyOptions,
    Targets,
    TriageOptions,
    UpgradeOptions,
)

if TYPE_CHECKING:
    from matrix.engine.investigation import Investigation

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
cache_app = typer.Typer(rich_markup_mode=None)
app.add_typer(cache_app, name="cache")


def _naming(context: typer.Context, names: str | list[str] | None, targets: Targets) -> Targets:
    """`context.obj` holds the arguments that followed --."""
    if isinstance(names, str):
        names = [names]
    return replace(targets, names=tuple(names or ()), arguments=context.obj)


@contextlib.contextmanager
def _investigate(
    context: typer.Context, names: str | list[str] | None, targets: Targets, selection: Selection
) -> Iterator["Investigation"]:
    from matrix.engine.investigation import Investigation

    targets = _naming(context, names, targets)
    command = str(context.info_name)
    with (
        show_progress() as progress,
        Investigation(targets, selection, progress, command=command) as investigation,
    ):
        yield investigation


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        deliver(Answer(f"torchmatrix {version('torchmatrix')}"))


@app.callback()
def torchmatrix(
    _: Annotated[
        bool, Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Run a script on real PyTorch builds, and see where it breaks."""


@app.command(cls=CommandWithTopics)
@with_option_groups
def upgrade(
    context: typer.Context,
    names: Annotated[
        list[str] | None,
        Argument(metavar="[PATH]", help="The script that trains. With --static, files or folders."),
    ] = None,
    *,
    selection: Selection,
    targets: Targets,
    options: UpgradeOptions,
    as_json: Json = False,
) -> None:
    """Move old code to the newest release, and prove that it trains the same."""
    from matrix.tools.upgrade.text import render

    if options.static:
        from matrix.tools.upgrade.static import upgrade_statically

        found = upgrade_statically(_naming(context, names, targets), selection, options)
    else:
        from matrix.tools.upgrade.command import upgrade

        with _investigate(context, names, targets, selection) as investigation:
            found = investigation.run_tool(partial(upgrade, options=options))
    deliver(render(found), as_json=as_json)


@app.command(cls=CommandWithTopics)
@with_option_groups
def run(
    context: typer.Context,
    names: Names = None,
    *,
    selection: Selection,
    targets: Targets,
    options: RunOptions,
    nodes: GpuOptions,
    report_options: ReportOptions,
) -> None:
    """Run cases on every selected environment, and write the matrix. Arguments after -- go to the
    scripts."""
    from matrix.tools.run.command import run

    with _investigate(context, names, targets, selection) as investigation:
        answer = run(investigation, options, nodes, report_options)
    deliver(answer)


@app.command(cls=CommandWithTopics)
@with_option_groups
def plan(
    context: typer.Context,
    names: Names = None,
    *,
    selection: Selection,
    targets: Targets,
    gpu_options: GpuOptions,
    options: PlanOptions,
    as_json: Json = False,
) -> None:
    """Show what `run` would do, without downloading or running anything."""
    from matrix.tools.plan import show_plan

    with show_progress() as progress:
        targets = _naming(context, names, targets)
        answer = show_plan(targets, selection, gpu_options, options, progress)
    deliver(answer, as_json=as_json)


@app.command(cls=CommandWithTopics)
@with_option_groups
def bisect(
    context: typer.Context,
    name: Name = None,
    *,
    selection: Selection,
    targets: Targets,
    options: BisectOptions,
    as_json: Json = False,
) -> None:
    """Find each release where a script's outcome changes, and write it up in Markdown."""
    from matrix.tools.bisect.command import bisect
    from matrix.tools.bisect.text import render

    words = tuple(word for word in sys.argv[2:] if word != "--json")
    with _investigate(context, name, targets, selection) as investigation:
        found = investigation.run_tool(partial(bisect, options=replace(options, words=words)))
    deliver(render(found), as_json=as_json)


@app.command(cls=CommandWithTopics)
@with_option_groups
def explain(
    context: typer.Context,
    names: Annotated[
        list[str] | None,
        Argument(
            metavar="[CASE|PATH]...", help="Bundled cases, scripts, notebooks or pytest files."
        ),
    ] = None,
    *,
    selection: Selection,
    targets: Targets,
    as_json: Json = False,
) -> None:
    """Name the lines that overwrite a tensor that backward needs. Arguments after -- go to the
    script."""
    from matrix.tools.explain.command import explain
    from matrix.tools.explain.text import render

    with _investigate(context, names, targets, selection) as investigation:
        found = investigation.run_tool(explain)
    deliver(render(found), as_json=as_json)


@app.command(cls=CommandWithTopics)
@with_option_groups
def compare(
    context: typer.Context,
    name: Name = None,
    *,
    selection: Selection,
    targets: Targets,
    options: CompareOptions,
    as_json: Json = False,
) -> None:
    """Run two releases, devices or versions in lock step, and name the lines that compute something
    else."""
    from matrix.tools.compare.command import compare, render

    with _investigate(context, name, targets, selection) as investigation:
        found = investigation.run_tool(partial(compare, options=options))
    deliver(render(found), as_json=as_json)


@app.command(cls=CommandWithTopics)
@with_option_groups
def fix(
    context: typer.Context,
    name: Name = None,
    *,
    selection: Selection,
    targets: Targets,
    options: FixOptions,
    as_json: Json = False,
) -> None:
    """Write a patch for an error of autograd's or of a known change, or for a silent write, and
    prove that it trains right."""
    from matrix.tools.fix.command import fix
    from matrix.tools.fix.text import render

    with _investigate(context, name, targets, selection) as investigation:
        found = investigation.run_tool(partial(fix, options=options))
    deliver(render(found), as_json=as_json)


@app.command(cls=CommandWithTopics)
@with_option_groups
def shrink(
    context: typer.Context,
    name: Name = None,
    *,
    selection: Selection,
    targets: Targets,
    options: ShrinkOptions,
    as_json: Json = False,
) -> None:
    """Turn what fails, or computes otherwise, into one short script that needs only torch."""
    from matrix.tools.shrink.command import shrink
    from matrix.tools.shrink.result import render

    with _investigate(context, name, targets, selection) as investigation:
        found = investigation.run_tool(partial(shrink, options=options))
    deliver(render(found), as_json=as_json)


@app.command(cls=CommandWithTopics)
@with_option_groups
def triage(
    context: typer.Context,
    name: Name = None,
    *,
    selection: Selection,
    targets: Targets,
    options: TriageOptions,
    as_json: Json = False,
) -> None:
    """Take an issue, an error or a script to its release, its line, a proved fix and a minimal
    script. Start here."""
    from matrix.tools.triage.command import triage
    from matrix.tools.triage.text import render

    with _investigate(context, name, targets, selection) as investigation:
        found = triage(investigation, options)
    deliver(render(found), as_json=as_json)


@app.command(cls=CommandWithTopics)
@with_option_groups
def survey(
    context: typer.Context, *, selection: Selection, options: SurveyOptions, as_json: Json = False
) -> None:
    """Measure PyTorch's own names and operators, and say what differs between releases."""
    from matrix.tools.survey.command import survey
    from matrix.tools.survey.text import render

    with _investigate(context, None, Targets(), selection) as investigation:
        found = survey(investigation, options)
    deliver(render(found), as_json=as_json)


@app.command(cls=CommandWithTopics)
def api(
    subject: Annotated[
        str, Argument(metavar="NAME|PATH", help="A name, as F.softplus, or a file or a folder.")
    ],
    as_json: Json = False,
) -> None:
    """Say which releases have a name and what changed in it, or have all that some code uses."""
    is_a_folder = os.access(subject, os.F_OK) and Path(subject).is_dir()
    if is_a_folder or "/" in subject or subject.endswith((".py", ".ipynb")):
        from matrix.tools.api.path import about_a_path

        answer = about_a_path(subject)
    else:
        from matrix.tools.api.name import about_a_name

        answer = about_a_name(subject)
    deliver(answer, as_json=as_json)


@app.command(cls=CommandWithTopics)
@with_option_groups
def report(
    folders: Annotated[
        list[Path], Argument(metavar="RUN_DIR...", help="Output folders, or a folder of them.")
    ],
    *,
    options: ReportOptions,
    plan_file: Annotated[
        Path | None,
        Option("--plan", metavar="FILE", help="The shards' plan, in case that none has arrived."),
    ] = None,
) -> None:
    """Merge shards and runs into one report, and exit as one run of them all would have."""
    from matrix.tools.report import report

    with show_progress() as progress:
        answer = report(folders, plan_file, options, progress)
    deliver(answer)


@app.command(cls=CommandWithTopics)
@with_option_groups
def shell(
    context: typer.Context,
    *,
    selection: Selection,
    project: Annotated[
        Path | None, Option(metavar="DIR", help="With what this project's tests need.")
    ] = None,
) -> None:
    """Open a shell in one environment, or run the command that follows -- there."""
    from matrix.tools.shell import open_shell

    with _investigate(context, None, Targets(project=project), selection) as investigation:
        answer = open_shell(investigation, context.obj)
    deliver(answer)


@app.command()
def doctor(
    context: typer.Context,
    gpu_cells: Annotated[
        bool,
        Option(
            "--gpu-cells",
            help="Run the bundled cases on the GPU's oldest and newest builds instead.",
        ),
    ] = False,
    backend: Annotated[
        Literal["local", "docker"] | None, Option(help="With --gpu-cells, where they run.")
    ] = None,
) -> None:
    """Check the engine, the toolkit, GPUs, the driver, the disk and the index."""
    from matrix.tools.doctor import examine, prove_gpus

    with _investigate(context, None, Targets(), Selection(backend=backend)) as investigation:
        answer = prove_gpus(investigation) if gpu_cells else examine(investigation.machine)
    deliver(answer)


@cache_app.callback(invoke_without_command=True)
def cache(context: typer.Context) -> None:
    """List the cached environments with their sizes, or prune them."""
    if context.invoked_subcommand is None:
        list_environments()


@cache_app.command("list")
def list_environments() -> None:
    """List the cached environments, the least recently used first."""
    from matrix.tools.cache import list_cache

    deliver(list_cache())


@cache_app.command()
def prune(
    to: Annotated[
        str | None, Option(metavar="SIZE", help="Shrink to this, as 10GB. [default: the budget]")
    ] = None,
    everything: Annotated[bool, Option("--all", help="Remove all that is not in use.")] = False,
) -> None:
    """Remove what killed runs left, then the least recently used environments."""
    from matrix.tools.cache import prune_cache

    deliver(prune_cache(to, everything=everything))
