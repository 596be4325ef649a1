"""Failures that go with Python or a package across the columns, and not with torch."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from matrix.judge.signatures import has_in_place_error
from matrix.results.record import Cell, in_version_order

PYTHON, NUMPY = "Python", "NumPy"
# Python's frames, and pytest's.
_FRAME = re.compile(r'(?m)^ *File "([^"]+)", line \d+|^(\S+\.py):\d+: ')
_STANDARD_LIBRARY = re.compile(r"/lib/python3\.\d+/(?!site-packages|dist-packages)")
_ABOUT_NUMPY = re.compile(r"(?i)\bnumpy\b|\bnp\.\w")
_ONLY_REPORT_A_FAILURE = ("AssertionError", "CalledProcessError", "WrongResult")
_NOT_IN_A_MODULE = re.compile(
    r"AttributeError: module '(\w+)[\w.]*' has no attribute"
    r"|ImportError: cannot import name '\w+' from '(\w+)"
    r"|ModuleNotFoundError: No module named '(\w+)"
)
# These are about names and definitions, so no value from torch can have a part in them.
_PROVES = {
    NUMPY: re.compile(r"AttributeError: `(?:np|numpy)\.[\w.]+` was removed"),
    PYTHON: re.compile(r"ValueError: mutable default <class '(?!torch)[\w.<>]+'> for field"),
}

Evidence = Literal["measured", "proven by the error", "suspected"]
"""It is measured where one and the same torch both passed and failed."""


@dataclass(frozen=True)
class OtherCause:
    name: str
    """Python, NumPy, or a package that was varied."""
    failing: list[str]
    passing: list[str]
    """Its versions."""
    cells: tuple[Cell, ...]
    """The failing ones."""
    evidence: Evidence

    @property
    def is_certain(self) -> bool:
        return self.evidence != "suspected"

    @property
    def clause(self) -> str:
        versions = (
            f"fails with {self.name} {_some(self.failing)}, and passes with {_some(self.passing)}"
        )
        if self.evidence == "measured":
            return f"follows {self.name}, not torch: it {versions}"
        if self.evidence == "proven by the error":
            return f"follows {self.name}: it {versions}. The error points there too, and `bisect` can confirm it"
        return f"may follow {self.name}, where the error points: it {versions}. `bisect` can tell whether it is torch"


def other_causes(row: Iterable[Cell]) -> list[OtherCause]:
    """Those that clear torch."""
    return [cause for cause in possible_causes(row) if cause.is_certain]


def possible_causes(row: Iterable[Cell]) -> list[OtherCause]:
    passing: dict[str, list[Cell]] = defaultdict(list)
    failing: dict[str | None, list[Cell]] = defaultdict(list)
    for cell in row:
        if cell.status == "pass":
            passing[cell.variant].append(cell)
        elif cell.ran:
            failing[cell.signature].append(cell)
    causes = []
    for cells in failing.values():
        of_the_same_rows = [
            other for row in {cell.variant for cell in cells} for other in passing[row]
        ]
        if of_the_same_rows and (cause := _cause(cells, of_the_same_rows)):
            causes.append(cause)
    return causes


def also_changed(before: Cell, after: Cell) -> str | None:
    """For a boundary between two releases: what else changes there, and may be the cause."""
    failure = after if before.status == "pass" else before
    if (
        (before.status == "pass") == (after.status == "pass")
        or failure.expected
        or _is_plainly_torchs(failure)
    ):
        return None
    was, now = _versions(before), _versions(after)
    changed = [PYTHON] if was[PYTHON] != now[PYTHON] else []
    if NUMPY in was.keys() & now.keys() and was[NUMPY].split(".")[0] != now[NUMPY].split(".")[0]:
        changed.append(NUMPY)
    return " and ".join(f"{name} ({was[name]} to {now[name]})" for name in changed) or None


def _cause(failing: list[Cell], passing: list[Cell]) -> OtherCause | None:
    bad, good = _versions_in(failing), _versions_in(passing)
    candidates = [name for name in bad if name in good and bad[name].isdisjoint(good[name])]
    # A package that was varied comes first, and NumPy last, since another Python brings another NumPy with it.
    candidates.sort(key=lambda name: (name == NUMPY, name == PYTHON))
    proven = [name for name in candidates if _is_proven(failing[0], name)]
    suspected = [name for name in candidates if _points_to(failing[0], name)]
    is_measured = not set(map(place_of, failing)).isdisjoint(map(place_of, passing))
    names = proven or suspected or (candidates if is_measured else [])
    if not names:
        return None
    name = names[0]
    evidence: Evidence = (
        "measured" if is_measured else "proven by the error" if proven else "suspected"
    )
    return OtherCause(
        name, in_version_order(bad[name]), in_version_order(good[name]), tuple(failing), evidence
    )


def place_of(cell: Cell) -> tuple[str | None, ...]:
    """All that tells two columns apart, but for Python and the packages."""
    return cell.torch, cell.cuda, cell.device, cell.gpu, cell.backend


def _versions(cell: Cell) -> dict[str, str]:
    packages = {
        NUMPY if name == "numpy" else name: version for name, version in cell.packages.items()
    }
    return {PYTHON: ".".join((cell.python or "").split(".")[:2]), **packages}


def _versions_in(cells: Sequence[Cell]) -> dict[str, set[str]]:
    """Only of what they all have."""
    each = [_versions(cell) for cell in cells]
    return {
        name: {versions[name] for versions in each}
        for name in each[0]
        if all(name in other for other in each)
    }


def _is_proven(cell: Cell, name: str) -> bool:
    """Whether the exception is one that only the version of `name` explains."""
    if cell.error is None or name not in _PROVES or _is_plainly_torchs(cell):
        return False
    ending = f"{cell.error.type}: {cell.error.message}"
    lacking = _NOT_IN_A_MODULE.match(ending)
    module = "".join(filter(None, lacking.groups())) if lacking else ""
    if name == PYTHON and (cell.label == "new-syntax" or module in sys.stdlib_module_names):
        return True
    return (name == NUMPY and module == "numpy") or bool(_PROVES[name].match(ending))


def _points_to(cell: Cell, name: str) -> bool:
    """Only a guess: NumPy and Python also raise when torch has handed them another value."""
    if cell.error is None or cell.error.type in _ONLY_REPORT_A_FAILURE or _is_plainly_torchs(cell):
        return False
    raised_in = "".join(_frames(cell)[-1:])
    if name == PYTHON:
        return bool(_STANDARD_LIBRARY.search(raised_in))
    return name == NUMPY and (
        "/numpy/" in raised_in or bool(_ABOUT_NUMPY.search(cell.error.message))
    )


def _is_plainly_torchs(cell: Cell) -> bool:
    if cell.label == "missing-api" or cell.status == "wrong" or has_in_place_error(cell):
        return True
    message = cell.error.message if cell.error else ""
    is_raised_by_torch = "/torch/" in "".join(_frames(cell)[-1:]) or bool(
        re.search(r"(?i)torch|tensor", message)
    )
    return is_raised_by_torch and not _ABOUT_NUMPY.search(message)


def _frames(cell: Cell) -> list[str]:
    return [
        "".join(groups) for groups in _FRAME.findall(cell.error.traceback if cell.error else "")
    ]


def _some(versions: Sequence[str]) -> str:
    return (
        " and ".join(versions)
        if len(versions) < 3
        else f"{len(versions)} versions from {versions[0]} to {versions[-1]}"
    )
