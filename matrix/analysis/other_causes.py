"""Finds failures that follow the version of Python or of a package, and not that of torch."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from matrix.judge.signatures import has_in_place_error
from matrix.results.record import Cell, in_version_order

_PYTHON, _NUMPY = "Python", "NumPy"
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
    _NUMPY: re.compile(r"AttributeError: `(?:np|numpy)\.[\w.]+` was removed"),
    _PYTHON: re.compile(r"ValueError: mutable default <class '(?!torch)[\w.<>]+'> for field"),
}

Evidence = Literal["measured", "proven by the error", "suspected"]
"""A cause is measured if the same build of torch both passed and failed."""


@dataclass(frozen=True)
class OtherCause:
    name: str
    """Python, NumPy, or a package that was varied or that the code imports."""
    failing: list[str]
    passing: list[str]
    """The versions of `name` with which the row fails, and those with which it passes."""
    cells: tuple[Cell, ...]
    """The cells that failed."""
    evidence: Evidence

    @property
    def is_certain(self) -> bool:
        return self.evidence != "suspected"

    @property
    def clause(self) -> str:
        failing, passing = _some(self.failing), _some(self.passing)
        versions = f"fails with {self.name} {failing}, and passes with {passing}"
        if self.evidence == "measured":
            return f"follows {self.name}, not torch: it {versions}"
        if self.evidence == "proven by the error":
            return (
                f"follows {self.name}: it {versions}. "
                "The error points there too, and `bisect` can confirm it"
            )
        return (
            f"may follow {self.name}, where the error points: it {versions}. "
            "`bisect` can tell whether it is torch"
        )


def other_causes(row: Iterable[Cell]) -> list[OtherCause]:
    """Returns only the causes that are certain, and so clear torch."""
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
        variants = {cell.variant for cell in cells}
        passes = [other for variant in variants for other in passing[variant]]
        if not passes:
            continue
        if cause := _cause(cells, passes):
            causes.append(cause)
    return causes


def also_changed(before: Cell, after: Cell) -> str | None:
    """Names what else changes between a passing and a failing release, and may be the cause."""
    if (before.status == "pass") == (after.status == "pass"):
        return None
    failure = after if before.status == "pass" else before
    if failure.expected or _is_plainly_torchs(failure):
        return None
    was, now = _versions(before), _versions(after)
    changed = []
    if was[_PYTHON] != now[_PYTHON]:
        changed.append(_PYTHON)
    if _NUMPY in was and _NUMPY in now and _major(was[_NUMPY]) != _major(now[_NUMPY]):
        changed.append(_NUMPY)
    others = (was.keys() & now.keys()) - {_PYTHON, _NUMPY}
    changed += sorted(name for name in others if was[name] != now[name])
    steps = [f"{name} ({was[name]} to {now[name]})" for name in changed]
    if len(steps) > 2:
        steps = [steps[0], f"{len(steps) - 1} packages ({', '.join(changed[1:])})"]
    return " and ".join(steps) or None


def place_of(cell: Cell) -> tuple[str | None, ...]:
    """All that tells two columns apart, but for Python and the packages."""
    return cell.torch, cell.cuda, cell.device, cell.gpu, cell.backend


def _cause(failing: list[Cell], passing: list[Cell]) -> OtherCause | None:
    bad, good = _versions_in(failing), _versions_in(passing)
    candidates = [name for name in bad if name in good and bad[name].isdisjoint(good[name])]
    # A varied package comes first. NumPy comes last, since another Python brings another NumPy.
    candidates.sort(key=lambda name: (name == _NUMPY, name == _PYTHON))
    proven = [name for name in candidates if _is_proven(failing[0], name)]
    suspected = [name for name in candidates if _points_to(failing[0], name)]
    is_measured = not set(map(place_of, failing)).isdisjoint(map(place_of, passing))

    evidence: Evidence
    if is_measured and candidates:
        name, evidence = (proven or suspected or candidates)[0], "measured"
    elif proven:
        name, evidence = proven[0], "proven by the error"
    elif suspected:
        name, evidence = suspected[0], "suspected"
    else:
        return None
    bad_versions, good_versions = in_version_order(bad[name]), in_version_order(good[name])
    return OtherCause(name, bad_versions, good_versions, tuple(failing), evidence)


def _versions(cell: Cell) -> dict[str, str]:
    packages = {
        _NUMPY if name == "numpy" else name: version for name, version in cell.packages.items()
    }
    return {_PYTHON: ".".join((cell.python or "").split(".")[:2]), **packages}


def _major(version: str) -> str:
    return version.partition(".")[0]


def _versions_in(cells: Sequence[Cell]) -> dict[str, set[str]]:
    """Returns the versions of Python, and of each package that all the cells have."""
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
    if name == _PYTHON and (cell.label == "new-syntax" or module in sys.stdlib_module_names):
        return True
    return (name == _NUMPY and module == "numpy") or bool(_PROVES[name].match(ending))


def _points_to(cell: Cell, name: str) -> bool:
    """Guesses from where the error was raised, and from its words.

    It is no proof, since NumPy and Python also raise when torch hands them another value.
    """
    if cell.error is None or cell.error.type in _ONLY_REPORT_A_FAILURE or _is_plainly_torchs(cell):
        return False
    if name == _PYTHON:
        return bool(_STANDARD_LIBRARY.search(_raised_in(cell)))
    if name == _NUMPY:
        return "/numpy/" in _raised_in(cell) or bool(_ABOUT_NUMPY.search(cell.error.message))
    return False


def _is_plainly_torchs(cell: Cell) -> bool:
    if cell.label == "missing-api" or cell.status == "wrong" or has_in_place_error(cell):
        return True
    message = cell.error.message if cell.error else ""
    if _ABOUT_NUMPY.search(message):
        return False
    return "/torch/" in _raised_in(cell) or bool(re.search(r"(?i)torch|tensor", message))


def _raised_in(cell: Cell) -> str:
    """Returns the file of the innermost frame, or "" if there is none."""
    frames = _FRAME.findall(cell.error.traceback if cell.error else "")
    return "".join(frames[-1]) if frames else ""


def _some(versions: Sequence[str]) -> str:
    if len(versions) < 3:
        return " and ".join(versions)
    return f"{len(versions)} versions from {versions[0]} to {versions[-1]}"
