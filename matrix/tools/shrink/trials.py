"""Runs candidate scripts, and remembers those that show what the target shows."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Protocol

from matrix.engine.ending import Side
from matrix.lab.lab import Lab
from matrix.observation import Observation
from matrix.targets.entries import Entry
from matrix.targets.target import Target
from matrix.targets.tree import File, Tree
from matrix.tools.shrink.script import ShrunkScript

_SCRIPT_NAME = "torchmatrix_repro.py"
_MOST_KEPT_VALUES = 16
_LEAST_SECONDS = 30
_SLOWDOWN = 3


class Goal(Protocol):
    """What a script must show."""

    heading: str

    def holds(self, script: ShrunkScript) -> bool:
        """Checks the script quickly, in forks."""

    def is_confirmed(self, script: ShrunkScript) -> bool:
        """Checks the script in fresh processes."""

    def comments(self, script: ShrunkScript) -> dict[int, str]:
        """The comment for each telling line of a script for which the goal holds."""


class ScriptRunner:
    def __init__(self, lab: Lab, seconds: float) -> None:
        """An edit may make a loop endless, so the limit follows the `seconds` of the original."""
        self.lab = lab
        self._timeout = max(_LEAST_SECONDS, _SLOWDOWN * seconds)

    def side_for(self, script: ShrunkScript, side: Side) -> Side:
        """The script gets the target's environment and, unless it needs them, none of its files."""
        original = side.target
        folder = original.entry.script.parent if original.source else original.home
        path = folder / _SCRIPT_NAME
        tree = Tree({path: File(script.text.encode())})
        if script.needs_files:
            entry = Entry(path, original.entry.cwd)
            target = replace(original, entry=entry, tree=original.tree | tree)
        else:
            conditions = replace(original.conditions, cuda_as_cpu=False)
            target = Target(Entry(path, folder), tree, conditions=conditions)
        return side.with_target(replace(target.under(timeout=self._timeout), is_edited=True))

    def observe(self, script: ShrunkScript, side: Side, *, fresh: bool) -> Observation:
        return self.side_for(script, side).observe(self.lab, fresh=fresh)


class TriedScripts:
    def __init__(self, goal: Goal, say: Callable[[str], None]) -> None:
        self._goal = goal
        self._say = say
        self._holds: dict[tuple[str, bool], bool] = {}
        self._trails: list[list[ShrunkScript]] = [[]]
        """For each reduction, the scripts that it has gone through and that could be shown."""

    @property
    def count(self) -> int:
        return len(self._holds)

    @property
    def best(self) -> ShrunkScript | None:
        trails = self._best_first()
        return trails[0][-1] if trails else None

    def start_again(self) -> None:
        self._trails.append([])

    def is_interesting(self, script: ShrunkScript | None) -> bool:
        if script is None:
            return False
        key = (script.text, script.needs_files)
        if key not in self._holds:
            self._holds[key] = self._goal.holds(script)
        if self._holds[key] and script.kept_values <= _MOST_KEPT_VALUES:
            self._keep(script)
        return self._holds[key]

    def confirmed(self) -> ShrunkScript | None:
        """The best script that holds in fresh processes too, with its comments."""
        self._say("checking it in a fresh process")
        for trail in self._best_first():
            for script in _backwards_in_strides(trail):
                commented = script.commented(self._goal.heading, self._goal.comments(script))
                if self._goal.is_confirmed(commented):
                    return commented
        return None

    def _keep(self, script: ShrunkScript) -> None:
        trail = self._trails[-1]
        if not trail or script.code_lines < trail[-1].code_lines:
            self._say(f"{script.code_lines} lines of code after {self.count} tries")
        if not trail or script != trail[-1]:
            trail.append(script)

    def _best_first(self) -> list[list[ShrunkScript]]:
        return sorted(filter(None, self._trails), key=lambda trail: trail[-1].cost)


def _backwards_in_strides(trail: list[ShrunkScript]) -> Iterator[ShrunkScript]:
    """The last, the one before, three before, seven before, and in the end the first."""
    stride = 1
    while stride < len(trail):
        yield trail[-stride]
        stride *= 2
    yield trail[0]
