"""Pairs what the records of two runs hold, and measures each pair."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from pathlib import PurePath

from matrix.engine.comparison.printed import Stream, add_lines, first_unlike_lines, lost_values
from matrix.engine.comparison.record import ProcessRecord, RunRecord, Tensor, WrittenFile
from matrix.engine.comparison.series import Distances, Key, Point, Series
from matrix.judge.output import steady


def distances(
    reference: RunRecord, other: RunRecord, *, is_same_code: bool, only_state: bool = False
) -> Distances:
    """`only_state` is for a run that has crashed, and so has not printed or saved all that it would."""
    found = Distances()
    for name, ours in reference.processes.items():
        theirs = other.processes.get(name)
        if theirs is None:
            if any(tensor.has_changed for tensor in ours.tensors):
                found.doubts.append(
                    "The reference trains in a process that the other side does not start."
                )
            continue
        found.doubts += [f"Not compared: {gap}." for gap in (*ours.gaps, *theirs.gaps)]
        add_state(found, name, ours, theirs, is_same_code=is_same_code)
        if not only_state:
            add_lines(
                found, (name,), Stream.of_output(reference, name), Stream.of_output(other, name)
            )
    if not only_state:
        _add_files(found, reference, other, is_same_code=is_same_code)
    return found


def first_unlike_output(
    reference: RunRecord, other: RunRecord, unsteady: Collection[Key]
) -> list[tuple[str, str]]:
    forms = {key[1] for key in unsteady}
    for name in reference.processes.keys() & other.processes.keys():
        if unlike := first_unlike_lines(
            Stream.of_output(reference, name), Stream.of_output(other, name), forms
        ):
            return unlike
    return []


def _add_files(
    found: Distances, reference: RunRecord, other: RunRecord, *, is_same_code: bool
) -> None:
    partners = _partners(reference, other)
    for index, ours in enumerate(reference.files):
        theirs = partners.get(index)
        key = ("file", index)
        our_lines = Stream.of_file(reference, ours)
        if theirs is None:
            if ours.tensors or not ours.is_read:
                found.missing.append(f"Only the reference writes {ours.name}.")
            elif our_lines.lines and not (ours.is_early or our_lines.is_a_log):
                found.doubts.append(
                    f"Only the reference writes {ours.name}, which may hold results."
                )
        elif ours.is_read and theirs.is_read:
            add_saved(found, key, ours, theirs, reference.steps)
            their_lines = Stream.of_file(other, theirs)
            add_lines(found, key, our_lines, their_lines)
            # Each release saves other settings with an optimizer.
            if not is_same_code and (lost := lost_values(our_lines, their_lines)):
                found.doubts.append(
                    f"Only the reference saves {lost[0]} in {ours.name}, which may be a result."
                )
        elif ours.digest != theirs.digest:
            found.unread.append(steady(ours.name, reference.torch))


def _partners(reference: RunRecord, other: RunRecord) -> dict[int, WrittenFile]:
    """By name. The rest go by their kind and order, since a name may hold a loss or a random part."""
    ours = [steady(file.name, reference.torch) for file in reference.files]
    theirs = [(steady(file.name, other.torch), file) for file in other.files]
    partners = {}
    for is_strict in (True, False):
        for index, name in enumerate(ours):
            fitting = [each for each in theirs if _fits(name, each[0], is_strict=is_strict)]
            if fitting and index not in partners:
                partners[index] = fitting[0][1]
                theirs.remove(fitting[0])
    return partners


def _fits(ours: str, theirs: str, *, is_strict: bool) -> bool:
    return ours == theirs if is_strict else PurePath(ours).suffix == PurePath(theirs).suffix


_LEAST_ROUNDINGS = 8
_ROUNDINGS_FOR_A_STEP = 0.5
"""Two ways to write one update can round a parameter to the same side in each step."""
_COST_OF_ANOTHER_NAME = 0.01


def add_state(
    found: Distances,
    name: str,
    reference: ProcessRecord,
    other: ProcessRecord,
    *,
    is_same_code: bool,
) -> None:
    """The parameters, buffers and optimizer state of the process of that name."""
    partners = _tensor_partners(reference.tensors, other.tensors, is_same_code=is_same_code)
    seen: Counter[Key] = Counter()
    for index, ours in enumerate(reference.tensors):
        seen[ours.name, ours.shape] += 1
        key = (name, ours.name, ours.shape, seen[ours.name, ours.shape])
        theirs = partners.get(index)
        if theirs is None:
            if ours.has_changed:
                found.doubts.append(
                    f"The training changes {ours.name}, which the other side does not have."
                )
            continue
        points = []
        if not _are_identical(ours, theirs):
            points = list(
                _along_the_steps(ours, theirs, reference, other, is_same_code=is_same_code)
            )
            points.append(_at_the_end(ours, theirs, reference.steps))
        found.series[key] = Series("tensor", theirs.name, points)
        their_parts = {part.name: part for part in theirs.parts}
        for part in ours.parts:
            if part.name in their_parts:
                points = _end_only(part, their_parts[part.name], reference.steps)
                found.series[*key, part.name] = Series(
                    "tensor", f"the {part.name} of {theirs.name}", points
                )
            elif part.name == "gradient" and not other.optimizers:
                found.missing.append(f"Only the reference leaves a gradient in {ours.name}.")


def add_saved(
    found: Distances, key: Key, reference: WrittenFile, other: WrittenFile, steps: int
) -> None:
    """Tensors go by their path in the file. Those that are left, as after a renaming, go by their values."""
    by_name = {tensor.name: tensor for tensor in other.tensors}
    our_names = {tensor.name for tensor in reference.tensors}
    renamed = [tensor for tensor in reference.tensors if tensor.name not in by_name]
    partners = _tensor_partners(
        renamed, [each for each in other.tensors if each.name not in our_names], is_same_code=False
    )
    by_name |= {renamed[index].name: partner for index, partner in partners.items()}
    for index, ours in enumerate(reference.tensors):
        if ours.name in by_name:
            points = _end_only(ours, by_name[ours.name], steps)
            found.series[*key, index] = Series(
                "saved", ours.name, points, other.name, is_late=reference.is_late
            )
        else:
            found.missing.append(f"Only the reference saves {ours.name} in {reference.name}.")


def _tensor_partners(
    ours: list[Tensor], theirs: list[Tensor], *, is_same_code: bool
) -> dict[int, Tensor]:
    """By our index. Two versions of the code may name and order them as they like, so the nearest are paired."""
    if is_same_code and [(each.name, each.shape) for each in ours] == [
        (each.name, each.shape) for each in theirs
    ]:
        return dict(enumerate(theirs))
    by_shape = defaultdict(list)
    for index, tensor in enumerate(theirs):
        by_shape[tensor.shape].append(index)
    candidates = [
        (_cost(tensor, theirs[their_index]), index, their_index)
        for index, tensor in enumerate(ours)
        for their_index in by_shape[tensor.shape]
    ]
    partners = {}
    taken = set()
    for _, index, their_index in sorted(candidates):
        if index not in partners and their_index not in taken:
            partners[index] = theirs[their_index]
            taken.add(their_index)
    return partners


def _cost(ours: Tensor, theirs: Tensor) -> float:
    cost = _share(ours.sketch, theirs.sketch)
    if ours.samples and theirs.samples:
        cost += _share(ours.samples[0][1:], theirs.samples[0][1:])
    return cost * (1 if ours.name == theirs.name else 2) + _COST_OF_ANOTHER_NAME * (
        cost > 0 and ours.name != theirs.name
    )


def _share(first: list[float], second: list[float]) -> float:
    size = max(_size(first), _size(second))
    return min(_distance(first, second) / size, 2.0) if size else 0.0


def _are_identical(ours: Tensor, theirs: Tensor) -> bool:
    return (ours.digest, ours.shape, ours.type) == (theirs.digest, theirs.shape, theirs.type)


def _along_the_steps(
    ours: Tensor,
    theirs: Tensor,
    reference: ProcessRecord,
    other: ProcessRecord,
    *,
    is_same_code: bool,
) -> Iterator[Point]:
    if not is_same_code and reference.steps != other.steps:
        return
    lag = 0 if is_same_code else max(reference.optimizers, other.optimizers, 1)
    by_step = {int(sample[0]): sample[1:] for sample in ours.samples}
    size = 0.0
    for sample in theirs.samples:
        step, sketch = int(sample[0]), sample[1:]
        if step not in by_step:
            continue
        size = max(size, _size(by_step[step]))
        nearby = [by_step.get(each) for each in range(step - lag, step + lag + 1)]
        least = min(_distance(each, sketch) if each else 0.0 for each in nearby)
        yield Point(
            step,
            step,
            _distance(by_step[step], sketch),
            size,
            _floor(ours, theirs, step) * size,
            least,
        )


def _end_only(ours: Tensor, theirs: Tensor, steps: int) -> list[Point]:
    return [] if _are_identical(ours, theirs) else [_at_the_end(ours, theirs, steps)]


def _at_the_end(ours: Tensor, theirs: Tensor, steps: int) -> Point:
    shown = [ours.shown, theirs.shown]
    distance = math.inf
    if ours.shape != theirs.shape:
        shown = [f"shape {list(each.shape)}" for each in (ours, theirs)]
    elif ours.epsilon != theirs.epsilon:
        shown = [f"{each.type} {each.shown}" for each in (ours, theirs)]
    else:
        distance = _distance(ours.sketch, theirs.sketch)
    size = max(_size(ours.sketch), _size(theirs.sketch))
    return Point(steps, None, distance, size, _floor(ours, theirs, steps) * size, None, *shown)


def _floor(ours: Tensor, theirs: Tensor, steps: int) -> float:
    epsilon = max(ours.epsilon, theirs.epsilon)
    is_narrow = epsilon > 2**-23
    return epsilon if is_narrow else epsilon * (_LEAST_ROUNDINGS + _ROUNDINGS_FOR_A_STEP * steps)


def _distance(first: list[float], second: list[float]) -> float:
    """Infinite if one has more elements that are not finite."""
    if len(first) != len(second) or first[0] != second[0]:
        return math.inf
    return math.dist(first, second)


def _size(sketch: list[float]) -> float:
    return math.hypot(*sketch[1:])
