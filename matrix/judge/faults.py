"""Recognises runs that failed for a reason outside the script, such as a full disk.

Only a measurement, or the exception that ended the script, may change a status. What the script
printed only gives a hint.
"""

import re
import signal
import sys
import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

from matrix.files import Strict
from matrix.judge.signatures import complaints, has_in_place_error
from matrix.judge.verdict import Verdict, cannot_run, chose_not_to_run, machine_failed
from matrix.observation import Context, Observation, Raised

_LARGEST_SANE_ALLOCATION = 10**12
"""One allocation of more bytes than this is a bug in the script."""
_USUAL_OPEN_FILE_LIMIT = 1024
_ALLOCATION = re.compile(r"(?i)(?:tried|unable) to allocate (\d+(?:\.\d*)?) ?([kmgtpe]?)")
_FRAME = re.compile(r'\n +File ".*\n(?: {4}.*\n)*')
_CHILD_WAS_KILLED = re.compile(
    r"signal: Killed|SIGKILL|exit status 137|^EOFError|BrokenProcessPool"
)
_NOT_MAPPED = "The script needs a GPU for something that --cuda-as-cpu does not map."
_BAD_KERNEL_INPUT = re.compile(r"device-side assert|illegal memory access|misaligned address")
_RAISED_BY_TORCH = re.compile(
    "RuntimeError|AssertionError|OutOfMemoryError|AcceleratorError|CudaError"
    "|DeferredCudaCallError|InductorError|BackendCompilerFailed"
)
_NOT_INSTALLED_ERRORS = ("ModuleNotFoundError", "PackageNotFoundError", "DistributionNotFound")
_NOT_IMPORTED = re.compile(
    r"ModuleNotFoundError: No module named '(?P<module>[\w.]+)'"
    r"|ImportError: cannot import name '(?P<name>\w+)' from [\w ]*'(?P<package>[\w.]+)'"
)
_NO_MODULE = re.compile(r"ModuleNotFoundError: No module named '(\w+)'")
_NO_SPACE = "No space left on device"
_SUSPICIOUS_OUTPUT = re.compile(
    f"{_NO_SPACE}|std::bad_alloc|Cannot allocate memory|Thread creation failed"
    "|Found no NVIDIA driver|CUDA out of memory|Read-only file system"
)
_LACK_REASONS = {
    "not copied": "It needs {name}, which was not copied with it. Add --include {name}",
    "too large": (
        "It needs {name}, which is too large to copy. "
        "Use a sample of it, or locally its absolute path."
    ),
    "outside the container": (
        "It needs {name}, which is not in the container. Use a relative path, and --include."
    ),
    "program": (
        "It runs {name}, which the image lacks. Use an --image that has it, or --backend local."
    ),
    "not mounted": (
        "It needs {name}, which is too large to copy and could not be mounted. "
        "That takes user namespaces locally, "
        "and for a container an engine on this machine and files that all may read."
    ),
    "read-only": (
        "It cannot open a file in {name}, which a container may only read, as the user `nobody`. "
        "Use --backend local."
    ),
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
        "It writes to {name}, which its container does not allow. "
        "Use a relative path, and --keep to get the file."
    ),
    "perhaps a write": (
        "It was denied something, perhaps a write outside its own copy, "
        "which this machine refuses without saying so. "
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


class _FaultRule(Strict):
    """An entry of faults.toml: an exception that is the fault of the machine or the build."""

    patterns: list[re.Pattern[str]]
    status: Literal["skipped", "error"]
    reason: str
    types: re.Pattern[str] = _RAISED_BY_TORCH
    traceback: re.Pattern[str] = re.compile("")
    device: str | None = None
    mapped: bool | None = None
    needs_gpu: bool = False
    needs_display: bool = False

    def applies(self, error: Raised, context: Context) -> bool:
        if self.device not in (None, context.device) or not self.types.fullmatch(error.type):
            return False
        if self.mapped not in (None, context.cuda_as_cpu):
            return False
        if not any(pattern.search(error.message) for pattern in self.patterns):
            return False
        return bool(self.traceback.search(error.traceback))


def outside_fault(observation: Observation) -> Verdict | None:
    """Returns a `skipped` or `error` verdict if the run says nothing about the script."""
    # This comes first, because a script that reads a placeholder file can end in any way.
    if observation.lack:
        return cannot_run(_LACK_REASONS[observation.lack.kind].format(name=observation.lack.name))
    for check in (_measured_fault, _did_not_run, _lacks_its_build):
        if verdict := check(observation):
            return verdict
    if rule := _rule_for(observation):
        if rule.needs_gpu and observation.context.cuda_as_cpu:
            return cannot_run(_NOT_MAPPED)
        return Verdict(status=rule.status, reason=rule.reason)
    if observation.context.device == "cuda" and not observation.used_gpu:
        return cannot_run("The script never used the GPU, so its result is the CPU's.")
    return None


def needs_a_gpu(observation: Observation) -> bool:
    rule = _rule_for(observation)
    return rule is not None and rule.needs_gpu


def stumbled_on_a_cut_pass(observation: Observation) -> bool:
    """Whether the script was ended by the StopIteration with which --batches ends a pass."""
    return any(error.type == "PassWasCut" for error in _final_exceptions(observation))


def lacks_a_display_library(observation: Observation) -> bool:
    rule = _rule_for(observation)
    return rule is not None and rule.needs_display


def modules_not_found(observation: Observation) -> list[str]:
    """The top-level modules for whose lack the script ended, apart from Python's and torch's."""
    names = []
    for error in _final_exceptions(observation):
        if error.type in ("ImportError", "ModuleNotFoundError"):
            # A library may have caught the first error, and raised one in its own words.
            names += _NO_MODULE.findall(f"{error.traceback}\n{error.type}: {error.message}")[-1:]
    return [name for name in names if name not in ("torch", *sys.stdlib_module_names)]


def machine_fault(observation: Observation) -> str | None:
    """Returns what was measured to be wrong with the machine, if anything."""
    fault = _measured_fault(observation)
    return fault.reason if fault else None


def hint_from_output(observation: Observation) -> str | None:
    """Quotes a likely cause from standard error, since C++ and child processes can only print."""
    if observation.succeeded or observation.timed_out:
        return None
    if observation.error and observation.error.type != "CalledProcessError":
        return None
    printed = "\n".join(complaints(observation.stderr))
    suspicion = _SUSPICIOUS_OUTPUT.search(printed)
    if suspicion is None:
        return None
    return f"It printed {suspicion[0]!r}. Whether that was the cause is not confirmed."


def _rule_for(observation: Observation) -> _FaultRule | None:
    for error in _final_exceptions(observation):
        if _is_script_bug(observation, error):
            break
        for rule in _rules():
            if rule.applies(error, observation.context):
                return rule
    return None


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
        if observation.timed_out:
            return machine_failed("The script could not be started within --timeout.")
        return machine_failed(
            "The script could not be started at all; its standard error has the cause."
        )
    return None


def _did_not_run(observation: Observation) -> Verdict | None:
    if observation.obstacle:
        return cannot_run(observation.obstacle)
    if observation.skip and observation.succeeded:
        return chose_not_to_run(observation.skip)
    return None


def _lacks_its_build(observation: Observation) -> Verdict | None:
    context = observation.context
    for error in _final_exceptions(observation):
        module = _not_imported(error)
        if module in context.unbuilt_modules:
            why = context.unbuilt_modules[module]
            return cannot_run(f"It needs {module}, which was not built here. {why}")
        # The message names the file that was searched. One under <env>/ is not the project's.
        lacks_its_own = module and "<env>/" not in error.message
        if context.unbuilt and (error.type in _NOT_INSTALLED_ERRORS or lacks_its_own):
            return cannot_run(
                f"It may have failed only because its project is not built. {context.unbuilt}"
            )
    return None


def _not_imported(error: Raised) -> str:
    """Returns the dotted name that an import did not find, or "" for another error."""
    found = _NOT_IMPORTED.match(f"{error.type}: {error.message}")
    if found is None:
        return ""
    return found["module"] or f"{found['package']}.{found['name']}"


def _final_exceptions(observation: Observation) -> list[Raised]:
    """Returns the exception that ended the script, and those that it was raised from."""
    error = observation.error
    if error is None:
        if observation.exit_message:
            return [Raised(type="SystemExit", message=observation.exit_message)]
        return []
    if has_in_place_error(observation):
        return []
    exceptions = [_innermost(each) for each in (error, *observation.causes)]
    if error.type == "AssertionError" and error.statement.startswith("assert "):
        # pytest's message quotes the compared values, which may be any text.
        if re.search(r"(?m)^assert ", error.message):
            del exceptions[0]
        exceptions.append(Raised(type=error.type, message=error.statement))
    return exceptions


def _innermost(error: Raised) -> Raised:
    """Unwraps the exception of another process, such as a DataLoader worker.

    It arrives as a traceback inside the message, and the last exception in that counts.
    """
    _, *after_frames = _FRAME.split(error.message)
    if not after_frames:
        return error.model_copy(update={"message": error.message.strip()})
    name, _, message = after_frames[-1].partition(":")
    return Raised(
        type=name.strip().rpartition(".")[2], message=message.strip(), traceback=error.message
    )


def _is_script_bug(observation: Observation, error: Raised) -> bool:
    """Whether this is one of the bugs that end in the same exception as a fault of the machine."""
    if allocation := _ALLOCATION.search(error.message):
        power = " kmgtpe".index(allocation[2].lower() or " ")
        return bool(float(allocation[1]) * 1024**power > _LARGEST_SANE_ALLOCATION)
    if re.search(r"Too many open files(?! in system)", error.message):
        return observation.open_file_limit >= _USUAL_OPEN_FILE_LIMIT
    return bool(_BAD_KERNEL_INPUT.search(observation.gpu_error))


@cache
def _rules() -> list[_FaultRule]:
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
    return [_FaultRule(**entry) for entry in table["faults"]]
