"""Tells when an error is another package's, and where that package's versions can be searched."""

from collections.abc import Iterator
from dataclasses import replace

from matrix.catalog.changes import PYTHON, TORCH, Change
from matrix.engine.diagnosis import Diagnosis, ErrorReport, diagnose, diagnose_run
from matrix.engine.investigation import Investigation
from matrix.targets.requirements import COMPANIONS
from matrix.tools.bisect.result import Transition
from matrix.tools.triage.state import TriageState

_WITH_OLD_PYTHONS, _OLDEST_PYTHON = "1.13.1", "3.7"
"""Old versions of a package have wheels only for old Pythons, on which this torch still runs."""


def suspect(state: TriageState) -> tuple[str, Change | None] | None:
    """Returns the package that the error points to, and its change if that is known."""
    failing, reported = state.failing, state.reported_error
    diagnosis = Diagnosis()
    if failing:
        diagnosis = diagnose_run(failing)
    elif reported:
        diagnosis = diagnose(ErrorReport(reported.type, reported.message))
    change = diagnosis.change
    package = change.package if change else diagnosis.package or TORCH
    # torchvision moves with torch, so a search of torch's releases finds its changes.
    return None if package in (TORCH, *COMPANIONS) else (package, change)


def views_to_search(
    start: Investigation, package: str, change: Change | None
) -> Iterator[Investigation]:
    """First where it has failed, and then beside a torch that older versions fit."""
    pins = []
    if change and package != PYTHON and not change.is_older_than_all:
        earlier = [version for version in change.outcomes if not change.is_in(version)]
        pins = [f"{package}>={earlier[-1]}"]
    selection = start.selection
    yield start.select(replace(selection, requirements=[*selection.requirements, *pins]))
    if not start.keep_to and not selection.interpreter and not selection.image:
        old = start.on_releases([_WITH_OLD_PYTHONS], pins)
        yield old.select(
            replace(old.selection, python=None if package == PYTHON else _OLDEST_PYTHON)
        )


def view_after(start: Investigation, transition: Transition) -> Investigation:
    """Where the code fails, by a search of another package's versions."""
    after, package = transition.after, transition.axis.name
    pins = [] if package == PYTHON else [f"{package}=={after.side.name}"]
    view = start.on_releases([after.torch], pins)
    python = ".".join((after.seen.python or "").split(".")[:2])
    return view.select(replace(view.selection, python=python or None))
