"""What a script needs installed: from `--with`, and from its PEP 723 block."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote

from packaging.specifiers import SpecifierSet

from matrix.errors import BadInput
from matrix.files import parse_toml

_BLOCK = re.compile(r"^# /// script[ \t]*\n((?:#(?: .*)?\n)*?)# ///[ \t]*$", re.MULTILINE)


@dataclass(frozen=True)
class Dependencies:
    requirements: tuple[str, ...] = ()
    requires_python: str = ""
    unused: tuple[str, ...] = ()
    """Dependencies of torch that the target is known to do without."""

    def plus(self, requirement: str) -> "Dependencies":
        if requirement in map(name_of, self.requirements):
            return self
        return replace(self, requirements=(*self.requirements, requirement))


def name_of(requirement: str) -> str:
    """Of one that has been parsed."""
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


def local_stamps(requirements: Iterable[str]) -> list[str]:
    """What tells one build of a local wheel from the next, since its requirement reads the same."""
    paths = (Path(unquote(match[1])) for item in requirements if (match := re.search(r"file://([^\s#]+)", item)))
    return [f"{path.stat().st_size} {path.stat().st_mtime_ns}" for path in paths if path.is_file()]


def parse_with(text: str) -> str:
    if text.endswith(".whl") and Path(text).is_file():
        text = f"{Path(text).name.partition('-')[0]} @ {Path(text).resolve().as_uri()}"
    requirement = _parse(text, "--with")
    if name_of(requirement) == "torch":
        raise BadInput(f"--with {text} would replace the torch under test. Choose torch with --torch.")
    return requirement


def declared_dependencies(text: str, path: Path) -> tuple[Dependencies, tuple[str, ...]]:
    """With notes for the user."""
    block = _BLOCK.search(text)
    if not block:
        if re.search(r"^# /// script[ \t]*$", text, re.MULTILINE):
            raise BadInput(f"{path}: its '# /// script' block does not end. Close it with a line '# ///'.")
        return Dependencies(), ()
    try:
        table = parse_toml(re.sub(r"(?m)^# ?", "", block[1]))
        requires_python = str(SpecifierSet(str(table.get("requires-python", ""))))
    except ValueError as problem:
        raise BadInput(f"{path}: its '# /// script' block is not valid: {problem}.") from problem
    listed = table.get("dependencies", [])
    if not isinstance(listed, list):
        raise BadInput(f'{path}: dependencies must be a list, such as ["einops"].')
    parsed = [_parse(str(item), str(path)) for item in listed]
    pinned_torch = [item for item in parsed if name_of(item) == "torch" and item.lower() != "torch"]
    notes = tuple(f"{path.name} asks for {item}; the torch under test is used instead." for item in pinned_torch)
    return Dependencies(tuple(item for item in parsed if name_of(item) != "torch"), requires_python), notes


def _parse(text: str, source: str) -> str:
    from packaging.requirements import InvalidRequirement, Requirement  # slow to import, and seldom needed

    try:
        return str(Requirement(text))
    except InvalidRequirement:
        raise BadInput(f"{source}: {text!r} is not a requirement. Write one like einops or 'timm<1'.") from None
