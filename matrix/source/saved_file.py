"""A file as its owner has saved it. An edit of its code keeps its encoding, its line ends and a notebook's JSON."""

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
    """As a diff has it."""
    data: bytes
    is_script: bool = False
    """Any other Markdown file in a patch is just a file."""

    @cached_property
    def text(self) -> str:
        """With plain line ends."""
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
        return notebook_script(Path(self.name), self.text) if self.is_notebook else self.text

    @cached_property
    def encoding(self) -> str:
        """One that keeps a byte order mark as a character."""
        for encoding in (*self._declared_encoding(), *_OTHER_ENCODINGS):
            text = self.data.decode(encoding, errors="replace").removeprefix(_MARK)
            if re.sub(r"\r\n?", "\n", text) == self.text:
                return encoding
        return "latin-1"

    @property
    def lines(self) -> list[str]:
        """With their own ends."""
        return _LINE.findall(self.data.decode(self.encoding, errors="surrogateescape"))

    def with_code(self, code: str) -> "SavedFile":
        if self.is_issue:
            return self.with_text(with_edited_code(Path(self.name), self.text, code))
        return self.with_text(_with_cells(self.text, self.code, code) if self.is_notebook else code)

    def with_text(self, text: str) -> "SavedFile":
        """A line that is the same keeps its bytes. A new one ends as the line in whose place it stands."""
        own, old, new = self.lines, _LINE.findall(self.text), _LINE.findall(text)
        mark = _MARK if own and own[0].startswith(_MARK) else ""
        own[:1] = [line.removeprefix(_MARK) for line in own[:1]]
        ends = [
            line[len(line.rstrip("\r\n")) :] for line in own if line.endswith(("\r", "\n"))
        ] or ["\n"]
        lines: list[str] = []
        for action, start, stop, new_start, new_stop in difflib.SequenceMatcher(
            None, old, new, False
        ).get_opcodes():
            end = ends[min(start, len(ends) - 1)]
            lines += (
                own[start:stop]
                if action == "equal"
                else [line.replace("\n", end) for line in new[new_start:new_stop]]
            )
        return replace(
            self, data=(mark + "".join(lines)).encode(self.encoding, errors="surrogateescape")
        )

    def _declared_encoding(self) -> list[str]:
        try:
            return [
                tokenize.detect_encoding(io.BytesIO(self.data).readline)[0].removesuffix("-sig")
            ]
        except SyntaxError:
            return []


def unified_diff(before: SavedFile, after: SavedFile) -> str:
    """`patch` compares bytes, so the context leaves out the lines that UTF-8 would spell otherwise, where it can."""
    name = before.name + "\t" * (" " in before.name)  # which tells patch where it ends
    diffs = []
    for context in (3, 2, 1, 0):
        lines = difflib.unified_diff(before.lines, after.lines, f"a/{name}", f"b/{name}", n=context)
        ended = (
            line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
            for line in lines
        )
        diffs.append("".join(ended))
    return next((diff for diff in diffs if before.encoding == "utf-8" or diff.isascii()), diffs[0])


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
    """The next source that has all its lines, other than the calls that magics have become."""
    wanted = {line.strip() for line in code.split("\n") if "get_ipython()" not in line} - {""}
    for key in _SOURCE.finditer(notebook, position) if wanted else ():
        value, end = json.JSONDecoder().raw_decode(notebook, key.end())
        source = "".join(map(str, value)) if isinstance(value, list | str) else ""
        if wanted <= {line.strip() for line in source.split("\n")}:
            return key.end(), end, source
    return None


def _edited_cell(source: str, old: str, new: str) -> str:
    """The cell's code ends where its source does. Magics may come before."""
    lines, old_lines, new_lines = (text.rstrip("\n").split("\n") for text in (source, old, new))
    offset = len(lines) - len(old_lines)
    changes = difflib.SequenceMatcher(None, old_lines, new_lines, False).get_opcodes()
    for action, start, stop, new_start, new_stop in reversed(changes):
        if action != "equal":
            lines[start + offset : stop + offset] = new_lines[new_start:new_stop]
    return "\n".join(lines) + source[len(source.rstrip("\n")) :]


def _spelt_like(old: str, source: str) -> str:
    is_escaped = old.isascii()
    if not old.startswith("["):
        return json.dumps(source, ensure_ascii=is_escaped)
    opening, closing = re.findall(r"^\[\s*|\s*\]$", old)
    lines = [json.dumps(line, ensure_ascii=is_escaped) for line in _LINE.findall(source)]
    separator = f",{opening[1:] or ' '}"
    return f"{opening}{separator.join(lines)}{closing}"
