"""Warns, and at a terminal asks, before an issue's code runs outside a container."""

from collections.abc import Iterable

from matrix.errors import BadInput
from matrix.plan.planner import User
from matrix.targets.case import Case

NO_ENGINE = "no Docker engine answers"

_agreed: set[str] = set()
"""The code that may run. It is kept for the process, since one command may go through several tools."""


def warning(cases: Iterable[Case], why: str) -> str:
    names = ", ".join(case.words[0] for case in cases if case.issue)
    return f"{names} may hold a stranger's code, and {why}: it runs with your own rights, files and network."


def get_consent(cases: Iterable[Case], why: str, user: User) -> None:
    """`why` says why there is no container."""
    new = [case for case in cases if case.issue and case.sha256 not in _agreed]
    if not new:
        return
    user.note(warning(new, why))
    if user.can_ask():
        lines = [case.issue.understood[0] for case in new if case.issue]
        if not user.ask("\n".join([*lines, "Run it without a container?"])):
            raise BadInput("Nothing was run. Use a Docker engine, or read the code and add --backend local.")
    _agreed.update(case.sha256 for case in new)
