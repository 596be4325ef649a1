"""Explains autograd's "modified by an inplace operation": writes that raised a saved tensor's version.

Every input and output of an operation is watched, since old releases do not say which ones it saved. When
backward fails, autograd itself is asked which node and which tensor it meant, so nothing is matched by shape.
"""

from __future__ import annotations

import functools
import itertools
import re
import weakref
from typing import Any, NamedTuple

import torch

from ..tensors import memory_of, node_of, tensors_in, version_of, version_probe
from .calls import After, Watcher
from .graph import RECORD, Backward, is_custom, makes_nodes, new_nodes, nodes_of
from .report import Report
from .sites import Site, Sites, describe_writes

_COMPLAINT = re.compile(r"inplace operation: \[\S+ (\[.*?\])\].*? is at version (\d+); expected version (\d+)")


class _Complaint(NamedTuple):
    text: str
    shape: str
    version: int
    expected: int


def _complaint_in(error: Any) -> _Complaint | None:
    match = _COMPLAINT.search(str(error)) if isinstance(error, Exception) else None
    return _Complaint(match[0], match[1], int(match[2]), int(match[3])) if match else None


class _Watch:
    """The writes to one version counter, from one operation on."""

    def __init__(self, tensor: Any) -> None:
        self.probe = version_probe(tensor)
        self.first_version = self.version = int(tensor._version)
        self.writes: list[tuple[range, Site]] = []
        """With the versions that each one replaced."""


class _Record(NamedTuple):
    order: int
    site: Site
    watches: list[_Watch]


