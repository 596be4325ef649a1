"""Makes harder samples of an ordinary one. No variation knows which operator it is used on.

Releases agree on ordinary numbers. They differ at the edges, which a training reaches too.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from matrix.tools.survey.samples import Sample, SampleTensor

Variation = Callable[[Sample], Sample]
_TIES = (3.0, 3.0, 0.0, -3.0, 1.0, 1.0, -1.0, 0.5, 6.0, -0.5, 2.5, -2.0)
_BOUNDS = (0.0, 1.0, -1.0, 0.5, 6.0, -0.5, 2.5, -2.0)
_WHOLE = (7, -7, 2, 1, -3, 4, 5)


def made_small(sample: Sample) -> Sample:
    """Cuts its tensors down so that a script can list their elements. They may no longer fit."""

    def cut(position: int, tensor: SampleTensor) -> SampleTensor:
        limits = [*[2] * len(tensor.shape), 3, 4][2:] if len(tensor.shape) > 1 else [4]
        small = replace(tensor, shape=tuple(map(min, tensor.shape, limits)))
        if tensor.is_listed:
            return small.filled(tensor.values)
        low, high = (each.real for each in tensor.values)
        shares = ((at * 0.618 + position / 3) % 1 for at in range(small.size))
        return small.filled([round(low + share * (high - low), 2) for share in shares])

    return sample.with_tensors(cut)


def with_harder_tensors(sample: Sample) -> Iterator[tuple[str, Sample]]:
    """Yields the kind of each variation that changes the sample, with what it makes of it."""
    return _varied(sample, _OF_TENSORS)


def with_other_types(sample: Sample) -> Iterator[tuple[str, Sample]]:
    return _varied(sample, _OF_TYPES)


def with_other_options(sample: Sample) -> Iterator[tuple[str, Sample]]:
    """Likewise. Few samples have what these variations change, so they are tried on many."""
    yield from _varied(sample, _OF_OPTIONS)
    options = sample.constructor or sample
    for left_out in options.keywords if len(options.keywords) > 1 else ():
        keywords = {key: each for key, each in options.keywords.items() if key != left_out}
        fewer = replace(options, keywords=keywords)
        if not sample.constructor:
            yield "defaults", fewer
        elif type(options.keywords[left_out]) is not int:
            yield "defaults", replace(sample, constructor=fewer)


def _varied(
    sample: Sample, variations: list[tuple[str, Variation]]
) -> Iterator[tuple[str, Sample]]:
    for kind, variation in variations:
        varied = variation(sample)
        if varied != sample:
            yield kind, varied


def _floats(change: Callable[[int, SampleTensor], Any]) -> Variation:
    """Changes each tensor of floats. The others are indexes and masks."""
    return lambda sample: sample.with_tensors(
        lambda position, tensor: change(position, tensor) if tensor.is_float else tensor
    )


def _first(change: Callable[[SampleTensor], Any]) -> Variation:
    return _floats(lambda position, tensor: tensor if position else change(tensor))


def _others(change: Callable[[SampleTensor], Any]) -> Variation:
    return _floats(lambda position, tensor: change(tensor) if position else tensor)


def _all(change: Callable[[SampleTensor], Any]) -> Variation:
    return _floats(lambda _, tensor: change(tensor))


def _both(first: Variation, second: Variation) -> Variation:
    return lambda sample: second(first(sample))


def _masks(change: Callable[[SampleTensor], SampleTensor]) -> Variation:
    return lambda sample: sample.with_tensors(
        lambda _, tensor: change(tensor) if tensor.dtype == "bool" else tensor
    )


def _options(change: Callable[[Any], Any]) -> Variation:
    """Changes what is no tensor, also among a layer's own arguments."""

    def vary(sample: Sample) -> Sample:
        varied = sample.with_leaves(change)
        return replace(varied, constructor=sample.constructor and vary(sample.constructor))

    return vary


def _numbers_for_the_others(*numbers: float) -> Variation:
    """Passes plain numbers where the sample has further tensors."""

    def vary(sample: Sample) -> Sample:
        if sample.constructor or isinstance(sample.arguments[0], list | tuple):
            return sample
        last = len(numbers)
        return _floats(lambda at, each: numbers[min(at, last) - 1] if at else each)(sample)

    return lambda sample: vary(sample) if sample.arguments else sample


def _whole(position: int, tensor: SampleTensor) -> SampleTensor:
    return tensor.filled(_WHOLE[2 * position % len(_WHOLE) :], "int64")


def _scaled(value: float, factor: float) -> float:
    return float(f"{value * factor:.3g}")


def _as_a_column(tensor: SampleTensor) -> SampleTensor:
    return replace(tensor, shape=(*tensor.shape, 1)) if len(tensor.shape) == 1 else tensor


def _with_one(number: float) -> Variation:
    return _first(lambda tensor: tensor.filled([*tensor.values[:1], number, *tensor.values[2:]]))


def _empty(sample: Sample) -> Sample:
    batch = sample.tensors[0].shape[:1] if sample.tensors else ()

    def emptied(_: int, tensor: SampleTensor) -> SampleTensor:
        if not batch or tensor.shape[:1] != batch:
            return tensor
        return replace(tensor, shape=(0, *tensor.shape[1:]), values=())

    return sample.with_tensors(emptied)


