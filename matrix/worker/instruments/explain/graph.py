"""Walks autograd's graph, and follows a backward through it."""

from __future__ import annotations

import functools
import re
from collections import defaultdict
from typing import Any, Callable, Container, Iterable

import torch

from ...intercept.calls import tensors_in
from ..tensors import node_of

RECORD = "torchmatrix"
"""The key of a watcher's record in a node's metadata, so that the record goes with the node."""


class BackwardGraph:
    """One call of backward() or grad(), and the part of the graph that it runs."""

    def __init__(self, operation: str, arguments: dict[str, Any]) -> None:
        self.operation = operation
        self.roots = tensors_in(arguments.get("tensors", arguments.get("outputs")))
        self.creates_graph = bool(arguments.get("create_graph"))
        retain = arguments.get("retain_graph")
        self.keeps_graph = self.creates_graph if retain is None else bool(retain)
        self._targets = tensors_in(arguments.get("inputs"))
        self._hooks: list[Any] = []
        self.reachable = _reachable(map(node_of, self.roots))
        self.parents = defaultdict(list)
        for node in self.reachable:
            for child, _ in node.next_functions:
                self.parents[child].append(node)
        self._wanted = self._leading_to_targets() if self._targets else None
        self.nodes = [node for node in self.reachable if any(self.wanted_results(node))]

    def wanted_results(self, node: Any) -> list[bool]:
        """Return which of a node's results lead to a gradient that was asked for."""
        return [
            child is not None and (not self._wanted or child in self._wanted)
            for child, _ in node.next_functions
        ]

    def after(self, node: Any, hook: Callable[[Any, Any], None]) -> None:
        """Call `hook(results, incoming)` once the node has run, while it has its saved tensors."""
        self._hooks.append(node.register_hook(hook))

    def remove_hooks(self) -> None:
        while self._hooks:
            self._hooks.pop().remove()

    def _leading_to_targets(self) -> set[Any]:
        leaves = {id(node.variable): node for node in self.parents if _is_leaf(node)}
        found = set()
        pending = [node_of(target) or leaves.get(id(target), target) for target in self._targets]
        for node in pending:
            if node not in found:
                found.add(node)
                pending += self.parents.get(node, [])
        return found


class BackwardProgress:
    """Follows one backward, so that the nodes which were next when it failed can be asked why."""

    def __init__(self, backward: BackwardGraph) -> None:
        self.backward = backward
        self.done: set[Any] = set()
        self.waiting = set(backward.nodes)
        self._incoming: dict[Any, dict[int, Any]] = {}
        for root in backward.roots:
            self._incoming.setdefault(node_of(root), {})[root.output_nr] = torch.ones_like(root)
        for node in backward.nodes:
            backward.after(node, functools.partial(self._on_done, node))

    def ready(self) -> list[Any]:
        return [node for node in self.waiting if self.done.issuperset(self.backward.parents[node])]

    def ask(self, node: Any) -> str:
        """Have a node unpack its saved tensors, and return the message that it raises."""
        try:
            with torch.no_grad():
                if is_custom(node):
                    node.saved_tensors  # noqa: B018
                else:
                    _run_node(node, self._incoming.get(node, {}))
        except Exception as error:
            return str(error)
        return ""

    def _on_done(self, node: Any, results: Any, _: Any) -> None:
        self.done.add(node)
        self.waiting.discard(node)
        self._incoming.pop(node, None)
        for (child, position), gradient in zip(node.next_functions, results):
            if child in self.waiting and gradient is not None:
                self._incoming.setdefault(child, {})[position] = gradient


def makes_nodes(inputs: list[Any]) -> bool:
    return torch.is_grad_enabled() and any(tensor.requires_grad for tensor in inputs)


def nodes_of(tensors: list[Any]) -> set[Any]:
    """Return their nodes and those of their bases, where an in-place operation adds its node."""
    bases = [tensor._base for tensor in tensors if tensor._base is not None]
    return {node_of(tensor) for tensor in tensors + bases} - {None}


def new_nodes(outputs: list[Any], earlier: Container[Any]) -> list[Any]:
    """Return the nodes that one operation has made, between its outputs and the earlier nodes."""
    return _reachable(
        nodes_of(outputs), lambda node: node not in earlier and RECORD not in node.metadata
    )


def is_custom(node: Any) -> bool:
    """Whether its backward is written in Python."""
    return isinstance(node, torch.autograd.function.BackwardCFunction)


def _reachable(roots: Iterable[Any], wanted: Callable[[Any], bool] = lambda _: True) -> list[Any]:
    found, pending = {}, list(roots)
    for node in pending:
        if node is not None and node not in found and not _is_leaf(node) and wanted(node):
            found[node] = True
            pending += [child for child, _ in node.next_functions]
    return list(found)


def _is_leaf(node: Any) -> bool:
    return type(node).__name__ == "AccumulateGrad"


def _run_node(node: Any, gradients: dict[int, Any]) -> None:
    try:
        node(*map(gradients.get, range(max(gradients, default=0) + 1)))
    except TypeError as refusal:
        # It has further outputs, which got no gradient. Only this message says how many.
        count = re.findall(r"expected (\d+) arguments", str(refusal))[0]
        node(*map(gradients.get, range(int(count))))
