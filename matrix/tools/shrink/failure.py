"""The goal for a target that fails: the same signature, at the same line, from the same cause."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from matrix.catalog.changes import TORCH
from matrix.catalog.packages import package_title
from matrix.engine.diagnosis import diagnose_run
from matrix.engine.ending import Ending, Side, ending_of
from matrix.engine.tracing import Tracer
from matrix.judge.signatures import own_frames, shows_an_autograd_error, signature
from matrix.judge.status import judge
from matrix.lab.instrument import UNCOMPILED, Instrument
from matrix.lab.lab import Lab
from matrix.observation import Observation, Raised
from matrix.results.explanation import Finding, Site
from matrix.tools.shrink.script import Origin, ShrunkScript
from matrix.tools.shrink.trials import ScriptRunner

_RUNS_OF_A_CRASH = 3
"""A crash that comes from damaged memory may not come every time."""
_ROLES_OF_THE_SAVE = {"leaf": "The leaf", "view": "The view"}
_MISSING_GRADIENT = Instrument("missing_gradient", variables=UNCOMPILED, in_children=True)
_SLOWDOWN = 10
_MAY_CAUSE = {
    "call": re.compile(r"grad|differentiated"),
    "gradient": re.compile(r"\.grad\b|NoneType"),
}
"""For each kind of thing that the instrument reports, the errors that it may be the cause of."""
_REASONS = TypeAdapter(dict[str, list[str]])


@dataclass(frozen=True)
class FailureToKeep:
    ending: Ending[Observation]
    findings: Sequence[Finding] = ()
    no_gradient: frozenset[str] = frozenset()
    """Why a tensor at the failure has no gradient."""

    @property
    def signature(self) -> str:
        return signature(self.ending.seen) or ""

    @property
    def frames(self) -> list[Origin]:
        """Outermost first. If another process has handed the error on, its frames come last."""
        return _frames(self.ending.seen)

    def ends_like(self, seen: Observation) -> bool:
        original = self.ending.seen
        if judge(seen).status != judge(original).status:
            return False
        if (
            original.error
            and seen.error
            and original.error.type == seen.error.type == "AssertionError"
        ):
            # A bare assert has no message, though pytest has given it one in the original.
            return not seen.error.message or signature(seen) == self.signature
        return signature(seen) in (self.signature, self._signature_in_the_child())

    def _signature_in_the_child(self) -> str | None:
        """A launcher or a loader wraps its child's error, and a script may raise that directly."""
        error = self.ending.seen.error
        if error is None or "Traceback" not in error.message:
            return self.signature
        last_line = error.message.strip().splitlines()[-1]
        kind, _, message = last_line.partition(": ")
        return signature(Observation(error=Raised(type=kind.rpartition(".")[2], message=message)))


def reasons_for_no_gradient(lab: Lab, side: Side, failure: Observation) -> frozenset[str]:
    """Why a failing run lacks a gradient. Nothing is run for a failure of another kind.

    Any made-up tensor would give the same message, so a script has to keep these reasons too.
    """
    if failure.error is None:
        return frozenset()
    text = f"{failure.error.message}\n{failure.error.statement}"
    kinds = [kind for kind, pattern in _MAY_CAUSE.items() if pattern.search(text)]
    if not kinds:
        return frozenset()
    seen = side.slowed(_SLOWDOWN).observe(lab, [_MISSING_GRADIENT])
    reasons = set()
    for report in map(_REASONS.validate_json, seen.files.values()):
        for kind in kinds:
            reasons.update(report.get(kind, []))
    return frozenset(reasons)


