"""Waits for the script to import torch itself, so that what it sets up before that still counts."""

from __future__ import annotations

import importlib.machinery
import sys
from types import ModuleType
from typing import Any, Callable


def after_torch_import(*callbacks: Callable[[Any], None]) -> None:
    """Calls each with the torch module, at once if it is already imported."""
    after_import("torch", *callbacks)


def after_import(name: str, *callbacks: Callable[[Any], None]) -> None:
    if name in sys.modules:
        for callback in callbacks:
            callback(sys.modules[name])
    elif callbacks:
        sys.meta_path.insert(0, _Finder(name, callbacks))


def after_each_import(name: str, callback: Callable[[Any], None]) -> None:
    """For a module that the script may import anew, after we have dropped ours from `sys.modules`."""
    if name in sys.modules:
        callback(sys.modules[name])
    sys.meta_path.insert(0, _Finder(name, (callback,), is_lasting=True))


class _Finder:
    def __init__(
        self, name: str, callbacks: tuple[Callable[[Any], None], ...], *, is_lasting: bool = False
    ) -> None:
        self._name = name
        self._is_lasting = is_lasting
        self._callbacks = callbacks

    def find_spec(
        self, name: str, path: Any = None, target: Any = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name != self._name:
            return None
        others = (
            finder
            for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]
            if hasattr(finder, "find_spec")
        )
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_call(module: ModuleType) -> None:
                load(module)
                if not self._is_lasting:
                    sys.meta_path.remove(self)
                for callback in self._callbacks:
                    callback(module)

            spec.loader.exec_module = load_and_call  # type: ignore[method-assign]
        return spec
