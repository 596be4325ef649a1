"""Shows a run's progress on standard error: live on a terminal, in plain lines anywhere else."""

import contextlib
import os
import sys
import threading
from collections.abc import Iterator

from matrix.report.text import printable, tell
from matrix.results.record import Cell
from matrix.run.progress import Progress


@contextlib.contextmanager
def show_progress(total: int | None) -> Iterator[Progress]:
    if not sys.stderr.isatty() or os.environ.get("CI") or os.environ.get("TERM") == "dumb":
        yield _Lines(total)
        return
    live = _Live(total)
    with live.display:
        yield live


class _Lines(Progress):
    def __init__(self, total: int | None) -> None:
        self._of_total = f"/{total}" if total else ""
        self._count = 0
        self._lock = threading.Lock()

    def step(self, environment: str, text: str) -> None:
        tell(f"{environment}: {text}")

    def cell(self, cell: Cell) -> None:
        with self._lock:
            self._count += 1
            marks = ", unexpected" * (cell.expected is False) + ", flaky" * cell.flaky
            where = f"{cell.environment} {cell.device} {cell.case} {cell.variant}"
            tell(f"[{self._count}{self._of_total}] {where}: {cell.status}{marks}")


class _Live(Progress):
    def __init__(self, total: int | None) -> None:
        import rich.console
        import rich.progress

        self.display = rich.progress.Progress(
            rich.progress.SpinnerColumn(),
            rich.progress.TextColumn("{task.description}", markup=False),
            rich.progress.TimeElapsedColumn(),
            console=rich.console.Console(stderr=True),
            transient=True,
        )
        self._total = total
        self._overall = self.display.add_task("starting", total=None)
        self._tasks: dict[str, rich.progress.TaskID] = {}
        self._cells: list[str] = []

    def step(self, environment: str, text: str) -> None:
        if environment not in self._tasks:
            self._tasks[environment] = self.display.add_task("", total=None)
        self.display.update(self._tasks[environment], description=printable(f"  {environment}: {text}"))

    def cell(self, cell: Cell) -> None:
        self._cells.append(cell.status)
        counts = ", ".join(f"{self._cells.count(status)} {status}" for status in sorted(set(self._cells)))
        of_total = f" of {self._total}" if self._total else ""
        self.display.update(self._overall, description=f"{len(self._cells)}{of_total} cells: {counts}")

    def done(self, environment: str) -> None:
        if environment in self._tasks:
            self.display.remove_task(self._tasks.pop(environment))
