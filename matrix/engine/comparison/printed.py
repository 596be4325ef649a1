"""Takes printed lines apart into words and numbers, and measures how they differ between two runs.

The line `loss 0.53` has the form `loss#` and the numbers `["0.53"]`. Lines of one form are paired
between the runs, and each place of a number in that form gives one series of distances.
"""

import difflib
import itertools
import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import TypeVar

from matrix.engine.comparison.record import ProcessRecord, RunRecord, TextLine, WrittenFile
from matrix.engine.comparison.series import Distances, Key, Point, Series
from matrix.judge.output import is_script_output, mask_varying_text

_NUMBER = re.compile(
    # The output of float.hex().
    r"(?<![\w.])(?:-?0x[01]\.[0-9a-f]+p[-+]\d+"
    # A decimal. A unit may follow it, but not the rest of a version number.
    r"|-?\d+\.\d+(?:[eE][-+]?\d{1,3})?(?!\d|\.\d)"
    # An integer, NaN or infinity.
    r"|-?(?:\d+\.?(?:[eE][-+]?\d{1,3})?|nan|inf)(?!\w|\.\d))"
)
_AUTOGRAD = re.compile(r",?\s*(grad_fn=<[^>]*>|requires_grad=True)")
"""The part of a printed tensor that says how it was made."""
_PROGRESS_BAR = re.compile(r"(?:/s|s/\w+)(?:\]|, (?P<postfix>.*)\])\W*$")
"""The end of tqdm's line."""

_DIGITS_THAT_NO_CLOCK_REPEATS = 3
_DIGITS_OF_A_FORMAT = 3
"""A number with this many digits may be another one, printed with less precision."""
_DIGITS_WITH_A_LOOSE_END = 5
"""From this many digits on, rounding often changes the last one."""
_ROUNDING = 64 * 2**-23
_SECONDS_OF_A_WEEK = 7 * 24 * 3600
_MOST_SHOWN = 3
_MOST_SEARCHED = 500

_Item = TypeVar("_Item")
_Key = TypeVar("_Key")


@dataclass(frozen=True)
class Printed:
    """One line of output or of a file, taken apart."""

    text: str
    """The line without what changes from run to run, such as times and addresses."""
    form: str
    """The text without its numbers."""
    numbers: list[str]
    recorded: TextLine
    is_early: bool
    """It comes before the first step of a training. Scripts show their settings there."""
    is_late: bool
    """It comes after the last step."""

    @classmethod
    def of(cls, line: TextLine, torch: str, *, is_early: bool, is_late: bool) -> "Printed":
        text = mask_varying_text(line.text, torch)
        return cls(text, _form_of(text), _NUMBER.findall(text), line, is_early, is_late)

    @property
    def is_a_progress_bar(self) -> bool:
        return bool(_PROGRESS_BAR.search(self.recorded.text))

    def hidden_part(self) -> "Printed":
        """Returns the line with just the numbers that look like times, or stand in a progress bar.

        These are left out of `numbers`, but they may be results all the same.
        """
        text = self.recorded.text
        if bar := _PROGRESS_BAR.search(text):
            postfix = bar["postfix"] or ""
            form = _form_of(postfix)
            numbers = _NUMBER.findall(postfix)
        else:
            form = self.form
            numbers = [number for number in _NUMBER.findall(text) if number not in self.numbers]
        numbers = [each for each in numbers if _digits_of(each) >= _DIGITS_THAT_NO_CLOCK_REPEATS]
        return replace(self, text=text, form=f"{form} {len(numbers)}", numbers=numbers)


_UnlikePair = tuple[Printed | None, Printed | None]
"""The lines of the two sides at one place. A side that has no line there has None."""
_CountedPair = tuple[int, Printed, Printed]
"""The lines of the two sides, after how often the reference has printed that form before."""


