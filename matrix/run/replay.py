"""The command that runs one cell again."""

import re
import shlex
from collections.abc import Iterable

from matrix.cases.case import ALL_TESTS, Case
from matrix.plan.cells import Plan, PlannedCell
from matrix.results.privacy import Scrubber
from matrix.run.session import CellOptions


def replay_words(plan: Plan, cell: PlannedCell, options: CellOptions) -> list[str]:
    case = plan.cases[cell.case]
    selection = [*plan.environments[cell.environment].options, "--device", cell.device]
    return case_words(case, cell.variant, selection, options)


def case_words(case: Case, variant: str, selection: Iterable[str], options: CellOptions) -> list[str]:
    words = [case.argument]
    words += ["--variant", variant] if case.kind != "script" and variant != ALL_TESTS else []
    words += [*selection, *case.options]
    words += ["--timeout", f"{options.timeout:g}"] if options.timeout else []
    words += ["--cuda-as-cpu"] if options.cuda_as_cpu else []
    return words + (["--", *case.arguments] if case.arguments else [])


def command_line(command: str, words: list[str], scrubber: Scrubber) -> str:
    return " ".join(["torchmatrix", command, *(_quoted(scrubber.text(word)) for word in words)])


def _quoted(word: str) -> str:
    """A shell expands ~ only outside quotes."""
    return f"~/{shlex.quote(word[2:])}" if re.match("~/.", word) else shlex.quote(word)
