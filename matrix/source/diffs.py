"""Reads a unified diff as people paste it, and applies its hunks to a text."""

import re
from dataclasses import dataclass, field

_HUNK = re.compile(r"@@(?: -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))?)? ?(?:@@.*)?")
_NOWHERE = "/dev/null"


class BadDiff(Exception):
    """Its message continues a sentence that starts with the diff's name."""


@dataclass
class Hunk:
    file: str
    """Empty if the diff names none."""
    line: int
    is_new_file: bool
    lines: list[str] = field(default_factory=list)

    def side(self, sign: str) -> list[str]:
        return [line[1:] for line in self.lines if line[:1] in (sign, " ", "")]

    def places_in(self, text: str) -> list[int]:
        """The lines at which it fits. Editors and browsers drop the spaces at a line's end."""
        lines = [line.rstrip() for line in text.split("\n")]
        old = [line.rstrip().removeprefix("\ufeff") for line in self.side("-")]
        if not old:
            return [min(self.line, len(lines))]
        return [start for start in range(len(lines)) if lines[start : start + len(old)] == old]

    def applied_to(self, text: str, name: str) -> str:
        """`name` is the file's, for the message."""
        places = self.places_in(text)
        if not places or (len(places) > 1 and not self.line):
            why = "fit in several places" if places else "are not there"
            raise BadDiff(
                f"does not apply to {name}: its lines at {self.side('-')[0].strip()!r} {why}."
            )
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
    """A hunk's counts are often wrong once it has been edited by hand, so its lines end where they stop."""
    hunks: list[Hunk] = []
    lines = text.split("\n")
    old = new = ""
    hunk = None
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        header = _HUNK.fullmatch(line)
        if line.startswith("--- ") and following.startswith("+++ "):
            old, new = (
                each[4:].partition("\t")[0].strip().strip('"') for each in (line, following)
            )
            hunk = None
            if new == _NOWHERE:
                raise BadDiff(f"deletes {old}, and it can only judge changed and new files.")
        elif header or line.strip() == "```diff":
            hunk = Hunk(
                new if old == _NOWHERE else old,
                int(header[1] or 0) if header else 0,
                old == _NOWHERE,
            )
            hunks.append(hunk)
        elif (
            hunk and line[:1] in ("+", "-", " ", "") and line != "-- "
        ):  # which ends a patch that git has mailed
            hunk.lines.append(line)
        elif not line.startswith("\\"):
            hunk = None
    for hunk in hunks:
        while hunk.lines and not hunk.lines[-1].strip():
            hunk.lines.pop()
    return [hunk for hunk in hunks if hunk.side("-") != hunk.side("+")]
