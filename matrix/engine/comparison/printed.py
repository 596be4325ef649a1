"""Takes printed lines apart into words and numbers, and pairs them between two runs."""

import difflib
import itertools
import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, TypeVar

from matrix.engine.comparison.record import ProcessRecord, RunRecord, TextLine, WrittenFile
from matrix.engine.comparison.series import Distances, Key, Point, Series
from matrix.judge.output import is_the_scripts, steady

_NUMBER = re.compile(
    r"(?<![\w.])(?:-?0x[01]\.[0-9a-f]+p[-+]\d+"  # float.hex()
    r"|-?\d+\.\d+(?:[eE][-+]?\d{1,3})?(?!\d|\.\d)"  # a unit may follow, but not the rest of a version
    r"|-?(?:\d+\.?(?:[eE][-+]?\d{1,3})?|nan|inf)(?!\w|\.\d))"
)
_AUTOGRAD = re.compile(r",?\s*(grad_fn=<[^>]*>|requires_grad=True)")
"""What a printed tensor shows of how it was made."""
_PROGRESS_BAR = re.compile(r"(?:/s|s/\w+)(?:\]|, (?P<postfix>.*)\])\W*$")
"""How tqdm's line ends."""
_DIGITS_THAT_NO_CLOCK_REPEATS = 3
_Item = TypeVar("_Item")
_Key = TypeVar("_Key")


@dataclass(frozen=True)
class Printed:
    text: str
    form: str
    """The text without its numbers."""
    numbers: list[str]
    at: TextLine
    is_early: bool
    """From before the first step of a training. Scripts show their settings there."""
    is_late: bool
    """From after the last step."""

    @classmethod
    def of(cls, line: TextLine, torch: str, *, is_early: bool, is_late: bool) -> "Printed":
        text = steady(line.text, torch)
        return cls(text, _form_of(text), _NUMBER.findall(text), line, is_early, is_late)

    def hidden_part(self) -> "Printed":
        """The numbers that look like times, or that a progress bar shows. They may be results all the same."""
        if bar := _PROGRESS_BAR.search(self.at.text):
            form, numbers = _form_of(bar["postfix"] or ""), _NUMBER.findall(bar["postfix"] or "")
        else:
            form = self.form
            numbers = [
                number for number in _NUMBER.findall(self.at.text) if number not in self.numbers
            ]
        numbers = [
            number for number in numbers if digits_of(number) >= _DIGITS_THAT_NO_CLOCK_REPEATS
        ]
        return replace(self, text=self.at.text, form=f"{form} {len(numbers)}", numbers=numbers)


@dataclass(frozen=True)
class Stream:
    """What one process has printed, or what stands in one file."""

    lines: list[Printed]
    hidden: list[Printed]
    process: ProcessRecord
    saved_in: str = ""
    is_a_log: bool = False
    """A file whose lines were all printed too. Their words are judged there."""

    @classmethod
    def of(
        cls,
        lines: list[Printed],
        process: ProcessRecord,
        saved_in: str = "",
        is_a_log: bool = False,
    ) -> "Stream":
        bars = [line for line in lines if _PROGRESS_BAR.search(line.at.text)]
        own = [
            line
            for line in lines
            if is_the_scripts(line.at.text) and not _PROGRESS_BAR.search(line.at.text)
        ]
        hidden = [line.hidden_part() for line in (*own, *bars)]
        return cls(own, [line for line in hidden if line.numbers], process, saved_in, is_a_log)

    @classmethod
    def of_output(cls, record: RunRecord, name: str) -> "Stream":
        process = record.processes[name]
        lines = [
            Printed.of(
                line,
                record.torch,
                is_early=line.step == 0 < process.steps,
                is_late=line.step == process.steps,
            )
            for line in process.lines
        ]
        return cls.of(lines, process)

    @classmethod
    def of_file(cls, record: RunRecord, file: WrittenFile) -> "Stream":
        lines = [
            Printed.of(line, record.torch, is_early=file.is_early, is_late=file.is_late)
            for line in file.lines
        ]
        printed = {line.text for process in record.processes.values() for line in process.lines}
        is_a_log = bool(lines) and all(line.text.rstrip() in printed for line in file.lines)
        return cls.of(lines, next(iter(record.processes.values())), file.name, is_a_log)

    def by_form(self) -> dict[str, list[Printed]]:
        return grouped([line for line in self.lines if line.numbers], lambda line: line.form)

    def by_source(self) -> dict[str, list[Printed]]:
        """All lines of a text file have the empty source, even if there are none."""
        results = [line for line in self.lines if not line.is_early]
        groups = grouped(results, lambda line: _form_of(line.at.source))
        return {"": [], **groups} if self.saved_in else groups


