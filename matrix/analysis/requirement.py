"""The requirement that keeps a case on releases where it passed."""

from collections.abc import Iterable
from dataclasses import dataclass

from packaging.version import Version

from matrix.analysis.boundaries import stretches, untested_between
from matrix.catalog.releases import known_releases
from matrix.results.record import Cell


@dataclass(frozen=True)
class Requirement:
    text: str
    tested: tuple[str, ...]
    untested: tuple[str, ...]
    """The releases that it admits and that were not run."""


def requirement(row: Iterable[Cell]) -> Requirement | None:
    """The newest stretch of passing releases. Both its ends were run."""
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
    upper = f"<{_short(following)}" if following and following.micro == 0 else f"<={last}"
    untested = tuple(release for release in untested_between(tested[0], tested[-1]) if release not in tested)
    return Requirement(f"torch>={_short(first)},{upper}", tested, untested)


def _is_a_release(torch: str) -> bool:
    """A nightly or a vendor's build, such as 2.1.0a0, is nothing that pip could be asked for."""
    return all(part.isdecimal() for part in torch.split("."))


def _short(version: Version) -> str:
    return str(version) if version.micro else f"{version.major}.{version.minor}"
