"""Gets the samples out of a wheel that has them, and from those the calls to make."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from packaging.version import Version

from matrix.catalog.api import shipped_api
from matrix.catalog.releases import LATEST, is_nightly
from matrix.engine.ending import Side
from matrix.engine.investigation import Investigation, sides_of
from matrix.errors import BadInput, CannotRunHere, MachineFault
from matrix.plan.cells import CPU_DEVICE
from matrix.tools.survey.calls import SampleCall
from matrix.tools.survey.jobs import SURVEY_CASE, program_digest, run_job
from matrix.tools.survey.listing import list_calls
from matrix.tools.survey.records import RecordStore

_FIRST_WITH_ALL_SAMPLES = Version("2.3")
_HOMES = ("", "torch.", "torch.nn.", "torch.nn.functional.", "torch.optim.", "torch.Tensor.")


def calls_for(
    investigation: Investigation, sides: Sequence[Side], only: Sequence[str], store: RecordStore
) -> list[SampleCall]:
    spellings = {typed: _spellings(typed) for typed in only}
    generated = _samples(investigation, _source(investigation, sides), store)
    calls = list_calls(generated, set().union(*spellings.values()))
    for typed, names in spellings.items():
        if not any(call.name in names for call in calls):
            near = [name for name in shipped_api().near(typed) if name not in names]
            hint = f" Did you mean {near[0]}?" if near else ""
            raise BadInput(f"--only {typed}: there are no samples of that name.{hint}")
    return calls


def _spellings(typed: str) -> set[str]:
    known = shipped_api().find(typed)
    names = {home + typed.strip() for home in _HOMES}
    if known:  # a method is measured through the function of its name
        names |= {known.name, known.name.replace("torch.Tensor.", "torch.")}
    return names


def _source(investigation: Investigation, sides: Sequence[Side]) -> Side:
    """The newest selected release, or the latest if that one is too old to have samples."""
    releases = [side for side in sides if not is_nightly(side.environment.torch or "")]
    newest = (releases or sides)[-1]
    version = newest.environment.torch
    if version and Version(version) < _FIRST_WITH_ALL_SAMPLES:
        investigation.progress.note(
            f"The samples come from the latest release, as {version} lacks them."
        )
        latest = investigation.select(
            replace(investigation.selection, device=["cpu"], vary=[], python=None)
        )
        (newest,) = sides_of(latest.on_releases([LATEST]).draft([SURVEY_CASE]))
    return replace(newest, device=CPU_DEVICE)


def _samples(investigation: Investigation, side: Side, store: RecordStore) -> dict[str, Any]:
    """They are kept in the cache, and beside the records for a machine that only joins shards."""
    environment = side.environment
    name = f"samples {environment.torch or environment.given}"
    # An image's tag may come to mean another release.
    cached = RecordStore(investigation.machine.cache.samples, resume=bool(environment.torch))
    generated = store.load(name, program_digest()) or cached.load(name, program_digest())
    if generated is None:
        investigation.step(side, "generating the samples")
        try:
            generated = json.loads(run_job(investigation.lab, side, "samples", [None]).lines[0])
        except CannotRunHere as problem:
            raise MachineFault(
                f"There is no wheel to take the samples from. {problem}"
            ) from problem
        finally:
            investigation.lab.release()
        if "operators" not in generated:
            why = next(iter(generated.values()))
            raise MachineFault(f"The samples of {environment.id} cannot be generated: {why}.")
        cached.save(name, program_digest(), generated)
    store.save(name, program_digest(), generated)
    return dict(generated)
