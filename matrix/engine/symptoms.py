"""Tells whether an error, a warning, a difference or a finding is what a known change shows.

These functions look at one piece of evidence each. `known_changes` weighs them.
"""

import ast
import contextlib
import re
from collections.abc import Iterable
from typing import NamedTuple

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from matrix.catalog.changes import WARNING, Change, Fault, Symptom, read_message
from matrix.judge.signatures import has_in_place_error
from matrix.observation import StoredObservation
from matrix.results.explanation import Finding

_MODULE_PREFIXES = ("", "torch.", "F.", "functional.")


class Sign(NamedTuple):
    """One difference between two releases, in the terms that a change's symptom uses."""

    operation: str
    phase: str
    what: str
    details: str
    source: str


def has_error(seen: StoredObservation, messages: Iterable[str]) -> bool:
    # Every overwritten tensor gives the same message, so only a finding can tell the change.
    if seen.error is None or has_in_place_error(seen):
        return False
    error = seen.error
    return any(read_message(text).is_in(error.type, error.message) for text in messages if text)


def has_warning(seen: StoredObservation, messages: Iterable[str]) -> bool:
    wanted = [read_message(text) for text in messages if text]
    return any(message.is_in(WARNING, warning) for message in wanted for warning in seen.warnings)


def shows_symptom(change: Change, signs: Iterable[Sign], releases: tuple[str, str]) -> bool:
    # A change that came and went between the two releases cannot be what tells them apart.
    if not change.tells_apart(*releases):
        return False
    older = min(map(Version, releases))
    symptoms = [symptom for symptom in change.symptoms if Version(symptom.since) <= older]
    return any(_is_like(sign, symptom) for sign in signs for symptom in symptoms)


def faults_in(change: Change, finding: Finding, torch: str) -> list[Fault]:
    """The change's faults that the finding is an instance of. It was found on release `torch`."""
    return [fault for fault in change.faults if _is_an_instance(finding, fault, torch)]


def shows_fault(change: Change, findings: Iterable[Finding], torch: str) -> bool:
    """Whether a finding is one of the change's faults, on the side where that is an error."""
    faults = [fault for finding in findings for fault in faults_in(change, finding, torch)]
    if change.is_in(torch):
        return any(not fault.is_hidden_by_it for fault in faults)
    return any(fault.is_hidden_by_it for fault in faults)


def outlines(line: str, operation: str) -> list[str]:
    """The arguments of each call of the operation, which tell `max(x)` from `max(x, x)`.

    Literals stay as they are written, and everything else becomes `x`. A method's first argument
    is its tensor. A call that goes on in the next line has an empty outline.
    """
    found = []
    for start in re.finditer(rf"(\w*\.)?\b{re.escape(operation)}(?=\()", line):
        is_a_method = (start[1] or "") not in _MODULE_PREFIXES
        call = _leading_call(line[start.end() :])
        found.append(_outline(call, is_a_method) if call else "")
    return found


def _is_like(sign: Sign, symptom: Symptom) -> bool:
    if not symptom.operation.fullmatch(sign.operation):
        return False
    if (sign.phase, sign.what) != (symptom.phase, symptom.what):
        return False
    if symptom.details and not symptom.details.search(sign.details):
        return False
    if not symptom.arguments:
        return True
    # It is not known which of several calls in a line differs, so all of them must fit.
    calls = outlines(sign.source, sign.operation)
    return bool(calls) and all(map(symptom.arguments.search, calls))


def _is_an_instance(finding: Finding, fault: Fault, torch: str) -> bool:
    writes = [write for write in finding.writes if fault.write in (None, write.kind)]
    saved_by = finding.saved.operation if finding.saved else None
    return (
        SpecifierSet(fault.torch).contains(Version(torch), prereleases=True)
        and fault.error == finding.error
        and fault.silent in (None, finding.silent)
        and fault.saved_by in (None, saved_by)
        and any(write.zero_gradient or not fault.zero_gradient for write in writes)
    )


def _leading_call(text: str) -> ast.Call | None:
    """Parses the arguments at the start of the text, by trying each closing bracket in turn."""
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
