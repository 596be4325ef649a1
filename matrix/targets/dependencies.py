"""What a target needs installed, and the PEP 723 block in which a script can say so."""

import re
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from packaging.specifiers import SpecifierSet

from matrix.errors import BadInput
from matrix.files import parse_toml
from matrix.targets.requirements import checked, name_of, torch_ranges
from matrix.targets.uv_sources import script_sources, with_sources_of_folders

_BLOCK = re.compile(r"^# /// script[ \t]*\n((?:#(?: .*)?\n)*?)# ///[ \t]*$", re.MULTILINE)


@dataclass(frozen=True)
class Dependencies:
    requirements: tuple[str, ...] = ()
    requires_python: str = ""
    unused: tuple[str, ...] = ()
    """Dependencies of torch that the target is known to do without."""
    of_project: tuple[str, ...] = ()
    """The requirements of its project, which any other source overrules."""
    torch: tuple[str, ...] = ()
    """The ranges of torch that it declares. They never replace the torch under test."""
    imported: tuple[str, ...] = ()
    """The modules of other packages that it is sure to import, declared or not."""
    ceilings: tuple[str, ...] = ()
    """Requirements such as `pyyaml<6`, which its code shows that it was written for."""
    written: date | None = None
    """The day on which its project's code last changed."""

    def plus(self, requirement: str) -> "Dependencies":
        if requirement in map(name_of, self.requirements):
            return self
        return replace(self, requirements=(*self.requirements, requirement))


def declared_dependencies(text: str, path: Path) -> tuple[Dependencies, tuple[str, ...]]:
    """Reads a script's PEP 723 block. Returns its dependencies, and notes for the user."""
    block = _BLOCK.search(text)
    if not block:
        if re.search(r"^# /// script[ \t]*$", text, re.MULTILINE):
            raise BadInput(
                f"{path}: its '# /// script' block does not end. Close it with a line '# ///'."
            )
        return Dependencies(), ()
    try:
        table = parse_toml(re.sub(r"(?m)^# ?", "", block[1]))
        requires_python = str(SpecifierSet(str(table.get("requires-python", ""))))
    except ValueError as problem:
        raise BadInput(f"{path}: its '# /// script' block is not valid: {problem}.") from problem
    listed = table.get("dependencies", [])
    if not isinstance(listed, list):
        raise BadInput(f'{path}: dependencies must be a list, such as ["einops"].')
    wanted = [checked(str(item), path) for item in listed]
    if wanted:
        wanted = with_sources_of_folders(script_sources(table, path.resolve()).applied(wanted))
    pinned_torch = [item for item in wanted if name_of(item) == "torch" and item.lower() != "torch"]
    notes = tuple(
        f"{path.name} asks for {item}; the torch under test is used instead."
        for item in pinned_torch
    )
    others = tuple(item for item in wanted if name_of(item) != "torch")
    return Dependencies(others, requires_python, torch=torch_ranges(wanted)), notes
