"""Reads the bug report that `triage` was given, and decides what it has to run, if anything."""

import contextlib
import re
import shlex
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from packaging.version import VERSION_PATTERN

from matrix.catalog.changes import PYTHON, TORCH
from matrix.engine.diagnosis import Diagnosis, ErrorReport, diagnose
from matrix.errors import BadInput
from matrix.files import user_path
from matrix.issues.commands import command_lines
from matrix.issues.environment.reading import read_report
from matrix.issues.environment.reported import Reported
from matrix.issues.frames import Frame, Trace, trace_before
from matrix.issues.issue import Issue, NoCode, is_issue, read_issue
from matrix.issues.markdown import opening_post
from matrix.issues.tracebacks import ReportedError, every_error, plain_lines
from matrix.judge.signatures import IN_PLACE
from matrix.request import Targets
from matrix.source.text import read_source, source_text
from matrix.targets.patch import Files, Location
from matrix.targets.reading import files_to_read
from matrix.targets.tree import exists

_MOST_BYTES = 4_000_001
"""More than the longest report that is read."""
_MOST_ERRORS = 50
_MOST_LINES_OF_PROSE = 400
_LINES_OF_A_MESSAGE = 10


@dataclass(frozen=True)
class KnownError:
    """An error that a report shows, and what the catalogue knows of it."""

    error: ReportedError
    trace: Trace
    diagnosis: Diagnosis
    is_the_first: bool


