"""A file as its owner saved it.

An edit of its code keeps its encoding, its line ends and a notebook's JSON.
"""

import difflib
import io
import json
import re
import tokenize
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from matrix.issues.issue import is_issue, read_issue, with_edited_code
from matrix.source.notebooks import is_notebook, notebook_script
from matrix.source.text import source_text

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_CELL = re.compile(r"(?m)^# %% Cell \d+\n")
_SOURCE = re.compile(r'"(?:source|input)"\s*:\s*')
_MARK = "\ufeff"
_OTHER_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "cp1252")


@dataclass(frozen=True)
class SavedFile:
    name: str
    """Its name in a diff."""
    data: bytes
    is_script: bool = False
    """Whether it is the target's script. Only then can a Markdown file be an issue."""

    @cached_property
    def text(self) -> str:
        """Its text, with a newline at the end of each line whatever the file has."""
        return source_text(self.data) if self.data else ""

    @cached_property
    def is_notebook(self) -> bool:
        return is_notebook(Path(self.name), self.text)

    @cached_property
    def is_issue(self) -> bool:
        return self.is_script and is_issue(Path(self.name), self.text)

    @cached_property
    def code(self) -> str:
        if self.is_issue:
            return read_issue(Path(self.name), self.text).code
        if self.is_notebook:
            return notebook_script(Path(self.name), self.text)
        return self.text

    @cached_property
    def encoding(self) -> str:
        """Its encoding, in the variant that keeps a byte order mark as a character."""
        for encoding in (*self._declared_encoding(), *_OTHER_ENCODINGS):
            text = self.data.decode(encoding, errors="replace").removeprefix(_MARK)
            if re.sub(r"\r\n?", "\n", text) == self.text:
                return encoding
        return "latin-1"

    @property
    def lines(self) -> list[str]:
        """Its lines, with the line ends that the file has."""
        return _LINE.findall(self.data.decode(self.encoding, errors="surrogateescape"))

    def with_code(self, code: str) -> "SavedFile":
        if self.is_issue:
            return self.with_text(with_edited_code(Path(self.name), self.text, code))
        if self.is_notebook:
            return self.with_text(_with_cells(self.text, self.code, code))
        return self.with_text(code)

    def with_text(self, text: str) -> "SavedFile":
        """Returns the file with another text.

        An unchanged line keeps its bytes. A new line ends like the one that it replaces.
        """
        own, old, new = self.lines, _LINE.findall(self.text), _LINE.findall(text)
        lines: list[str] = []
        if own and own[0].startswith(_MARK):
            lines.append(_MARK)
            own[0] = own[0].removeprefix(_MARK)
        ends = [line[len(line.rstrip("\r\n")) :] for line in own if line.endswith(("\r", "\n"))]
        ends = ends or ["\n"]
        changes = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        for action, start, stop, new_start, new_stop in changes:
            if action == "equal":
                lines += own[start:stop]
            else:
                end = ends[min(start, len(ends) - 1)]
                lines += [line.replace("\n", end) for line in new[new_start:new_stop]]
        return replace(self, data="".join(lines).encode(self.encoding, errors="surrogateescape"))

    def _declared_encoding(self) -> list[str]:
        try:
            encoding, _ = tokenize.detect_encoding(io.BytesIO(self.data).readline)
        except SyntaxError:
            return []
        return [encoding.removesuffix("-sig")]


def unified_diff(before: SavedFile, after: SavedFile) -> str:
    """Returns a diff that `patch` applies.

    `patch` compares bytes. So for a file that is not UTF-8, the context shrinks until the diff is
    ASCII, if that is possible.
    """
    for context in (3, 2, 1, 0):
        diff = _diff(before, after, context)
        if before.encoding == "utf-8" or diff.isascii():
            return diff
    return _diff(before, after, context=3)


def _diff(before: SavedFile, after: SavedFile, context: int) -> str:
    name = before.name
    if " " in name:
        name += "\t"  # This tells `patch` where the name ends.
    lines = []
    for line in difflib.unified_diff(
        before.lines, after.lines, f"a/{name}", f"b/{name}", n=context
    ):
        lines.append(line)
        if not line.endswith("\n"):
            lines.append("\n\\ No newline at end of file\n")
    return "".join(lines)


def _with_cells(notebook: str, old_code: str, new_code: str) -> str:
    """Rewrites only the source of the cells that change."""
    position = 0
    for old, new in zip(_CELL.split(old_code)[1:], _CELL.split(new_code)[1:], strict=True):
        found = _find_cell(notebook, old, position)
        if found is None:
            continue
        start, position, source = found
        if old != new:
            spelt = _spelt_like(notebook[start:position], _edited_cell(source, old, new))
            notebook = notebook[:start] + spelt + notebook[position:]
            position = start + len(spelt)
    return notebook


def _find_cell(notebook: str, code: str, position: int) -> tuple[int, int, str] | None:
    """Finds the next cell that has all the lines of `code`, except those made from magics.

    Returns where its source starts and ends in the JSON, and that source.
    """
    wanted = {line.strip() for line in code.split("\n") if "get_ipython()" not in line} - {""}
    if not wanted:
        return None
    for key in _SOURCE.finditer(notebook, position):
        value, end = json.JSONDecoder().raw_decode(notebook, key.end())
        source = "".join(map(str, value)) if isinstance(value, list | str) else ""
        if wanted <= {line.strip() for line in source.split("\n")}:
            return key.end(), end, source
    return None


def _edited_cell(source: str, old: str, new: str) -> str:
    """Applies the edit from `old` to `new` to a cell's source.

    They are aligned at their ends, since the source may start with magics that the code lacks.
    """
    lines, old_lines, new_lines = (text.rstrip("\n").split("\n") for text in (source, old, new))
    offset = len(lines) - len(old_lines)
    changes = difflib.SequenceMatcher(None, old_lines, new_lines, autojunk=False).get_opcodes()
    for action, start, stop, new_start, new_stop in reversed(changes):
        if action != "equal":
            lines[start + offset : stop + offset] = new_lines[new_start:new_stop]
    return "\n".join(lines) + source[len(source.rstrip("\n")) :]


def _spelt_like(old: str, source: str) -> str:
    """Returns the source as JSON, in the same layout as the `old` JSON value."""
    is_escaped = old.isascii()
    if not old.startswith("["):
        return json.dumps(source, ensure_ascii=is_escaped)
    opening, closing = re.findall(r"^\[\s*|\s*\]$", old)
    lines = [json.dumps(line, ensure_ascii=is_escaped) for line in _LINE.findall(source)]
    separator = f",{opening[1:] or ' '}"
    return f"{opening}{separator.join(lines)}{closing}"
