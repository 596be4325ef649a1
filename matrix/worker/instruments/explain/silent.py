"""Finds saved tensors whose values changed behind the version counter's back, and so changed a gradient.

A first run finds the tensors. Only a second, which follows just those, can afford to compare after every line.
"""

from __future__ import annotations

import functools
import threading
import weakref
from types import FrameType
from typing import Any

from ..tensors import has_values, memory_of, node_of, tensors_in, version_of
from .calls import After, WriteWatcher
from .copies import Saved, kept_by, saved_by
from .graph import RECORD, Backward, makes_nodes, new_nodes, nodes_of
from .own_work import this_thread, unwatched
from .report import Report
from .sites import CodeSite, Sites, describe_writes

_MOST_TENSORS = 20


class SilentWrites(WriteWatcher):
    def __init__(self, sites: Sites, report: Report, follow: list[list[Any]]) -> None:
        """`follow` has the line, the operation and the shape of each tensor that the first run found."""
        self.report = report
        self._sites = sites
        self._follow = set(map(tuple, follow))
        self._followed: weakref.WeakSet[Saved] = weakref.WeakSet()
        self._reported: set[Any] = set()
        self._has_threads = False

    def before_call(self, operation: str, inputs: list[Any]) -> After | None:
        is_recorded = makes_nodes(inputs) or operation == "torch.compile"
        if not is_recorded and not self._followed:
            return None
        earlier = nodes_of(inputs) if is_recorded else set()
        self._blame_line(None)  # what has changed before this call is not its doing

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
        if (
            self.saving_hooks
        ):  # to look at a tensor would unpack it, which may recompute a checkpoint
            self.report.note(
                "Tensors saved under saved-tensor hooks, as in checkpointing, were not checked."
            )
            return
        site = self._sites.here(operation)
        for node in nodes:
            tensors = saved_by(node)
            if tensors is None:  # the experiment in backward shows which of these it reads
                tensors = [
                    t if node_of(t) is None else t.detach() for t in tensors_in([inputs, outputs])
                ]
            kept = kept_by(node)
            tensors = [t for t in tensors + kept if version_of(t) is not None and has_values(t)]
            if self._follow:
                tensors = [t for t in tensors if _key(site, str(list(t.shape))) in self._follow]
            node.metadata[RECORD] = [
                Saved(
                    tensor,
                    site,
                    _operand(tensor, inputs),
                    is_on_ctx=any(tensor is each for each in kept),
                )
                for tensor in tensors
            ]
            self._followed.update(node.metadata[RECORD] if self._follow else ())

    def _blame_call(self, operation: str, inputs: list[Any]) -> None:
        by_memory = {memory_of(tensor): tensor for tensor in inputs}
        for saved in list(self._followed):
            target = by_memory.get(memory_of(saved.tensor))
            if target is not None and saved.has_changed_again():
                site = self._sites.write(operation, target)
                is_plain = (
                    site.kind not in ("optimizer", "buffer", "hidden", "broadcast")
                    and not saved.is_on_ctx
                )
                saved.writes.append(site._replace(kind="data") if is_plain else site)

    def after_line(self, frame: FrameType) -> None:
        self._has_threads |= threading.active_count() > 1
        if self._followed and not this_thread.is_busy:
            unwatched(self.report, self._blame_line, frame)

    def _blame_line(self, frame: FrameType | None) -> None:
        for saved in list(self._followed):
            if saved.has_changed_again():
                if self._has_threads:
                    self.report.note(
                        "The script has other threads, so the line shown may only be when the write came."
                    )
                saved.writes.append(self._sites.here("", frame)._replace(kind="memory"))

    def before_backward(self, backward: Backward) -> After:
        site = self._sites.here(backward.operation)

        def on_done(node: Any, changed: list[Saved], _: Any, gradients: Any) -> None:
            unwatched(self.report, self._check, node, changed, gradients, backward, site)

        for node in backward.nodes:
            record = (
                node.metadata.get(RECORD, [])
                if backward.keeps_graph
                else node.metadata.pop(RECORD, [])
            )
            # Compared now, since a node may use what it saved as scratch space once it runs.
            changed = [saved for saved in record if saved.has_changed_silently()]
            if changed:
                backward.after(node, functools.partial(on_done, node, changed))
        return self._after_backward

    def _after_backward(self, result: Any) -> None:
        if isinstance(result, Exception) and "modified by an inplace operation" in str(result):
            self.report.note(
                'A backward call failed with "modified by an inplace operation", and the script went on.'
            )

    def _check(
        self, node: Any, changed: list[Saved], gradients: Any, backward: Backward, site: CodeSite
    ) -> None:
        for saved in changed:
            # Many tensors often share one cause, such as the weights under one optimizer step.
            places = frozenset(write.place for write in saved.writes)
            key = (places or saved.site.place) if self._follow else _key(saved.site, saved.shape)
            if key not in self._reported and saved.site.place and saved.has_changed_silently():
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
                    }
                    finding.update(operand=saved.operand, on_ctx=saved.is_on_ctx)
                    writes = describe_writes(saved.writes, self.report)
                    self.report.add(
                        dict(
                            finding,
                            saved=saved.site.describe(),
                            writes=writes,
                            backward=site.describe(),
                        )
                    )


def _operand(tensor: Any, inputs: list[Any]) -> str:
    memories = [memory_of(each) for each in inputs]
    return (
        f"input {memories.index(memory_of(tensor))}"
        if memory_of(tensor) in memories
        else "output 0"
    )


def _key(site: CodeSite, shape: str) -> tuple[int, str, str]:
    return (site.place[1] if site.place else 0, site.operation, shape)
