"""PyTorch's releases and their builds, and how people type them."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from matrix.errors import BadInput

CPU = "cpu"
PYTORCH_INDEX = "https://download.pytorch.org/whl"
ALL = "all"
LATEST = "latest"
DECLARED = "declared"
NIGHTLY = "nightly"
_NIGHT = re.compile(r"(nightly|\d+\.\d+\.\d+\.dev\d{8})(?:\+(\w+))?")
_VERSION = re.compile(r"(\d+(?:\.\d+){0,2})(?:\.[x*])?(?:\+(\w+))?")


@dataclass(frozen=True)
class Build:
    name: str
    """`cu113` or `cpu`. Empty for the default build of a release that is newer than the catalog."""
    default: bool = False
    """Whether `pip install torch==X` gives this one."""
    cubins: tuple[int, ...] = ()
    """The compute capabilities it has kernels for, as 75 for 7.5. Empty where unknown."""
    image: str | None = None
    """Its tag in the official `pytorch/pytorch` repository."""

    @property
    def cuda(self) -> str | None:
        match = re.fullmatch(r"cu(\d+)(\d)", self.name)
        return f"{match[1]}.{match[2]}" if match else None


@dataclass(frozen=True)
class Release:
    version: Version
    pythons: tuple[str, ...]
    date: str | None = None
    builds: tuple[Build, ...] = (Build("", default=True),)
    """Its CUDA builds, oldest CUDA first."""

    @property
    def default_build(self) -> Build:
        return next(build for build in self.builds if build.default)

    def build(self, name: str) -> Build | None:
        # Every release has a CPU build, and one that is newer than the catalog may have any.
        if name == CPU or self.date is None:
            return Build(name)
        return next((build for build in self.builds if build.name == name), None)


@dataclass(frozen=True)
class Wanted:
    """One item of `--torch`."""

    text: str
    versions: SpecifierSet
    is_range: bool = False
    build: str | None = None
    with_lowest: bool = False
    """Whether a range also selects its very first release, beside the newest patches."""

    @property
    def is_nightly(self) -> bool:
        return is_nightly(self.text)


def is_nightly(version: str) -> bool:
    """Whether it is `nightly`, or one night's version, such as 2.17.0.dev20261230."""
    return bool(_NIGHT.fullmatch(version))


def build_name(cuda: str | None) -> str:
    """Returns `cu113` for CUDA 11.3, and `cpu` for no CUDA."""
    if not cuda:
        return CPU
    return "cu" + "".join(cuda.split(".")[:2])


@cache
def known_releases() -> tuple[Release, ...]:
    """Returns the catalog's releases, oldest first."""
    builds: dict[str, list[Build]] = {}
    for row in _rows("builds.csv"):
        cubins = tuple(map(int, row["cubins"].split()))
        build = Build(row["build"], bool(row["default"]), cubins, row["image"] or None)
        builds.setdefault(row["torch"], []).append(build)
    releases = []
    for row in _rows("releases.csv"):
        version, pythons = row["torch"], tuple(row["pythons"].split())
        releases.append(Release(Version(version), pythons, row["date"], tuple(builds[version])))
    return tuple(releases)


def known_release(version: str) -> Release | None:
    for release in known_releases():
        if release.version == Version(version):
            return release
    return None


@cache
def releases_around(version: str) -> tuple[str, ...]:
    """Returns a release itself, or the two releases on either side of a pre-release.

    A pre-release is a nightly, a release candidate or a vendor's build such as 1.10.0a0.
    """
    build = Version(version)
    if not build.is_prerelease:
        return (version,)
    versions = [release.version for release in known_releases()]
    before = [str(each) for each in versions if each < build]
    after = [str(each) for each in versions if each > build]
    return (*before[-1:], after[0] if after else build.base_version)


@cache
def parse_torch(spec: str) -> Sequence[Wanted]:
    """Parses `--torch`.

    Versions add up. Comparisons narrow each other, as in pip, and together make one range.
    """
    text = re.sub(r"(?:py)?torch\s*(?:==(?!=)\s*)?", "", spec.lower())
    text = re.sub(r"([<>=])\s+", r"\1", re.sub(r"\bv(?=\d)", "", text))
    items = [item for item in re.split(r"[,;\s]+", text) if item]
    comparisons = ",".join(item for item in items if item[0] in "<>=!~")
    wanted = []
    if comparisons:
        wanted.append(_parse_range(comparisons))
    wanted += [_parse_version(item) for item in items if item[0] not in "<>=!~"]
    if not wanted:
        raise BadInput("No torch version was given. Write one like 1.10, '>=1.8,<2' or latest.")
    return wanted


def parse_cuda(spec: str) -> list[str]:
    items = re.split(r"[,\s]+", spec.lower().strip(", "))
    return list(dict.fromkeys(item if item == ALL else _parse_build(item) for item in items))


def _parse_range(comparisons: str) -> Wanted:
    try:
        versions = SpecifierSet(comparisons)
        for clause in versions:
            Version(clause.version.removesuffix(".*"))  # SpecifierSet takes any text after ===.
    except (InvalidSpecifier, InvalidVersion):
        raise BadInput(
            f"{comparisons!r} is not a range of versions. Write one like '>=1.8,<2'."
        ) from None
    return Wanted(comparisons, versions, is_range=True)


def _parse_version(item: str) -> Wanted:
    if item in (ALL, LATEST, DECLARED):
        return Wanted(item, SpecifierSet(), is_range=item == ALL)
    if night := _NIGHT.fullmatch(item):
        # It selects none of the releases.
        return Wanted(night[1], SpecifierSet("<0"), build=night[2] and _parse_build(night[2]))
    match = _VERSION.fullmatch(item)
    if not match:
        raise BadInput(
            f"{item!r} is not a torch release. "
            "Write one like 1.10, 1.10.0+cu113, '>=1.8,<2', latest, nightly or all."
        )
    version = match[1]
    build = _parse_build(match[2]) if match[2] else None
    return Wanted(version, SpecifierSet(f"=={version}.*"), is_range="." not in version, build=build)


def _parse_build(item: str) -> str:
    if item == CPU or re.fullmatch(r"cu\d{2,3}", item):
        return item
    if match := re.fullmatch(r"(?:cu(?:da)?)?(\d+\.\d)(?:\.\d+)?", item):
        return build_name(match[1])
    raise BadInput(f"{item!r} is not a build. Write one like 11.3, cu113, cpu or all.")


def _rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(Path(__file__).with_name(name).read_text().splitlines()))
