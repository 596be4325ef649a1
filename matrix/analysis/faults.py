"""Recognises the endings that come from the machine, and so say nothing about the script."""

import signal
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from matrix.results.record import Judgement, Observation

_TAIL = 4000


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


def complaints(stderr: str) -> list[str]:
    """The last lines of standard error that are neither a warning nor quoted source."""
    return [line for line in stderr[-_TAIL:].splitlines() if line[:1].strip() and "Warning" not in line]


def _evidence(observation: Observation) -> str:
    """The cause may be further up the chain of exceptions, or printed by C++, unittest or a child process."""
    error = observation.error
    lines = [f"{error.type}: {error.message}", error.statement, *complaints(error.traceback)] if error else []
    if observation.signal or (observation.exit_code and (error is None or error.type == "CalledProcessError")):
        lines += complaints(observation.stderr)
    return "\n".join(f"{line}: " for line in lines)


@cache
def _rules() -> list[dict[str, Any]]:
    return list(tomllib.loads(Path(__file__).with_suffix(".toml").read_text())["faults"])
