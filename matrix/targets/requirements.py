"""Reads requirements as people write them: one by one, and in requirements files."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from packaging.specifiers import SpecifierSet

from matrix.errors import BadInput
from matrix.files import read_text
from matrix.targets.reader import exists

if TYPE_CHECKING:
    from packaging.requirements import Requirement

COMPANIONS = ("torchvision", "torchaudio")
"""Each of their releases is built for certain releases of torch."""
_URL = re.compile(r"(?:\w+\+)?(?:https?|ssh|git|file)://")
_LOCAL = re.compile(r"(?<!\+)file://([^\s#\[]+)")
"""Not git+file://, which names a commit."""
_LACKS_A_COMMA = re.compile(r"([<>=]\s*\d[\d.*]*)\s*(?=[<>]|!=)")
_ONLY_FOR_EQUALITY = re.compile(r"((?:[<>]=?|~=)\s*\d+(?:\.\d+)*)(?:\.\*|\+[\w.]+)")
_INCLUDE = re.compile(r"(-r|--requirement|-c|--constraint)[ =]*(.+)")


@dataclass
class RequirementsFile:
    requirements: list[str] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)
    """For each line that is no requirement and each file that cannot be read, a sentence that says so."""
    notes: list[str] = field(default_factory=list)


def name_of(requirement: str) -> str:
    """Of one that has been parsed. A bare address goes by its last part."""
    if _URL.match(requirement):
        requirement = re.split(r"\.git\b|[@#]|-\d", requirement.rstrip("/").rpartition("/")[2])[0]
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


def parsed(requirement: str) -> "Requirement":
    """Of one that has been checked."""
    from packaging.requirements import Requirement  # slow to import, and seldom needed

    if _URL.match(requirement):
        return Requirement(f"{name_of(requirement)} @ {requirement}")
    if "@" in requirement:
        return Requirement(requirement)
    wanted, semicolon, marker = requirement.partition(";")
    return Requirement(mended_versions(wanted) + semicolon + marker)


def mended_versions(text: str) -> str:
    """Old pips took `>=1.4.*`, `>=1.7+cu110` and `>=1.4<2`, so old projects have them."""
    plain = _ONLY_FOR_EQUALITY.sub(r"\1", text)
    return _LACKS_A_COMMA.sub(r"\1,", plain)


def without_comment(line: str) -> str:
    return re.sub(r"(^|\s)#.*", "", line).strip()


def checked(text: str, source: object) -> str:
    """In its standard spelling."""
    try:
        requirement = parsed(text)
    except ValueError:
        raise BadInput(f"{source}: {text!r} is not a requirement. Write one like einops or 'timm<1'.") from None
    return text if _URL.match(text) else str(requirement)


def versions_of(requirement: str) -> SpecifierSet:
    return parsed(requirement).specifier


def applies(requirement: str, python: str, extra: str = "") -> bool:
    """Whether its marker holds in an environment with that Python, as 3.9."""
    marker = parsed(requirement).marker
    linux = {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"}
    version = {"python_version": python, "python_full_version": f"{python}.99"}
    return marker is None or marker.evaluate({**linux, **version, "extra": extra})


def local_path(requirement: str) -> Path | None:
    """The wheel or source folder on this machine that it names."""
    address = _LOCAL.search(requirement)
    return Path(unquote(address[1])) if address else None


def with_local_path(requirement: str, path: Path) -> str:
    return _LOCAL.sub(path.as_uri(), requirement)


def from_path(path: Path) -> str:
    """A wheel's name is known from its file. That of a source folder is left to the installer."""
    address = path.resolve().as_uri()
    return f"{path.name.partition('-')[0]} @ {address}" if path.suffix == ".whl" else address


def read_requirements(file: Path, including: tuple[Path, ...] = ()) -> RequirementsFile:
    """With the files that it includes. `including` are those that lead to it."""
    found = RequirementsFile()
    if file.resolve() in including:
        return found
    try:
        text = read_text(file)
    except BadInput as problem:
        return RequirementsFile(unreadable=[str(problem)])
    constraints: list[str] = []
    for number, line in _logical_lines(text):
        if include := _INCLUDE.fullmatch(line):
            inner = read_requirements(file.parent / include[2], (*including, file.resolve()))
            found.unreadable += inner.unreadable
            found.notes += inner.notes
            if include[1] in ("-c", "--constraint"):
                constraints += inner.requirements
                found.notes.append(f"{include[2]} constrains only the packages that {file.name} itself names.")
            else:
                found.requirements += inner.requirements
        elif line.startswith("-") and not re.match(r"-e|--editable", line):
            found.notes.append(f"{file.name}: {line.split()[0]} is not followed. Your own index settings are used.")
        else:
            try:
                found.requirements.append(_requirement(line, file.parent, f"{file}, line {number}"))
            except BadInput as problem:
                found.unreadable.append(str(problem))
    names = set(map(name_of, found.requirements))
    found.requirements += [item for item in constraints if name_of(item) in names]
    return found


def _logical_lines(text: str) -> Iterable[tuple[int, str]]:
    unfinished = ""
    for number, line in enumerate([*text.splitlines(), ""], 1):
        line = unfinished + without_comment(line)
        unfinished = line.removesuffix("\\") if line.endswith("\\") else ""
        if line and not unfinished:
            yield number, line.strip()


def _requirement(line: str, folder: Path, source: str) -> str:
    text = re.sub(r"^(?:-e|--editable)[ =]*|\s+--[\w-]+[ =].*", "", line)  # options such as --hash
    path = Path(os.path.normpath(folder / re.sub(r"\[.*\]$", "", text)))
    if (text.startswith((".", "/")) or text.endswith(".whl")) and exists(path):
        return from_path(path)
    if egg := re.fullmatch(r"(\S+://[^#\s]+)#egg=([\w.-]+)", text):
        text = f"{egg[2]} @ {egg[1]}"
    requirement = checked(text, source)
    local = local_path(requirement)
    # In a conda environment, `pip freeze` gives the folders in which conda's packages were once built.
    return name_of(requirement) if local and not exists(local) else requirement
