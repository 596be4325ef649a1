"""Moves the versions in a project's declarations, and changes nothing else in their text."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from matrix.targets.requirements import mended_versions, name_of

_DECLARING = re.compile(
    r"setup\.(py|cfg)|pyproject\.toml|(environment|conda|env)[\w.-]*\.ya?ml"
    r"|[\w.-]*(requirements|constraints)[\w.-]*\.(txt|in)"
)
_CLAUSE = r"(?:[<>=!~]=|[<>=])[ \t]*\d[\w.*+]*"
_PIN = re.compile(
    r"(?:^[ \t]*(?:- +)?(?:[\w-]+::)?|(?<=[\"'])|(?<=requires = ))"
    r"(?P<name>[A-Za-z][\w.-]*)(?:\[[\w, -]*\])?"
    rf"(?P<versions>[ \t]*{_CLAUSE}(?:[ \t]*,?[ \t]*{_CLAUSE})*(?:=[\w.]+)?)",
    re.MULTILINE,
)
"""A requirement starts a line, an item of a YAML list or a string. Conda may add a build."""
_IN_A_TABLE = re.compile(
    r"^(?P<name>[A-Za-z][\w.-]*) *= *(?:\{[^}\n]*?version *= *)?"
    r"[\"'](?P<versions>[\d^~<>=][^\"'\n]*)",
    re.MULTILINE,
)
"""As in Poetry's tables."""
_RANGE_OF_PYTHONS = re.compile(
    r"(?P<name>python_requires|requires-python) *= *[\"']?(?P<versions>[<>=~!][^\"'\n]*)"
)
_OTHER_NAMES = {"pytorch": "torch", "python-requires": "python", "requires-python": "python"}


class DeclaredRange(NamedTuple):
    package: str
    versions: SpecifierSet
    text: str
    """Its versions as they are written."""
    start: int
    line: int


def declares_packages(path: Path) -> bool:
    is_in_a_folder_of_them = path.parent.name == "requirements" and path.suffix == ".txt"
    return is_in_a_folder_of_them or bool(_DECLARING.fullmatch(path.name))


def pins_in(text: str, file: str) -> Iterator[DeclaredRange]:
    """In a script, only its `# /// script` block counts."""
    patterns = [_PIN, _RANGE_OF_PYTHONS]
    if file.endswith(".toml"):
        patterns.append(_IN_A_TABLE)
    start, end = 0, len(text)
    if not declares_packages(Path(file)):
        block = re.search(r"(?ms)^# /// script$.*?^# ///$", text)
        start, end = block.span() if block else (0, 0)
    found = [each for pattern in patterns for each in pattern.finditer(text, start, end)]
    for match in sorted(
        {each.start("versions"): each for each in found}.values(), key=re.Match.end
    ):
        written = match["versions"]
        is_an_assignment = match.re is _PIN and re.match(r"\s*=[^=]", written)
        if is_an_assignment and not file.endswith((".yml", ".yaml")):
            continue
        try:
            versions = _as_specifiers(written)
        except InvalidSpecifier:
            continue
        package = name_of(match["name"])
        line = text.count("\n", 0, match.start("versions")) + 1
        yield DeclaredRange(
            _OTHER_NAMES.get(package, package), versions, written, match.start("versions"), line
        )


def with_versions(
    text: str, file: str, installed: Mapping[str, str], floors: Mapping[str, str]
) -> tuple[str, list[tuple[DeclaredRange, str]]]:
    """Moves each pin that excludes the installed version, or admits one below its floor.

    Returns the new text, and each pin that has moved with its new versions.
    """

    def new_versions(pin: DeclaredRange) -> str | None:
        version = installed.get(pin.package)
        if version is None:
            return None
        if not pin.versions.contains(version, prereleases=True):
            return _in_the_same_style(pin, version)
        floor = floors.get(pin.package)
        if floor and not pin.versions.is_subset(SpecifierSet(f">={floor}")):
            return _in_the_same_style(pin, floor)
        return None

    return _edited(text, file, new_versions)


def without_limits(text: str, file: str, packages: set[str]) -> str:
    """Lets each of those packages have any version."""
    return _edited(text, file, lambda pin: ">=0" if pin.package in packages else None)[0]


def _edited(
    text: str, file: str, new_versions: Callable[[DeclaredRange], str | None]
) -> tuple[str, list[tuple[DeclaredRange, str]]]:
    moved = [(pin, new) for pin in pins_in(text, file) if (new := new_versions(pin))]
    for pin, new in reversed(moved):
        text = text[: pin.start] + new + text[pin.start + len(pin.text) :]
    return text, moved


def _in_the_same_style(pin: DeclaredRange, version: str) -> str:
    """An exact pin stays exact. A range becomes a lower bound."""
    style = re.fullmatch(r"(\s*)(==|=|~=|\^|~|)(\s*)[\w.*+=]+", pin.text)
    if style:
        return f"{style[1]}{style[2]}{style[3]}{version}"
    spaces = re.match(r"(\s*)\W*?(\s*)\d", pin.text)
    return f"{spaces[1]}>={spaces[2]}{version}" if spaces else f">={version}"


def _as_specifiers(written: str) -> SpecifierSet:
    """Also reads conda's `=1.4=build`, and Poetry's `^1.4`, `~1.4` and `1.4`."""
    written = written.strip()
    if conda := re.fullmatch(r"==?\s*([\w.]+?)(?:\.?\*)?=[\w.]+|=\s*([\w.]+?)(?:\.?\*)?", written):
        return SpecifierSet(f"=={conda[1] or conda[2]}.*")
    if poetry := re.fullmatch(r"([\^~]?)(\d+)((?:\.\d+)*)(\.\*)?", written):
        sign, major, rest, star = poetry.groups("")
        if not sign:
            return SpecifierSet(f"=={major}{rest}{star}")
        kept = major if sign == "^" and major != "0" else ".".join(f"{major}{rest}".split(".")[:2])
        return SpecifierSet(f">={major}{rest},=={kept}.*")
    return SpecifierSet(mended_versions(written))
