"""What an observation means, and what it means that there is none."""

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
    """The expectation was reasoned, and has never been observed."""
    reason: str | None = None
    signature: str | None = None
    label: Label | None = None
    own_skip: bool = False
    """For `skipped`: the tests chose that themselves."""

    @property
    def ran(self) -> bool:
        """False where it says nothing about the script."""
        return self.status not in ("skipped", "error")

    @property
    def is_unexpected(self) -> bool:
        """It differs from what is known. Where nothing was known, it `refutes_prediction`."""
        return self.expected is False and not self.predicted

    @property
    def observed_expectation(self) -> str | None:
        """The expectation, if it is known to have held at some time: in this very cell, or as the case says."""
        return self.expectation if self.expected or not self.predicted else None

    @property
    def refutes_prediction(self) -> bool:
        return self.expected is False and self.predicted


def cannot_run(reason: str) -> Verdict:
    return Verdict(status="skipped", reason=reason)


def chose_not_to_run(reason: str) -> Verdict:
    return Verdict(status="skipped", reason=reason, own_skip=True)


def machine_failed(reason: str) -> Verdict:
    return Verdict(status="error", reason=reason)


def prevented_by(problem: Exception) -> Verdict:
    """`problem` is a MachineFault or a CannotRunHere."""
    return (
        machine_failed(str(problem))
        if isinstance(problem, MachineFault)
        else cannot_run(str(problem))
    )
