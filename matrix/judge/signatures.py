"""Names a failure by what stays the same across releases, Pythons and devices."""

import re
import signal

from matrix.observation import Raised, StoredObservation

IN_PLACE = "modified by an inplace operation"
_AUTOGRAD_ERRORS = re.compile(
    rf"{IN_PLACE}|backward through the graph a second time|leaf Variable that requires grad"
    r"|leaf variable has been moved"
    r"|[Aa] view (was created in no_grad mode )?and (is being|its base or another view)"
    r".* modified inplace"
)
# As Python writes a frame, and as pytest does. Paths outside the target start with < or /.
_OWN_FRAME = re.compile(r'(?m)^\s*File "([^</"][^"]*)", line (\d+)|^([^\s</][^\s:]*\.py):(\d+): ')
_ANY_FRAME = re.compile(r'(?m)^\s*File "([^"]*)", line \d+|^(\S+\.py):\d+: ')
_FROM_A_RANK = re.compile(r"\s*-- Process \d+ terminated with the following error")
_TAIL = 4000
_LONGEST = 300
# Whether a weight is saved as itself or through a view is a detail that changes between releases.
_VIEW_NODES = {
    "T",
    "AsStrided",
    "Unsqueeze",
    "Squeeze",
    "View",
    "UnsafeView",
    "Transpose",
    "Permute",
    "Expand",
}
_TEST_COUNTS = (
    r"\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|warning|error)"
    r"|no tests ran|Ran \d+ test"
)
_TEST_TIMING = re.compile(
    rf"(?m)^=* ?((?:{_TEST_COUNTS}).*) in [\d.]+ ?s(?:econds)?(?: \([\d:]+\))? ?=*$"
)
_DRIFT = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\s*\((?:\w+ at|Triggered internally at) \S+:\d+\.?\)", ""),  # C++ locations
        (r"\s+at \"?\S+\.(?:cpp|cc|c|cu|cuh|h)\"?:\d+", ""),
        (r"\.? Did you (?:mean|forget).*", ""),  # Python 3.13 appends guesses
        (r"\s*\((?:<env>|/|unknown location)[^)]*\)", ""),  # where a module was imported from
        # Python 3.10 puts the class before the function's name.
        (r"\b[\w.<>]+\.(\w+\(\) (?:got|missing|takes))", r"\1"),
        (r"\btorch\.cuda\.(\w+Tensor)", r"torch.\1"),
        (r"\b(?:cpu|cuda(?::\d+)?|CPU|CUDA)\b", "DEVICE"),
        (r"(?<=\w)_(?:cpu|cuda)\b", ""),  # kernel names
        (r"Backward\d\b", "Backward"),
        (r"0x[0-9a-fA-F]{6,}", "ADDRESS"),
        # A launcher's command has its environment's Python, and often a port that was free.
        (r"(Command '\[')[^']*/python[\d.]*'", r"\1python'"),
        (r"(port(?:', '|[ =]))\d{4,5}\b", r"\1N"),
        (r"<tmp>[^\s'\"]*", "TEMPORARY"),
        (r"\b(pid(?:\(s\))?|process) \d+", r"\1 N"),
        # Decimals are measured values.
        (r"(?<![\w.])-?(?:\d+\.\d+(?:e[-+]?\d+)?|\d+e[-+]?\d+)(?![\w]|\.\d)", "N"),
    ]
]


def signature(observation: StoredObservation) -> str | None:
    """Returns a short text that identifies how the run failed, or None if it passed."""
    if observation.timed_out:
        return "timeout"
    if observation.signal:
        return signal_name(observation.signal)
    if observation.error:
        kind = observation.error.type
        if kind == "Exception" and _FROM_A_RANK.match(observation.error.message):
            kind = "ProcessRaisedException"  # as `spawn` calls it from 1.8 on
        return f"{kind}: {_essence(observation.error)}"[:_LONGEST].rstrip(": ")
    if not observation.exit_code:
        return None
    # With no exception, the last message tells one failure from another. It may come from
    # sys.exit("..."), or be unittest's error.
    said = complaints(observation.stderr)
    errors = [line for line in said if re.match(r"[\w.]*(?:Error|Exception)\b", line)]
    last_words = (errors or said or [""])[-1]
    return f"exit code {observation.exit_code}: {without_drift(last_words)}"[:_LONGEST].rstrip(": ")


