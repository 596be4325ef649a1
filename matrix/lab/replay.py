"""The command that runs one cell again."""

import re
import shlex
from functools import lru_cache

from matrix.plan.cells import Plan, PlannedCell
from matrix.results.redaction import Redactor


def replay_command(plan: Plan, cell: PlannedCell, variant: str, redactor: Redactor) -> str:
    """`variant` is the cell's own, or one of the tests that it has turned out to hold."""
    case = plan.cases[cell.case]
    entry = case.target.entry
    name, *case_options = case.words
    words = [name, *entry.options_for_row(variant), *plan.environments[cell.environment].options]
    words += ["--device", cell.device, *case_options]
    if plan.options.timeout:
        words += ["--timeout", f"{plan.options.timeout:g}"]
    if plan.options.cuda_as_cpu:
        words.append("--cuda-as-cpu")
    if plan.options.fresh:
        words.append("--fresh")
    for path in plan.options.writable:
        words += ["--allow-write", path]
    if entry.arguments:
        words += ["--", *entry.arguments]
    return command_line("run", words, redactor)


def command_line(command: str, words: list[str], redactor: Redactor) -> str:
    return " ".join(["torchmatrix", command, *(_quoted(word, redactor) for word in words)])


@lru_cache(maxsize=256)  # a suite's rows share nearly all their words
def _quoted(word: str, redactor: Redactor) -> str:
    """A shell expands ~ only outside quotes."""
    word = redactor.text(word)
    return f"~/{shlex.quote(word[2:])}" if re.match("~/.", word) else shlex.quote(word)
