"""Names the module that is running, as its user would: `head[2] (Dropout)`."""

from __future__ import annotations

import contextlib
import sys
import weakref
from types import FrameType
from typing import Any

BUILT = "_torchmatrix_built"
"""An attribute, so that copies of a module keep the lines that built it: a package's, if any, and then the user's."""


class RunningModule:
    """Holds modules weakly: one may hold the graph that holds this, in a cycle that Python cannot see."""

    def __init__(self, modules: list[Any]) -> None:
        """`modules` are those being called, innermost first."""
        self._modules = [weakref.ref(module) for module in modules]
        self._class = type(modules[0]).__name__
        self.built: list[tuple[str, int]] = vars(modules[0]).get(BUILT, [])

    def name(self) -> str:
        alive = [reference() for reference in self._modules]
        variables = _module_variables()
        roots = [
            (name, module) for name, module in variables if any(module is other for other in alive)
        ]
        roots += variables + [
            (type(module).__name__, module) for module in reversed(alive[1:]) if module is not None
        ]
        for root_name, root in roots:
            for path, module in root.named_modules():
                if module is alive[0]:
                    return f"{root_name}{_spelt(path)} ({self._class})"
        return self._class


def name_of_parameter(parameter: Any) -> str:
    """As `critic[0].weight`. Empty if no module that the running code has a name for holds it."""
    for root_name, root in _module_variables():
        for path, each in root.named_parameters():
            if each is parameter:
                return root_name + _spelt(path)
    return ""


def names_of_tensors() -> dict[int, str]:
    """Of the parameters, buffers and tensors that the running code has names for, by their `id`."""
    names: dict[int, str] = {}
    for root_name, root in _module_variables():
        for path, tensor in (*root.named_parameters(), *root.named_buffers()):
            names.setdefault(id(tensor), root_name + _spelt(path))
    for name, tensor in _variables(sys.modules["torch"].Tensor):
        names.setdefault(id(tensor), name)
    return names


def _spelt(path: str) -> str:
    return "".join(
        f"[{part}]" if part.isdigit() else f".{part}" for part in path.split(".") if part
    )


def _module_variables() -> list[tuple[str, Any]]:
    """The modules that the running code has names for, the largest first."""
    found = _variables(sys.modules["torch"].nn.Module)
    return sorted(found, key=lambda variable: -len(list(variable[1].modules())))


def _variables(kind: type) -> list[tuple[str, Any]]:
    found: list[tuple[str, Any]] = []
    frame: FrameType | None = sys._getframe()
    while frame:
        if not frame.f_globals.get("__name__", "").startswith(
            ("torch.", __name__.partition(".")[0])
        ):
            with contextlib.suppress(RuntimeError):  # another thread has changed the globals
                variables = {**frame.f_globals, **frame.f_locals}
                found += [
                    (name, value)
                    for name, value in variables.items()
                    if issubclass(type(value), kind)
                ]
        frame = frame.f_back
    return found
