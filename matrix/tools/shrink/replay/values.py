"""Finds the few values that a call needs, if it fails only on certain ones."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from matrix.tools.shrink.reduction import drop_what_can_go
from matrix.tools.shrink.replay.passes import IsInteresting
from matrix.tools.shrink.replay.recording import Number, Recording
from matrix.tools.shrink.replay.slicing import sliced
from matrix.tools.shrink.replay.steps import Facts, Program, Step, code_of, declaration

_SHORT_ENOUGH_TO_LIST = 12
_MOST_ASSIGNMENTS = 4

_Index = tuple[int, ...]


def with_the_values_it_needs(
    steps: Sequence[Step], recording: Recording, is_interesting: IsInteresting
) -> Program | None:
    """Gives the first step the tensors that it had in the run, and as little of them as will do."""
    recorded = recording.values.get(steps[0].position)
    if not recorded:
        return None
    tensors = {}
    for number in steps[0].reads:
        facts = recording.facts.get(number)
        if facts is None:
            continue
        values = None
        if number in recorded:
            values = dict(zip(_indices(facts.shape), recorded[number], strict=False))
        tensors[number] = _InputTensor(facts, values)

    search = _ValueSearch(steps, recording, is_interesting)
    if not search.attempt(tensors):
        return None
    search.make_up_whole_tensors()
    search.crop()
    search.forget_values()
    search.round_values()
    return search.program


@dataclass(frozen=True)
class _InputTensor:
    facts: Facts
    values: dict[_Index, Number] | None
    """The elements that are kept. All others are ones. None means that it is wholly made up."""

    def cropped(self, size: int, kept: range, axis: int | None) -> Self:
        """Keeps a range of each dimension that has that size, or else only of the given axis."""
        ranges = []
        for dimension, length in enumerate(self.facts.shape):
            is_cropped = length == size and axis in (None, dimension)
            ranges.append(kept if is_cropped else range(length))
        facts = self.facts.model_copy(update={"shape": tuple(map(len, ranges))})
        if self.values is None:
            return replace(self, facts=facts)

        inside = set(_indices(facts.shape))
        values = {}
        for index, value in self.values.items():
            moved = tuple(at - each.start for at, each in zip(index, ranges, strict=True))
            if moved in inside:
                values[moved] = value
        return replace(self, facts=facts, values=values)

    def declared(self, number: int) -> Step:
        if self.values is None:
            return declaration(number, self.facts.made_up)
        is_long = math.prod(self.facts.shape) > _SHORT_ENOUGH_TO_LIST
        if not self.values or (is_long and len(self.values) <= _MOST_ASSIGNMENTS):
            code = _as_assignments(self.facts, self.values, code_of(number))
        else:
            code = _as_literal(self.facts, self.values)
        return replace(declaration(number, code), kept_values=len(self.values))


class _ValueSearch:
    """Holds the simplest tensors so far, and the program that declares them."""

    def __init__(
        self, steps: Sequence[Step], recording: Recording, is_interesting: IsInteresting
    ) -> None:
        self.program: Program | None = None
        self._tensors: dict[int, _InputTensor] = {}
        self._steps = steps
        self._recording = recording
        self._is_interesting = is_interesting

    def attempt(self, changed: dict[int, _InputTensor]) -> bool:
        """Keeps the changed tensors, if the program is still interesting with them."""
        tensors = self._tensors | changed
        declarations = [tensor.declared(number) for number, tensor in tensors.items()]
        program = sliced([*declarations, *self._steps], self._recording)
        if program is None or not self._is_interesting(program):
            return False
        self._tensors, self.program = tensors, program
        return True

    def make_up_whole_tensors(self) -> None:
        for number, tensor in list(self._tensors.items()):
            self.attempt({number: replace(tensor, values=None)})

    def crop(self) -> None:
        has_shrunk = True
        while has_shrunk:
            has_shrunk = any(self.attempt(tensors) for tensors in self._crops())

    def forget_values(self) -> None:
        """Turns as many elements as it can into ones."""

        def try_without(elements: Sequence[tuple[int, _Index]]) -> bool:
            forgotten = set(elements)
            changed = {}
            for number, tensor in self._tensors.items():
                if tensor.values:
                    values = tensor.values
                    kept = {at: values[at] for at in values if (number, at) not in forgotten}
                    changed[number] = replace(tensor, values=kept)
            return self.attempt(changed)

        elements = []
        for number, tensor in self._tensors.items():
            elements += [(number, index) for index in tensor.values or ()]
        drop_what_can_go(elements, try_without)

    def round_values(self) -> None:
        for number, tensor in list(self._tensors.items()):
            if tensor.values and "float" in tensor.facts.dtype:
                rounded = {index: float(f"{value:.1g}") for index, value in tensor.values.items()}
                self.attempt({number: replace(tensor, values=rounded)})

    def _crops(self) -> Iterator[dict[int, _InputTensor]]:
        """Yields the tensors with one size cut to either half, in all that share that size."""
        axes_by_size: dict[int, set[int]] = {}
        for tensor in self._tensors.values():
            for axis, size in enumerate(tensor.facts.shape):
                if size > 1:
                    axes_by_size.setdefault(size, set()).add(axis)
        for size in sorted(axes_by_size, reverse=True):
            axes = [None, *sorted(axes_by_size[size])]
            halves = [range(size // 2), range(size // 2, size)]
            for only_axis, half in itertools.product(axes, halves):
                tensors = self._tensors.items()
                yield {number: each.cropped(size, half, only_axis) for number, each in tensors}


def _as_assignments(facts: Facts, values: dict[_Index, Number], name: str) -> str:
    """Writes `torch.ones(...)`, and then a line for each element that is kept."""
    if facts.requires_grad:
        name += ".data"
    lines = [f"torch.ones({facts.sizes}{facts.keywords()})"]
    for index, value in values.items():
        lines.append(f"{name}[{', '.join(map(str, index))}] = {_spelt(value)}")
    return "\n".join(lines)


def _as_literal(facts: Facts, values: dict[_Index, Number]) -> str:
    """Writes `torch.tensor([...])`."""
    one: Number = 1
    if facts.dtype == "torch.bool":
        one = True
    elif "float" in facts.dtype:
        one = 1.0

    def nested(index: _Index) -> str:
        if len(index) == len(facts.shape):
            return _spelt(values.get(index, one))
        items = [nested((*index, each)) for each in range(facts.shape[len(index)])]
        return f"[{', '.join(items)}]"

    is_inferred = facts.dtype in ("torch.int64", "torch.bool")
    plain_dtype = facts.dtype if is_inferred else "torch.float32"
    return f"torch.tensor({nested(())}{facts.keywords(plain_dtype)})"


def _indices(shape: tuple[int, ...]) -> list[_Index]:
    return list(itertools.product(*map(range, shape)))


def _spelt(value: Number) -> str:
    return repr(value) if math.isfinite(value) else f"float('{value}')"
