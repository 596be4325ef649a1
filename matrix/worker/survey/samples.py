"""Turns the samples that PyTorch tests itself with into plain data, which any release can run."""

from __future__ import annotations

import contextlib
import importlib
import inspect
import itertools
import random
import sys
import types
import unittest
import warnings
from typing import Any, Iterable, Iterator

import torch

_MOST_LOOKED_AT = 300
_MOST_LISTED = 100
"""A tensor of floats with more elements is described only by its range."""
_LARGEST = 1500
_DTYPES = ("float32", "int64", "bool", "complex64")


class _Unwritable(Exception):
    """A sample holds something that a short script cannot make, such as a function."""


def generate(_: object) -> dict[str, Any]:
    # Only PyTorch's test runner uses this package, and no wheel brings it along.
    stub = types.ModuleType("expecttest")
    vars(stub)["TestCase"] = unittest.TestCase
    sys.modules.setdefault("expecttest", stub)
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    try:
        operators = _table("common_methods_invocations", "op_db")
        layers = _table("common_modules", "module_db")
        optimizers = _table("common_optimizers", "optim_db")
    except ImportError as error:
        return {"error": str(error)}
    return {
        "operators": [_operator(each) for each in operators],
        "layers": [_layer(each) for each in layers],
        "optimizers": [_optimizer(each) for each in optimizers],
    }


def _table(module: str, name: str) -> Any:
    return getattr(importlib.import_module(f"torch.testing._internal.{module}"), name)


def _operator(info: Any) -> dict[str, Any]:
    supported = [name for name in _DTYPES if getattr(torch, name) in info.supported_dtypes("cpu")]
    samples = []
    for dtype in supported[:1]:
        for sample in _drawn(lambda: info.sample_inputs("cpu", getattr(torch, dtype))):  # noqa: B023
            with contextlib.suppress(Exception):  # also a sample that its own release rejects
                data = _arguments([sample.input, *sample.args], sample.kwargs)
                result = info(sample.input, *sample.args, **sample.kwargs)
                samples.append({**data, "gives_several": isinstance(result, (tuple, list))})
    return {
        "name": info.name,
        "variant": info.variant_test_name,
        "aliases": [alias.name for alias in info.aliases],
        "is_function": _is_in_torch(info.name),
        "is_property": not callable(getattr(torch.Tensor, info.name, print)),
        "samples": samples,
    }


def _layer(info: Any) -> dict[str, Any]:
    options = {"device": "cpu", "dtype": torch.float32, "requires_grad": False, "training": True}
    samples, layers = [], []
    for sample in _drawn(lambda: info.module_inputs_func(info, **options)):
        with contextlib.suppress(Exception):
            built, called = sample.constructor_input, sample.forward_input
            data = _arguments(
                called.args, _without_defaults(info.module_cls.forward, called.kwargs)
            )
            data["constructor"] = _arguments(
                built.args, _without_defaults(info.module_cls, built.kwargs)
            )
            layers.append(info.module_cls(*built.args, **built.kwargs))
            data["gives_several"] = isinstance(layers[-1](*called.args, **called.kwargs), tuple)
            samples.append(data)
    name = info.module_cls.__name__
    is_in_nn = getattr(torch.nn, name, None) is info.module_cls
    return {
        "name": name,
        "has_parameters": any(list(layer.parameters()) for layer in layers),
        "has_buffers": any(list(layer.buffers()) for layer in layers),
        "samples": samples if is_in_nn else [],
    }


def _optimizer(info: Any) -> dict[str, Any]:
    samples = []
    for sample in _drawn(lambda: info.optim_inputs_func(device="cpu")):
        with contextlib.suppress(_Unwritable):
            samples.append(_arguments([], sample.kwargs))
    parameters = inspect.signature(info.optim_cls).parameters.values()
    defaults = {
        each.name: each.default for each in parameters if type(each.default) in (float, tuple)
    }
    written = _arguments([], defaults)["keywords"]
    return {"name": info.optim_cls.__name__, "defaults": written, "samples": samples}


def _without_defaults(function: Any, keywords: dict[str, Any]) -> dict[str, Any]:
    """A release that lacks `batch_first` can then run a sample that has it false."""
    parameters = inspect.signature(function).parameters
    defaults = {key: each.default for key, each in parameters.items()}
    return {key: each for key, each in keywords.items() if each is not defaults.get(key, ...)}


def _drawn(make: Any) -> list[Any]:
    """Each list of samples starts from one seed, so that it does not depend on the others."""
    torch.manual_seed(0)
    random.seed(0)
    drawn = []
    with contextlib.suppress(Exception):  # some need a package that is not there
        for sample in itertools.islice(make(), _MOST_LOOKED_AT):
            drawn.append(sample)
    return drawn


def _is_in_torch(name: str) -> bool:
    found: Any = torch
    for part in name.split("."):
        found = getattr(found, part, None)
    return callable(found) and not isinstance(found, types.ModuleType)


def _arguments(positional: Iterable[Any], keywords: dict[str, Any]) -> dict[str, Any]:
    keywords = {key: value for key, value in keywords.items() if key != "device"}
    return {
        "arguments": [_written(each) for each in positional],
        "keywords": {key: _written(each) for key, each in keywords.items()},
    }


def _written(value: Any) -> Any:
    if value is None or type(value) in (bool, int, float, str):
        return value
    if torch.is_tensor(value):
        return _tensor(value)
    if isinstance(value, list):
        return [_written(each) for each in value]
    if isinstance(value, tuple):
        return {"tuple": [_written(each) for each in value]}
    if isinstance(value, (torch.dtype, torch.memory_format, torch.layout, complex, slice)):
        return {"source": repr(value)}
    if value is Ellipsis:
        return {"source": "..."}
    if isinstance(value, torch.nn.TransformerEncoderLayer):
        sizes = (value.self_attn.embed_dim, value.self_attn.num_heads, value.linear1.out_features)
        first = ", batch_first=True" if value.self_attn.batch_first else ""
        return {
            "source": "torch.nn.TransformerEncoderLayer({}, {}, {}, 0.0{})".format(*sizes, first)
        }
    raise _Unwritable


def _tensor(tensor: Any) -> dict[str, Any]:
    if tensor.layout != torch.strided or tensor.is_nested or tensor.numel() > _LARGEST:
        raise _Unwritable
    described = {"shape": list(tensor.shape), "dtype": str(tensor.dtype).split(".")[1]}
    numbers = tensor.detach().reshape(-1).tolist()
    if len(numbers) <= _MOST_LISTED:
        return {**described, "values": list(_rounded(numbers))}
    if not tensor.is_floating_point() or not tensor.isfinite().all():
        raise _Unwritable
    return {**described, "range": list(_rounded([min(numbers), max(numbers)]))}


def _rounded(numbers: Iterable[Any]) -> Iterator[Any]:
    for number in numbers:
        if isinstance(number, complex):
            yield list(_rounded([number.real, number.imag]))
        elif isinstance(number, float):
            yield float(f"{number:.3g}")
        else:
            yield number
