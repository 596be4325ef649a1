"""Where along the releases a row changes, and that in words. Never claims more than was run."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from matrix.catalog.releases import known_releases
from matrix.results.record import CaseRecord, Cell, Results, VariantRecord, version_order

Outcome = frozenset[tuple[str, str | None]]
"""Each status and signature seen on one release. There are several where its builds or devices disagree."""

_VERBS = {"pass": "passes", "wrong": "is wrong", "fail": "fails", "crash": "crashes", "timeout": "times out"}


@dataclass(frozen=True)
class Stretch:
    """Consecutive tested releases with one outcome."""

    outcome: Outcome
    releases: tuple[str, ...]

    @property
    def statuses(self) -> list[str]:
        return sorted({status for status, _ in self.outcome})

    @property
    def verb(self) -> str:
        verbs = " or ".join(_VERBS[status] for status in self.statuses)
        return verbs if len(self.statuses) == 1 else f"{verbs}, by build or device,"


def stretches(row: Iterable[Cell]) -> list[Stretch]:
    outcomes: dict[str, set[tuple[str, str | None]]] = defaultdict(set)
    for cell in row:
        if cell.ran and cell.torch:
            outcomes[cell.torch].add((cell.status, cell.signature))
    ordered = sorted(outcomes, key=version_order)
    return [Stretch(key, tuple(run)) for key, run in groupby(ordered, lambda torch: frozenset(outcomes[torch]))]


def untested_between(before: str, after: str) -> list[str]:
    low, high = version_order(before), version_order(after)
    return [str(release.version) for release in known_releases() if low < (0, release.version) < high]


def gap_note(before: str, after: str) -> str:
    gap = untested_between(before, after)
    return f" ({_span(gap)} not tested)" if gap else ""


def row_sentence(row: Iterable[Cell]) -> str:
    found = stretches(row)
    if not found:
        return "did not run"
    first = found[0]
    if len(found) == 1:
        count = len(first.releases)
        return f"{first.verb} on " + (f"all {count} tested releases" if count > 2 else " and ".join(first.releases))
    clauses = [] if first.statuses == ["pass"] else [f"{first.verb} on {_span(first.releases)}"]
    for before, after in pairwise(found):
        differently = " differently" if before.statuses == after.statuses else ""
        clause = f"{after.verb}{differently} from {after.releases[0]}"
        if before.statuses == ["pass"]:
            clause += f"; last good {before.releases[-1]}"
        clauses.append(clause + gap_note(before.releases[-1], after.releases[0]))
    return "; ".join(clauses)


def _span(releases: Sequence[str]) -> str:
    return releases[0] if len(releases) == 1 else f"{releases[0]} to {releases[-1]}"


def rows(results: Results) -> dict[tuple[str, str], list[Cell]]:
    """The cells of each case and variant."""
    found = defaultdict(list)
    for cell in results.cells:
        found[cell.case, cell.variant].append(cell)
    return found


def leading_variants(case: CaseRecord) -> list[VariantRecord]:
    """The variants that a case's sentence is about: the code as reported, or else all."""
    reported = [variant for variant in case.variants if variant.role == "reported" or variant.name == "original"]
    return reported[:1] or case.variants


def case_sentence(case: CaseRecord, cells: dict[tuple[str, str], list[Cell]]) -> str:
    sentences: dict[str, list[str]] = defaultdict(list)
    for variant in leading_variants(case):
        sentences[row_sentence(cells[case.name, variant.name])].append(variant.name)
    if sum(map(len, sentences.values())) == 1 and next(iter(sentences.values())) == ["original"]:
        return next(iter(sentences))
    return ". ".join(
        f"{names[0] if len(names) == 1 else f'each of {len(names)} rows'} {sentence}"
        for sentence, names in sentences.items()
    )
