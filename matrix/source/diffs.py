"""Reads a unified diff as people paste it, and applies its hunks to a text."""

import re
from dataclasses import dataclass, field

_HUNK = re.compile(r"@@(?: -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))?)? ?(?:@@.*)?")
_NOWHERE = "/dev/null"
_END_OF_MAILED_PATCH = "-- "


class BadDiff(Exception):
    """Its message continues a sentence that starts with the diff's name."""


@dataclass
class Hunk:
    file: str
    """The file that it changes. Empty if the diff names none."""
    line: int
    is_new_file: bool
    lines: list[str] = field(default_factory=list)

    def side(self, sign: str) -> list[str]:
        """Returns the old lines for "-", and the new lines for "+"."""
        return [line[1:] for line in self.lines if line[:1] in (sign, " ", "")]

    def places_in(self, text: str) -> list[int]:
        """Returns the indices of the lines at which it fits.

        Trailing spaces are ignored, since editors and browsers drop them.
        """
        lines = [line.rstrip() for line in text.split("\n")]
        old = [line.rstrip().removeprefix("\ufeff") for line in self.side("-")]
        if not old:
            return [min(self.line, len(lines))]
        return [start for start in range(len(lines)) if lines[start : start + len(old)] == old]

    def applied_to(self, text: str, name: str) -> str:
        """Returns the patched text. `name` is the file's name, for the error message."""
        places = self.places_in(text)
        if not places or (len(places) > 1 and not self.line):
            why = "fit in several places" if places else "are not there"
            first_line = self.side("-")[0].strip()
            raise BadDiff(f"does not apply to {name}: its lines at {first_line!r} {why}.")
        start = min(places, key=lambda place: abs(place + 1 - self.line))
        lines = text.split("\n")
        own = iter(lines[start:])
        result = []
        for line in self.lines:
            if line.startswith("+"):
                result.append(line[1:])
            elif line.startswith("-"):
                next(own)
            else:
                result.append(next(own))
        return "\n".join([*lines[:start], *result, *own])


def hunks_in(text: str) -> list[Hunk]:
    """Returns the hunks that change something.

    The counts in a hunk's header are ignored, since they are often wrong after an edit by hand.
    """
    hunks: list[Hunk] = []
    lines = text.split("\n")
    old = new = ""
    hunk = None
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        header = _HUNK.fullmatch(line)
        if line.startswith("--- ") and following.startswith("+++ "):
            old, new = _file_name(line), _file_name(following)
            hunk = None
            if new == _NOWHERE:
                raise BadDiff(f"deletes {old}, and it can only judge changed and new files.")
        elif header or line.strip() == "```diff":
            is_new_file = old == _NOWHERE
            start = int(header[1] or 0) if header else 0
            hunk = Hunk(new if is_new_file else old, start, is_new_file)
            hunks.append(hunk)
        elif hunk and line[:1] in ("+", "-", " ", "") and line != _END_OF_MAILED_PATCH:
            hunk.lines.append(line)
        elif not line.startswith("\\"):
            hunk = None
    for hunk in hunks:
        while hunk.lines and not hunk.lines[-1].strip():
            hunk.lines.pop()
    return [hunk for hunk in hunks if hunk.side("-") != hunk.side("+")]


def _file_name(header: str) -> str:
    """Returns the name in a `--- ` or `+++ ` line."""
    return header[4:].partition("\t")[0].strip().strip('"')
