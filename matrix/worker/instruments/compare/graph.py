"""Says which call each gradient comes from, by hooks in autograd's graph. It adds no node to the graph."""

from __future__ import annotations

import functools
import random
import weakref
from collections import OrderedDict
from typing import Any, Callable, Iterator

import torch

from ..tensors import node_of
from .call import Call
from .values import is_readable, plain, real, typical_size

_NOTE = "torchmatrix"
_ROW = 4093
Guard = Callable[..., Any]
"""Does our own work, unwatched."""


class Share:
    """What one call has added to a tensor's gradient."""

    def __init__(self, call: Call) -> None:
        self.call = call
        self.size = 0.0
        self.sketch = [0.0, 0.0, 0.0]
        """Two random projections and the norm. They tell which of several shares differs."""


class Edge:
    """Where the gradient of one tensor is added up."""

    def __init__(self, maker: Call | None) -> None:
        self.maker = maker
        """None for a leaf."""
        self.key: str | None = None
        """None unless it is compared."""
        self.uses = 0
        self.shares: dict[str, Share] = {}
        self.backward = ""
        """The key of the call that its shares are from."""


class _NodeNote:
    def __init__(self, maker: Call) -> None:
        self.maker = maker
        self.edges: dict[int, Edge] = {}

    def edge(self, number: int) -> Edge:
        return self.edges.setdefault(number, Edge(self.maker))


class Graph:
    def __init__(self, guard: Guard, on_gradient: Callable[[Call, Edge, Any], Any]) -> None:
        """`on_gradient` gets the backward call, an edge and its whole gradient. It may give another."""
        self.backward: Call | None = None
        self._guard = guard
        self._on_gradient = on_gradient
        self._leaves: dict[int, tuple[weakref.ref[Any], Edge]] = {}

    def watch(self, tensor: Any, maker: Call, key: str) -> None:
        """The nodes behind the tensor that no call has made yet are this one's."""
        if not tensor.requires_grad:
            return
        node = node_of(tensor)
        if node is not None:
            self._claim(node, maker)
        edge = self.edge_of(tensor)
        if edge and edge.key is None:
            edge.key = key
            if node is not None:
                _hook_before(node, tensor, functools.partial(self._guard, self._arrive, edge))

    def edge_of(self, tensor: Any) -> Edge | None:
        node = node_of(tensor)
        if node is None:
            return self._leaf_edge(tensor) if tensor.is_leaf else None
        note = node.metadata.get(_NOTE)
        return note.edge(tensor.output_nr) if note else None

    def leaves(self) -> Iterator[tuple[Any, Edge]]:
        for reference, edge in list(self._leaves.values()):
            leaf = reference()
            if leaf is not None and edge.key:
                yield leaf, edge

    def _leaf_edge(self, leaf: Any) -> Edge:
        number = id(leaf)
        if number not in self._leaves:
            self._leaves[number] = (
                weakref.ref(leaf, lambda _: self._leaves.pop(number, None)),
                Edge(None),
            )
        return self._leaves[number][1]

    def _claim(self, last: Any, maker: Call) -> None:
        if _NOTE in last.metadata:
            return
        last.metadata[_NOTE] = _NodeNote(maker)
        pending = [last]
        while pending:
            node = pending.pop()
            edges: list[Edge | None] = []
            for child, number in node.next_functions:
                edge = None
                if type(child).__name__ == "AccumulateGrad":
                    edge = self._leaf_edge(child.variable)
                elif child is not None and _NOTE not in child.metadata:
                    child.metadata[_NOTE] = _NodeNote(maker)
                    pending.append(child)
                elif child is not None and child.metadata[_NOTE].maker is not maker:
                    edge = child.metadata[_NOTE].edge(number)
                if edge:
                    edge.uses += 1
                edges.append(edge)
            if any(edges):
                node.register_hook(functools.partial(self._guard, self._hand_on, maker, edges))

    def _hand_on(self, call: Call, edges: list[Edge | None], gradients: Any, _: Any) -> None:
        if self.backward is None:
            return
        for edge, gradient in zip(edges, gradients):
            if edge is None:
                continue
            if edge.backward != self.backward.key:
                edge.backward, edge.shares = self.backward.key, {}
            share = edge.shares.setdefault(call.key, Share(call))
            if gradient is not None and is_readable(gradient) and edge.uses != 1:
                share.size += typical_size(gradient)
                share.sketch = [sum(pair) for pair in zip(share.sketch, _sketch(gradient))]
            if (
                edge.key is None and edge.maker
            ):  # nothing makes this gradient equal before it goes on
                edge.maker.follows = edge.maker.follows or call.follows
                edge.maker.incoming = max(edge.maker.incoming, call.incoming)

    def _arrive(self, edge: Edge, gradient: Any) -> Any:
        if self.backward is None or (gradient is not None and not is_readable(gradient)):
            return None
        if edge.backward != self.backward.key:
            edge.backward, edge.shares = self.backward.key, {}
        return self._on_gradient(self.backward, edge, gradient)


def _hook_before(node: Any, tensor: Any, hook: Callable[[Any], Any]) -> None:
    """Tensor.register_hook would attach it to the node that the tensor had before an in-place operation."""
    users_own = tensor._backward_hooks
    tensor._backward_hooks = OrderedDict(
        {0: lambda gradient: hook(gradient)}
    )  # torch asks a hook for its name
    node._register_hook_dict(tensor)
    tensor._backward_hooks = users_own


@functools.lru_cache(maxsize=None)
def _weights() -> Any:
    generator = random.Random(0)
    rows = [[generator.uniform(-1, 1), generator.uniform(-1, 1)] for _ in range(_ROW)]
    return torch.tensor(rows, dtype=torch.float64, device="cpu")


def _sketch(gradient: Any) -> list[float]:
    flat = real(plain(gradient)).double()
    flat = flat.masked_fill(~torch.isfinite(flat), 1)
    weights = _weights()
    rows, rest = divmod(len(flat), _ROW)
    projections = (flat[rows * _ROW :, None] * weights[:rest]).sum(0)
    if rows:
        by_row = flat[: rows * _ROW].view(rows, _ROW).mm(weights)
        projections += (by_row * weights[torch.arange(rows, device="cpu") % _ROW]).sum(0)
    return [*projections.tolist(), float(flat.norm())]
