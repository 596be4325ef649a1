"""A candidate for the shrunk script."""

import ast
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from matrix.lab.instrument import Instrument
from matrix.targets.target import Target

_USERS_PATH = re.compile(r"/(?!dev/|proc/)[^/]+/.+")
Origin = tuple[str, int]
"""A file and a line of the target's."""


@dataclass(frozen=True)
class ShrunkScript:
    text: str
    origins: Mapping[int, tuple[Origin, ...]] = field(default_factory=dict)
    """By line, where it came from. The most telling comes first."""
    kept_values: int = 0
    """How many numbers it holds that the target's tensors held."""
    needs_files: bool = False
    """Whether it runs only among the target's files."""
    is_own_text: bool = False
    """Whether it is what is left of the user's source, and not a replay."""

    @property
    def code_lines(self) -> int:
        return sum(
            1
            for line in self.text.splitlines()
            if line.strip() and not line.lstrip().startswith("#")
        )

    @property
    def packages(self) -> list[str]:
        """What it imports besides torch and the standard library."""
        modules: list[str] = []
        for node in ast.walk(ast.parse(self.text)):
            if isinstance(node, ast.Import):
                modules += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                modules.append(node.module)
        return sorted(
            {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"torch"}
        )

    @property
    def named_paths(self) -> list[str]:
        """The absolute ones in it that lead somewhere on this machine. A run can always read those."""
        constants = [
            node.value for node in ast.walk(ast.parse(self.text)) if isinstance(node, ast.Constant)
        ]
        texts = [
            value for value in constants if isinstance(value, str) and _USERS_PATH.fullmatch(value)
        ]
        return [text for text in dict.fromkeys(texts) if os.path.exists(text)]  # noqa: PTH110

    @property
    def cost(self) -> tuple[bool, int, int]:
        """To need less counts before length."""
        statements = sum(isinstance(node, ast.stmt) for node in ast.walk(ast.parse(self.text)))
        return self.needs_files, len(self.packages), statements

    def is_simpler_than(self, other: Self) -> bool:
        nodes, other_nodes = (len(list(ast.walk(ast.parse(each.text)))) for each in (self, other))
        return (self.cost, nodes) < (other.cost, other_nodes)

    def provenance(self, line: int, origin: Origin | None = None) -> str:
        """The end of a comment on that line."""
        origin = origin or next(iter(self.origins.get(line, ())), None)
        return f", as {origin[0].rpartition('-packages/')[2]}:{origin[1]} does" if origin else ""

    def commented(self, heading: str, comments: Mapping[int, str]) -> Self:
        lines = self.text.splitlines()
        for number, comment in comments.items():
            lines[number - 1] += f"  # {_one_line(comment)}"
        origins = {number + 1: origins for number, origins in self.origins.items()}
        return replace(
            self, text="\n".join([f"# {_one_line(heading)}", *lines]) + "\n", origins=origins
        )


def as_it_is(target: Target) -> ShrunkScript | None:
    """The target's own script, if that is all its code, and this Python can parse it."""
    if len(target.modules) > 1:
        return None
    file = os.path.relpath(target.entry.script, target.home)
    try:
        has_code = bool(ast.parse(target.text).body)
    except SyntaxError:
        return None
    lines = target.text.rstrip().split("\n")
    # An issue's code has an empty line for each line of prose.
    kept = [
        index
        for index in range(len(lines))
        if "".join(lines[max(index - 2, 0) : index + 1]).strip()
    ]
    origins = {line: ((file, index + 1),) for line, index in enumerate(kept, 1)}
    text = "".join(f"{lines[index]}\n" for index in kept)
    return ShrunkScript(text, origins, is_own_text=True) if has_code else None


def _one_line(text: str) -> str:
    """A file's name may hold a line break, which would end the comment."""
    return " ".join(text.split())


BLOCKING = Instrument("blocking")
_PRELUDE = ["import os", "os.environ['CUDA_LAUNCH_BLOCKING'] = '1'"]


def with_blocking_launches(script: ShrunkScript) -> ShrunkScript:
    """Otherwise a script that ends with the faulty call would exit before its error comes."""
    statements = ast.parse(script.text).body
    imports = [each for each in statements if isinstance(each, ast.ImportFrom)]
    start = max(
        (each.end_lineno or 0 for each in imports if each.module == "__future__"), default=0
    )
    lines = script.text.splitlines()
    lines[start:start] = _PRELUDE
    origins = {
        line + len(_PRELUDE): origin for line, origin in script.origins.items() if line > start
    }
    return replace(script, text="\n".join([*lines, ""]), origins=origins)
