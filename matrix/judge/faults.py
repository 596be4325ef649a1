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
_CHILD_WAS_KILLED = re.compile(
    r"signal: Killed|SIGKILL|exit status 137|^EOFError|BrokenProcessPool"
)
_NO_HALF_ON_CPU = re.compile(
    r"(?:not implemented for|not supported on CPUType for) '?(?:Half|BFloat16)"
)
_BAD_KERNEL_INPUT = re.compile(r"device-side assert|illegal memory access|misaligned address")
_RAISED_BY_TORCH = re.compile(
    "RuntimeError|AssertionError|OutOfMemoryError|AcceleratorError|CudaError|DeferredCudaCallError|InductorError"
    "|BackendCompilerFailed"
)
_LACKS_AN_INSTALL = ("ModuleNotFoundError", "PackageNotFoundError", "DistributionNotFound")
_NOT_IMPORTED = re.compile(
    r"ModuleNotFoundError: No module named '(?P<module>[\w.]+)'"
    r"|ImportError: cannot import name '(?P<name>\w+)' from [\w ]*'(?P<package>[\w.]+)'"
)
_NO_SPACE = "No space left on device"
_SUSPICIOUS_OUTPUT = re.compile(
    f"{_NO_SPACE}|std::bad_alloc|Cannot allocate memory|Thread creation failed"
    "|Found no NVIDIA driver|CUDA out of memory|Read-only file system"
)
_LACKS = {
    "not copied": "It needs {name}, which was not copied with it. Add --include {name}",
    "too large": "It needs {name}, which is too large to copy. Use a sample of it, or locally its absolute path.",
    "outside the container": "It needs {name}, which is not in the container. Use a relative path, and --include.",
    "program": "It runs {name}, which the image lacks. Use an --image that has it, or --backend local.",
    "not mounted": (
        "It needs {name}, which is too large to copy and could not be mounted. That takes user namespaces locally, "
        "and for a container an engine on this machine and files that all may read."
    ),
    "read-only": "It cannot open a file in {name}, which a container may only read, as nobody. Use --backend local.",
    "one disk": (
        "It renames or links a path, which the mount of {name} does not allow. "
        "Use shutil.move, or a sample of the data that is small enough to copy."
    ),
    "working folder": "It opens a file that is found only from another folder. Add --cwd {name}",
    "write": (
        "It writes to {name}, outside its own copy, and that was refused to protect your files. "
        "Use a relative path, or allow it with --allow-write."
    ),
    "write in the container": (
        "It writes to {name}, which its container does not allow. Use a relative path, and --keep to get the file."
    ),
    "perhaps a write": (
        "It was denied something, perhaps a write outside its own copy, which this machine refuses without saying so. "
        "Use a relative path, or allow it with --allow-write."
    ),
    "private copy": (
        "It moves or changes a file in a way that its private copy of {name} does not allow. "
        "Use a relative path, or allow it with --allow-write."
    ),
    "other name": (
        "It writes {name} by a relative path and reads it by an absolute one, or the reverse. "
        "In a cell those are two files. Use a relative path for both."
    ),
}


class _Rule(Strict):
    patterns: list[re.Pattern[str]]
    status: Literal["skipped", "error"]
    reason: str
    types: re.Pattern[str] = _RAISED_BY_TORCH
    traceback: re.Pattern[str] = re.compile("")
    device: str | None = None

    def applies(self, error: Raised, device: str) -> bool:
        if self.device not in (None, device) or not self.types.fullmatch(error.type):
            return False
        is_said = any(pattern.search(error.message) for pattern in self.patterns)
        return is_said and bool(self.traceback.search(error.traceback))


def not_the_scripts(observation: Observation) -> Verdict | None:
    if observation.lack:  # first, since reading a stand-in can end in any way
        return cannot_run(_LACKS[observation.lack.kind].format(name=observation.lack.name))
    if (
        excuse := _measured_fault(observation)
        or _did_not_run(observation)
        or _lacks_its_build(observation)
    ):
        return excuse
    device = observation.context.device
    for error in _endings(observation):
        if observation.context.cuda_as_cpu and _NO_HALF_ON_CPU.search(error.message):
            return cannot_run("This release has that half-precision operation on the GPU only.")
        if _is_own_doing(observation, error):
            break
        for rule in _rules():
            if rule.applies(error, device):
                return Verdict(status=rule.status, reason=rule.reason)
    if device == "cuda" and not observation.used_gpu:
        return cannot_run("The script never used the GPU, so its result is the CPU's.")
    return None


