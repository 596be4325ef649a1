"""Matches symptoms."""

import ast
import contextlib
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from matrix.catalog.changes import WARNING, Change, Fault, Symptom, known_changes, read_message
from matrix.catalog.releases import known_releases
from matrix.engine.ending import Plain
from matrix.judge.signatures import has_in_place_error, own_frames
from matrix.observation import StoredObservation
from matrix.results.explanation import Finding


class Sign(NamedTuple):
    """One difference between two releases, in the terms of a symptom."""

    operation: str
    phase: str
    what: str
    details: str
    source: str


def changes_between(first: str, second: str) -> list[Change]:
    """Those that one of the two releases has, and the other lacks."""
    return [change for change in known_changes() if change.is_in(first) != change.is_in(second)]


def are_neighbours(first: str, second: str) -> bool:
    """No minor release lies between them."""
    low, high = sorted(Version(torch).release[:2] for torch in (first, second))
    return not any(low < release.version.release[:2] < high for release in known_releases())


def changes_by_error(older: Plain, newer: Plain) -> list[Change]:
    # Where the older run fails in that place too, only the wording has changed.
    may_begin = gets_past(older.seen, newer.seen)
    may_end = not stops_before(newer.seen, older.seen)
    return _changes_by(has_error, older, newer, may_begin=may_begin, may_end=may_end)


def changes_by_warning(older: Plain, newer: Plain) -> list[Change]:
    return _changes_by(_has_warning, older, newer)


def has_error(seen: StoredObservation, messages: Iterable[str]) -> bool:
    # Every overwritten tensor gives the same words, so only a finding tells which change is behind one.
    if seen.error is None or has_in_place_error(seen):
        return False
    return any(
        read_message(text).is_in(seen.error.type, seen.error.message) for text in messages if text
    )


def shows_symptom(change: Change, signs: Iterable[Sign], releases: tuple[str, str]) -> bool:
    # One that came and went between the two releases cannot be what tells them apart.
    if not change.tells_apart(*releases):
        return False
    older = min(map(Version, releases))
    symptoms = [symptom for symptom in change.symptoms if Version(symptom.since) <= older]
    return any(_is_like(sign, symptom) for sign in signs for symptom in symptoms)


def faults_in(change: Change, finding: Finding, torch: str) -> list[Fault]:
    """`torch` is the release that the finding is from."""
    return [fault for fault in change.faults if _is_an_instance(finding, fault, torch)]


def shows_fault(change: Change, findings: Iterable[Finding], torch: str) -> bool:
    """On the side of the change on which that fault is an error."""
    faults = [fault for finding in findings for fault in faults_in(change, finding, torch)]
    if change.is_in(torch):
        return any(not fault.is_hidden_by_it for fault in faults)
    return any(fault.is_hidden_by_it for fault in faults)


def _has_warning(seen: StoredObservation, messages: Iterable[str]) -> bool:
    return any(
        read_message(text).is_in(WARNING, warning)
        for text in messages
        if text
        for warning in seen.warnings
    )


def _changes_by(
    has: Callable[[StoredObservation, Iterable[str]], bool],
    older: Plain,
    newer: Plain,
    *,
    may_begin: bool = True,
    may_end: bool = True,
) -> list[Change]:
    """Those whose message begins or ends between the two runs, as their entries say that it does."""

    def begins(*messages: str) -> bool:
        return may_begin and has(newer.seen, messages) and not has(older.seen, messages)

    def ends(message: str) -> bool:
        return may_end and has(older.seen, [message]) and not has(newer.seen, [message])

    is_one_step = are_neighbours(older.torch, newer.torch)
    found = []
    for change in changes_between(older.torch, newer.torch):
        # Over more releases than one, any of its other causes may have come in.
        common = change.common_errors if is_one_step else ()
        if begins(*change.telling_messages, *common) or ends(change.before.message):
            found.append(change)
    heralded = [
        change for change in known_changes() if _is_heralded(change, older.torch, newer.torch)
    ]
    return found or [change for change in heralded if begins(change.before.message)]


def _is_heralded(change: Change, older: str, newer: str) -> bool:
    """The deprecation that leads up to it begins between the two releases."""
    return (
        change.outcome_on(newer) is change.before and change.outcome_on(older) is not change.before
    )


def _is_like(sign: Sign, symptom: Symptom) -> bool:
    if not symptom.operation.fullmatch(sign.operation) or (sign.phase, sign.what) != (
        symptom.phase,
        symptom.what,
    ):
        return False
    if symptom.details and not symptom.details.search(sign.details):
        return False
    if not symptom.arguments:
        return True
    # Of several calls in a line, it is not known which one differs.
    calls = outlines(sign.source, sign.operation)
    return bool(calls) and all(map(symptom.arguments.search, calls))


def _is_an_instance(finding: Finding, fault: Fault, torch: str) -> bool:
    writes = [write for write in finding.writes if fault.write in (None, write.kind)]
    return (
        SpecifierSet(fault.torch).contains(Version(torch), prereleases=True)
        and fault.error == finding.error
        and fault.silent in (None, finding.silent)
        and fault.saved_by in (None, finding.saved and finding.saved.operation)
        and any(write.zero_gradient or not fault.zero_gradient for write in writes)
    )


_MODULES = ("", "torch.", "F.", "functional.")


def outlines(line: str, operation: str) -> list[str]:
    """The arguments of each call: literals as written, and `x` for the rest. A method's first is its tensor.

    A call that goes on in the next line has an empty outline.
    """
    found = []
    for start in re.finditer(rf"(\w*\.)?\b{re.escape(operation)}(?=\()", line):
        is_a_method = (start[1] or "") not in _MODULES
        call = _leading_call(line[start.end() :])
        found.append(_outline(call, is_a_method) if call else "")
    return found


def _leading_call(text: str) -> ast.Call | None:
    for closing in re.finditer(r"\)", text):
        with contextlib.suppress(SyntaxError):
            call = ast.parse(f"f{text[: closing.end()]}", mode="eval").body
            return call if isinstance(call, ast.Call) else None
    return None


def _outline(call: ast.Call, is_a_method: bool) -> str:
    arguments = ["x"] if is_a_method else []
    arguments += map(_literal_or_x, call.args)
    arguments += [f"{keyword.arg}={_literal_or_x(keyword.value)}" for keyword in call.keywords]
    return ", ".join(arguments)


def _literal_or_x(argument: ast.expr) -> str:
    has_a_name = any(isinstance(node, ast.Name) for node in ast.walk(argument))
    return "x" if has_a_name else ast.unparse(argument)


def gets_past(seen: StoredObservation, failed: StoredObservation) -> bool:
    """It raises nothing, or only after the place at which the other run has raised."""
    return seen.error is None or stops_before(failed, seen)


def stops_before(first: StoredObservation, second: StoredObservation) -> bool:
    """Both raise, and where their calls part, the first is on an earlier line."""
    if first.error is None or second.error is None:
        return False
    pairs = zip(own_frames(first.error.traceback), own_frames(second.error.traceback), strict=False)
    for (file, line), (other_file, other_line) in pairs:
        if (file, line) != (other_file, other_line):
            return file == other_file and line < other_line
    return False
