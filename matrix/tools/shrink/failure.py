"""The goal for a target that fails: the same signature, at the same line, from the same cause."""

from collections.abc import Sequence
from dataclasses import dataclass

from matrix.engine.ending import Plain, Side
from matrix.engine.tracing import Watch
from matrix.judge.signatures import own_frames, shows_an_autograd_error, signature
from matrix.judge.status import judge
from matrix.observation import Observation, Raised
from matrix.results.explanation import Finding, Site
from matrix.tools.shrink.missing_gradient import reasons_for_no_gradient
from matrix.tools.shrink.script import Origin, ShrunkScript
from matrix.tools.shrink.trials import TrialRunner

_RUNS_OF_A_CRASH = 3
"""One that comes from damaged memory may not come every time."""
_SAVED = {"leaf": "The leaf", "view": "The view"}


@dataclass(frozen=True)
class ObservedFailure:
    seen: Observation
    row: str
    findings: Sequence[Finding] = ()
    no_gradient: frozenset[str] = frozenset()
    """Why a tensor at the failure has no gradient."""

    @property
    def signature(self) -> str:
        return signature(self.seen) or ""

    @property
    def frames(self) -> list[Origin]:
        """Outermost first. For an error that was handed on from another process, they end with that one's."""
        return own_frames(self.seen.error.traceback) if self.seen.error else []

    def ends_like(self, seen: Observation) -> bool:
        if judge(seen).status != judge(self.seen).status:
            return False
        if (
            self.seen.error
            and seen.error
            and self.seen.error.type == seen.error.type == "AssertionError"
        ):
            return (
                not seen.error.message or signature(seen) == self.signature
            )  # pytest words a bare assert itself
        return signature(seen) in (self.signature, self._signature_in_the_child())

    def _signature_in_the_child(self) -> str | None:
        """A launcher or a loader wraps its child's error, and one process is simpler than several."""
        error = self.seen.error
        if error is None or "Traceback" not in error.message:
            return self.signature
        kind, _, message = error.message.strip().splitlines()[-1].partition(": ")
        return signature(Observation(error=Raised(type=kind.rpartition(".")[2], message=message)))


class SameFailure:
    def __init__(
        self,
        runner: TrialRunner,
        failure: ObservedFailure,
        failing: Sequence[Side],
        good: Sequence[Side],
    ) -> None:
        passes = f", and passes on {_names(good)}" if good else ""
        self.heading = f"Fails on torch {_names(failing)}{passes}."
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
        runs = []
        for side in list(self._failing) * (_RUNS_OF_A_CRASH if self._failure.seen.signal else 1):
            runs.append(self._runner.observe(script, side, fresh=fresh))
            if not self._failure.ends_like(runs[-1]) or not self._is_at_the_line(script, runs[-1]):
                return False
        if any(
            judge(self._runner.observe(script, side, fresh=fresh)).status != "pass"
            for side in self._good
        ):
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
        return wanted <= reasons_for_no_gradient(self._runner.lab, side, self._failure.seen)

    def _explain(self, script: ShrunkScript, seen: Observation) -> Sequence[Finding]:
        if not shows_an_autograd_error(seen):
            return []
        side = self._runner.side_for(script, self._failing[0])
        return (
            Watch(self._runner.lab, side, Plain(seen, "", seen.context.torch), fresh=False)
            .explain()
            .findings
        )

    def _has_the_cause(self, script: ShrunkScript, findings: Sequence[Finding]) -> bool:
        """Taking a copy out can make a harmless write fail with the very same message."""
        wanted = {
            (write.key, write.kind)
            for finding in self._failure.findings
            for write in _causes(finding)
        }
        writes = [write for finding in findings[:1] for write in _causes(finding)]
        found = [{(origin, write.kind) for origin in _origins(script, write)} for write in writes]
        return bool(found) and all(each & wanted for each in found)


def _causes(finding: Finding) -> list[Site]:
    """A replay has no variable that carries a graph over, so that is known by the backward that freed it."""
    return [finding.earlier_backward] if finding.earlier_backward else finding.writes


def _origins(script: ShrunkScript, site: Site) -> tuple[Origin, ...]:
    return (site.key,) if site.package else script.origins.get(site.line, ())


def _raising_line(script: ShrunkScript, seen: Observation) -> int:
    frames = own_frames(seen.error.traceback) if seen.error else []
    return frames[-1][1] if frames else len(script.text.splitlines())


def _comments(
    script: ShrunkScript, findings: Sequence[Finding], raising_line: int
) -> dict[int, str]:
    roles = {}
    for finding in findings[:1]:
        if finding.saved and not finding.saved.package:
            roles[finding.saved.line] = _SAVED.get(finding.error, "Saves a tensor for backward")
        verb = "Frees the graph" if finding.earlier_backward else "Overwrites it"
        roles |= {write.line: verb for write in _causes(finding) if not write.package}
    roles.setdefault(raising_line, "Fails")
    return {line: role + script.provenance(line) for line, role in roles.items()}


def _names(sides: Sequence[Side]) -> str:
    return ", ".join(side.name for side in sides)
