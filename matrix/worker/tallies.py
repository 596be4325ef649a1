"""Each process counts its steps in a small file. The worker reads those, to end a run at its limit.

A process that has reached the limit waits there. If it left instead, its parent would go on without
the results of a whole training, and might fail for that reason.
"""

from __future__ import annotations

import contextlib
import ctypes
import mmap
import os
import signal
import time
from pathlib import Path
from typing import Any

from . import processes

FINISH_SIGNAL = signal.SIGRTMAX - 3
"""Asks a process that does not train to hand in what its instruments have seen."""
_LIMIT_REACHED = "limit-reached"
_SECONDS_FOR_RELATIVES = 1
"""Time for `tee` to pass on the last lines, and for the other ranks to import torch."""
_SECONDS_TO_NOTICE_A_DEATH = 6
"""`torchrun` may look at its ranks only every 5 s."""
_SECONDS_FOR_A_FIRST_STEP = 15
"""A sibling with no step may be a rank that is slow to start, or a helper that never trains."""
_SECONDS_FOR_A_STRAGGLER = 60
_SECONDS_TO_FINISH = 30
_EMPTY_PASSES_OF_A_LOOP = 20
_SHARE_OF_THE_PATIENCE = 5
"""A training that began late is given this share of the patience, to show its pace."""
_SECONDS_FOR_AN_EMPTY_PASS = 3
_STRAGGLER = (
    "One of its processes reached the limit of steps. Another one that trains did not, and made no "
    f"step for {_SECONDS_FOR_A_STRAGGLER} s. So it is not known how that one would have gone on."
)


class StepTally(ctypes.Structure):
    """The file is mapped into memory, so a count costs no system call and outlasts a crash."""

    _fields_ = (
        ("optimizers", ctypes.c_int64),
        ("optimizer_steps", ctypes.c_int64),
        ("backwards", ctypes.c_int64),
        ("cut_lengths", ctypes.c_int64),
        ("cut_passes", ctypes.c_int64),
        ("whole_passes", ctypes.c_int64),
        ("empty_passes", ctypes.c_int64),
        ("last_empty_pass", ctypes.c_double),
        ("longest_pass", ctypes.c_int64),
        ("first_time", ctypes.c_double),
        ("last_time", ctypes.c_double),  # both are of a step or a backward, on the monotonic clock
        ("is_waiting", ctypes.c_bool),
    )

    @property
    def steps(self) -> int:
        return int(self.optimizer_steps if self.optimizers else self.backwards)


def open_tally(folder: str) -> StepTally:
    """Returns a new tally for this process."""
    size = ctypes.sizeof(StepTally)
    file = os.open(f"{folder}/{os.getpid()}", os.O_RDWR | os.O_CREAT | os.O_TRUNC, 0o600)
    try:
        os.write(file, bytes(size))
        return StepTally.from_buffer(mmap.mmap(file, size))
    finally:
        os.close(file)


def announce_the_limit(folder: str) -> None:
    os.close(os.open(f"{folder}/{_LIMIT_REACHED}", os.O_WRONLY | os.O_CREAT, 0o600))


def read_tallies(folder: str) -> dict[int, StepTally]:
    """Returns them by process id."""
    tallies = {}
    for file in Path(folder).glob("[0-9]*"):
        with contextlib.suppress(OSError, ValueError):  # it is only just being made
            tallies[int(file.name)] = StepTally.from_buffer_copy(file.read_bytes())
    return tallies


def training_facts(job: dict[str, Any]) -> dict[str, Any]:
    """Returns keys of an observation. They are of the process that has got furthest."""
    if not job["steps"] and not job["batches"]:
        return {}
    tallies = list(read_tallies(job["tallies"]).values()) or [StepTally()]
    furthest = max(tallies, key=lambda tally: (tally.is_waiting and tally.steps, tally.steps))
    facts: dict[str, Any] = {"steps": furthest.steps}
    if furthest.steps:
        facts["counts_backward"] = not furthest.optimizers
        facts["training_seconds"] = furthest.last_time - furthest.first_time
        facts["idle_seconds"] = time.monotonic() - max(tally.last_time for tally in tallies)
    facts["has_cut_a_pass"] = any(tally.cut_passes for tally in tallies)
    facts["has_ended_a_whole_pass"] = any(tally.whole_passes for tally in tallies)
    facts["loops_over_nothing"] = _loops_over_nothing(tallies)
    facts["longest_pass"] = max(tally.longest_pass for tally in tallies)
    facts["has_cut_a_length"] = any(tally.cut_lengths for tally in tallies)
    if facts["has_cut_a_pass"] or facts["has_cut_a_length"]:
        facts["batches"] = job["batches"]
    return facts


