"""Collects the cells of a run: into the journal as they finish, and into its results at the end."""

import os
import re
import shlex
from datetime import UTC, datetime
from functools import lru_cache
from importlib.metadata import version

from matrix.catalog.changes import TORCH, Change, as_script
from matrix.catalog.packages import packages_of
from matrix.judge.settling import Settled, not_run
from matrix.judge.verdict import Verdict
from matrix.lab.inputs import changed_input, variables_digest
from matrix.lab.inspection import planned_record
from matrix.lab.lab import Lab
from matrix.plan.cells import Plan, PlannedCell
from matrix.plan.environment import short_hash
from matrix.plan.shards import only_shard, plan_parts, split
from matrix.results.journal import Input, Journal, JournalLine
from matrix.results.merge import with_test_rows
from matrix.results.record import (
    CaseRecord,
    Cell,
    ChangeRecord,
    EnvironmentRecord,
    Owed,
    Results,
    Shard,
    VariantRecord,
)
from matrix.results.redaction import Redactor
from matrix.targets.case import Case
from matrix.targets.requirements import COMPANIONS, name_of
from matrix.targets.secret_files import secrets_given_to
from matrix.targets.target import Target
from matrix.targets.working_tree import local_stamps

_LONGEST_SOURCE = 100_000


class CellRecorder:
    """Observations come redacted. The other text that gets published is redacted here."""

    def __init__(
        self, plan: Plan, lab: Lab, journal: Journal | None = None, round_name: str = ""
    ) -> None:
        """If one journal serves several runs of the same cells, `round_name` tells them apart."""
        self.plan = plan
        self.cells: dict[PlannedCell, list[Cell]] = {}
        self._redactor = lab.redactor
        for case in plan.cases.values():  # its source is published even if it never runs
            self._redactor.learn(secrets_given_to(case.target))
        self._progress = lab.progress
        self._journal = journal
        self._round_name = round_name
        self._notes: set[str] = set()
        self._inputs: dict[PlannedCell, dict[str, Input] | None] = {}
        self._outdated: set[str] = set()
        self._variables_by_case = {
            name: variables_digest(case.target) for name, case in plan.cases.items() if journal
        }
        self._started = _now()
        self._version = version("torchmatrix")
        self._environments = {
            key: planned_record(value) for key, value in plan.environments.items()
        }

    @property
    def can_be_resumed(self) -> bool:
        return self._journal is not None

    def opened(self, record: EnvironmentRecord) -> None:
        self._environments[record.id] = record

    def note(self, text: str) -> None:
        self._notes.add(text)

    def recall(self, planned: PlannedCell) -> bool:
        """Whether the cell has a result from this run, or one from the journal that holds."""
        if planned in self.cells:
            return True
        line = self._journal.find(self._fingerprint(planned)) if self._journal else None
        if line is None or self._is_outdated(line, planned):
            return False
        self._inputs[planned] = line.inputs
        if self._environments[planned.environment].python is None:
            self._environments[planned.environment] = line.environment
        self.cells[planned] = line.cells
        self._progress.more_rows(len(line.cells) - 1)
        for cell in line.cells:
            self._progress.recalled(cell)
        return True

    def add(
        self, planned: PlannedCell, rows: dict[str, Settled], inputs: dict[str, Input] | None = None
    ) -> None:
        names_a_secret = inputs and self._redactor.only_secrets(list(inputs)) != list(inputs)
        self._inputs[planned] = None if names_a_secret else inputs
        packages = self._notable_packages(planned)
        cells = [
            self._cell(planned, variant, settled, packages) for variant, settled in rows.items()
        ]
        self.keep(planned, cells)
        self._progress.more_rows(len(cells) - 1)
        self._progress.cells(cells)

    def add_not_run(self, planned: PlannedCell, verdict: Verdict) -> None:
        verdict = verdict.model_copy(update={"reason": self._redactor.value(verdict.reason)})
        self.add(planned, {planned.variant: not_run(verdict)})

    def keep(self, planned: PlannedCell, cells: list[Cell]) -> None:
        self.cells[planned] = cells
        is_worth_resuming = any(cell.ran for cell in cells) and all(
            cell.ran or cell.own_skip for cell in cells
        )
        if self._journal and is_worth_resuming:
            line = JournalLine(
                fingerprint=self._fingerprint(planned),
                cells=cells,
                environment=self._environments[planned.environment],
                variables=self._variables(planned),
                inputs=self._inputs[planned],
            )
            self._journal.add(line)

    def results(self) -> Results:
        results = Results(
            torchmatrix=self._version,
            started=self._started,
            finished=_now(),
            requested_devices=list(self.plan.requested_devices),
            notes=[self._redactor.text(note) for note in (*self.plan.notes, *sorted(self._notes))],
            cases=[self._case_record(case) for case in self.plan.cases.values()],
            environments=list(self._environments.values()),
            cells=[cell for planned in self.plan.cells for cell in self.cells.get(planned, [])],
        )
        return with_test_rows(results)

    def _is_outdated(self, line: JournalLine, planned: PlannedCell) -> bool:
        """Says why, once for each cause."""
        if line.variables != self._variables(planned):
            cause = "the environment's variables have changed"
        elif line.inputs is None:
            cause = "it is not known which files it read"
        elif path := changed_input(line.inputs, self.plan.target_for(planned)):
            cause = f"{path} has changed"
        else:
            return False
        note = f"{planned.case} is run again: {cause}."
        if note not in self._outdated:
            self._outdated.add(note)
            self._progress.note(note)
        return True

    def _variables(self, planned: PlannedCell) -> str:
        """A container gets none of the user's."""
        is_local = self.plan.environments[planned.environment].backend == "local"
        return self._variables_by_case[planned.case] if is_local else ""

    def _notable_packages(self, planned: PlannedCell) -> dict[str, str]:
        names = {"numpy", *self.plan.environments[planned.environment].varied}
        for module in self.plan.cases[planned.case].target.dependencies.imported:
            names.update(map(name_of, packages_of(module)))
        names -= {"torch", "pytest", *COMPANIONS}
        installed = {
            name_of(name): version
            for name, version in self._environments[planned.environment].packages.items()
        }
        return {name: installed[name] for name in sorted(names & installed.keys())}

    def _cell(
        self, planned: PlannedCell, variant: str, settled: Settled, packages: dict[str, str]
    ) -> Cell:
        environment = self._environments[planned.environment]
        return Cell(
            case=planned.case,
            variant=variant,
            environment=planned.environment,
            device=planned.device,
            gpu=planned.gpu,
            torch=environment.torch,
            cuda=environment.cuda,
            python=environment.python,
            backend=environment.backend,
            packages=packages,
            whole_file=self.plan.cases[planned.case].target.entry.is_whole_file(variant),
            cuda_as_cpu=self.plan.options.cuda_as_cpu and planned.device == "cpu",
            replay=replay_command(self.plan, planned, variant, self._redactor),
            **dict(settled),
        )

    def _case_record(self, case: Case) -> CaseRecord:
        target = case.target
        return CaseRecord(
            name=case.name,
            kind=target.entry.kind,
            script=self._redactor.text(_script_name(target)),
            source=self._redactor.text(target.text)
            if len(target.source) <= _LONGEST_SOURCE
            else "",
            sha256=case.sha256,
            variants=[
                VariantRecord(name=v.name, description=v.description, role=v.role)
                for v in case.variants
            ],
            project=target.project.name if target.project else None,
            is_suite=target.entry.is_suite,
            declared_torch=list(target.dependencies.torch) if target.project else [],
            change=_change_record(case.change) if case.change else None,
            **vars(case.story),
        )

    def _fingerprint(self, planned: PlannedCell) -> str:
        case = self.plan.cases[planned.case]
        environment = self.plan.environments[planned.environment]
        # What a given interpreter or image holds can change, and is known only once it is open.
        contents = (
            self._environments[environment.id]
            if environment.given
            else local_stamps(environment.requirements)
        )
        inputs = (
            case.target.digest,
            case.variant(planned.variant),
            environment,
            contents,
            self.plan.options,
            *self.plan.options.limit_words,
        )
        return short_hash(
            planned, inputs, self.plan.options.writable, self._version, self._round_name, length=24
        )


