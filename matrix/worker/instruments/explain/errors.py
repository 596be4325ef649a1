"""Looks for the cause of whichever of autograd's errors the script ends in."""

from __future__ import annotations

import functools
import re
import weakref
from typing import Any, NamedTuple

import torch

from ...intercept.calls import tensors_in
from ...intercept.wrapping import CallEvent, wrap
from ..tensors import base_of, memory_of, node_of, version_of
from .graph import BackwardGraph, BackwardProgress
from .report import After, ExplanationFile, WriteWatcher, unwatched
from .sites import CodeSite, SiteFinder
from .versioned import SECOND_TIME, CarriedGraphs, VersionedWrites, parse_version_error

_LEAF = re.compile(r"leaf Variable that requires grad|leaf variable has been moved into the graph")
_VIEW = re.compile(
    r"[Aa] view (was created in no_grad mode )?and (is being|its base or another view)"
    r".* modified inplace"
)


class _WeakOrigin(NamedTuple):
    tensor: weakref.ReferenceType[Any]
    site: CodeSite


class AutogradErrors(WriteWatcher):
    def __init__(self, sites: SiteFinder, report: ExplanationFile) -> None:
        self.report = report
        self._sites = sites
        self._carried = CarriedGraphs(sites, report)
        self._refused = _RefusedWrites(sites, report)
        self._versioned = VersionedWrites(sites, report, self._carried)
        self._explained: BaseException | None = None
        self._failed_backwards = 0
        wrap(torch.nn.Parameter, "__new__", self._on_new_parameter)

    def before_call(self, operation: str, inputs: list[Any]) -> After:
        after_carried = self._carried.before_call(operation, inputs)
        has_hooks = bool(self.saving_hooks)
        after_versioned = self._versioned.before_call(operation, inputs, has_hooks=has_hooks)
        after_refused = self._refused.before_call(operation, inputs)

        def after(result: Any) -> None:
            after_carried(result)
            after_versioned(result)
            after_refused(result)

        return after

    def after_failed_call(self, operation: str, inputs: list[Any], error: Exception) -> None:
        # A call inside this one may have explained it already.
        if _is_refusal(error) and inputs and error is not self._explained:
            self._explained = error
            self.report.clear()
            self._refused.explain_call(operation, inputs, error)

    def before_backward(self, backward: BackwardGraph) -> After:
        this_pass, failures = BackwardProgress(backward), self._failed_backwards
        site = self._sites.here(backward.operation)

        def after(outcome: Any) -> None:
            if not isinstance(outcome, Exception):
                self._carried.after_backward(this_pass, site)
            elif failures == self._failed_backwards:  # No inner backward has explained it.
                self._explain(outcome, this_pass, site)
            self._versioned.after_backward(this_pass, outcome, has_hooks=bool(self.saving_hooks))

        return after

    def _explain(self, error: Exception, failed: BackwardProgress, site: CodeSite) -> None:
        complaint = parse_version_error(str(error))
        if not (complaint or SECOND_TIME in str(error) or _is_refusal(error)):
            return
        self._failed_backwards += 1
        self.report.clear()  # The script has caught any earlier error.
        if complaint:
            self._versioned.explain(complaint, failed, site)
        elif _is_refusal(error):
            self._refused.explain_backward(site)
        else:
            self._carried.explain(failed, site)

    def _on_new_parameter(self, event: CallEvent) -> Any:
        parameter = event.run()
        unwatched(self.report, self._refused.note_parameter, parameter)
        return parameter


