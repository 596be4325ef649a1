"""Finds saved tensors that changed without raising their version, and so changed a gradient.

A first run finds the tensors. Only a second, which follows just those, can afford to compare them
after every line.
"""

from __future__ import annotations

import functools
import threading
import weakref
from types import FrameType
from typing import Any

import torch

from ...intercept.calls import tensors_in
from ..tensors import are_equal, has_values, memory_of, node_of, values_of, version_of
from .graph import RECORD, BackwardGraph, is_custom, makes_nodes, new_nodes, nodes_of
from .report import OWN_WORK, After, ExplanationFile, WriteWatcher, unwatched
from .sites import CodeSite, SiteFinder, describe_writes

_MOST_TENSORS = 20
_SHOWS_SAVED = hasattr(getattr(torch._C, "_autograd", None), "SavedTensor")
"""Whether a node shows the tensors that it has saved, as it does from 1.10."""
_WRITES_BY_TORCH = ("optimizer", "buffer", "hidden", "broadcast")
_copies: weakref.WeakValueDictionary[Any, Any] = weakref.WeakValueDictionary()


class SilentWrites(WriteWatcher):
    def __init__(self, sites: SiteFinder, report: ExplanationFile, follow: list[list[Any]]) -> None:
        """`follow` has the line, operation and shape of each tensor that the first run found."""
        self.report = report
        self._sites = sites
        self._follow = set(map(tuple, follow))
        self._followed: weakref.WeakSet[_SavedCopy] = weakref.WeakSet()
        self._reported: set[Any] = set()
        self._has_threads = False

    def before_call(self, operation: str, inputs: list[Any]) -> After | None:
        is_recorded = makes_nodes(inputs) or operation == "torch.compile"
        if not is_recorded and not self._followed:
            return None
        earlier = nodes_of(inputs) if is_recorded else set()
        self._blame_line(None)  # What has changed before this call is not its doing.

        def after(result: Any) -> None:
            if self._followed:
                self._blame_call(operation, inputs)
            if is_recorded:
                outputs = tensors_in(inputs[:1] if operation == "__setitem__" else result)
                self._record(operation, inputs, outputs, new_nodes(outputs, earlier))

        return after

    def _record(
        self, operation: str, inputs: list[Any], outputs: list[Any], nodes: list[Any]
    ) -> None:
        if not nodes:
            return
        if self.saving_hooks:
            # To look at a tensor would unpack it, which may recompute a checkpoint.
            self.report.note(
                "Tensors saved under saved-tensor hooks, as in checkpointing, were not checked."
            )
            return
        site = self._sites.here(operation)
        for node in nodes:
            tensors = _saved_by(node)
            if tensors is None:  # The experiment in backward shows which of these it reads.
                tensors = tensors_in([inputs, outputs])
                tensors = [each if node_of(each) is None else each.detach() for each in tensors]
            kept = _kept_by(node)
            record = []
            for tensor in tensors + kept:
                if self._is_worth_a_copy(tensor, site):
                    is_on_ctx = any(tensor is each for each in kept)
                    operand = _operand(tensor, inputs)
                    record.append(_SavedCopy(tensor, site, operand, is_on_ctx=is_on_ctx))
            node.metadata[RECORD] = record
            if self._follow:
                self._followed.update(record)

    def _is_worth_a_copy(self, tensor: Any, site: CodeSite) -> bool:
        if version_of(tensor) is None or not has_values(tensor):
            return False
        return not self._follow or _key(site, str(list(tensor.shape))) in self._follow

    def _blame_call(self, operation: str, inputs: list[Any]) -> None:
        by_memory = {memory_of(tensor): tensor for tensor in inputs}
        for saved in list(self._followed):
            target = by_memory.get(memory_of(saved.tensor))
            if target is not None and saved.has_changed_again():
                site = self._sites.write(operation, target)
                if site.kind not in _WRITES_BY_TORCH and not saved.is_on_ctx:
                    site = site._replace(kind="data")
                saved.writes.append(site)

    def after_line(self, frame: FrameType) -> None:
        self._has_threads |= threading.active_count() > 1
        if self._followed and not OWN_WORK.is_held:
            unwatched(self.report, self._blame_line, frame)

    def _blame_line(self, frame: FrameType | None) -> None:
        for saved in list(self._followed):
            if saved.has_changed_again():
                if self._has_threads:
                    self.report.note(
                        "The script has other threads, so the line shown may only be when the "
                        "write came."
                    )
                saved.writes.append(self._sites.here("", frame)._replace(kind="memory"))

    def before_backward(self, backward: BackwardGraph) -> After:
        site = self._sites.here(backward.operation)

        def on_done(node: Any, changed: list[_SavedCopy], _: Any, gradients: Any) -> None:
            unwatched(self.report, self._check, node, changed, gradients, backward, site)

        for node in backward.nodes:
            record = node.metadata.get(RECORD, [])
            if not backward.keeps_graph:
                node.metadata.pop(RECORD, None)
            # Compared now, since a node may use what it saved as scratch space once it runs.
            changed = [saved for saved in record if saved.has_changed_silently()]
            if changed:
                backward.after(node, functools.partial(on_done, node, changed))
        return self._after_backward

    def _after_backward(self, result: Any) -> None:
        if isinstance(result, Exception) and "modified by an inplace operation" in str(result):
            self.report.note(
                'A backward call failed with "modified by an inplace operation", and the script '
                "went on."
            )

    def _check(
        self,
        node: Any,
        changed: list[_SavedCopy],
        gradients: Any,
        backward: BackwardGraph,
        site: CodeSite,
    ) -> None:
        for saved in changed:
            key = self._cause_of(saved)
            if key in self._reported or not saved.site.place or not saved.has_changed_silently():
                continue
            effect = saved.effect_on(node, gradients, backward.wanted_results(node))
            if effect is None:
                file, line = saved.site.place
                self.report.note(
                    f"A tensor saved at {file}:{line} changed. It cannot tell whether that matters."
                )
            elif effect and len(self._reported) >= _MOST_TENSORS:
                self.report.note(
                    f"More tensors changed. Only the first {_MOST_TENSORS} were followed."
                )
            elif effect:
                self._reported.add(key)
                finding = {
                    "silent": True,
                    "effect": effect,
                    "tensor": saved.shape,
                    "node": type(node).__name__,
                    "operand": saved.operand,
                    "on_ctx": saved.is_on_ctx,
                    "saved": saved.site.describe(),
                    "writes": describe_writes(saved.writes, self.report),
                    "backward": site.describe(),
                }
                self.report.add(finding)

    def _cause_of(self, saved: _SavedCopy) -> object:
        """Many tensors often share one cause, such as the weights under one optimizer step."""
        if not self._follow:
            return _key(saved.site, saved.shape)
        return frozenset(write.place for write in saved.writes) or saved.site.place


