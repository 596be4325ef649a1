"""Reads versions and builds as people type them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from matrix.catalog.releases import CPU, build_name
from matrix.errors import BadInput

ALL = "all"
LATEST = "latest"
DECLARED = "declared"
_VERSION = re.compile(r"(\d+(?:\.\d+){0,2})(?:\.[x*])?(?:\+(\w+))?")


@dataclass(frozen=True)
class Wanted:
    """One item of `--torch`."""

    text: str
    versions: SpecifierSet
    is_range: bool = False
    build: str | None = None
    with_lowest: bool = False
    """Of a range, its very first release too."""


@cache
def parse_torch(spec: str) -> Sequence[Wanted]:
    """Versions add up. Comparisons narrow each other, as in pip, and together make one range."""
    text = re.sub(r"(?:py)?torch\s*(?:==(?!=)\s*)?", "", spec.lower())
    text = re.sub(r"([<>=])\s+", r"\1", re.sub(r"\bv(?=\d)", "", text))
    items = [item for item in re.split(r"[,;\s]+", text) if item]
    comparisons = ",".join(item for item in items if item[0] in "<>=!~")
    try:
        wanted = [Wanted(comparisons, SpecifierSet(comparisons), is_range=True)] if comparisons else []
        for clause in wanted[0].versions if wanted else ():
            Version(clause.version.removesuffix(".*"))  # === takes any text
    except (InvalidSpecifier, InvalidVersion):
        raise BadInput(f"{comparisons!r} is not a range of versions. Write one like '>=1.8,<2'.") from None
    wanted += [_parse_version(item) for item in items if item[0] not in "<>=!~"]
    if not wanted:
        raise BadInput("No torch version was given. Write one like 1.10, '>=1.8,<2' or latest.")
    return wanted


def _parse_version(item: str) -> Wanted:
    if item in (ALL, LATEST, DECLARED):
        return Wanted(item, SpecifierSet(), is_range=item == ALL)
    match = _VERSION.fullmatch(item)
    if not match:
        raise BadInput(
            f"{item!r} is not a torch release. Write one like 1.10, 1.10.0+cu113, '>=1.8,<2', latest or all."
        )
    build = parse_build(match[2]) if match[2] else None
    return Wanted(match[1], SpecifierSet(f"=={match[1]}.*"), is_range="." not in match[1], build=build)


def parse_build(item: str) -> str:
    if item == CPU or re.fullmatch(r"cu\d{2,3}", item):
        return item
    if match := re.fullmatch(r"(?:cu(?:da)?)?(\d+\.\d)(?:\.\d+)?", item):
        return build_name(match[1])
    raise BadInput(f"{item!r} is not a build. Write one like 11.3, cu113, cpu or all.")


def parse_cuda(spec: str) -> list[str]:
    items = re.split(r"[,\s]+", spec.lower().strip(", "))
    return list(dict.fromkeys(item if item == ALL else parse_build(item) for item in items))
