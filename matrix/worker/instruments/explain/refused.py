"""Explains a write that autograd refuses outright: to a leaf, or to a view whose history it cannot rewrite."""

from __future__ import annotations

import functools
import re
import weakref
from typing import Any, NamedTuple

import torch

from ..tensors import memory_of, node_of, tensors_in, version_of
from .calls import After
from .report import Report
from .sites import CodeSite, Sites

_LEAF = re.compile(r"leaf Variable that requires grad|leaf variable has been moved into the graph")
_VIEW = re.compile(
    r"[Aa] view (was created in no_grad mode )?and (is being|its base or another view).* modified inplace"
)


def is_refusal(error: Any) -> bool:
    return isinstance(error, RuntimeError) and bool(
        _LEAF.search(str(error)) or _VIEW.search(str(error))
    )


class _Origin(NamedTuple):
    tensor: weakref.ReferenceType[Any]
    site: CodeSite


class RefusedWrites:
    def __init__(self, sites: Sites, report: Report) -> None:
        self._sites = sites
        self._report = report
        self._origins: dict[int, _Origin] = {}
        self._last_writes: dict[
            int, CodeSite | None
        ] = {}  # by memory, of those with a view that may be refused
        self._write_to_a_leaf: dict[str, Any] | None = None
        """Old releases allow one through a view, until backward comes to it."""

    def note_parameter(self, parameter: Any) -> None:
        self._remember(parameter, self._sites.here("Parameter"))

    def before_call(self, operation: str, inputs: list[Any]) -> After:
        first = inputs[0] if inputs else None
        version = None if first is None else version_of(first)
        is_leaf = first is not None and _base(first).requires_grad and node_of(_base(first)) is None

        def after(result: Any) -> None:
            if first is not None and version_of(first) != version:
                self._note_write(operation, first, is_leaf)
            else:
                self._note_results(operation, inputs, tensors_in(result))

        return after

    def explain_call(self, operation: str, inputs: list[Any], error: Exception) -> None:
        """Autograd objects at the write, or else at the next use of a view that a write has outdated."""
        is_leaf = bool(_LEAF.search(str(error)))
        if "another view" in str(error):
            tensor = next(
                (each for each in inputs if each.requires_grad and node_of(each) is None), inputs[0]
            )
            write = self._last_writes.get(memory_of(tensor))
            used = self._sites.here(operation).describe()
        else:
            tensor = inputs[-1] if operation.endswith("(out=)") else inputs[0]
            write, used = self._sites.write(operation, tensor), None
        finding = self._finding(
            "leaf" if is_leaf else "view", _base(tensor) if is_leaf else tensor, write
        )
        self._add(dict(finding, backward=used))

    def explain_backward(self, site: CodeSite) -> None:
        self._add(
            dict(
                self._write_to_a_leaf or {"error": "leaf", "saved": None}, backward=site.describe()
            )
        )

    def _add(self, finding: dict[str, Any]) -> None:
        if not finding["saved"]:
            self._report.note(
                "It cannot tell which line made the tensor: no call that it could watch did."
            )
        self._report.add(finding)

    def _finding(self, error: str, tensor: Any, write: CodeSite | None) -> dict[str, Any]:
        origin = self._origin(tensor)
        writes = list(filter(None, [write and write.describe()]))
        return {
            "error": error,
            "tensor": str(list(tensor.shape)),
            "saved": origin and origin.describe(),
            "writes": writes,
        }

    def _note_write(self, operation: str, tensor: Any, was_leaf: bool) -> None:
        if memory_of(tensor) in self._last_writes:
            self._last_writes[memory_of(tensor)] = self._sites.write(operation, tensor)
        if was_leaf and node_of(_base(tensor)) is not None and not self._write_to_a_leaf:
            self._write_to_a_leaf = self._finding(
                "leaf", _base(tensor), self._sites.write(operation, tensor)
            )

    def _note_results(self, operation: str, inputs: list[Any], results: list[Any]) -> None:
        here = functools.lru_cache(maxsize=None)(lambda: self._sites.here(operation))
        for tensor in results:
            if tensor._base is None:
                if node_of(tensor) is None and torch.is_grad_enabled() and not self._origin(tensor):
                    self._remember(tensor, here())
                continue
            is_restricted = (
                len(results) > 1 or not torch.is_grad_enabled() or operation.endswith(".apply")
            )
            inherited = self._origin(inputs[0]) if inputs and inputs[0]._base is not None else None
            if inherited or is_restricted:
                self._remember(tensor, inherited or here())
                self._last_writes.setdefault(memory_of(tensor), None)

    def _remember(self, tensor: Any, site: CodeSite) -> None:
        key = id(tensor)
        self._origins[key] = _Origin(
            weakref.ref(tensor, lambda _: self._origins.pop(key, None)), site
        )

    def _origin(self, tensor: Any) -> CodeSite | None:
        origin = self._origins.get(id(tensor))
        return origin.site if origin and origin.tensor() is tensor else None


def _base(tensor: Any) -> Any:
    return tensor if tensor._base is None else tensor._base
