"""Follows one backward through its nodes, so that those which were next when it failed can be asked why."""

from __future__ import annotations

import functools
import re
from typing import Any

import torch

from ..tensors import node_of
from .graph import Backward, is_custom


class Pass:
    def __init__(self, backward: Backward) -> None:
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
        """Has a node unpack its saved tensors, and gives what it raises."""
        try:
            with torch.no_grad():
                if is_custom(node):
                    node.saved_tensors  # noqa: B018
                else:
                    _run(node, self._incoming.get(node, {}))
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


def _run(node: Any, gradients: dict[int, Any]) -> None:
    try:
        node(*map(gradients.get, range(max(gradients, default=0) + 1)))
    except (
        TypeError
    ) as refusal:  # it has further outputs, which got no gradient, and only this says how many
        count = re.findall(r"expected (\d+) arguments", str(refusal))[0]
        node(*map(gradients.get, range(int(count))))
