"""Lets an issue's code run outside a container only if the user says so."""

from collections.abc import Iterable

from matrix.errors import BadInput
from matrix.plan.planner import User
from matrix.targets.case import Case

NO_ENGINE = "no Docker engine answers"

_agreed: set[str] = set()
"""The code that may run. It is kept for the process, since one command may go through several tools."""


def warning(cases: Iterable[Case]) -> str:
    """For a plan, which runs nothing."""
    return f"{_doubt(cases, NO_ENGINE)}: to run it, agree at a terminal or add --backend local."


def get_consent(cases: Iterable[Case], why: str, user: User) -> None:
    """`why` says why there is no container."""
    new = [case for case in cases if case.issue and case.sha256 not in _agreed]
    if not new:
        return
    way_out = "Use a Docker engine, or read the code and add --backend local."
    if not user.can_ask():
        raise BadInput(f"{_doubt(new, why)}, so nothing was run. {way_out}")
    user.note(f"{_doubt(new, why)}: it would run with your own rights, files and network.")
    lines = [case.issue.understood[0] for case in new if case.issue]
    if not user.ask("\n".join([*lines, "Run it without a container?"])):
        raise BadInput(f"Nothing was run. {way_out}")
    _agreed.update(case.sha256 for case in new)


def _doubt(cases: Iterable[Case], why: str) -> str:
    names = ", ".join(case.words[0] for case in cases if case.issue)
    return f"{names} may hold a stranger's code, and {why}"
