"""How a side's run ends, and what it means if the two do not end alike."""

from dataclasses import dataclass

from matrix.engine.comparison.result import PASSES, Difference
from matrix.engine.ending import Side
from matrix.judge.signatures import own_frames
from matrix.judge.status import judge
from matrix.judge.verdict import Verdict
from matrix.lab.lab import Lab
from matrix.observation import Observation


@dataclass(frozen=True)
class Ending:
    rows: dict[str, Observation]
    """By test, or the run itself under no name."""
    verdicts: dict[str, Verdict]

    @classmethod
    def of(cls, seen: Observation) -> "Ending":
        rows = seen.rows or {"": seen}
        return cls(rows, {name: judge(row) for name, row in rows.items()})

    @property
    def torch(self) -> str:
        """As measured."""
        return next(iter(self.rows.values())).context.torch.partition("+")[0]

    @property
    def failures(self) -> dict[str, str | None]:
        """The signature of each."""
        ran = {name: verdict for name, verdict in self.verdicts.items() if verdict.ran}
        return {
            name: verdict.signature for name, verdict in ran.items() if verdict.status != "pass"
        }

    @property
    def has_timed_out(self) -> bool:
        return any(verdict.status == "timeout" for verdict in self.verdicts.values())

    @property
    def obstacle(self) -> str | None:
        """Why this says nothing about the code."""
        for verdict in self.verdicts.values():
            if verdict.status == "timeout":
                return "it ran past --timeout."
            if (not verdict.ran and not verdict.own_skip) or _lacks_a_package(verdict):
                return verdict.reason
        return None


def _lacks_a_package(verdict: Verdict) -> bool:
    return verdict.label == "missing-module" and "'torch." not in (verdict.signature or "")


def plain_ending(lab: Lab, side: Side, expected: Ending) -> Ending | None:
    """Of the user's own command. None if it fails, not as expected, and a second run ends otherwise."""

    def run() -> Ending:
        return Ending.of(lab.observe(side.target, side.environment, side.device, fresh=True))

    ending = run()
    is_a_surprise = ending.failures and not ending.obstacle and ending.failures != expected.failures
    is_flaky = is_a_surprise and run().failures != ending.failures
    return None if is_flaky else ending


def differences_in_ending(reference: Ending, other: Ending) -> list[Difference]:
    differences = []
    for name in {**reference.failures, **other.failures}:
        signatures = [ending.failures.get(name) for ending in (reference, other)]
        if signatures[0] != signatures[1]:
            failed = (other if signatures[1] else reference).rows[name]
            shown = [signature or PASSES for signature in signatures]
            difference = Difference(
                kind="behaviour", what="ending", reference=shown[0], other=shown[1]
            )
            differences.append(_at_the_error(difference, failed))
    return list({(each.key, each.other): each for each in differences}.values())


def _at_the_error(difference: Difference, failed: Observation) -> Difference:
    if failed.error is None:
        return difference
    frames = own_frames(failed.error.traceback)
    file, line = frames[-1] if frames else (None, None)
    phase = "backward" if "run_backward" in failed.error.traceback else "forward"
    where = {"file": file, "line": line, "source": failed.error.statement, "phase": phase}
    return difference.model_copy(update=where | {"operation": failed.error.type})
