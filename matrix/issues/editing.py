"""Carries an edit of an issue's script back into its text."""

import difflib
from pathlib import Path

from matrix.errors import BadInput
from matrix.issues.issue import Issue, read_issue


def with_edited_code(path: Path, text: str, code: str) -> str:
    """Only lines of code change. A new one gets the margin or the prompt of the line in whose place it stands."""
    issue = read_issue(path, text)
    lines = text.split("\n")
    old = _own_lines(issue.code, issue)
    new = list(_own_lines(code, issue).values())
    places = list(old)
    changes = difflib.SequenceMatcher(None, list(old.values()), new, autojunk=False).get_opcodes()
    for action, start, stop, new_start, new_stop in reversed(changes):
        if action == "equal":
            continue
        # What is only added goes below the line before it, which keeps it in that line's block.
        follows = action == "insert" and start > 0
        neighbour = places[start - 1] if follows else places[start]
        margin = lines[neighbour].rstrip().removesuffix(old[neighbour])
        for place in reversed(places[start:stop]):
            del lines[place]
        place = neighbour + 1 if follows else neighbour
        lines[place:place] = [margin + line for line in new[new_start:new_stop]]

    edited = "\n".join(lines)
    read_again = read_issue(path, edited)
    if list(_own_lines(read_again.code, read_again).values()) != new:
        raise BadInput(f"The edit does not fit into the blocks of {path}. Save its code as a script, and use that.")
    return edited


def _own_lines(code: str, issue: Issue) -> dict[int, str]:
    """Those that come from the text, by their index."""
    lines = (line.rstrip() for line in code.split("\n"))
    return {index: line for index, line in enumerate(lines) if line and line != issue.added_imports}
