"""For a call that fails only on certain values: finds the few that it needs."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from matrix.tools.shrink.reduction import drop_what_can_go
from matrix.tools.shrink.replay.passes import IsInteresting, sliced
from matrix.tools.shrink.replay.recording import Number, Recording
from matrix.tools.shrink.replay.steps import Facts, Program, Step, code_of, declaration

_SHORT_ENOUGH_TO_LIST = 12
_MOST_ASSIGNMENTS = 4


@dataclass(frozen=True)
class _Tensor:
    facts: Facts
    values: dict[tuple[int, ...], Number] | None
    """By index. The others are ones. None for a tensor that is wholly made up."""

    def cropped(self, size: int, kept: range, axis: int | None) -> Self:
        """In each dimension of that size, or only on that axis."""
        shape = enumerate(self.facts.shape)
        ranges = [
            kept if length == size and axis in (None, index) else range(length)
            for index, length in shape
        ]
        starts = [each.start for each in ranges]
        facts = self.facts.model_copy(update={"shape": tuple(map(len, ranges))})
        if self.values is None:
            return replace(self, facts=facts)
        moved = {
            tuple(map(int.__sub__, index, starts)): value for index, value in self.values.items()
        }
        inside = set(_indices(facts.shape))
        return replace(
            self, facts=facts, values={index: moved[index] for index in moved if index in inside}
        )

    def declared(self, number: int) -> Step:
        if self.values is None:
            return declaration(number, self.facts.made_up)
        is_long = math.prod(self.facts.shape) > _SHORT_ENOUGH_TO_LIST
        if not self.values or (is_long and len(self.values) <= _MOST_ASSIGNMENTS):
            name = f"{code_of(number)}.data" if self.facts.requires_grad else code_of(number)
            lines = [f"torch.ones({self.facts.sizes}{self.facts.keywords()})"]
            lines += [
                f"{name}[{str(index)[1:-1].rstrip(',')}] = {_spelt(v)}"
                for index, v in self.values.items()
            ]
            code = "\n".join(lines)
        else:
            plain = (
                self.facts.dtype
                if self.facts.dtype in ("torch.int64", "torch.bool")
                else "torch.float32"
            )
            code = f"torch.tensor({self._listed(())}{self.facts.keywords(plain)})"
        return replace(declaration(number, code), kept_values=len(self.values))

    def _listed(self, index: tuple[int, ...]) -> str:
        if len(index) < len(self.facts.shape):
            return f"[{', '.join(self._listed((*index, each)) for each in range(self.facts.shape[len(index)]))}]"
        one = (
            True if self.facts.dtype == "torch.bool" else 1.0 if "float" in self.facts.dtype else 1
        )
        return _spelt((self.values or {}).get(index, one))


def with_the_values_it_needs(
    steps: Sequence[Step], recording: Recording, is_interesting: IsInteresting
) -> Program | None:
    """The first step gets the tensors that it had in the run, and as little of them as will do."""
    recorded = recording.values.get(steps[0].position, {})
    tensors = {}
    for number in steps[0].reads:
        if facts := recording.facts.get(number):
            values = (
                dict(zip(_indices(facts.shape), recorded[number], strict=False))
                if number in recorded
                else None
            )
            tensors[number] = _Tensor(facts, values)
    search = _Search(steps, recording, is_interesting)
    if not recorded or not search.attempt(tensors):
        return None
    search.make_up_whole_tensors()
    search.crop()
    search.forget_values()
    search.round_values()
    return search.program


class _Search:
    def __init__(
        self, steps: Sequence[Step], recording: Recording, is_interesting: IsInteresting
    ) -> None:
        self.program: Program | None = None
        self._tensors: dict[int, _Tensor] = {}
        self._steps = steps
        self._recording = recording
        self._is_interesting = is_interesting

    def attempt(self, changed: dict[int, _Tensor]) -> bool:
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
        """To one half or the other, and in all the tensors that share a size."""
        while any(map(self.attempt, self._crops())):
            pass

    def _crops(self) -> Iterator[dict[int, _Tensor]]:
        shapes = [tensor.facts.shape for tensor in self._tensors.values()]
        for size in sorted({size for shape in shapes for size in shape if size > 1}, reverse=True):
            axes = sorted(
                {axis for shape in shapes for axis, length in enumerate(shape) if length == size}
            )
            for axis, kept in itertools.product(
                [None, *axes], [range(size // 2), range(size // 2, size)]
            ):
                yield {
                    number: tensor.cropped(size, kept, axis)
                    for number, tensor in self._tensors.items()
                }

    def forget_values(self) -> None:
        def try_without(places: Sequence[tuple[int, tuple[int, ...]]]) -> bool:
            forgotten = set(places)
            changed = {}
            for number, tensor in self._tensors.items():
                if tensor.values:
                    kept = {
                        index: value
                        for index, value in tensor.values.items()
                        if (number, index) not in forgotten
                    }
                    changed[number] = replace(tensor, values=kept)
            return self.attempt(changed)

        drop_what_can_go(
            [(n, index) for n, each in self._tensors.items() for index in each.values or ()],
            try_without,
        )

    def round_values(self) -> None:
        for number, tensor in list(self._tensors.items()):
            if tensor.values and "float" in tensor.facts.dtype:
                rounded: dict[tuple[int, ...], Number] = {
                    i: float(f"{v:.1g}") for i, v in tensor.values.items()
                }
                self.attempt({number: replace(tensor, values=rounded)})


def _indices(shape: tuple[int, ...]) -> list[tuple[int, ...]]:
    return list(itertools.product(*map(range, shape)))


def _spelt(value: Number) -> str:
    return repr(value) if math.isfinite(value) else f"float('{value}')"
