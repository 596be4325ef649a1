"""Sends an event for each call of torch's functions, of Tensor's methods and of opaque code.

It wraps them one by one. Torch function modes and dispatch modes only came with 1.13, and they see
neither other threads nor custom Functions.
"""

from __future__ import annotations

import contextlib
import ctypes
import functools
import inspect
import re
import sys
import types
from typing import Any, Callable, Iterable, Iterator

import torch

from . import replace
from .wrapping import (
    PAUSE,
    ReentrancyGuard,
    Subscriber,
    find_loaded,
    install,
    make_class_wrapper,
    make_disguised_wrapper,
    make_wrapper,
    without_wrappers,
    wrap,
)

_SYMBOLS = {
    "add": "+",
    "sub": "-",
    "mul": "*",
    "div": "/",
    "truediv": "/",
    "floordiv": "//",
    "mod": "%",
    "pow": "**",
    "matmul": "@",
    "and": "&",
    "or": "|",
    "xor": "^",
    "lshift": "<<",
    "rshift": ">>",
}
AUGMENTED = {f"__i{name}__": f"{symbol}=" for name, symbol in _SYMBOLS.items()}
SPELLINGS = {
    **{f"__{name}__": symbol for name, symbol in _SYMBOLS.items()},
    **{f"__r{name}__": symbol for name, symbol in _SYMBOLS.items()},
    **AUGMENTED,
    "__getitem__": "[...]",
    "__setitem__": "[...] =",
}
"""How a person writes each of Tensor's arithmetic and indexing methods."""
COMPARISONS = {
    "__eq__": "==",
    "__ne__": "!=",
    "__lt__": "<",
    "__le__": "<=",
    "__gt__": ">",
    "__ge__": ">=",
}
_QUERIES = re.compile(
    r"is_\w+|has_\w+|size|dim|ndimension|numel|nelement|stride|\w*storage\w*|data_ptr"
    r"|element_size|get_device|register_\w+|record_stream|calculate_gain"
)
_OPAQUE_CLASSES = {
    "torch._C.ScriptFunction": "TorchScript",
    "torch._C.ScriptMethod": "TorchScript",
    "torch._ops.OpOverloadPacket": "torch.ops",
    "torch._ops.OpOverload": "torch.ops",
}
# Where PyTypeObject keeps tp_as_sequence, and where that keeps sq_item, counted in pointers.
_AS_SEQUENCE, _ITEM = 13, 3


def on_functions(
    subscriber: Subscriber,
    namespaces: Iterable[str],
    is_wanted: Callable[[str, str, Any], bool],
    guard: ReentrancyGuard = PAUSE,
) -> None:
    """Subscribe to each function for which `is_wanted(namespace, name, function)` is true.

    A function has only one subscriber: the first that wants it.
    """
    # This fills TorchScript's table while it still finds the originals.
    _torchscript()._find_builtin(None)

    @functools.lru_cache(maxsize=None)
    def wrapper_for(name: str, function: Any) -> Any:
        wrapper = make_disguised_wrapper(function, name, subscriber, guard)
        _count_as_the_operator(wrapper, function)
        return wrapper

    wrappers = {}
    for namespace, table in _function_tables(namespaces).items():
        for name, value in list(table.items()):
            # Unlike `isinstance`, `type` sees through an earlier subscriber's wrapper.
            is_function = type(value) in (types.BuiltinFunctionType, types.FunctionType)
            if not is_function or "has_torch_function" in name:
                continue
            if is_wanted(namespace, name, value):
                wrappers[id(value)] = wrapper_for(name, value)
                install(table, name, wrappers[id(value)])
    _wrap_default_arguments(wrappers)


def on_tensor_methods(
    subscriber: Subscriber, names: Iterable[str], guard: ReentrancyGuard = PAUSE
) -> None:
    """Subscribe to those of the methods that this release has."""
    was_sequence = _is_tensor_a_sequence()
    for name in names:
        if hasattr(torch.Tensor, name):
            wrap(torch.Tensor, name, subscriber, guard)
    if not was_sequence:
        _keep_from_being_a_sequence(torch.Tensor)
        on_subclass = classmethod(lambda subclass, **_: _keep_from_being_a_sequence(subclass))
        replace(torch.Tensor, "__init_subclass__", on_subclass)


def on_tensor_attribute(
    name: str,
    on_get: Subscriber | None,
    on_set: Subscriber | None = None,
    guard: ReentrancyGuard = PAUSE,
) -> None:
    """Subscribe to the reads and writes of an attribute such as `grad`, if this release has it."""
    descriptor: Any = inspect.getattr_static(torch.Tensor, name, None)
    if not hasattr(descriptor, "__delete__"):  # `real` is a method before 1.6.
        return
    getter, setter = descriptor.__get__, descriptor.__set__
    if on_get:
        getter = make_wrapper(getter, name, on_get, guard)
    if on_set:
        setter = make_wrapper(setter, name, on_set, guard)
    replace(torch.Tensor, name, property(getter, setter, descriptor.__delete__))


