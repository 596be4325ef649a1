"""Puts each tool's answer into a sentence or two."""

import textwrap
from collections.abc import Iterator

from packaging.version import Version

from matrix.catalog.releases import known_releases
from matrix.issues.issue import Issue
from matrix.judge.signatures import has_in_place_error, own_frames
from matrix.report.text import code
from matrix.results.explanation import Finding
from matrix.results.record import Cell
from matrix.tools.triage.result import Json, Reply

_MOST_LISTED = 3
_LONGEST_ERROR = 200
_LONGEST_OUTPUT = 600
_VERBS = {
    "pass": "passes",
    "crash": "crashes",
    "timeout": "runs out of time",
    "wrong": "gives a wrong result",
}
_FIXES = {
    "proved": "Yes. This patch is proved to train on the gradients that the code means",
    "differs": "This patch runs, but it changes the training",
    "fails": "No. The patch that it found does not pass",
    "unknown": "This patch could not be proved",
}


def _where(cell: Cell) -> str:
    python = ".".join((cell.python or "").split(".")[:2])
    return f"torch {cell.torch} (Python {python}, {'CPU' if cell.device == 'cpu' else 'GPU'})"


def _ending(cell: Cell) -> str:
    """Follows `it`."""
    said = cell.signature
    if (
        cell.error
        and cell.error.message
        and not has_in_place_error(cell)
        and "Traceback" not in cell.error.message
    ):
        said = f"{cell.error.type}: {cell.error.message}"  # a signature leaves its numbers out
    how = (
        f" with {code(textwrap.shorten(said, _LONGEST_ERROR))}"
        if said and cell.status != "timeout"
        else ""
    )
    return f"{_verb(cell.status)}{how}{', though not in every run' if cell.flaky else ''}"


def _outcome(cell: Cell) -> list[str]:
    hints = [f"Note: {code(cell.reason)}"] if cell.reason else []
    return [f"On {_where(cell)} it {_ending(cell)}.", *hints]


def no_result(cell: Cell) -> Reply:
    if not cell.ran:
        return Reply(
            [f"It cannot tell, since it did not run: {code(cell.reason or '')}"], is_answered=False
        )
    return Reply(["It cannot tell: the code lacks something.", *_outcome(cell)], is_answered=False)


def reproduction(cell: Cell, issue: Issue | None, *, reproduced: bool | None) -> Reply:
    error = issue and issue.error
    if reproduced is None:
        return Reply(
            ["It raises no error, and the issue reports none.", *_outcome(cell)],
            cell.stdout[-_LONGEST_OUTPUT:],
            "text",
        )
    if reproduced:
        verdict = "Yes, with the reported error." if error else "Yes."
    else:
        verdict = f"No. The report has {code(str(error))}." if error and cell.signature else "No."
    return Reply([verdict, *_outcome(cell)], details=cell.error.traceback if cell.error else "")


def newest(cell: Cell, *, is_there: bool, is_alike: bool, is_named: bool) -> Reply:
    alike = "fails in the same way" if is_there else "has that other error too"
    sentences = [
        "Yes." if is_there else "No.",
        f"On {_where(cell)} it {alike if is_alike else _ending(cell)}.",
    ]
    return Reply(sentences + ["That is the newest of those that you named."] * is_named)


def comparison(found: Json) -> list[str]:
    verdict = {"differs": "No.", "unknown": "It cannot tell."}.get(found["verdict"], "Yes.")
    headline = (
        f"`compare` says `{found['verdict']}` for {found['other']} against {found['reference']}."
    )
    changes = [each for each in found["differences"] if each["kind"] == "behaviour"]
    return [verdict, headline, *_differences(changes), *map(code, found["doubts"][:1])]


def transition(found: Json) -> str:
    before, after = found["before"], found["after"]
    if found.get("differences"):
        change = f"It computes otherwise on {after['version']} than on {before['version']}"
    elif before["status"] == after["status"]:
        change = f"It fails in another way on {after['version']} than on {before['version']}"
    else:
        change = f"It {_verb(before['status'])} on {before['version']}, and {_verb(after['status'])} on {after['version']}"
    if found["causes"]:
        return f"Not torch, but {' or '.join(found['causes'])}, which changes at the same step. {change}."
    first, last = Version(before["version"]), Version(after["version"])
    between = [
        str(release.version) for release in known_releases() if first < release.version < last
    ]
    span = between[0] if len(between) == 1 else " to ".join(between[:1] + between[-1:])
    release = f"{last} or earlier: {span} went untested" if between else last
    doubt = (
        " Other packages changed at that step too, so it may not be torch."
        if found["blame"] == "unknown"
        else ""
    )
    return f"{release}. {change}.{doubt}{''.join(_companions(before, after))}"


def _companions(before: Json, after: Json) -> Iterator[str]:
    """They cannot be held while torch changes."""
    errors = str([before["error"], after["error"]])
    for name, version in after["companions"].items():
        step = f" {name} goes from {before['companions'].get(name)} to {version} at that step"
        yield (
            f"{step}, and the error names it: the change is likely {name}'s."
            if name in errors
            else f"{step}."
        )


def no_transition(statuses: dict[str, str]) -> str:
    names = list(statuses)
    return f"None that it tried: it ends alike on {', '.join(names)}."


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


def _differences(found: list[Json]) -> Iterator[str]:
    for each in found[:_MOST_LISTED]:
        place = code(f"{each['file']}:{each['line']}")
        values = f"{code(each['reference'])} became {code(each['other'])}"
        if not each["summary"]:
            yield f"{code(each['operation'])} at {place} differs, in {each['phase']}: {values}."
        elif each["reference"]:
            yield f"{code(each['summary'])} {values}."
        else:
            yield code(each["summary"])


def fix(found: Json) -> list[str]:
    if not found["patch"]:
        return [f"No: {code(found['reason'])}"]
    checked = (
        f", and was checked on {', '.join(found['verified_on'])}" if found["verified_on"] else ""
    )
    changes = [code(each) for each in found["differences"][:1]]
    caveats = [code(found["caveat"])] if found["caveat"] else []
    return [f"{_FIXES[found['verdict']]}{checked}.", *caveats, *changes]


def script(found: Json) -> list[str]:
    if not found["text"]:
        return [f"It found none: {code(found['reason'])}"]
    failing, passing = ", ".join(found["fails_on"]), ", ".join(found["passes_on"])
    if found["outputs"]:
        sentences = [f"It prints other values on {failing} than on {passing}."]
    else:
        other_side = (
            f", and passes on {passing}."
            if passing
            else ". No release was found on which it must pass."
        )
        sentences = [f"It fails in the same way on {failing}{other_side}"]
    sentences += (
        [f"It still needs {', '.join(map(code, found['packages']))}."] if found["packages"] else []
    )
    sentences += ["It still needs files that are not in it."] if found["needs_files"] else []
    return sentences + (
        ["It holds a few values from the run's tensors."] if found["kept_values"] else []
    )


def _verb(status: str) -> str:
    return _VERBS.get(status, "fails")
