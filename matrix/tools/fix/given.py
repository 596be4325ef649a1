"""Reads what --check is given: a diff as people paste it, or an edited copy of a file."""

import difflib
import re
from dataclasses import dataclass, field
from pathlib import Path

from matrix.errors import BadInput
from matrix.files import read_text
from matrix.targets.scripts import read_script
from matrix.tools.fix.patch import Files, Location, Patch
from matrix.tools.fix.saved_file import SavedFile

_HUNK = re.compile(r"@@(?: -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))?)? ?(?:@@.*)?")
_NOWHERE = "/dev/null"
_LEAST_LIKENESS = 0.5


@dataclass
class _Hunk:
    file: str
    """Empty if the diff names none."""
    line: int
    is_new_file: bool
    lines: list[str] = field(default_factory=list)

    def side(self, sign: str) -> list[str]:
        return [line[1:] for line in self.lines if line[:1] in (sign, " ", "")]


class Given:
    def __init__(self, path: Path) -> None:
        if path.is_dir():
            raise BadInput(f"--check {path} is a folder. Give a diff, or an edited copy of one file.")
        self._path = path
        text = read_text(path)
        self._hunks = _hunks_in(text, path)
        is_named_as_a_diff = path.suffix.lower() in (".diff", ".patch")
        if not self._hunks and (is_named_as_a_diff or not text.strip()):
            raise BadInput(f"--check {path} holds no change. Give a unified diff, or an edited copy of the file.")
        self._copy = None if self._hunks else read_script(path).text

    def patch(self, files: Files) -> Patch:
        patch = Patch(files, may_change_the_build=True)
        if self._copy is not None:
            return self._with_the_copy(patch, self._copy)
        for hunk in reversed(self._hunks):  # so that the line numbers of the others still hold
            location = self._location(hunk, files)
            current = patch.current(location) or SavedFile(location.name, b"")
            patch = patch.plus(location, self._with_text(current, self._applied(hunk, current)))
        return patch

    def _with_the_copy(self, patch: Patch, code: str) -> Patch:
        files = patch.files
        others = [each for each in files.modules if each == files.script or files.path(each) != self._path.resolve()]
        originals = {each: file for each in others if (file := files.read(each))}
        likeness = {each: _likeness(file.code, code) for each, file in originals.items()}
        alike = [each for each in originals if likeness[each] >= _LEAST_LIKENESS]
        namesakes = [each for each in alike if Path(each.name).name == self._path.name]
        script = [each for each in alike if each == files.script]  # other attempts at a fix may lie beside it
        location = max(namesakes or script or alike, key=likeness.__getitem__, default=files.script)
        if location is None:
            raise BadInput(f"--check {self._path} is like none of the files that are run. Give a diff.")
        original = originals[location]
        if original.is_issue:
            return patch.plus(location, original.with_code(code))
        if original.is_notebook != SavedFile(self._path.name, self._path.read_bytes()).is_notebook:
            raise BadInput(
                f"--check {self._path}: only a notebook can stand for a notebook, and a script for a script."
            )
        return patch.plus(location, self._with_text(original, read_text(self._path) if original.is_notebook else code))

    def _with_text(self, file: SavedFile, text: str) -> SavedFile:
        try:
            return file.with_text(text)
        except UnicodeEncodeError as problem:
            raise BadInput(
                f"--check {self._path} has characters that {file.name} cannot hold in {file.encoding}."
            ) from problem

    def _location(self, hunk: _Hunk, files: Files) -> Location:
        """A diff may have been made from another folder, or against a copy with another name."""
        parts = Path(hunk.file).parts
        endings = ["/".join(parts[start:]) for start in range(len(parts))]
        if hunk.is_new_file:
            name = endings[1] if parts[0] == "b" and endings[1:] else hunk.file
            if not files.path(Location(name)).is_relative_to(files.target.home) or files.path(Location(name)).exists():
                raise BadInput(f"--check {self._path} makes {name}, which is there already or lies outside the folder.")
            return Location(name)
        for name in endings:
            for location in (files.own(files.path(Location(name))), Location(name, "an installed package")):
                if files.read(location):
                    return location
        fitting = [
            each for each in files.modules if (file := files.read(each)) and _places(hunk, file.text.split("\n"))
        ]
        if len(fitting) != 1:
            raise BadInput(
                f"--check {self._path} changes {hunk.file or 'a file'}, which it cannot find among those that are run."
            )
        return fitting[0]

    def _applied(self, hunk: _Hunk, file: SavedFile) -> str:
        lines = file.text.split("\n")
        places = _places(hunk, lines)
        if not places or (len(places) > 1 and not hunk.line):
            why = "fit in several places" if places else "are not there"
            raise BadInput(
                f"--check {self._path} does not apply to {file.name}: its lines at {hunk.side('-')[0].strip()!r} {why}."
            )
        start = min(places, key=lambda place: abs(place + 1 - hunk.line))
        own = iter(lines[start:])
        result = []
        for line in hunk.lines:
            if line.startswith("+"):
                result.append(line[1:])
            elif line.startswith("-"):
                next(own)
            else:
                result.append(next(own))
        return "\n".join([*lines[:start], *result, *own])


def _places(hunk: _Hunk, lines: list[str]) -> list[int]:
    """Editors and browsers drop the spaces at a line's end."""
    old = [line.rstrip().removeprefix("\ufeff") for line in hunk.side("-")]
    if not old:
        return [min(hunk.line, len(lines))]
    bare = [line.rstrip() for line in lines]
    return [start for start in range(len(bare)) if bare[start : start + len(old)] == old]


def _hunks_in(text: str, path: Path) -> list[_Hunk]:
    """A hunk's counts are often wrong once it has been edited by hand, so its lines end where they stop."""
    hunks: list[_Hunk] = []
    lines = text.split("\n")
    old = new = ""
    hunk = None
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        header = _HUNK.fullmatch(line)
        if line.startswith("--- ") and following.startswith("+++ "):
            old, new = (each[4:].partition("\t")[0].strip().strip('"') for each in (line, following))
            hunk = None
            if new == _NOWHERE:
                raise BadInput(f"--check {path} deletes {old}, and it can only judge changed and new files.")
        elif header or line.strip() == "```diff":
            hunk = _Hunk(new if old == _NOWHERE else old, int(header[1] or 0) if header else 0, old == _NOWHERE)
            hunks.append(hunk)
        elif hunk and line[:1] in ("+", "-", " ", "") and line != "-- ":  # which ends a patch that git has mailed
            hunk.lines.append(line)
        elif not line.startswith("\\"):
            hunk = None
    for hunk in hunks:
        while hunk.lines and not hunk.lines[-1].strip():
            hunk.lines.pop()
    return [hunk for hunk in hunks if hunk.side("-") != hunk.side("+")]


def _likeness(first: str, second: str) -> float:
    return difflib.SequenceMatcher(None, first.split("\n"), second.split("\n")).quick_ratio()
