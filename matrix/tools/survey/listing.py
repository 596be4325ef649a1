"""Lists the calls that every environment is to make, from PyTorch's samples and from ours."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from matrix.files import read_toml
from matrix.tools.survey import calls
from matrix.tools.survey.calls import ORDINARY, SampleCall
from matrix.tools.survey.harder import (
    made_small,
    with_harder_tensors,
    with_other_options,
    with_other_types,
    without_keywords,
    without_unset_options,
)
from matrix.tools.survey.samples import Sample, SampleTensor, read_sample

_MOST_ORDINARY = 12
_MOST_VARIED = 3
_LARGEST_VARIED = 200
_OWN_INPUTS = {
    "x": "torch.tensor([[4.0, 1.0, 0.5], [1.0, 3.0, 0.2], [0.5, 0.2, 2.0]], requires_grad=True)",
    "y": "torch.tensor([[1.0, -2.0], [0.5, 3.0], [2.0, 1.5]])",
    "v": "torch.tensor([0.5, 1.0, 2.5])",
}


def list_calls(generated: Mapping[str, Any], only: Collection[str] = ()) -> list[SampleCall]:
    """`generated` is what the worker has made of one wheel's samples. `only` holds full names."""
    last_parts = {name.rpartition(".")[2] for name in only}

    def entries(key: str) -> list[Mapping[str, Any]]:
        return [each for each in generated[key] if not only or last_parts & _last_parts(each)]

    listed = [
        *_operators(entries("operators")),
        *_layers(entries("layers")),
        *_optimizers(entries("optimizers")),
        *_own(),
    ]
    unique: dict[str, SampleCall] = {}
    for call in listed:
        if not only or call.name in only:
            unique.setdefault(call.text, _with_what_is_defined(call))
    return sorted(unique.values(), key=lambda call: call.name)


def _last_parts(entry: Mapping[str, Any]) -> set[str]:
    names = [entry["name"], *entry.get("aliases", []), *_table()["also"].get(entry["name"], [])]
    return {name.rpartition(".")[2] for name in names}


@cache
def _table() -> dict[str, Any]:
    return read_toml(Path(__file__).with_name("operators.toml"))


def _operators(operators: Iterable[Mapping[str, Any]]) -> Iterator[SampleCall]:
    table = _table()
    for operator in operators:
        name = operator["name"]
        if re.fullmatch(table["left_out"], name) or name in table["own"]:
            continue
        samples = list(map(read_sample, operator["samples"]))
        own_name = name if operator["is_function"] else f"Tensor.{name}"
        is_property = operator["is_property"] and not operator["is_function"]
        for each in [own_name, *table["also"].get(name, [])]:
            usable = [s for s in samples if not (each.endswith("__") and s.keywords)]
            for kind, sample in _with_harder(usable):
                call = calls.operator_call(f"torch.{each}", kind, sample, is_property=is_property)
                yield from _with_other_uses(call, sample)
        # Before a function got its present name, it may have had one of these.
        for alias in operator["aliases"]:
            if alias not in table["own"]:
                for kind, sample in _with_harder(samples, most_ordinary=3, most_varied=1):
                    yield calls.operator_call(f"torch.{alias}", kind, sample)


def _layers(layers: Iterable[Mapping[str, Any]]) -> Iterator[SampleCall]:
    for layer in layers:
        if re.fullmatch(_table()["left_out"], f"nn.{layer['name']}"):
            continue
        samples = list(map(read_sample, layer["samples"]))
        for kind, sample in _with_harder(samples, most_varied=2):
            call = calls.layer_call(f"torch.nn.{layer['name']}", kind, sample)
            if not layer["has_parameters"]:
                call = calls.without_weights(call)
            yield from _with_other_uses(call, sample)
            if kind in (ORDINARY, "full mask"):
                yield calls.for_inference(call)
            if kind == ORDINARY and layer["has_buffers"]:
                yield calls.with_buffers(call)


def _optimizers(optimizers: Iterable[Mapping[str, Any]]) -> Iterator[SampleCall]:
    for optimizer in optimizers:
        name = f"torch.optim.{optimizer['name']}"
        # SGD had no default rate at first. Its samples give none.
        rate = {"lr": 0.01} if optimizer["name"] == "SGD" else {}
        for sample in map(read_sample, optimizer["samples"]):
            if sample.tensors:
                continue
            options = Sample((), rate | dict(sample.keywords))
            yield from calls.optimizer_calls(name, ORDINARY, options)
        for whole in _with_defaults_as_whole_numbers(optimizer["defaults"]):
            yield calls.optimizer_calls(name, "whole options", Sample((), rate | whole))[0]


