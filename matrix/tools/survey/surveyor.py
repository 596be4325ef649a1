"""Measures one environment, and confirms what differs between two."""

import json
import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matrix.catalog.api import MeasuredChange, shipped_api
from matrix.engine.ending import Side
from matrix.errors import CannotRunHere, MachineFault
from matrix.lab.lab import Lab
from matrix.plan.environment import short_hash
from matrix.tools.survey import differences
from matrix.tools.survey.calls import ORDINARY, SampleCall
from matrix.tools.survey.differences import Candidate, Seen
from matrix.tools.survey.findings import Confirmed, with_causes
from matrix.tools.survey.jobs import ON_CUDA, JobAnswers, JobKind, program_digest, run_job
from matrix.tools.survey.names import ReleaseNames, deprecated_by_calls
from matrix.tools.survey.records import RecordStore

_MOST_CHECKED = 8
"""How many calls may be tried for one difference, since most of them may be rounding."""
_MOST_SCRIPTS = 3


class NoResult(Exception):
    def __init__(self, side: Side, why: str) -> None:
        super().__init__(why)
        self.side = side


@dataclass(frozen=True)
class Measured:
    """One environment, apart from what it did on each call."""

    torch: str
    commit: str
    names: ReleaseNames
    worked: list[str]
    """The names of which at least one call gave a result."""

    @property
    def release(self) -> str:
        return self.torch.partition("+")[0]


