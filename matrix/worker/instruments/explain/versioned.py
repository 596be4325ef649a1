"""Explains a failed backward: "modified by an inplace operation", or a graph used a second time.

Every input and output of an operation is watched, since old releases do not say which ones it
saved. When backward fails, autograd itself is asked which node and which tensor it meant, so
nothing is matched by shape.
"""

from __future__ import annotations

import re
import weakref
from typing import Any, Callable, Iterable, NamedTuple

import torch

from ...intercept.calls import tensors_in
from ..tensors import memory_of, node_of, version_of, version_probe
from .graph import RECORD, BackwardProgress, is_custom, makes_nodes, new_nodes, nodes_of
from .lines import holder_of, next_tick
from .report import After, ExplanationFile
from .sites import CodeSite, SiteFinder, describe_writes

_COMPLAINT = re.compile(
    r"inplace operation: \[\S+ (\[.*?\])\].*? is at version (\d+); expected version (\d+)"
)
_HOLD_PARAMETERS = ("TorchScript", "torch.compile")
SECOND_TIME = "backward through the graph a second time"
_SPENT, _CARRIER = "torchmatrix spent", "torchmatrix carrier"


class _VersionError(NamedTuple):
    text: str
    shape: str
    version: int
    expected: int


class _VersionWatch:
    """The writes to one version counter, from one operation on."""

    def __init__(self, tensor: Any, operand: str) -> None:
        self.operand = operand
        self.probe = version_probe(tensor)
        self.first_version = self.version = int(tensor._version)
        self.writes: list[tuple[range, CodeSite]] = []
        """Each write, with the versions that it replaced."""


class _OperationRecord(NamedTuple):
    order: int
    site: CodeSite
    watches: list[_VersionWatch]


class _SpentNode(NamedTuple):
    """What a node knows once a backward has gone through it."""

    backward: CodeSite
    made: CodeSite | None


def parse_version_error(message: str) -> _VersionError | None:
    match = _COMPLAINT.search(message)
    return _VersionError(match[0], match[1], int(match[2]), int(match[3])) if match else None


