"""From what happened in a cell to its status, and whether that was expected."""

from matrix.analysis.faults import not_the_scripts
from matrix.analysis.signatures import signature
from matrix.cases.case import Variant
from matrix.cases.manifest import Expectation
from matrix.results.record import BEST_TO_WORST, Attempt, Identity, Judgement, Observation, Results, Status, Verdict

AS_EXPECTED, UNEXPECTED, BROKEN_RUN = 0, 1, 3


def judge(observation: Observation, variant: Variant, torch: str, device: str) -> Judgement:
    if excuse := not_the_scripts(observation, device):
        return excuse
    status = _status(observation)
    covering = (item for item in variant.expectations if item.covers(torch, device))
    expectation = next(covering, Expectation(status="pass"))
    return Judgement(
        status=status,
        signature=signature(observation),
        expected=_meets(expectation, status, observation),
        expectation=_describe(expectation),
    )


def settle(attempts: list[Attempt]) -> tuple[Verdict, Observation]:
    """The worst attempt speaks for the cell, and one unexpected attempt makes the cell unexpected."""
    ran = [attempt for attempt in attempts if attempt.expected is not None]
    worst = max(ran, key=lambda attempt: BEST_TO_WORST.index(attempt.status), default=attempts[0])
    verdict = Verdict(**{name: getattr(worst, name) for name in Judgement.model_fields})
    if len({(attempt.status, attempt.signature, attempt.expected) for attempt in ran}) > 1:
        verdict.flaky = True
        verdict.attempts = attempts
        verdict.expected = all(attempt.expected for attempt in ran)
    elif len(ran) > 1:
        verdict.repeatable = len({attempt.stdout for attempt in ran}) == 1
    return verdict, Observation(**{name: getattr(worst, name) for name in Observation.model_fields})


def _status(observation: Observation) -> Status:
    if observation.timed_out:
        return "timeout"
    if observation.signal:
        return "crash"
    if observation.error:
        return "wrong" if observation.error.type == "WrongResult" else "fail"
    return "fail" if observation.exit_code else "pass"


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
    """What was asked for and ran no cell. Each GPU counts alone, so that one pool cannot hide a dead one."""
    busy: list[Identity] = [cell for cell in results.cells if cell.ran]
    busy += [cell for cell in results.shard.owed if not cell.skip] if results.shard else []
    used = {name for cell in busy for name in (cell.device, cell.gpu)}
    idle = [device for device in results.requested_devices if device not in used]
    if "cuda" in results.requested_devices and "cuda" not in idle:
        idle += sorted({cell.gpu for cell in results.cells if cell.gpu and cell.gpu not in used})
    return idle


def exit_code(results: Results) -> int:
    if any(cell.expected is False for cell in results.cells):
        return UNEXPECTED
    ran_nothing = not results.shard and not any(cell.ran for cell in results.cells)
    has_error = any(cell.status == "error" for cell in results.cells)
    return BROKEN_RUN if has_error or ran_nothing or idle_devices(results) else AS_EXPECTED
