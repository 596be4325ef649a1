"""Maps the ways to make a tensor on the GPU, and to move one there and back."""

from __future__ import annotations

import contextlib
import functools
import importlib
from typing import Any, Callable

import torch

from ..intercept import replace
from ..intercept.calls import replace_native
from ..intercept.wrapping import find_loaded
from .places import CPU, GPU, PINNED, TensorPlaces
from .runtime import ScriptOnGpu, change_arguments, current_gpu, is_compiling, is_cuda

_FACTORIES = """
    tensor scalar_tensor sparse_coo_tensor empty empty_strided zeros ones full eye arange range
    linspace logspace rand randn randint randperm normal tril_indices triu_indices hann_window
    hamming_window bartlett_window blackman_window kaiser_window empty_like zeros_like ones_like
    full_like rand_like randn_like randint_like
"""
_NEW_METHODS = ("new_tensor", "new_empty", "new_zeros", "new_ones", "new_full")
_TENSOR_TYPES = "Float Double Half BFloat16 Long Int Short Char Byte Bool"
_STORAGE_CLASSES = ("_StorageBase", "TypedStorage", "_TypedStorage")
_to = torch.Tensor.to
"""Taken before any instrument wraps it, so that a move is one call to them."""
_places = TensorPlaces()


def map_tensors(script: ScriptOnGpu) -> None:
    _map_default_device()
    for name in _FACTORIES.split():
        if hasattr(torch, name):
            replace_native(name, _factory(getattr(torch, name)))
    for name in _NEW_METHODS:
        replace(torch.Tensor, name, _factory(getattr(torch.Tensor, name)))
    for name in ("as_tensor", "asarray"):
        if hasattr(torch, name):
            replace_native(name, _conversion(getattr(torch, name)))
    _map_moves(script)
    _map_tensor_types()
    _map_loading()
    _map_generators()
    _map_queries(script)


def _place_named(device: Any) -> str | None:
    """A device object for the CPU names no place, since packages get that from any `x.device`."""
    if is_cuda(device):
        return GPU
    if isinstance(device, str) and device == "cpu":
        return CPU
    return _places.of(device)


def _moved(tensor: Any, converted: Any, place: str | None) -> Any:
    """`converted` is what the call gives on the CPU. It is copied if a GPU's would be a copy."""
    if place is None:
        return converted
    was = _places.of(tensor)
    stays = was is not None and (was == GPU) == (place == GPU)
    if converted is tensor and stays:
        return tensor
    if converted is tensor:
        converted = _to(tensor, "cpu", copy=True)
    return _places.put(converted, GPU if place == GPU else CPU)


def _factory(function: Any) -> Callable[..., Any]:
    @functools.wraps(function)
    def make(*args: Any, **kwargs: Any) -> Any:
        device = kwargs.get("device")
        place = _place_named(device)
        if place == GPU:
            kwargs["device"] = "cpu"
        elif kwargs.pop("pin_memory", None):
            place = PINNED
        elif device is None and args and isinstance(args[0], torch.Tensor):
            place = _places.of(args[0])
        elif device is None and kwargs.get("out") is None:
            place = _places.default
        made = function(*args, **kwargs)
        return made if _places.of(made) else _places.put(made, place)

    return make


def _conversion(function: Any) -> Callable[..., Any]:
    """Such a function shares the memory of an array or a tensor, unless that has to move."""

    @functools.wraps(function)
    def convert(*args: Any, **kwargs: Any) -> Any:
        place = _place_named(kwargs.get("device"))
        if place == GPU:
            kwargs["device"] = "cpu"
        result = function(*args, **kwargs)
        if place == CPU and not (args and result is args[0]):
            return result
        return _moved(result, result, place)

    return convert


def _map_moves(script: ScriptOnGpu) -> None:
    """Modules move by these methods too."""
    type_as = torch.Tensor.type_as

    def to(tensor: Any, *args: Any, **kwargs: Any) -> Any:
        device = kwargs.get("device", args[0] if args else None)
        if is_cuda(device) and "device" in kwargs:
            kwargs["device"] = "cpu"
        elif is_cuda(device):
            args = ("cpu", *args[1:])
        return _moved(tensor, _to(tensor, *args, **kwargs), _place_named(device))

    def mover(place: str) -> Callable[..., Any]:
        def move(tensor: Any, *_: Any, **kwargs: Any) -> Any:
            layout = {key: kwargs[key] for key in kwargs if key == "memory_format"}
            return _moved(tensor, _to(tensor, "cpu", **layout), place)

        return move

    def to_type_of(tensor: Any, other: Any) -> Any:
        return _moved(tensor, type_as(tensor, other), _places.of(other))

    def pin_memory(tensor: Any, *_: Any, **__: Any) -> Any:
        script.goes_without("pinning memory")
        if is_pinned(tensor):
            return tensor
        return _places.put(_to(tensor, "cpu", copy=True), PINNED)

    def is_pinned(tensor: Any, *_: Any, **__: Any) -> bool:
        return _places.of(tensor) == PINNED

    def without_pinning(arguments: dict[str, Any]) -> None:
        if arguments["pin_memory"]:
            script.goes_without("pinning memory")
        arguments["pin_memory"] = False

    methods: dict[str, Callable[..., Any]] = {
        "to": to,
        "cuda": mover(GPU),
        "cpu": mover(CPU),
        "type_as": to_type_of,
        "pin_memory": pin_memory,
        "is_pinned": is_pinned,
    }
    for name, method in methods.items():
        replace(torch.Tensor, name, functools.wraps(getattr(torch.Tensor, name))(method))
    change_arguments(torch.utils.data.DataLoader, "__init__", without_pinning)


