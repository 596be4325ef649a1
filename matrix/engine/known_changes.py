"""Names the catalogue's changes behind what a tool has found.

A shared release alone is never a match: the code must show the change's own error, warning,
fault or symptom, on the right side of its release.
"""

from collections.abc import Callable, Iterable, Sequence

from packaging.version import Version
from pydantic import BaseModel

from matrix.catalog.api import shipped_api
from matrix.catalog.changes import TORCH, Change, all_changes, is_at_least, known_changes
from matrix.catalog.packages import package_title
from matrix.catalog.releases import known_releases
from matrix.engine.ending import AnyEnding
from matrix.engine.symptoms import Sign, has_error, has_warning, shows_fault, shows_symptom
from matrix.engine.tracing import Tracer
from matrix.judge.signatures import shows_an_autograd_error
from matrix.lab.lab import Lab
from matrix.observation import StoredObservation
from matrix.results.explanation import Finding

_MEASURED_AS = {"values": "value", "not finite": "value", "type": "dtype", "shape": "shape"}
_MOST_FAILURES = 5
"""How many of a suite's failures are looked at. Each may cost a traced run."""


class NamedChange(BaseModel):
    """A known change, as the tools show it."""

    id: str
    package: str = TORCH
    release: str
    pull_requests: list[int]
    issues: list[int]
    summary: str
    remedy: str

    @property
    def text(self) -> str:
        """This is plain text, and also Markdown in which GitHub links the pull requests."""
        return f"This matches {self.title}. {self.summary} {self.remedy}"

    def as_a_resemblance(self, doubt: str) -> str:
        return (
            f"This resembles {self.title}, but that is not confirmed, since {doubt}. "
            f"{self.summary} {self.remedy}"
        )

    @property
    def title(self) -> str:
        links = [f"pytorch/pytorch#{number}" for number in (*self.pull_requests, *self.issues)]
        sources = ", ".join([f"`{self.id}`", *links])
        package = "PyTorch" if self.package == TORCH else package_title(self.package)
        return f"a change in {package} {self.release} ({sources})"


def changes_between(first: str, second: str) -> list[Change]:
    """The changes that one of the two releases has, and the other lacks."""
    return [change for change in known_changes() if change.is_in(first) != change.is_in(second)]


def behind_signs(signs: Sequence[Sign], releases: tuple[str, str]) -> list[NamedChange]:
    """For calls that compute something else, or take longer, on one of two releases."""
    candidates = changes_between(*releases)
    return named(change for change in candidates if shows_symptom(change, signs, releases))


def seen_by_the_survey(signs: Sequence[Sign], releases: tuple[str, str]) -> list[str]:
    """A sentence for each measured difference like those of the signs that the catalogue lacks.

    The survey's input was another, so this is a hint.
    """
    older, newer = sorted(releases, key=Version)
    wanted = set()
    for sign in signs:
        if not behind_signs([sign], releases):
            what = "gradient" if sign.phase == "backward" else _MEASURED_AS.get(sign.what)
            wanted.add((sign.operation.removesuffix(".step").removesuffix("_"), what))
    sentences = {}
    for each in shipped_api().changes if wanted else ():
        key = (each.name.rpartition(".")[2], each.what)
        is_between = is_at_least(newer, each.after) and not is_at_least(older, each.after)
        if (
            key in wanted
            and is_between
            and each.is_silent
            and each.input not in ("layout", "state")
        ):
            parts = [
                f"A difference of this kind is known: from PyTorch {each.after} on,",
                f"`{each.name}` {each.in_words}.",
                each.who_is_right,
                f"`torchmatrix api {each.name}` has its script.",
            ]
            sentences[key, each.after] = " ".join(filter(None, parts))
    return list(sentences.values())


def behind_warnings(older: AnyEnding, newer: AnyEnding) -> list[NamedChange]:
    """For a warning that only one of two releases gives."""
    return named(_by_message(has_warning, older, newer))


def behind_endings(lab: Lab, first: AnyEnding, second: AnyEnding) -> list[NamedChange]:
    """For a row that ends in one way on one release, and in another way on a second.

    An error of autograd's is traced, if a change between the two is known by its fault.
    """
    older, newer = sorted([first, second], key=lambda ending: Version(ending.torch))
    matches = _by_error(older, newer)
    candidates = changes_between(older.torch, newer.torch)
    by_fault = [change for change in candidates if change.faults and change not in matches]
    for ending in (older, newer):
        if by_fault and shows_an_autograd_error(ending.seen):
            lab.progress.step(ending.side.environment.id, "looking for a known change")
            findings = Tracer(lab, ending).explain().findings
            matches += [each for each in by_fault if shows_fault(each, findings, ending.torch)]
    return named(sorted(matches, key=lambda change: Version(change.release)))


def behind_all_rows(lab: Lab, first: AnyEnding, second: AnyEnding) -> list[NamedChange]:
    """Like `behind_endings`, for each distinct way in which the rows of two runs end unalike."""
    failures, other_failures = first.failures, second.failures
    row_by_signatures = {}
    for row in sorted(first.rows.keys() & second.rows.keys()):
        signatures = (failures.get(row), other_failures.get(row))
        if signatures[0] != signatures[1]:
            row_by_signatures[signatures] = row
    changes = []
    for row in list(row_by_signatures.values())[:_MOST_FAILURES]:
        changes += behind_endings(lab, first.with_row(row), second.with_row(row))
    return changes


