"""Walks autograd's graph. What a watcher knows about a node is kept on the node, and so goes with it."""

from __future__ import annotations

from collections import defaultdict
from typing import Any, Callable, Container, Iterable

import torch

from ..tensors import node_of, tensors_in

RECORD = "torchmatrix"
"""The key in a node's metadata."""


def makes_nodes(inputs: list[Any]) -> bool:
    return torch.is_grad_enabled() and any(tensor.requires_grad for tensor in inputs)


def nodes_of(tensors: list[Any]) -> set[Any]:
    """With those of the tensors that they are views of, where an in-place operation adds its node."""
    bases = [tensor._base for tensor in tensors if tensor._base is not None]
    return {node_of(tensor) for tensor in tensors + bases} - {None}


def new_nodes(outputs: list[Any], earlier: Container[Any]) -> list[Any]:
    """The nodes that one operation has made: those between its outputs and the nodes that were there before."""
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


class Backward:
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
        """Which of a node's results lead to a gradient that was asked for."""
        return [
            child is not None and (not self._wanted or child in self._wanted)
            for child, _ in node.next_functions
        ]

    def after(self, node: Any, hook: Callable[[Any, Any], None]) -> None:
        """The hook gets the node's results and its incoming gradients, while it still has its saved tensors."""
        self._hooks.append(node.register_hook(hook))

    def remove_hooks(self) -> None:
        while self._hooks:
            self._hooks.pop().remove()

    def _leading_to_targets(self) -> set[Any]:
        leaves = {id(node.variable): node for node in self.parents if _is_leaf(node)}
        found, pending = (
            set(),
            [node_of(target) or leaves.get(id(target), target) for target in self._targets],
        )
        for node in pending:
            if node not in found:
                found.add(node)
                pending += self.parents.get(node, [])
        return found
