"""Decides whether two runs printed the same, apart from times, addresses and rounding."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import zip_longest

from matrix.judge.signatures import without_timing
from matrix.observation import StoredObservation

_DAY = (
    r"(?:\d{4}[-/]\d\d[-/]\d\d|\d\d/\d\d(?:/\d{2,4})?"
    r"|(?:[A-Z][a-z]{2} )?[A-Z][a-z]{2} +\d\d?|[IWEF]\d{4})"
)
_CLOCK = r"\d\d?:\d\d:\d\d(?:[.,]\d+)?(?: ?[AP]M)?(?:Z|[-+]\d\d:?\d\d)?"
_UNIT = (
    r"(?:[mnuµ]?s|secs?|seconds?|mins?|minutes?"
    r"|(?:it|samples|img|images|steps|tokens)/s(?:ec)?|s/it)"
)
_PLACEHOLDERS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (rf"(?:{_DAY}[ T_])?{_CLOCK}(?: \d{{4}}\b)?", "<time>"),
        (r"\d{4}-?\d\d-?\d\d[-_T]\d\d-?\d\d-?\d\d", "<time>"),  # in the names of log folders
        (r"(?<![\d.])1[5-9]\d{8}\.\d+", "<time>"),  # time.time()
        (rf"(?<![\w.])\d+(?:\.\d+)?(?:e-?\d+)? ?{_UNIT}(?![\w/])", "<duration>"),
        (r"(?i)\b((?:time|elapsed|took|duration)\W{1,3})\d+\.\d+(?:e-?\d+)?", r"\1<duration>"),
        (r"0x[0-9a-fA-F]{6,}", "<address>"),
        (r"Backward\d\b", "Backward"),
    ]
]
# A warning with its line of source, a line of torch's own C++ log, and a progress bar.
_LOG_NOISE = re.compile(
    r"(?m)^.*:\d+: \w*Warning: .*\n?(?:  .*\n?)?"
    r"|^\[?[WIE](?:\d{3,4} .*)? \S+\.(?:cpp|cc|h):\d+\].*\n?"
    r"|^.*(?:\r|it/s\]|it/s, |s/it\]).*\n?"
)
_DECIMAL = re.compile(r"(?<![\w.])(-?\d+\.\d*(?:e[-+]?\d{1,3})?|-?\d+e[-+]?\d{1,3})(?!\w|\.\d)")
_LEAST_DIGITS = 3
_RELATIVE_TOLERANCE = Decimal("1e-4")
_NOISE_BELOW = Decimal("1e-6")


def printed(seen: StoredObservation, torch: str | None = None) -> str:
    """Returns standard output and then standard error, in a form that can be compared.

    Warnings are left out. Many scripts print torch's version, so that is masked if it is given.
    """
    logged = seen.stderr
    for warning in seen.warnings:
        logged = logged.replace(warning, warning.partition("\n")[0])
    logged = _LOG_NOISE.sub("", logged.replace("\r\n", "\n")).strip("\n")
    text = ""
    for part in (seen.stdout, logged):
        if part:
            text += part.removesuffix("\n") + "\n"
    return mask_varying_text(text, torch)


def is_script_output(line: str) -> bool:
    """False for a warning, a line of torch's C++ log, or a progress bar."""
    return not _LOG_NOISE.match(line)


def mask_varying_text(text: str, torch: str | None = None) -> str:
    """Replaces each time, duration and address, and torch's version, with a placeholder."""
    text = without_timing(text)
    if torch:
        text = re.sub(rf"(?<![\d.]){re.escape(torch)}(\+[\w.]+)?(?!\d)", "<torch>", text)
    for pattern, replacement in _PLACEHOLDERS:
        text = pattern.sub(replacement, text)
    return text


def outputs_agree(first: str, second: str) -> bool:
    return first == second or next(differing_lines(first, second), None) is None


def differing_lines(first: str, second: str) -> Iterator[tuple[str, str]]:
    for one, another in zip_longest(first.splitlines(), second.splitlines(), fillvalue=""):
        if one != another and not _lines_agree(one, another):
            yield one, another


def _lines_agree(first: str, second: str) -> bool:
    # The odd pieces are the decimals. Spaces are ignored, since torch pads a tensor's numbers.
    ours, theirs = _DECIMAL.split(first), _DECIMAL.split(second)
    if [text.split() for text in ours[::2]] != [text.split() for text in theirs[::2]]:
        return False
    return all(map(_numbers_agree, map(Decimal, ours[1::2]), map(Decimal, theirs[1::2])))


def _numbers_agree(first: Decimal, second: Decimal) -> bool:
    """Allows for rounding, except in a number as short as 0.2, where every digit matters."""
    larger = max(abs(first), abs(second))
    _, digits, exponent = larger.as_tuple()
    if len(digits) < _LEAST_DIGITS:
        return first == second
    last_place = Decimal(10) ** int(exponent)
    return larger < _NOISE_BELOW or abs(first - second) <= max(
        last_place, _RELATIVE_TOLERANCE * larger
    )
