"""Explains a backward that walks into the graph of an earlier one: which tensor carried that graph over?"""

from __future__ import annotations

from typing import Any, Callable, NamedTuple

from ..tensors import node_of, tensors_in
from . import lines
from .graph import RECORD, makes_nodes
from .holders import holder_of
from .passes import Pass
from .report import Report
from .sites import CodeSite, Sites

SECOND_TIME = "backward through the graph a second time"
_SPENT, _CARRIER = "torchmatrix spent", "torchmatrix carrier"


class _Spent(NamedTuple):
    """What a node knows once a backward has gone through it."""

    backward: CodeSite
    made: CodeSite | None


class CarriedGraphs:
    def __init__(self, sites: Sites, report: Report) -> None:
        self._sites = sites
        self._report = report
        self._last_backward = -1
        """Its tick."""

    def before_call(self, operation: str, inputs: list[Any]) -> Callable[[Any], None]:
        """What it gives is told the result. A call that only reads a tensor, as `item` does, carries nothing."""
        carriers = []
        for tensor in inputs if makes_nodes(inputs) else ():
            node = node_of(tensor)
            if node is not None and _CARRIER not in node.metadata:
                record = node.metadata.get(RECORD)
                if _SPENT in node.metadata or (record and record.order < self._last_backward):
                    made = record.site if record else node.metadata[_SPENT].made
                    carriers.append(
                        (node, self._carrier(tensor, made or self._sites.here(operation)))
                    )

        def after(result: Any) -> None:
            if carriers and (
                operation == "__setitem__" or any(each.requires_grad for each in tensors_in(result))
            ):
                for node, carrier in carriers:
                    node.metadata[_CARRIER] = carrier

        return after

    def after_backward(self, done: Pass, site: CodeSite) -> None:
        if not done.backward.creates_graph:  # whose graph is meant to be used again
            self._last_backward = lines.now()
            for node in done.done:
                record = node.metadata.get(RECORD)
                node.metadata.setdefault(_SPENT, _Spent(site, record.site if record else None))

    def explain(self, failed: Pass, site: CodeSite) -> None:
        """For a graph that has been freed."""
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
            finding.update(saved=spent.made and spent.made.describe(), node=type(node).__name__)
            finding.update(earlier_backward=freeing, writes=list(filter(None, writes)))
        self._report.add(finding)

    def is_from_an_earlier_turn(self, node: Any, site: CodeSite) -> bool:
        """Whether this very line has already gone backward through the node."""
        return _SPENT in node.metadata and node.metadata[_SPENT].backward.place == site.place

    def carriers(self, node: Any, failed: Pass) -> list[dict[str, Any]]:
        """The lines that kept a tensor whose graph leads to that node."""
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
