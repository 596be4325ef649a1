"""Decides from all the runs whether it reproduces and what broke it, and then words that."""

from packaging.version import Version

from matrix.catalog.changes import TORCH, Change, all_changes
from matrix.catalog.missing import lacks_behind
from matrix.catalog.packages import package_title
from matrix.catalog.releases import known_releases
from matrix.engine.comparison.text import comparison_summary, comparison_text
from matrix.engine.diagnosis import diagnose_run
from matrix.engine.ending import Ending
from matrix.report.text import code
from matrix.results.record import Cell
from matrix.targets.requirements import COMPANIONS
from matrix.tools.bisect.result import Transition
from matrix.tools.triage.result import NEWEST, REPRODUCES, Cause, Listing, Reply, Triage
from matrix.tools.triage.state import TriageState
from matrix.tools.triage.wording import (
    first_sentence,
    how_it_ends,
    outcome,
    shortened,
    title_of,
    version_of,
)

_LONGEST_OUTPUT = 600


def conclude(found: Triage, state: TriageState) -> None:
    """A question whose tool has raised an error already has that as its reply."""
    found.has_run = any(cell.ran for cell in state.cells)
    found.reproduced = _reproduces(found, state)
    found.newest = _is_on_the_newest(found, state)
    found.cause = _cause(found, state)
    if state.first and (found.reproduced or REPRODUCES not in found.replies):
        found.replies[REPRODUCES] = _reproduction(found, state, state.first)
    if state.newest:
        found.replies[NEWEST] = _on_the_newest(found, state, state.newest)
    found.lead = [_what_broke_it(found, state), _what_to_do(found, state)]


def _reproduces(found: Triage, state: TriageState) -> bool | None:
    if state.is_unconfirmed:
        return None
    if state.failing or state.differing:
        return True
    if state.first is None or state.says_nothing(state.first):
        return None
    # A report with no error may be about a number, a time or memory, which a pass does not clear.
    return None if state.case.issue and not state.reported_error else False


def _is_on_the_newest(found: Triage, state: TriageState) -> bool | None:
    newest = state.newest
    if state.differing:
        return state.newest_differs
    if newest is None or found.reproduced is None:
        return None
    if state.shows_the_problem(newest):
        return True
    # Code that never showed the reported error clears no release of it.
    is_clear = newest.status == "pass" and (state.failing or not state.case.issue)
    is_anothers = any(each.axis.name != TORCH for each in found.transitions)
    return False if is_clear and not state.says_nothing(newest) and not is_anothers else None


def _cause(found: Triage, state: TriageState) -> Cause | None:
    if not found.reproduced:
        return None
    failing = state.failing
    pointed_to = diagnose_run(failing, failing.torch).change if failing else None
    transition = next((each for each in reversed(found.transitions) if _begins(each, state)), None)
    if transition is None:
        if pointed_to and pointed_to.is_older_than_all:
            return Cause(pointed_to.package, version_of(pointed_to), pointed_to, ran=False)
        return None
    package = transition.axis.name
    before, after = transition.before.side.name, transition.after.side.name
    in_torch = pointed_to is None or pointed_to.package == TORCH
    if transition.causes:
        package = transition.causes[0]
    elif pointed_to and pointed_to.package in COMPANIONS:
        package = pointed_to.package
    elif package == TORCH and (
        (transition.blame == "unknown" and not transition.changes) or not in_torch
    ):
        return None
    if package != transition.axis.name:
        sides = (transition.before, transition.after)
        before, after = (_version_on(transition, each, package) for each in sides)
        if len(transition.causes) > 1 or not before or not after:
            return None
    candidates = [each for each in all_changes() if each.id in found.changes or each is pointed_to]
    between = [each for each in candidates if _is_between(each, package, before, after)]
    is_a_range = package != transition.axis.name or bool(transition.untested)
    if package == TORCH:
        is_a_range = any(Version(before) < e.version < Version(after) for e in known_releases())
    change = between[0] if len(between) == 1 else None
    return Cause(package, after, change, ran=True, last_good=before if is_a_range else None)


def _begins(transition: Transition, state: TriageState) -> bool:
    before, after = transition.before.seen, transition.after.seen
    if transition.comparison:
        return True
    # A run that fails before it gets there does not show that the problem is absent.
    is_absent = before.status == "pass" or transition.before.gets_past(transition.after)
    is_absent = is_absent or bool(transition.changes)
    return state.shows_the_problem(after) and not state.shows_the_problem(before) and is_absent


def _version_on(transition: Transition, ending: Ending[Cell], package: str) -> str:
    version = transition.axis.surroundings(ending).get(package) or ending.packages.get(package)
    return (version or "").partition("+")[0]


def _is_between(change: Change, package: str, before: str, after: str) -> bool:
    return change.package == package and change.is_in(after) and not change.is_in(before)


def _reproduction(found: Triage, state: TriageState, first: Cell) -> Reply:
    if state.failing:
        return _as_a_failure(found, state, first)
    if state.says_nothing(first):
        return _no_result(first, state)
    if compared := found.compared:
        _, *evidence = comparison_summary(compared)
        if state.differing:
            verdict = "Yes. It raises no error, but computes something else."
        elif found.reproduced is None:
            verdict = "It cannot tell: it raises no error, and the report shows none."
        else:
            verdict = "No. It raises no error."
        evidence += [] if state.differing else [each.text for each in found.changes.values()]
        return Reply([verdict, *evidence], details=comparison_text(compared))
    if found.reproduced is None:
        sentences = ["It cannot tell: it raises no error, and the report shows none."]
        output = [Listing(first.stdout[-_LONGEST_OUTPUT:], "text")] if first.stdout else []
        return Reply([*sentences, *outcome(first)], output)
    verdict = "No."
    if state.reported_error and first.signature:
        verdict = f"No. The report has {code(shortened(str(state.reported_error)))}."
    return Reply([verdict, *outcome(first)], details=first.error.traceback if first.error else "")


