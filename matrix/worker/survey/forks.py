"""Runs tasks in forks, so that a crash or a hang costs one of them."""

from __future__ import annotations

import json
import os
import resource
import signal
from typing import Any, Callable, Dict, Iterator, NoReturn, Sequence

Work = Callable[[Any], Dict[str, Any]]
_WAITING = 12
"""A task may last this many times its CPU seconds. A busy machine must not look like a hang."""
_CRASHES = (signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGBUS, signal.SIGILL)
_HANGS = (signal.SIGPROF, signal.SIGALRM)


def answers(
    work: Work,
    tasks: Sequence[Any],
    cpu_seconds: int,
    *,
    start: Callable[[], None] | None = None,
    alone: bool = False,
) -> Iterator[str]:
    """Yields a line of JSON for each task. Each fork calls `start` first."""
    done = 0
    while done < len(tasks):
        share = tasks[done : done + 1] if alone else tasks[done:]
        reading, writing = os.pipe()
        child = os.fork()
        if child == 0:
            os.close(reading)
            _work_through(work, share, cpu_seconds, start, writing)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            lines = [line for line in pipe if line.endswith("\n")]
        _, status = os.waitpid(child, 0)
        # An earlier task may have damaged the process, so only a fork's first task is blamed.
        if not lines:
            lines = [json.dumps(_ending(status)) + "\n"]
        done += len(lines)
        yield from lines


def _work_through(
    work: Work,
    tasks: Sequence[Any],
    cpu_seconds: int,
    start: Callable[[], None] | None,
    writing: int,
) -> NoReturn:
    try:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # LAPACK prints its complaints
        if start:
            start()
        with os.fdopen(writing, "w", buffering=1) as pipe:
            for task in tasks:
                signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
                signal.alarm(_WAITING * cpu_seconds)
                answer = _attempt(work, task)
                pipe.write(json.dumps(answer, separators=(",", ":")) + "\n")
                if "CUDA error" in answer.get("error", ""):
                    break  # every later call of this process would fail too
    finally:
        os._exit(0)


def _attempt(work: Work, task: Any) -> dict[str, Any]:
    try:
        return work(task)
    except Exception as error:  # the survey's own, since `work` catches those of a call
        return {"lost": f"{type(error).__name__}: {error}"[:300]}


def _ending(status: int) -> dict[str, Any]:
    if not os.WIFSIGNALED(status):
        return {"lost": "the process ended without an answer"}
    number = signal.Signals(os.WTERMSIG(status))
    if number in _HANGS:
        return {"crash": "hang"}
    if number in _CRASHES:
        return {"crash": number.name}
    return {"lost": f"the process was ended by {number.name}"}  # as when memory runs out
