"""Reads the lines that a run prints or writes, each as its words and its numbers."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import TypeVar

from matrix.judge.output import is_the_scripts, steady
from matrix.tools.witness.record import ProcessRecord, RunRecord, TextLine, WrittenFile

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
