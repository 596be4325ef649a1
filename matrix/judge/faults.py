"""Recognises the endings that say nothing about the script.

Only two things count: what was measured, and the exception that ended the script. What it printed gives a hint.
"""

import re
import signal
import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

from matrix.files import Strict
from matrix.judge.signatures import complaints, has_in_place_error
from matrix.judge.verdict import Verdict, cannot_run, chose_not_to_run, machine_failed
from matrix.observation import Observation, Raised

_BEYOND_ANY_MACHINE = 10**12
"""One allocation of more bytes than this is a bug in the script."""
_USUAL_OPEN_FILE_LIMIT = 1024
_ALLOCATION = re.compile(r"(?i)(?:tried|unable) to allocate (\d+(?:\.\d*)?) ?([kmgtpe]?)")
_FRAME = re.compile(r'\n +File ".*\n(?: {4}.*\n)*')
_CHILD_WAS_KILLED = re.compile(r"signal: Killed|SIGKILL|exit status 137|^EOFError|BrokenProcessPool")
_NO_HALF_ON_CPU = re.compile(r"(?:not implemented for|not supported on CPUType for) '?(?:Half|BFloat16)")
_BAD_KERNEL_INPUT = re.compile(r"device-side assert|illegal memory access|misaligned address")
_LACKS = {
    "not copied": "It needs {name}, which was not copied with it. Add --include {name}",
    "outside the container": "It needs {name}, which is not in the container. Use a relative path, and --include.",
    "program": "It runs {name}, which the image lacks. Use an --image that has it, or --backend local.",
    "working folder": "It opens a file that is found only from another folder. Add --cwd {name}",
}


class _Rule(Strict):
    patterns: list[re.Pattern[str]]
    status: Literal["skipped", "error"]
    reason: str
    device: str | None = None

    def applies(self, text: str, device: str) -> bool:
        return self.device in (None, device) and any(pattern.search(text) for pattern in self.patterns)


def not_the_scripts(observation: Observation) -> Verdict | None:
    if excuse := _measured_fault(observation) or _not_as_the_user_would_run_it(observation):
        return excuse
    device = observation.context.device
    ending = _ending(observation)
    if observation.context.cuda_as_cpu and _NO_HALF_ON_CPU.search(ending):
        return cannot_run("This release has that half-precision operation on the GPU only.")
    if not _is_own_doing(observation, ending) and (rule := _rule_for(ending, device)):
        return Verdict(status=rule.status, reason=rule.reason)
    if device == "cuda" and not observation.used_gpu:
        return cannot_run("The script never used the GPU, so its result is the CPU's.")
    return None


def hint_from_output(observation: Observation) -> str | None:
    """For an ending whose cause may lie in C++ or in a child process, which can only print it."""
    error = observation.error
    if observation.succeeded or observation.timed_out or (error and error.type != "CalledProcessError"):
        return None
    rule = _rule_for("\n".join(complaints(observation.stderr)), observation.context.device)
    return f"Its output suggests another cause, which was not confirmed. {rule.reason}" if rule else None


def _measured_fault(observation: Observation) -> Verdict | None:
    if observation.succeeded:
        return None
    was_killed = observation.signal == signal.SIGKILL or _CHILD_WAS_KILLED.search(_ending(observation))
    if observation.oom_kill and was_killed:
        advice = "Raise the `memory` setting, lower --jobs, or make the script smaller."
        return machine_failed(f"Killed for lack of memory. {advice}")
    if observation.disk_full:
        return machine_failed("The disk is full. Free some space in the temporary folder (TMPDIR).")
    if not observation.started:
        cause = "within --timeout" if observation.timed_out else "at all; its standard error has the cause"
        return machine_failed(f"The script could not be started {cause}.")
    return None


def _not_as_the_user_would_run_it(observation: Observation) -> Verdict | None:
    if observation.lack:
        return cannot_run(_LACKS[observation.lack.kind].format(name=observation.lack.name))
    if observation.obstacle:
        return cannot_run(observation.obstacle)
    if observation.skip and observation.succeeded:
        return chose_not_to_run(observation.skip)
    return None


def _ending(observation: Observation) -> str:
    """The exception that ended the script, and those that it was raised from, as `Type: message`."""
    error = observation.error
    if error is None:
        return f"SystemExit: {observation.exit_message}" if observation.exit_message else ""
    if has_in_place_error(observation):
        return ""
    lines = [_own_words(each) for each in (error, *observation.causes)]
    if error.type == "AssertionError" and error.statement.startswith("assert "):
        lines.append(error.statement.partition("#")[0].partition(",")[0])
    return "\n".join(lines)


def _own_words(error: Raised) -> str:
    _, *after_frames = _FRAME.split(error.message)
    if after_frames:  # another process's traceback, in which only the last exception counts
        return after_frames[-1]
    if error.type != "AssertionError":
        return f"{error.type}: {error.message}"
    # pytest and unittest quote the values that were compared, which may be any text.
    first_line = error.message.strip().partition("\n")[0]
    return "" if re.match(r"""assert |['"\[({]""", first_line) else f"AssertionError: {first_line}"


def _is_own_doing(observation: Observation, ending: str) -> bool:
    """Some of a script's bugs end in the same exception as a fault of the machine."""
    if allocation := _ALLOCATION.search(ending):
        power = " kmgtpe".index(allocation[2].lower() or " ")
        return bool(float(allocation[1]) * 1024**power > _BEYOND_ANY_MACHINE)
    if re.search(r"Too many open files(?! in system)", ending):
        return observation.open_file_limit >= _USUAL_OPEN_FILE_LIMIT
    return bool(_BAD_KERNEL_INPUT.search(observation.gpu_error))


def _rule_for(text: str, device: str) -> _Rule | None:
    return next((rule for rule in _rules() if rule.applies(text, device)), None) if text else None


@cache
def _rules() -> list[_Rule]:
    return [_Rule(**entry) for entry in tomllib.loads(Path(__file__).with_suffix(".toml").read_text())["faults"]]
