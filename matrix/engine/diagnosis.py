"""Matches an error to the catalogue and the bundled cases, by its text alone. It runs nothing."""

import ast
import functools
import re
import sys
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from matrix.catalog.changes import PYTHON, TORCH, WARNING, Change, all_changes, read_message
from matrix.catalog.missing import Lack, lacks_behind
from matrix.catalog.packages import packages_of, well_known_package
from matrix.files import bundled, read_text, read_toml, validate
from matrix.judge.signatures import IN_PLACE
from matrix.observation import StoredObservation
from matrix.source.rules.matching import ChangeRule, RuleSet
from matrix.targets.case import Manifest
from matrix.targets.folders import MANIFEST, SCRIPT, case_folders
from matrix.targets.requirements import name_of

_WRITES = re.compile(r"is at version \d+; ")
"""How often a tensor was overwritten says nothing of the change behind it."""
_QUOTES = re.compile(r"['\"`()\u2018\u2019]")
_TENSOR = re.compile(r"\[([\d, ]+)\]")
_VERSIONS = re.compile(r"is at version \d+; expected version \d+")
_NO_ATTRIBUTE = re.compile(r"module '([\w.]+)' has no attribute '(\w+)'")
_NO_IMPORT = re.compile(r"cannot import name '(\w+)'(?: from '([\w.]+)')?")
_LACKS_A_NAME = re.compile(
    r"(?:module|cannot import name '\w+' from|No module named(?= '\w+\.)) '(\w+)"
)
_NO_MODULE = re.compile(r"No module named '([\w.]+)'")


@dataclass(frozen=True)
class ErrorReport:
    """What is known of one error."""

    type: str
    """It is empty where a report gives only the message."""
    message: str
    context: str = ""
    """The code in its frames."""
    prose: str = ""
    """The whole report."""
    failing: Mapping[str, str] = field(default_factory=dict)
    """The versions with which it failed, by package."""
    good_torch: str | None = None


@dataclass(frozen=True)
class SimilarCase:
    name: str
    title: str
    report: str
    fix: str
    """What its fix does."""
    code: str
    """The statement of its script that has both the fault and the fix."""
    has_the_tensor: bool


@dataclass
class Diagnosis:
    likely: list[Change] = field(default_factory=list)
    """The error points to these."""
    possible: list[Change] = field(default_factory=list)
    """These give the error, and so do other faults. It is empty if any is likely."""
    ruled_out: list[Change] = field(default_factory=list)
    """These give the error too, but not between the versions that are reported."""
    case: SimilarCase | None = None
    package: str | None = None
    """The well-known package, or Python, in which the error says that a name is missing."""
    lacks: list[Lack] = field(default_factory=list)
    """What the error says that torch lacks, as the survey has dated it."""

    @property
    def fitting(self) -> list[Change]:
        return self.likely or self.possible

    @property
    def change(self) -> Change | None:
        """The one that fits, if only one does."""
        return self.fitting[0] if len(self.fitting) == 1 else None


def diagnose(evidence: ErrorReport) -> Diagnosis:
    found = _fitting_changes(evidence)
    found.package = _package_that_lacks(evidence.message)
    found.lacks = lacks_behind(evidence.message, evidence.context)
    if IN_PLACE in evidence.message and found.change:
        found.case = _nearest_case(evidence.message, found.change)
        if found.case and found.case.has_the_tensor:
            found.likely, found.possible = found.fitting, []
    return found


def diagnose_run(seen: StoredObservation, torch: str | None = None) -> Diagnosis:
    """Has only the changes that a run's error points to."""
    if seen.error is None:
        return Diagnosis()
    failing = {TORCH: torch} if torch else {}
    evidence = ErrorReport(
        seen.error.type, seen.error.message, seen.error.traceback, failing=failing
    )
    package = _package_that_lacks(evidence.message)
    return Diagnosis(_fitting_changes(evidence).likely, package=package)


def _fitting_changes(evidence: ErrorReport) -> Diagnosis:
    found = Diagnosis()
    changes = [each for each in all_changes() if each.has_worked]
    for change in changes:
        is_own = _has_any(evidence, change.distinctive_messages)
        is_common = _has_any(evidence, change.common_errors) and bool(evidence.type)
        if is_common and change.clue:
            # A clue in the report's words may be about anything.
            is_own = is_own or bool(change.clue.search(f"{evidence.message}\n{evidence.context}"))
            is_common = bool(change.clue.search(evidence.prose))
        if not is_own and not is_common:
            continue
        if _lies_between(change, evidence):
            (found.likely if is_own else found.possible).append(change)
            continue
        found.ruled_out.append(change)
        # A message that only later versions have stays in doubt, since a version may be misread.
        if is_own and IN_PLACE not in evidence.message and change.package != PYTHON:
            found.possible.append(change)
    if not found.likely and not found.ruled_out:
        found.likely = _lacking_the_name(evidence)
    if found.likely:
        found.likely, found.possible = _most_exact(evidence, found.likely), []
    return found


def _has_any(evidence: ErrorReport, messages: Sequence[str]) -> bool:
    return any(_length_matched(evidence, message) for message in messages)