class _CudaTensorType(type):
    """The class of our `torch.cuda.FloatTensor` and its like."""

    on_cpu: Any

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        kwargs.pop("device", None)
        made = cls.on_cpu(*args, **kwargs)
        return _moved(made, made, GPU)

    def __instancecheck__(cls, value: Any) -> bool:
        return isinstance(value, cls.on_cpu) and _places.of(value) not in (CPU, PINNED)


def _on_cpu(kind: Any) -> Any:
    """Returns the CPU's tensor type for a GPU's, in either spelling. Anything else is kept."""
    if isinstance(kind, _CudaTensorType):
        return kind.on_cpu
    if isinstance(kind, str) and kind.startswith("torch.cuda."):
        return kind.replace("torch.cuda.", "torch.")
    return kind


def _map_tensor_types() -> None:
    for kind in _TENSOR_TYPES.split():
        name = f"{kind}Tensor"
        on_cpu = getattr(torch, name)
        facts = {"on_cpu": on_cpu, "dtype": on_cpu.dtype, "is_cuda": True, "is_sparse": False}
        replace(torch.cuda, name, _CudaTensorType(name, (), dict(facts, __module__="torch.cuda")))
    convert, set_default = torch.Tensor.type, torch.set_default_tensor_type

    @functools.wraps(convert)
    def to_type(tensor: Any, dtype: Any = None, *args: Any, **kwargs: Any) -> Any:
        if dtype is None:
            return convert(tensor)
        converted = convert(tensor, _on_cpu(dtype), *args, **kwargs)
        if _on_cpu(dtype) is not dtype:
            return _moved(tensor, converted, GPU)
        # A string may come from `x.type()`, which names the CPU's type for any tensor.
        return _moved(tensor, converted, CPU if isinstance(dtype, type) else None)

    @functools.wraps(set_default)
    def set_default_type(t: Any) -> None:
        set_default(_on_cpu(t))
        _places.default = CPU if _on_cpu(t) is t else GPU

    replace(torch.Tensor, "type", to_type)
    replace(torch, "set_default_tensor_type", set_default_type)


def _map_default_device() -> None:
    """Maps `set_default_device` and `with torch.device("cuda")`, which came with 2.0."""
    if not hasattr(torch, "set_default_device"):
        return
    module = importlib.import_module("torch.utils._device")
    factories = module._device_constructors()  # It remembers these, which must be the originals.
    context = module.DeviceContext
    call_in_context = context.__torch_function__

    def on_cpu(arguments: dict[str, Any]) -> None:
        arguments["self"].stands_for_a_gpu = is_cuda(arguments["device"])
        if is_cuda(arguments["device"]):
            arguments["device"] = "cpu"

    def call(self: Any, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        takes_the_default = function in factories and (kwargs or {}).get("device") is None
        result = call_in_context(self, function, types, args, kwargs)
        if takes_the_default and self.stands_for_a_gpu:
            _places.put(result, GPU)
        return result

    change_arguments(context, "__init__", on_cpu)
    replace(context, "__torch_function__", call)


def _map_loading() -> None:
    """Maps a GPU's checkpoint, and each form of `map_location`."""

    def restore(storage: Any, location: str) -> Any:
        return _places.put_storage(storage, GPU) if location.startswith("cuda") else None

    def to_gpu(storage: Any, *_: Any, **__: Any) -> Any:
        return _places.put_storage(storage, GPU)

    torch.serialization.register_package(0, lambda _: None, restore)
    for name in _STORAGE_CLASSES:
        storage_class = find_loaded(f"torch.storage.{name}")
        if storage_class is not None:
            replace(storage_class, "cuda", to_gpu)


def _map_generators() -> None:
    real: Any = torch.Generator

    class GeneratorType(type(real)):  # type: ignore[misc]
        def __call__(cls, device: Any = "cpu") -> Any:
            return real("cpu" if is_cuda(device) else device)

        def __instancecheck__(cls, value: Any) -> bool:
            return isinstance(value, real)

    replace(torch, "Generator", GeneratorType("Generator", (real,), {"__module__": "torch"}))


def _map_queries(script: ScriptOnGpu) -> None:
    """Tells the script where a tensor would be. One whose place is not known is on the GPU."""

    def answer(name: str, on_the_gpu: Callable[[], Any]) -> None:
        real = getattr(torch.Tensor, name)

        def get(tensor: Any) -> Any:
            with contextlib.suppress(ValueError):  # no Python code has asked
                is_asked = not is_compiling() and script.is_asking()
                if is_asked and not is_meta(tensor) and _places.of(tensor) not in (CPU, PINNED):
                    return on_the_gpu()
            return real.__get__(tensor)

        replace(torch.Tensor, name, property(get))

    def is_meta(tensor: Any) -> bool:
        return bool(tensor.device.type == "meta")

    answer("is_cuda", lambda: True)
    answer("device", lambda: torch.device("cuda", current_gpu()))
