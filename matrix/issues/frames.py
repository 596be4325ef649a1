"""Reads the frames of a traceback, as Python, IPython and pytest print them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from matrix.issues.tracebacks import plain_lines

_OF_PYTHON = re.compile(r"""File ["'“]([^"'”]+)["'”], line (\d+)(?:, in (\S+))?""")
_OF_PYTEST = re.compile(r"(\S+\.py):(\d+): (?:in (\S+)|\w*Error)")
_OF_IPYTHON = re.compile(
    r"\s*\[?(?:File )?(?P<file>\S.*?\.py|<ipython-input[^>]*>|(?:Cell|Input) In ?\[\d*\])"
    r"(?:\]\(\S+\))?(?::\d+|, line \d+)?(?:,? in (?P<function>[\w.<>]+).*)?"
)
_ARROW = re.compile(r"\s*-*> *(\d+) (.*)")
_BEGINS = re.compile(r"Traceback \(most recent|Traceback of forward call|Fatal Python error")
_FORWARD = "Traceback of forward call"
_INSTALLED = re.compile(r"-packages/(?:[^/]+\.egg/)?(\w+)")
_PART_OF_PYTHON = re.compile(
    r"(?i)/lib(?:64)?/python\d[.\d]*/|/(?:python[\d.]*|\w*conda\d*|envs/[^/]+)/lib/|^<frozen"
)
_TOOLS = re.compile(r"(?i)pydev|debugpy|/pycharm [^/]*/(?:plugins|helpers)/")
_NO_SOURCE = re.compile(r"File [\"'“]|[\w.]*(?:Error|Exception)\b|```|\(Triggered|$")
_FARTHEST = 12
"""How many lines may lie between a traceback's last frame and its error."""
PYTHON = "python"


@dataclass(frozen=True)
class Frame:
    file: str
    """With forward slashes, whatever the reporter's machine has."""
    line: int
    source: str = ""
    function: str = ""

    @property
    def package(self) -> str:
        """The installed module that it lies in, `python`, or else nothing: it is the user's."""
        if installed := _INSTALLED.search(self.file):
            return installed[1]
        return PYTHON if _PART_OF_PYTHON.search(self.file) or _TOOLS.search(self.file) else ""

    @property
    def short_file(self) -> str:
        return re.split(r"-packages/(?:[^/]+\.egg/)?", self.file)[-1]


class Trace(NamedTuple):
    frames: list[Frame]
    """Outermost first. A loader worker's own frames follow those of the main process."""
    forward: list[Frame]
    """Anomaly mode's frames of the call whose backward has failed."""


def trace_before(text: str, line: int | None = None) -> Trace:
    """Returns the traceback that ends in the error on that line, or else the last one."""
    lines = plain_lines(text)[:line]
    frames: list[Frame] = []
    forward: list[Frame] = []
    current = frames
    last_seen = 0
    for index, text_of_line in enumerate(lines):
        if _FORWARD in text_of_line:
            forward = current = []
        elif _BEGINS.search(text_of_line) and "Original Traceback" not in text_of_line:
            frames = current = []
        for frame in _frames_at(lines, index):
            current.append(frame)
            last_seen = index
    if line and line - last_seen > _FARTHEST:
        return Trace([], [])
    return Trace(frames, forward)


def frame_at_fault(frames: list[Frame], changed: tuple[str, ...] = ()) -> Frame | None:
    """The innermost frame outside torch, Python and the `changed` modules."""
    others = [each for each in frames if each.package not in ("torch", PYTHON, *changed)]
    return others[-1] if others else None


def _frames_at(lines: list[str], index: int) -> Iterator[Frame]:
    line = lines[index]
    below = lines[index + 1 : index + 3]
    # Markdown's inline code puts a whole traceback on one line.
    starts = list(_OF_PYTHON.finditer(line))
    for start, following in zip(starts, [*starts[1:], None], strict=False):
        rest = line[start.end() : following.start() if following else None]
        source = rest if rest.strip() or following else next(filter(str.strip, below), "")
        yield _frame(start[1], start[2], source, start[3])
    if starts:
        return
    if of_pytest := _OF_PYTEST.fullmatch(line):
        yield _frame(of_pytest[1], of_pytest[2], "".join(below[:1]), of_pytest[3])
    elif arrow := _ARROW.fullmatch(line):
        headers = map(_OF_IPYTHON.fullmatch, reversed(lines[max(index - 40, 0) : index]))
        if header := next(filter(None, headers), None):
            yield _frame(header["file"], arrow[1], arrow[2], header["function"])


def _frame(file: str, line: str, source: str, function: str | None) -> Frame:
    source = re.split(r" [\w.]*Error: ", source.strip())[0]
    path = re.sub(r"\\+", "/", file)
    return Frame(path, int(line), "" if _NO_SOURCE.match(source) else source, function or "")
