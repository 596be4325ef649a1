"""Combines several attempts at a cell into one verdict."""

from collections.abc import Sequence
from typing import Any, Self

from pydantic import Field

from matrix.judge.output import outputs_agree, printed
from matrix.judge.verdict import Status, Verdict
from matrix.observation import StoredObservation, stored_part

_BEST_TO_WORST: tuple[Status, ...] = ("pass", "fail", "wrong", "timeout", "crash")


class Attempt(StoredObservation, Verdict):
    forked: bool = False
    explanation: dict[str, Any] | None = None
    """Unused, but format 1 has this key. The explanation is stored with the cell."""

    @classmethod
    def of(
        cls, verdict: Verdict, observation: StoredObservation | None = None, *, forked: bool = False
    ) -> Self:
        observed = stored_part(observation or StoredObservation())
        return cls(**_verdict_part(verdict), **observed, forked=forked)


class Settled(StoredObservation, Verdict):
    """The attempt that represents a cell, and how the other attempts compare with it."""

    flaky: bool = False
    attempts: list[Attempt] = Field(default=[])
    """Every attempt, if they disagree."""
    repeatable: bool | None = None
    """Whether a second run printed the same. None if there was no second run."""


def settle(attempts: Sequence[Attempt]) -> Settled:
    """Takes the worst attempt. One unexpected attempt makes the whole cell unexpected."""
    ran = [attempt for attempt in attempts if attempt.ran]
    worst = max(ran, key=lambda attempt: _BEST_TO_WORST.index(attempt.status), default=attempts[0])
    settled = Settled(**_verdict_part(worst), **stored_part(worst))
    if not agree(ran):
        settled.flaky = True
        settled.attempts = list(attempts)
        settled.expected = all(attempt.expected for attempt in ran)
    elif len(ran) > 1:
        first, *others = map(printed, ran)
        settled.repeatable = all(outputs_agree(first, other) for other in others)
    return settled


def not_run(verdict: Verdict) -> Settled:
    return settle([Attempt.of(verdict)])


def agree(verdicts: Sequence[Verdict]) -> bool:
    return len({(verdict.status, verdict.signature, verdict.expected) for verdict in verdicts}) <= 1


def _verdict_part(verdict: Verdict) -> dict[str, Any]:
    return {name: getattr(verdict, name) for name in Verdict.model_fields}
