"""Collects the cells of a run: into the journal as they finish, and into its results at the end."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import version

from matrix.cases.case import ALL_TESTS, Case
from matrix.cases.dependencies import local_stamps
from matrix.files import decode
from matrix.plan.cells import Plan, PlannedCell
from matrix.plan.environment import short_hash
from matrix.results.explanation import Explanation
from matrix.results.journal import Journal, Line
from matrix.results.privacy import Scrubber
from matrix.results.pytest_rows import with_test_rows
from matrix.results.record import CaseRecord, Cell, EnvironmentRecord, Results, VariantRecord
from matrix.run.attempts import Outcome
from matrix.run.inspection import planned_record
from matrix.run.progress import Progress
from matrix.run.replay import command_line, replay_words

_LONGEST_SOURCE = 100_000


class Recorder:
    def __init__(self, plan: Plan, scrubber: Scrubber, progress: Progress, journal: Journal | None) -> None:
        self._plan = plan
        self._scrubber = scrubber
        self._progress = progress
        self._journal = journal
        self._notes: set[str] = set()
        self._started = _now()
        self._version = version("torchmatrix")
        self._environments = {key: planned_record(value) for key, value in plan.environments.items()}
        self.cells: dict[PlannedCell, Cell] = {}

    def opened(self, record: EnvironmentRecord) -> None:
        self._environments[record.id] = self._scrubber.record(record)

    def note_withheld(self, case: Case, names: Collection[str]) -> None:
        """A script that globs, or that reads a file only if it is there, runs on without it and says nothing."""
        if names:
            listed = ", ".join(sorted({name.partition("/")[0] if name[:2] != ".." else name for name in names})[:5])
            note = (
                f"{case.name} names {listed}, which did not travel to its container. If it reads that, use --include."
            )
            self._notes.add(note)

    def recall(self, planned: PlannedCell) -> bool:
        """Whether the cell has its result: from this run, or from the journal if nothing has changed."""
        if planned not in self.cells and self._journal and (line := self._journal.find(self._fingerprint(planned))):
            if self._environments[planned.environment].python is None:
                self._environments[planned.environment] = line.environment
            self.cells[planned] = line.cell
            self._progress.recalled(line.cell)
        return planned in self.cells

    def add(self, planned: PlannedCell, outcome: Outcome) -> None:
        environment = self._environments[planned.environment]
        cell = Cell(
            case=planned.case,
            variant=planned.variant,
            environment=planned.environment,
            device=planned.device,
            gpu=planned.gpu,
            torch=environment.torch,
            cuda=environment.cuda,
            python=environment.python,
            backend=environment.backend,
            whole_file=planned.variant == ALL_TESTS,
            cuda_as_cpu=self._plan.options.cuda_as_cpu and planned.device == "cpu",
            replay=command_line("run", replay_words(self._plan, planned), self._scrubber),
            **dict(outcome.verdict),
            **dict(outcome.observation),
        )
        self._progress.cell(self._keep(planned, cell))

    def explain(self, planned: PlannedCell, explanation: Explanation) -> None:
        self._keep(planned, self.cells[planned].model_copy(update={"explanation": explanation}))

    def _keep(self, planned: PlannedCell, cell: Cell) -> Cell:
        cell = self.cells[planned] = self._scrubber.record(cell)
        if self._journal and cell.ran:
            environment = self._environments[planned.environment]
            self._journal.add(Line(fingerprint=self._fingerprint(planned), cell=cell, environment=environment))
        return cell

    def results(self) -> Results:
        by_slot = defaultdict(list)
        for planned, cell in self.cells.items():
            is_test = self._plan.cases[planned.case].kind == "pytest"
            by_slot[replace(planned, variant=ALL_TESTS) if is_test else planned].append(cell)
        results = Results(
            torchmatrix=self._version,
            started=self._started,
            finished=_now(),
            requested_devices=list(self._plan.requested_devices),
            notes=[self._scrubber.text(note) for note in (*self._plan.notes, *sorted(self._notes))],
            cases=[self._scrubber.record(_case_record(case)) for case in self._plan.cases.values()],
            environments=list(self._environments.values()),
            cells=[cell for planned in self._plan.cells for cell in by_slot[planned]],
        )
        return with_test_rows(results)

    def _fingerprint(self, planned: PlannedCell) -> str:
        case, environment = self._plan.cases[planned.case], self._plan.environments[planned.environment]
        # What a given interpreter or image holds can change, and is known only once it is open.
        contents = self._environments[environment.id] if environment.given else local_stamps(environment.requirements)
        inputs = (case.digest, case.variant(planned.variant), environment, contents, self._plan.options, self._version)
        return short_hash(planned, inputs, length=24)


def _case_record(case: Case) -> CaseRecord:
    return CaseRecord(
        name=case.name,
        kind=case.kind,
        title=case.title,
        report=case.report,
        cause=case.cause,
        script=case.script,
        source=decode(case.source) if len(case.source) <= _LONGEST_SOURCE else "",
        sha256=case.sha256,
        variants=[VariantRecord(name=v.name, description=v.description, role=v.role) for v in case.variants],
    )


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)
