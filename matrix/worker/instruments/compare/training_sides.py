"""The two sides of a comparison of training: the draws, gradients and steps of each.

A step counts for a parameter if it has a gradient other than zero, or if it moves. The second
kind are counted apart, so that the steps on gradients stay in line where only one side has them.
"""

from __future__ import annotations

import functools
import hashlib
import itertools
from collections import Counter
from typing import Any, Callable, NamedTuple

from ..modes import epsilon_of
from ..randomness import (
    CPU,
    DrawPairing,
    States,
    drawn_since,
    set_state,
    start_generators,
    torch_states,
)
from ..record_files import Blob, Full, Place, RecordReader, RecordWriter
from ..tensors import (
    are_identical,
    is_readable,
    is_zero,
    largest_finite,
    overwrite,
    plain,
    raw_bytes,
    real,
)
from ..user_code import name_of_parameter
from .findings import LockStepFindings
from .gradients import UpdateJudge
from .tolerance import TensorContrast, contrast, for_unwatched

_Here = Callable[[], Place]


class PendingDraw(NamedTuple):
    """A random draw that has begun."""

    name: str
    place: Place
    ours: States
    """The states in which it found the generators."""
    theirs: States
    """The reference's states, of the generators that it drew from here."""


class _TrainingSide:
    def __init__(self) -> None:
        self._parameters = _ParameterNames()
        self._steps: Counter[str] = Counter()

    def name(self, parameter: Any) -> str:
        """Return the parameter's name in the record, which is the same on both sides."""
        return self._parameters.name(parameter)

    def has_stepped(self, parameter: Any) -> bool:
        series = (self._series(parameter, True), self._series(parameter, False))
        return any(self._steps[each] for each in series)

    def _series(self, parameter: Any, has_gradient: bool) -> str:
        return f"{self.name(parameter)} {'step' if has_gradient else 'idle step'}"

    def _next_key(self, parameter: Any, has_gradient: bool) -> str:
        series = self._series(parameter, has_gradient)
        return f"{series} {self._steps[series] + 1}"

    def _count_step(self, parameter: Any, has_gradient: bool) -> str:
        key = self._next_key(parameter, has_gradient)
        self._steps[self._series(parameter, has_gradient)] += 1
        return key


class TrainingLeader(_TrainingSide):
    def __init__(self, record: RecordWriter, relocated: Callable[[Any], Any]) -> None:
        super().__init__()
        self.draws = _RecordedDraws(record)
        self.record = record
        self._relocated = relocated
        self._pending: dict[int, tuple[Blob | None, Any]] = {}
        self._names: dict[int, str] = {}
        self._last_key = ""

    def adopt(self, parameters: list[Any], here: _Here) -> None:
        for parameter in self._parameters.adopt(parameters):
            self.record.add(self.name(parameter), {"blob": self.record.store(parameter)})

    def before_step(self, parameters: list[Any], here: _Here, epsilon: float) -> None:
        for parameter in parameters:
            if is_zero(parameter.grad):
                self._pending[id(parameter)] = (None, plain(parameter).clone())
            else:
                self._pending[id(parameter)] = (self.record.store(parameter.grad), None)

    def after_step(self, parameters: list[Any], here: _Here) -> None:
        place = self._relocated(here())
        for parameter in parameters:
            gradient, before = self._pending.pop(id(parameter))
            if gradient is None and are_identical(before, plain(parameter)):
                continue
            after = self.record.store(parameter)
            self._last_key = self._count_step(parameter, gradient is not None)
            if id(parameter) not in self._names:
                self._names[id(parameter)] = name_of_parameter(parameter)
            name = self._names[id(parameter)]
            entry = {"gradient": gradient, "after": after, "place": place, "name": name}
            self.record.add(self._last_key, entry)

    def findings(self, bound: str | None) -> dict[str, Any]:
        self.record.add("end", {"bound": bound, "last": self._last_key})
        return {}


