"""The command that runs one cell again."""

import re
import shlex

from matrix.cases.case import ALL_TESTS
from matrix.plan.cells import Plan, PlannedCell
from matrix.results.privacy import Scrubber


def replay_words(plan: Plan, cell: PlannedCell) -> list[str]:
    case, options = plan.cases[cell.case], plan.options
    words = [case.argument]
    words += ["--variant", cell.variant] if case.kind != "script" and cell.variant != ALL_TESTS else []
    words += [*plan.environments[cell.environment].options, "--device", cell.device, *case.options]
    words += ["--timeout", f"{options.timeout:g}"] if options.timeout else []
    words += ["--cuda-as-cpu"] * options.cuda_as_cpu + ["--fresh"] * options.fresh
    return words + (["--", *case.arguments] if case.arguments else [])


def command_line(command: str, words: list[str], scrubber: Scrubber) -> str:
    return " ".join(["torchmatrix", command, *(_quoted(scrubber.text(word)) for word in words)])


def _quoted(word: str) -> str:
    """A shell expands ~ only outside quotes."""
    return f"~/{shlex.quote(word[2:])}" if re.match("~/.", word) else shlex.quote(word)
