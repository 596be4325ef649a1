"""From what happened in a cell to its status, and whether that was expected."""

import signal
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from matrix.analysis.signatures import signature
from matrix.cases.case import Variant
from matrix.cases.manifest import Expectation
from matrix.results.record import Observation, Results, Status, Verdict

AS_EXPECTED, UNEXPECTED, BROKEN_RUN = 0, 1, 3


def judge(observation: Observation, variant: Variant, torch: str, device: str) -> Verdict:
    if excuse := machine_verdict(observation, device):
        return excuse
    status = _status(observation)
    covering = (item for item in variant.expectations if item.covers(torch, device))
    expectation = next(covering, Expectation(status="pass"))
    return Verdict(
        status=status,
        signature=signature(observation),
        expected=_meets(expectation, status, observation),
        expectation=_describe(expectation),
    )


def _status(observation: Observation) -> Status:
    if observation.timed_out:
        return "timeout"
    if observation.signal:
        return "crash"
    if observation.error:
        return "wrong" if observation.error.type == "WrongResult" else "fail"
    return "fail" if observation.exit_code else "pass"


@cache
def _faults() -> list[dict[str, Any]]:
    return list(tomllib.loads(Path(__file__).with_name("faults.toml").read_text())["faults"])


def machine_verdict(observation: Observation, device: str) -> Verdict | None:
    """A verdict if it was the machine, and not the script, that ended the cell."""
    error = observation.error
    text = f"{error.type}: {error.message}" if error else ""
    if observation.oom_kill and (observation.signal == signal.SIGKILL or "signal: Killed" in text):
        reason = "Killed for lack of memory. Give it more, lower --jobs, or make the script smaller."
        return Verdict(status="error", reason=reason)
    if not observation.started and not observation.timed_out:
        return Verdict(status="error", reason="The script could not be started; its standard error has the cause.")
    for fault in _faults():
        if fault.get("device", device) == device and any(fragment in text for fragment in fault["fragments"]):
            return Verdict(status=fault["status"], reason=fault["reason"])
    return None


def _meets(expectation: Expectation, status: Status, observation: Observation) -> bool:
    error = observation.error
    return (
        status == expectation.status
        and expectation.error in (None, error and error.type)
        and all(error and fragment in error.message for fragment in expectation.message)
    )


def _describe(expectation: Expectation) -> str:
    details = [expectation.error] if expectation.error else []
    details += [f'"{fragment}"' for fragment in expectation.message]
    return f"{expectation.status} with {', '.join(details)}" if details else expectation.status


def idle_devices(results: Results) -> list[str]:
    ran = {cell.device for cell in results.cells if cell.ran}
    return [device for device in results.requested_devices if device not in ran]


def exit_code(results: Results) -> int:
    if any(cell.expected is False for cell in results.cells):
        return UNEXPECTED
    broken = any(cell.status == "error" for cell in results.cells) or idle_devices(results)
    return BROKEN_RUN if broken or not any(cell.ran for cell in results.cells) else AS_EXPECTED
