"""Explains autograd's "modified by an inplace operation": writes that raised a saved tensor's version.

Every input and output of an operation is watched, since old releases do not say which ones it saved. When
backward fails, autograd itself is asked which node and which tensor it meant, so nothing is matched by shape.
"""

from __future__ import annotations

import re
import weakref
from typing import Any, Callable, Iterable, NamedTuple

import torch

from ..tensors import memory_of, tensors_in, version_of, version_probe
from . import lines
from .calls import After
from .carried import CarriedGraphs
from .graph import RECORD, is_custom, makes_nodes, new_nodes, nodes_of
from .passes import Pass
from .report import Report
from .sites import CodeSite, Sites, describe_writes

_COMPLAINT = re.compile(
    r"inplace operation: \[\S+ (\[.*?\])\].*? is at version (\d+); expected version (\d+)"
)
_HOLD_PARAMETERS = ("TorchScript", "torch.compile")


class Complaint(NamedTuple):
    text: str
    shape: str
    version: int
    expected: int


def complaint_in(message: str) -> Complaint | None:
    match = _COMPLAINT.search(message)
    return Complaint(match[0], match[1], int(match[2]), int(match[3])) if match else None


class _Watch:
    """The writes to one version counter, from one operation on."""

    def __init__(self, tensor: Any, operand: str) -> None:
        self.operand = operand
        self.probe = version_probe(tensor)
        self.first_version = self.version = int(tensor._version)
        self.writes: list[tuple[range, CodeSite]] = []
        """With the versions that each one replaced."""


class _Record(NamedTuple):
    order: int
    site: CodeSite
    watches: list[_Watch]