def grouped(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    groups: dict[_Key, list[_Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def _form_of(text: str) -> str:
    return "".join(_NUMBER.sub("#", _AUTOGRAD.sub("", text)).split())


def value_of(number: str) -> float:
    return float.fromhex(number) if "x" in number else float(number)


def last_place_of(number: str) -> float:
    if "x" in number or not math.isfinite(value_of(number)):
        return 0.0
    return 10.0 ** min(int(Decimal(number).as_tuple().exponent), 308)


def digits_of(number: str) -> int:
    return 17 if "x" in number else len(Decimal(number).as_tuple().digits)


_SECONDS_OF_A_WEEK = 7 * 24 * 3600
_ROUNDING = 64 * 2**-23
_DIGITS_WITH_A_LOOSE_END = 5
"""From this many on, rounding often changes the last one."""
_DIGITS_OF_A_FORMAT = 3
_MOST_SHOWN = 3
_MOST_SEARCHED = 500


Pair = tuple[Printed | None, Printed | None]
"""A side that has no line there has None."""


def add_lines(found: Distances, key: Key, reference: Stream, other: Stream) -> None:
    _add_hidden_numbers(found, key, reference, other)
    unlike = [*_add_numbers(found, key, reference, other), *_with_other_words(reference, other)]
    for form, pairs in grouped(unlike, _form_of_pair).items():
        texts = [line.text if line else "" for line in pairs[0]]
        point = Point(0, None, len(pairs), len(pairs), 0.0, None, *texts)
        found.series[*key, form, "words"] = _new_series(
            other, points=[point], digits=0, is_words=True, may_be_no_result=True
        )


def _add_numbers(found: Distances, key: Key, reference: Stream, other: Stream) -> list[Pair]:
    """A line is known by its words. Gives those whose numbers seem to have been replaced by others."""
    ours, theirs = reference.by_form(), other.by_form()
    new = [lines for form, lines in theirs.items() if form not in ours]
    lost = []
    for form, lines in ours.items():
        partner = theirs.get(form) or _take_a_reworded(lines, new)
        if partner is None:
            lost += lines
            continue
        pairs = _in_line(lines, partner)
        for column in range(len(lines[0].numbers)):
            series = _series(pairs, column, reference, other)
            series.may_be_no_result |= form not in theirs
            found.series[*key, form, column] = series
    if not new or other.saved_in:  # a line of logging that is only gone is no difference
        return []
    numbers = {number for lines in new for line in lines for number in line.numbers}
    return [(line, new[0][0]) for line in lost if not numbers.issuperset(line.numbers)]


def _add_hidden_numbers(found: Distances, key: Key, reference: Stream, other: Stream) -> None:
    theirs = grouped(other.hidden, lambda line: line.form)
    for form, lines in grouped(reference.hidden, lambda line: line.form).items():
        pairs = _in_line(lines, theirs.get(form, []))
        for column in range(len(lines[0].numbers)):
            series = _series(pairs, column, reference, other)
            found.series[*key, form, "hidden", column] = replace(
                series, may_be_a_time=True, may_be_no_result=True
            )


def _with_other_words(reference: Stream, other: Stream) -> Iterator[Pair]:
    """One source should give the same lines on both sides: as many rows, and the same labels."""
    if reference.is_a_log and other.is_a_log:
        return
    theirs = other.by_source()
    for source, lines in reference.by_source().items():
        if source not in theirs:
            continue
        stretches = [(lines, theirs[source])]
        if len(lines) != len(theirs[source]) and not other.saved_in:
            stretches = _by_step(lines, theirs[source])
        for our_lines, their_lines in stretches:
            for ours, other_line in itertools.zip_longest(our_lines, their_lines):
                if not (ours and other_line and ours.form == other_line.form):
                    yield ours, other_line


def lost_values(reference: Stream, other: Stream) -> list[str]:
    """The paths in a saved object that only the reference has, unless their values are there under new paths."""
    ours, theirs = reference.by_source(), other.by_source()
    new = {
        _value_in(line) for source, lines in theirs.items() if source not in ours for line in lines
    }
    lost = [line for source, lines in ours.items() if source not in theirs for line in lines]
    return [line.at.source for line in lost if _value_in(line) not in new]


def _value_in(line: Printed) -> str:
    return line.at.text.removeprefix(line.at.source)


def first_unlike_lines(
    reference: Stream, other: Stream, unsteady_forms: Collection[object]
) -> list[tuple[str, str]]:
    """A side that has no line there gets an empty one."""
    ours, theirs = (
        [line.text for line in each.lines if line.form not in unsteady_forms]
        for each in (reference, other)
    )
    start = next(
        (index for index, pair in enumerate(zip(ours, theirs, strict=False)) if pair[0] != pair[1]),
        None,
    )
    start = min(len(ours), len(theirs)) if start is None else start
    ours, theirs = ours[start : start + _MOST_SEARCHED], theirs[start : start + _MOST_SEARCHED]
    unlike: list[tuple[str, str]] = []
    for tag, our_start, our_end, their_start, their_end in difflib.SequenceMatcher(
        None, ours, theirs
    ).get_opcodes():
        if tag != "equal":
            unlike += itertools.zip_longest(
                ours[our_start:our_end], theirs[their_start:their_end], fillvalue=""
            )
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
    stretches = [(ours, theirs)] if len(ours) == len(theirs) else _by_step(ours, theirs)
    counts = {id(line): count for count, line in enumerate(ours)}
    pairs = []
    for our_lines, their_lines in stretches:
        if len(our_lines) == len(their_lines):
            pairs += [
                (counts[id(line)], line, other)
                for line, other in zip(our_lines, their_lines, strict=True)
            ]
    return pairs


def _by_step(
    ours: list[Printed], theirs: list[Printed]
) -> list[tuple[list[Printed], list[Printed]]]:
    """For each step at which both sides print."""
    our_steps = grouped(ours, lambda line: line.at.step)
    their_steps = grouped(theirs, lambda line: line.at.step)
    return [(lines, their_steps[step]) for step, lines in our_steps.items() if step in their_steps]


def _new_series(other: Stream, **facts: Any) -> Series:
    return Series(
        "saved" if other.saved_in else "printed", "", saved_in=other.saved_in, is_line=True, **facts
    )


def _form_of_pair(pair: Pair) -> str:
    return next(line.form for line in pair if line)


def _series(
    pairs: list[tuple[int, Printed, Printed]], column: int, reference: Stream, other: Stream
) -> Series:
    versions = {
        (version, other.process.versions.get(name))
        for name, version in reference.process.versions.items()
    }
    series = _new_series(other, digits=0, may_be_no_result=True, is_late=True)
    for index, ours, theirs in pairs:
        numbers = (ours.numbers[column], theirs.numbers[column])
        if (
            numbers[0] == numbers[1]
            or numbers in versions
            or _are_time_stamps(numbers, reference.process.time)
        ):
            continue
        series.points += _points(index, numbers, ours, theirs)
        series.digits = max(series.digits, digits_of(numbers[0]))
        series.file, series.line = theirs.at.file, theirs.at.line
        series.may_be_no_result &= ours.is_early
        series.is_late &= ours.is_late
    return series


def _are_time_stamps(numbers: tuple[str, str], now: float) -> bool:
    return all(abs(value_of(number) - now) < _SECONDS_OF_A_WEEK for number in numbers)


def _points(
    index: int, numbers: tuple[str, str], ours: Printed, theirs: Printed
) -> Iterator[Point]:
    """Nothing for one number in two formats."""
    first, second = map(value_of, numbers)
    coarser, finer = sorted(numbers, key=last_place_of, reverse=True)
    is_another_format = (
        last_place_of(coarser) > last_place_of(finer) and digits_of(coarser) >= _DIGITS_OF_A_FORMAT
    )
    distance, size, floor = math.inf, 0.0, 0.0
    if math.isfinite(first) and math.isfinite(second):
        distance, size = abs(first - second), max(abs(first), abs(second))
    if distance == 0 or (is_another_format and distance <= 0.501 * last_place_of(coarser)):
        return
    if not all(number.lstrip("-").isdigit() for number in numbers):
        floor = _ROUNDING * size + last_place_of(coarser) * (
            digits_of(coarser) >= _DIGITS_WITH_A_LOOSE_END
        )
    step = None if theirs.at.file is None and not theirs.at.step else theirs.at.step
    yield Point(index, step, distance, size, floor, None, ours.text, theirs.text)
