"""A sample: the arguments of one call of an operator or a layer, as values that can be varied."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import Any, Self

Number = float | complex


@dataclass(frozen=True)
class Verbatim:
    """An argument that is written as it stands, such as `torch.float64`."""

    text: str


@dataclass(frozen=True)
class SampleTensor:
    shape: tuple[int, ...]
    values: tuple[Number, ...]
    """Its elements. A large tensor has only its lowest and its highest."""
    dtype: str = "float32"
    is_transposed: bool = False

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def is_listed(self) -> bool:
        return len(self.values) == self.size

    @property
    def is_float(self) -> bool:
        return self.dtype in ("float32", "float64")

    def filled(self, pattern: Iterable[Number], dtype: str | None = None) -> Self:
        values = tuple(islice(cycle(pattern), self.size))
        return replace(self, values=values, dtype=dtype or self.dtype)

    def mapped(self, function: Callable[[Any], Number], dtype: str | None = None) -> Self:
        return self.filled(map(function, self.values), dtype)


@dataclass(frozen=True)
class Sample:
    arguments: tuple[Any, ...]
    keywords: Mapping[str, Any] = field(default_factory=dict)
    constructor: "Sample | None" = None
    """The arguments that a layer is made with."""
    gives_several: bool = False

    @property
    def tensors(self) -> list[SampleTensor]:
        return [each for each in self.leaves() if isinstance(each, SampleTensor)]

    @property
    def size(self) -> int:
        return sum(tensor.size for tensor in self.tensors)

    def leaves(self) -> Iterator[Any]:
        yield from _leaves([*self.arguments, *self.keywords.values()])

    def with_leaves(self, function: Callable[[Any], Any]) -> Self:
        """Replaces each argument, and each item of a list, in the order of `leaves`."""
        arguments = _rebuilt(self.arguments, function)
        keywords = {key: _rebuilt(each, function) for key, each in self.keywords.items()}
        return replace(self, arguments=arguments, keywords=keywords)

    def with_tensors(self, function: Callable[[int, SampleTensor], Any]) -> Self:
        """The function gets each tensor, with its position among the tensors."""
        positions = iter(range(len(self.tensors)))

        def changed(leaf: Any) -> Any:
            return function(next(positions), leaf) if isinstance(leaf, SampleTensor) else leaf

        return self.with_leaves(changed)

    @property
    def outline(self) -> str:
        """Alike for samples that differ only in their tensors' sizes and elements."""
        bare = self.with_tensors(lambda _, each: (len(each.shape), each.dtype, each.size > 0))
        text = repr((bare.arguments, bare.keywords, self.constructor and self.constructor.outline))
        return re.sub(r"\d+\.\d{4,}", "x", text)


def read_sample(data: Mapping[str, Any]) -> Sample:
    """Reads a sample as the worker writes it."""
    constructor = data.get("constructor")
    return Sample(
        tuple(map(_read, data.get("arguments", ()))),
        {key: _read(each) for key, each in data.get("keywords", {}).items()},
        None if constructor is None else read_sample(constructor),
        data.get("gives_several", False),
    )


def _read(value: Any) -> Any:
    if isinstance(value, list):
        return [_read(each) for each in value]
    if not isinstance(value, dict):
        return value
    if "tuple" in value:
        return tuple(_read(value["tuple"]))
    if "source" in value:
        return Verbatim(value["source"])
    listed = value["values"] if "values" in value else value["range"]
    numbers = tuple(complex(*each) if isinstance(each, list) else each for each in listed)
    return SampleTensor(tuple(value["shape"]), numbers, value.get("dtype", "float32"))


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list | tuple):
        for each in value:
            yield from _leaves(each)
    else:
        yield value


def _rebuilt(value: Any, function: Callable[[Any], Any]) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(_rebuilt(each, function) for each in value)
    return function(value)