@dataclass(frozen=True)
class Stream:
    """The lines that one process has printed, or that stand in one file."""

    lines: list[Printed]
    hidden: list[Printed]
    """The `hidden_part` of each line that has one."""
    process: ProcessRecord
    saved_in: str = ""
    """The name of the file, if the lines come from one."""
    is_a_log: bool = False
    """It is a file whose lines were all printed too, so their words are judged in the output."""

    @classmethod
    def of_output(cls, record: RunRecord, name: str) -> "Stream":
        process = record.processes[name]
        lines = []
        for line in process.lines:
            is_early = line.step == 0 and process.steps > 0
            is_late = line.step == process.steps
            lines.append(Printed.of(line, record.torch, is_early=is_early, is_late=is_late))
        return cls._of_lines(lines, process)

    @classmethod
    def of_file(cls, record: RunRecord, file: WrittenFile) -> "Stream":
        lines = [
            Printed.of(line, record.torch, is_early=file.is_early, is_late=file.is_late)
            for line in file.lines
        ]
        processes = list(record.processes.values())
        printed = {line.text for process in processes for line in process.lines}
        is_a_log = bool(lines) and all(line.text.rstrip() in printed for line in file.lines)
        return replace(cls._of_lines(lines, processes[0]), saved_in=file.name, is_a_log=is_a_log)

    @classmethod
    def _of_lines(cls, lines: list[Printed], process: ProcessRecord) -> "Stream":
        own = []
        bars = []
        for line in lines:
            if line.is_a_progress_bar:
                bars.append(line)
            elif is_script_output(line.recorded.text):
                own.append(line)
        hidden = [line.hidden_part() for line in own + bars]
        return cls(own, [line for line in hidden if line.numbers], process)

    def by_form(self) -> dict[str, list[Printed]]:
        """Groups the lines that hold numbers by their words."""
        return _grouped([line for line in self.lines if line.numbers], lambda line: line.form)

    def by_source(self) -> dict[str, list[Printed]]:
        """Groups the lines by the statement that printed them, or their path in a saved object."""
        results = [line for line in self.lines if not line.is_early]
        groups = _grouped(results, lambda line: _form_of(line.recorded.source))
        if self.saved_in:
            # The rows of a text file have the empty source. An empty file has that group too.
            return {"": [], **groups}
        return groups


def add_lines(found: Distances, key: Key, reference: Stream, other: Stream) -> None:
    """Adds a series for each place of a number, and one for each form whose words differ."""
    _add_hidden_numbers(found, key, reference, other)
    unlike = _add_numbers(found, key, reference, other)
    unlike.extend(_with_other_words(reference, other))
    for form, pairs in _grouped(unlike, _form_of_pair).items():
        ours, theirs = (line.text if line else "" for line in pairs[0])
        count = len(pairs)
        series = _new_series(other)
        series.points = [Point(0, None, count, count, floor=0.0, reference=ours, other=theirs)]
        series.is_words = True
        found.series[*key, form, "words"] = series


def lost_values(reference: Stream, other: Stream) -> list[str]:
    """Returns the paths in a saved object that only the reference has.

    A value that the other side saves under a new path is not lost.
    """
    ours, theirs = reference.by_source(), other.by_source()
    new_values = {_saved_value(line) for line in _only_in(theirs, ours)}
    lost = [line for line in _only_in(ours, theirs) if _saved_value(line) not in new_values]
    return [line.recorded.source for line in lost]


def first_unlike_lines(
    reference: Stream, other: Stream, unsteady_forms: Collection[object]
) -> list[tuple[str, str]]:
    """Returns the first pairs of lines that differ. A side with no line there gets an empty one."""
    ours = [line.text for line in reference.lines if line.form not in unsteady_forms]
    theirs = [line.text for line in other.lines if line.form not in unsteady_forms]
    start = 0
    while start < min(len(ours), len(theirs)) and ours[start] == theirs[start]:
        start += 1
    ours = ours[start : start + _MOST_SEARCHED]
    theirs = theirs[start : start + _MOST_SEARCHED]

    unlike: list[tuple[str, str]] = []
    matcher = difflib.SequenceMatcher(None, ours, theirs)
    for tag, our_start, our_end, their_start, their_end in matcher.get_opcodes():
        if tag != "equal":
            our_lines, their_lines = ours[our_start:our_end], theirs[their_start:their_end]
            unlike.extend(itertools.zip_longest(our_lines, their_lines, fillvalue=""))
    return unlike[:_MOST_SHOWN]


