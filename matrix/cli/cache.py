from datetime import datetime
from typing import Annotated

import typer
from typer import Option

from matrix.errors import BadInput
from matrix.sizes import parse_size, show_size

app = typer.Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def cache(context: typer.Context) -> None:
    """List the cached environments with their sizes, or prune them."""
    if context.invoked_subcommand is None:
        show()


@app.command("list")
def show() -> None:
    """List the cached environments, the least recently used first."""
    from matrix.backends.disk import disk_usage
    from matrix.backends.machine import Machine
    from matrix.settings import load_settings

    store = Machine(load_settings()).cache
    for entry in store.entries():
        size = show_size(disk_usage([entry.folder]) + store.image_size(entry))
        used = f"used {datetime.fromtimestamp(entry.last_used()):%Y-%m-%d %H:%M}"
        state = (used if entry.facts() else "unfinished") + (", in use" if store.is_in_use(entry) else "")
        print(f"{entry.key:34} {size:>8}  {state}")
    total = store.size()
    print(f"{store.root} holds {show_size(total)}, counting shared files once.")
    print(f"Its budget is {show_size(store.budget(total))}, and the disk has {show_size(store.free_space())} free.")


@app.command()
def prune(
    to: Annotated[str | None, Option(metavar="SIZE", help="Shrink to this, as 10GB. [default: the budget]")] = None,
    everything: Annotated[bool, Option("--all", help="Remove all that is not in use.")] = False,
) -> None:
    """Remove what killed runs left, then the least recently used environments."""
    from matrix.backends.machine import Machine
    from matrix.settings import load_settings

    machine = Machine(load_settings())
    store = machine.cache
    try:
        target = 0 if everything else parse_size(to) if to else store.budget(store.size())
    except ValueError as problem:
        raise BadInput(f"--to: {problem}.") from problem
    machine.clear_abandoned_containers()
    store.prune(target, print)
    show()
