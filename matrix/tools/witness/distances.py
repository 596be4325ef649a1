"""Measures one run against the reference: its processes, and the files that it wrote."""

from collections.abc import Collection
from pathlib import PurePath

from matrix.judge.output import steady
from matrix.tools.witness.lines import add_lines, first_unlike_lines, lost_values
from matrix.tools.witness.printed import Stream
from matrix.tools.witness.record import RunRecord, WrittenFile
from matrix.tools.witness.series import Distances, Key
from matrix.tools.witness.tensors import add_saved, add_state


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