def machine_fault(observation: Observation) -> str | None:
    """What was measured to be wrong with the machine."""
    fault = _measured_fault(observation)
    return fault.reason if fault else None


def hint_from_output(observation: Observation) -> str | None:
    """For an ending whose cause may lie in C++ or in a child process, which can only print it."""
    error = observation.error
    if (
        observation.succeeded
        or observation.timed_out
        or (error and error.type != "CalledProcessError")
    ):
        return None
    printed = "\n".join(complaints(observation.stderr))
    suspicion = _SUSPICIOUS_OUTPUT.search(printed)
    return (
        f"It printed {suspicion[0]!r}. Whether that was the cause is not confirmed."
        if suspicion
        else None
    )


def _measured_fault(observation: Observation) -> Verdict | None:
    if observation.succeeded:
        return None
    ending = f"{observation.error.type}: {observation.error.message}" if observation.error else ""
    was_killed = observation.signal == signal.SIGKILL or _CHILD_WAS_KILLED.search(ending)
    if observation.oom_kill and was_killed:
        advice = "Raise the `memory` setting, lower --jobs, or make the script smaller."
        return machine_failed(f"Killed for lack of memory. {advice}")
    # A child process may fill the disk and clean up again between two measurements.
    was_full_for_a_moment = observation.disk_nearly_full and _NO_SPACE in observation.stderr
    if observation.disk_full or was_full_for_a_moment:
        return machine_failed("The disk is full. Free some space in the temporary folder (TMPDIR).")
    if not observation.started:
        cause = (
            "within --timeout"
            if observation.timed_out
            else "at all; its standard error has the cause"
        )
        return machine_failed(f"The script could not be started {cause}.")
    return None


def _did_not_run(observation: Observation) -> Verdict | None:
    if observation.obstacle:
        return cannot_run(observation.obstacle)
    if observation.skip and observation.succeeded:
        return chose_not_to_run(observation.skip)
    return None


def _lacks_its_build(observation: Observation) -> Verdict | None:
    context = observation.context
    for error in _endings(observation):
        module = _not_imported(error)
        if module in context.unbuilt_modules:
            return cannot_run(
                f"It needs {module}, which was not built here. {context.unbuilt_modules[module]}"
            )
        lacks_its_own = (
            module and "<env>/" not in error.message
        )  # which names the file that it was sought in
        if context.unbuilt and (error.type in _LACKS_AN_INSTALL or lacks_its_own):
            return cannot_run(
                f"It may have failed only because its project is not built. {context.unbuilt}"
            )
    return None


def _not_imported(error: Raised) -> str:
    """The dotted name that an import did not find, if any."""
    found = _NOT_IMPORTED.match(f"{error.type}: {error.message}")
    if found is None:
        return ""
    return found["module"] or f"{found['package']}.{found['name']}"


def _endings(observation: Observation) -> list[Raised]:
    """The exception that ended the script, and those that it was raised from."""
    error = observation.error
    if error is None:
        return (
            [Raised(type="SystemExit", message=observation.exit_message)]
            if observation.exit_message
            else []
        )
    if has_in_place_error(observation):
        return []
    endings = [_innermost(each) for each in (error, *observation.causes)]
    if error.type == "AssertionError" and error.statement.startswith("assert "):
        if re.search(
            r"(?m)^assert ", error.message
        ):  # pytest's, which quotes values that may be any text
            del endings[0]
        endings.append(Raised(type=error.type, message=error.statement))
    return endings


def _innermost(error: Raised) -> Raised:
    """A DataLoader worker's or another process's exception comes as a traceback in a message. Its last one counts."""
    _, *after_frames = _FRAME.split(error.message)
    if not after_frames:
        return error.model_copy(update={"message": error.message.strip()})
    name, _, message = after_frames[-1].partition(":")
    return Raised(
        type=name.strip().rpartition(".")[2], message=message.strip(), traceback=error.message
    )


def _is_own_doing(observation: Observation, error: Raised) -> bool:
    """Some of a script's bugs end in the same exception as a fault of the machine."""
    if allocation := _ALLOCATION.search(error.message):
        power = " kmgtpe".index(allocation[2].lower() or " ")
        return bool(float(allocation[1]) * 1024**power > _BEYOND_ANY_MACHINE)
    if re.search(r"Too many open files(?! in system)", error.message):
        return observation.open_file_limit >= _USUAL_OPEN_FILE_LIMIT
    return bool(_BAD_KERNEL_INPUT.search(observation.gpu_error))


@cache
def _rules() -> list[_Rule]:
    return [
        _Rule(**entry)
        for entry in tomllib.loads(Path(__file__).with_suffix(".toml").read_text())["faults"]
    ]
