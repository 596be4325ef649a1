from dataclasses import replace
from pathlib import Path

import typer

from matrix.cli.options import Select, with_option_groups
from matrix.errors import BadInput, CannotRunHere, MachineFault


@with_option_groups
def shell(context: typer.Context, *, select: Select) -> None:
    """Open a shell in one environment, or run the command that follows -- there."""
    from matrix.backends.machine import Machine
    from matrix.cases.case import Case
    from matrix.cli.planning import plan_for
    from matrix.report.text import tell
    from matrix.run.session import Session, in_session
    from matrix.settings import load_settings

    machine = Machine(load_settings())
    anything = Case("shell", "", "script", Path(), "", b"")
    plan = plan_for([anything], select, machine)
    if len(plan.environments) != 1:
        raise BadInput(
            f"A shell opens one environment, and {len(plan.environments)} are selected. Name one: --torch 1.10"
        )
    (environment,) = plan.environments.values()
    if not plan.needed_environments():
        raise MachineFault(f"Cannot open {environment.id}: {plan.cells[0].skip}.")
    gpu = next((cell.gpu for cell in plan.cells if cell.gpu and not cell.skip), None)

    def open_shell(session: Session) -> int:
        session.rest()
        return session.place.shell(context.obj, replace(session.access, network=True))

    try:
        code = in_session(machine, environment, open_shell, lambda text: tell(f"{environment.id}: {text}"), gpu=gpu)
    except CannotRunHere as problem:
        raise MachineFault(str(problem)) from problem
    raise typer.Exit(code)
