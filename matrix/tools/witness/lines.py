"""Pairs the lines that two runs print or write, and measures how far apart their numbers are."""

import difflib
import itertools
import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from decimal import Decimal

from matrix.judge.output import is_the_scripts, steady
from matrix.tools.witness.record import Line
from matrix.tools.witness.series import Distances, Key, Point, Series

_NUMBER = re.compile(
    r"(?<![\w.])(?:-?0x[01]\.[0-9a-f]+p[-+]\d+"  # float.hex()
    r"|-?\d+\.\d+(?:[eE][-+]?\d{1,3})?(?!\d|\.\d)"  # a unit may follow, but not the rest of a version
    r"|-?(?:\d+\.?(?:[eE][-+]?\d{1,3})?|nan|inf)(?!\w|\.\d))"
)
_ROUNDING = 64 * 2**-23
_DIGITS_WITH_A_LOOSE_END = 5
"""From this many on, rounding often changes the last one."""
_DIGITS_OF_A_FORMAT = 3
_MOST_SHOWN = 3
_MOST_SEARCHED = 500


@dataclass(frozen=True)
class Printed:
    text: str
    form: str
    """The text without its numbers."""
    numbers: list[str]
    at: Line


@dataclass(frozen=True)
class Stream:
    """What one process has printed, or what stands in one file."""

    lines: list[Printed]
    versions: dict[str, str]
    saved_in: str = ""

    @classmethod
    def of(cls, lines: list[Line], torch: str, versions: dict[str, str], saved_in: str = "") -> "Stream":
        printed = []
        for line in lines:
            if is_the_scripts(line.text):
                text = steady(line.text, torch)
                form = "".join(_NUMBER.sub("#", text).split())
                printed.append(Printed(text, form, _NUMBER.findall(text), line))
        return cls(printed, versions, saved_in)

    def by_form(self) -> dict[str, list[Printed]]:
        groups = defaultdict(list)
        for line in self.lines:
            if line.numbers:
                groups[line.form].append(line)
        return groups


def add_numbers(found: Distances, key: Key, reference: Stream, other: Stream, *, is_same_code: bool) -> None:
    """A line is known by its words. Lines that only one side has are no difference: logging comes and goes."""
    ours, theirs = reference.by_form(), other.by_form()
    versions = {(version, other.versions.get(name)) for name, version in reference.versions.items()}
    new = [lines for form, lines in theirs.items() if form not in ours and _has_decimals(lines)]
    lost = []
    for form, lines in ours.items():
        partner = theirs.get(form) or _take_a_reworded(lines, new)
        if partner is None:
            lost += lines if _has_decimals(lines) else []
            continue
        pairs = _in_line(lines, partner)
        for column in range(len(lines[0].numbers)):
            series = _series(pairs, column, versions, other.saved_in)
            series.is_guessed = form not in theirs
            found.series[*key, form, column] = series
    if new and not is_same_code:
        numbers = {number for lines in new for line in lines for number in line.numbers}
        if gone := [line for line in lost if not numbers.issuperset(line.numbers)]:
            found.doubts.append(f"It cannot tell which line stands for the reference's `{gone[0].text[:100]}`.")


def first_unlike_lines(reference: Stream, other: Stream, unsteady_forms: Collection[object]) -> list[tuple[str, str]]:
    """A side that has no line there gets an empty one."""
    ours, theirs = (
        [line.text for line in each.lines if line.form not in unsteady_forms] for each in (reference, other)
    )
    start = next((index for index, pair in enumerate(zip(ours, theirs, strict=False)) if pair[0] != pair[1]), None)
    start = min(len(ours), len(theirs)) if start is None else start
    ours, theirs = ours[start : start + _MOST_SEARCHED], theirs[start : start + _MOST_SEARCHED]
    unlike: list[tuple[str, str]] = []
    for tag, our_start, our_end, their_start, their_end in difflib.SequenceMatcher(None, ours, theirs).get_opcodes():
        if tag != "equal":
            unlike += itertools.zip_longest(ours[our_start:our_end], theirs[their_start:their_end], fillvalue="")
    return unlike[:_MOST_SHOWN]


def _has_decimals(lines: list[Printed]) -> bool:
    return any("." in number for line in lines for number in line.numbers)


def _take_a_reworded(lines: list[Printed], candidates: list[list[Printed]]) -> list[Printed] | None:
    for candidate in candidates if _has_decimals(lines) else ():
        if (len(candidate), len(candidate[0].numbers)) == (len(lines), len(lines[0].numbers)):
            candidates.remove(candidate)
            return candidate
    return None


def _in_line(ours: list[Printed], theirs: list[Printed]) -> list[tuple[int, Printed, Printed]]:
    """Each pair with our count. If one side prints it more often, they are paired where their steps agree."""
    if len(ours) == len(theirs):
        return [(index, line, theirs[index]) for index, line in enumerate(ours)]
    our_steps, their_steps = defaultdict(list), defaultdict(list)
    for index, line in enumerate(ours):
        our_steps[line.at.step].append(index)
    for line in theirs:
        their_steps[line.at.step].append(line)
    pairs = []
    for step, indices in our_steps.items():
        if len(indices) == len(their_steps[step]):
            pairs += [(index, ours[index], line) for index, line in zip(indices, their_steps[step], strict=True)]
    return pairs


def _series(
    pairs: list[tuple[int, Printed, Printed]], column: int, versions: Collection[object], saved_in: str
) -> Series:
    series = Series("saved" if saved_in else "printed", "", saved_in=saved_in, is_number=True, digits=0)
    for index, ours, theirs in pairs:
        numbers = (ours.numbers[column], theirs.numbers[column])
        if numbers[0] == numbers[1] or numbers in versions:
            continue
        series.points += _points(index, numbers, ours, theirs)
        series.digits = max(series.digits, _digits(numbers[0]))
        series.file, series.line = theirs.at.file, theirs.at.line
    return series


def _points(index: int, numbers: tuple[str, str], ours: Printed, theirs: Printed) -> Iterator[Point]:
    """Nothing for one number in two formats."""
    first, second = map(_value, numbers)
    coarser, finer = sorted(numbers, key=_last_place, reverse=True)
    is_another_format = _last_place(coarser) > _last_place(finer) and _digits(coarser) >= _DIGITS_OF_A_FORMAT
    distance, size, floor = math.inf, 0.0, 0.0
    if math.isfinite(first) and math.isfinite(second):
        distance, size = abs(first - second), max(abs(first), abs(second))
    if distance == 0 or (is_another_format and distance <= 0.501 * _last_place(coarser)):
        return
    if not all(number.lstrip("-").isdigit() for number in numbers):
        floor = _ROUNDING * size + _last_place(coarser) * (_digits(coarser) >= _DIGITS_WITH_A_LOOSE_END)
    step = None if theirs.at.file is None and not theirs.at.step else theirs.at.step
    yield Point(index, step, distance, size, floor, None, ours.text, theirs.text)


def _value(number: str) -> float:
    return float.fromhex(number) if "x" in number else float(number)


def _last_place(number: str) -> float:
    if "x" in number or not math.isfinite(_value(number)):
        return 0.0
    return 10.0 ** min(int(Decimal(number).as_tuple().exponent), 308)


def _digits(number: str) -> int:
    return 17 if "x" in number else len(Decimal(number).as_tuple().digits)