class VersionedWrites(Watcher):
    def __init__(self, sites: Sites, report: Report) -> None:
        self.report = report
        self._sites = sites
        self._order = itertools.count()
        self._failures = 0
        self._watches: dict[int, weakref.WeakSet[_Watch]] = {}  # by memory

    def before_call(self, operation: str, inputs: list[Any]) -> After:
        versions = [version_of(tensor) for tensor in inputs]
        is_recorded = makes_nodes(inputs) or (operation == "TorchScript" and torch.is_grad_enabled())
        earlier = nodes_of(inputs) if is_recorded else set()
        # Before the call, since an operation can overwrite what it has just saved: x *= x.
        watches = self._watch(inputs) if is_recorded else []

        def after(result: Any) -> None:
            written = [(t, version) for t, version in zip(inputs, versions) if version_of(t) != version]
            for tensor, version in written:
                self._note_write(operation, tensor, version or 0)
            if is_recorded:
                self._record(operation, tensors_in([result, [tensor for tensor, _ in written]]), earlier, watches)

        return after

    def _watch(self, tensors: list[Any]) -> list[_Watch]:
        watches = []
        for tensor in tensors:
            if version_of(tensor) is not None:
                watches.append(_Watch(tensor))
                self._watches.setdefault(memory_of(tensor), weakref.WeakSet()).add(watches[-1])
        return watches

    def _record(self, operation: str, outputs: list[Any], earlier: set[Any], watches: list[_Watch]) -> None:
        nodes = new_nodes(outputs, earlier)
        if nodes:
            # A TorchScript module's parameters, and what a custom Function saves, need not be among the arguments.
            hidden = [node.saved_tensors for node in nodes if is_custom(node) and not self.saving_hooks]
            if operation == "TorchScript":
                hidden += [getattr(child, "variable", None) for node in nodes for child, _ in node.next_functions]
            watches = watches + self._watch(tensors_in([outputs, hidden]))
            record = _Record(next(self._order), self._sites.here(operation), watches)
            for node in nodes:
                node.metadata[RECORD] = record

    def _note_write(self, operation: str, tensor: Any, before: int) -> None:
        now, site = tensor._version, None
        for watch in list(self._watches.get(memory_of(tensor), ())):
            # `.data` shares the memory and not the counter. A call inside this one may have taken the blame.
            if watch.version < now == watch.probe._version:
                site = site or self._sites.write(operation, tensor)
                watch.writes.append((range(max(before, watch.version), now), site))
                watch.version = now

    def before_backward(self, backward: Backward) -> After:
        failures, done = self._failures, set()
        incoming: dict[Any, dict[int, Any]] = {}
        for root in backward.roots:
            incoming.setdefault(node_of(root), {})[root.output_nr] = torch.ones_like(root)

        def on_done(node: Any, results: Any, _: Any) -> None:
            done.add(node)
            incoming.pop(node, None)
            for (child, position), gradient in zip(node.next_functions, results):
                if child in waiting and gradient is not None:
                    incoming.setdefault(child, {})[position] = gradient

        waiting = set(backward.nodes)
        for node in backward.nodes:
            backward.after(node, functools.partial(on_done, node))

        def after(outcome: Any) -> None:
            complaint = _complaint_in(outcome)
            if complaint and failures == self._failures:  # else a backward inside this one has explained it
                ready = [node for node in waiting - done if done.issuperset(backward.parents[node])]
                self._explain(complaint, backward, {node: incoming.get(node, {}) for node in ready})
            elif backward.creates_graph:
                records = {id(r): r for r in (node.metadata.get(RECORD) for node in done) if r}
                watches = [watch for record in records.values() for watch in record.watches]
                self._record(backward.operation, tensors_in(outcome), set(backward.reachable), watches)
            if not backward.keeps_graph:
                for node in done:
                    node.metadata.pop(RECORD, None)
                self._watches = {memory: watches for memory, watches in self._watches.items() if watches}

        return after

    def _explain(self, complaint: _Complaint, backward: Backward, ready: dict[Any, dict[int, Any]]) -> None:
        self._failures += 1
        self.report.clear()  # an earlier error was caught, and is not the one that the script ends with
        finding: dict[str, Any] = {"backward": self._sites.here(backward.operation).describe()}
        finding["tensor"] = complaint.shape
        # Of the nodes that are ready, the engine takes the newest.
        ordered = sorted(ready, key=lambda node: -node.metadata[RECORD].order if RECORD in node.metadata else 0)
        node = next((node for node in ordered if _ask(node, ready[node]) == complaint), None)
        record = node.metadata.get(RECORD) if node else None
        if node is None or record is None:
            self.report.note("It cannot tell which operation saved the tensor: none that it could watch did.")
        else:
            finding.update(saved=record.site.describe(), node=type(node).__name__)
            watch = _meant(record.watches, complaint, lambda: _ask(node, ready[node]))
            writes = [write for write in watch.writes if write[0].stop > complaint.expected] if watch else []
            finding["writes"] = describe_writes([site for _, site in writes], self.report)
            seen = sum(version >= complaint.expected for versions, site in writes if site.place for version in versions)
            total = complaint.version - complaint.expected
            if seen < total:
                self.report.note(
                    f"It cannot tell where {total - seen} of the tensor's {total} new versions came from. Writes "
                    "made by compiled code, or by autograd itself, are out of its sight."
                )
        self.report.add(finding)


def _ask(node: Any, gradients: dict[int, Any]) -> _Complaint | None:
    """Has a node unpack its saved tensors again."""
    try:
        with torch.no_grad():
            if is_custom(node):
                node.saved_tensors  # noqa: B018
            else:
                _run(node, gradients)
    except Exception as error:
        return _complaint_in(error)
    return None


def _run(node: Any, gradients: dict[int, Any]) -> None:
    try:
        node(*map(gradients.get, range(max(gradients, default=0) + 1)))
    except TypeError as refusal:  # it has further outputs, which got no gradient, and only this says how many
        count = re.findall(r"expected (\d+) arguments", str(refusal))[0]
        node(*map(gradients.get, range(int(count))))


def _meant(watches: list[_Watch], complaint: _Complaint, ask: Any) -> _Watch | None:
    """Raises each candidate's version once more. The one that autograd means shows in its next complaint."""
    for watch in watches:
        if watch.first_version <= complaint.expected and watch.probe._version == complaint.version:
            watch.probe.zero_() if not watch.probe.numel() else watch.probe.mul_(1)
            again = ask()
            if again and again.expected == complaint.expected and again.version > complaint.version:
                return watch
    return None