def seems_endless(job: dict[str, Any]) -> bool:
    """Whether it loops over nothing, or has just made a step and has no limit to reach."""
    tallies = list(read_tallies(job["tallies"]).values())
    if _loops_over_nothing(tallies):
        return True
    now = time.monotonic()
    began_by = now - job["patience"] / _SHARE_OF_THE_PATIENCE
    training = [tally for tally in tallies if tally.steps and tally.first_time < began_by]
    return job["only_counts_steps"] and any(now - tally.last_time < 1 for tally in training)


def _loops_over_nothing(tallies: list[StepTally]) -> bool:
    """Whether it has made no step, and is going again and again over a loader with no batch."""
    if any(tally.steps for tally in tallies):
        return False
    lately = time.monotonic() - _SECONDS_FOR_AN_EMPTY_PASS
    looping = [tally for tally in tallies if tally.empty_passes >= _EMPTY_PASSES_OF_A_LOOP]
    return any(tally.last_empty_pass > lately for tally in looping)


def keep_a_failure_over_the_stop(observation: dict[str, Any]) -> None:
    """A script that has failed may still be waiting for the children that it has left training."""
    for pid, code in observation.get("leaving", []):
        if code and pid in observation.get("killed_at_the_stop", []):
            observation.update(exit_code=code, stopped=False)


class StopDecision:
    """Tells the supervisor when every process that trains has reached the limit."""

    def __init__(self, job: dict[str, Any], script_pid: int) -> None:
        self._folder = job["tallies"]
        self._has_instruments = bool(job["instruments"])
        self._script_pid = script_pid
        self._reached_at: float | None = None
        self._asked_to_finish_at: float | None = None
        self._last_seen: dict[int, float] = {}
        """When each process that is waited for was last known to be alive."""

    def ending(self) -> dict[str, Any]:
        """Returns keys of an observation, or nothing while the run has to go on."""
        if not Path(self._folder, _LIMIT_REACHED).exists():
            return {}
        now = time.monotonic()
        self._reached_at = self._reached_at or now
        waited = now - self._reached_at
        tallies = read_tallies(self._folder)
        alive = set(processes.descendants())
        at_the_limit = {pid for pid, tally in tallies.items() if tally.is_waiting and tally.steps}
        if not at_the_limit & alive:  # a parent has ended them, and will say why
            return {}

        began = min(tallies[pid].first_time for pid in at_the_limit)
        behind = {}
        for pid, tally in tallies.items():
            is_a_sibling = pid in alive and _are_unrelated(pid, at_the_limit & alive)
            if not tally.is_waiting and (is_a_sibling or tally.last_time >= began):
                behind[pid] = tally
                self._last_seen[pid] = now if pid in alive else self._last_seen.get(pid, now)
        if at_the_limit != {self._script_pid} and waited < _SECONDS_FOR_RELATIVES:
            return {}
        gone = [seen for pid, seen in self._last_seen.items() if pid not in alive]
        if any(now - seen < _SECONDS_TO_NOTICE_A_DEATH for seen in gone):
            return {}

        last_steps = [tally.last_time for pid, tally in behind.items() if pid in alive]
        if any(last_steps) and now - max(last_steps) < _SECONDS_FOR_A_STRAGGLER:
            return {}
        if any(last_steps):
            return {"exit_code": 0, "stopped": True, "obstacle": _STRAGGLER}
        has_idle_siblings = bool(last_steps)
        if has_idle_siblings and waited < _SECONDS_FOR_A_FIRST_STEP:
            return {}

        others = [pid for pid, tally in tallies.items() if pid in alive and not tally.is_waiting]
        if self._has_instruments and others and not self._have_had_time_to_finish(others):
            return {}
        return {
            "exit_code": 0,
            "stopped": True,
            "imported_torch": True,
            "killed_at_the_stop": list(alive),
            "has_idle_siblings": has_idle_siblings,
        }

    def _have_had_time_to_finish(self, pids: list[int]) -> bool:
        if self._asked_to_finish_at is None:
            self._asked_to_finish_at = time.monotonic()
            for pid in pids:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, FINISH_SIGNAL)
        return time.monotonic() - self._asked_to_finish_at > _SECONDS_TO_FINISH


def _are_unrelated(pid: int, others: set[int]) -> bool:
    """Whether it is neither an ancestor nor a descendant of any of the others."""
    try:
        is_below = not others.isdisjoint(processes.ancestors(pid))
        return not is_below and not any(pid in processes.ancestors(other) for other in others)
    except (OSError, IndexError):  # one has just ended, so the next look will tell
        return True
