"""A candidate for the answer."""

import ast
import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from matrix.targets.target import Target

Origin = tuple[str, int]
"""A file and a line of the target's."""


@dataclass(frozen=True)
class Script:
    text: str
    origins: Mapping[int, tuple[Origin, ...]] = field(default_factory=dict)
    """By line, where it came from. The most telling comes first."""
    kept_values: int = 0
    """How many numbers it holds that the target's tensors held."""
    needs_files: bool = False
    """Whether it runs only among the target's files."""

    @property
    def code_lines(self) -> int:
        return sum(1 for line in self.text.splitlines() if line.strip() and not line.lstrip().startswith("#"))

    @property
    def packages(self) -> list[str]:
        """What it imports besides torch and the standard library."""
        modules: list[str] = []
        for node in ast.walk(ast.parse(self.text)):
            if isinstance(node, ast.Import):
                modules += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                modules.append(node.module)
        return sorted({module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"torch"})

    def is_simpler_than(self, other: Self) -> bool:
        """To need less counts before length."""
        costs = [(each.needs_files, len(each.packages), each.code_lines) for each in (self, other)]
        return costs[0] < costs[1]

    def provenance(self, line: int, origin: Origin | None = None) -> str:
        """The end of a comment on that line."""
        origin = origin or next(iter(self.origins.get(line, ())), None)
        return f", as {origin[0].rpartition('-packages/')[2]}:{origin[1]} does" if origin else ""

    def commented(self, heading: str, comments: Mapping[int, str]) -> Self:
        lines = self.text.splitlines()
        for number, comment in comments.items():
            lines[number - 1] += f"  # {_one_line(comment)}"
        origins = {number + 1: origins for number, origins in self.origins.items()}
        return replace(self, text="\n".join([f"# {_one_line(heading)}", *lines]) + "\n", origins=origins)


def as_it_is(target: Target) -> Script | None:
    """The target's own script, if that is all its code, and this Python can parse it."""
    if len(target.modules) > 1:
        return None
    file = os.path.relpath(target.entry.script, target.home)
    try:
        has_code = bool(ast.parse(target.text).body)
    except SyntaxError:
        return None
    origins = {line: ((file, line),) for line in range(1, len(target.text.splitlines()) + 1)}
    return Script(target.text, origins) if has_code else None


def _one_line(text: str) -> str:
    """A file's name may hold a line break, which would end the comment."""
    return " ".join(text.split())
