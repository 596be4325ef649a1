"""The two sides of a comparison of training: what each parameter is stepped on, and where that takes it.

A step counts for a parameter if it has a gradient other than zero, or moves it.
"""

from __future__ import annotations

from collections import Counter
from typing import Any, Callable

from ..modules import name_of_parameter
from .contrast import Contrast, are_the_same, contrast
from .draws import FollowedDraws, RecordedDraws
from .findings import Findings, Place
from .parameters import Parameters
from .precision import epsilon_of
from .record import Blob, Full, Reader, Writer
from .tolerance import for_unwatched
from .updates import Updates, show_gradient
from .values import is_zero, overwrite, plain, real

Here = Callable[[], Place]


class TrainingLeader:
    def __init__(self, record: Writer, relocated: Callable[[Any], Any]) -> None:
        self.draws = RecordedDraws(record)
        self._record = record
        self._relocated = relocated
        self._parameters = Parameters()
        self._steps: Counter[str] = Counter()
        self._pending: dict[int, tuple[Blob | None, Any]] = {}
        self._last_key = ""

    def adopt(self, parameters: list[Any], here: Here) -> None:
        for parameter in self._parameters.adopt(parameters):
            self._record.add(self._parameters.name(parameter), {"blob": self._record.store(parameter)})

    def before_step(self, parameters: list[Any], here: Here, epsilon: float) -> None:
        for parameter in parameters:
            gradient = None if is_zero(parameter.grad) else self._record.store(parameter.grad)
            self._pending[id(parameter)] = (gradient, None if gradient else plain(parameter).clone())

    def after_step(self, parameters: list[Any], here: Here) -> None:
        place = self._relocated(here())
        for parameter in parameters:
            gradient, before = self._pending.pop(id(parameter))
            if gradient or not are_the_same(before, plain(parameter)):
                name = self._parameters.name(parameter)
                after = self._record.store(parameter)
                self._steps[name] += 1
                self._last_key = f"{name} step {self._steps[name]}"
                shown = name_of_parameter(parameter) if self._steps[name] == 1 else ""
                self._record.add(self._last_key, {"gradient": gradient, "after": after, "place": place, "name": shown})

    def findings(self, bound: str | None) -> dict[str, Any]:
        self._record.add("end", {"bound": bound, "last": self._last_key})
        return {}


