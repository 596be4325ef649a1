"""Watches what the user's code is doing: where it spends its time, and what it swallows.

With `with_lines`, it also notes each line that runs. The run may be killed at any moment, so a
thread writes all this down as it goes.
"""

from __future__ import annotations

import contextlib
import linecache
import os
import sys
import threading
import time
from collections import Counter, defaultdict
from types import FrameType
from typing import Any

from ..intercept.events import is_loader_worker, on_backward, on_process_end
from ..intercept.wrapping import CallEvent
from . import InstrumentOutput
from .user_code import own_files, stack

_SECONDS_BETWEEN_SAMPLES = 0.05
_SAMPLES_BETWEEN_WRITES = 5
_LONGEST_TEXT = 200
_ORDINARY = (StopIteration, StopAsyncIteration, GeneratorExit, SystemExit, ImportError)
"""Correct code catches these all the time."""


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    _ActivityWatcher(output, with_lines=options["with_lines"])


class _ActivityWatcher:
    def __init__(self, output: InstrumentOutput, *, with_lines: bool) -> None:
        self._output = output
        self._with_lines = with_lines
        self._is_own = own_files(output.top)
        self._is_training = False
        self._begin()
        os.register_at_fork(after_in_child=self._begin)
        on_backward(self._on_backward)
        on_process_end(self._write)
        threading.settrace(self._on_call)
        sys.settrace(self._on_call)
        for frame in stack():
            frame.f_trace = self._on_call(frame)

    def _begin(self) -> None:
        """Each process has its own counts, and its own thread."""
        self._samples: Counter[tuple[str, int]] = Counter()
        self._exceptions: Counter[tuple[str, int, str]] = Counter()
        self._messages: dict[tuple[str, int, str], str] = {}
        self._lines: dict[str, set[int]] = defaultdict(set)
        self._training_lines: dict[str, set[int]] = defaultdict(set)
        self._writing = threading.Lock()
        watched = threading.get_ident()
        threading.Thread(target=self._sample, args=(watched,), daemon=True).start()

    def _on_backward(self, event: CallEvent) -> Any:
        self._is_training = True
        for frame in stack():  # these lines began before now, but are part of the training
            if self._with_lines and self._is_own(frame.f_code.co_filename):
                self._note_line(frame)
        return event.run()

    def _on_call(self, frame: FrameType, *_: Any) -> Any:
        if not self._is_own(frame.f_code.co_filename):
            return None
        frame.f_trace_lines = self._with_lines
        return self._in_own_frame

    def _in_own_frame(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self._note_line(frame)
        elif event == "exception":
            self._note_exception(frame, *argument)
        return self._in_own_frame

    def _note_line(self, frame: FrameType) -> None:
        file = frame.f_code.co_filename
        self._lines[file].add(frame.f_lineno)
        if self._is_training:
            self._training_lines[file].add(frame.f_lineno)

    def _note_exception(self, frame: FrameType, kind: type, error: Any, traceback: Any) -> None:
        """An exception passes through several frames, and counts in the innermost of the user's."""
        if issubclass(kind, _ORDINARY):
            return
        inner = traceback.tb_next if traceback else None
        while inner:
            if self._is_own(inner.tb_frame.f_code.co_filename):
                return
            inner = inner.tb_next
        key = (frame.f_code.co_filename, frame.f_lineno, kind.__name__)
        self._exceptions[key] += 1
        if key not in self._messages:
            self._messages[key] = ""
            with contextlib.suppress(Exception):
                self._messages[key] = str(error).strip().partition("\n")[0][:_LONGEST_TEXT]

    def _sample(self, thread: int) -> None:
        while True:
            for _ in range(_SAMPLES_BETWEEN_WRITES):
                time.sleep(_SECONDS_BETWEEN_SAMPLES)
                frame = sys._current_frames().get(thread)
                while frame and not self._is_own(frame.f_code.co_filename):
                    frame = frame.f_back
                if frame and frame.f_lineno and not is_loader_worker():
                    self._samples[frame.f_code.co_filename, frame.f_lineno] += 1
            with contextlib.suppress(OSError, RuntimeError):  # a count has changed meanwhile
                self._write()

    def _write(self) -> None:
        with self._writing:
            samples = [
                dict(_place(*place), count=count) for place, count in list(self._samples.items())
            ]
            exceptions = [
                dict(
                    _place(*key[:2]), count=count, type=key[2], message=self._messages.get(key, "")
                )
                for key, count in list(self._exceptions.items())
            ]
            files = [
                {"file": _whole(file), "lines": list(lines), "training": list(training)}
                for file, lines in list(self._lines.items())
                for training in [self._training_lines[file]]
            ]
            found = {"samples": samples, "exceptions": exceptions, "files": files}
            self._output.write_json_of_this_process("activity", found)


def _place(file: str, line: int) -> dict[str, Any]:
    source = linecache.getline(file, line).strip()[:_LONGEST_TEXT]
    return {"file": _whole(file), "line": line, "source": source}


def _whole(file: str) -> str:
    """Before Python 3.9, a script's path stays as it was typed."""
    return os.path.abspath(file)  # noqa: PTH100
