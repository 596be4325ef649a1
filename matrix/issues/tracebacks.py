"""Finds the error that an issue reports."""

import itertools
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from matrix.issues.code import SLIPS

_MARGIN = re.compile(r"(?:> ?)*(?:\d{4}-\d\d-\d\dT[\d:.]+Z )?(?:\[rank\d+\]: ?|E {3,})?")
_NAME = r"(?:\w+\.){0,8}(?P<type>(?:[A-Z_]\w*)?(?:Error|Exception)|StopIteration|KeyboardInterrupt)"
_OWN_LINE = re.compile(rf"[\s*`]*{_NAME}[*`]*(?P<colon>:|$)(?P<message>.*)")
_ENDS_A_TRACEBACK = re.compile(
    r"(?:\w+\.){0,8}(?P<type>[A-Z_]\w*[a-z]\w*)(?P<colon>:|$)(?P<message>.*)"
)
_IN_PROSE = re.compile(rf"(?<![\w.]){_NAME}(?P<colon>:)(?P<message> [^`]+)")
_IN_PLACE = re.compile(
    r"one of the variables needed for gradient computation has been modified by [^`\"]+"
)
_FRAME = re.compile(r"""\s*(?:File ["'].*["'], line \d|-+> +\d+ )""")
_GOES_ON = re.compile(
    r"During handling of the above|The above exception was|Original Traceback|Traceback of TorchS"
)
_ARROW = re.compile(r"\s*-+> +\d+ (.*)")
_EXPECTED_BEHAVIOUR = re.compile(r"(?i)expected (?:behaviou?r|results?|output)\W*$")
_CRASHES = {
    "Segmentation fault": "SIGSEGV",
    "Floating point exception": "SIGFPE",
    "Aborted (core dumped)": "SIGABRT",
}
_IN_A_LOG = re.compile(r"(?m):\d+: \w*Warning: |\(core dumped\)|^Segmentation fault|\.cuh?:\d+: ")
_IN_A_KERNEL = re.compile(r"\.cuh?:\d+.*block: \[.*?(Assertion `.*` failed)")
_OF_ARGPARSE = re.compile(r"\S+\.py: error: (.*)")
KERNEL_ASSERTION = "CUDA kernel"
"""Stands for the class of an error that only a kernel has printed."""
_ONLY_PASS_IT_ON = ("ChildFailedError", "CalledProcessError", "ProcessRaisedException")
_LONGEST = 2000
_ENDS_TRACEBACK, _STANDS_ALONE, _IS_MENTIONED = range(3)
"""How surely a line shows the reported error, the surest first."""


@dataclass(frozen=True)
class ReportedError:
    type: str
    """The class's name, without its module. For a crash, the signal's: SIGSEGV."""
    message: str
    line: int
    """The number of the line on which the issue shows it."""

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.type, self.message)))


def reported_errors(post: str, code_lines: Collection[int]) -> list[ReportedError]:
    """Returns the distinct errors that the post shows most surely, its likeliest subject first."""
    found = list(_errors(plain_lines(post), code_lines))
    surest = min((sureness for sureness, _ in found), default=None)
    errors: dict[str, ReportedError] = {}
    for sureness, error in found:
        if sureness == surest:
            errors.setdefault(str(error), error)
    return sorted(errors.values(), key=lambda error: error.type in SLIPS)


def every_error(post: str) -> list[ReportedError]:
    """Returns the reported errors, and then all others, also those earlier in a chain.

    A launcher's own error comes last, since it only says that the script has failed.
    """
    lines = plain_lines(post)
    errors = {str(error): error for error in reported_errors(post, ())}
    for number, line in enumerate(lines, 1):
        if found := _error_at(line, lines[number : number + 1], number, is_in_traceback=False):
            errors.setdefault(str(found[1]), found[1])
    return sorted(errors.values(), key=lambda error: error.type in _ONLY_PASS_IT_ON)