def behind_failure(
    failed: AnyEnding,
    findings: Sequence[Finding],
    run_before: Callable[[Change], AnyEnding | None],
) -> tuple[list[NamedChange], list[str]]:
    """For a row that is known to fail on one release only.

    `run_before` runs the code on a release that lacks a suspected change. The result is the
    changes that such a run has confirmed, and a sentence for each that is only a resemblance.
    """
    confirmed: list[Change] = []
    resemblances = []
    for change in known_changes():
        if not change.is_in(failed.torch):
            continue
        has_its_fault = shows_fault(change, findings, failed.torch)
        is_distinctive = has_its_fault or has_error(failed.seen, change.distinctive_messages)
        if not is_distinctive and not has_error(failed.seen, change.common_errors):
            continue
        earlier = run_before(change)
        doubt = None
        if earlier is None or failed.row not in earlier.rows:
            doubt = f"no release before {change.release} gave a result"
        elif earlier.failures.get(failed.row) != failed.failures[failed.row]:
            earlier = earlier.with_row(failed.row)
            if has_its_fault or change in _by_error(earlier, failed):
                confirmed.append(change)
            elif is_distinctive and earlier.stops_before(failed):
                doubt = f"on {earlier.torch} the code fails before it gets there"
            elif not is_distinctive and earlier.gets_past(failed):
                doubt = "the error has other causes too. `torchmatrix bisect` can tell"
        if doubt:
            resemblances += [each.as_a_resemblance(doubt) for each in named([change])]
    return named(confirmed), resemblances


def has_its_error(change: Change, seen: StoredObservation) -> bool:
    """It may be one of the errors that have other causes too."""
    return has_error(seen, [*change.distinctive_messages, *change.common_errors])


def suspects_for(failed: AnyEnding) -> list[Change]:
    """The changes in any package whose error a run has ended with, each package's oldest first.

    Nothing is confirmed. Any change that is known by a fault may be behind an autograd error.
    """
    rows = [failed.rows[row] for row in failed.failures]
    suspects = []
    for change in all_changes():
        has_an_error = any(has_its_error(change, row) for row in rows)
        may_have_its_fault = bool(
            change.faults and change.after[0].raises and failed.has_autograd_error
        )
        is_in_it = change.package != TORCH or change.is_in(failed.torch)
        if is_in_it and (has_an_error or may_have_its_fault):
            suspects.append(change)
    return suspects


def behind_a_package(package: str, before: AnyEnding, after: AnyEnding) -> list[NamedChange]:
    """For two runs that are named by their versions of another package, or of Python."""
    begun = [each for each in suspects_for(after) if each not in suspects_for(before)]
    return named(
        change
        for change in begun
        if change.package == package
        and change.is_in(after.side.name)
        and not change.is_in(before.side.name)
    )


def named(changes: Iterable[Change]) -> list[NamedChange]:
    return [NamedChange.model_validate(change, from_attributes=True) for change in changes]


def _by_error(older: AnyEnding, newer: AnyEnding) -> list[Change]:
    # A run that stops short of a line says nothing about that line. And where the older run fails
    # at the same place, only the wording has changed.
    may_begin = older.gets_past(newer)
    may_end = not newer.stops_before(older)
    return _by_message(has_error, older, newer, may_begin=may_begin, may_end=may_end)


def _by_message(
    has_message: Callable[[StoredObservation, Iterable[str]], bool],
    older: AnyEnding,
    newer: AnyEnding,
    *,
    may_begin: bool = True,
    may_end: bool = True,
) -> list[Change]:
    """The changes whose message begins or ends between the two runs, as their entries say."""

    def begins(*messages: str) -> bool:
        is_new = has_message(newer.seen, messages) and not has_message(older.seen, messages)
        return may_begin and is_new

    def ends(*messages: str) -> bool:
        is_gone = has_message(older.seen, messages) and not has_message(newer.seen, messages)
        return may_end and is_gone

    is_one_step = _are_neighbours(older.torch, newer.torch)
    found = []
    for change in changes_between(older.torch, newer.torch):
        # Over several releases, a common error may have come in with any of its other causes.
        common = change.common_errors if is_one_step else ()
        if begins(*change.distinctive_messages, *common) or ends(change.before.message):
            found.append(change)
    if found:
        return found
    return [
        change
        for change in known_changes()
        if _deprecation_begins(change, older.torch, newer.torch) and begins(change.before.message)
    ]


def _are_neighbours(first: str, second: str) -> bool:
    """Whether no minor release lies between the two."""
    low, high = sorted(Version(torch).release[:2] for torch in (first, second))
    return not any(low < release.version.release[:2] < high for release in known_releases())


def _deprecation_begins(change: Change, older: str, newer: str) -> bool:
    """Whether the deprecation that leads up to the change begins between the two releases."""
    is_deprecated_now = change.outcome_on(newer) is change.before
    return is_deprecated_now and change.outcome_on(older) is not change.before
