"""Makes two releases and two Pythons alike in what is no result: some texts, and a set's order."""

from __future__ import annotations

import argparse
import contextlib
import importlib.machinery
import sys
from typing import Any, Iterator

import torch

from ...intercept.wrapping import CallEvent, wrap
from ..user_code import own_files, stack


def hide_what_is_no_result(top: str) -> None:
    _print_alike()
    _order_sets_alike(top)


def _print_alike() -> None:
    for kind in (torch.nn.Module, torch.optim.Optimizer):
        wrap(kind, "__repr__", lambda event: type(event.args[0]).__name__)
    wrap(argparse.Namespace, "_get_kwargs", lambda event: sorted(event.run()))
    numpy = sys.modules.get("numpy")
    if numpy and not numpy.__version__.startswith("1."):
        numpy.set_printoptions(legacy="1.25")


def _order_sets_alike(top: str) -> None:
    """Code often numbers its classes or words by `set(labels)`.

    That order is a matter of chance in a plain run, and no seed makes two Pythons agree on it.
    So the user's own modules get a `set` that sorts its strings.
    """
    is_own = own_files(top)

    def give_it_to(variables: dict[str, Any]) -> None:
        if is_own(variables.get("__file__") or "<none>"):
            variables.setdefault("set", _SortedSet)

    def on_import(event: CallEvent) -> Any:
        give_it_to(vars(event.args[1]))
        return event.run()

    wrap(importlib.machinery.SourceFileLoader, "exec_module", on_import)
    for frame in stack():
        give_it_to(frame.f_globals)
    for module in list(sys.modules.values()):
        with contextlib.suppress(TypeError):
            give_it_to(vars(module))


class _PassesForSet(type):
    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, set) if cls is _SortedSet else super().__instancecheck__(value)

    def __eq__(cls, other: object) -> bool:
        return cls is other or (cls is _SortedSet and other is set)

    __hash__ = type.__hash__


class _SortedSet(set, metaclass=_PassesForSet):  # type: ignore[type-arg]
    def __iter__(self) -> Iterator[Any]:
        items = list(super().__iter__())
        return iter(sorted(items) if all(isinstance(each, str) for each in items) else items)

    def __repr__(self) -> str:
        return "{" + ", ".join(map(repr, self)) + "}" if self else "set()"

    def __reduce__(self) -> Any:
        return set, (list(self),)