def on_opaque_calls(subscriber: Subscriber, guard: ReentrancyGuard = PAUSE) -> None:
    """Subscribe to TorchScript and `torch.ops`. Each call is one event, whatever it does inside."""
    for path, event_name in _OPAQUE_CLASSES.items():
        opaque_class = find_loaded(path)
        if opaque_class is not None:
            wrap(opaque_class, "__call__", subscriber, guard, event_name=event_name)


def on_custom_functions(subscriber: Subscriber, guard: ReentrancyGuard | None = None) -> None:
    """Subscribe to `apply` of every autograd Function. `PAUSE` does not hide these events."""
    apply = inspect.getattr_static(torch.autograd.Function, "apply")
    wrapper = make_class_wrapper(apply, "apply", subscriber, guard)
    install(torch.autograd.Function, "apply", wrapper)


@contextlib.contextmanager
def original_torch() -> Iterator[None]:
    """Give torch its own functions back for a while, since its compiler knows them by identity."""
    was_sequence = True
    try:
        with without_wrappers():
            was_sequence = _is_tensor_a_sequence()
            yield
    finally:
        if not was_sequence:
            _keep_from_being_a_sequence(torch.Tensor)


def replace_native(name: str, function: Any) -> None:
    """Put a Python function in the place of `torch.NAME`. It still counts as that operator."""
    _count_as_the_operator(function, getattr(torch, name))
    function.replaces_native = True
    replace(torch, name, function)


def is_native(function: Any) -> bool:
    """Whether it is written in C++, or stands in for such a function."""
    return inspect.isbuiltin(function) or hasattr(function, "replaces_native")


def is_query(name: str) -> bool:
    """Whether the function or method only asks about a tensor, and neither computes nor writes."""
    return _QUERIES.fullmatch(name) is not None


def is_named_in_place(name: str) -> bool:
    return name.endswith("_") and not name.endswith("__")


def native_operators() -> dict[str, Any]:
    """Return torch's functions that are written in C++, by name."""
    native = torch._C._VariableFunctions
    return {name: getattr(native, name) for name in dir(native) if not name.startswith("__")}


def native_methods() -> set[str]:
    """Return Tensor's public methods that are written in C++, with its arithmetic and indexing."""
    names = {*SPELLINGS, "__neg__", "__abs__"}
    for name, value in vars(torch.Tensor.__mro__[1]).items():
        if not name.startswith("_") and isinstance(value, types.MethodDescriptorType):
            names.add(name)
    return names


def python_methods() -> set[str]:
    """Return Tensor's public methods that are written in Python, or are wrapped already."""
    functions = [name for name, value in vars(torch.Tensor).items() if inspect.isfunction(value)]
    return {name for name in functions if not name.startswith("_")}


def tensors_in(value: Any) -> list[Any]:
    """Return each tensor once, from any nesting of lists, tuples and dictionaries."""
    found = {}
    pending = [value]
    for item in pending:
        if isinstance(item, torch.Tensor):
            found[id(item)] = item
        elif isinstance(item, dict):
            pending += item.values()
        elif isinstance(item, (list, tuple)) and item and not isinstance(item[0], float):
            pending += item
    return list(found.values())


def _function_tables(namespaces: Iterable[str]) -> dict[str, dict[str, Any]]:
    """Return the namespaces' dictionaries, and the two that torch's layers call through."""
    private = "torch._VF" if "torch._VF" in sys.modules else "torch.nn._VF"
    for name, native in native_operators().items():
        vars(sys.modules[private]).setdefault(name, native)  # An earlier wrapper stays.
    tables = {}
    for namespace in [private, *namespaces]:
        module = find_loaded(namespace)
        if isinstance(module, types.ModuleType):
            tables[namespace] = vars(module)
    tables["recurrent"] = getattr(torch.nn.modules.rnn, "_rnn_impls", {})
    return tables


def _wrap_default_arguments(wrappers: dict[int, Any]) -> None:
    """A layer takes its fast path only if `activation is F.relu`, whose default is the original."""
    for layer in vars(torch.nn).values():
        if not isinstance(layer, type):
            continue
        initialise = vars(layer).get("__init__")
        defaults = getattr(initialise, "__defaults__", None) or ()
        if any(id(each) in wrappers for each in defaults):
            wrapped = tuple(wrappers.get(id(each), each) for each in defaults)
            install(initialise, "__defaults__", wrapped)


def _torchscript() -> Any:
    return getattr(torch.jit, "_builtins", torch.jit)


def _count_as_the_operator(stand_in: Any, original: Any) -> None:
    """TorchScript knows its operators by identity."""
    operator = _torchscript()._find_builtin(original)
    if operator:
        _torchscript()._register_builtin(stand_in, operator)


def _is_tensor_a_sequence() -> bool:
    return bool(ctypes.pythonapi.PySequence_Check(ctypes.py_object(torch.Tensor())))


def _keep_from_being_a_sequence(tensor_class: Any) -> None:
    """Undo a side effect of wrapping `__getitem__`, which would break `torch.tensor([scalar])`.

    To C, any class whose `__getitem__` is written in Python is a sequence.
    """
    slots = ctypes.cast(id(tensor_class), ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))
    slots[_AS_SEQUENCE][_ITEM] = None
    for subclass in tensor_class.__subclasses__():
        _keep_from_being_a_sequence(subclass)