def _change_record(change: Change) -> ChangeRecord:
    return ChangeRecord(
        **change.model_dump(
            include={"release", "pull_requests", "issues", "announced", "summary", "remedy"}
        ),
        package=change.package,
        link="" if change.package == TORCH else change.link,
        portable_source=as_script(change.portable.code) if change.portable else "",
        messages=list(
            dict.fromkeys(filter(None, [change.before.message, *change.distinctive_messages]))
        ),
        common_errors=list(change.common_errors),
    )


def _script_name(target: Target) -> str:
    """As its tracebacks have it."""
    return (
        os.path.relpath(target.entry.script, target.home) if target.source else target.entry.label
    )


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def replay_command(plan: Plan, cell: PlannedCell, variant: str, redactor: Redactor) -> str:
    """`variant` is the cell's own, or one of the tests that it has turned out to hold."""
    case = plan.cases[cell.case]
    entry = case.target.entry
    name, *case_options = case.words
    words = [name, *entry.options_for_row(variant), *plan.environments[cell.environment].options]
    words += ["--device", cell.device, *case_options]
    if plan.options.timeout:
        words += ["--timeout", f"{plan.options.timeout:g}"]
    words += plan.options.limit_words
    if plan.options.cuda_as_cpu:
        words.append("--cuda-as-cpu")
    if plan.options.fresh:
        words.append("--fresh")
    for path in plan.options.writable:
        words += ["--allow-write", path]
    if entry.arguments:
        words += ["--", *entry.arguments]
    return command_line("run", words, redactor)


def command_line(command: str, words: list[str], redactor: Redactor) -> str:
    return " ".join(["torchmatrix", command, *(_quoted(word, redactor) for word in words)])


@lru_cache(maxsize=256)  # a suite's rows share nearly all their words
def _quoted(word: str, redactor: Redactor) -> str:
    """A shell expands ~ only outside quotes."""
    word = redactor.text(word)
    return f"~/{shlex.quote(word[2:])}" if re.match("~/.", word) else shlex.quote(word)


def shard_record(plan: Plan, index: int, count: int) -> Shard:
    shard_of = split(plan, count)
    others = {name: shard for name, shard in shard_of.items() if shard != index}
    return Shard(
        index=index,
        count=count,
        plan=plan_parts(plan),
        gpus=sorted({cell.gpu for cell in plan.cells if cell.gpu}),
        owed=[
            Owed(**vars(cell), shard=others[cell.environment])
            for cell in plan.cells
            if cell.environment in others
        ],
        environments=[
            planned_record(each) for each in plan.environments.values() if each.id in others
        ],
    )


def nothing_arrived(plan: Plan, count: int, lab: Lab) -> Results:
    """A shard with no cells of its own, to which all the others are owed."""
    empty = CellRecorder(only_shard(plan, 0, count), lab).results()
    return empty.model_copy(update={"shard": shard_record(plan, 0, count)})
