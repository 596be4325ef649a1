"""Gives an observation its status, and says whether that was expected."""

from matrix.judge.faults import hint_from_output, outside_fault
from matrix.judge.labels import label_for
from matrix.judge.limits import remark_on_limits
from matrix.judge.signatures import signature
from matrix.judge.verdict import Status, Verdict, cannot_run
from matrix.observation import Observation
from matrix.targets.case import PASSES, Expectation

_LONGEST_QUOTE = 200
_PASSED_OVER = (
    "The command gave exit code 0, but a Python in it ended in this way, "
    "and nothing tested its exit code. If that may happen, put `|| true` right after that Python: "
    "in a pipe, `(python a.py || true) | tee log`."
)


def judge(observation: Observation, *acceptable: Expectation) -> Verdict:
    """Returns the verdict on a run.

    The run is expected if it meets any of the `acceptable` expectations. By default it should pass.
    """
    acceptable = acceptable or (PASSES,)
    if fault := outside_fault(observation):
        return fault
    status = _status(observation)
    label, reason = None, None
    if status == "fail":
        label, reason = label_for(observation)
    is_expected = any(_meets(expectation, status, observation) for expectation in acceptable)
    on_limits = remark_on_limits(observation, has_failed=status in ("fail", "wrong", "crash"))
    if status == "pass" and on_limits and not is_expected:
        return cannot_run(f"{on_limits} What is expected of it may need the whole run.")
    remarks = filter(None, [reason or _remark(observation), on_limits])
    return Verdict(
        status=status,
        signature=signature(observation),
        expected=is_expected,
        expectation=" or ".join(dict.fromkeys(map(_describe, acceptable))),
        predicted=any(expectation.predicted for expectation in acceptable),
        label=label,
        reason=" ".join(remarks) or None,
    )


def _status(observation: Observation) -> Status:
    if observation.timed_out:
        return "timeout"
    if observation.signal:
        return "crash"
    if observation.error:
        return "wrong" if observation.error.type == "WrongResult" else "fail"
    return "fail" if observation.exit_code else "pass"


def _remark(observation: Observation) -> str | None:
    """Returns the most important thing that the status alone does not say."""
    return (
        observation.activity
        or _about_a_hidden_error(observation)
        or _about_shutdown(observation)
        or hint_from_output(observation)
        or _about_writes(observation)
    )


def _about_writes(observation: Observation) -> str | None:
    if observation.refused_writes:
        return (
            f"Its write to {_first_of(observation.refused_writes)} was refused. "
            "--allow-write would permit it."
        )
    if observation.diverted_writes:
        return (
            f"Its write to {_first_of(observation.diverted_writes)} went to a private copy, "
            "and was not kept. "
            "--allow-write would let it through."
        )
    return None


def _first_of(paths: list[str]) -> str:
    return paths[0] if len(paths) == 1 else f"{paths[0]} and other paths"


def _about_a_hidden_error(observation: Observation) -> str | None:
    if observation.failure_was_ignored:
        return _PASSED_OVER
    error = observation.last_uncaught
    if error is None or not observation.succeeded:
        return None
    first_line = error.message.strip().partition("\n")[0][:_LONGEST_QUOTE]
    ending = f"{error.type}: {first_line}" if first_line else error.type
    return (
        f"A Python in the command ended with {ending}\nThe command handled that, "
        "and gave exit code 0."
    )


def _about_shutdown(observation: Observation) -> str | None:
    if observation.hung_at_exit:
        return (
            "The process hung as it shut down, after the script had ended. "
            "This is the script's own result."
        )
    if observation.died_at_exit:
        return "In every run, the process died as it shut down, after the script had ended."
    if observation.deaths_at_exit:
        return "In an earlier run, the process died as it shut down, after the script had ended."
    return None


def _meets(expectation: Expectation, status: Status, observation: Observation) -> bool:
    if status != expectation.status or not _output_matches(expectation, observation):
        return False
    error = observation.error
    if error is None:
        return not expectation.error and not expectation.message
    if expectation.error not in (None, error.type):
        return False
    return all(part in error.message for part in expectation.message)


def _output_matches(expectation: Expectation, observation: Observation) -> bool:
    if expectation.prints is not None and expectation.prints.strip() != observation.stdout.strip():
        return False
    warnings = "\n".join(observation.warnings)
    if any(fragment in warnings for fragment in expectation.never_warns):
        return False
    return all(fragment in warnings for fragment in expectation.warns)


def _describe(expectation: Expectation) -> str:
    details = []
    if expectation.error:
        details.append(expectation.error)
    details += [f'"{fragment}"' for fragment in expectation.message]
    if expectation.prints is not None:
        details.append(f'the output "{expectation.prints}"')
    details += [f'a warning "{fragment}"' for fragment in expectation.warns]
    details += [f'no warning "{fragment}"' for fragment in expectation.never_warns]
    if not details:
        return expectation.status
    return f"{expectation.status} with {', '.join(details)}"
