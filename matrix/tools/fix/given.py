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


class GivenPatch:
    def __init__(self, path: Path) -> None:
        self._path = path
        if path.is_dir():
            raise self._refusal("is a folder. Give a diff, or an edited copy of one file.")
        text = read_text(path)
        try:
            self._hunks = hunks_in(text)
        except BadDiff as problem:
            raise self._refusal(str(problem)) from None
        is_named_as_a_diff = path.suffix.lower() in (".diff", ".patch")
        if not self._hunks and (is_named_as_a_diff or not text.strip()):
            raise self._refusal(
                "holds no change. Give a unified diff, or an edited copy of the file."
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
                raise self._refusal(str(problem)) from None
            patch = patch.plus(location, self._with_text(current, text))
        return patch

    def _with_the_copy(self, patch: Patch, code: str) -> Patch:
        location, original = self._original_of(code, patch.files)
        if original.is_issue:
            return patch.plus(location, original.with_code(code))
        copy = SavedFile(self._path.name, self._path.read_bytes())
        if original.is_notebook != copy.is_notebook:
            raise BadInput(
                f"--check {self._path}: only a notebook can stand for a notebook, and a script for "
                "a script."
            )
        text = read_text(self._path) if original.is_notebook else code
        return patch.plus(location, self._with_text(original, text))

    def _original_of(self, code: str, files: Files) -> tuple[Location, SavedFile]:
        """The file that the edited copy is a copy of."""
        originals = {}
        for location in files.modules:
            is_the_copy = location != files.script and files.path(location) == self._path.resolve()
            if not is_the_copy and (file := files.read(location)):
                originals[location] = file
        similarity = {each: _similarity(file.code, code) for each, file in originals.items()}
        alike = [each for each in originals if similarity[each] >= _LEAST_SIMILARITY]
        namesakes = [each for each in alike if Path(each.name).name == self._path.name]
        # The script goes before other modules, since earlier attempts at a fix may lie beside it.
        script = [each for each in alike if each == files.script]
        best = max(namesakes or script or alike, key=similarity.__getitem__, default=files.script)
        if best is None:
            raise self._refusal("is like none of the files that are run. Give a diff.")
        return best, originals[best]

    def _with_text(self, file: SavedFile, text: str) -> SavedFile:
        try:
            return file.with_text(text)
        except UnicodeEncodeError as problem:
            why = f"has characters that {file.name} cannot hold in {file.encoding}."
            raise self._refusal(why) from problem

    def _location(self, hunk: Hunk, files: Files) -> Location:
        """A diff may have been made from another folder, or against a copy with another name."""
        if hunk.is_new_file:
            return self._new_location(hunk, files)
        parts = Path(hunk.file).parts
        for start in range(len(parts)):
            name = "/".join(parts[start:])
            own = files.own(files.path(Location(name)))
            for location in (own, Location(name, "an installed package")):
                if files.read(location):
                    return location
        fitting = []
        for location in files.modules:
            file = files.read(location)
            if file and hunk.places_in(file.text):
                fitting.append(location)
        if len(fitting) != 1:
            name = hunk.file or "a file"
            raise self._refusal(f"changes {name}, which it cannot find among those that are run.")
        return fitting[0]

    def _new_location(self, hunk: Hunk, files: Files) -> Location:
        name = hunk.file
        first, *rest = Path(name).parts
        if first == "b" and rest:  # git's prefix
            name = "/".join(rest)
        path = files.path(Location(name))
        if not path.is_relative_to(files.target.home) or path.exists():
            raise self._refusal(f"makes {name}, which is there already or lies outside the folder.")
        return Location(name)

    def _refusal(self, why: str) -> BadInput:
        return BadInput(f"--check {self._path} {why}")


def _similarity(first: str, second: str) -> float:
    return difflib.SequenceMatcher(None, first.split("\n"), second.split("\n")).quick_ratio()
