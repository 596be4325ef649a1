"""Puts Poetry's ranges of versions into the standard spelling."""

import re
from collections.abc import Iterator

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

_PYTHONS_WITH_A_TORCH = SpecifierSet(">=3.7")
_SERIES_PAST_THE_LAST_NAMED = 20
"""A gap such as that in `~1.2 || ^2` has no end, so this much of it is spelled out."""


def alternatives(text: str) -> list[str]:
    """One range for each side of a `||`."""
    ranges = []
    for side in re.split(r"\|+", text):
        clauses = re.findall(r"([<>=!~^]*)\s*v?(\d[\w.*+]*)", side)
        ranges.append(",".join(_clause(operator, version) for operator, version in clauses))
    return ranges


def poetry_versions(text: str) -> str:
    return _as_one(alternatives(text))


def poetry_pythons(text: str) -> str:
    """Without the alternatives that no torch runs on, as the first of `~2.7 || ^3.9`."""
    ranges = alternatives(text)
    try:
        usable = [item for item in ranges if not SpecifierSet(item).is_disjoint(_PYTHONS_WITH_A_TORCH)]
    except InvalidSpecifier:
        return text
    return _as_one(usable or ranges)


def _clause(operator: str, version: str) -> str:
    if operator not in ("^", "~"):
        return f"{'==' if operator in ('', '=') else operator}{re.sub(r'[.][xX]$', '.*', version)}"
    numbers = [int(number) for number in re.findall(r"(?:^|\.)(\d+)", version)]
    if operator == "~":
        kept = min(len(numbers), 2)
    else:  # up to the first that is not zero
        kept = next((count for count, number in enumerate(numbers, 1) if number), len(numbers))
    upper = [*numbers[: kept - 1], numbers[kept - 1] + 1]
    return f">={version},<{'.'.join(map(str, upper))}"


def _as_one(ranges: list[str]) -> str:
    """The standard has no `or`. So this is the range from the lowest to the highest, without the gaps."""
    if len(ranges) == 1:
        return ranges[0]
    try:
        sides = [SpecifierSet(item) for item in ranges]
        named = {Version(clause.version.removesuffix(".*")) for side in sides for clause in side}
    except ValueError:
        return " || ".join(ranges)  # which its reader then refuses

    def holds_for_all(clause: str) -> bool:
        return all(side.is_subset(SpecifierSet(clause)) for side in sides)

    public = [Version(version.public) for version in sorted(named)]
    floors = [f"{operator}{version}" for version in reversed(public) for operator in (">", ">=")]
    ceilings = [f"{operator}{version}" for version in public for operator in ("<", "<=")]
    ceilings += [f"<{_next_series(version)}" for version in public]  # for `1.2.*`
    bounds = [next(filter(holds_for_all, clauses), "") for clauses in (floors, ceilings)]
    span = ",".join(filter(None, bounds))
    gaps = _gaps((), SpecifierSet(span), sides, [version.release for version in public])
    merged = ",".join(filter(None, [span, *gaps]))
    # An end that is left out, as in `>3`.
    ends = [version for version in public if not any(version in side for side in sides)]
    excluded = [f"!={version}" for version in SpecifierSet(merged).filter(ends)]
    return ",".join(filter(None, [merged, *excluded]))


def _next_series(version: Version) -> str:
    return ".".join(map(str, [*version.release[:-1], version.release[-1] + 1]))


def _gaps(
    prefix: tuple[int, ...], span: SpecifierSet, sides: list[SpecifierSet], named: list[tuple[int, ...]]
) -> Iterator[str]:
    """A `!=` for each series below `prefix` that is within the span, and in none of the sides."""
    depth = len(prefix)
    below = [release[depth] for release in named if release[:depth] == prefix and len(release) > depth]
    if not below:
        return
    for number in range(max(below) + _SERIES_PAST_THE_LAST_NAMED):
        series = ".".join(map(str, (*prefix, number)))
        # From its final release on, since a range that ends at 2 holds no pre-release of 2.
        releases = SpecifierSet(f">={series},=={series}.*")
        if releases.is_disjoint(span):
            continue
        if all(map(releases.is_disjoint, sides)):
            yield f"!={series}.*"
        elif number in below:
            yield from _gaps((*prefix, number), span, sides, named)
