"""The questions, each put to the tool that answers it. Each builds on what the earlier ones have found."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, cast

from packaging.version import Version

from matrix.catalog.releases import LATEST
from matrix.engine.known_changes import NamedChange
from matrix.issues.environment.reading import read_report
from matrix.judge.signatures import shows_an_autograd_error
from matrix.lab.progress import Progress
from matrix.lab.remembering import RememberingLab
from matrix.plan.cells import Plan
from matrix.request import (
    BisectOptions,
    CompareOptions,
    Criterion,
    FixOptions,
    Selection,
    ShrinkOptions,
    Targets,
)
from matrix.results.record import Cell
from matrix.tools.answer import Answer
from matrix.tools.bisect.command import bisect
from matrix.tools.compare.command import compare
from matrix.tools.explain.command import explain
from matrix.tools.fix.command import fix
from matrix.tools.fix.releases import FIRST_WITH_HOOKS, can_copy_saved_tensors
from matrix.tools.shrink.command import shrink
from matrix.tools.side_planner import SidePlanner
from matrix.tools.triage import wording
from matrix.tools.triage.cells import lacks_something, shows_the_problem, telling_cell
from matrix.tools.triage.plans import Plans
from matrix.tools.triage.result import Json, Reply, Triage
from matrix.tools.triage.state import Failing, TriageState

_SHRINK_SECONDS = 300


class Question(NamedTuple):
    text: str
    answer: Callable[[Progress], Reply]
    download: int | None = 0


class Questions:
    def __init__(self, planner: SidePlanner, targets: Targets, found: Triage, script: Path) -> None:
        self._planner = planner
        self._targets = targets
        self._found = found
        self._script = script
        self._open_lab = functools.partial(RememberingLab, {})
        self._case = planner.case
        self._report = read_report(self._case.issue.text if self._case.issue else "")
        self._plans = Plans(planner, self._report)
        self._state = TriageState(self._plans.named, self._report.known_good)

    def __iter__(self) -> Iterator[Question]:
        """What is asked depends on the answers so far."""
        plans, state = self._plans, self._state
        yield Question("Does it reproduce?", self._reproduce, plans.download(plans.first))
        yield Question(
            "Does the newest release have the problem?",
            self._try_the_newest,
            plans.download(plans.newest),
        )
        if all(self._says_nothing(cell) for cell in state.cells):
            return
        yield Question(
            "Which release changed it?",
            self._find_release,
            plans.download_to_search(state.stretches()),
        )
        if not state.failing and len(state.passing) > 1:
            yield Question("Does it compute the same on each?", self._compare)
        if state.differing:
            download = plans.download_to_search([state.between(*state.differing)])
            yield Question(
                "Which release changed the numbers?", self._find_release_by_numbers, download
            )
        elif state.failing or state.passing:
            yield Question("Which line is at fault?", self._find_the_line)
        if state.failing or self._found.findings:
            yield Question("Is there a fix?", self._fix, self._download_for_a_reference())
        if state.failing or state.differing:
            yield Question("What is the smallest script that shows it?", self._shrink)

    def _reproduce(self, progress: Progress) -> Reply:
        plan = self._plans.first
        progress.note(*plan.notes)
        cell = self._run(plan, progress)
        self._state.cells.append(cell)
        if self._says_nothing(cell):
            return wording.no_result(cell)
        self._found.reproduced = shows_the_problem(cell, self._case)
        if self._found.reproduced:
            is_as_chosen = plan.like or plan.environments[cell.environment].given
            self._take_as_failing(
                cell, self._planner.selection if is_as_chosen and not self._state.named else None
            )
        elif self._case.issue and not self._case.issue.error:  # it may be about a wrong number
            self._found.reproduced = None
        return wording.reproduction(cell, self._case.issue, reproduced=self._found.reproduced)

    def _try_the_newest(self, progress: Progress) -> Reply:
        state = self._state
        cell = self._run(self._plans.newest, progress)
        is_alike = any(cell.signature and cell.signature == each.signature for each in state.cells)
        state.cells.append(cell)
        if self._says_nothing(cell):
            return wording.no_result(cell)
        state.is_on_the_newest = shows_the_problem(cell, self._case)
        if state.is_on_the_newest:
            self._take_as_failing(cell)
        return wording.newest(
            cell, is_there=state.is_on_the_newest, is_alike=is_alike, is_named=bool(state.named)
        )

    def _find_release(self, progress: Progress) -> Reply:
        state, transitions = self._state, self._found.transitions
        answers = [
            self._bisect(specs, "outcome", progress)
            for specs in self._plans.searches(state.stretches())
        ]
        if (
            state.known_good
            and state.failing
            and not state.named
            and not state.last_good(transitions)
        ):
            earlier = self._plans.searches([[f"<={state.known_good}"]])  # the report may be wrong
            answers += [self._bisect(specs, "outcome", progress) for specs in earlier]
        statuses = {
            name: status for answer in answers for name, status in _data(answer)["statuses"].items()
        }
        statuses = dict(sorted(statuses.items(), key=lambda item: Version(item[0])))
        state.passing = [name for name, status in statuses.items() if status == "pass"]
        details = "\n\n".join(answer.text for answer in answers)
        if not transitions and len(statuses) < 2:
            return Reply(
                ["It cannot tell: too few releases could be tested."],
                details=details,
                is_answered=False,
            )
        if not state.failing and (
            others := [name for name in statuses if name not in state.passing]
        ):
            cell = self._run(
                self._plans.of(others), progress
            )  # the problem may be on a release that nobody named
            if shows_the_problem(cell, self._case) and cell.label != "missing-api":
                self._take_as_failing(cell)
        sentences = []
        for transition in transitions:
            sentences += [wording.transition(transition), *self._newly_named(transition)]
        return Reply(sentences or [wording.no_transition(statuses)], details=details)

    def _compare(self, progress: Progress) -> Reply:
        sides = self._state.sides_to_compare()
        answer = compare(
            self._targets, self._on(*sides), CompareOptions(), progress, self._open_lab
        )
        found = _data(answer)
        self._found.differences = found["differences"]
        if found["verdict"] == "differs":
            self._state.differing = sides
            if self._case.issue and not self._case.issue.error:
                self._found.reproduced = True
        sentences = wording.comparison(found)
        if not self._state.differing:  # or else the next question narrows the releases first
            sentences += self._newly_named(found)
        return Reply(sentences, details=answer.text, is_answered=found["verdict"] != "unknown")

    def _find_release_by_numbers(self, progress: Progress) -> Reply:
        assert self._state.differing
        answer = self._bisect(self._state.between(*self._state.differing), "numbers", progress)
        for each in _data(answer)["transitions"]:
            if any(difference["kind"] == "behaviour" for difference in each.get("differences", ())):
                self._state.differing = (each["before"]["version"], each["after"]["version"])
                return Reply(
                    [wording.transition(each), *self._newly_named(each)], details=answer.text
                )
        return Reply(
            ["It cannot tell: no single step that it tried shows it."],
            details=answer.text,
            is_answered=False,
        )

    def _find_the_line(self, progress: Progress) -> Reply:
        failing = self._state.failing
        if failing and not _is_autograds(failing.cell):
            line = wording.raising_line(failing.cell)
            return Reply(
                [line or "It cannot tell: there is no traceback."], is_answered=line is not None
            )
        answer = explain(self._row, self._at_fault, progress, self._open_lab)
        self._found.findings = _data(answer)["findings"]
        if sentences := list(wording.faults(self._found.findings)):
            return Reply(sentences, details=answer.text)
        is_clear = answer.exit_code == 0 and not failing
        sentence = (
            "None that it can see: `explain` finds no silent write."
            if is_clear
            else "It cannot tell."
        )
        return Reply([sentence], details=answer.text, is_answered=is_clear)

    def _fix(self, progress: Progress) -> Reply:
        failing = self._state.failing
        if failing and not _is_autograds(failing.cell):
            return Reply(
                ["It cannot write one: `fix` mends autograd's errors and silent writes."],
                is_answered=False,
            )
        options = FixOptions(keep_to=tuple(self._state.named))
        answer = fix(self._row, self._at_fault, options, progress, self._open_lab)
        found = self._found.fix = _data(answer)
        sentences = [*wording.fix(found), *self._newly_named(found)]
        return Reply(
            sentences, found["patch"] or "", "diff", answer.text, found["verdict"] != "unknown"
        )

    def _shrink(self, progress: Progress) -> Reply:
        state, transitions = self._state, self._found.transitions
        good: str | None
        if state.differing:
            good, selection = state.differing[0], self._on(state.differing[1])
        else:
            good, selection = (
                state.last_good(transitions) or state.first_good(transitions),
                self._at_fault,
            )
        shrinking = ShrinkOptions([good] if good else [], self._script, budget=_SHRINK_SECONDS)
        answer = shrink(self._row, selection, shrinking, progress, self._open_lab)
        found = _data(answer)
        self._found.script = found["script"]
        return Reply(
            wording.script(found), found["text"] or "", "python", answer.text, bool(found["text"])
        )

    def _newly_named(self, found: Json) -> list[str]:
        """A sentence for each known change in a tool's answer that no earlier answer had."""
        new = {
            change["id"]: change
            for change in found["changes"]
            if change["id"] not in self._found.changes
        }
        self._found.changes |= new
        return [NamedChange.model_validate(change).text for change in new.values()]

    def _says_nothing(self, cell: Cell) -> bool:
        return not cell.ran or (lacks_something(cell) and not shows_the_problem(cell, self._case))

    def _take_as_failing(self, cell: Cell, selection: Selection | None = None) -> None:
        if self._state.failing is None:
            self._state.failing = Failing(cell, selection or self._on(cell.torch or LATEST))
            if not (
                self._report.known_bad or self._planner.selection.names_environments
            ):  # none was said to fail
                self._found.reproduced = True

    @property
    def _at_fault(self) -> Selection:
        failing = self._state.failing
        return failing.selection if failing else self._on(self._state.passing[-1])

    @property
    def _row(self) -> Targets:
        """Of a suite, only the test that fails."""
        failing = self._state.failing
        if failing and self._case.target.entry.is_suite:
            return replace(self._targets, variants=[failing.cell.variant])
        return self._targets

    def _bisect(self, specs: list[str], by: Criterion, progress: Progress) -> Answer:
        words = [
            *self._case.words,
            "--torch",
            ",".join(specs),
            *(["--by", by] if by != "outcome" else []),
        ]
        answer = bisect(
            self._row, self._on(*specs), BisectOptions(by), words, progress, self._open_lab
        )
        self._found.transitions += _data(answer)["transitions"]
        self._found.transitions.sort(key=lambda each: Version(each["after"]["version"]))
        return answer

    def _run(self, plan: Plan, progress: Progress) -> Cell:
        with self._open_lab(self._planner.machine, progress) as lab:
            return telling_cell(lab, plan, self._case)

    def _on(self, *specs: str) -> Selection:
        return self._planner.on_releases(list(specs))

    def _download_for_a_reference(self) -> int | None:
        cell = self._state.failing and self._state.failing.cell
        needs_one = (
            cell and cell.torch and _is_autograds(cell) and not can_copy_saved_tensors(cell.torch)
        )
        return self._plans.download(self._plans.of([f"{FIRST_WITH_HOOKS}.0"])) if needs_one else 0


def _is_autograds(cell: Cell) -> bool:
    return shows_an_autograd_error(cell) or cell.status == "wrong"


def _data(answer: Answer) -> Json:
    return cast(Json, answer.data)