class _SavedCopy:
    """A saved tensor, with a copy of the values that it had when it was saved."""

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
        """Whether it has changed since this was last asked."""
        changed = self._differs_from(self._latest)
        if changed:
            self._latest = values_of(self.tensor).clone()
        return changed

    def _differs_from(self, values: Any) -> bool:
        # A write that raises the version is autograd's to refuse.
        is_silent = self.is_on_ctx or self.tensor._version == self._version
        if not is_silent or not has_values(self.tensor):
            return False
        return not are_equal(values_of(self.tensor), values)

    def effect_on(self, node: Any, gradients: Any, wanted: list[bool]) -> float | None:
        """Return how far the change moves the node's results, relative to their norm.

        It is None if that cannot be told. Many changes do nothing: BatchNorm saves its running
        statistics, and in training never reads them back.
        """
        values = values_of(self.tensor)
        if values.shape != self._original.shape:
            return None
        changed = values.clone()
        got, again = _node_results(node, gradients, wanted), _node_results(node, gradients, wanted)
        values.copy_(self._original)
        try:
            right = _node_results(node, gradients, wanted)
        finally:
            values.copy_(changed)
        effect, noise = _distance(got, right), _distance(got, again)
        if effect > 10 * noise:
            return effect
        # A little noise is rounding that varies from run to run. More means a backward with state.
        return 0.0 if noise < 1e-4 else None


def _operand(tensor: Any, inputs: list[Any]) -> str:
    memories = [memory_of(each) for each in inputs]
    if memory_of(tensor) in memories:
        return f"input {memories.index(memory_of(tensor))}"
    return "output 0"


def _key(site: CodeSite, shape: str) -> tuple[int, str, str]:
    return (site.place[1] if site.place else 0, site.operation, shape)


def _saved_by(node: Any) -> list[Any] | None:
    """Return what the node has saved. Old releases, and in-place calls on views, give None."""
    if is_custom(node):
        saved = tensors_in(node.saved_tensors)
    elif _SHOWS_SAVED and type(node).__name__ not in ("CopySlices", "CppFunction"):
        saved = tensors_in([getattr(node, name) for name in _saved_names(node.__class__)])
    else:
        return None
    # An output would keep its own node alive. An input stays itself, so that an assignment to
    # its `.data` shows.
    return [tensor.detach() if node_of(tensor) is node else tensor for tensor in saved]


def _kept_by(node: Any) -> list[Any]:
    """Return what a custom Function has put on its `ctx`, where autograd does not check it."""
    return tensors_in(vars(node)) if is_custom(node) else []


@functools.lru_cache(maxsize=None)
def _saved_names(node_class: type) -> list[str]:
    return [name[len("_raw") :] for name in dir(node_class) if name.startswith("_raw_saved_")]


def _copy_of(values: Any) -> Any:
    """Many nodes save one tensor, and they share one copy of it."""
    key = (values.data_ptr(), values.shape, values.stride())
    copy = _copies.get(key)
    if copy is None or not are_equal(copy, values):
        copy = _copies[key] = values.clone()
    return copy


def _node_results(node: Any, gradients: Any, wanted: list[bool]) -> list[Any]:
    with torch.no_grad():
        results = node.apply(*gradients) if is_custom(node) else node(*gradients)
    results = results if isinstance(results, (tuple, list)) else [results]
    if len(results) == len(wanted):
        results = [result for result, is_wanted in zip(results, wanted) if is_wanted]
    tensors = [result for result in results if isinstance(result, torch.Tensor)]
    return [(each.to_dense() if each.is_sparse else each).clone() for each in tensors]


def _distance(got: list[Any], right: list[Any]) -> float:
    """Return the largest relative difference. A NaN or an infinity on one side counts as 1."""
    largest = 0.0
    for first, second in zip(got, right):
        if not are_equal(first, second):
            distance = (first - second).abs().double().norm()
            difference = float(distance / second.abs().double().norm())
            largest = max(largest, difference if 0 <= difference < float("inf") else 1.0)
    return largest