class BugReport:
    def __init__(self, path: Path, text: str, project: Path | None) -> None:
        self.path = path
        self.text = text
        self.post = opening_post(text).text
        self.issue: Issue | None = None
        with contextlib.suppress(NoCode):
            self.issue = read_issue(path, text)
        self.reported: Reported = read_report(text)
        self.project = Files(files_to_read([project])) if project else None

    @cached_property
    def errors(self) -> list[ReportedError]:
        return every_error(self.post)[:_MOST_ERRORS]

    @cached_property
    def error(self) -> KnownError | None:
        """The reported error, unless only another that it shows is a known one."""
        errors = self.errors
        known = [self._look_up(each, is_the_first=each is errors[0]) for each in errors]
        for each in known:
            diagnosis = each.diagnosis
            if diagnosis.likely or (each.is_the_first and (diagnosis.possible or diagnosis.lacks)):
                return each
        return next(self._messages_in_prose(is_the_first=not known), next(iter(known), None))

    @property
    def failing_versions(self) -> dict[str, str]:
        reported = self.reported
        versions = {**reported.packages, TORCH: reported.known_bad, PYTHON: reported.python}
        return {package: each for package, each in versions.items() if each and _is_a_version(each)}

    def what_to_run(self, targets: Targets) -> Targets | str:
        """Returns the targets, or else why there is nothing to run."""
        doubt = self.issue.doubt if self.issue else ""
        own_code = replace(targets, names=(str(self.path),))
        if targets.command:
            return replace(targets, names=(), reported_in=self.path)
        has_a_repro = self.issue is not None and not doubt
        is_of_the_project = self.project and (self._script_of_the_traceback() or not has_a_repro)
        if is_of_the_project and (named := self._in_the_project(targets)):
            return named
        if has_a_repro or (doubt and not self.error and not doubt.startswith("is a fragment")):
            return own_code
        if not self.issue and not self.error:
            raise BadInput(
                f"{self.path.name} shows no error, and has no Python code to run. Ask for the "
                "whole traceback, or put a repro between lines of ```python and ```."
            )
        if self.project:
            return "the report names no script of the project"
        return f"the report's code {doubt}" if doubt else "the report has no code to run"

    def in_the_project(self, frame: Frame) -> tuple[Location, int] | None:
        """Finds a frame's file by the end of its path, and its line by its text."""
        location = self._file_like(frame.file)
        if location and frame.package and not location.name.endswith(frame.short_file):
            return None  # only the project's own package can have been installed
        file = self.project.read(location) if self.project and location else None
        if file is None or location is None:
            return None
        lines = [line.strip() for line in file.code.split("\n")]
        if not frame.source:
            return (location, frame.line) if frame.line <= len(lines) else None
        alike = [number for number, line in enumerate(lines, 1) if line == frame.source]
        nearest = min(alike, key=lambda number: abs(number - frame.line), default=None)
        return (location, nearest) if nearest else None

    def _file_like(self, path: str) -> Location | None:
        """The one whose whole name in the project ends that path, and the longest of them."""
        parts = PurePosixPath(re.sub(r"\\+", "/", path)).parts
        names = (
            {location.name: location for location in self.project.modules} if self.project else {}
        )
        endings = ("/".join(parts[start:]) for start in range(len(parts)))
        whole = next((names[each] for each in endings if each in names), None)
        # A script may have been started in its own folder, and a package may lie under src/.
        tail = "/" + "/".join(parts[-2:])
        below = [location for name, location in names.items() if name.endswith(tail)]
        return whole or (below[0] if len(below) == 1 else None)

    def _script_of_the_traceback(self) -> Location | None:
        frames = self.error.trace.frames if self.error else []
        outermost = next((each for each in frames if not each.package), None)
        is_a_script = outermost and outermost.function in ("<module>", "")
        return self._file_like(outermost.file) if outermost and is_a_script else None

    def _in_the_project(self, targets: Targets) -> Targets | None:
        """The report's command, or else the script that its traceback or its words name."""
        targets = replace(targets, reported_in=self.path)
        script = self._script_of_the_traceback()
        for line in [] if targets.arguments else command_lines(self.post):
            try:
                words = shlex.split(line, comments=True)
            except ValueError:
                continue
            is_plain = words[0].startswith("python") and len(words) > 1
            named = self._file_like(words[1]) if is_plain else None
            if named and script in (None, named):
                return self._running(named, replace(targets, arguments=tuple(words[2:])))
            if not named and self._names_a_file(words):
                return replace(targets, names=(), command=line)
        if script is None:
            named_in_prose = map(self._file_like, re.findall(r"[\w/.-]+\.py\b", self.post))
            has_frames = self.error and self.error.trace.frames
            script = None if has_frames else next(filter(None, named_in_prose), None)
        return self._running(script, targets) if script else None

    def _names_a_file(self, words: list[str]) -> bool:
        assert self.project
        scripts = [word for word in words if word.endswith((".py", ".sh"))]
        return any((self.project.target.home / each).is_file() for each in scripts[:1])

    def _running(self, script: Location, targets: Targets) -> Targets:
        assert self.project
        return replace(targets, names=(str(self.project.path(script)),))

    def _look_up(self, error: ReportedError, *, is_the_first: bool) -> KnownError:
        trace = trace_before(self.post, error.line)
        below = self._lines[error.line : error.line + _LINES_OF_A_MESSAGE]
        # A message may go on below, up to the next error or the end of its block.
        rest = re.split(r"```|\n\n|Error|Traceback", "\n".join(below))[0]
        if IN_PLACE in error.message and not re.search(
            r"output \d|at version", error.message + rest
        ):
            # Where the message is cut short, anomaly mode may still have named the operation.
            nodes = re.findall(r"Error detected in (\w+)", self.post)[:1]
            rest += "".join(f" which is output 0 of {node}" for node in nodes)
        evidence = ErrorReport(
            error.type,
            f"{error.message}\n{rest}" if error.type else error.message,
            context="\n".join(f"{each.package} {each.source}" for each in trace.frames),
            prose=self.post,
            failing=self.failing_versions,
            good_torch=self.reported.known_good,
        )
        return KnownError(error, trace, diagnose(evidence), is_the_first)

    def _messages_in_prose(self, *, is_the_first: bool) -> Iterator[KnownError]:
        """People quote a message without its class, above all in a title."""
        is_only_a_warning = re.compile(r"Warning").search
        for number, line in enumerate(self._lines[:_MOST_LINES_OF_PROSE], 1):
            if len(line) > 20 and (is_the_first or not is_only_a_warning(line)):
                error = ReportedError("", line.strip("#> `"), number)
                if diagnose(ErrorReport("", error.message)).likely:
                    known = self._look_up(error, is_the_first=is_the_first)
                    yield from [known] if known.diagnosis.likely else []

    @cached_property
    def _lines(self) -> list[str]:
        return plain_lines(self.post)


@contextlib.contextmanager
def bug_report_in(targets: Targets) -> Iterator[BugReport | None]:
    """Yields None if the targets name a script or a case. `-` stands for standard input."""
    names_nothing = not (targets.names or targets.project or targets.command)
    data = b""
    if targets.names == ("-",) or (names_nothing and not sys.stdin.isatty()):
        data = sys.stdin.buffer.read(_MOST_BYTES)
        if not data.strip() and targets.names:
            raise BadInput("Standard input is empty. Give it the report, or name its file.")
    if data.strip():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "report.md")
            path.write_bytes(data)
            yield _read(path, targets)
        return
    paths = [user_path(name) for name in targets.names]
    paths += [targets.project / path for path in paths if targets.project]
    yield next((_read(path, targets) for path in paths if exists(path) and path.is_file()), None)


def _read(path: Path, targets: Targets) -> BugReport | None:
    text = source_text(read_source(path))
    return BugReport(path, text, targets.project) if is_issue(path, text) else None


def _is_a_version(text: str) -> bool:
    return bool(re.fullmatch(VERSION_PATTERN, text, re.VERBOSE | re.IGNORECASE))
