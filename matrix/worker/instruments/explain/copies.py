"""Copies of saved tensors, and the experiment that shows whether a change to one alters a gradient."""

from __future__ import annotations

import functools
import weakref
from typing import Any

import torch

from ..tensors import are_same, has_values, node_of, tensors_in, values_of
from .graph import is_custom
from .sites import CodeSite

_SHOWS_SAVED = (
    hasattr(torch._C._autograd, "SavedTensor") if hasattr(torch._C, "_autograd") else False
)  # from 1.10
_copies: weakref.WeakValueDictionary[Any, Any] = weakref.WeakValueDictionary()


def saved_by(node: Any) -> list[Any] | None:
    """None where torch does not say: on old releases, and for an in-place operation on a view."""
    if is_custom(node):
        saved = tensors_in(node.saved_tensors)
    elif _SHOWS_SAVED and type(node).__name__ not in ("CopySlices", "CppFunction"):
        saved = tensors_in([getattr(node, name) for name in _saved_names(node.__class__)])
    else:
        return None
    # An output would keep its own node alive. An input stays itself, so that an assignment to `.data` shows.
    return [tensor.detach() if node_of(tensor) is node else tensor for tensor in saved]


def kept_by(node: Any) -> list[Any]:
    """What a custom Function has put on its `ctx`, where autograd does not check it."""
    return tensors_in(vars(node)) if is_custom(node) else []


@functools.lru_cache(maxsize=None)
def _saved_names(node_class: type) -> list[str]:
    return [name[len("_raw") :] for name in dir(node_class) if name.startswith("_raw_saved_")]


def _copy_of(values: Any) -> Any:
    """Many nodes save one tensor, and they share one copy of it."""
    key = (values.data_ptr(), values.shape, values.stride())
    copy = _copies.get(key)
    if copy is None or not are_same(copy, values):
        copy = _copies[key] = values.clone()
    return copy


class Saved:
    def __init__(self, tensor: Any, site: CodeSite, operand: str, *, is_on_ctx: bool) -> None:
        self.operand = operand
        self.is_on_ctx = is_on_ctx
        self.tensor = tensor
        self.site = site
        self.shape = str(list(tensor.shape))
        self.writes: list[CodeSite] = []
        self._version = tensor._version
        self._original = self._latest = _copy_of(values_of(tensor))

    def has_changed_silently(self) -> bool:
        return self._differs_from(self._original)

    def has_changed_again(self) -> bool:
        """Since this was last asked."""
        changed = self._differs_from(self._latest)
        if changed:
            self._latest = values_of(self.tensor).clone()
        return changed

    def _differs_from(self, values: Any) -> bool:
        is_silent = (
            self.is_on_ctx or self.tensor._version == self._version
        )  # any other write is autograd's to refuse
        return (
            is_silent and has_values(self.tensor) and not are_same(values_of(self.tensor), values)
        )

    def effect_on(self, node: Any, gradients: Any, wanted: list[bool]) -> float | None:
        """How far the change moves the node's results, relative to their norm. None if that cannot be told.

        Many changes do nothing: BatchNorm saves its running statistics, and in training never reads them back.
        """
        values = values_of(self.tensor)
        if values.shape != self._original.shape:
            return None
        changed = values.clone()
        got, again = _results(node, gradients, wanted), _results(node, gradients, wanted)
        values.copy_(self._original)
        try:
            right = _results(node, gradients, wanted)
        finally:
            values.copy_(changed)
        effect, noise = _distance(got, right), _distance(got, again)
        if effect > 10 * noise:
            return effect
        return (
            0.0 if noise < 1e-4 else None
        )  # rounding that varies from run to run, or a backward with state


def _results(node: Any, gradients: Any, wanted: list[bool]) -> list[Any]:
    with torch.no_grad():
        results = node.apply(*gradients) if is_custom(node) else node(*gradients)
    results = results if isinstance(results, (tuple, list)) else [results]
    if len(results) == len(wanted):
        results = [result for result, is_wanted in zip(results, wanted) if is_wanted]
    return [
        (r.to_dense() if r.is_sparse else r).clone() for r in results if isinstance(r, torch.Tensor)
    ]


def _distance(got: list[Any], right: list[Any]) -> float:
    """The largest relative difference. A NaN or an infinity on one side alone counts as 1."""
    largest = 0.0
    for first, second in zip(got, right):
        if not are_same(first, second):
            difference = float(
                (first - second).abs().double().norm() / second.abs().double().norm()
            )
            largest = max(largest, difference if 0 <= difference < float("inf") else 1.0)
    return largest