def has_in_place_error(seen: StoredObservation) -> bool:
    """Whether the run raised the in-place error, even wrapped in another exception."""
    return seen.error is not None and IN_PLACE in seen.error.message + seen.error.traceback


def shows_an_autograd_error(seen: StoredObservation) -> bool:
    """Whether the run shows the in-place error, or a related error of autograd.

    A child process leaves only printed text, so this is a reason to look and never a verdict.
    """
    if seen.error and _AUTOGRAD_ERRORS.search(seen.error.message + seen.error.traceback):
        return True
    if seen.error:
        child_may_have_failed = seen.error.type == "CalledProcessError"
    else:
        child_may_have_failed = bool(seen.exit_code)
    raised = (line for line in seen.stderr.splitlines() if "RuntimeError" in line)
    return child_may_have_failed and any(map(_AUTOGRAD_ERRORS.search, raised))


def own_frames(traceback: str) -> list[tuple[str, int]]:
    """The file and line of each frame that is the target's own, outermost first."""
    found = (tuple(filter(None, groups)) for groups in _OWN_FRAME.findall(traceback))
    return [(file, int(line)) for file, line in found]


def raising_package(traceback: str) -> str | None:
    """The installed package that has the innermost frame. A function in C has no frame."""
    files = [python or pytest for python, pytest in _ANY_FRAME.findall(traceback)]
    package = re.search(r"-packages/(\w+)", files[-1]) if files else None
    return package[1] if package else None


def without_timing(text: str) -> str:
    """Removes the duration from the last line of pytest and unittest."""
    return _TEST_TIMING.sub(r"\1", text)


def without_drift(text: str) -> str:
    """Removes the details of a message that change between releases, machines and runs."""
    text = without_timing(text[: 4 * _LONGEST])
    for pattern, replacement in _DRIFT:
        text = pattern.sub(replacement, text)
    return " ".join(text.split()).rstrip(".")


def complaints(stderr: str) -> list[str]:
    """The last lines of standard error that are neither a warning nor quoted source."""
    return [
        line for line in stderr[-_TAIL:].splitlines() if line[:1].strip() and "Warning" not in line
    ]


def signal_name(number: int) -> str:
    return signal.Signals(number).name if number in set(signal.Signals) else f"signal {number}"


def _essence(error: Raised) -> str:
    if IN_PLACE in error.message:
        return _in_place(error.message)
    lines = [line.strip() for line in error.message.splitlines() if line.strip()]
    if not lines:
        return error.statement  # all that tells two bare asserts apart
    # The error of a DataLoader worker or of TorchScript comes last, after a fixed preamble.
    text = lines[-1] if "Traceback" in error.message else lines[0]
    if error.type == "WrongResult":
        text = re.sub(r"(?<![\w.])(?:\d+(?![\w.])|nan\b|inf\b)", "N", text)
    return without_drift(text)


def _in_place(message: str) -> str:
    shape = re.search(r"\[\w[\w.]* \[([\d, ]*)\]\]", message)
    node = re.search(r"output \d+ of (\w+?)(?:Backward)?\d*,", message)

    tensor = "a tensor"
    if shape:
        # Up to 1.10, Conv1d saves its weight as a 4-D view with a third dimension of 1.
        tensor = re.sub(r"^(\[\d+, \d+), 1(, \d+\])$", r"\1\2", f"[{shape[1]}]")
    origin = f" from {node[1]}" if node and node[1] not in _VIEW_NODES else ""
    return f"{tensor}{origin} was {IN_PLACE}"
