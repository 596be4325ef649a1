"""Rewrites Poetry's dependencies and version ranges in the standard syntax. It checks nothing."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from matrix.targets.requirements import can_apply, comes_with_torch, name_of, parsed
from matrix.targets.sources import for_extra, index_address, remote_address, rewritten

_PYTHONS_WITH_A_TORCH = SpecifierSet(">=3.7")
_SERIES_PAST_THE_LAST_NAMED = 20
"""A gap such as that in `~1.2 || ^2` has no end, so this much of it is spelled out."""


_Details = Mapping[str, Any]


@dataclass(frozen=True)
class PoetryTable:
    """One of Poetry's tables of dependencies."""

    entries: Mapping[str, Any]
    folder: Path
    indexes: Mapping[str, str]
    """The URL of each source, keyed by its name in lower case."""

    def required(self) -> list[str]:
        requirements = []
        for name, details in self._choices():
            if not details.get("optional"):
                requirements += self._requirements(name, details, "")
        return requirements

    def of_extra(self, extra: str, packages: Collection[str]) -> list[str]:
        wanted = set(map(name_of, packages))
        requirements = []
        for name, details in self._choices():
            if name_of(name) in wanted:
                requirements += self._requirements(name, details, extra)
        return requirements

    def enriched(self, requirements: Iterable[str], extra: str = "") -> list[str]:
        """Adds this table's sources, ranges and markers to the requirements of a standard list."""
        return [new for item in requirements for new in self._enrich(item, extra)]

    def _enrich(self, requirement: str, extra: str) -> list[str]:
        standard = parsed(requirement)
        entries = [
            details for name, details in self._choices() if name_of(name) == name_of(requirement)
        ]
        merged = []
        try:
            for details in entries:
                for own in map(parsed, self._requirements(standard.name, details, extra)):
                    narrowed = parsed(requirement)
                    if not standard.url:
                        narrowed.specifier &= own.specifier
                    merged.append(rewritten(str(narrowed), standard.url or own.url, [own.marker]))
        except ValueError:
            return [f"{standard.name} {entries}"]  # The caller refuses this as invalid.
        is_for_another_case = (standard.marker or extra) and not any(map(can_apply, merged))
        if not merged or is_for_another_case:
            return [requirement]
        return merged

    def _choices(self) -> Iterator[tuple[str, _Details]]:
        """Yields each package with its details. A package may have several, for other markers."""
        for name, value in self.entries.items():
            if name == "python":
                continue
            choices = value if isinstance(value, list) else [value]
            for choice in choices:
                if isinstance(choice, dict):
                    yield name, choice
                else:
                    yield name, {"version": choice}

    def _requirements(self, name: str, details: _Details, extra: str) -> list[str]:
        versions = str(details.get("version", ""))
        if name_of(name) == "torch":
            # This torch is never installed, so each alternative can be a range of its own.
            wanted = alternatives(versions)
        elif address := self._address(name, details):
            wanted = [f" @ {address} "]
        else:
            wanted = [poetry_versions(versions)]
        if extras := details.get("extras"):
            if isinstance(extras, list):
                extras = ",".join(map(str, extras))
            name += f"[{extras}]"
        if marker := _marker(details, extra):
            return [f"{name}{item}; {marker}" for item in wanted]
        return [f"{name}{item}".strip() for item in wanted]

    def _address(self, name: str, details: _Details) -> str | None:
        def text(*keys: str) -> str:
            return next((str(details[key]) for key in keys if details.get(key)), "")

        if comes_with_torch(name_of(name)):
            return None
        if path := text("path", "file"):
            address = (self.folder / path).resolve().as_uri()
            return remote_address("", address, "", text("subdirectory"))
        if text("git", "url"):
            revision = text("rev", "tag", "branch")
            return remote_address(text("git"), text("url"), revision, text("subdirectory"))
        source = text("source")
        if source and source.lower() != "pypi":
            return index_address(name, source, self.indexes.get(source.lower(), ""))
        return None


def alternatives(text: str) -> list[str]:
    """Returns one range for each side of a `||`."""
    ranges = []
    for side in re.split(r"\|+", text):
        clauses = re.findall(r"([<>=!~^]*)\s*v?(\d[\w.*+]*)", side)
        ranges.append(",".join(_clause(operator, version) for operator, version in clauses))
    return ranges


def poetry_versions(text: str) -> str:
    return _as_one(alternatives(text))