class VersionedWrites:
    def __init__(self, sites: SiteFinder, report: ExplanationFile, carried: CarriedGraphs) -> None:
        self._report = report
        self._sites = sites
        self._carried = carried
        self._watches: dict[int, weakref.WeakSet[_VersionWatch]] = {}
        """The watches on each memory."""

    def before_call(self, operation: str, inputs: list[Any], *, has_hooks: bool) -> After:
        """`has_hooks` says whether saved-tensor hooks of the script's own are in force."""
        versions = [version_of(tensor) for tensor in inputs]
        may_use_parameters = operation in _HOLD_PARAMETERS and torch.is_grad_enabled()
        is_recorded = makes_nodes(inputs) or may_use_parameters
        earlier = nodes_of(inputs) if is_recorded else set()
        # Before the call, since an operation can overwrite what it has just saved: x *= x.
        watches = self._watch(inputs, "input") if is_recorded else []

        def after(result: Any) -> None:
            written = []
            for tensor, version in zip(inputs, versions):
                if version_of(tensor) != version:
                    written.append(tensor)
                    self._note_write(operation, tensor, version or 0)
            if is_recorded:
                outputs = tensors_in([result, written])
                self._record(operation, outputs, earlier, watches, has_hooks=has_hooks)

        return after

    def _watch(self, tensors: list[Any], role: str) -> list[_VersionWatch]:
        watches = []
        for number, tensor in enumerate(tensors):
            if version_of(tensor) is not None:
                watches.append(_VersionWatch(tensor, f"{role} {number}"))
                self._watches.setdefault(memory_of(tensor), weakref.WeakSet()).add(watches[-1])
        return watches

    def _record(
        self,
        operation: str,
        outputs: list[Any],
        earlier: set[Any],
        watches: list[_VersionWatch],
        *,
        has_hooks: bool,
    ) -> None:
        nodes = new_nodes(outputs, earlier)
        if not nodes:
            return
        # What a custom Function saves, and a TorchScript module's parameters, may be no arguments.
        hidden = [node.saved_tensors for node in nodes if is_custom(node) and not has_hooks]
        if operation == "TorchScript":
            for node in nodes:
                hidden += [getattr(child, "variable", None) for child, _ in node.next_functions]
        watches = watches + self._watch(outputs, "output")
        watches += self._watch(tensors_in(hidden), "inner")
        record = _OperationRecord(next_tick(), self._sites.here(operation), watches)
        for node in nodes:
            node.metadata[RECORD] = record

    def _note_write(self, operation: str, tensor: Any, before: int) -> None:
        now, site = tensor._version, None
        for watch in list(self._watches.get(memory_of(tensor), ())):
            # `.data` shares the memory but not the counter. An inner call may have taken the blame.
            if watch.version < now == watch.probe._version:
                site = site or self._sites.write(operation, tensor)
                watch.writes.append((range(max(before, watch.version), now), site))
                watch.version = now

    def after_backward(self, done: BackwardProgress, outcome: Any, *, has_hooks: bool) -> None:
        backward = done.backward
        if backward.creates_graph and not isinstance(outcome, Exception):
            records = [node.metadata.get(RECORD) for node in done.done]
            distinct = {id(record): record for record in records if record}
            watches = [watch for record in distinct.values() for watch in record.watches]
            outputs, earlier = tensors_in(outcome), set(backward.reachable)
            self._record(backward.operation, outputs, earlier, watches, has_hooks=has_hooks)
        if not backward.keeps_graph:
            for node in done.done:
                node.metadata.pop(RECORD, None)
            self._watches = {memory: each for memory, each in self._watches.items() if each}

    def explain(self, complaint: _VersionError, failed: BackwardProgress, site: CodeSite) -> None:
        """Report the tensor that backward met, and those behind it that other lines overwrote."""
        ready = _newest_first(failed.ready())
        first = next(
            (each for each in ready if parse_version_error(failed.ask(each)) == complaint), None
        )
        if first is None or RECORD not in first.metadata:
            self._report.note(
                "It cannot tell which operation saved the tensor: none that it could watch did."
            )
            self._report.add({"backward": site.describe(), "tensor": complaint.shape})
            return
        # All are asked before any is looked into, since that raises versions.
        others = []
        for node in _newest_first(failed.waiting):
            if node is not first and _lines_that_wrote(node):
                others.append((node, parse_version_error(failed.ask(node))))

        finding, writes = self._finding(first, complaint, failed, site)
        self._report.add(finding)
        named = {write.place for write in writes}
        for node, its_complaint in others:
            if its_complaint is None or _lines_that_wrote(node) <= named:
                continue
            finding, writes = self._finding(node, its_complaint, failed, site)
            places = {write.place for write in writes}
            if not places <= named:
                self._report.add(finding)
            named |= places

    def _finding(
        self, node: Any, complaint: _VersionError, failed: BackwardProgress, site: CodeSite
    ) -> tuple[dict[str, Any], list[CodeSite]]:
        record = node.metadata[RECORD]
        watch = _watch_meant_by(
            record.watches, complaint, lambda: parse_version_error(failed.ask(node))
        )
        writes = []
        seen = 0
        for versions, write in watch.writes if watch else ():
            if versions.stop > complaint.expected:
                writes.append(write)
                if write.place:
                    seen += sum(version >= complaint.expected for version in versions)
        total = complaint.version - complaint.expected
        if seen < total:
            self._report.note(
                f"It cannot tell where {total - seen} of the tensor's {total} new versions came "
                "from. Writes made by compiled code, or by autograd itself, are out of its sight."
            )
        finding: dict[str, Any] = {
            "backward": site.describe(),
            "tensor": complaint.shape,
            "node": type(node).__name__,
            "saved": record.site.describe(),
            "operand": watch.operand if watch else "",
        }
        if self._carried.is_from_an_earlier_turn(node, site):
            finding["carried"] = self._carried.carriers(node, failed)
        finding["writes"] = describe_writes(writes, self._report)
        return finding, writes


