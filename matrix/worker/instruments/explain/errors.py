"""Looks for the cause of whichever of autograd's errors the script ends in."""

from __future__ import annotations

from typing import Any

import torch

from ..interception import wrap_method
from .calls import After, WriteWatcher
from .carried import SECOND_TIME, CarriedGraphs
from .graph import Backward
from .own_work import unwatched
from .passes import Pass
from .refused import RefusedWrites, is_refusal
from .report import Report
from .sites import CodeSite, Sites
from .versioned import VersionedWrites, complaint_in


class Errors(WriteWatcher):
    def __init__(self, sites: Sites, report: Report) -> None:
        self.report = report
        self._sites = sites
        self._carried = CarriedGraphs(sites, report)
        self._refused = RefusedWrites(sites, report)
        self._versioned = VersionedWrites(sites, report, self._carried)
        self._explained: BaseException | None = None
        self._failed_backwards = 0
        wrap_method(self._new_parameter, torch.nn.Parameter, "__new__")

    def before_call(self, operation: str, inputs: list[Any]) -> After:
        after_carried = self._carried.before_call(operation, inputs)
        after_versioned = self._versioned.before_call(
            operation, inputs, has_hooks=bool(self.saving_hooks)
        )
        after_refused = self._refused.before_call(operation, inputs)

        def after(result: Any) -> None:
            after_carried(result)
            after_versioned(result)
            after_refused(result)

        return after

    def after_failed_call(self, operation: str, inputs: list[Any], error: Exception) -> None:
        if (
            is_refusal(error) and inputs and error is not self._explained
        ):  # by a call inside this one
            self._explained = error
            self.report.clear()
            self._refused.explain_call(operation, inputs, error)

    def before_backward(self, backward: Backward) -> After:
        this_pass, failures = Pass(backward), self._failed_backwards
        site = self._sites.here(backward.operation)

        def after(outcome: Any) -> None:
            if not isinstance(outcome, Exception):
                self._carried.after_backward(this_pass, site)
            elif (
                failures == self._failed_backwards
            ):  # else a backward inside this one has explained it
                self._explain(outcome, this_pass, site)
            self._versioned.after_backward(this_pass, outcome, has_hooks=bool(self.saving_hooks))

        return after

    def _explain(self, error: Exception, failed: Pass, site: CodeSite) -> None:
        complaint = complaint_in(str(error))
        if not (complaint or SECOND_TIME in str(error) or is_refusal(error)):
            return
        self._failed_backwards += 1
        self.report.clear()  # an earlier error was caught, and is not the one that the script ends with
        if complaint:
            self._versioned.explain(complaint, failed, site)
        elif is_refusal(error):
            self._refused.explain_backward(site)
        else:
            self._carried.explain(failed, site)

    def _new_parameter(self, _: str, function: Any, arguments: Any, options: Any) -> Any:
        parameter = function(*arguments, **options)
        unwatched(self.report, self._refused.note_parameter, parameter)
        return parameter
