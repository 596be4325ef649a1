import typer


def doctor() -> None:
    """Check the engine, the toolkit, GPUs, the driver, the disk and the index."""
    from matrix.backends.checkup import checkup
    from matrix.backends.machine import Machine
    from matrix.report.text import printable
    from matrix.settings import load_settings

    has_problem = False
    for check in checkup(Machine(load_settings())):
        print(printable(f"{check.subject:8} {check.state:8} {check.text}"))
        has_problem |= check.state == "problem"
    raise typer.Exit(3 if has_problem else 0)