class CarriedGraphs:
    """Finds the tensor that carried an earlier backward's graph over into a later one."""

    def __init__(self, sites: SiteFinder, report: ExplanationFile) -> None:
        self._sites = sites
        self._report = report
        self._last_backward = -1
        """The tick of the last backward."""

    def before_call(self, operation: str, inputs: list[Any]) -> After:
        carriers = []
        if makes_nodes(inputs):
            for tensor in inputs:
                node = node_of(tensor)
                if node is None or _CARRIER in node.metadata:
                    continue
                record = node.metadata.get(RECORD)
                if _SPENT in node.metadata or (record and record.order < self._last_backward):
                    made = record.site if record else node.metadata[_SPENT].made
                    carrier = self._carrier(tensor, made or self._sites.here(operation))
                    carriers.append((node, carrier))

        def after(result: Any) -> None:
            if not carriers:
                return
            # A call that only reads a tensor, as `item` does, carries nothing.
            if operation == "__setitem__" or any(each.requires_grad for each in tensors_in(result)):
                for node, carrier in carriers:
                    node.metadata[_CARRIER] = carrier

        return after

    def after_backward(self, done: BackwardProgress, site: CodeSite) -> None:
        if not done.backward.creates_graph:  # Such a graph is meant to be used again.
            self._last_backward = next_tick()
            for node in done.done:
                record = node.metadata.get(RECORD)
                node.metadata.setdefault(_SPENT, _SpentNode(site, record.site if record else None))

    def explain(self, failed: BackwardProgress, site: CodeSite) -> None:
        """Explain a backward through a graph that has been freed."""
        finding: dict[str, Any] = {"error": "freed", "backward": site.describe()}
        node = next((each for each in failed.ready() if SECOND_TIME in failed.ask(each)), None)
        if node is None or _SPENT not in node.metadata:
            self._report.note(
                "It cannot tell which backward freed the graph: none that it could watch did."
            )
        else:
            spent = node.metadata[_SPENT]
            freeing = spent.backward._replace(kind="freed").describe()
            writes = self.carriers(node, failed) or [freeing]
            saved = spent.made.describe() if spent.made else None
            finding.update(saved=saved, node=type(node).__name__)
            finding.update(earlier_backward=freeing, writes=list(filter(None, writes)))
        self._report.add(finding)

    def is_from_an_earlier_turn(self, node: Any, site: CodeSite) -> bool:
        """Whether this very line has already gone backward through the node."""
        return _SPENT in node.metadata and node.metadata[_SPENT].backward.place == site.place

    def carriers(self, node: Any, failed: BackwardProgress) -> list[dict[str, Any]]:
        """Return the lines that kept a tensor whose graph leads to that node."""
        above, pending = set(), [node]
        for each in pending:
            if each not in above:
                above.add(each)
                pending += failed.backward.parents[each]
        sites = [each.metadata.get(_CARRIER) for each in pending]
        return list({(site["file"], site["line"]): site for site in sites if site}.values())

    def _carrier(self, tensor: Any, made: CodeSite) -> dict[str, Any] | None:
        holder = holder_of(tensor, self._last_backward)
        if holder is None:
            return made._replace(kind="carried").describe()
        site = self._sites.at(holder.file, holder.line)._replace(kind="carried")
        return dict(site.describe() or {}, holder=holder.name, holds_several=holder.is_sequence)


def _newest_first(nodes: Iterable[Any]) -> list[Any]:
    """Sort the nodes as autograd's engine takes them."""

    def age(node: Any) -> int:
        return -node.metadata[RECORD].order if RECORD in node.metadata else 0

    return sorted(nodes, key=age)


def _lines_that_wrote(node: Any) -> set[Any]:
    """Return the lines that wrote to any tensor of the node's operation, saved or not."""
    watches = node.metadata[RECORD].watches if RECORD in node.metadata else []
    return {site.place for watch in watches for _, site in watch.writes}


def _watch_meant_by(
    watches: list[_VersionWatch], complaint: _VersionError, ask: Callable[[], _VersionError | None]
) -> _VersionWatch | None:
    """Raise each candidate's version again. The one that autograd means shows in its next error."""
    for watch in watches:
        before = ask()
        if not before or before.shape != complaint.shape or before.expected != complaint.expected:
            continue
        if watch.first_version > before.expected or watch.probe._version != before.version:
            continue
        if watch.probe.numel():
            watch.probe.mul_(1)
        else:
            watch.probe.zero_()
        again = ask()
        if again and again.expected == before.expected and again.version > before.version:
            return watch
    return None