class TrainingFollower(_TrainingSide):
    def __init__(
        self, record: RecordReader, tolerance: float | None, roundings: int, *, is_a_proof: bool
    ) -> None:
        super().__init__()
        self._is_a_proof = is_a_proof
        self.keeps_gradients_apart = False
        """Whether a control may yet excuse a gradient, which then must hide no other difference."""
        self._gradient_errors: dict[str, float] = {}
        """By parameter, the largest that was too large to pass for rounding."""
        self._roundings = roundings
        self.found = LockStepFindings(record, tolerance)
        self.draws = _FollowedDraws(record, self.found)
        self.record = record
        self._ending = record.peek("end") or {"bound": None, "last": ""}
        self._updates = UpdateJudge()
        self._updates_by_hand = UpdateJudge()
        """Such an update lies between one backward and the next."""
        self._had_gradient: dict[int, bool] = {}
        self._parted: set[int] = set()

    def adopt(self, parameters: list[Any], here: _Here) -> None:
        new = self._parameters.adopt(parameters)
        unmatched = [each for each in new if self.record.take(self._parameters.name(each)) is None]
        for parameter in unmatched:
            self._match_by_shape(parameter, here)

    def before_step(self, parameters: list[Any], here: _Here, epsilon: float) -> None:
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
                coarsest = max(epsilon, epsilon_of([parameter]))
                self._check_gradient(parameter, entry["gradient"], here, coarsest, largest)

    def after_step(self, parameters: list[Any], here: _Here) -> None:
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
        if not bound:
            for key, position in self.record.untaken():
                if " step " in key:
                    self._note_step_of_the_reference(key, position)
        return dict(self.found.summary(), gradient_errors=self._gradient_errors)

    def _note_step_of_the_reference(self, key: str, position: int) -> None:
        entry = self.record.peek(key) or {}
        self.found.unmatched += 1
        found = TensorContrast("stepped", "steps it", "does not")
        place = dict(entry["place"], parameter=entry["name"])
        is_tail = position > self.record.furthest
        self.found.note_difference("behaviour", found, place, position=position, is_tail=is_tail)

    def _pair_twins(self, stepped: list[Any]) -> None:
        """Tell parameters with equal first values apart by their first gradients."""
        paired: set[int] = set()
        for parameter in stepped:
            if self.has_stepped(parameter):
                continue
            twins = self._parameters.twins_of(parameter)
            unpaired = [each for each in twins if id(each) not in paired]
            others = [each for each in unpaired if not self.has_stepped(each)]
            if len(others) > 1 and self._distance(parameter.grad, parameter) > 0:
                distances = [self._distance(parameter.grad, twin) for twin in others]
                self._parameters.swap(parameter, others[distances.index(min(distances))])
            paired.add(id(parameter))

    def _distance(self, gradient: Any, parameter: Any) -> float:
        """Return its distance from the reference's next gradient under that parameter's name."""
        entry = self.record.peek(self._next_key(parameter, True))
        if entry is None:
            return float("inf")
        reference = self.record.load(entry["gradient"])
        return float((real(reference).double() - real(plain(gradient)).double()).norm())

    def _match_by_shape(self, parameter: Any, here: _Here) -> None:
        prefix = f"parameter {list(parameter.shape)} "
        of_this_shape = (key for key, _ in self.record.untaken() if key.startswith(prefix))
        name = next((key for key in of_this_shape if " step " not in key), None)
        entry = self.record.take(name) if name else None
        if name is None or entry is None:
            return
        self._parameters.rename(parameter, name)
        reference, other = self.record.load(entry["blob"]), plain(parameter)
        if not are_identical(reference, other):
            found = contrast(reference, other, for_unwatched(epsilon_of([other])))
            self._judge(found, parameter, here, "first values")
            overwrite(parameter, reference.to(parameter.dtype))

    def _check_gradient(
        self, parameter: Any, blob: Blob, here: _Here, epsilon: float, largest: float
    ) -> None:
        other = plain(parameter.grad)
        reference = self.record.load(blob)
        if are_identical(reference, other):
            return
        may_cancel = parameter.dim() <= 1  # The gradient of a bias before a normalisation does.
        allowance = for_unwatched(epsilon, largest if may_cancel else 0.0, self._roundings)
        found = contrast(reference, other, allowance)
        self.found.note_gradient_error(found)
        is_rounding = self._judge(found, parameter, here, "gradient values")
        if not is_rounding and found.error:
            key = self.name(parameter)
            self._gradient_errors[key] = max(self._gradient_errors.get(key, 0.0), found.error)
        if is_rounding:
            name = functools.partial(name_of_parameter, parameter)
            self.found.note_doubt_about(found, name, is_strict=self._is_a_proof)
        if not overwrite(parameter.grad, reference.to(other.dtype)) and not is_rounding:
            self._parted.add(id(parameter))

    def _check_parameter(self, parameter: Any, reference: Any, here: _Here) -> None:
        is_by_hand = here()["phase"] == "backward"
        updates = self._updates_by_hand if is_by_hand else self._updates
        other = plain(parameter)
        if not are_identical(reference, other):
            if id(parameter) not in self._parted:
                found = updates.contrast(id(parameter), reference, other)
                self._judge(found, parameter, here, "values")
            overwrite(parameter, reference.to(parameter.dtype))
        if is_by_hand:
            updates.remember(id(parameter), parameter)

    def _note_step_of_this_side(self, parameter: Any, here: _Here) -> None:
        if not self._ending["bound"]:
            self.found.unmatched += 1
            found = TensorContrast("stepped", "does not step it", "does")
            self._differ(found, parameter, here, is_tail=not self.record.has(self._ending["last"]))

    def _judge(self, found: TensorContrast, parameter: Any, here: _Here, what: str) -> bool:
        """Note the contrast, and return whether it is rounding."""
        found = self.found.judged(found)
        if found.is_rounding:
            self.found.note_rounding(found, here()["iteration"], here)
            return True
        if found.what == "values":
            found = found._replace(what=what)
        self._differ(found, parameter, here)
        return False

    def _differ(self, found: TensorContrast, parameter: Any, here: _Here, **details: Any) -> None:
        place = dict(here(), parameter=name_of_parameter(parameter))
        if self.keeps_gradients_apart and found.what == "gradient values":
            place["subject"] = found.what
        self.found.note_difference("behaviour", found, place, **details)