class SameFailure:
    def __init__(
        self,
        runner: ScriptRunner,
        failure: FailureToKeep,
        failing: Sequence[Side],
        good: Sequence[Side],
    ) -> None:
        passes = f", and passes on {_names(good)}" if good else ""
        self.heading = f"Fails on torch {_names(failing)}{passes}."
        change = diagnose_run(failure.ending.seen).change
        if change and change.package != TORCH:
            changed = f"{package_title(change.package)} {change.release}"
            where = f"beside torch {_names(failing)}{passes}"
            self.heading = f"Fails with the error of a change in {changed}, {where}."
        self._runner = runner
        self._failure = failure
        self._failing = failing
        self._good = good
        self._comments: dict[str, dict[int, str]] = {}

    def holds(self, script: ShrunkScript) -> bool:
        return self._check(script, fresh=False)

    def is_confirmed(self, script: ShrunkScript) -> bool:
        return self._check(script, fresh=True)

    def comments(self, script: ShrunkScript) -> dict[int, str]:
        return self._comments[script.text]

    def _check(self, script: ShrunkScript, *, fresh: bool) -> bool:
        """The cheapest checks come first."""
        repeats = _RUNS_OF_A_CRASH if self._failure.ending.seen.signal else 1
        runs = []
        for side in list(self._failing) * repeats:
            seen = self._runner.observe(script, side, fresh=fresh)
            if not self._failure.ends_like(seen) or not self._is_at_the_line(script, seen):
                return False
            runs.append(seen)
        for side in self._good:
            if judge(self._runner.observe(script, side, fresh=fresh)).status != "pass":
                return False
        if not self._lacks_a_gradient_alike(script):
            return False
        findings = self._explain(script, runs[0])
        self._comments[script.text] = _comments(script, findings, _raising_line(script, runs[0]))
        return not self._failure.findings or self._has_the_cause(script, findings)

    def _is_at_the_line(self, script: ShrunkScript, seen: Observation) -> bool:
        frames = self._failure.frames
        return not frames or frames[-1] in script.origins.get(_raising_line(script, seen), ())

    def _lacks_a_gradient_alike(self, script: ShrunkScript) -> bool:
        wanted = self._failure.no_gradient
        if not wanted:
            return True
        side = self._runner.side_for(script, self._failing[0])
        return wanted <= reasons_for_no_gradient(self._runner.lab, side, self._failure.ending.seen)

    def _explain(self, script: ShrunkScript, seen: Observation) -> Sequence[Finding]:
        if not shows_an_autograd_error(seen):
            return []
        side = self._runner.side_for(script, self._failing[0])
        return Tracer(self._runner.lab, ending_of(side, seen)).explain().findings

    def _has_the_cause(self, script: ShrunkScript, findings: Sequence[Finding]) -> bool:
        """Taking a copy out can make a harmless write fail with the very same message."""
        if not findings or not _causes(findings[0]):
            return False
        wanted = {
            (write.key, write.kind)
            for finding in self._failure.findings
            for write in _causes(finding)
        }
        return all(
            any((origin, write.kind) in wanted for origin in _origins(script, write))
            for write in _causes(findings[0])
        )


def _causes(finding: Finding) -> list[Site]:
    """A replay has no variable that carries a graph over, so the backward that freed it counts."""
    return [finding.earlier_backward] if finding.earlier_backward else finding.writes


def _origins(script: ShrunkScript, site: Site) -> tuple[Origin, ...]:
    return (site.key,) if site.package else script.origins.get(site.line, ())


def _frames(seen: Observation) -> list[Origin]:
    return own_frames(seen.error.traceback) if seen.error else []


def _raising_line(script: ShrunkScript, seen: Observation) -> int:
    frames = _frames(seen)
    return frames[-1][1] if frames else len(script.text.splitlines())


def _comments(
    script: ShrunkScript, findings: Sequence[Finding], raising_line: int
) -> dict[int, str]:
    roles = {}
    if findings:
        finding = findings[0]
        if finding.saved and not finding.saved.package:
            role = _ROLES_OF_THE_SAVE.get(finding.error, "Saves a tensor for backward")
            roles[finding.saved.line] = role
        for write in _causes(finding):
            if not write.package:
                roles[write.line] = (
                    "Frees the graph" if finding.earlier_backward else "Overwrites it"
                )
    roles.setdefault(raising_line, "Fails")
    return {line: role + script.provenance(line) for line, role in roles.items()}


def _names(sides: Sequence[Side]) -> str:
    return ", ".join(side.name for side in sides)
