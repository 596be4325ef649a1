"""Pairs the tensors, files and output of two runs, and measures the distance within each pair."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection
from pathlib import PurePath

from matrix.engine.comparison.printed import Stream, add_lines, first_unlike_lines, lost_values
from matrix.engine.comparison.record import ProcessRecord, RunRecord, Tensor, WrittenFile
from matrix.engine.comparison.series import Distances, Key, Point, Series
from matrix.judge.output import mask_varying_text

_FLOAT32_ROUNDING = 2**-23
_LEAST_ROUNDINGS = 8
_ROUNDINGS_FOR_A_STEP = 0.5
"""Two ways to write one update can round a parameter to the same side in each step."""
_COST_OF_ANOTHER_NAME = 0.01


def distances(
    reference: RunRecord, other: RunRecord, *, is_same_code: bool, only_state: bool = False
) -> Distances:
    """Measures how far `other` is from `reference`.

    `only_state` leaves out the output and the files, which are incomplete after a crash.
    """
    found = Distances()
    for name, ours in reference.processes.items():
        theirs = other.processes.get(name)
        if theirs is None:
            if any(tensor.has_changed for tensor in ours.tensors):
                found.doubts.append(
                    "The reference trains in a process that the other side does not start."
                )
            continue
        found.doubts += [f"Not compared: {gap}." for gap in ours.gaps + theirs.gaps]
        _add_state(found, name, ours, theirs, is_same_code=is_same_code)
        if not only_state:
            our_lines = Stream.of_output(reference, name)
            their_lines = Stream.of_output(other, name)
            add_lines(found, (name,), our_lines, their_lines)
    if not only_state:
        _add_files(found, reference, other, is_same_code=is_same_code)
    return found


def first_unlike_output(
    reference: RunRecord, other: RunRecord, unsteady: Collection[Key]
) -> list[tuple[str, str]]:
    """Returns the first printed lines that differ, apart from those of the `unsteady` series."""
    forms = {key[1] for key in unsteady}
    for name in sorted(reference.processes.keys() & other.processes.keys()):
        our_lines = Stream.of_output(reference, name)
        their_lines = Stream.of_output(other, name)
        if unlike := first_unlike_lines(our_lines, their_lines, forms):
            return unlike
    return []


def _add_state(
    found: Distances,
    process: str,
    reference: ProcessRecord,
    other: ProcessRecord,
    *,
    is_same_code: bool,
) -> None:
    """Adds the parameters, buffers and optimizer state of one process."""
    partners = _tensor_partners(reference.tensors, other.tensors, is_same_code=is_same_code)
    seen: Counter[Key] = Counter()
    for index, ours in enumerate(reference.tensors):
        seen[ours.name, ours.shape] += 1
        key = (process, ours.name, ours.shape, seen[ours.name, ours.shape])
        theirs = partners.get(index)
        if theirs is None:
            if ours.has_changed:
                found.doubts.append(
                    f"The training changes {ours.name}, which the other side does not have."
                )
            continue

        points = []
        if not _are_identical(ours, theirs):
            points = _along_the_steps(ours, theirs, reference, other, is_same_code=is_same_code)
            points.append(_at_the_end(ours, theirs, reference.steps))
        found.series[key] = Series("tensor", theirs.name, points)

        their_parts = {part.name: part for part in theirs.parts}
        for part in ours.parts:
            if part.name in their_parts:
                name = f"the {part.name} of {theirs.name}"
                points = _end_only(part, their_parts[part.name], reference.steps)
                found.series[*key, part.name] = Series("tensor", name, points)
            elif part.name == "gradient" and not other.optimizers:
                found.missing.append(f"Only the reference leaves a gradient in {ours.name}.")


def _add_files(
    found: Distances, reference: RunRecord, other: RunRecord, *, is_same_code: bool
) -> None:
    partners = _file_partners(reference, other)
    for index, ours in enumerate(reference.files):
        theirs = partners.get(index)
        key = ("file", index)
        our_lines = Stream.of_file(reference, ours)
        if theirs is None:
            _add_lost_file(found, ours, our_lines)
        elif ours.is_read and theirs.is_read:
            _add_saved_tensors(found, key, ours, theirs, reference.steps)
            their_lines = Stream.of_file(other, theirs)
            add_lines(found, key, our_lines, their_lines)
            # With the same code this says nothing: each release saves other optimizer settings.
            if not is_same_code and (lost := lost_values(our_lines, their_lines)):
                found.doubts.append(
                    f"Only the reference saves {lost[0]} in {ours.name}, which may be a result."
                )
        elif ours.digest != theirs.digest:
            found.unread.append(mask_varying_text(ours.name, reference.torch))


def _add_lost_file(found: Distances, file: WrittenFile, text: Stream) -> None:
    if file.tensors or not file.is_read:
        found.missing.append(f"Only the reference writes {file.name}.")
    elif text.lines and not file.is_early and not text.is_a_log:
        found.doubts.append(f"Only the reference writes {file.name}, which may hold results.")


def _add_saved_tensors(
    found: Distances, key: Key, reference: WrittenFile, other: WrittenFile, steps: int
) -> None:
    """Pairs tensors by their path in the file. The rest may be renamed, and go by their values."""
    by_name = {tensor.name: tensor for tensor in other.tensors}
    our_names = {tensor.name for tensor in reference.tensors}
    only_ours = [tensor for tensor in reference.tensors if tensor.name not in by_name]
    only_theirs = [tensor for tensor in other.tensors if tensor.name not in our_names]
    for index, partner in _tensor_partners(only_ours, only_theirs, is_same_code=False).items():
        by_name[only_ours[index].name] = partner

    for index, ours in enumerate(reference.tensors):
        if ours.name in by_name:
            points = _end_only(ours, by_name[ours.name], steps)
            found.series[*key, index] = Series(
                "saved", ours.name, points, saved_in=other.name, is_late=reference.is_late
            )
        else:
            found.missing.append(f"Only the reference saves {ours.name} in {reference.name}.")


def _file_partners(reference: RunRecord, other: RunRecord) -> dict[int, WrittenFile]:
    """Returns the other side's file for the index of each of the reference's files.

    Files are paired by name. The rest are paired by suffix and order, since a name may hold a loss
    or a random part.
    """
    our_names = [mask_varying_text(file.name, reference.torch) for file in reference.files]
    unpaired = [(mask_varying_text(file.name, other.torch), file) for file in other.files]
    partners = {}
    for is_alike in (_has_same_name, _has_same_suffix):
        for index, our_name in enumerate(our_names):
            fitting = [(name, file) for name, file in unpaired if is_alike(our_name, name)]
            if fitting and index not in partners:
                unpaired.remove(fitting[0])
                _, partners[index] = fitting[0]
    return partners


def _has_same_name(ours: str, theirs: str) -> bool:
    return ours == theirs


def _has_same_suffix(ours: str, theirs: str) -> bool:
    return PurePath(ours).suffix == PurePath(theirs).suffix


def _tensor_partners(
    ours: list[Tensor], theirs: list[Tensor], *, is_same_code: bool
) -> dict[int, Tensor]:
    """Returns the other side's tensor for the index of each of ours.

    Two versions of the code may name and order their tensors as they like, so the nearest ones of
    each shape are paired.
    """
    our_layout = [(tensor.name, tensor.shape) for tensor in ours]
    their_layout = [(tensor.name, tensor.shape) for tensor in theirs]
    if is_same_code and our_layout == their_layout:
        return dict(enumerate(theirs))

    by_shape = defaultdict(list)
    for their_index, tensor in enumerate(theirs):
        by_shape[tensor.shape].append(their_index)
    candidates = []
    for index, tensor in enumerate(ours):
        for their_index in by_shape[tensor.shape]:
            candidates.append((_pairing_cost(tensor, theirs[their_index]), index, their_index))

    partners = {}
    taken = set()
    for _, index, their_index in sorted(candidates):
        if index not in partners and their_index not in taken:
            partners[index] = theirs[their_index]
            taken.add(their_index)
    return partners


def _pairing_cost(ours: Tensor, theirs: Tensor) -> float:
    """Tensors are a likely pair if they start alike, end alike and have the same name."""
    cost = _relative_distance(ours.sketch, theirs.sketch)
    if ours.samples and theirs.samples:
        cost += _relative_distance(ours.samples[0][1:], theirs.samples[0][1:])
    if cost > 0 and ours.name != theirs.name:
        return 2 * cost + _COST_OF_ANOTHER_NAME
    return cost


def _are_identical(ours: Tensor, theirs: Tensor) -> bool:
    return (ours.digest, ours.shape, ours.type) == (theirs.digest, theirs.shape, theirs.type)


def _along_the_steps(
    ours: Tensor,
    theirs: Tensor,
    reference: ProcessRecord,
    other: ProcessRecord,
    *,
    is_same_code: bool,
) -> list[Point]:
    """Returns a point for each step at which both sides have sampled the tensor."""
    if not is_same_code and reference.steps != other.steps:
        return []
    # Two versions of the code may step their optimizers in another order.
    lag = 0 if is_same_code else max(reference.optimizers, other.optimizers, 1)
    by_step = {int(sample[0]): sample[1:] for sample in ours.samples}
    points = []
    size = 0.0
    for sample in theirs.samples:
        step, sketch = int(sample[0]), sample[1:]
        if step not in by_step:
            continue
        size = max(size, _size(by_step[step]))
        distance = _distance(by_step[step], sketch)
        floor = _rounding(ours, theirs, step) * size
        # A nearby step that has no sample might have matched, so it counts as a distance of 0.
        nearby = [by_step.get(each) for each in range(step - lag, step + lag + 1)]
        least = min(_distance(each, sketch) if each else 0.0 for each in nearby)
        points.append(Point(step, step, distance, size, floor, least_distance=least))
    return points


def _end_only(ours: Tensor, theirs: Tensor, steps: int) -> list[Point]:
    if _are_identical(ours, theirs):
        return []
    return [_at_the_end(ours, theirs, steps)]


def _at_the_end(ours: Tensor, theirs: Tensor, steps: int) -> Point:
    """Another shape or precision counts as an infinite distance."""
    if ours.shape != theirs.shape:
        distance = math.inf
        shown = [f"shape {list(each.shape)}" for each in (ours, theirs)]
    elif ours.epsilon != theirs.epsilon:
        distance = math.inf
        shown = [f"{each.type} {each.shown}" for each in (ours, theirs)]
    else:
        distance = _distance(ours.sketch, theirs.sketch)
        shown = [ours.shown, theirs.shown]
    size = max(_size(ours.sketch), _size(theirs.sketch))
    floor = _rounding(ours, theirs, steps) * size
    return Point(steps, None, distance, size, floor, reference=shown[0], other=shown[1])


def _rounding(ours: Tensor, theirs: Tensor, steps: int) -> float:
    """Returns the share of a tensor's size that rounding explains after so many steps."""
    epsilon = max(ours.epsilon, theirs.epsilon)
    is_low_precision = epsilon > _FLOAT32_ROUNDING
    if is_low_precision:
        return epsilon
    return epsilon * (_LEAST_ROUNDINGS + _ROUNDINGS_FOR_A_STEP * steps)


def _relative_distance(first: list[float], second: list[float]) -> float:
    size = max(_size(first), _size(second))
    if not size:
        return 0.0
    return min(_distance(first, second) / size, 2.0)


def _distance(first: list[float], second: list[float]) -> float:
    """Two sketches are infinitely far apart if one counts more elements that are not finite."""
    if len(first) != len(second) or first[0] != second[0]:
        return math.inf
    return math.dist(first, second)


def _size(sketch: list[float]) -> float:
    return math.hypot(*sketch[1:])
