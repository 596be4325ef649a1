"""Advice on a failing case: which release to pin, and whether a fix or a workaround works."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal

from packaging.version import Version

from matrix.analysis.boundaries import stretches, untested_between
from matrix.analysis.other_causes import other_causes
from matrix.catalog.releases import known_releases
from matrix.judge.signatures import has_in_place_error
from matrix.results.explanation import Finding
from matrix.results.record import CaseRecord, Cell, version_order

_STEPS_ARE_SEEN_FROM = Version("1.5")
_DO_NOT_PIN = (
    "Do not pin torch for this. "
    "The write is an optimizer's step, so a release that passes may only hide it, "
    "and train on wrong gradients."
)
_TRACE_FIRST = (
    "Find the write with `torchmatrix explain` before you pin. "
    "If it is an optimizer's step, releases before 1.5 may "
    "only hide it, and train on wrong gradients."
)
Remedy = Literal[
    "works",
    "works in part",
    "does not help",
    "runs with wrong gradients",
    "runs with wrong results",
    "not put to the test",
]


@dataclass(frozen=True)
class Failure:
    """The cells of a case that fail in the same way."""

    letter: str
    """Its name within the case."""
    signature: str
    cells: list[Cell]

    @property
    def by_variant(self) -> dict[str, list[Cell]]:
        found = defaultdict(list)
        for cell in self.cells:
            found[cell.variant].append(cell)
        return found


@dataclass(frozen=True)
class Requirement:
    text: str
    tested: tuple[str, ...]
    untested: tuple[str, ...]
    """The releases that it admits and that were not run."""


@dataclass(frozen=True)
class Pin:
    """What to tell someone who would keep the code and choose the release."""

    requirement: Requirement | None
    caution: str = ""


def failures(cells: Iterable[Cell]) -> list[Failure]:
    """Groups the failing cells by signature, in the order of each group's first cell."""
    groups = defaultdict(list)
    for cell in cells:
        if cell.ran and cell.status != "pass":
            groups[cell.signature or cell.status].append(cell)
    found = []
    for index, (signature, group) in enumerate(groups.items()):
        letter = ascii_uppercase[index] if index < len(ascii_uppercase) else str(index + 1)
        found.append(Failure(letter, signature, group))
    return found


def in_place_example(row: Iterable[Cell]) -> Cell | None:
    """Returns the newest cell with the in-place error, preferring those that have findings."""
    return max(
        filter(has_in_place_error, row),
        key=lambda cell: (bool(findings_of(cell)), version_order(cell.torch)),
        default=None,
    )


def findings_of(cell: Cell) -> list[Finding]:
    return cell.explanation.findings if cell.explanation else []


def pin_for(case: CaseRecord, leading: Sequence[Cell]) -> Pin:
    if causes := other_causes(leading):
        caution = f"A failure follows {causes[0].name}, so a pin on torch may not keep it away."
        return Pin(None, caution)
    found = requirement(leading)
    example = in_place_example(leading)
    if not found or not example or _checks_its_numbers(case):
        return Pin(found)
    writes = [write for finding in findings_of(example) for write in finding.writes]
    if any(write.kind == "optimizer" for write in writes):
        return Pin(None, _DO_NOT_PIN)
    if not writes and Version(found.tested[-1]) < _STEPS_ARE_SEEN_FROM:
        return Pin(found, _TRACE_FIRST)
    return Pin(found)


def as_measured(advice: str, case: CaseRecord, row: Sequence[Cell]) -> str:
    """Replaces the warning against releases before 1.5 if the script's own check passed there."""
    old = [
        cell for cell in row if cell.ran and version_order(cell.torch) < (0, _STEPS_ARE_SEEN_FROM)
    ]
    is_refuted = _checks_its_numbers(case) and {cell.status for cell in old} == {"pass"}
    if "wrong gradients" not in advice or not is_refuted:
        return advice
    return (
        "Before 1.5, autograd does not notice an optimizer's step. "
        f"This script checks its own numbers, and passes on {old[-1].torch}. "
        "Check yours before you go back."
    )


def requirement(row: Iterable[Cell]) -> Requirement | None:
    """Returns a requirement for the newest stretch of passing releases. Both its ends were run."""
    catalog = [release.version for release in known_releases()]
    published = [cell for cell in row if cell.torch and _is_a_release(cell.torch)]
    passing = [stretch.releases for stretch in stretches(published) if stretch.passes]
    if not passing:
        return None
    tested = passing[-1]
    if len(tested) == 1:
        return Requirement(f"torch=={tested[0]}", tested, ())
    first, last = Version(tested[0]), Version(tested[-1])
    following = next((version for version in catalog if version > last), None)
    upper = f"<={last}"
    if following and following.micro == 0:
        upper = f"<{_short(following)}"
    untested = tuple(
        release for release in untested_between(tested[0], tested[-1]) if release not in tested
    )
    return Requirement(f"torch>={_short(first)},{upper}", tested, untested)


def remedy_verdict(reported: Sequence[Cell], changed: Sequence[Cell]) -> Remedy:
    """Says how well a fix or a workaround did.

    A pass counts only where the reported code ran too, and did not pass.
    """
    was = {_column(cell): cell.status for cell in reported if cell.ran}
    ran = [cell for cell in changed if cell.ran]
    statuses = {cell.status for cell in ran}

    wrong = [cell for cell in ran if cell.status == "wrong"]
    if statuses != {"wrong"}:
        wrong = [cell for cell in wrong if was.get(_column(cell)) != "wrong"]
    if wrong:
        if all(map(is_about_gradients, wrong)):
            return "runs with wrong gradients"
        return "runs with wrong results"

    where_needed = {cell.status for cell in ran if was.get(_column(cell)) not in (None, "pass")}
    if "pass" in where_needed:
        return "works" if statuses == {"pass"} else "works in part"
    if where_needed or statuses - {"pass"}:
        return "does not help"
    return "not put to the test"


def is_about_gradients(cell: Cell) -> bool:
    """Whether the error mentions gradients. A script may raise WrongResult over any number."""
    return cell.error is not None and "gradient" in cell.error.message.lower()


def _checks_its_numbers(case: CaseRecord) -> bool:
    return "WrongResult" in case.source


def _is_a_release(torch: str) -> bool:
    """False for a nightly or a vendor's build, such as 2.1.0a0, which pip cannot install."""
    return all(part.isdecimal() for part in torch.split("."))


def _short(version: Version) -> str:
    return str(version) if version.micro else f"{version.major}.{version.minor}"


def _column(cell: Cell) -> tuple[str, str, str | None]:
    return cell.environment, cell.device, cell.gpu