def _add_numbers(found: Distances, key: Key, reference: Stream, other: Stream) -> list[_UnlikePair]:
    """Pairs lines by their words. Returns those whose numbers seem to have been replaced."""
    ours, theirs = reference.by_form(), other.by_form()
    new = [lines for form, lines in theirs.items() if form not in ours]
    lost = []
    for form, lines in ours.items():
        is_reworded = form not in theirs
        partner = _take_reworded(lines, new) if is_reworded else theirs[form]
        if partner is None:
            lost += lines
            continue
        pairs = _paired(lines, partner)
        for column in range(len(lines[0].numbers)):
            series = _series(pairs, column, reference, other)
            if is_reworded:
                series.may_be_no_result = True
            found.series[*key, form, column] = series
    # A line of logging that is only gone is no difference.
    if not new or other.saved_in:
        return []
    new_numbers = {number for lines in new for line in lines for number in line.numbers}
    return [(line, new[0][0]) for line in lost if not new_numbers.issuperset(line.numbers)]


def _add_hidden_numbers(found: Distances, key: Key, reference: Stream, other: Stream) -> None:
    theirs = _grouped(other.hidden, lambda line: line.form)
    for form, lines in _grouped(reference.hidden, lambda line: line.form).items():
        pairs = _paired(lines, theirs.get(form, []))
        for column in range(len(lines[0].numbers)):
            series = _series(pairs, column, reference, other)
            series.may_be_a_time = True
            series.may_be_no_result = True
            found.series[*key, form, "hidden", column] = series


def _with_other_words(reference: Stream, other: Stream) -> Iterator[_UnlikePair]:
    """One source should give the same lines on both sides: as many rows, and the same labels."""
    if reference.is_a_log and other.is_a_log:
        return
    their_sources = other.by_source()
    for source, lines in reference.by_source().items():
        if source not in their_sources:
            continue
        partner = their_sources[source]
        stretches = [(lines, partner)] if other.saved_in else _stretches(lines, partner)
        for our_lines, their_lines in stretches:
            for ours, theirs in itertools.zip_longest(our_lines, their_lines):
                if ours is None or theirs is None or ours.form != theirs.form:
                    yield ours, theirs


def _take_reworded(lines: list[Printed], candidates: list[list[Printed]]) -> list[Printed] | None:
    """Removes and returns the first candidate that has as many lines, with as many numbers."""
    has_decimals = any("." in number for line in lines for number in line.numbers)
    if not has_decimals:
        return None
    for candidate in candidates:
        if len(candidate) == len(lines) and len(candidate[0].numbers) == len(lines[0].numbers):
            candidates.remove(candidate)
            return candidate
    return None


def _paired(ours: list[Printed], theirs: list[Printed]) -> list[_CountedPair]:
    counts = {id(line): count for count, line in enumerate(ours)}
    pairs = []
    for our_lines, their_lines in _stretches(ours, theirs):
        if len(our_lines) == len(their_lines):
            for line, partner in zip(our_lines, their_lines, strict=True):
                pairs.append((counts[id(line)], line, partner))
    return pairs


def _stretches(
    ours: list[Printed], theirs: list[Printed]
) -> list[tuple[list[Printed], list[Printed]]]:
    """If one side has more lines, this splits them by the steps at which both sides print."""
    if len(ours) == len(theirs):
        return [(ours, theirs)]
    our_steps = _grouped(ours, lambda line: line.recorded.step)
    their_steps = _grouped(theirs, lambda line: line.recorded.step)
    return [(lines, their_steps[step]) for step, lines in our_steps.items() if step in their_steps]


