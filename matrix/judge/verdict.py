"""The verdict on a run, and the verdicts for a cell that never ran."""

from typing import Literal

from pydantic import BaseModel

from matrix.errors import MachineFault

Status = Literal["pass", "wrong", "fail", "crash", "timeout", "skipped", "error"]
Label = Literal["missing-api", "new-syntax", "missing-module", "missing-file", "other-package"]
"""Marks a `fail` that comes from the script's surroundings rather than from its bug."""


class Verdict(BaseModel):
    status: Status
    expected: bool | None = None
    expectation: str | None = None
    predicted: bool = False
    """Whether the expectation was only reasoned, and has never been observed."""
    reason: str | None = None
    signature: str | None = None
    label: Label | None = None
    own_skip: bool = False
    """Whether a `skipped` test skipped itself."""

    @property
    def ran(self) -> bool:
        """False if the verdict says nothing about the script."""
        return self.status not in ("skipped", "error")

    @property
    def lacks_a_package(self) -> bool:
        """A missing module of torch itself is not that, but a difference between releases."""
        return self.label == "missing-module"

    @property
    def is_unexpected(self) -> bool:
        """Whether it differs from a known result. For a prediction, see `refutes_prediction`."""
        return self.expected is False and not self.predicted

    @property
    def observed_expectation(self) -> str | None:
        """The expectation, unless it is a prediction that this cell did not confirm."""
        return self.expectation if self.expected or not self.predicted else None

    @property
    def refutes_prediction(self) -> bool:
        return self.expected is False and self.predicted


def cannot_run(reason: str) -> Verdict:
    return Verdict(status="skipped", reason=reason)


def chose_not_to_run(reason: str) -> Verdict:
    return Verdict(status="skipped", reason=reason, own_skip=True)


def not_run_like(other: Verdict) -> Verdict:
    """For a test that did not run because its file did not."""
    return Verdict(status=other.status, reason=other.reason, own_skip=other.own_skip)


def machine_failed(reason: str) -> Verdict:
    return Verdict(status="error", reason=reason)


def prevented_by(problem: Exception) -> Verdict:
    """Returns the verdict for a `MachineFault` or a `CannotRunHere`."""
    if isinstance(problem, MachineFault):
        return machine_failed(str(problem))
    return cannot_run(str(problem))