def poetry_pythons(text: str) -> str:
    """Converts a range of Pythons, without the alternatives on which no torch runs.

    An example is the first one of `~2.7 || ^3.9`.
    """
    ranges = alternatives(text)
    try:
        usable = [
            item for item in ranges if not SpecifierSet(item).is_disjoint(_PYTHONS_WITH_A_TORCH)
        ]
    except InvalidSpecifier:
        return text
    return _as_one(usable or ranges)


def _clause(operator: str, version: str) -> str:
    if operator not in ("^", "~"):
        if operator in ("", "="):
            operator = "=="
        return operator + re.sub(r"[.][xX]$", ".*", version)
    numbers = [int(number) for number in re.findall(r"(?:^|\.)(\d+)", version)]
    if operator == "~":
        kept = min(len(numbers), 2)
    else:  # A caret keeps the numbers up to the first that is not zero.
        kept = next((count for count, number in enumerate(numbers, 1) if number), len(numbers))
    upper = [*numbers[: kept - 1], numbers[kept - 1] + 1]
    return f">={version},<{'.'.join(map(str, upper))}"


def _as_one(ranges: list[str]) -> str:
    """Merges alternatives into one range, since the standard syntax has no `or`.

    The range runs from the lowest version to the highest, and excludes the gaps.
    """
    if len(ranges) == 1:
        return ranges[0]
    try:
        sides = [SpecifierSet(item) for item in ranges]
        named = {Version(clause.version.removesuffix(".*")) for side in sides for clause in side}
    except ValueError:
        return " || ".join(ranges)  # The caller refuses this as invalid.

    def holds_for_all(clause: str) -> bool:
        return all(side.is_subset(SpecifierSet(clause)) for side in sides)

    public = [Version(version.public) for version in sorted(named)]
    floors = [f"{operator}{version}" for version in reversed(public) for operator in (">", ">=")]
    ceilings = [f"{operator}{version}" for version in public for operator in ("<", "<=")]
    ceilings += [f"<{_next_series(version)}" for version in public]  # These are for `1.2.*`.
    bounds = [next(filter(holds_for_all, clauses), "") for clauses in (floors, ceilings)]
    span = ",".join(filter(None, bounds))
    gaps = _gaps((), SpecifierSet(span), sides, [version.release for version in public])
    merged = ",".join(filter(None, [span, *gaps]))
    # Exclude the ends that no side includes, such as 3 in `>3`.
    ends = [version for version in public if not any(version in side for side in sides)]
    excluded = [f"!={version}" for version in SpecifierSet(merged).filter(ends)]
    return ",".join(filter(None, [merged, *excluded]))


def _next_series(version: Version) -> str:
    return ".".join(map(str, [*version.release[:-1], version.release[-1] + 1]))


def _gaps(
    prefix: tuple[int, ...],
    span: SpecifierSet,
    sides: list[SpecifierSet],
    named: list[tuple[int, ...]],
) -> Iterator[str]:
    """Yields a `!=` for each series below `prefix` that is in the span and in no side."""
    depth = len(prefix)
    below = [
        release[depth] for release in named if release[:depth] == prefix and len(release) > depth
    ]
    if not below:
        return
    for number in range(max(below) + _SERIES_PAST_THE_LAST_NAMED):
        series = ".".join(map(str, (*prefix, number)))
        # Start at its final release, since a range that ends at 2 holds no pre-release of 2.
        releases = SpecifierSet(f">={series},=={series}.*")
        if releases.is_disjoint(span):
            continue
        if all(map(releases.is_disjoint, sides)):
            yield f"!={series}.*"
        elif number in below:
            yield from _gaps((*prefix, number), span, sides, named)


def _marker(details: _Details, extra: str) -> str:
    pythons = [_python_marker(item) for item in alternatives(str(details.get("python", "")))]
    platforms = re.findall(r"(!=)?\s*(\w+)", str(details.get("platform", "")))
    conditions = [
        " or ".join(pythons) if all(pythons) else "",
        for_extra(str(details.get("markers", "")), extra),
        " or ".join(f'sys_platform {operator or "=="} "{name}"' for operator, name in platforms),
    ]
    return " and ".join(f"({item})" if " or " in item else item for item in conditions if item)


def _python_marker(versions: str) -> str:
    clauses = []
    for operator, version in re.findall(r"([<>=!~]+)([^,]+)", versions):
        names_a_patch = re.match(r"\d+\.\d+\.\d", version)
        variable = "python_full_version" if names_a_patch else "python_version"
        clauses.append(f'{variable} {operator} "{version}"')
    return " and ".join(clauses)