def is_a_log(text: str) -> bool:
    """Whether it has a traceback, a warning, a crash, or an error on a line of its own."""
    lines = plain_lines(text)
    on_their_own = filter(None, map(_OWN_LINE.fullmatch, lines))
    has_an_error = any(match["message"].strip() for match in on_their_own)
    is_printed = _IN_PLACE.search(text) or _IN_A_LOG.search(text)
    return has_an_error or any(map(_FRAME.match, lines)) or bool(is_printed)


def quoted_lines(post: str) -> set[str]:
    """Returns the source lines that the post's tracebacks show."""
    lines = plain_lines(post)
    below_frames = {below for line, below in itertools.pairwise(lines) if _FRAME.match(line)}
    at_arrows = {arrow[1] for line in lines if (arrow := _ARROW.match(line))}
    return {line.strip() for line in below_frames | at_arrows}


def plain_lines(post: str) -> list[str]:
    lines = re.sub(r"\x1b\[[\d;]*m", "", post).split("\n")
    return [_MARGIN.sub("", line[:_LONGEST], count=1).rstrip() for line in lines]


def _errors(lines: list[str], code_lines: Collection[int]) -> Iterator[tuple[int, ReportedError]]:
    """Yields each error with its sureness.

    Of chained exceptions it yields only the last, which is the one that ended the script.
    """
    last: tuple[int, ReportedError] | None = None
    is_in_traceback = is_only_expected = False
    for index, line in enumerate(lines):
        number = index + 1
        if number in code_lines:
            line = "#" + line.partition("#")[2]
        elif heading := re.match(r"(?:#{2,6} |\*\*)(.*)", line):
            is_only_expected = bool(_EXPECTED_BEHAVIOUR.match(heading[1]))
        if _GOES_ON.search(line):
            last = None
        if _FRAME.match(line):
            is_in_traceback = True
        found = _error_at(line, lines[number : number + 1], number, is_in_traceback=is_in_traceback)
        if found is None:
            if "```" in line:
                is_in_traceback = False
            continue
        sureness, error = found
        if sureness == _ENDS_TRACEBACK:
            is_in_traceback = False
        if last:
            yield last
        is_only_hoped_for = is_only_expected and sureness != _ENDS_TRACEBACK
        last = None if is_only_hoped_for else (sureness, error)
    if last:
        yield last


def _error_at(
    line: str, below: list[str], number: int, *, is_in_traceback: bool
) -> tuple[int, ReportedError] | None:
    for words, signal in _CRASHES.items():
        if words.lower() in line.lower() and "Error" not in line:
            sureness = _STANDS_ALONE if words in line else _IS_MENTIONED
            return sureness, ReportedError(signal, "", number)
    if assertion := _IN_A_KERNEL.search(line):
        return _STANDS_ALONE, ReportedError(KERNEL_ASSERTION, assertion[1], number)
    if refusal := _OF_ARGPARSE.fullmatch(line.strip()):
        return _STANDS_ALONE, ReportedError("error", refusal[1], number)
    match = _OWN_LINE.fullmatch(line)
    if is_in_traceback and not match and re.match(r"\w+\.\w", line):
        # The class may have any name, such as torch._dynamo.exc.Unsupported.
        match = _ENDS_A_TRACEBACK.fullmatch(line)
    sureness = _ENDS_TRACEBACK if is_in_traceback else _STANDS_ALONE
    if match is None:
        match, sureness = _IN_PROSE.search(line), _IS_MENTIONED
    if match is None and (untyped := _IN_PLACE.search(line)):
        return _IS_MENTIONED, ReportedError("RuntimeError", untyped[0], number)
    if match is None:
        return None
    # People write these two words as labels above an error.
    if match["type"] == "Error" or (match["type"] == "Exception" and not is_in_traceback):
        return None
    message = match["message"].strip(" *`")
    if sureness == _IS_MENTIONED and (in_quotes := re.fullmatch(r'"([^"]+)"\W*', message)):
        message = in_quotes[1]
    goes_on_below = match["colon"] and (not message or message.endswith(":"))
    if goes_on_below and below and "```" not in below[0]:
        message = f"{message} {below[0].strip()}".strip()
    return sureness, ReportedError(match["type"], message, number)