class Surveyor:
    def __init__(self, lab: Lab, calls: Sequence[SampleCall], store: RecordStore) -> None:
        self._lab = lab
        self._calls = calls
        self._store = store
        self._basis = short_hash(calls, program_digest(), length=20)
        own_files = (Path(__file__), Path(differences.__file__))
        self._rules = short_hash([file.read_bytes() for file in own_files], length=20)
        self._locks: dict[str, threading.Lock] = defaultdict(threading.Lock)
        self._measured: dict[str, Measured] = {}

    def has_measured(self, side: Side) -> bool:
        return self._store.has(f"names {_label(side)}", self._basis_of(side))

    def measure(self, side: Side) -> Measured:
        """Raises NoResult."""
        with self._locks[side.name]:
            if side.name not in self._measured:
                record = self._store.load(f"names {_label(side)}", self._basis_of(side))
                record = record or self._measure(side)
                names = ReleaseNames(record.pop("walk"), record.pop("deprecated"))
                self._measured[side.name] = Measured(**record, names=names)
            return self._measured[side.name]

    def compare(self, before: Side, after: Side) -> list[MeasuredChange]:
        """Raises NoResult."""
        sides = (self.measure(before), self.measure(after))
        name = f"{_label(before)} to {_label(after)}"
        basis = (self._basis_of(before), self._basis_of(after), self._rules)
        rows = self._store.load(name, basis)
        if rows is None:
            self._lab.progress.step(after.environment.id, f"comparing with {before.name}")
            found = list(self._candidates(before, after, sides))
            rows = self._confirm(found, before, after)
            self._store.save(name, basis, rows)
        confirmed = [Confirmed(MeasuredChange(*measured), *rest) for measured, *rest in rows]
        changes = with_causes(confirmed, (sides[0].release, sides[1].release))
        return [each._replace(before=before.name, after=after.name) for each in changes]

    def _ask(self, side: Side, kind: JobKind, tasks: Sequence[object]) -> list[dict[str, Any]]:
        return self._run(side, kind, tasks).parsed() if tasks else []

    def _run(self, side: Side, kind: JobKind, tasks: Sequence[object]) -> JobAnswers:
        try:
            return run_job(self._lab, side, kind, tasks)
        except (MachineFault, CannotRunHere) as problem:
            raise NoResult(side, str(problem)) from problem

    def _basis_of(self, side: Side) -> tuple[object, ...]:
        return self._basis, side.environment.unnamed, side.device

    def _measure(self, side: Side) -> dict[str, Any]:
        (walk,) = self._ask(side, "names", [list(shipped_api().names)])
        if "names" not in walk:
            raise NoResult(side, f"Its modules could not be walked: {next(iter(walk.values()))}.")
        answers = self._observe(side)
        seen = list(zip(self._calls, map(json.loads, answers.lines), strict=True))
        record = {
            "torch": answers.torch,
            "commit": answers.commit,
            "walk": walk,
            "deprecated": deprecated_by_calls(seen),
            "worked": sorted({call.name for call, each in seen if "outputs" in each}),
        }
        self._store.save(f"names {_label(side)}", self._basis_of(side), record)
        return record

    def _observe(self, side: Side) -> JobAnswers:
        name = f"calls {_label(side)}"
        if record := self._store.load(name, self._basis_of(side)):
            return JobAnswers(**record)
        self._lab.progress.step(side.environment.id, f"making {len(self._calls):,} calls")
        answers = self._run(side, "calls", [call.task() for call in self._calls])
        self._store.save(name, self._basis_of(side), vars(answers))
        return answers

    def _candidates(
        self, before: Side, after: Side, sides: tuple[Measured, Measured]
    ) -> Iterable[Candidate]:
        old, new = self._observe(before).lines, self._observe(after).lines
        for call, old_line, new_line in zip(self._calls, old, new, strict=True):
            # That a name has come or gone is told once, and not for each of its calls.
            if old_line != new_line and all(each.names.can_call(call.name) for each in sides):
                yield from differences.candidates(call, json.loads(old_line), json.loads(new_line))

    def _confirm(self, found: list[Candidate], before: Side, after: Side) -> list[Confirmed]:
        checked = _simplest(found, _MOST_CHECKED)
        checks = self._on_both(
            before, after, "checks", {c: _check(c) for c in checked if c.element}
        )
        real = [
            each
            for each in checked
            if each not in checks or differences.is_more_than_rounding(each, *checks[each])
        ]
        prelude = ON_CUDA if "cuda" in (before.device.name, after.device.name) else ""
        runs = self._run_scripts(real, before, after, prelude)
        parts = self._on_both(before, after, "parts", {each: each.call.task() for each in runs})
        kinds = defaultdict(set)
        for each in found:
            kinds[each.key].add(each.call.kind)
        confirmed = []
        for each, (old, new) in runs.items():
            measured = MeasuredChange(
                name=each.call.name,
                before=before.name,
                after=after.name,
                what=each.what,
                how=each.how,
                input=each.call.kind,
                script=each.script(prelude),
                old=self._lab.redactor.text(differences.outcome(each.what, old)),
                new=self._lab.redactor.text(differences.outcome(each.what, new)),
                right=differences.right_side(each, *checks[each]) if each in checks else None,
            )
            operators = sorted({name for side in parts[each] for name in side.get("operators", [])})
            confirmed.append(Confirmed(measured, each.family, sorted(kinds[each.key]), operators))
        return confirmed

    def _run_scripts(
        self, real: list[Candidate], before: Side, after: Side, prelude: str
    ) -> dict[Candidate, tuple[Seen, Seen]]:
        """Returns each difference's first candidate whose script shows it, with its runs."""
        shown: dict[Candidate, tuple[Seen, Seen]] = {}
        waiting = _simplest(real, _MOST_SCRIPTS)
        for most in (1, _MOST_SCRIPTS):
            tried = _simplest(waiting, most)
            # A crash may come of chance, so its script must crash each time.
            scripts = {
                (each, turn): each.script(prelude)
                for each in tried
                for turn in range(3 if each.what == "crash" else 1)
            }
            runs = self._on_both(before, after, "scripts", scripts)
            failed = {
                each for (each, _), both in runs.items() if not differences.is_shown_by(each, *both)
            }
            settled = {each.key for each in shown}
            for each in tried:
                if each not in failed and each.key not in settled:
                    shown[each] = runs[each, 0]
                    settled.add(each.key)
            waiting = [each for each in waiting if each.key not in settled and each not in failed]
        return shown

    def _on_both(
        self, before: Side, after: Side, kind: JobKind, tasks: dict[Any, Any]
    ) -> dict[Any, tuple[Seen, Seen]]:
        old, new = (self._ask(side, kind, list(tasks.values())) for side in (before, after))
        return dict(zip(tasks, zip(old, new, strict=True), strict=True))


def _label(side: Side) -> str:
    return f"{side.environment.id} {side.device.name}"


def _check(candidate: Candidate) -> dict[str, Any]:
    assert candidate.element
    _, path, index = candidate.element
    is_an_input = candidate.what == "gradient" and path.endswith(".grad")
    element = (path.removesuffix(".grad"), index) if is_an_input else None
    return {**candidate.call.task(), "element": element}


def _simplest(found: Iterable[Candidate], most: int) -> list[Candidate]:
    """Keeps that many for each difference: the shortest of each kind, then the next ones."""
    by_kind = defaultdict(list)
    for each in sorted(found, key=lambda each: len(each.call.text)):
        by_kind[each.key, each.call.kind].append(each)
    ranked = [(rank, each) for same in by_kind.values() for rank, each in enumerate(same)]
    ranked.sort(key=lambda pair: (pair[0], pair[1].call.kind != ORDINARY, len(pair[1].call.text)))
    by_key = defaultdict(list)
    for _, each in ranked:
        by_key[each.key].append(each)
    return [each for same in by_key.values() for each in same[:most]]
