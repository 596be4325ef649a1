"""Shows a tool's progress on standard error: live on a terminal, in plain lines anywhere else."""

import contextlib
import os
import select
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from matrix import cancellation
from matrix.cli.output import tell
from matrix.errors import Interrupted
from matrix.lab.progress import Progress
from matrix.report.text import printable

if TYPE_CHECKING:  # --help imports this module, and should not wait for these
    import rich.progress

    from matrix.results.record import Cell

_MOST_LINES_AT_ONCE = 40


@contextlib.contextmanager
def show_progress() -> Iterator[Progress]:
    is_live = sys.stderr.isatty() and not os.environ.get("CI") and os.environ.get("TERM") != "dumb"
    progress = _LiveProgress() if is_live else _PlainProgress()
    try:
        yield progress
    finally:
        progress.end()


class _PlainProgress(Progress):
    def __init__(self) -> None:
        self._told: set[str] = set()
        self._total = 0
        """The number of cells. It stays 0 in a search, which cannot know it."""
        self._counts: Counter[str] = Counter()
        self._resumed_and_told = 0
        self._lock = threading.Lock()

    def note(self, *lines: str) -> None:
        """Several tools in one command may have the same note, and it is shown once."""
        tell(*(line for line in lines if line not in self._told))
        self._told.update(lines)

    def can_ask(self) -> bool:
        if not sys.stdin.isatty() or not sys.stderr.isatty() or os.environ.get("CI"):
            return False
        try:
            return (
                os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
            )  # a job in the background would be stopped
        except OSError:  # it is not our controlling terminal, so reading it cannot stop us
            return True

    def ask(self, question: str) -> bool:
        while True:
            print(f"{question} [y/n] ", end="", file=sys.stderr, flush=True)
            while not select.select([sys.stdin], [], [], cancellation.POLL_SECONDS)[0]:
                cancellation.check()
            line = os.read(sys.stdin.fileno(), 1024)
            if not line:
                tell("")
                raise Interrupted  # Ctrl-D is no consent to a large download
            if (answer := line.strip().lower()) in (b"y", b"yes", b"n", b"no"):
                return answer.startswith(b"y")

    def expect(self, count: int) -> None:
        self._total = count

    def more_rows(self, count: int) -> None:
        with self._lock:
            if self._total:
                self._total += count

    def begin(self, download_notice: str) -> None:
        if self._counts["resumed"] > self._resumed_and_told:
            self._resumed_and_told = self._counts["resumed"]
            tell(f"Resuming. Cells that keep their results: {self._resumed_and_told}.")
        if self._total:
            tell(download_notice)

    def step(self, environment: str, text: str) -> None:
        tell(f"{environment}: {text}")

    def cells(self, cells: "list[Cell]") -> None:
        with self._lock:
            if len(cells) > _MOST_LINES_AT_ONCE:
                self._counts.update(cell.status for cell in cells)
                self._show_together(cells)
                return
            for cell in cells:
                self._counts[cell.status] += 1
                self._show(cell)

    def recalled(self, cell: "Cell") -> None:
        with self._lock:
            self._counts["resumed"] += 1

    def end(self) -> None:
        self._counts.clear()
        self._resumed_and_told = 0

    def _position(self) -> str:
        return f"{self._counts.total()}/{self._total}" if self._total else str(self._counts.total())

    def _show(self, cell: "Cell") -> None:
        name = f"{cell.environment} {cell.device} {cell.case} {cell.variant}"
        line = f"[{self._position()}] {name}: {cell.status}"
        if self._total and cell.is_unexpected:  # a search expects nothing
            line += ", unexpected"
        if cell.flaky:
            line += ", flaky"
        tell(line)

    def _show_together(self, cells: "list[Cell]") -> None:
        first = cells[0]
        counts = _listed(Counter(cell.status for cell in cells))
        tell(f"[{self._position()}] {first.environment} {first.device} {first.case}: {counts}")


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {status}" for status, count in counts.most_common())


class _LiveProgress(_PlainProgress):
    def __init__(self) -> None:
        super().__init__()
        self._tasks: dict[str, rich.progress.TaskID] = {}

    def step(self, environment: str, text: str) -> None:
        with self._lock:
            self._set_line(environment, printable(f"  {environment}: {text}"))

    def done(self, environment: str) -> None:
        with self._lock:
            if environment in self._tasks:
                self._display.remove_task(self._tasks.pop(environment))

    def end(self) -> None:
        super().end()
        if self._tasks:
            self._display.stop()
            self._tasks.clear()
            del self._display  # the next step starts a new one

    def _show(self, cell: "Cell") -> None:
        self._set_line("", f"{self._position()} cells: {_listed(self._counts)}")

    def _show_together(self, cells: "list[Cell]") -> None:
        self._show(cells[0])

    def _set_line(self, key: str, text: str) -> None:
        """The line with no key comes first, and has the totals."""
        if not self._tasks:
            self._tasks[""] = self._display.add_task("starting", total=None)
            self._display.start()
        if key not in self._tasks:
            self._tasks[key] = self._display.add_task("", total=None)
        self._display.update(self._tasks[key], description=text)

    @cached_property
    def _display(self) -> "rich.progress.Progress":
        import rich.console
        import rich.progress

        return rich.progress.Progress(
            rich.progress.SpinnerColumn(),
            rich.progress.TextColumn("{task.description}", markup=False),
            rich.progress.TimeElapsedColumn(),
            console=rich.console.Console(stderr=True),
            transient=True,
        )