def _no_tensors(sample: Sample) -> Sample:
    takes_a_list = bool(sample.arguments) and isinstance(sample.arguments[0], list | tuple)
    return replace(sample, arguments=([], *sample.arguments[1:])) if takes_a_list else sample


def _indexes_like_an_option(sample: Sample) -> Sample:
    """As when every target is the `ignore_index`."""
    keywords = (sample.constructor or sample).keywords
    special = [each for key, each in keywords.items() if key.endswith(("index", "idx"))]
    if not special or not isinstance(special[0], int):
        return sample
    return sample.with_tensors(
        lambda _, tensor: tensor.filled(special[:1]) if tensor.dtype == "int64" else tensor
    )


def without_keywords(sample: Sample) -> Sample:
    if sample.constructor:
        # Without its sizes, a layer would be far larger.
        sizes = {
            key: each
            for key, each in sample.constructor.keywords.items()
            if type(each) is int and each
        }
        return replace(sample, constructor=replace(sample.constructor, keywords=sizes))
    return replace(sample, keywords={})


def without_unset_options(sample: Sample) -> Sample:
    """Old releases lack many options, and have the call that does not name them."""
    keywords = {key: each for key, each in sample.keywords.items() if each is not None}
    return replace(
        sample,
        keywords=keywords,
        constructor=sample.constructor and without_unset_options(sample.constructor),
    )


def _with_masks_of_infinity(sample: Sample) -> Sample:
    keywords = dict(sample.keywords)
    for key, each in keywords.items():
        if key.endswith("mask") and isinstance(each, SampleTensor) and each.is_float:
            keywords[key] = each.filled([-math.inf])
    return replace(sample, keywords=keywords)


def _in_a_batch(sample: Sample) -> Sample:
    """Many samples of layers have no batch, which old releases require."""
    if not sample.constructor:
        return sample
    batched = replace(sample, keywords={})  # a mask would no longer fit
    return batched.with_tensors(lambda _, tensor: replace(tensor, shape=(1, *tensor.shape)))


def _without_the_last(sample: Sample) -> Sample:
    has_an_option = len(sample.arguments) > 1 and isinstance(sample.arguments[-1], int | float)
    return replace(sample, arguments=sample.arguments[:-1]) if has_an_option else sample


def _whole_options(leaf: Any) -> Any:
    return round(leaf) if isinstance(leaf, float) and math.isfinite(leaf) else leaf


_OF_TENSORS: list[tuple[str, Variation]] = [
    ("ties", _all(lambda tensor: tensor.filled(_TIES))),
    ("bounds", _all(lambda tensor: tensor.filled(_BOUNDS))),
    ("bounds", _floats(lambda at, each: each.filled((1.0, 1.0, 0.0) if at else (0.0, 1.0)))),
    ("bounds", _both(_first(lambda each: each.filled(_BOUNDS)), _numbers_for_the_others(0.0, 1.0))),
    ("zeros", _all(lambda tensor: tensor.filled([0.0]))),
    ("zeros", _others(lambda tensor: tensor.filled([0.0]))),
    ("negatives", _first(lambda tensor: tensor.mapped(lambda value: -abs(value)))),
    ("negatives", _others(lambda tensor: tensor.mapped(lambda value: -value))),
    ("NaN", _with_one(math.nan)),
    ("infinity", _with_one(-math.inf)),
    ("empty", _empty),
    ("empty", _no_tensors),
    ("tiny", _all(lambda tensor: tensor.mapped(lambda value: _scaled(value, 1e-6)))),
    ("transposed", _all(lambda each: replace(each, is_transposed=len(each.shape) == 2))),
]
_OF_OPTIONS: list[tuple[str, Variation]] = [
    ("byte mask", _masks(lambda mask: mask.mapped(int, "uint8"))),
    ("full mask", _masks(lambda mask: mask.filled([True]))),
    ("full mask", _masks(lambda mask: mask.filled([False]))),
    ("full mask", _with_masks_of_infinity),
    ("defaults", without_unset_options),
    ("a batch of one", _in_a_batch),
    ("special index", _indexes_like_an_option),
    ("defaults", without_keywords),
    ("defaults", _without_the_last),
    ("zero options", _options(lambda leaf: 0.0 if isinstance(leaf, float) else leaf)),
    ("whole options", _both(_options(_whole_options), without_keywords)),
    ("size one", _options(lambda leaf: 1 if type(leaf) is int and leaf > 1 else leaf)),
]
_OF_TYPES: list[tuple[str, Variation]] = [
    ("integers", _floats(_whole)),
    ("integers", _both(_numbers_for_the_others(2, 4), _floats(_whole))),
    ("integer zeros", _floats(lambda at, each: each.filled([0 if at else 5], "int64"))),
    ("mixed types", _both(_numbers_for_the_others(2.5, 4.0), _floats(_whole))),
    ("mixed types", _first(lambda tensor: _whole(0, tensor))),
    ("bytes", _both(_numbers_for_the_others(-1, 4), _all(lambda t: t.filled((0, 200), "uint8")))),
    ("bfloat16", _all(lambda each: each.mapped(lambda value: _scaled(value, 1e-3), "bfloat16"))),
    ("column", _first(_as_a_column)),
]
