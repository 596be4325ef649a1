"""The questions, each put to the tool that answers it. Each builds on the answers before it."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from packaging.version import Version

from matrix.catalog.changes import all_changes
from matrix.catalog.releases import LATEST
from matrix.engine.choices import download_size
from matrix.engine.comparison.text import comparison_summary, comparison_text
from matrix.engine.fixing.reference import FIRST_WITH_HOOKS, can_copy_saved_tensors
from matrix.engine.investigation import Investigation
from matrix.engine.known_changes import NamedChange, has_its_error
from matrix.issues.environment.reading import read_report
from matrix.judge.signatures import shows_an_autograd_error
from matrix.plan.cells import Plan
from matrix.request import BisectOptions, CompareOptions, Criterion, FixOptions, ShrinkOptions
from matrix.results.record import Cell
from matrix.tools.bisect import text as bisect_text
from matrix.tools.bisect.command import bisect
from matrix.tools.bisect.result import Bisection, Transition
from matrix.tools.bisect.search import PROBES_FOR_ONE_CHANGE
from matrix.tools.compare.command import compare
from matrix.tools.explain import text as explain_text
from matrix.tools.explain.command import explain
from matrix.tools.fix import text as fix_text
from matrix.tools.fix.command import fix
from matrix.tools.shrink import result as shrink_text
from matrix.tools.shrink.command import shrink
from matrix.tools.triage import text
from matrix.tools.triage.result import Reply, Triage
from matrix.tools.triage.state import TriageState

_SECONDS_IN_ALL, _LEAST_TO_SHRINK = 240, 30
"""`shrink` gets the time that the other questions have left."""


class Question(NamedTuple):
    text: str
    answer: Callable[[], Reply]
    download: int | None = 0
    """In bytes. None where torch is cached, but other packages are not."""


class Questions:
    def __init__(self, investigation: Investigation, found: Triage, script: Path) -> None:
        self._investigation = investigation.with_defaults()
        self._found = found
        self._script = script
        case = investigation.only_case()
        self._issue = case.issue
        self._report = read_report(case.issue.text if case.issue else "")

        self._first_plan = self._investigation.plan_or_pick([case])
        environments = self._first_plan.environments.values()
        releases = sorted({each.torch for each in environments if each.torch}, key=Version)
        named = releases if len(releases) > 1 else []
        if self._report.known_bad and self._report.known_bad in named:
            self._first_plan = self._plan([self._report.known_bad])
        self._investigation.keep_to = named
        self._state = TriageState(case, named, self._report.known_good)
        self._fails_as_selected = False
        """Whether the failure was seen in a given interpreter or in the report's environment."""

    def __iter__(self) -> Iterator[Question]:
        """What is asked depends on the answers so far."""
        state = self._state
        yield Question("Does it reproduce?", self._reproduce, self._download([self._first_plan]))
        download = self._download([self._newest_plan])
        yield Question("Does the newest release have the problem?", self._try_the_newest, download)
        if all(map(state.says_nothing, state.cells)):
            return
        download = self._download_to_search(state.stretches())
        yield Question("Which release changed it?", self._find_the_release, download)
        if not state.failing and len(state.passing) > 1:
            yield Question("Does it compute the same on each?", self._compare)
        if state.differing:
            download = self._download_to_search([state.between(*state.differing)])
            yield Question("Which release changed the numbers?", self._bisect_the_numbers, download)
        elif state.failing or state.passing:
            yield Question("Which line is at fault?", self._find_the_line)
        if state.failing or self._found.explained.findings:
            yield Question("Is there a fix?", self._fix, self._download_for_a_reference())
        if state.failing or state.differing:
            yield Question("What is the smallest script that shows it?", self._shrink)

    def _reproduce(self) -> Reply:
        state, found, plan = self._state, self._found, self._first_plan
        self._investigation.progress.note(*plan.notes)
        cell = self._run(plan)
        state.cells.append(cell)
        if state.says_nothing(cell):
            return text.no_result(cell)
        found.reproduced = state.shows_the_problem(cell)
        if found.reproduced:
            is_as_selected = plan.like or plan.environments[cell.environment].given
            self._fails_as_selected = bool(is_as_selected) and not state.named
            self._take_as_failing(cell)
        elif self._issue and not self._issue.error:  # it may be about a wrong number
            found.reproduced = None
        return text.reproduction(cell, self._issue, reproduced=found.reproduced)

    def _try_the_newest(self) -> Reply:
        state = self._state
        cell = self._run(self._newest_plan)
        is_alike = any(cell.signature and cell.signature == each.signature for each in state.cells)
        state.cells.append(cell)
        if state.says_nothing(cell):
            return text.no_result(cell)
        state.is_on_the_newest = state.shows_the_problem(cell)
        if state.is_on_the_newest:
            self._take_as_failing(cell)
        return text.on_the_newest(
            cell, is_there=state.is_on_the_newest, is_alike=is_alike, is_named=bool(state.named)
        )

    def _find_the_release(self) -> Reply:
        state, transitions = self._state, self._found.transitions
        bisections = self._bisect_each(state.stretches())
        has_no_good_release = state.failing and not state.last_good(transitions)
        if has_no_good_release and state.known_good and not state.named:
            bisections += self._bisect_each([[f"<={state.known_good}"]])  # the report may be wrong
        statuses: dict[str, str] = {}
        for bisection in bisections:
            statuses |= bisection.statuses
        tested = sorted(statuses, key=Version)
        state.passing = [release for release in tested if statuses[release] == "pass"]
        details = "\n\n".join(bisect_text.render(bisection).text for bisection in bisections)
        if (
            not bisections
            and state.failing
            and state.failing.torch == self._investigation.releases[0]
        ):
            sentence = f"None of these: it already fails on the oldest, {state.failing.torch}."
            return Reply([sentence])
        if not transitions and len(tested) < 2:
            sentence = "It cannot tell: too few releases could be tested."
            return Reply([sentence], details=details, is_answered=False)

        others = [release for release in tested if release not in state.passing]
        if others and not state.failing:  # the problem may be on a release that nobody named
            cell = self._run(self._plan(others))
            if state.shows_the_problem(cell) and cell.label != "missing-api":
                self._take_as_failing(cell)
        sentences = [sentence for each in transitions for sentence in self._about(each)]
        if not sentences:
            sentences = [f"None that it tried: it ends alike on {', '.join(tested)}."]
        return Reply(sentences, details=details)

    def _compare(self) -> Reply:
        releases = self._state.sides_to_compare()
        compared = compare(self._next_tool().on_releases(releases), CompareOptions())
        self._found.compared = compared
        sentences = comparison_summary(compared)
        if compared.verdict == "differs":
            # The next question narrows the releases, and then names the known change.
            self._state.differing = releases
            if self._issue and not self._issue.error:
                self._found.reproduced = True
        else:
            sentences += self._newly_named(compared.changes)
        is_answered = compared.verdict != "unknown"
        return Reply(sentences, details=comparison_text(compared), is_answered=is_answered)

    def _bisect_the_numbers(self) -> Reply:
        state = self._state
        assert state.differing
        bisection = self._bisect(state.between(*state.differing), "numbers")
        details = bisect_text.render(bisection).text
        for transition in bisection.transitions:
            if transition.comparison and transition.comparison.changes_of_behaviour:
                state.differing = (transition.before.side.name, transition.after.side.name)
                return Reply(self._about(transition), details=details)
        sentence = "It cannot tell: no single step that it tried shows it."
        return Reply([sentence], details=details, is_answered=False)

    def _find_the_line(self) -> Reply:
        failing = self._state.failing
        if failing and not _is_autograds(failing):
            return text.raising_line(failing)
        explained = explain(self._next_tool_at_fault())
        self._found.explained = explained
        details = explain_text.render(explained).text
        if sentences := explain_text.summary(explained):
            return Reply(sentences, details=details)
        if explained.exit_code == 0 and not failing:
            sentence = "None that it can see: `explain` finds no silent write."
            return Reply([sentence], details=details)
        return Reply(["It cannot tell."], details=details, is_answered=False)

    def _fix(self) -> Reply:
        failing = self._state.failing
        if failing and not _is_autograds(failing) and not _has_a_rule(failing):
            sentence = "It cannot write one: the error is not autograd's, and no rule knows it."
            return Reply([sentence], is_answered=False)
        fixed = fix(self._next_tool_at_fault(), FixOptions())
        self._found.fix = fixed
        sentences = [*fix_text.summary(fixed), *self._newly_named(fixed.changes)]
        details = fix_text.render(fixed).text
        return Reply(sentences, fixed.diff, "diff", details, is_answered=fixed.verdict != "unknown")

    def _shrink(self) -> Reply:
        state, transitions = self._state, self._found.transitions
        good: str | None
        if state.differing:
            good, other = state.differing
            investigation = self._next_tool().on_releases([other])
        else:
            good = state.last_good(transitions) or state.first_good(transitions)
            investigation = self._next_tool_at_fault()
        spent = time.monotonic() - investigation.started
        budget = max(_SECONDS_IN_ALL - spent, _LEAST_TO_SHRINK)
        options = ShrinkOptions([good] if good else [], self._script, budget=budget)
        shrunk = shrink(investigation, options)
        self._found.script = shrunk.path
        listing = shrunk.script.text if shrunk.script else ""
        details = shrink_text.render(shrunk).text
        return Reply(shrink_text.summary(shrunk), listing, "python", details, bool(listing))

    def _about(self, transition: Transition) -> list[str]:
        return [bisect_text.summary(transition), *self._newly_named(transition.changes)]

    def _newly_named(self, changes: Iterable[NamedChange]) -> list[str]:
        """A sentence for each known change that no earlier answer has named."""
        new = {change.id: change for change in changes if change.id not in self._found.changes}
        self._found.changes |= new
        return [change.text for change in new.values()]

    def _take_as_failing(self, cell: Cell) -> None:
        if self._state.failing:
            return
        self._state.failing = cell
        # If nobody has said on which release it fails, then any release reproduces it.
        if not self._report.known_bad and not self._investigation.selection.names_environments:
            self._found.reproduced = True

    def _next_tool(self) -> Investigation:
        """Of a suite, the tool gets only the test that fails."""
        state = self._state
        if state.failing and state.case.target.entry.is_suite:
            return self._investigation.for_next_tool(state.failing.variant)
        return self._investigation.for_next_tool()

    def _next_tool_at_fault(self) -> Investigation:
        """Where the code fails, or else on the newest release on which it passes."""
        state = self._state
        if self._fails_as_selected:
            return self._next_tool()
        if state.failing:
            return self._next_tool().on_releases([state.failing.torch or LATEST])
        return self._next_tool().on_releases(state.passing[-1:])

    def _bisect_each(self, stretches: list[list[str]]) -> list[Bisection]:
        return [self._bisect(specs, "outcome") for specs, _ in self._searches(stretches)]

    def _bisect(self, specs: list[str], by: Criterion) -> Bisection:
        words = [*self._state.case.words, "--torch", ",".join(specs)]
        if by != "outcome":
            words += ["--by", by]
        options = BisectOptions(by, words=tuple(words))
        bisection = bisect(self._next_tool().on_releases(specs), options)
        self._found.transitions += bisection.transitions
        self._found.transitions.sort(key=lambda each: Version(each.after.side.name))
        return bisection

    def _run(self, plan: Plan) -> Cell:
        return self._state.most_telling(self._next_tool().run_plan(plan))

    def _plan(self, specs: list[str], *, every_patch: bool = False) -> Plan:
        return self._investigation.on_releases(specs).draft(every_patch=every_patch)

    @cached_property
    def _newest_plan(self) -> Plan:
        return self._plan(self._state.named[-1:] or [LATEST])

    def _searches(self, stretches: list[list[str]]) -> list[tuple[list[str], Plan]]:
        """The stretches that hold more than one release, each with its plan."""
        plans = [(specs, self._plan(specs, every_patch=True)) for specs in stretches if specs]
        return [(specs, plan) for specs, plan in plans if len(plan.environments) > 1]

    def _download(self, plans: list[Plan]) -> int | None:
        machine = self._investigation.machine
        total = sum(download_size(plan, machine, PROBES_FOR_ONE_CHANGE) for plan in plans)
        environments = [each for plan in plans for each in plan.needed_environments()]
        if not total and None in map(machine.download_size, environments):
            return None
        return total

    def _download_to_search(self, stretches: list[list[str]]) -> int | None:
        return self._download([plan for _, plan in self._searches(stretches)])

    def _download_for_a_reference(self) -> int | None:
        cell = self._state.failing
        if cell and cell.torch and _is_autograds(cell) and not can_copy_saved_tensors(cell.torch):
            return self._download([self._plan([f"{FIRST_WITH_HOOKS}.0"])])
        return 0


def _has_a_rule(cell: Cell) -> bool:
    return any(change.rules and has_its_error(change, cell) for change in all_changes())


def _is_autograds(cell: Cell) -> bool:
    """Whether `explain` and `fix` have something to say about it."""
    return shows_an_autograd_error(cell) or cell.status == "wrong"
