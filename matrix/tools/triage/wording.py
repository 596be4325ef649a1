"""Puts each tool's answer into a sentence or two."""

import textwrap
from collections.abc import Iterator

from matrix.judge.signatures import has_in_place_error, own_frames
from matrix.report.quoting import code
from matrix.results.explanation import Finding
from matrix.results.record import Cell
from matrix.tools.triage.result import Json

_MOST_LISTED = 3
_LONGEST_ERROR = 200
_VERBS = {"pass": "passes", "crash": "crashes", "timeout": "runs out of time", "wrong": "gives a wrong result"}
_FIXES = {
    "proved": "Yes. This patch is proved to train on the gradients that the code means",
    "differs": "This patch runs, but it changes the training",
    "fails": "No. The patch that it found does not pass",
    "unknown": "This patch could not be proved",
}


def where(cell: Cell) -> str:
    python = ".".join((cell.python or "").split(".")[:2])
    return f"torch {cell.torch} (Python {python}, {'CPU' if cell.device == 'cpu' else 'GPU'})"


def ending(cell: Cell) -> str:
    """Follows `it`."""
    said = cell.signature
    if cell.error and cell.error.message and not has_in_place_error(cell) and "Traceback" not in cell.error.message:
        said = f"{cell.error.type}: {cell.error.message}"  # a signature leaves its numbers out
    how = f" with {code(textwrap.shorten(said, _LONGEST_ERROR))}" if said and cell.status != "timeout" else ""
    return f"{_verb(cell.status)}{how}{', though not in every run' if cell.flaky else ''}"


def hint(cell: Cell) -> list[str]:
    return [f"Note: {code(cell.reason)}"] if cell.reason else []


def transition(found: Json) -> str:
    before, after = found["before"], found["after"]
    if found.get("differences"):
        change = f"It computes otherwise on {after['version']} than on {before['version']}"
    elif before["status"] == after["status"]:
        change = f"It fails in another way on {after['version']} than on {before['version']}"
    else:
        change = (
            f"It {_verb(before['status'])} on {before['version']}, and {_verb(after['status'])} on {after['version']}"
        )
    if found["causes"]:
        return f"Not torch, but {' or '.join(found['causes'])}, which changes at the same step. {change}."
    untested = f" {', '.join(found['untested'])} went untested, and may hold the change." if found["untested"] else ""
    doubt = " Other packages changed at that step too, so it may not be torch." if found["blame"] == "unknown" else ""
    return f"{after['version']}. {change}.{untested}{doubt}{''.join(_companions(before, after))}"


def _companions(before: Json, after: Json) -> Iterator[str]:
    """They cannot be held while torch changes."""
    errors = " ".join(
        side["error"]["message"] + side["error"]["traceback"] for side in (before, after) if side["error"]
    )
    for name, version in after["companions"].items():
        step = f" {name} goes from {before['companions'].get(name)} to {version} at that step"
        yield f"{step}, and the error names it: the change is likely {name}'s." if name in errors else f"{step}."


def no_transition(statuses: dict[str, str]) -> str:
    names = list(statuses)
    return f"None that it tried: all {len(names)} agree, from {names[0]} to {names[-1]}."


def faults(findings: list[Json]) -> Iterator[str]:
    for finding in map(Finding.model_validate, findings[:_MOST_LISTED]):
        for write in finding.writes[:1]:
            at = f"{code(write.where)}, {code(write.source)},"
            made = code(finding.saved.where) if finding.saved else "another line"
            if finding.error == "freed":
                yield f"{at} {'carries over' if write.kind == 'carried' else 'frees'} a graph that is needed again."
            elif finding.error == "overwritten":
                yield f"{at} {'silently ' * finding.silent}overwrites a tensor that {made} saved for backward."
            else:
                yield f"{at} writes to a {finding.error} that {made} made."


def raising_line(cell: Cell) -> str | None:
    frames = own_frames(cell.error.traceback) if cell.error else []
    if not frames or cell.error is None:
        return None
    source = f", {code(cell.error.statement)}" if cell.error.statement else ""
    return f"It is raised at {code(':'.join(map(str, frames[-1])))}{source}."


def differences(found: list[Json]) -> Iterator[str]:
    for each in found[:_MOST_LISTED]:
        place = code(f"{each['file']}:{each['line']}")
        values = f"{code(each['reference'])} became {code(each['other'])}"
        yield f"{code(each['operation'])} at {place} differs, in {each['phase']}: {values}."


def fix(found: Json) -> list[str]:
    if not found["patch"]:
        return [f"No: {code(found['reason'])}"]
    checked = f", and was checked on {', '.join(found['verified_on'])}" if found["verified_on"] else ""
    changes = [code(each) for each in found["differences"][:1]]
    reason = [code(found["reason"])] if found["verdict"] == "proved" and "but" in found["reason"].split() else []
    return [f"{_FIXES[found['verdict']]}{checked}.", *reason, *changes]


def script(found: Json) -> list[str]:
    if not found["text"]:
        return [f"There is none: {code(found['reason'])}"]
    failing, passing = ", ".join(found["fails_on"]), ", ".join(found["passes_on"])
    if found["outputs"]:
        return [f"It prints other values on {failing} than on {passing}.", *map(code, found["notes"])]
    passes = f", and passes on {passing}" if passing else ""
    return [f"It fails in the same way on {failing}{passes}.", *map(code, found["notes"])]


def _verb(status: str) -> str:
    return _VERBS.get(status, "fails")