class TrainingFollower:
    def __init__(self, record: Reader, tolerance: float | None) -> None:
        self._findings = Findings(record, tolerance)
        self.draws = FollowedDraws(record, self._findings)
        self._record = record
        self._ending = record.peek("end") or {"bound": None, "last": ""}
        self._parameters = Parameters()
        self._updates = Updates()
        self._steps: Counter[str] = Counter()
        self._had_gradient: dict[int, bool] = {}
        self._parted: set[int] = set()

    def adopt(self, parameters: list[Any], here: Here) -> None:
        new = self._parameters.adopt(parameters)
        strangers = [each for each in new if self._record.take(self._parameters.name(each)) is None]
        for parameter in strangers:
            self._match_by_shape(parameter, here)

    def before_step(self, parameters: list[Any], here: Here, epsilon: float) -> None:
        if self._ending["bound"] and not self._record.has(self._ending["last"]):
            raise Full(self._ending["bound"])
        stepped = [parameter for parameter in parameters if not is_zero(parameter.grad)]
        largest = max((_largest(parameter.grad) for parameter in stepped), default=0.0)
        for parameter in parameters:
            self._updates.remember(id(parameter), parameter)
        self._had_gradient = dict.fromkeys(map(id, stepped), True)
        for parameter in stepped:
            entry = self._record.peek(self._next_key(parameter))
            if entry:
                self._check_gradient(parameter, entry["gradient"], here, max(epsilon, epsilon_of([parameter])), largest)

    def after_step(self, parameters: list[Any], here: Here) -> None:
        for parameter in parameters:
            had_gradient = id(parameter) in self._had_gradient
            if not had_gradient and not self._updates.has_moved(id(parameter), parameter):
                continue
            entry = self._record.take(self._next_key(parameter))
            self._steps[self._parameters.name(parameter)] += 1
            if entry is None:
                self._note_step_of_this_side(parameter, here)
                continue
            self._findings.compared += 1
            if entry["gradient"] and not had_gradient:
                shown = show_gradient(self._record.load(entry["gradient"]))
                self._differ(Contrast("gradient", shown, show_gradient(parameter.grad)), parameter, here)
                self._parted.add(id(parameter))
            self._check_parameter(parameter, self._record.load(entry["after"]), here)
        self._updates.forget()

    def findings(self, bound: str | None) -> dict[str, Any]:
        steps = [(key, position) for key, position in self._record.untaken() if " step " in key]
        for key, position in [] if bound else steps:
            entry = self._record.peek(key) or {}
            self._findings.unmatched += 1
            found = Contrast("stepped", "steps it", "does not")
            place = dict(entry["place"], parameter=entry["name"])
            is_tail = position > self._record.furthest
            self._findings.note_difference("behaviour", found, place, position=position, is_tail=is_tail)
        return self._findings.summary()

    def _next_key(self, parameter: Any) -> str:
        name = self._parameters.name(parameter)
        return f"{name} step {self._steps[name] + 1}"

    def _match_by_shape(self, parameter: Any, here: Here) -> None:
        start = f"parameter {list(parameter.shape)} "
        name = next((key for key, _ in self._record.untaken() if key.startswith(start) and " step " not in key), None)
        entry = self._record.take(name) if name else None
        if name is None or entry is None:
            return
        self._parameters.rename(parameter, name)
        reference, other = self._record.load(entry["blob"]), plain(parameter)
        if not are_the_same(reference, other):
            self._judge(contrast(reference, other, for_unwatched(epsilon_of([other]))), parameter, here, "first values")
            overwrite(parameter, reference.to(parameter.dtype))

    def _check_gradient(self, parameter: Any, blob: Blob | None, here: Here, epsilon: float, largest: float) -> None:
        other = plain(parameter.grad)
        reference = self._record.load(blob) if blob else other.new_zeros(other.shape)
        if are_the_same(reference, other):
            return
        found = contrast(reference, other, for_unwatched(epsilon, largest))
        is_rounding = self._judge(found, parameter, here, "gradient values")
        if not overwrite(parameter.grad, reference.to(other.dtype)) and not is_rounding:
            self._parted.add(id(parameter))

    def _check_parameter(self, parameter: Any, reference: Any, here: Here) -> None:
        other = plain(parameter)
        if not are_the_same(reference, other):
            if id(parameter) not in self._parted:
                self._judge(self._updates.contrast(id(parameter), reference, other), parameter, here, "values")
            overwrite(parameter, reference.to(parameter.dtype))

    def _note_step_of_this_side(self, parameter: Any, here: Here) -> None:
        if not self._ending["bound"]:
            self._findings.unmatched += 1
            is_tail = not self._record.has(self._ending["last"])
            self._differ(Contrast("stepped", "does not step it", "does"), parameter, here, is_tail=is_tail)

    def _judge(self, found: Contrast, parameter: Any, here: Here, what: str) -> bool:
        """Tells whether it is rounding."""
        found = self._findings.judged(found)
        if found.is_rounding:
            self._findings.note_rounding(found, here()["iteration"], here)
        else:
            self._differ(found._replace(what=what if found.what == "values" else found.what), parameter, here)
        return found.is_rounding

    def _differ(self, found: Contrast, parameter: Any, here: Here, **details: Any) -> None:
        place = dict(here(), parameter=name_of_parameter(parameter))
        self._findings.note_difference("behaviour", found, place, **details)


def _largest(gradient: Any) -> float:
    sizes = real(plain(gradient)).abs()
    return float(sizes.masked_fill(~(sizes < float("inf")), 0).max())