class _RefusedWrites:
    """Explains a write that autograd refuses outright: to a leaf, or to some kinds of view."""

    def __init__(self, sites: SiteFinder, report: ExplanationFile) -> None:
        self._sites = sites
        self._report = report
        self._origins: dict[int, _WeakOrigin] = {}
        self._last_writes: dict[int, CodeSite | None] = {}
        """The last write to each memory that has a view which autograd may refuse."""
        self._write_to_a_leaf: dict[str, Any] | None = None
        """Old releases allow such a write through a view, until backward comes to it."""

    def note_parameter(self, parameter: Any) -> None:
        self._remember(parameter, self._sites.here("Parameter"))

    def before_call(self, operation: str, inputs: list[Any]) -> After:
        first = inputs[0] if inputs else None
        version = None if first is None else version_of(first)
        is_leaf = first is not None and _is_a_leaf_or_its_view(first)

        def after(result: Any) -> None:
            if first is not None and version_of(first) != version:
                self._note_write(operation, first, is_leaf)
            else:
                self._note_results(operation, inputs, tensors_in(result))

        return after

    def explain_call(self, operation: str, inputs: list[Any], error: Exception) -> None:
        """Autograd objects at the write, or else at the next use of a view that it has outdated."""
        if "another view" in str(error):
            outdated = (each for each in inputs if each.requires_grad and node_of(each) is None)
            tensor = next(outdated, inputs[0])
            write = self._last_writes.get(memory_of(tensor))
            used = self._sites.here(operation).describe()
        else:
            tensor = inputs[-1] if operation.endswith("(out=)") else inputs[0]
            write = self._sites.write(operation, tensor)
            used = None
        if _LEAF.search(str(error)):
            finding = self._finding("leaf", base_of(tensor), write)
        else:
            finding = self._finding("view", tensor, write)
        self._add(dict(finding, backward=used))

    def explain_backward(self, site: CodeSite) -> None:
        finding = self._write_to_a_leaf or {"error": "leaf", "saved": None}
        self._add(dict(finding, backward=site.describe()))

    def _add(self, finding: dict[str, Any]) -> None:
        if not finding["saved"]:
            self._report.note(
                "It cannot tell which line made the tensor: no call that it could watch did."
            )
        self._report.add(finding)

    def _finding(self, error: str, tensor: Any, write: CodeSite | None) -> dict[str, Any]:
        origin = self._origin(tensor)
        described_write = write.describe() if write else None
        return {
            "error": error,
            "tensor": str(list(tensor.shape)),
            "saved": origin.describe() if origin else None,
            "writes": [described_write] if described_write else [],
        }

    def _note_write(self, operation: str, tensor: Any, was_leaf: bool) -> None:
        if memory_of(tensor) in self._last_writes:
            self._last_writes[memory_of(tensor)] = self._sites.write(operation, tensor)
        if was_leaf and node_of(base_of(tensor)) is not None and not self._write_to_a_leaf:
            write = self._sites.write(operation, tensor)
            self._write_to_a_leaf = self._finding("leaf", base_of(tensor), write)

    def _note_results(self, operation: str, inputs: list[Any], results: list[Any]) -> None:
        here = functools.lru_cache(maxsize=None)(lambda: self._sites.here(operation))
        for tensor in results:
            if tensor._base is None:
                if node_of(tensor) is None and torch.is_grad_enabled() and not self._origin(tensor):
                    self._remember(tensor, here())
                continue
            is_custom = operation.endswith(".apply")
            is_restricted = len(results) > 1 or is_custom or not torch.is_grad_enabled()
            inherited = None
            if inputs and inputs[0]._base is not None:
                inherited = self._origin(inputs[0])
            if inherited or is_restricted:
                self._remember(tensor, inherited or here())
                self._last_writes.setdefault(memory_of(tensor), None)

    def _remember(self, tensor: Any, site: CodeSite) -> None:
        key = id(tensor)
        reference = weakref.ref(tensor, lambda _: self._origins.pop(key, None))
        self._origins[key] = _WeakOrigin(reference, site)

    def _origin(self, tensor: Any) -> CodeSite | None:
        origin = self._origins.get(id(tensor))
        return origin.site if origin and origin.tensor() is tensor else None


def _is_a_leaf_or_its_view(tensor: Any) -> bool:
    base = base_of(tensor)
    return base.requires_grad and node_of(base) is None


def _is_refusal(error: Any) -> bool:
    if not isinstance(error, RuntimeError):
        return False
    return bool(_LEAF.search(str(error)) or _VIEW.search(str(error)))