class _ParameterNames:
    """Knows a parameter by its first values, since two versions may name and order them freely."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[Any, str]] = {}
        self._twins: dict[str, list[Any]] = {}
        """The parameters with equal first values, by their name without its count."""

    def name(self, parameter: Any) -> str:
        return self._known[id(parameter)][1]

    def rename(self, parameter: Any, name: str) -> None:
        self._known[id(parameter)] = (parameter, name)

    def twins_of(self, parameter: Any) -> list[Any]:
        """Return all with this one's first values, as a layer and its copy have."""
        return self._twins.get(self.name(parameter).rpartition(" ")[0], [])

    def swap(self, first: Any, second: Any) -> None:
        first_name, second_name = self.name(first), self.name(second)
        self.rename(first, second_name)
        self.rename(second, first_name)

    def adopt(self, parameters: list[Any]) -> list[Any]:
        """Name those that are new, and return them."""
        new = [each for each in parameters if id(each) not in self._known and is_readable(each)]
        digests = [_digest(each) for each in new]
        telling = [None if _is_constant(each) else digest for each, digest in zip(new, digests)]
        neighbour = next(filter(None, telling), "")
        for parameter, digest, own in zip(new, digests, telling):
            neighbour = own or neighbour  # It tells one bias of zeros from another.
            name = f"parameter {list(parameter.shape)} {digest} {neighbour}"
            twins = self._twins.setdefault(name, [])
            twins.append(parameter)
            self.rename(parameter, f"{name} {len(twins)}")
        return new


class _RecordedDraws:
    def __init__(self, record: RecordWriter) -> None:
        self._record = record
        self._numbers = itertools.count()

    def before(self, name: str, place: Place) -> PendingDraw:
        states = torch_states()
        # cuDNN keeps its own state for an RNN's dropout, and seeds that anew once CUDA's
        # generator has been set. The other side sets it, so this side must too.
        for device in states.keys() - {CPU}:
            set_state(device, states[device])
        return PendingDraw(name, place, states, {})

    def after(self, draw: PendingDraw) -> None:
        drawn = drawn_since(draw.ours)
        states = {device: self._record.store_bytes(state) for device, state in drawn.items()}
        entry = {
            "states": states,
            "source": draw.place.get("source"),
            "start": DrawPairing.digest(drawn),
        }
        self._record.add(f"{draw.name}#{next(self._numbers)}", entry)


class _FollowedDraws:
    """Gives this side the reference's random numbers, though it may draw in another order."""

    def __init__(self, record: RecordReader, findings: LockStepFindings) -> None:
        self._record = record
        self._findings = findings
        self._theirs_by_ours: dict[int, int] = {}
        self._ours_by_theirs: dict[int, int] = {}
        """Keys and values are hashes of a generator's device and state."""
        self._pairing = DrawPairing(record)

    def before(self, name: str, place: Place) -> PendingDraw:
        """Set each generator that the reference drew from as it was for this draw."""
        entry = self._pairing.take(name, place)
        blobs = entry["states"] if entry and not entry.get("is_in_step") else {}
        theirs = {device: self._record.load_bytes(blob) for device, blob in blobs.items()}
        start_generators(theirs)
        ours = torch_states()
        theirs = {device: state for device, state in theirs.items() if device in ours}
        for device, state in theirs.items():
            set_state(device, state)
            if state != ours[device] and not self._findings.has("random"):
                self._findings.note_difference("random", TensorContrast("generator"), place)
        return PendingDraw(name, place, ours, theirs)

    def after(self, draw: PendingDraw) -> None:
        """Notice a side that is seeded again in its loop. Its repeats are no matter of chance."""
        states = torch_states()
        for device, state in draw.theirs.items():
            if states[device] != state:  # It has drawn from this one.
                ours = hash((device, draw.ours[device]))
                self._note_a_repeat(ours, hash((device, state)), draw.place)

    def _note_a_repeat(self, ours: int, theirs: int, place: Place) -> None:
        repeats, goes_on = "draws the same numbers again", "draws new ones"
        if self._theirs_by_ours.setdefault(ours, theirs) != theirs:
            found = TensorContrast("repeats", goes_on, repeats)
        elif self._ours_by_theirs.setdefault(theirs, ours) != ours:
            found = TensorContrast("repeats", repeats, goes_on)
        else:
            return
        self._findings.note_difference("behaviour", found, place)


def _digest(parameter: Any) -> str:
    values = plain(parameter)
    return hashlib.sha256(raw_bytes(values)).hexdigest()[:16]


def _is_constant(parameter: Any) -> bool:
    values = real(plain(parameter))
    if len(values) == 0:
        return True
    return bool(values.min() == values.max()) and (len(values) > 1 or values[0] in (0, 1))
