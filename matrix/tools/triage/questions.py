"""Puts each question to the tool that can answer it. Each builds on the facts before it."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from packaging.version import Version

from matrix.catalog.changes import TORCH, Change, all_changes
from matrix.catalog.packages import modules_of
from matrix.catalog.releases import LATEST
from matrix.engine.choices import download_size
from matrix.engine.comparison.text import comparison_text
from matrix.engine.diagnosis import diagnose_run
from matrix.engine.fixing.reference import FIRST_WITH_HOOKS, can_copy_saved_tensors
from matrix.engine.investigation import Investigation
from matrix.engine.known_changes import NamedChange, has_its_error
from matrix.errors import BadInput
from matrix.issues.environment.reading import read_report
from matrix.issues.frames import Frame, frame_at_fault, trace_before
from matrix.judge.signatures import shows_an_autograd_error
from matrix.plan.cells import Plan
from matrix.report.text import code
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
from matrix.tools.triage import other_packages
from matrix.tools.triage.from_the_error import line_as_edited
from matrix.tools.triage.result import (
    FIX,
    LINE,
    NEWEST,
    RELEASE,
    REPRODUCES,
    SCRIPT,
    FaultyLine,
    Listing,
    Reply,
    Triage,
)
from matrix.tools.triage.state import TriageState, is_the_same_fault

_SECONDS_IN_ALL, _LEAST_TO_SHRINK = 240, 30
"""`shrink` gets the time that the other questions have left."""
_ALL_CLEAR = ("same", "rounding", "random")


class Question(NamedTuple):
    text: str
    answer: Callable[[], Reply | None]
    """The first two are worded only at the end, since later runs may change their answers."""
    download: int | None = 0
    """In bytes. None where torch is cached, but other packages are not."""


class Questions:
    def __init__(self, investigation: Investigation, found: Triage, script: Path) -> None:
        selection = investigation.selection
        if selection.interpreter and not selection.backend:
            # Whoever names an interpreter has chosen to go without a container, for all its runs.
            investigation = investigation.select(replace(selection, backend="local"))
        self._investigation = investigation.with_defaults()
        self._found = found
        self._script = script
        case = investigation.only_case()
        report = read_report(case.issue.text if case.issue else "")

        self._first_plan = self._investigation.plan_or_pick([case])
        environments = self._first_plan.environments.values()
        releases = sorted({each.torch for each in environments if each.torch}, key=Version)
        named = releases if len(releases) > 1 else []
        if report.known_bad and report.known_bad in named:
            self._first_plan = self._plan([report.known_bad])
        self._investigation.keep_to = named
        self.state = TriageState(case, named, report.known_good, report.known_bad)
        self._at_fault: Investigation | None = None
        """Where it fails, if that is not just a release: an interpreter, or other packages."""

    def __iter__(self) -> Iterator[Question]:
        """What is asked depends on the facts so far."""
        state = self.state
        yield Question(REPRODUCES, self._reproduce, self._download([self._first_plan]))
        yield Question(NEWEST, self._try_the_newest, self._download([self._newest_plan]))
        if all(map(state.says_nothing, state.cells)):
            return
        has_a_suspect = other_packages.suspect(state) is not None
        download = None if has_a_suspect else self._download_to_search(state.stretches())
        yield Question(RELEASE, self._find_the_release, download)
        if not state.failing and state.reported_error:
            return  # any other fault would not be the reported one
        if not state.failing and len(state.passing) > 1:
            yield Question(REPRODUCES, self._compare)
        if state.differing:
            download = self._download_to_search([state.between(*state.differing)])
            yield Question(RELEASE, self._bisect_the_numbers, download)
            yield Question(LINE, self._line_that_differs)
            yield Question(FIX, self._remedy)
        elif state.failing or state.passing:
            yield Question(LINE, self._find_the_line)
        if state.failing or self._found.explained.findings:
            yield Question(FIX, self._fix, self._download_for_a_reference())
        if state.failing or state.differing:
            yield Question(SCRIPT, self._shrink)

    def _reproduce(self) -> None:
        state, plan = self.state, self._first_plan
        self._investigation.progress.note(*plan.notes)
        cell = state.first = self._run(plan)
        if state.shows_the_problem(cell):
            state.failing = cell
            if (plan.like or plan.environments[cell.environment].given) and not state.named:
                self._at_fault = self._investigation

    def _try_the_newest(self) -> None:
        state = self.state
        cell = state.newest = self._run(self._newest_plan)
        if not state.failing and state.shows_the_problem(cell):
            state.failing = cell

    def _find_the_release(self) -> Reply:
        """An error that points to another package has that one's versions searched first."""
        suspect = other_packages.suspect(self.state)
        if suspect and (reply := self._search_the_package(*suspect)):
            return reply
        reply = self._search_torch()
        blamed = [each.causes for each in self._found.transitions if len(each.causes) == 1]
        if blamed and not suspect and self.state.failing:
            return self._search_the_package(blamed[-1][0], None) or reply
        return reply

    def _search_the_package(self, package: str, change: Change | None) -> Reply | None:
        state = self.state
        start = self._next_tool_at_fault() if state.failing else self._next_tool_on_the_newest()
        for held in other_packages.views_to_search(start, package, change):
            words = (
                *state.case.words,
                "--torch",
                ",".join(held.selection.torch),
                "--over",
                package,
            )
            try:
                bisection = bisect(held, BisectOptions(over=package, words=words))
            except BadInput:  # too few of its versions fit that torch
                continue
            for transition in reversed(bisection.transitions):
                before, after = transition.before.seen, transition.after.seen
                if state.shows_the_problem(after) and not is_the_same_fault(before, after):
                    state.searched += [ending.seen for ending in bisection.tested]
                    if not state.failing:
                        state.failing = after
                        self._at_fault = other_packages.view_after(start, transition)
                    self._found.transitions = [transition]
                    details = bisect_text.render(bisection).text
                    return Reply(self._about(transition), details=details)
        return None

    def _search_torch(self) -> Reply:
        state, found = self.state, self._found
        bisections = self._bisect_each(state.stretches())
        has_no_good_release = state.failing and not state.last_good(found.transitions)
        if has_no_good_release and state.known_good and not state.named:
            bisections += self._bisect_each([[f"<={state.known_good}"]])  # the report may be wrong
        statuses: dict[str, str] = {}
        for bisection in bisections:
            statuses |= bisection.statuses
            state.searched += [ending.seen for ending in bisection.tested]
        tested = sorted(statuses, key=Version)
        state.passing = [release for release in tested if statuses[release] == "pass"]
        details = "\n\n".join(bisect_text.render(bisection).text for bisection in bisections)
        oldest = self._investigation.releases[0]
        if not bisections and state.failing and state.failing.torch == oldest:
            return Reply([f"None of these: it already fails on the oldest, {oldest}."])
        if not found.transitions and len(tested) < 2:
            sentence = "It cannot tell: too few releases could be tested."
            return Reply([sentence], details=details, is_answered=False)

        if not state.failing:  # the problem may be on a release that nobody named
            showing = [each for each in state.searched if state.shows_the_problem(each)]
            showing = [
                each for each in showing if each.label != "missing-api" or state.reported_error
            ]
            state.failing = max(showing, key=lambda each: Version(each.torch or "0"), default=None)
        found.transitions = [each for each in found.transitions if not _only_rewords(each)]
        sentences = [sentence for each in found.transitions for sentence in self._about(each)]
        if not sentences:
            sentences = [f"None that it tried: it ends alike on {', '.join(tested)}."]
        return Reply(sentences, details=details)

    def _compare(self) -> None:
        state = self.state
        good, bad = state.sides_to_compare()
        compared = compare(self._next_tool().on_releases([good, bad]), CompareOptions())
        self._found.compared = compared
        if compared.verdict != "differs":
            self._newly_named(compared.changes)
            return
        state.differing = (good, bad)
        newest = state.newest.torch if state.newest else None
        if newest and newest != bad and newest in state.passing:
            compared = compare(self._next_tool().on_releases([good, newest]), CompareOptions())
        if newest in state.passing and compared.verdict != "unknown":
            state.newest_differs = compared.verdict not in _ALL_CLEAR

    def _bisect_the_numbers(self) -> Reply:
        state = self.state
        assert state.differing
        bisection = self._bisect(state.between(*state.differing), "numbers")
        details = bisect_text.render(bisection).text
        for transition in bisection.transitions:
            if transition.comparison and transition.comparison.changes_of_behaviour:
                state.differing = (transition.before.side.name, transition.after.side.name)
                self._found.transitions = [transition]
                return Reply(self._about(transition), details=details)
        self._found.transitions = []
        sentence = "It cannot tell: no single step that it tried shows it."
        return Reply([sentence], details=details, is_answered=False)

    def _line_that_differs(self) -> Reply:
        found = self._found
        compared = found.transitions[0].comparison if found.transitions else found.compared
        assert compared
        details = comparison_text(compared)
        for difference in compared.changes_of_behaviour:
            if difference.file and difference.line:
                found.place = FaultyLine(difference.file, difference.line)
                at = ", ".join(code(each) for each in (str(found.place), difference.source) if each)
                return Reply([f"The first difference is seen at {at}."], details=details)
        return Reply(["It cannot tell."], details=details, is_answered=False)

    def _remedy(self) -> Reply:
        assert self.state.differing
        changes = [each for each in all_changes() if each.id in self._found.changes]
        sentences = [change.remedy for change in changes]
        if any(change.rules for change in changes):
            upgrade = f"torchmatrix upgrade --from {self.state.differing[0]}"
            sentences.append(f"{code(upgrade)} can try its rule, and prove the result.")
        return Reply(sentences or ["It knows none for this difference."], is_answered=bool(changes))

    def _find_the_line(self) -> Reply:
        failing = self.state.failing
        if failing and not _is_autograds(failing):
            return self._raising_line(failing)
        explained = explain(self._next_tool_at_fault())
        self._found.explained = explained
        details = explain_text.render(explained).text
        if sentences := explain_text.summary(explained):
            write = next(each.writes[0] for each in explained.findings if each.writes)
            self._found.place = FaultyLine(write.short_file, write.line)
            return Reply(sentences, details=details)
        if explained.exit_code == 0 and not failing:
            sentence = "None that it can see: `explain` finds no silent write."
            return Reply([sentence], details=details)
        return Reply(["It cannot tell."], details=details, is_answered=False)

    def _raising_line(self, failing: Cell) -> Reply:
        frame, own = _frames_of(failing)
        if frame is None:
            return Reply(["It cannot tell: there is no traceback."], is_answered=False)
        self._found.place = FaultyLine(frame.short_file, frame.line)
        at = ", ".join(code(each) for each in (str(self._found.place), frame.source) if each)
        sentences = [f"It is raised at {at}."]
        if frame.package and own:
            sentences.append(
                f"That is in the package {code(frame.package)}, and is reached from "
                f"{code(f'{own.file}:{own.line}')}."
            )
        return Reply(sentences)

    def _fix(self) -> Reply:
        failing = self.state.failing
        if failing and not _is_autograds(failing):
            frame, _ = _frames_of(failing)
            change = diagnose_run(failing, failing.torch).change
            if change and frame and (frame.package or not change.rules):
                return Reply([change.remedy], line_as_edited(frame, change))
            if not _has_a_rule(failing):
                sentence = "It cannot write one: the error is not autograd's, and no rule knows it."
                return Reply([sentence], is_answered=False)
        fixed = fix(self._next_tool_at_fault(), FixOptions())
        self._found.fix = fixed
        sentences = [*fix_text.summary(fixed), *self._newly_named(fixed.changes)]
        details = fix_text.render(fixed).text
        listings = [Listing(fixed.diff, "diff")] if fixed.diff else []
        return Reply(sentences, listings, details, is_answered=fixed.verdict != "unknown")

    def _shrink(self) -> Reply:
        state = self.state
        transitions = [each for each in self._found.transitions if each.axis.name == TORCH]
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
        listings = [Listing(shrunk.script.text, "python")] if shrunk.script else []
        details = shrink_text.render(shrunk).text
        return Reply(shrink_text.summary(shrunk), listings, details, bool(listings))

    def _about(self, transition: Transition) -> list[str]:
        return [bisect_text.summary(transition), *self._newly_named(transition.changes)]

    def _newly_named(self, changes: Iterable[NamedChange]) -> list[str]:
        """A sentence for each known change that no earlier answer has named."""
        new = {change.id: change for change in changes if change.id not in self._found.changes}
        self._found.changes |= new
        return [change.text for change in new.values()]

    def _next_tool(self) -> Investigation:
        return self._investigation.for_next_tool(self._failing_test())

    def _failing_test(self) -> str | None:
        """Of a suite, a tool gets only the test that fails."""
        failing = self.state.failing
        return failing.variant if failing and self.state.case.target.entry.is_suite else None

    def _next_tool_on_the_newest(self) -> Investigation:
        return self._next_tool().on_releases(self.state.named[-1:] or [LATEST])

    def _next_tool_at_fault(self) -> Investigation:
        """Where the code fails, or else on the newest release on which it passes."""
        state = self.state
        if self._at_fault:
            return self._at_fault.for_next_tool(self._failing_test())
        if state.failing:
            return self._next_tool().on_releases([state.failing.torch or LATEST])
        return self._next_tool().on_releases(state.passing[-1:])

    def _bisect_each(self, stretches: list[list[str]]) -> list[Bisection]:
        return [self._bisect(specs, "outcome") for specs, _ in self._searches(stretches)]

    def _bisect(self, specs: list[str], by: Criterion) -> Bisection:
        words = [*self.state.case.words, "--torch", ",".join(specs)]
        if by != "outcome":
            words += ["--by", by]
        options = BisectOptions(by, words=tuple(words))
        bisection = bisect(self._next_tool().on_releases(specs), options)
        self._found.transitions += bisection.transitions
        self._found.transitions.sort(key=lambda each: Version(each.after.side.name))
        return bisection

    def _run(self, plan: Plan) -> Cell:
        return self.state.most_telling(self._next_tool().run_plan(plan))

    def _plan(self, specs: list[str], *, every_patch: bool = False) -> Plan:
        return self._investigation.on_releases(specs).draft(every_patch=every_patch)

    @cached_property
    def _newest_plan(self) -> Plan:
        return self._plan(self.state.named[-1:] or [LATEST])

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
        cell = self.state.failing
        if cell and cell.torch and _is_autograds(cell) and not can_copy_saved_tensors(cell.torch):
            return self._download([self._plan([f"{FIRST_WITH_HOOKS}.0"])])
        return 0


def _frames_of(cell: Cell) -> tuple[Frame | None, Frame | None]:
    """The frame at fault, and the innermost of the user's own.

    A library's frame is at fault only if it uses what a known change has taken away.
    """
    frames = trace_before(cell.error.traceback).frames if cell.error else []
    own = next((each for each in reversed(frames) if not each.package), None)
    change = diagnose_run(cell, cell.torch).change
    is_in_a_backward = any(each.function == "backward" and each.package != TORCH for each in frames)
    if not change and not is_in_a_backward:
        return own, own
    return frame_at_fault(frames, modules_of(change.package) if change else ()), own


def _only_rewords(transition: Transition) -> bool:
    before, after = transition.before.seen, transition.after.seen
    return bool(before.error and after.error) and is_the_same_fault(before, after)


def _has_a_rule(cell: Cell) -> bool:
    return any(change.rules and has_its_error(change, cell) for change in all_changes())


def _is_autograds(cell: Cell) -> bool:
    """Whether `explain` and `fix` have something to say about it."""
    return shows_an_autograd_error(cell) or cell.status == "wrong"
