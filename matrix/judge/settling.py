"""Makes one verdict of several attempts at a cell."""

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
    """Format 1 has this key. A cell's explanation is with the cell."""

    @classmethod
    def of(
        cls, verdict: Verdict, observation: StoredObservation | None = None, *, forked: bool = False
    ) -> Self:
        return cls(
            **_verdict_part(verdict),
            **stored_part(observation or StoredObservation()),
            forked=forked,
        )


class Settled(StoredObservation, Verdict):
    """The attempt that speaks for a cell, and how the others compare."""

    flaky: bool = False
    attempts: list[Attempt] = Field(default=[])
    """Every attempt, if they disagree."""
    repeatable: bool | None = None
    """Whether a second run printed the same. None if there was no second run."""


def settle(attempts: Sequence[Attempt]) -> Settled:
    """The worst attempt speaks for the cell, and one unexpected attempt makes the cell unexpected."""
    ran = [attempt for attempt in attempts if attempt.ran]
    worst = max(ran, key=lambda attempt: _BEST_TO_WORST.index(attempt.status), default=attempts[0])
    settled = Settled(**_verdict_part(worst), **stored_part(worst))
    if not agree(ran):
        settled.flaky = True
        settled.attempts = list(attempts)
        settled.expected = all(attempt.expected for attempt in ran)
    elif len(ran) > 1:
        settled.repeatable = all(
            outputs_agree(printed(ran[0]), printed(attempt)) for attempt in ran[1:]
        )
    return settled


def not_run(verdict: Verdict) -> Settled:
    return settle([Attempt.of(verdict)])


def agree(verdicts: Sequence[Verdict]) -> bool:
    return len({(verdict.status, verdict.signature, verdict.expected) for verdict in verdicts}) <= 1


def _verdict_part(verdict: Verdict) -> dict[str, Any]:
    return {name: getattr(verdict, name) for name in Verdict.model_fields}
