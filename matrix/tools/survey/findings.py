"""Gathers the differences that share a cause, and finds their entries in the catalogue."""

import re
import zlib
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from matrix.catalog.api import MeasuredChange
from matrix.catalog.changes import WARNING, Change, known_changes, read_message
from matrix.tools.survey.calls import ORDINARY

_OPERATOR_OF = {"truediv": "div", "floordiv": "floordivide", "mod": "remainder"}


class Confirmed(NamedTuple):
    measured: MeasuredChange
    family: str
    kinds: Collection[str]
    """Each kind of input on which the name differs in this way."""
    operators: Collection[str]
    """The operators that its call runs."""


def with_causes(confirmed: Sequence[Confirmed], releases: tuple[str, str]) -> list[MeasuredChange]:
    """The simplest name of a finding leads it, and the others name that one as their cause."""
    leaders: list[Confirmed] = []
    found = []
    named = [_with_its_entry(each, releases) for each in _without_repeats(confirmed)]
    for each in sorted(named, key=_simplicity):
        leader = next((leader for leader in leaders if _shares_a_cause(leader, each)), each)
        if leader is each:
            leaders.append(each)
        change = each.measured.change
        if change is None and _runs_through(each, leader):
            change = leader.measured.change
        number = _number(leader)
        found.append(
            each.measured._replace(cause=leader.measured.name, finding=number, change=change)
        )
    return sorted(found, key=lambda each: (each.name, each.what, each.how, each.input))


def _with_its_entry(each: Confirmed, releases: tuple[str, str]) -> Confirmed:
    # One entry's earlier outcome may be another's change, so those of these releases come first.
    ranked = sorted(known_changes(), key=lambda change: _begins(change, releases))
    for change in reversed(ranked):
        if change.tells_apart(*releases) and _is_of(change, each.measured, each.family, releases):
            return each._replace(measured=each.measured._replace(change=change.id))
    return each


def _begins(change: Change, releases: tuple[str, str]) -> bool:
    return change.is_in(releases[0]) != change.is_in(releases[1])


def _is_of(
    change: Change, measured: MeasuredChange, family: str, releases: tuple[str, str]
) -> bool:
    old, new = map(change.outcome_on, releases)
    is_named = measured.name in change.names
    if measured.what == "crash":
        return is_named and old.crashes != new.crashes
    if not measured.is_silent:
        has_come = measured.how != "works"
        own, text = (new, measured.new) if has_come else (old, measured.old)
        messages = [own.message, *(change.other_messages if has_come else ())]
        if not is_named:  # it may call an operator that is
            messages = change.distinctive_messages if has_come and _begins(change, releases) else []
        return any(_says(text, each) for each in messages if each)
    if not is_named or old == new:
        return False
    if family == "layout":
        return "layout" in change.summary
    is_silent = None not in (old.prints, new.prints) and old.prints != new.prints
    phases = {symptom.phase == "backward" for symptom in change.symptoms} or {False}
    if not is_silent or (measured.what == "gradient") not in phases:
        return False
    return (family == "not finite") == ('float("nan")' in change.code)


def _says(text: str, message: str) -> bool:
    kind, _, rest = text.partition(": ")
    return read_message(message).is_in(WARNING if kind.endswith(WARNING) else kind, rest)


def _without_repeats(confirmed: Sequence[Confirmed]) -> list[Confirmed]:
    """What differs on ordinary input, or with one message, differs on harder input too."""
    kept: dict[tuple[str, str, str], list[Confirmed]] = defaultdict(list)
    for each in sorted(confirmed, key=lambda each: (each.measured.input != ORDINARY, each.family)):
        measured = each.measured
        plainer = kept[measured.name, measured.what, measured.how]
        if each.family == "layout" or not any(_covers(other, each) for other in plainer):
            plainer.append(each)
    return [each for same in kept.values() for each in same]


def _covers(plainer: Confirmed, harder: Confirmed) -> bool:
    if plainer.measured.is_silent:
        return plainer.measured.input == ORDINARY
    return _complaint(plainer.measured) == _complaint(harder.measured)


def _number(leader: Confirmed) -> int:
    """It stays the same when other findings come and go, which keeps the stored data stable."""
    measured = leader.measured
    return zlib.crc32(f"{measured.name} {measured.what} {measured.how} {leader.family}".encode())


def _simplicity(each: Confirmed) -> tuple[bool, int, int, str]:
    name = each.measured.name
    return each.measured.change is None, len(each.operators), len(name), name


def _shares_a_cause(leader: Confirmed, other: Confirmed) -> bool:
    first, second = leader.measured, other.measured
    if (first.what, first.how, leader.family) != (second.what, second.how, other.family):
        return False
    if first.change and second.change:
        return first.change == second.change
    if _runs_through(other, leader):
        return True
    if set(leader.kinds).isdisjoint(other.kinds):
        return False
    if other.family in ("layout", "state"):
        return first.new == second.new
    message = _message(first)
    return bool(message) and message == _message(second)


def _runs_through(other: Confirmed, leader: Confirmed) -> bool:
    """Whether it is a form of the leader's operator, or calls that, and differs on like input."""
    if set(leader.kinds).isdisjoint(other.kinds):
        return False
    stems = {_stem(each) for each in (other.measured.name, *other.operators)}
    runs_the_same = bool(leader.operators) and set(leader.operators) == set(other.operators)
    return _stem(leader.measured.name) in stems or runs_the_same


def _stem(name: str) -> str:
    """Alike for the forms of one operator, such as `nn.MaxPool2d` and `max_pool2d`."""
    last = name.rpartition(".")[2].lower()
    last = re.sub(r"^clamp_m(in|ax)", "clamp", last).replace("_", "")
    return _OPERATOR_OF.get(last, last)


def _complaint(measured: MeasuredChange) -> str:
    return measured.old if measured.how in ("works", "fails otherwise") else measured.new


def _message(measured: MeasuredChange) -> str:
    """Its error or warning without the operator's name, if that says enough about the cause."""
    text = _complaint(measured)
    if measured.is_silent or measured.what == "crash" or text.startswith("TypeError"):
        return ""
    return re.sub(r'"[^"]*"|\b_th\w+|(?<=Error: )\w+(?=\(\))', "", text)
