"""Recognises the endings that come from the machine, and so say nothing about the script."""

import signal
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from matrix.analysis.signatures import IN_PLACE, complaints
from matrix.results.record import Judgement, Observation

_FROM_A_CHILD = ("CalledProcessError", "EOFError")


def not_the_scripts(observation: Observation, device: str) -> Judgement | None:
    text = _evidence(observation)
    if observation.skip and not observation.error and observation.exit_code == 0:
        return Judgement(status="skipped", reason=observation.skip)
    if observation.oom_kill and (observation.signal == signal.SIGKILL or "signal: Killed" in text or "SIGKILL" in text):
        reason = "Killed for lack of memory. Raise the `memory` setting, lower --jobs, or make the script smaller."
        return Judgement(status="error", reason=reason)
    if not observation.started:
        cause = "within --timeout" if observation.timed_out else "at all; its standard error has the cause"
        return Judgement(status="error", reason=f"The script could not be started {cause}.")
    for fault in _rules():
        if fault.get("device", device) == device and any(fragment in text for fragment in fault["fragments"]):
            return Judgement(status=fault["status"], reason=fault["reason"])
    if device == "cuda" and not observation.used_gpu:
        return Judgement(status="skipped", reason="The script never used the GPU, so its result is the CPU's.")
    return None


def _evidence(observation: Observation) -> str:
    """The cause may be further up the chain of exceptions, or printed by C++, unittest or a child process."""
    error = observation.error
    if error and IN_PLACE in error.message:
        return ""  # autograd's own finding, whatever the script had recovered from before it
    statement = error.statement.partition("#")[0] if error else ""
    lines = [f"{error.type}: {error.message}", statement, *complaints(error.traceback)] if error else []
    if observation.signal or (observation.exit_code and (error is None or error.type in _FROM_A_CHILD)):
        lines += complaints(observation.stderr)
    return "\n".join(f"{line}: " for line in lines)


@cache
def _rules() -> list[dict[str, Any]]:
    return list(tomllib.loads(Path(__file__).with_suffix(".toml").read_text())["faults"])