def _series(pairs: list[_CountedPair], column: int, reference: Stream, other: Stream) -> Series:
    """Measures the number at one place of the paired lines."""
    versions = {
        (version, other.process.versions.get(name))
        for name, version in reference.process.versions.items()
    }
    series = _new_series(other)
    series.is_late = True
    for count, ours, theirs in pairs:
        numbers = (ours.numbers[column], theirs.numbers[column])
        if numbers[0] == numbers[1] or numbers in versions:
            continue
        if _are_time_stamps(numbers, reference.process.time):
            continue
        if point := _point(count, numbers, ours, theirs):
            series.points.append(point)
        series.digits = max(series.digits, _digits_of(numbers[0]))
        series.file, series.line = theirs.recorded.file, theirs.recorded.line
        if not ours.is_early:
            series.may_be_no_result = False
        if not ours.is_late:
            series.is_late = False
    return series


def _new_series(other: Stream) -> Series:
    return Series(
        subject="saved" if other.saved_in else "printed",
        name="",
        saved_in=other.saved_in,
        is_line=True,
        digits=0,
        may_be_no_result=True,
    )


def _point(count: int, numbers: tuple[str, str], ours: Printed, theirs: Printed) -> Point | None:
    """Returns None if the two are one number in two formats."""
    first, second = map(_value_of, numbers)
    distance, size = math.inf, 0.0
    if math.isfinite(first) and math.isfinite(second):
        distance = abs(first - second)
        size = max(abs(first), abs(second))
    if distance == 0:
        return None

    coarser, finer = sorted(numbers, key=_last_place_of, reverse=True)
    last_place, digits = _last_place_of(coarser), _digits_of(coarser)
    is_another_format = last_place > _last_place_of(finer) and digits >= _DIGITS_OF_A_FORMAT
    if is_another_format and distance <= 0.501 * last_place:
        return None

    floor = 0.0
    are_integers = all(number.lstrip("-").isdigit() for number in numbers)
    if not are_integers:
        floor = _ROUNDING * size
        if digits >= _DIGITS_WITH_A_LOOSE_END:
            floor += last_place

    has_a_step = theirs.recorded.file is not None or theirs.recorded.step != 0
    step = theirs.recorded.step if has_a_step else None
    return Point(count, step, distance, size, floor, reference=ours.text, other=theirs.text)


def _are_time_stamps(numbers: tuple[str, str], now: float) -> bool:
    return all(abs(_value_of(number) - now) < _SECONDS_OF_A_WEEK for number in numbers)


def _value_of(number: str) -> float:
    return float.fromhex(number) if "x" in number else float(number)


def _last_place_of(number: str) -> float:
    """Returns what one unit of the last printed digit is worth, such as 0.01 for `3.14`."""
    if "x" in number or not math.isfinite(_value_of(number)):
        return 0.0
    exponent = int(Decimal(number).as_tuple().exponent)
    return 10.0 ** min(exponent, 308)


def _digits_of(number: str) -> int:
    return 17 if "x" in number else len(Decimal(number).as_tuple().digits)


def _form_of(text: str) -> str:
    words = _NUMBER.sub("#", _AUTOGRAD.sub("", text))
    return "".join(words.split())


def _form_of_pair(pair: _UnlikePair) -> str:
    return next(line.form for line in pair if line)


def _saved_value(line: Printed) -> str:
    return line.recorded.text.removeprefix(line.recorded.source)


def _only_in(groups: dict[str, list[Printed]], others: dict[str, list[Printed]]) -> list[Printed]:
    """Returns the lines of those groups that `others` lacks."""
    return [line for name, lines in groups.items() if name not in others for line in lines]


def _grouped(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    groups: dict[_Key, list[_Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
