"""A candidate for the shrunk script, which knows where each of its lines came from."""

import ast
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from matrix.lab.instrument import Instrument
from matrix.targets.target import Target

BLOCKING = Instrument("blocking")
"""Makes a run wait for each CUDA kernel, so that an error is raised at the faulty call."""
_BLOCKING_PRELUDE = ["import os", "os.environ['CUDA_LAUNCH_BLOCKING'] = '1'"]
_USERS_PATH = re.compile(r"/(?!dev/|proc/)[^/]+/.+")

Origin = tuple[str, int]
"""A file of the target, and a line in it."""


@dataclass(frozen=True)
class ShrunkScript:
    text: str
    origins: Mapping[int, tuple[Origin, ...]] = field(default_factory=dict)
    """Where each line came from, with the most telling place first."""
    kept_values: int = 0
    """How many of its numbers come from the target's tensors."""
    needs_files: bool = False
    """Whether it runs only among the target's files."""
    is_own_text: bool = False
    """Whether it is what is left of the user's source, and not a replay."""

    @property
    def code_lines(self) -> int:
        lines = [line.strip() for line in self.text.splitlines()]
        return len([line for line in lines if line and not line.startswith("#")])

    @property
    def packages(self) -> list[str]:
        """The packages that it imports, apart from torch and the standard library."""
        modules: list[str] = []
        for node in self._nodes():
            if isinstance(node, ast.Import):
                modules += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                modules.append(node.module)
        packages = {module.partition(".")[0] for module in modules}
        return sorted(packages - sys.stdlib_module_names - {"torch"})

    @property
    def named_paths(self) -> list[str]:
        """The absolute paths in it that exist on this machine. A run can always read those."""
        constants = [node.value for node in self._nodes() if isinstance(node, ast.Constant)]
        texts = dict.fromkeys(value for value in constants if isinstance(value, str))
        paths = [text for text in texts if _USERS_PATH.fullmatch(text)]
        # Path.exists() would raise for a name that is too long.
        return [path for path in paths if os.path.exists(path)]  # noqa: PTH110

    @property
    def cost(self) -> tuple[bool, int, int]:
        """A script is better if it needs no files, then fewer packages, then fewer statements."""
        statements = sum(isinstance(node, ast.stmt) for node in self._nodes())
        return self.needs_files, len(self.packages), statements

    def is_simpler_than(self, other: Self) -> bool:
        return (self.cost, len(self._nodes())) < (other.cost, len(other._nodes()))

    def provenance(self, line: int, origin: Origin | None = None) -> str:
        """Returns the end of a comment on that line, such as ", as train.py:12 does"."""
        origins = (origin,) if origin else self.origins.get(line)
        if not origins:
            return ""
        file, original_line = origins[0]
        short_file = file.rpartition("-packages/")[2]
        return f", as {short_file}:{original_line} does"

    def commented(self, heading: str, comments: Mapping[int, str]) -> Self:
        """Returns the script with a comment at the top, and comments at the end of some lines."""
        lines = self.text.splitlines()
        for number, comment in comments.items():
            lines[number - 1] += f"  # {_one_line(comment)}"
        lines.insert(0, f"# {_one_line(heading)}")
        origins = {number + 1: origins for number, origins in self.origins.items()}
        return replace(self, text="\n".join(lines) + "\n", origins=origins)

    def _nodes(self) -> list[ast.AST]:
        return list(ast.walk(ast.parse(self.text)))


def as_it_is(target: Target) -> ShrunkScript | None:
    """Returns the target's own script, if that is all its code and this Python can parse it."""
    if len(target.modules) > 1:
        return None
    try:
        if not ast.parse(target.text).body:
            return None
    except SyntaxError:
        return None
    file = os.path.relpath(target.entry.script, target.home)
    lines = target.text.rstrip().split("\n")
    kept = []
    origins = {}
    for index, line in enumerate(lines):
        # An issue's code has an empty line for each line of prose. Two in a row are enough.
        last_three = lines[max(index - 2, 0) : index + 1]
        if "".join(last_three).strip():
            kept.append(line)
            origins[len(kept)] = ((file, index + 1),)
    return ShrunkScript("\n".join(kept) + "\n", origins, is_own_text=True)


def with_blocking_launches(script: ShrunkScript) -> ShrunkScript:
    """Makes the script wait for each CUDA kernel.

    Otherwise a script that ends with the faulty call would exit before its error comes.
    """
    start = 0
    for statement in ast.parse(script.text).body:
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            start = statement.end_lineno or 0
    lines = script.text.splitlines()
    lines[start:start] = _BLOCKING_PRELUDE
    shift = len(_BLOCKING_PRELUDE)
    origins = {line + shift: origin for line, origin in script.origins.items() if line > start}
    return replace(script, text="\n".join(lines) + "\n", origins=origins)


def _one_line(text: str) -> str:
    """A file's name may hold a line break, which would end the comment."""
    return " ".join(text.split())
