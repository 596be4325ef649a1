"""Decides which cells of a run get an instrumented run, and gives each answer to all the cells that share it."""

import functools
import re
import threading

from matrix.analysis.failures import has_in_place_error
from matrix.backends.machine import Machine
from matrix.errors import CannotRunHere, MachineFault
from matrix.plan.cells import Plan, PlannedCell
from matrix.results.explanation import Explanation
from matrix.results.record import Cell
from matrix.run.explain import explain_cell
from matrix.run.progress import Progress
from matrix.run.recorder import Recorder
from matrix.run.session import Session, in_session

Question = tuple[str | None, ...]
"""Cells with the same one share an explanation."""


class Explainer:
    def __init__(self, plan: Plan, recorder: Recorder, progress: Progress, *, every_cell: bool) -> None:
        """Takes each distinct in-place failure once, or `every_cell` that has that error or ran to its end."""
        self._every_cell = every_cell
        self._plan = plan
        self._recorder = recorder
        self._progress = progress
        self._claimed: set[Question] = set()
        self._lock = threading.Lock()

    def explain_new(self, session: Session, gpu: str | None) -> None:
        """Takes the cells that this session can reproduce while it is open, since the cache may then evict it."""
        for planned, cell in self._wanted().items():
            if self._can_run(session, gpu, planned) and self._claim(self._question(cell)):
                self._progress.step(planned.environment, f"explaining {planned.case} {planned.variant}")
                case = self._plan.cases[planned.case]
                self._recorder.explain(planned, explain_cell(session, case, planned, self._plan.options, cell))

    def finish(self, machine: Machine) -> None:
        for planned, cell in self._wanted().items():
            if self._question(cell) not in self._answers():  # its cells were all resumed
                self._reopen(machine, planned)
        answers = self._answers()
        for planned, cell in self._wanted().items():
            if not cell.explanation and self._question(cell) in answers:
                self._recorder.explain(planned, answers[self._question(cell)])

    def _reopen(self, machine: Machine, planned: PlannedCell) -> None:
        environment, network = self._plan.environments[planned.environment], self._plan.cases[planned.case].network
        say = functools.partial(self._progress.step, environment.id)
        work = functools.partial(self.explain_new, gpu=planned.gpu)
        try:
            in_session(machine, environment, work, say, gpu=planned.gpu, network=network)
        except (MachineFault, CannotRunHere) as problem:
            say(f"cannot explain {planned.case} {planned.variant}: {problem}")
        self._progress.done(environment.id)

    def _can_run(self, session: Session, gpu: str | None, planned: PlannedCell) -> bool:
        same_access = self._plan.cases[planned.case].network == session.access.network
        return planned.environment == session.record.id and same_access and planned.gpu in (None, gpu)

    def _claim(self, question: Question) -> bool:
        with self._lock:
            is_new = question not in self._claimed and question not in self._answers()
            self._claimed.add(question)
        return is_new

    def _question(self, cell: Cell) -> Question:
        if self._every_cell:
            return cell.key
        # A script that asks for torch's version may get to the same error by another way on each release.
        branches = re.search(rb"__version__|\bhasattr\(torch,", self._plan.cases[cell.case].source)
        own_frames = re.findall(r'File "([^<"][^"]*", line \d+)', cell.error.traceback if cell.error else "")
        return (cell.case, cell.variant, cell.signature, *own_frames, cell.torch if branches else None)

    def _wanted(self) -> dict[PlannedCell, Cell]:
        return {
            planned: cell
            for planned, cell in self._recorder.cells.copy().items()  # other threads add to it
            if (cell.status == "fail" and has_in_place_error(cell))
            or (self._every_cell and cell.status in ("pass", "wrong"))
        }

    def _answers(self) -> dict[Question, Explanation]:
        return {self._question(cell): cell.explanation for cell in self._wanted().values() if cell.explanation}
