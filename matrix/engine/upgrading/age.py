"""Guesses, without running anything, which release some code was written for."""

import re
from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from matrix.catalog.changes import TORCH
from matrix.catalog.releases import known_releases
from matrix.targets.pins import declares_packages, pins_in

_IN_PROSE = re.compile(
    r"(?i)\b(?:py)?torch\b\]?(?:\([^()\s]*\))?[\s:=*`(v]{1,6}(?:version[\s:]*)?"
    r"(?P<version>[012]\.\d+(?:\.\d+)?)(?![\d.]*\d)"
    r"(?P<or_later>[.x]*\s*\+|[.x*`)]*,? (?:or|and) (?:later|newer|higher|above|greater))?"
)
_STILL_KEPT_UP = timedelta(days=365)
"""The README of code that has changed since then may be older than the code."""


class Age(NamedTuple):
    release: str
    """A release that we can run. For code from before all of them, it is the oldest."""
    why: str
    is_only_a_floor: bool = False
    """The code may just as well have been written for a later release."""


def guess_the_age(texts: Mapping[str, str], written: date | None) -> Age | None:
    """`texts` has the project's declarations and README, and `written` is its last commit's day."""
    declared, where = _declared(texts)
    releases = [str(each.version) for each in known_releases()]
    admitted = [each for each in releases if each in declared]
    is_old = written is not None and date.today() - written > _STILL_KEPT_UP
    day = str(written or date.max)
    of_its_time = [str(each.version) for each in known_releases() if (each.date or "") <= day]
    admitted_then = [each for each in admitted if each in of_its_time] or admitted[:1]

    if declared and releases[-1] not in declared:
        older = [each for each in releases if each not in admitted][:1]
        is_a_range = len({Version(each).release[:2] for each in admitted}) > 1
        return Age(
            (admitted_then or older)[-1],
            f"{where} asks for torch{declared}",
            is_only_a_floor=is_a_range and not is_old,
        )
    for name, text in texts.items() if is_old or written is None else ():
        for mention in _IN_PROSE.finditer(text) if is_a_readme(Path(name)) else ():
            release = _release_for(mention["version"], releases)
            if not mention["or_later"] and release in declared:
                return Age(release, f"{name} names torch {mention['version']}")
    if is_old and admitted_then:
        return Age(admitted_then[-1], f"its code last changed on {written}")
    if declared and admitted and written is None:
        return Age(admitted[0], f"{where} asks for torch{declared}", is_only_a_floor=True)
    return None


def is_a_readme(path: Path) -> bool:
    return path.stem.lower() in ("readme", "install")


def tells_the_age(path: Path) -> bool:
    return is_a_readme(path) or declares_packages(path)


def _declared(texts: Mapping[str, str]) -> tuple[SpecifierSet, str]:
    """Returns the first range of torch. The files nearest to the top come first."""
    for name in sorted(texts, key=lambda name: (name.count("/"), name.endswith("ml"), name)):
        for pin in pins_in(texts[name], name):
            if pin.package == TORCH:
                return SpecifierSet(re.sub(r"\+[\w.]+", "", str(pin.versions))), name
    return SpecifierSet(), ""


def _release_for(version: str, releases: list[str]) -> str:
    """The newest patch of that minor, or the very release if it is named in full."""
    fitting = [each for each in releases if f"{each}.".startswith(f"{version}.")]
    earlier = [each for each in releases if Version(each) <= Version(version)]
    return (fitting or earlier or releases[:1])[-1]