def _with_defaults_as_whole_numbers(defaults: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """People write 0 for 0.0, as in `betas=(0, 0.9)`."""
    for key, value in read_sample({"keywords": defaults}).keywords.items():
        if isinstance(value, float) and key != "lr":
            yield {key: 0}
        elif isinstance(value, tuple):
            yield {key: (0, *value[1:])}


def _own() -> Iterator[SampleCall]:
    for name, argument_lists in _table()["own"].items():
        for arguments in argument_lists:
            used = [each for each in _OWN_INPUTS if re.search(rf"\b{each}\b", arguments)]
            inputs = "\n".join(f"{each} = {_OWN_INPUTS[each]}" for each in used)
            gradients = ("x.grad",) if "x" in used else ()
            result = f"torch.{name}({arguments})"
            yield SampleCall(f"torch.{name}", ORDINARY, inputs, result, gradients=gradients)
    for name, argument_lists in _table()["schedulers"].items():
        metric = "1.0" if name == "ReduceLROnPlateau" else ""
        for options in argument_lists:
            yield calls.scheduler_call(f"torch.optim.lr_scheduler.{name}", options, metric)


def _with_harder(
    samples: Sequence[Sample], most_ordinary: int = _MOST_ORDINARY, most_varied: int = _MOST_VARIED
) -> Iterator[tuple[str, Sample]]:
    for sample in _spread(samples, most_ordinary):
        yield ORDINARY, sample
        if sum(tensor.is_float for tensor in sample.tensors) > 1:
            yield "all gradients", sample
        yield from with_other_options(sample)
    small = list(filter(_can_be_varied, samples))
    if len(_spread(small, most_varied)) < most_varied:
        small += filter(_can_be_varied, (made_small(each) for each in samples if each not in small))
    bases = [without_unset_options(sample) for sample in _spread(small, most_varied)]
    for sample in bases:
        yield from with_harder_tensors(sample)
    # Most of these calls fail, and an error takes old releases ten times as long as a result.
    for sample in bases[:1]:
        yield from with_other_types(sample)
        if without_keywords(sample) != sample:
            yield from with_other_types(without_keywords(sample))


def _with_other_uses(call: SampleCall, sample: Sample) -> Iterator[SampleCall]:
    yield call
    if call.kind == "transposed":
        yield calls.for_its_layout(call, gives_several=sample.gives_several)
    if call.kind == "negatives" and "x.grad" in call.gradients:
        yield calls.overwritten(call, gives_several=sample.gives_several)


def _can_be_varied(sample: Sample) -> bool:
    tensors = sample.tensors
    if not tensors:
        return True
    return tensors[0].size > 2 and sample.size <= _LARGEST_VARIED and all(map(_is_listed, tensors))


def _is_listed(tensor: SampleTensor) -> bool:
    return tensor.is_listed and tensor.size > 0


def _spread(samples: Sequence[Sample], most: int) -> list[Sample]:
    """Picks small samples that are as unlike each other as can be."""
    smallest = {each.outline: each for each in sorted(samples, key=_bulk, reverse=True)}
    left = sorted(smallest.values(), key=_bulk)
    picked: list[Sample] = []
    seen: set[str] = set()
    while left and len(picked) < most:
        best = max(left, key=lambda sample: len(_features(sample) - seen)) if picked else left[0]
        picked.append(best)
        left.remove(best)
        seen |= _features(best)
    return picked


def _bulk(sample: Sample) -> tuple[bool, int, int]:
    """The plainest sample has a few elements, and no options that old releases would lack."""
    options = len(sample.keywords) + len(sample.constructor.keywords if sample.constructor else ())
    return bool(sample.tensors) and sample.tensors[0].size < 3, options, sample.size


def _features(sample: Sample) -> set[str]:
    found = {f"{len(sample.arguments)} arguments"}
    for key, value in [*enumerate(sample.arguments), *sample.keywords.items()]:
        if isinstance(value, SampleTensor):
            found |= {f"{key} has {len(value.shape)} dimensions", f"{key} is {value.dtype}"}
            found.add(
                f"{key} is square: {len(set(value.shape)) < 2}, {value.shape > value.shape[::-1]}"
            )
        elif isinstance(value, str | bool):
            found.add(f"{key}={value}")
        else:
            found.add(f"{key} is {type(value)}")
    if sample.constructor:
        found |= {f"made with {each}" for each in _features(sample.constructor)}
    return found


def _with_what_is_defined(call: SampleCall) -> SampleCall:
    table = _table()
    name = call.name.removeprefix("torch.")
    kinds = _undefined_kinds(name)
    for pattern, further in table["undefined_calls"].items():
        if re.search(pattern, call.result):
            kinds = [*kinds, *further]
    if re.fullmatch(table["undefined"], name) or call.kind in kinds or "all" in kinds:
        return replace(call, has_defined_values=False)
    for pattern, defined in table["partly_defined"].items():
        if re.fullmatch(pattern, name) and call.kind not in ("layout", "overwritten"):
            return replace(call, result=defined.format(call.result))
    return call


@cache
def _undefined_kinds(name: str) -> list[str]:
    rows = _table()["undefined_for"].items()
    kinds = [kind for pattern, kinds in rows if re.fullmatch(pattern, name) for kind in kinds]
    return [*kinds, "overwritten"] if "negatives" in kinds else kinds
