"""Finds the user's code on the stack: its files, its lines, and its names for modules."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import linecache
import os
import sys
import tokenize
import weakref
from collections import Counter
from pathlib import Path
from types import FrameType
from typing import Any, Callable, Iterator, Tuple

import torch

from .. import WORKER

TORCH = torch.__file__.rpartition(os.sep)[0] + os.sep
_STANDARD_LIBRARY = os.__file__.rpartition(os.sep)[0] + os.sep
BUILT = "_torchmatrix_built"
"""The attribute with the lines that built a module: a package's, if any, and then the user's.

It is an attribute so that copies of the module keep it.
"""
_Frames = Tuple[Tuple[str, int, str], ...]
"""The file, line and function of each of the user's frames, innermost first."""
_NOT_CODE = (tokenize.NL, tokenize.COMMENT, tokenize.INDENT, tokenize.DEDENT)


def is_package(file: str) -> bool:
    return "/site-packages/" in file or "/dist-packages/" in file


def own_files(top: str) -> Callable[[str], bool]:
    """Return a test for the target's files, and for any others that are not installed."""

    @functools.lru_cache(maxsize=None)
    def is_own(file: str) -> bool:
        is_installed = is_package(file) or file.startswith((TORCH, WORKER, _STANDARD_LIBRARY))
        # Before Python 3.9, a script's path stays relative.
        is_a_file = file.startswith(os.sep) or Path(file).is_file()
        return file.startswith(top + os.sep) or (is_a_file and not is_installed)

    return is_own


def file_of(frame: FrameType | None) -> str:
    return frame.f_code.co_filename if frame else ""


def stack() -> Iterator[FrameType]:
    """Yield the running frames, innermost first."""
    frame: FrameType | None = sys._getframe(1)
    while frame:
        yield frame
        frame = frame.f_back


class OperationSite:
    """An operation, and the chain of the user's lines that calls it."""

    def __init__(self, frames: _Frames, operation: str, name: str) -> None:
        self.frames = frames
        self.operation = operation
        self.name = name
        """A digest that is the same in both runs, even on two versions of Python."""

    def describe(self) -> dict[str, Any]:
        lines = [_describe_line(*frame) for frame in self.frames]
        innermost = lines[0] if lines else {}
        return {**innermost, "callers": lines[1:], "operation": self.operation}


class OperationSites:
    """Names each call by where the user's code makes it."""

    def __init__(self, top: str) -> None:
        self.is_own = own_files(top)
        self.outermost: FrameType | None = None
        """Frames above it do not count, since old releases run backward in another thread."""
        self._top = top
        self._sites: dict[tuple[_Frames, str, str], OperationSite] = {}
        self._visits: Counter[str] = Counter()

    def here(self, operation: str, identity: str = "") -> OperationSite:
        """Return the running call's site. `identity` replaces the operation in its name."""
        frames = []
        frame: FrameType | None = sys._getframe()
        while frame and frame is not self.outermost:
            code = frame.f_code
            if self.is_own(code.co_filename):
                frames.append((code.co_filename, frame.f_lineno, code.co_name))
            frame = frame.f_back
        key = (tuple(frames), operation, identity)
        if key not in self._sites:
            self._sites[key] = OperationSite(
                key[0], operation, self._name(key[0], identity or operation)
            )
        return self._sites[key]

    def visit(self, site: OperationSite) -> str:
        """Count one more call there, and return its key."""
        self._visits[site.name] += 1
        return f"{site.name}#{self._visits[site.name]}"

    def _name(self, frames: _Frames, identity: str) -> str:
        statements = []
        for file, line, _ in frames:
            statement = (file.replace(self._top, "", 1), _statements(file).get(line, line))
            # Before Python 3.12 a comprehension has a frame, which repeats its caller's statement.
            if statement not in statements:
                statements.append(statement)
        return hashlib.sha256(ascii((statements, identity)).encode()).hexdigest()[:16]


class RunningModule:
    """Names the module that is running as its user would: `head[2] (Dropout)`.

    It holds modules weakly. One may hold the graph that holds this object, and Python cannot
    collect such a cycle.
    """

    def __init__(self, modules: list[Any]) -> None:
        """`modules` are those being called, innermost first."""
        self._modules = [weakref.ref(module) for module in modules]
        self._class = type(modules[0]).__name__
        self.built: list[tuple[str, int]] = vars(modules[0]).get(BUILT, [])

    def name(self) -> str:
        alive = [reference() for reference in self._modules]
        variables = _module_variables()
        # The best root is a variable whose module is running, and the worst is only a class name.
        roots = [each for each in variables if any(each[1] is module for module in alive)]
        roots += variables
        for module in reversed(alive[1:]):
            if module is not None:
                roots.append((type(module).__name__, module))
        for root_name, root in roots:
            for path, module in root.named_modules():
                if module is alive[0]:
                    return f"{root_name}{_spell_path(path)} ({self._class})"
        return self._class


def name_of_parameter(parameter: Any) -> str:
    """Return a name such as `critic[0].weight`, or "" if no variable leads to the parameter."""
    for root_name, root in _module_variables():
        for path, each in root.named_parameters():
            if each is parameter:
                return root_name + _spell_path(path)
    return ""


def names_of_tensors() -> dict[int, str]:
    """Return the running code's names for parameters, buffers and other tensors, by their `id`."""
    names: dict[int, str] = {}
    for root_name, root in _module_variables():
        for path, tensor in (*root.named_parameters(), *root.named_buffers()):
            names.setdefault(id(tensor), root_name + _spell_path(path))
    for name, tensor in _variables(torch.Tensor):
        names.setdefault(id(tensor), name)
    return names


def _spell_path(path: str) -> str:
    """Turn `head.2` into `.head[2]`."""
    parts = filter(None, path.split("."))
    return "".join(f"[{part}]" if part.isdigit() else f".{part}" for part in parts)


def _module_variables() -> list[tuple[str, Any]]:
    """Return the modules that the running code has names for, the largest first."""
    found = _variables(torch.nn.Module)
    return sorted(found, key=lambda variable: -len(list(variable[1].modules())))


def _variables(kind: type) -> list[tuple[str, Any]]:
    not_the_users = ("torch.", __name__.partition(".")[0])
    found = []
    for frame in stack():
        if frame.f_globals.get("__name__", "").startswith(not_the_users):
            continue
        with contextlib.suppress(RuntimeError):  # Another thread has changed the globals.
            for name, value in {**frame.f_globals, **frame.f_locals}.items():
                if issubclass(type(value), kind):
                    found.append((name, value))
    return found


def _describe_line(file: str, line: int, function: str) -> dict[str, Any]:
    return {
        "file": file,
        "line": line,
        "function": function,
        "source": linecache.getline(file, line).strip()[:200],
    }


@functools.lru_cache(maxsize=None)
def _statements(file: str) -> dict[int, int]:
    """Map each line to the first of its statement. Pythons disagree on which one a call is on."""
    starts = {}
    start = None
    lines = iter(linecache.getlines(file))
    with contextlib.suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(lambda: next(lines, "")):
            if start is None and token.type not in _NOT_CODE:
                start = token.start[0]
            if start is not None and token.type == tokenize.NEWLINE:
                starts.update(dict.fromkeys(range(start, token.end[0] + 1), start))
                start = None
    return starts
