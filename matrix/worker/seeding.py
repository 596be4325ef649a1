"""Knows which random number generators the script has seeded, also before it imports torch."""

from __future__ import annotations

import functools
from typing import Any

from .hooks import after_each_import
from .intercept import replace

seeded_by_the_script: set[str] = set()
"""The names of the modules whose generators the script has seeded."""
_SETTERS = {
    "random": ("seed", "setstate"),
    "numpy.random": ("seed", "set_state"),
    "torch": ("manual_seed",),
}


def watch_seeding() -> None:
    for name in _SETTERS:
        after_each_import(name, _watch_module)


def _watch_module(module: Any) -> None:
    for name in _SETTERS[module.__name__]:
        replace(module, name, _noting(module.__name__, getattr(module, name)))


def _noting(module_name: str, set_seed: Any) -> Any:
    @functools.wraps(set_seed)
    def set_and_note(*args: Any, **kwargs: Any) -> Any:
        if all(value is None for value in (*args, *kwargs.values())):
            return None  # It asks for a seed from the clock, which no second run would get.
        seeded_by_the_script.add(module_name)
        return set_seed(*args, **kwargs)

    return set_and_note
