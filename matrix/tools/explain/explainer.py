"""Decides which cells of a run get an instrumented run, and gives each answer to all the cells that share it."""

import re
import threading
from dataclasses import replace

from matrix.engine.ending import Plain, side_of
from matrix.engine.tracing import Watch
from matrix.judge.signatures import has_in_place_error, shows_an_autograd_error
from matrix.lab.lab import Lab
from matrix.lab.recorder import CellRecorder
from matrix.lab.scheduler import Schedule, run_cells
from matrix.plan.cells import PlannedCell
from matrix.results.explanation import Explanation
from matrix.results.record import Cell

Question = tuple[str | None, ...]
"""Cells with the same one share an explanation."""


class Explainer:
    def __init__(self, lab: Lab, recorder: CellRecorder, *, every_cell: bool) -> None:
        """Takes each distinct in-place failure once, or `every_cell` that autograd ended or that ran to its end."""
        self._lab = lab
        self._recorder = recorder
        self._plan = recorder.plan
        self._every_cell = every_cell
        self._claimed: set[Question] = set()
        self._lock = threading.Lock()

    def run(self, schedule: Schedule) -> None:
        """Runs the plan's cells, and explains them."""
        run_cells(self._lab, self._recorder, replace(schedule, after_batch=self._explain))
        self._explain(list(self._recorder.cells))  # those that were resumed
        self._lab.release()
        self.share_answers()

    def share_answers(self) -> None:
        answers = self._answers()
        for planned in self._recorder.cells:
            self._hand_out(answers, planned)

    def _explain(self, planned_cells: list[PlannedCell]) -> None:
        for planned in planned_cells:
            for cell in filter(self._is_wanted, self._recorder.cells[planned]):
                if self._claim(self._question(cell)):
                    self._lab.progress.step(
                        planned.environment, f"explaining {cell.case} {cell.variant}"
                    )
                    answer = self._watch(planned, cell).explain()
                    self._hand_out({self._question(cell): answer}, planned)

    def _watch(self, planned: PlannedCell, cell: Cell) -> Watch:
        side = side_of(self._plan, replace(planned, variant=cell.variant), planned.environment)
        fresh = not side.target.entry.status_from_a_fork  # as the plain run was
        return Watch(self._lab, side, Plain(cell, cell.variant, cell.torch or ""), fresh=fresh)

    def _hand_out(self, answers: dict[Question, Explanation], planned: PlannedCell) -> None:
        cells = self._recorder.cells[planned]
        waiting = [cell for cell in cells if self._is_wanted(cell) and not cell.explanation]
        for cell in waiting:
            cell.explanation = answers.get(self._question(cell))
        if any(cell.explanation for cell in waiting):
            self._recorder.keep(planned, cells)

    def _claim(self, question: Question) -> bool:
        """Whether it falls to the caller to answer it."""
        with self._lock:
            is_new = question not in self._claimed and question not in self._answers()
            self._claimed.add(question)
        return is_new

    def _answers(self) -> dict[Question, Explanation]:
        finished = list(self._recorder.cells.values())  # a copy, since other threads add to it
        return {
            self._question(cell): cell.explanation
            for cells in finished
            for cell in cells
            if cell.explanation
        }

    def _is_wanted(self, cell: Cell) -> bool:
        if cell.status == "fail":
            return shows_an_autograd_error(cell) if self._every_cell else has_in_place_error(cell)
        is_one_of_many = self._plan.cases[
            cell.case
        ].target.entry.is_suite  # each would cost a session of its own
        return self._every_cell and cell.status in ("pass", "wrong") and not is_one_of_many

    def _question(self, cell: Cell) -> Question:
        if self._every_cell:
            return cell.key
        # A script that asks for torch's version may get to the same error by another way on each release.
        branches = re.search(
            rb"__version__|\bhasattr\(torch,", self._plan.cases[cell.case].target.source
        )
        own_frames = re.findall(
            r'File "([^<"][^"]*", line \d+)', cell.error.traceback if cell.error else ""
        )
        return (
            cell.case,
            cell.variant,
            cell.signature,
            *own_frames,
            cell.torch if branches else None,
        )
