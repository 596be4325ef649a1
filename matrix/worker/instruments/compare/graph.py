"""Says which call each gradient comes from, by hooks in autograd's graph. It adds no nodes."""

from __future__ import annotations

import functools
import random
import weakref
from collections import OrderedDict
from typing import Any, Callable, Iterator

import torch

from ..tensors import is_readable, node_of, plain, real, typical_size
from .call import ComparedCall

_NOTE = "torchmatrix"
_ROW = 4093


class GradientShare:
    """What one call has added to a tensor's gradient."""

    def __init__(self, call: ComparedCall) -> None:
        self.call = call
        self.size = 0.0
        self.sketch = [0.0, 0.0, 0.0]
        """Two random projections and the norm. They tell which of several shares differs."""


class GradientEdge:
    """Where the gradient of one tensor is added up."""

    def __init__(self, maker: ComparedCall | None) -> None:
        self.maker = maker
        """The call that made the tensor. It is None for a leaf."""
        self.key: str | None = None
        """Its key in the record. It is None unless the gradient is compared."""
        self.uses = 0
        self.shares: dict[str, GradientShare] = {}
        self.backward = ""
        """The key of the call that its shares are from."""


class _NodeMaker:
    def __init__(self, maker: ComparedCall) -> None:
        self.maker = maker
        self.edges: dict[int, GradientEdge] = {}

    def edge(self, number: int) -> GradientEdge:
        return self.edges.setdefault(number, GradientEdge(self.maker))


class GradientGraph:
    def __init__(
        self,
        safely: Callable[..., Any],
        on_gradient: Callable[[ComparedCall, GradientEdge, Any], Any],
    ) -> None:
        """`on_gradient` gets a backward, an edge and its gradient, and may return a new one."""
        self.backward: ComparedCall | None = None
        self._safely = safely
        self._on_gradient = on_gradient
        self._leaves: dict[int, tuple[weakref.ref[Any], GradientEdge]] = {}

    def watch(self, tensor: Any, maker: ComparedCall, key: str) -> None:
        """Compare the tensor's gradient, and credit `maker` with the new nodes behind it."""
        if not tensor.requires_grad:
            return
        node = node_of(tensor)
        if node is not None:
            self._claim(node, maker)
        edge = self.edge_of(tensor)
        if edge and edge.key is None:
            edge.key = key
            if node is not None:
                _hook_before(node, tensor, functools.partial(self._safely, self._arrive, edge))

    def edge_of(self, tensor: Any) -> GradientEdge | None:
        node = node_of(tensor)
        if node is None:
            return self._leaf_edge(tensor) if tensor.is_leaf else None
        note = node.metadata.get(_NOTE)
        return note.edge(tensor.output_nr) if note else None

    def leaves(self) -> Iterator[tuple[Any, GradientEdge]]:
        for reference, edge in list(self._leaves.values()):
            leaf = reference()
            if leaf is not None and edge.key:
                yield leaf, edge

    def _leaf_edge(self, leaf: Any) -> GradientEdge:
        number = id(leaf)
        if number not in self._leaves:
            reference = weakref.ref(leaf, lambda _: self._leaves.pop(number, None))
            self._leaves[number] = (reference, GradientEdge(None))
        return self._leaves[number][1]

    def _claim(self, last: Any, maker: ComparedCall) -> None:
        if _NOTE in last.metadata:
            return
        last.metadata[_NOTE] = _NodeMaker(maker)
        pending = [last]
        while pending:
            node = pending.pop()
            edges: list[GradientEdge | None] = []
            for child, number in node.next_functions:
                edge = None
                if type(child).__name__ == "AccumulateGrad":
                    edge = self._leaf_edge(child.variable)
                elif child is not None and _NOTE not in child.metadata:
                    child.metadata[_NOTE] = _NodeMaker(maker)
                    pending.append(child)
                elif child is not None and child.metadata[_NOTE].maker is not maker:
                    edge = child.metadata[_NOTE].edge(number)
                if edge:
                    edge.uses += 1
                edges.append(edge)
            if any(edges):
                node.register_hook(functools.partial(self._safely, self._hand_on, maker, edges))

    def _hand_on(
        self, call: ComparedCall, edges: list[GradientEdge | None], gradients: Any, _: Any
    ) -> None:
        if self.backward is None:
            return
        for edge, gradient in zip(edges, gradients):
            if edge is None:
                continue
            if edge.backward != self.backward.key:
                edge.backward, edge.shares = self.backward.key, {}
            share = edge.shares.setdefault(call.key, GradientShare(call))
            if gradient is not None and is_readable(gradient) and edge.uses != 1:
                share.size += typical_size(gradient)
                share.sketch = [sum(pair) for pair in zip(share.sketch, _sketch(gradient))]
            if edge.key is None and edge.maker:
                # Nothing makes this gradient equal before it goes on.
                edge.maker.follows = edge.maker.follows or call.follows
                edge.maker.incoming = max(edge.maker.incoming, call.incoming)

    def _arrive(self, edge: GradientEdge, gradient: Any) -> Any:
        if self.backward is None or (gradient is not None and not is_readable(gradient)):
            return None
        if edge.backward != self.backward.key:
            edge.backward, edge.shares = self.backward.key, {}
        return self._on_gradient(self.backward, edge, gradient)


def _hook_before(node: Any, tensor: Any, hook: Callable[[Any], Any]) -> None:
    """Hook this very node. `Tensor.register_hook` may take the one from before an in-place call."""
    users_own = tensor._backward_hooks
    # torch asks a hook for its name, which a partial lacks.
    tensor._backward_hooks = OrderedDict({0: lambda gradient: hook(gradient)})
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
