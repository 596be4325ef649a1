"""Reads what --check is given: a diff as people paste it, or an edited copy of a file."""

import difflib
from pathlib import Path

from matrix.errors import BadInput
from matrix.files import read_text
from matrix.source.diffs import BadDiff, Hunk, hunks_in
from matrix.source.saved_file import SavedFile
from matrix.targets.patch import Files, Location, Patch
from matrix.targets.scripts import read_script

_LEAST_SIMILARITY = 0.5


class Given:
    def __init__(self, path: Path) -> None:
        if path.is_dir():
            raise BadInput(
                f"--check {path} is a folder. Give a diff, or an edited copy of one file."
            )
        self._path = path
        text = read_text(path)
        try:
            self._hunks = hunks_in(text)
        except BadDiff as problem:
            raise BadInput(f"--check {path} {problem}") from None
        is_named_as_a_diff = path.suffix.lower() in (".diff", ".patch")
        if not self._hunks and (is_named_as_a_diff or not text.strip()):
            raise BadInput(
                f"--check {path} holds no change. Give a unified diff, or an edited copy of the file."
            )
        self._copy = None if self._hunks else read_script(path).text

    def patch(self, files: Files) -> Patch:
        patch = Patch(files, may_change_the_build=True)
        if self._copy is not None:
            return self._with_the_copy(patch, self._copy)
        for hunk in reversed(self._hunks):  # so that the line numbers of the others still hold
            location = self._location(hunk, files)
            current = patch.current(location) or SavedFile(location.name, b"")
            try:
                text = hunk.applied_to(current.text, current.name)
            except BadDiff as problem:
                raise BadInput(f"--check {self._path} {problem}") from None
            patch = patch.plus(location, self._with_text(current, text))
        return patch

    def _with_the_copy(self, patch: Patch, code: str) -> Patch:
        files = patch.files
        others = [
            each
            for each in files.modules
            if each == files.script or files.path(each) != self._path.resolve()
        ]
        originals = {each: file for each in others if (file := files.read(each))}
        similarity = {each: _similarity(file.code, code) for each, file in originals.items()}
        alike = [each for each in originals if similarity[each] >= _LEAST_SIMILARITY]
        namesakes = [each for each in alike if Path(each.name).name == self._path.name]
        script = [
            each for each in alike if each == files.script
        ]  # other attempts at a fix may lie beside it
        location = max(
            namesakes or script or alike, key=similarity.__getitem__, default=files.script
        )
        if location is None:
            raise BadInput(
                f"--check {self._path} is like none of the files that are run. Give a diff."
            )
        original = originals[location]
        if original.is_issue:
            return patch.plus(location, original.with_code(code))
        if original.is_notebook != SavedFile(self._path.name, self._path.read_bytes()).is_notebook:
            raise BadInput(
                f"--check {self._path}: only a notebook can stand for a notebook, and a script for a script."
            )
        return patch.plus(
            location,
            self._with_text(original, read_text(self._path) if original.is_notebook else code),
        )

    def _with_text(self, file: SavedFile, text: str) -> SavedFile:
        try:
            return file.with_text(text)
        except UnicodeEncodeError as problem:
            raise BadInput(
                f"--check {self._path} has characters that {file.name} cannot hold in {file.encoding}."
            ) from problem

    def _location(self, hunk: Hunk, files: Files) -> Location:
        """A diff may have been made from another folder, or against a copy with another name."""
        parts = Path(hunk.file).parts
        endings = ["/".join(parts[start:]) for start in range(len(parts))]
        if hunk.is_new_file:
            name = endings[1] if parts[0] == "b" and endings[1:] else hunk.file
            if (
                not files.path(Location(name)).is_relative_to(files.target.home)
                or files.path(Location(name)).exists()
            ):
                raise BadInput(
                    f"--check {self._path} makes {name}, which is there already or lies outside the folder."
                )
            return Location(name)
        for name in endings:
            for location in (
                files.own(files.path(Location(name))),
                Location(name, "an installed package"),
            ):
                if files.read(location):
                    return location
        fitting = [
            each
            for each in files.modules
            if (file := files.read(each)) and hunk.places_in(file.text)
        ]
        if len(fitting) != 1:
            raise BadInput(
                f"--check {self._path} changes {hunk.file or 'a file'}, which it cannot find among those that are run."
            )
        return fitting[0]


def _similarity(first: str, second: str) -> float:
    return difflib.SequenceMatcher(None, first.split("\n"), second.split("\n")).quick_ratio()