def _length_matched(evidence: ErrorReport, known: str) -> int:
    """Releases move a message between classes, so only a warning's class counts."""
    message = read_message(_WRITES.sub("", known))
    if evidence.type and message.type == WARNING:
        return 0
    text = _as_words(f"{evidence.message}'")
    is_in_it = all(_as_words(part) in text for part in message.parts)
    return len("".join(message.parts)) if is_in_it else 0


@functools.lru_cache(maxsize=1024)
def _as_words(text: str) -> str:
    """People lose and change quotes. A closing one becomes a space, which still ends the name."""
    ends_a_name = text.endswith(("'", "`"))
    plain = " ".join(_QUOTES.sub(" ", _WRITES.sub("", text)).split())
    return f"{plain} " if ends_a_name else plain


def _most_exact(evidence: ErrorReport, changes: list[Change]) -> list[Change]:
    """One change's message may begin with the whole of another's."""
    lengths = [
        max([0, *(_length_matched(evidence, known) for known in change.distinctive_messages)])
        for change in changes
    ]
    return [each for each, length in zip(changes, lengths, strict=True) if length == max(lengths)]


def _lies_between(change: Change, evidence: ErrorReport) -> bool:
    failing = evidence.failing.get(change.package)
    good = evidence.good_torch if change.package == TORCH else None
    return (not failing or change.is_in(failing)) and not (good and change.is_in(good))


def _lacking_the_name(evidence: ErrorReport) -> list[Change]:
    """The rules know many more removed names than the entries have messages for."""
    message = evidence.message
    name = ""
    if lacking := _NO_ATTRIBUTE.search(message):
        name = f"{lacking[1]}.{lacking[2]}"
    elif lacking := _NO_MODULE.search(message):
        name = lacking[1]
    elif lacking := _NO_IMPORT.search(message):
        # Python 3.6 does not say from where.
        code = f"{evidence.prose}\n{evidence.context}"
        written = re.findall(rf"from ([\w.]+) import .*\b{lacking[1]}\b", code)
        name = f"{lacking[2] or ''.join(written[-1:])}.{lacking[1]}"
    entry = _rules().by_name.get(name)
    # A rule that only lists names may lump together those of several releases.
    is_dated = entry and not entry.rule.left and entry.change.after[0].raises
    return [entry.change] if entry and is_dated else []


def _package_that_lacks(message: str) -> str | None:
    """The user's own module may lack a name too, so a package is known by its name or its path."""
    lacking = _LACKS_A_NAME.match(message)
    module = lacking[1] if lacking else ""
    if module in (TORCH, "numpy"):
        return module
    if module in sys.stdlib_module_names:
        return PYTHON
    if module and re.search(rf"-packages[/\\]+{module}\b", message):
        return name_of(packages_of(module)[0])
    return well_known_package(module)


@functools.cache
def _rules() -> RuleSet:
    return RuleSet(ChangeRule(change, rule) for change in all_changes() for rule in change.rules)


def _nearest_case(message: str, change: Change) -> SimilarCase | None:
    """Of the cases that this change breaks, the one whose tensor and counts are most like these."""
    ranked = []
    for folder, manifest, own in _errors_of_the_cases():
        if _fitting_changes(ErrorReport("RuntimeError", own)).change is not change:
            continue
        shapes = [_shape_in(each) for each in (message, own)]
        has_the_counts = _VERSIONS.findall(message)[:1] == _VERSIONS.findall(own)
        # Another batch size is the same tensor.
        has_the_tensor = has_the_counts and len(shapes[0]) > 2 and shapes[0][1:] == shapes[1][1:]
        ranked.append(((has_the_tensor, has_the_counts), folder, manifest))
    if not ranked:
        return None
    (has_the_tensor, _), folder, manifest = max(ranked, key=lambda each: each[0])
    fix = next(each for each in manifest.variants.values() if each.role == "fix")
    code = _statement_with_the_fix(read_text(folder / SCRIPT))
    report = manifest.report or ""
    return SimilarCase(folder.name, manifest.title, report, fix.description, code, has_the_tensor)


def _errors_of_the_cases() -> Iterator[tuple[Path, Manifest, str]]:
    """Puts each case's message together again, from the fragments that it expects."""
    for folder in case_folders(bundled("repro_cases")):
        manifest = validate(Manifest, read_toml(folder / MANIFEST), folder / MANIFEST)
        reported = next(each for each in manifest.variants.values() if each.role == "reported")
        for expected in reported.expect:
            if IN_PLACE in expected.message:
                _, shape, *node, versions = expected.message
                origin = f", which is {node[0]}," if node else ""
                yield folder, manifest, f"{IN_PLACE}: [FloatTensor {shape}]{origin} {versions}"


def _shape_in(message: str) -> list[str]:
    shape = _TENSOR.search(message)
    return re.findall(r"\d+", shape[1]) if shape else []


def _statement_with_the_fix(script: str) -> str:
    """`ast.walk` comes to the outermost one first."""
    for node in ast.walk(ast.parse(script)):
        if isinstance(node, ast.If) and "variant == 'fix'" in ast.unparse(node):
            text = ast.get_source_segment(script, node, padded=True) or ""
            lines = [line for line in text.split("\n") if "# for the check" not in line]
            return textwrap.dedent("\n".join(lines))
    return ""
