"""Collects the cells of a run into its results."""

import shlex
from datetime import UTC, datetime
from importlib.metadata import version

from matrix.plan.cells import Plan, PlannedCell
from matrix.results.privacy import Scrubber
from matrix.results.record import (
    CaseRecord,
    Cell,
    EnvironmentRecord,
    Observation,
    Results,
    VariantRecord,
    Verdict,
)
from matrix.run.progress import Progress
from matrix.run.session import planned_record


class Recorder:
    def __init__(self, plan: Plan, scrubber: Scrubber, progress: Progress, options: list[str]) -> None:
        """`options` are the ones that every replay command needs."""
        self._plan = plan
        self._scrubber = scrubber
        self._progress = progress
        self._options = options
        self._started = _now()
        self._environments = {key: planned_record(value) for key, value in plan.environments.items()}
        self.cells: dict[PlannedCell, Cell] = {}

    def opened(self, record: EnvironmentRecord) -> None:
        self._environments[record.id] = self._scrubber.record(record)

    def add(self, planned: PlannedCell, verdict: Verdict, observation: Observation | None = None) -> None:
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
            replay=self._replay(planned),
            **dict(verdict),
            **dict(observation or {}),
        )
        self.cells[planned] = self._scrubber.record(cell)
        self._progress.cell(self.cells[planned])

    def results(self) -> Results:
        return Results(
            torchmatrix=version("torchmatrix"),
            started=self._started,
            finished=_now(),
            requested_devices=list(self._plan.requested_devices),
            notes=[self._scrubber.text(note) for note in self._plan.notes],
            cases=[
                CaseRecord(
                    name=case.name,
                    title=case.title,
                    report=case.report,
                    cause=case.cause,
                    sha256=case.sha256,
                    variants=[
                        VariantRecord(name=variant.name, description=variant.description, role=variant.role)
                        for variant in case.variants
                    ],
                )
                for case in self._plan.cases.values()
            ],
            environments=list(self._environments.values()),
            cells=[self.cells[planned] for planned in self._plan.cells],
        )

    def _replay(self, cell: PlannedCell) -> str:
        case = self._plan.cases[cell.case]
        words = [case.argument, "--variant", cell.variant, *self._plan.environments[cell.environment].options]
        words += ["--device", cell.device, *self._options]
        return " ".join(["torchmatrix run", *(_quoted(self._scrubber.text(word)) for word in words)])


def _quoted(word: str) -> str:
    """A shell expands ~ only outside quotes."""
    return f"~/{shlex.quote(word[2:])}" if word.startswith("~/") else shlex.quote(word)


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)
