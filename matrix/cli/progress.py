"""Shows a run's progress on standard error: live on a terminal, in plain lines anywhere else."""

import contextlib
import os
import sys
import threading
from collections import Counter
from collections.abc import Iterator

from matrix.plan.environment import Environment
from matrix.report.downloads import download_notice
from matrix.report.text import printable, tell
from matrix.results.record import Cell
from matrix.run.progress import Progress


@contextlib.contextmanager
def show_progress(total: int | None) -> Iterator[Progress]:
    """With no total, as in a search, there is no notice of downloads either."""
    if not sys.stderr.isatty() or os.environ.get("CI") or os.environ.get("TERM") == "dumb":
        yield _Lines(total)
        return
    live = _Live(total)
    with live.display:
        yield live


class _Lines(Progress):
    def __init__(self, total: int | None) -> None:
        self._total = total
        self._counts: Counter[str] = Counter()
        self._lock = threading.Lock()

    def begin(self, downloads: dict[Environment, int | None]) -> None:
        if resumed := self._counts["resumed"]:
            tell(f"Resuming: {resumed} cells keep their results.")
        if self._total:
            tell(download_notice(downloads))

    def step(self, environment: str, text: str) -> None:
        tell(f"{environment}: {text}")

    def cell(self, cell: Cell) -> None:
        with self._lock:
            self._counts[cell.status] += 1
            self._show(cell)

    def recalled(self, cell: Cell) -> None:
        with self._lock:
            self._counts["resumed"] += 1

    def more_cells(self, count: int) -> None:
        with self._lock:
            self._total = self._total and self._total + count

    def _position(self) -> str:
        return f"{self._counts.total()}/{self._total}" if self._total else str(self._counts.total())

    def _show(self, cell: Cell) -> None:
        marks = ", unexpected" * (cell.expected is False and bool(self._total)) + ", flaky" * cell.flaky
        tell(f"[{self._position()}] {cell.environment} {cell.device} {cell.case} {cell.variant}: {cell.status}{marks}")


class _Live(_Lines):
    def __init__(self, total: int | None) -> None:
        import rich.console
        import rich.progress

        super().__init__(total)
        self.display = rich.progress.Progress(
            rich.progress.SpinnerColumn(),
            rich.progress.TextColumn("{task.description}", markup=False),
            rich.progress.TimeElapsedColumn(),
            console=rich.console.Console(stderr=True),
            transient=True,
        )
        self._overall = self.display.add_task("starting", total=None)
        self._tasks: dict[str, rich.progress.TaskID] = {}

    def step(self, environment: str, text: str) -> None:
        with self._lock:
            if environment not in self._tasks:
                self._tasks[environment] = self.display.add_task("", total=None)
            self.display.update(self._tasks[environment], description=printable(f"  {environment}: {text}"))

    def done(self, environment: str) -> None:
        with self._lock:
            if environment in self._tasks:
                self.display.remove_task(self._tasks.pop(environment))

    def _show(self, cell: Cell) -> None:
        counts = ", ".join(f"{count} {status}" for status, count in self._counts.most_common())
        self.display.update(self._overall, description=f"{self._position()} cells: {counts}")