def _as_a_failure(found: Triage, state: TriageState, first: Cell) -> Reply:
    assert state.failing
    exact = filter(state.has_the_reported_error, state.cells + state.searched)
    cell = next(exact, state.failing)
    if not found.reproduced:
        verdict = "It cannot tell: the report shows no error, and this failure may be another."
    elif state.has_the_reported_error(cell):
        verdict = "Yes, with the reported error."
    else:
        verdict = "Yes, though in other words." if state.reported_error else "Yes."
    sentences = [verdict, *outcome(cell)]
    if first.ran and not state.shows_the_problem(first) and first.torch != cell.torch:
        package = found.cause.package if found.cause else TORCH
        version = first.packages.get(package)
        beside = f", with {package_title(package)} {version}" if version else ""
        sentences += outcome(first, how_it_ends(first) + beside)
    return Reply(sentences, details=cell.error.traceback if cell.error else "")


def _no_result(cell: Cell, state: TriageState) -> Reply:
    if not cell.ran:
        sentence = f"It cannot tell, since it did not run: {code(cell.reason or '')}"
        return Reply([sentence], is_answered=False)
    return Reply([f"It cannot tell: {_why_not(cell, state)}.", *outcome(cell)], is_answered=False)


def _why_not(cell: Cell, state: TriageState) -> str:
    if not cell.ran:
        return "the code could not be run"
    if state.is_about_a_kernel and cell.device == "cpu" and cell.label is None:
        return "the reported error is in a CUDA kernel, and none ran on this CPU"
    if state.denies_any_error and cell.label is None:
        return "the report says that there is no error, so the code fails for another reason"
    return "the code lacks something"


def _on_the_newest(found: Triage, state: TriageState, newest: Cell) -> Reply:
    if state.says_nothing(newest):
        return _no_result(newest, state)
    verdict = {True: "Yes.", False: "No.", None: "It cannot tell."}[found.newest]
    how = ""
    failing = state.failing
    if state.differing and found.newest is not None:
        good = found.compared.reference if found.compared else state.differing[0]
        how = f"computes {'otherwise than' if found.newest else 'the same as'} on {good}"
    elif failing and failing.torch != newest.torch and failing.signature == newest.signature:
        how = "fails in the same way"
    sentences = [verdict, *outcome(newest, how)]
    if found.newest is None and found.cause and found.cause.package != TORCH:
        sentences.append(f"That depends on its {package_title(found.cause.package)}, not on torch.")
    if state.named:
        sentences.append("That is the newest of those that you named.")
    return Reply(sentences, is_answered=found.newest is not None)


def _what_broke_it(found: Triage, state: TriageState) -> str:
    cause = found.cause
    at = f" at {code(str(found.place))}" if found.place else ""
    if cause:
        verb = "changed its result" if state.differing else "broke it"
        if cause.change:
            summary = first_sentence(cause.change.summary)
            return f"A change in {title_of(cause.change)} {verb}{at}: {summary}"
        package = package_title(cause.package)
        if cause.last_good:
            return f"A change between {package} {cause.last_good} and {cause.first_bad} {verb}{at}."
        return f"A change in {package} {cause.first_bad} {verb}{at}."
    if found.reproduced and state.differing:
        return f"It computes otherwise on {state.differing[1]} than on {state.differing[0]}{at}."
    error = state.failing.error if state.failing else None
    if found.reproduced and error and (lacks := lacks_behind(error.message, error.traceback)):
        return f"It fails{at}. {lacks[0].sentence}"
    if found.reproduced:
        return f"It fails{at}, and the runs do not show that one release is behind that."
    if state.failing:
        return (
            f"It fails{at} on each release that was tried, which may not be the reported problem."
        )
    if state.first is None or state.says_nothing(state.first):
        why = _why_not(state.first, state) if state.first else "the code could not be run"
        return f"It cannot tell what broke it: {why}."
    if found.explained.findings:
        return f"It raises no error, but overwrites a tensor that backward needs{at}."
    return "The runs do not show the problem." if state.case.issue else "The runs show no problem."


def _what_to_do(found: Triage, state: TriageState) -> str:
    if found.fix and found.fix.verdict == "proved":
        return f"Apply the patch below, which is proved{found.conditions.scope}."
    if found.cause and found.cause.change:
        return first_sentence(found.cause.change.remedy)
    if found.reproduced and found.newest is False:
        return "Move to a later release, since the newest that was tried does not have the problem."
    if found.fix and found.fix.diff:
        return "The patch below is not proved, so check it."
    if found.reproduced or state.failing or found.explained.findings:
        return "It knows no fix, so start from the evidence below."
    if state.is_about_a_kernel:
        return "Run this on a GPU, with `--device cuda`."
    if state.case.issue:
        return "It needs code that runs as it is and shows the problem, or the whole traceback."
    is_lacking = state.first is None or state.says_nothing(state.first)
    return (
        "Give it what the first answer below names." if is_lacking else "There is nothing to mend."
    )
