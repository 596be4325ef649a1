"""Reads a requirements file as pip does, with the files that it includes."""

import re
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl

from matrix.errors import BadInput
from matrix.files import read_text
from matrix.targets.requirements import (
    ARCHIVES,
    URL,
    as_local,
    checked,
    git_address,
    local_path,
    name_of,
    without_comment,
)
from matrix.targets.tree import exists

_INCLUDE = re.compile(r"(-r|--requirement|-c|--constraint)[ =]*(.+)")
_EDITABLE = re.compile(r"(?:-e|--editable)[ =]*(.+)")
_WHERE_IT_WAS_BUILT = re.compile(r"(?:_\d{9,}|/rattler-build[^/]*)/work\b|/pypoetry/artifacts/")
"""`pip freeze` shows such a path for a published package that conda or Poetry installed."""


@dataclass
class RequirementsFile:
    requirements: list[str] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)
    """A sentence on each line that is no requirement, and on each file that cannot be read."""
    notes: list[str] = field(default_factory=list)


def read_requirements(
    file: Path, root: Path = Path(), including: tuple[Path, ...] = ()
) -> RequirementsFile:
    """Reads a requirements file, and the files that it includes.

    A package's path is looked for beside the file, and then in `root`, where pip would be run.
    `including` are the files that have led to this one.
    """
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
            included = file.parent / _unquoted(include[2])
            inner = read_requirements(included, root, (*including, file.resolve()))
            found.unreadable += inner.unreadable
            found.notes += inner.notes
            if include[1] in ("-c", "--constraint"):
                constraints += inner.requirements
                found.notes.append(
                    f"{include[2]} constrains only the packages that {file.name} itself names."
                )
            else:
                found.requirements += inner.requirements
        elif line.startswith("-") and not re.match(r"-e|--editable", line):
            found.notes.append(
                f"{file.name}: {line.split()[0]} is not followed. Your own index settings are used."
            )
        else:
            source = f"{file}, line {number}"
            try:
                found.requirements.append(_requirement(line, (file.parent, root), source))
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


def _unquoted(value: str) -> str:
    """Removes the quotes from an option's value, which pip reads as a shell does."""
    try:
        return " ".join(shlex.split(value)) if value.startswith(("'", '"')) else value
    except ValueError:
        return value


def _requirement(line: str, folders: Sequence[Path], source: str) -> str:
    text = re.sub(r"\s+--[\w-]+[ =].*", "", line)  # Drop options such as --hash.
    if editable := _EDITABLE.fullmatch(text):
        text = _unquoted(editable[1])
    # A URL may hold a semicolon, so there only one beside a space starts the marker.
    before_marker = r"\s*;\s+|\s+;" if "://" in text else r"\s*;\s*"
    wanted, *marker = re.split(before_marker, text, maxsplit=1)
    wanted = as_local(wanted, folders, is_editable=bool(editable)) or _with_egg_as_name(wanted)
    # Neither of these may be taken for the name of a package on the index.
    if (editable or wanted.endswith(ARCHIVES)) and "://" not in wanted:
        raise BadInput(f"{source}: there is no file or folder {wanted!r}.")
    requirement = checked(" ; ".join([wanted, *marker]), source)
    local = local_path(requirement)
    if local and not exists(local) and _WHERE_IT_WAS_BUILT.search(str(local)):
        return name_of(requirement)
    return requirement


def _with_egg_as_name(text: str) -> str:
    """Rewrites `URL#egg=name[extra]&subdirectory=x` as `name[extra] @ URL#subdirectory=x`."""
    if text.startswith("git+"):
        text = git_address(text)
    address, _, fragment = text.partition("#")
    egg = re.match(r"([\w.-]+?)(?:-\d.*|==.*)?(\[.*\])?$", dict(parse_qsl(fragment)).get("egg", ""))
    if not egg or not URL.match(address):
        return text
    others = "&".join(part for part in fragment.split("&") if not part.startswith("egg="))
    return f"{egg[1]}{egg[2] or ''} @ {address}#{others}".removesuffix("#")