class VersionedWrites:
    def __init__(self, sites: Sites, report: Report, carried: CarriedGraphs) -> None:
        self._report = report
        self._sites = sites
        self._carried = carried
        self._watches: dict[int, weakref.WeakSet[_Watch]] = {}  # by memory

    def before_call(self, operation: str, inputs: list[Any], *, has_hooks: bool) -> After:
        """`has_hooks` says whether saved-tensor hooks of the script's own are in force."""
        versions = [version_of(tensor) for tensor in inputs]
        is_recorded = makes_nodes(inputs) or (
            operation in _HOLD_PARAMETERS and torch.is_grad_enabled()
        )
        earlier = nodes_of(inputs) if is_recorded else set()
        # Before the call, since an operation can overwrite what it has just saved: x *= x.
        watches = self._watch(inputs, "input") if is_recorded else []

        def after(result: Any) -> None:
            written = [
                (t, version) for t, version in zip(inputs, versions) if version_of(t) != version
            ]
            for tensor, version in written:
                self._note_write(operation, tensor, version or 0)
            if is_recorded:
                outputs = tensors_in([result, [tensor for tensor, _ in written]])
                self._record(operation, outputs, earlier, watches, has_hooks=has_hooks)

        return after

    def _watch(self, tensors: list[Any], role: str) -> list[_Watch]:
        watches = []
        for number, tensor in enumerate(tensors):
            if version_of(tensor) is not None:
                watches.append(_Watch(tensor, f"{role} {number}"))
                self._watches.setdefault(memory_of(tensor), weakref.WeakSet()).add(watches[-1])
        return watches

    def _record(
        self,
        operation: str,
        outputs: list[Any],
        earlier: set[Any],
        watches: list[_Watch],
        *,
        has_hooks: bool,
    ) -> None:
        nodes = new_nodes(outputs, earlier)
        if nodes:
            # A TorchScript module's parameters, and what a custom Function saves, need not be among the arguments.
            hidden = [node.saved_tensors for node in nodes if is_custom(node) and not has_hooks]
            if operation == "TorchScript":
                hidden += [
                    getattr(child, "variable", None)
                    for node in nodes
                    for child, _ in node.next_functions
                ]
            watches = (
                watches + self._watch(outputs, "output") + self._watch(tensors_in(hidden), "inner")
            )
            record = _Record(lines.now(), self._sites.here(operation), watches)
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

    def after_backward(self, done: Pass, outcome: Any, *, has_hooks: bool) -> None:
        backward = done.backward
        if backward.creates_graph and not isinstance(outcome, Exception):
            records = {id(r): r for r in (node.metadata.get(RECORD) for node in done.done) if r}
            watches = [watch for record in records.values() for watch in record.watches]
            self._record(
                backward.operation,
                tensors_in(outcome),
                set(backward.reachable),
                watches,
                has_hooks=has_hooks,
            )
        if not backward.keeps_graph:
            for node in done.done:
                node.metadata.pop(RECORD, None)
            self._watches = {
                memory: watches for memory, watches in self._watches.items() if watches
            }

    def explain(self, complaint: Complaint, failed: Pass, site: CodeSite) -> None:
        """The tensor that backward has met, and those that wait behind it and that other lines have overwritten."""
        first = next(
            (
                node
                for node in _newest_first(failed.ready())
                if complaint_in(failed.ask(node)) == complaint
            ),
            None,
        )
        if first is None or RECORD not in first.metadata:
            self._report.note(
                "It cannot tell which operation saved the tensor: none that it could watch did."
            )
            self._report.add({"backward": site.describe(), "tensor": complaint.shape})
            return
        # All are asked before any is looked into, since that raises versions.
        suspects = [
            node
            for node in _newest_first(failed.waiting)
            if node is not first and _lines_that_wrote(node)
        ]
        complaints = {
            first: complaint,
            **{node: complaint_in(failed.ask(node)) for node in suspects},
        }
        named: set[Any] = set()
        for node, its_complaint in complaints.items():
            if node is first or (its_complaint and not _lines_that_wrote(node) <= named):
                assert its_complaint
                finding, writes = self._finding(node, its_complaint, failed, site)
                if node is first or not {write.place for write in writes} <= named:
                    self._report.add(finding)
                named.update(write.place for write in writes)

    def _finding(
        self, node: Any, complaint: Complaint, failed: Pass, site: CodeSite
    ) -> tuple[dict[str, Any], list[CodeSite]]:
        record = node.metadata[RECORD]
        watch = _meant(record.watches, complaint, lambda: complaint_in(failed.ask(node)))
        writes = (
            [write for write in watch.writes if write[0].stop > complaint.expected] if watch else []
        )
        seen = sum(
            version >= complaint.expected
            for versions, write in writes
            if write.place
            for version in versions
        )
        total = complaint.version - complaint.expected
        if seen < total:
            self._report.note(
                f"It cannot tell where {total - seen} of the tensor's {total} new versions came from. Writes "
                "made by compiled code, or by autograd itself, are out of its sight."
            )
        sites = [write for _, write in writes]
        finding: dict[str, Any] = {
            "backward": site.describe(),
            "tensor": complaint.shape,
            "node": type(node).__name__,
        }
        finding.update(saved=record.site.describe(), operand=watch.operand if watch else "")
        if self._carried.is_from_an_earlier_turn(node, site):
            finding["carried"] = self._carried.carriers(node, failed)
        return dict(finding, writes=describe_writes(sites, self._report)), sites


def _newest_first(nodes: Iterable[Any]) -> list[Any]:
    """As the engine takes them."""
    return sorted(
        nodes, key=lambda node: -node.metadata[RECORD].order if RECORD in node.metadata else 0
    )


def _lines_that_wrote(node: Any) -> set[Any]:
    """To any of its operation's tensors, whether it has saved that or not."""
    watches = node.metadata[RECORD].watches if RECORD in node.metadata else []
    return {site.place for watch in watches for _, site in watch.writes}


def _meant(
    watches: list[_Watch], complaint: Complaint, ask: Callable[[], Complaint | None]
) -> _Watch | None:
    """Raises each candidate's version once more. The one that autograd means shows in its next complaint."""
    for watch in watches:
        before = ask()
        is_about_it = before and (before.shape, before.expected) == (
            complaint.shape,
            complaint.expected,
        )
        if (
            before
            and is_about_it
            and watch.first_version <= before.expected
            and watch.probe._version == before.version
        ):
            watch.probe.zero_() if not watch.probe.numel() else watch.probe.mul_(1)
            again = ask()
            if again and again.expected == before.expected and again.version > before.version:
                return watch
    return None
