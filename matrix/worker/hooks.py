"""Waits for the script to import a module, so that what it sets up before that still counts."""

from __future__ import annotations

import importlib.machinery
import sys
from types import FrameType, ModuleType
from typing import Any, Callable


def after_torch_import(*callbacks: Callable[[Any], None]) -> None:
    """Call each with the torch module, at once if it is already imported."""
    after_import("torch", *callbacks)


def after_import(name: str, *callbacks: Callable[[Any], None]) -> None:
    if name in sys.modules:
        for callback in callbacks:
            callback(sys.modules[name])
    elif callbacks:
        sys.meta_path.insert(0, _ImportWatcher(name, callbacks))


def after_each_import(name: str, callback: Callable[[Any], None]) -> None:
    """Also call back if the script imports it anew, after our copy has left `sys.modules`."""
    if name in sys.modules:
        callback(sys.modules[name])
    sys.meta_path.insert(0, _ImportWatcher(name, (callback,), is_lasting=True))


def on_failed_import(callback: Callable[[str, str], None]) -> None:
    """Call back with each top-level module that is not found, and the file that imports it."""
    sys.meta_path.append(_LastFinder(callback))


class _LastFinder:
    """It is asked only for what no other finder has."""

    def __init__(self, callback: Callable[[str, str], None]) -> None:
        self._callback = callback

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        frame: FrameType | None = sys._getframe(1)
        while frame and "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        if frame and "." not in name:
            self._callback(name, frame.f_code.co_filename)


class _ImportWatcher:
    """An import finder that finds nothing itself, and calls back once the module has loaded."""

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
        spec = self._ask_later_finders(name, path, target)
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

    def _ask_later_finders(
        self, name: str, path: Any, target: Any
    ) -> importlib.machinery.ModuleSpec | None:
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
            if hasattr(finder, "find_spec"):
                spec = finder.find_spec(name, path, target)
                if spec:
                    return spec
        return None
