"""The two sides of a comparison of training: what each parameter is stepped on, and where that takes it.

A step counts for a parameter if it has a gradient other than zero, or moves it. The second kind are counted
apart, so that the steps on gradients stay in line where only one side has them.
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
from .updates import Updates
from .values import is_zero, overwrite, plain, real

Here = Callable[[], Place]


class _Side:
    def __init__(self) -> None:
        self._parameters = Parameters()
        self._steps: Counter[str] = Counter()

    def name(self, parameter: Any) -> str:
        """The same on both sides."""
        return self._parameters.name(parameter)

    def has_stepped(self, parameter: Any) -> bool:
        return any(
            self._steps[self._series(parameter, has_gradient)] for has_gradient in (True, False)
        )

    def _series(self, parameter: Any, has_gradient: bool) -> str:
        return f"{self.name(parameter)} {'step' if has_gradient else 'idle step'}"

    def _next_key(self, parameter: Any, has_gradient: bool) -> str:
        series = self._series(parameter, has_gradient)
        return f"{series} {self._steps[series] + 1}"

    def _count_step(self, parameter: Any, has_gradient: bool) -> str:
        key = self._next_key(parameter, has_gradient)
        self._steps[self._series(parameter, has_gradient)] += 1
        return key


class TrainingLeader(_Side):
    def __init__(self, record: Writer, relocated: Callable[[Any], Any]) -> None:
        super().__init__()
        self.draws = RecordedDraws(record)
        self.record = record
        self._relocated = relocated
        self._pending: dict[int, tuple[Blob | None, Any]] = {}
        self._names: dict[int, str] = {}
        self._last_key = ""

    def adopt(self, parameters: list[Any], here: Here) -> None:
        for parameter in self._parameters.adopt(parameters):
            self.record.add(self.name(parameter), {"blob": self.record.store(parameter)})

    def before_step(self, parameters: list[Any], here: Here, epsilon: float) -> None:
        for parameter in parameters:
            gradient = None if is_zero(parameter.grad) else self.record.store(parameter.grad)
            self._pending[id(parameter)] = (
                gradient,
                None if gradient else plain(parameter).clone(),
            )

    def after_step(self, parameters: list[Any], here: Here) -> None:
        place = self._relocated(here())
        for parameter in parameters:
            gradient, before = self._pending.pop(id(parameter))
            if gradient or not are_the_same(before, plain(parameter)):
                after = self.record.store(parameter)
                self._last_key = self._count_step(parameter, gradient is not None)
                if id(parameter) not in self._names:
                    self._names[id(parameter)] = name_of_parameter(parameter)
                shown = self._names[id(parameter)]
                self.record.add(
                    self._last_key,
                    {"gradient": gradient, "after": after, "place": place, "name": shown},
                )

    def findings(self, bound: str | None) -> dict[str, Any]:
        self.record.add("end", {"bound": bound, "last": self._last_key})
        return {}


class TrainingFollower(_Side):
    def __init__(
        self, record: Reader, tolerance: float | None, roundings: int, *, is_a_proof: bool
    ) -> None:
        super().__init__()
        self._is_a_proof = is_a_proof
        self._roundings = roundings
        self.found = Findings(record, tolerance)
        self.draws = FollowedDraws(record, self.found)
        self.record = record
        self._ending = record.peek("end") or {"bound": None, "last": ""}
        self._updates = Updates()
        self._had_gradient: dict[int, bool] = {}
        self._parted: set[int] = set()

    def adopt(self, parameters: list[Any], here: Here) -> None:
        new = self._parameters.adopt(parameters)
        unmatched = [each for each in new if self.record.take(self._parameters.name(each)) is None]
        for parameter in unmatched:
            self._match_by_shape(parameter, here)

    def before_step(self, parameters: list[Any], here: Here, epsilon: float) -> None:
        if self._ending["bound"] and not self.record.has(self._ending["last"]):
            raise Full(self._ending["bound"])
        stepped = [parameter for parameter in parameters if not is_zero(parameter.grad)]
        largest = max((largest_finite(parameter.grad) for parameter in stepped), default=0.0)
        for parameter in parameters:
            self._updates.remember(id(parameter), parameter)
        self._had_gradient = dict.fromkeys(map(id, stepped), True)
        self._pair_twins(stepped)
        for parameter in stepped:
            entry = self.record.peek(self._next_key(parameter, True))
            if entry:
                self._check_gradient(
                    parameter,
                    entry["gradient"],
                    here,
                    max(epsilon, epsilon_of([parameter])),
                    largest,
                )

    def after_step(self, parameters: list[Any], here: Here) -> None:
        for parameter in parameters:
            had_gradient = id(parameter) in self._had_gradient
            if not had_gradient and not self._updates.has_moved(id(parameter), parameter):
                continue
            entry = self.record.take(self._count_step(parameter, had_gradient))
            if entry is None:
                self._note_step_of_this_side(parameter, here)
                continue
            self.found.compared += 1
            # A side that updates by hand is seen at its backward, before the update.
            if entry["place"]["phase"] == here()["phase"]:
                self._check_parameter(parameter, self.record.load(entry["after"]), here)
        self._updates.forget()

    def findings(self, bound: str | None) -> dict[str, Any]:
        steps = [(key, position) for key, position in self.record.untaken() if " step " in key]
        for key, position in [] if bound else steps:
            entry = self.record.peek(key) or {}
            self.found.unmatched += 1
            found = Contrast("stepped", "steps it", "does not")
            place = dict(entry["place"], parameter=entry["name"])
            is_tail = position > self.record.furthest
            self.found.note_difference(
                "behaviour", found, place, position=position, is_tail=is_tail
            )
        return self.found.summary()

    def _pair_twins(self, stepped: list[Any]) -> None:
        """Parameters with equal first values may come in another order. Their first gradients tell them apart."""
        paired: set[int] = set()
        for parameter in stepped:
            if self.has_stepped(parameter):
                continue
            twins = self._parameters.twins_of(parameter)
            others = [
                each for each in twins if id(each) not in paired and not self.has_stepped(each)
            ]
            if len(others) > 1 and self._distance(parameter.grad, parameter) > 0:
                distances = [self._distance(parameter.grad, twin) for twin in others]
                self._parameters.swap(parameter, others[distances.index(min(distances))])
            paired.add(id(parameter))

    def _distance(self, gradient: Any, parameter: Any) -> float:
        """From the next gradient that the reference has under that parameter's name."""
        entry = self.record.peek(self._next_key(parameter, True))
        if entry is None:
            return float("inf")
        reference = self.record.load(entry["gradient"])
        return float((real(reference).double() - real(plain(gradient)).double()).norm())

    def _match_by_shape(self, parameter: Any, here: Here) -> None:
        start = f"parameter {list(parameter.shape)} "
        name = next(
            (
                key
                for key, _ in self.record.untaken()
                if key.startswith(start) and " step " not in key
            ),
            None,
        )
        entry = self.record.take(name) if name else None
        if name is None or entry is None:
            return
        self._parameters.rename(parameter, name)
        reference, other = self.record.load(entry["blob"]), plain(parameter)
        if not are_the_same(reference, other):
            self._judge(
                contrast(reference, other, for_unwatched(epsilon_of([other]))),
                parameter,
                here,
                "first values",
            )
            overwrite(parameter, reference.to(parameter.dtype))

    def _check_gradient(
        self, parameter: Any, blob: Blob, here: Here, epsilon: float, largest: float
    ) -> None:
        other = plain(parameter.grad)
        reference = self.record.load(blob)
        if are_the_same(reference, other):
            return
        may_cancel = parameter.dim() <= 1  # as the gradient of a bias before a normalisation does
        found = contrast(
            reference,
            other,
            for_unwatched(epsilon, largest if may_cancel else 0.0, self._roundings),
        )
        self.found.note_gradient_error(found)
        is_rounding = self._judge(found, parameter, here, "gradient values")
        if is_rounding:
            self.found.note_doubt_about(
                found, lambda: name_of_parameter(parameter), is_strict=self._is_a_proof
            )
        if not overwrite(parameter.grad, reference.to(other.dtype)) and not is_rounding:
            self._parted.add(id(parameter))

    def _check_parameter(self, parameter: Any, reference: Any, here: Here) -> None:
        other = plain(parameter)
        if not are_the_same(reference, other):
            if id(parameter) not in self._parted:
                self._judge(
                    self._updates.contrast(id(parameter), reference, other),
                    parameter,
                    here,
                    "values",
                )
            overwrite(parameter, reference.to(parameter.dtype))

    def _note_step_of_this_side(self, parameter: Any, here: Here) -> None:
        if not self._ending["bound"]:
            self.found.unmatched += 1
            is_tail = not self.record.has(self._ending["last"])
            self._differ(
                Contrast("stepped", "does not step it", "does"), parameter, here, is_tail=is_tail
            )

    def _judge(self, found: Contrast, parameter: Any, here: Here, what: str) -> bool:
        """Tells whether it is rounding."""
        found = self.found.judged(found)
        if found.is_rounding:
            self.found.note_rounding(found, here()["iteration"], here)
        else:
            self._differ(
                found._replace(what=what if found.what == "values" else found.what), parameter, here
            )
        return found.is_rounding

    def _differ(self, found: Contrast, parameter: Any, here: Here, **details: Any) -> None:
        place = dict(here(), parameter=name_of_parameter(parameter))
        self.found.note_difference("behaviour", found, place, **details)


def largest_finite(gradient: Any) -> float:
    sizes = real(plain(gradient)).abs()
    return float(sizes.masked_fill(~(sizes < float("inf")), 0).max())
