"""The questions, each put to the tool that answers it. Each builds on what the earlier ones have found."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

from packaging.version import Version

from matrix.catalog.specs import ALL, LATEST
from matrix.judge.signatures import shows_an_autograd_error
from matrix.lab.progress import Progress
from matrix.lab.remembering import RememberingLab
from matrix.plan.cells import Plan
from matrix.plan.reports import read_report
from matrix.report.quoting import code
from matrix.request import Criterion, Likeness, Mending, Search, Selection, Shrinking, Targets
from matrix.results.record import Cell
from matrix.tools.answer import Answer
from matrix.tools.bisect.command import bisect
from matrix.tools.bisect.search import PROBES_FOR_ONE_CHANGE
from matrix.tools.compare.command import compare
from matrix.tools.explain.command import explain
from matrix.tools.fix.command import fix
from matrix.tools.fix.releases import FIRST_WITH_HOOKS, can_copy_saved_tensors
from matrix.tools.shrink.command import shrink
from matrix.tools.side_planner import SidePlanner
from matrix.tools.triage import wording
from matrix.tools.triage.cells import fails, lacks_something, shows_the_problem, telling_cell
from matrix.tools.triage.result import Json, Reply, Triage
from matrix.tools.wheels import download_size

_SHRINK_SECONDS = 300


@dataclass(frozen=True)
class Question:
    text: str
    answer: Callable[[Progress], Reply]
    download: Callable[[], int | None] = int
    """In bytes. None where torch is cached, and other packages are not."""


class Questions:
    def __init__(self, planner: SidePlanner, targets: Targets, found: Triage, out: Path) -> None:
        self._planner = planner
        self._targets = targets
        self._found = found
        self._out = out
        self._open_lab = functools.partial(RememberingLab, {})
        self._case = planner.case
        report = read_report(self._case.issue.text) if self._case.issue else None
        self._known_good = report.known_good if report else None
        self._plan = planner.plan()
        releases = sorted({each.torch for each in self._plan.environments.values() if each.torch}, key=Version)
        self._range = releases if len(releases) > 1 else None
        """The releases to keep to, if the user has named several."""
        self._first: Cell | None = None
        self._newest: Cell | None = None
        self._failing: tuple[Cell, Selection] | None = None
        """The failure that the later questions are about, and what runs it."""
        self._passing: list[str] = []
        self._differing: tuple[str, str] | None = None

    def __iter__(self) -> Iterator[Question]:
        """What is asked depends on the answers so far."""
        yield Question("Does it reproduce?", self._reproduce, lambda: self._download(self._plan))
        yield Question("Does it on the newest release?", self._try_the_newest, self._download_for_the_newest)
        if not any(cell and cell.ran and not lacks_something(cell) for cell in (self._first, self._newest)):
            return
        yield Question("Which release changed it?", self._find_the_release, self._download_for_the_search)
        if self._failing is None and len(self._passing) > 1:
            yield Question("Does it compute the same on each?", self._compare)
        if self._failing is None and self._differing:
            yield Question(
                "Which release changed the numbers?", self._find_the_release_by_numbers, self._download_between
            )
        if self._failing or (self._passing and not self._differing):
            yield Question("Which line is at fault?", self._find_the_line)
        if self._failing or self._found.findings:
            yield Question("Is there a fix?", self._fix, self._download_for_a_reference)
        if self._failing or self._differing:
            yield Question("What is the smallest script that shows it?", self._shrink)

    def _reproduce(self, progress: Progress) -> Reply:
        progress.note(*self._plan.notes)
        cell = self._first = self._run(self._plan, progress)
        if not cell.ran:
            return Reply([f"It cannot tell, since it did not run: {code(cell.reason or '')}"], is_answered=False)
        error = self._case.issue and self._case.issue.error
        on = f"On {wording.where(cell)} it {wording.ending(cell)}."
        if shows_the_problem(cell, self._case):
            self._found.reproduced = True
            self._take_as_failing(cell, self._planner.selection if self._plan.like and not self._range else None)
            verdict = "Yes, with the reported error." if error else "Yes."
        elif lacks_something(cell):
            return Reply(["It cannot tell: the code lacks something.", on, *wording.hint(cell)], is_answered=False)
        else:
            self._found.reproduced = False
            verdict = f"No. The report has {code(str(error))}." if error and fails(cell) else "No."
        return Reply([verdict, on, *wording.hint(cell)], details=cell.error.traceback if cell.error else "")

    def _try_the_newest(self, progress: Progress) -> Reply:
        cell = self._newest = self._run(self._plan_of_the_newest, progress)
        named = " That is the newest of those that you named." if self._range else ""
        if not cell.ran:
            return Reply([f"It cannot tell, since it did not run: {code(cell.reason or '')}"], is_answered=False)
        if lacks_something(cell) and not shows_the_problem(cell, self._case):
            on = f"On {wording.where(cell)} it {wording.ending(cell)}."
            return Reply(["It cannot tell: the code lacks something.", on, *wording.hint(cell)], is_answered=False)
        verdict = "No."
        if shows_the_problem(cell, self._case):
            verdict = "Yes."
            self._take_as_failing(cell)
        is_alike = self._first is not None and fails(cell) and cell.signature == self._first.signature
        ending = "fails in the same way" if is_alike else wording.ending(cell)
        return Reply([verdict, f"On {wording.where(cell)} it {ending}.{named}"])

    def _find_the_release(self, progress: Progress) -> Reply:
        answers = [self._bisect(specs, "outcome", progress) for specs in self._stretches()]
        if self._known_good and self._failing and not self._range and not self._last_good():
            answers.append(self._bisect([f"<={self._known_good}"], "outcome", progress))  # the report may be wrong
        statuses = {name: status for answer in answers for name, status in _data(answer)["statuses"].items()}
        statuses = dict(sorted(statuses.items(), key=lambda item: Version(item[0])))
        self._passing = [name for name, status in statuses.items() if status == "pass"]
        details = "\n\n".join(answer.text for answer in answers)
        if not self._found.transitions and len(statuses) < 2:
            return Reply(["It cannot tell: too few releases could be tested."], details=details, is_answered=False)
        if self._failing is None:
            self._look_at_the_failing_releases(statuses, progress)
        sentences = list(map(wording.transition, self._found.transitions)) or [wording.no_transition(statuses)]
        return Reply(sentences, details=details)

    def _stretches(self) -> list[list[str]]:
        """A search sees only its two ends at first, so a release that is known to fail must be one of them."""
        bad = self._failing[0].torch if self._failing else None
        if bad is None:
            return [self._range or [ALL]]
        is_still_there = self._newest is not None and shows_the_problem(self._newest, self._case)
        if self._range:
            before = [each for each in self._range if Version(each) <= Version(bad)]
            after = [each for each in self._range if Version(each) >= Version(bad)]
            return [stretch for stretch in (before, after) if len(stretch) > 1]
        is_earlier = self._known_good and Version(self._known_good) < Version(bad)
        before = [f">={self._known_good},<={bad}" if is_earlier else f"<={bad}"]
        stretches = [before] if is_still_there else [before, [f">={bad}"]]
        return [each for each in stretches if len(self._plan_of(each, every_patch=True).environments) > 1]

    def _look_at_the_failing_releases(self, statuses: dict[str, str], progress: Progress) -> None:
        """The problem may be on a release that nobody has named."""
        if others := [name for name, status in statuses.items() if status != "pass"]:
            cell = self._run(self._plan_of(others), progress)
            if shows_the_problem(cell, self._case) and cell.label != "missing-api":
                self._take_as_failing(cell)

    def _compare(self, progress: Progress) -> Reply:
        sides = (self._passing[0], self._passing[-1])
        if self._known_good in self._passing[:-1]:
            sides = (cast(str, self._known_good), sides[1])
        answer = compare(self._targets, self._on(list(sides)), Likeness(), progress, self._open_lab)
        found = _data(answer)
        self._found.differences = found["differences"]
        changes = [each for each in found["differences"] if each["kind"] == "behaviour"]
        self._differing = sides if changes else None
        verdict = "No." if changes else "It cannot tell." if found["verdict"] == "unknown" else "Yes."
        headline = f"`compare` says `{found['verdict']}` for {sides[1]} against {sides[0]}."
        sentences = [verdict, headline, *wording.differences(changes), *map(code, found["doubts"][:1])]
        return Reply(sentences, details=answer.text, is_answered=found["verdict"] != "unknown")

    def _find_the_release_by_numbers(self, progress: Progress) -> Reply:
        answer = self._bisect(self._between_the_differing(), "numbers", progress)
        for each in _data(answer)["transitions"]:
            if any(difference["kind"] == "behaviour" for difference in each.get("differences", ())):
                self._differing = (each["before"]["version"], each["after"]["version"])
                return Reply([wording.transition(each)], details=answer.text)
        return Reply(["It cannot tell: no single step that it tried shows it."], details=answer.text, is_answered=False)

    def _between_the_differing(self) -> list[str]:
        assert self._differing
        first, last = map(Version, self._differing)
        return [each for each in self._range or () if first <= Version(each) <= last] or [f">={first},<={last}"]

    def _find_the_line(self, progress: Progress) -> Reply:
        if self._failing and not _is_autograds(self._failing[0]):
            line = wording.raising_line(self._failing[0])
            return Reply([line or "It cannot tell: there is no traceback."], is_answered=line is not None)
        answer = explain(self._row, self._at_fault, progress, self._open_lab)
        self._found.findings = _data(answer)["findings"]
        if sentences := list(wording.faults(self._found.findings)):
            return Reply(sentences, details=answer.text)
        is_clear = answer.exit_code == 0 and not self._failing
        sentence = "None that it can see: `explain` finds no silent write." if is_clear else "It cannot tell."
        return Reply([sentence], details=answer.text, is_answered=is_clear)

    def _fix(self, progress: Progress) -> Reply:
        if self._failing and not _is_autograds(self._failing[0]):
            return Reply(["It has none: `fix` mends autograd's errors and silent writes."], is_answered=False)
        answer = fix(self._row, self._at_fault, Mending(), progress, self._open_lab)
        found = self._found.fix = _data(answer)
        is_answered = found["verdict"] != "unknown"
        return Reply(wording.fix(found), found["patch"] or "", "diff", answer.text, is_answered)

    def _shrink(self, progress: Progress) -> Reply:
        good, selection = (self._differing[0], self._on([self._differing[1]])) if self._differing else (None, None)
        good = good or self._last_good() or self._first_good()
        shrinking = Shrinking([good] if good else [], self._out / "repro.py", budget=_SHRINK_SECONDS)
        answer = shrink(self._row, selection or self._at_fault, shrinking, progress, self._open_lab)
        found = _data(answer)
        self._found.script = found["script"]
        return Reply(wording.script(found), found["text"] or "", "python", answer.text, bool(found["text"]))

    def _take_as_failing(self, cell: Cell, selection: Selection | None = None) -> None:
        if self._failing is None:
            is_given = self._plan.environments.get(cell.environment) and self._plan.environments[cell.environment].given
            chosen = self._planner.selection if is_given else selection
            self._failing = (cell, chosen or self._on([cell.torch or LATEST]))
            if not (self._plan.like or self._planner.selection.names_environments):  # no release was said to fail
                self._found.reproduced = True

    @property
    def _at_fault(self) -> Selection:
        return self._failing[1] if self._failing else self._on(self._passing[-1:])

    @property
    def _row(self) -> Targets:
        """Of a suite, only the test that fails."""
        if self._failing and self._case.target.entry.is_suite:
            return replace(self._targets, variants=[self._failing[0].variant])
        return self._targets

    def _last_good(self) -> str | None:
        return next(reversed(self._neighbours("before", "after")), None)

    def _first_good(self) -> str | None:
        return next(iter(self._neighbours("after", "before")), None)

    def _neighbours(self, good: str, bad: str) -> list[str]:
        """The releases that pass, right beside one that has the failure."""
        signature = self._failing[0].signature if self._failing else None
        steps = [each for each in self._found.transitions if each[good]["status"] == "pass"]
        alike = [each for each in steps if each[bad]["signature"] == signature]
        return [each[good]["version"] for each in alike or steps]

    def _bisect(self, specs: list[str], by: Criterion, progress: Progress) -> Answer:
        words = [*self._case.words, "--torch", ",".join(specs), *(["--by", by] if by != "outcome" else [])]
        answer = bisect(self._row, self._on(specs), Search(by), words, progress, self._open_lab)
        self._found.transitions += _data(answer)["transitions"]
        self._found.transitions.sort(key=lambda each: Version(each["after"]["version"]))
        return answer

    def _run(self, plan: Plan, progress: Progress) -> Cell:
        with self._open_lab(self._planner.machine, progress) as lab:
            return telling_cell(lab, plan, self._case)

    def _on(self, specs: list[str]) -> Selection:
        return self._planner.on_releases(specs)

    def _plan_of(self, specs: list[str], *, every_patch: bool = False) -> Plan:
        return self._planner.plan_of(self._on(specs), every_patch=every_patch)

    @functools.cached_property
    def _plan_of_the_newest(self) -> Plan:
        return self._plan_of(self._range[-1:] if self._range else [LATEST])

    def _download(self, *plans: Plan) -> int | None:
        machine = self._planner.machine
        total = sum(download_size(plan, machine, PROBES_FOR_ONE_CHANGE) for plan in plans)
        sizes = [machine.download_size(environment) for plan in plans for environment in plan.needed_environments()]
        return None if not total and None in sizes else total

    def _download_for_the_newest(self) -> int | None:
        return self._download(self._plan_of_the_newest)

    def _download_for_the_search(self) -> int | None:
        return self._download(*(self._plan_of(specs, every_patch=True) for specs in self._stretches()))

    def _download_between(self) -> int | None:
        return self._download(self._plan_of(self._between_the_differing(), every_patch=True))

    def _download_for_a_reference(self) -> int | None:
        cell = self._failing[0] if self._failing else None
        needs_one = cell and cell.torch and _is_autograds(cell) and not can_copy_saved_tensors(cell.torch)
        return self._download(self._plan_of([f"{FIRST_WITH_HOOKS}.0"])) if needs_one else 0


def _is_autograds(cell: Cell) -> bool:
    return shows_an_autograd_error(cell) or cell.status == "wrong"


def _data(answer: Answer) -> Json:
    return cast(Json, answer.data)
