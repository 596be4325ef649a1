"""Runs a target again, to see what its code is doing: whether it trains, and at which lines."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from pydantic import BaseModel

from matrix.judge.limits import steps_in_words
from matrix.lab.instrument import Instrument
from matrix.lab.lab import Lab, PendingRun
from matrix.observation import Observation, StoredObservation, Swallowed
from matrix.targets.target import ONLY_COUNTED

_LEAST_PAUSE = 5
_STEPS_FOR_A_PAUSE = 5
"""A run is no longer training after the time of this many steps has passed without one."""
_MOST_NAMED, _MOST_KEPT = 2, 50


class _CountedLine(BaseModel):
    file: str
    line: int
    source: str
    count: int
    type: str = ""
    message: str = ""


class _LinesOfAFile(BaseModel):
    file: str
    lines: set[int]
    training: set[int]


class _ProcessActivity(BaseModel):
    samples: list[_CountedLine]
    exceptions: list[_CountedLine]
    files: list[_LinesOfAFile]


@dataclass(frozen=True)
class Activity:
    seen: Observation
    processes: list[_ProcessActivity]

    @property
    def swallowed(self) -> list[Swallowed] | None:
        """None if the run could not be watched."""
        if not self.processes:
            return None
        caught = _summed([each for process in self.processes for each in process.exceptions])
        return [Swallowed(**each.model_dump()) for each in caught[:_MOST_KEPT]]

    def add_to(self, timed_out: StoredObservation) -> None:
        """Gives a plain run what this one was doing, if this one has timed out too."""
        if self.seen.timed_out:
            timed_out.activity = self._describe()
            timed_out.swallowed = self.swallowed

    def lines(self) -> dict[str, tuple[set[int], set[int]]]:
        """By file: the lines that ran, and those that ran from the first backward on."""
        found: dict[str, tuple[set[int], set[int]]] = defaultdict(lambda: (set(), set()))
        for process in self.processes:
            for each in process.files:
                ran, trained = found[each.file]
                ran |= each.lines
                trained |= each.training
        return found

    def _describe(self) -> str:
        if not self.processes:
            return "A second run timed out too, before torch was imported or could be watched."
        return " ".join([self._progress(), *self._where(), *self._swallowed()])

    def _progress(self) -> str:
        seen = self.seen
        if seen.loops_over_nothing:
            return (
                f"In a second run, it made no training step in {seen.seconds:.0f} s, "
                "and kept going over a loader that gives no batch."
            )
        if not seen.steps:
            return "In a second run, it made no training step."
        made = f"In a second run, it made {steps_in_words(seen.steps, seen.counts_backward)}"
        if is_still_training(self.seen):
            return f"{made}, and was still training. --steps ends a training early."
        return f"{made}, and then none for {seen.idle_seconds:.0f} s."

    def _where(self) -> list[str]:
        # A parent that only waits for its ranks has one line, and would otherwise always win.
        busiest = [each for each in self.processes if len(each.samples) > 1] or self.processes
        lines = _summed([sample for each in busiest for sample in each.samples])
        if is_still_training(self.seen) or not lines:
            return []
        first = lines[0]
        return [f"It spent the most time at {first.file}:{first.line}, `{first.source}`."]

    def _swallowed(self) -> list[str]:
        sentences = []
        for each in (self.swallowed or [])[:_MOST_NAMED]:
            times = "once" if each.count == 1 else f"{each.count:,} times"
            sentences.append(f"It swallowed {each} {times}.")
        return sentences


def is_still_training(seen: Observation) -> bool:
    """Whether a run whose steps were counted was still making some when it ended."""
    if not seen.steps:
        return False
    pace = seen.training_seconds / seen.steps
    return seen.idle_seconds < max(_LEAST_PAUSE, _STEPS_FOR_A_PAUSE * pace)


def with_counting(run: PendingRun) -> PendingRun:
    """Gives it each limit that it lacks, so high that it is never reached."""
    limits = run.target.conditions
    target = run.target.under(
        steps=limits.steps or ONLY_COUNTED, batches=limits.batches or ONLY_COUNTED
    )
    return replace(run, target=target)


def watch_activity(lab: Lab, run: PendingRun, row: str = "", *, lines: bool = False) -> Activity:
    """Makes that run with its steps counted. Following each of its `lines` slows it down."""
    instrument = activity_watcher(lines=lines)
    options = replace(run.options, instruments=[instrument], keep=None, inputs=None, is_strict=True)
    seen = lab.run_as_asked(replace(with_counting(run), options=options))
    return read_activity(lab, seen, row)


def activity_watcher(*, lines: bool) -> Instrument:
    return Instrument("activity", {"with_lines": lines}, in_children=True)


def read_activity(lab: Lab, seen: Observation, row: str = "") -> Activity:
    processes = []
    for name, data in seen.files.items():
        if name.startswith("activity"):
            redacted = lab.redactor.value(_ProcessActivity.model_validate_json(data).model_dump())
            processes.append(_ProcessActivity.model_validate(redacted))
    return Activity(seen.row(row), processes)


def swallowed_only_here(here: list[Swallowed], there: list[Swallowed], other: str) -> str:
    """A sentence on what a run that timed out swallows, and one in the `other` place does not.

    It is empty if there is no such exception.
    """
    shared = {each.key for each in there}
    own = [str(each) for each in here if each.key not in shared][:_MOST_NAMED]
    if not own:
        return ""
    return f"On {other} it does not swallow {' or '.join(own)}, so that may be the cause."


def _summed(lines: list[_CountedLine]) -> list[_CountedLine]:
    """Adds up the counts of all processes, and puts the highest first."""
    by_key = {(each.file, each.line, each.type): each for each in lines}
    counts: Counter[tuple[str, int, str]] = Counter()
    for each in lines:
        counts[each.file, each.line, each.type] += each.count
    return [by_key[key].model_copy(update={"count": count}) for key, count in counts.most_common()]
