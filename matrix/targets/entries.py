"""How a target is started.

Only this package and the worker need to know which kind of entry a target has.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar, Self

ORIGINAL = "original"
ALL_TESTS = "(all tests)"
"""The one planned row of a pytest file, whose tests are known only once they are collected."""


@dataclass(frozen=True)
class Entry:
    """A plain script. The other kinds say how they differ from it."""

    script: Path
    cwd: Path
    arguments: tuple[str, ...] = ()

    kind: ClassVar[str] = "script"
    """Its name in results and plans."""
    status_from_a_fork: ClassVar[bool] = False
    """Whether a fork of the worker may give a cell its status, and not only serve trial runs."""
    output_should_repeat: ClassVar[bool] = True
    is_suite: ClassVar[bool] = False
    is_alike_everywhere: ClassVar[bool] = False
    """Whether it keeps to the CPU, and does the same in every build of a release."""

    @property
    def label(self) -> str:
        """What the report calls it."""
        return self.script.name

    @property
    def runs_tests(self) -> bool:
        return False

    def is_whole_file(self, row: str) -> bool:
        """Whether that row is about collecting tests, rather than about one test."""
        return row == ALL_TESTS

    def for_row(self, variant: str, device: str) -> Self:
        return self

    def repeating(self, rows: Sequence[str]) -> Self:
        """Returns the smallest entry that runs those rows again as they were run."""
        return self

    def narrowed(self, rows: Sequence[str]) -> Self:
        """Returns a quicker way to run those rows. It counts only if the results are the same."""
        return self.repeating(rows)

    def options_for_row(self, variant: str) -> list[str]:
        """Returns the options that make the command line run that row as it was run."""
        return []

    @property
    def choice_of_tests(self) -> list[str]:
        """The options that choose tests and say how they are run."""
        return []

    def worker_request(self) -> dict[str, object]:
        return {
            "runner": "script",
            "script": str(self.script),
            "cwd": str(self.cwd),
            "arguments": self.arguments,
        }


@dataclass(frozen=True)
class CaseScript(Entry):
    """The repro.py of a case folder."""

    kind = "folder"
    status_from_a_fork = True
    output_should_repeat = False  # It prints measured errors.

    def for_row(self, variant: str, device: str) -> Self:
        return replace(self, arguments=("--variant", variant, "--device", device, *self.arguments))

    def options_for_row(self, variant: str) -> list[str]:
        return ["--variant", variant]


@dataclass(frozen=True)
class ChangeScript(Entry):
    """The script that was made from an entry in the catalogue of changes."""

    kind = "change"
    status_from_a_fork = True
    output_should_repeat = False  # Its expectations already say what it prints.
    is_alike_everywhere = True

    def options_for_row(self, variant: str) -> list[str]:
        return ["--variant", variant]


@dataclass(frozen=True)
class Notebook(Entry):
    """The script that was made from a notebook's cells."""

    def worker_request(self) -> dict[str, object]:
        return super().worker_request() | {"runner": "notebook"}


@dataclass(frozen=True)
class PytestFile(Entry):
    tests: tuple[str, ...] = ()
    """The tests to run. Empty for all of them."""
    isolate: bool = False
    or_script: bool = False
    """Whether to run it as a plain script if pytest finds no test in it."""

    kind = "pytest"

    @property
    def runs_tests(self) -> bool:
        return True

    def for_row(self, variant: str, device: str) -> Self:
        if variant in (ALL_TESTS, ORIGINAL):
            return self
        return replace(self, tests=(variant,))

    def repeating(self, rows: Sequence[str]) -> Self:
        if not self.isolate or ALL_TESTS in rows or ORIGINAL in rows:
            return self
        return replace(self, tests=tuple(rows))

    def options_for_row(self, variant: str) -> list[str]:
        # A test's result may depend on those before it, so only an isolated one is run alone.
        if self.isolate:
            return self.for_row(variant, "").choice_of_tests
        return self.choice_of_tests

    @property
    def choice_of_tests(self) -> list[str]:
        options = [word for test in self.tests for word in ("--variant", test)]
        if self.isolate:
            options.append("--isolate")
        return options

    def worker_request(self) -> dict[str, object]:
        return super().worker_request() | {
            "runner": "pytest",
            "tests": self.tests,
            "isolate": self.isolate,
            "or_script": self.or_script,
            "is_suite": self.is_suite,
        }


@dataclass(frozen=True)
class Suite(PytestFile):
    """All the tests in a folder.

    The folder takes the place of the script, and the rows are named by their whole test ids.
    """

    output_should_repeat = False  # A second run of everything would double the time.
    is_suite = True

    @property
    def label(self) -> str:
        return ""

    def is_whole_file(self, row: str) -> bool:
        return "::" not in row

    def narrowed(self, rows: Sequence[str]) -> Self:
        return self if ALL_TESTS in rows else replace(self, tests=tuple(rows))

    def options_for_row(self, variant: str) -> list[str]:
        if self.isolate or self.tests or variant == ALL_TESTS:
            return super().options_for_row(variant)
        return ["--variant", variant.partition("::")[0]]


@dataclass(frozen=True)
class Command(Entry):
    """A command line for the shell. Its `script` is a path at which there is no file."""

    line: str = ""

    @property
    def label(self) -> str:
        return self.line

    @property
    def runs_tests(self) -> bool:
        return bool(re.search(r"\bpy\.?test\b", self.line))

    def worker_request(self) -> dict[str, object]:
        return super().worker_request() | {"runner": "command", "line": self.line}
