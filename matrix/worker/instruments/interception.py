"""Routes calls into torch through an instrument, by wrapping its functions and the methods of Tensor.

Torch function and dispatch modes came with 1.13, and see neither other threads nor custom Functions.
"""

from __future__ import annotations

import contextlib
import ctypes
import functools
import inspect
import operator
import sys
import threading
import types
from typing import Any, Callable, Iterable, Iterator

import torch

Around = Callable[[str, Any, Any, Any], Any]
"""Gets an operation's name, its function, arguments and keywords. It makes the call, and gives the result."""

_ARITHMETIC = "add sub mul div truediv floordiv mod pow matmul and or xor lshift rshift"
_OPERATORS = {f"__{form}{name}__" for name in _ARITHMETIC.split() for form in ("", "r", "i")}
_OPERATORS |= {"__neg__", "__abs__", "__getitem__", "__setitem__"}
_SYMBOLS = {
    "add": "+",
    "sub": "-",
    "mul": "*",
    "div": "/",
    "truediv": "/",
    "floordiv": "//",
    "mod": "%",
    "pow": "**",
}
_SYMBOLS.update({"matmul": "@", "and": "&", "or": "|", "xor": "^", "lshift": "<<", "rshift": ">>"})
AUGMENTED = {f"__i{name}__": f"{symbol}=" for name, symbol in _SYMBOLS.items()}
SPELLINGS = {f"__{form}{name}__": symbol for name, symbol in _SYMBOLS.items() for form in ("", "r")}
SPELLINGS.update(AUGMENTED, __getitem__="[...]", __setitem__="[...] =")
COMPARISONS = {
    "__eq__": "==",
    "__ne__": "!=",
    "__lt__": "<",
    "__le__": "<=",
    "__gt__": ">",
    "__ge__": ">=",
}
# Where PyTypeObject keeps tp_as_sequence, and that keeps sq_item, counted in pointers.
_AS_SEQUENCE, _ITEM = 13, 3
_INHERITED = object()
_replaced: list[tuple[Any, str, Any, Any]] = []
"""Each wrapper's place, as a table or an owner and a name, with what was there before and the wrapper."""


class _Thread(threading.local):
    is_paused = False


_thread = _Thread()


@contextlib.contextmanager
def paused() -> Iterator[None]:
    """For an instrument's own use of torch, which no instrument then sees."""
    was_paused, _thread.is_paused = _thread.is_paused, True
    try:
        yield
    finally:
        _thread.is_paused = was_paused


class _Function:
    """Passes for the function: to isinstance, as a key, as a class attribute, in a pickle."""

    def __init__(self, around: Around, name: str, function: Any) -> None:
        self._around = around
        self._name = name
        self.__wrapped__ = function
        self.__module__, self.__doc__ = function.__module__, function.__doc__

    def __call__(*arguments: Any, **options: Any) -> Any:  # torch has keywords called `self`
        self = arguments[0]
        if _thread.is_paused:
            return self.__wrapped__(*arguments[1:], **options)
        return self._around(self._name, self.__wrapped__, arguments[1:], options)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self.__wrapped__)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__wrapped__, name)

    def __eq__(self, other: object) -> bool:
        return bool(self.__wrapped__ == getattr(other, "__wrapped__", other))

    def __repr__(self) -> str:
        return repr(self.__wrapped__)

    def __hash__(self) -> int:
        return hash(self.__wrapped__)

    def __reduce__(self) -> Any:
        """A pickle names a function by its home, and checks that it is there."""
        name = self.__wrapped__.__name__
        at_home = getattr(sys.modules.get(self.__module__), name, None)
        if at_home is self:
            return name
        if isinstance(self.__wrapped__, types.BuiltinFunctionType):
            return self.__wrapped__.__reduce__()
        return operator.getitem, ((at_home or self.__wrapped__,), 0)

    def __deepcopy__(self, _: Any) -> _Function:
        return self


def native_operators() -> dict[str, Any]:
    native = torch._C._VariableFunctions
    return {name: getattr(native, name) for name in dir(native) if not name.startswith("__")}


def wrap_functions(
    around: Around, namespaces: str, is_wanted: Callable[[str, str, Any], bool]
) -> None:
    """`is_wanted` gets a namespace, a name in it, and what that stands for."""
    script = getattr(torch.jit, "_builtins", torch.jit)
    script_name = getattr(script, "_find_builtin", lambda _: None)
    script_name(None)  # fills TorchScript's table while it still finds the originals

    @functools.lru_cache(maxsize=None)
    def wrapped(name: str, function: Any) -> _Function:
        wrapper = _Function(around, name, function)
        if script_name(function):  # TorchScript knows operators by identity
            script._register_builtin(wrapper, script_name(function))
        return wrapper

    private = "torch._VF" if "torch._VF" in sys.modules else "torch.nn._VF"
    for name, native in native_operators().items():
        vars(sys.modules[private]).setdefault(name, native)  # an earlier call's wrapper stays
    modules = {namespace: loaded(namespace) for namespace in [private, *namespaces.split()]}
    tables = {
        namespace: vars(module)
        for namespace, module in modules.items()
        if isinstance(module, types.ModuleType)
    }
    tables["recurrent"] = getattr(torch.nn.modules.rnn, "_rnn_impls", {})
    wrappers = {}
    for namespace, table in tables.items():
        for name, value in list(table.items()):
            is_function = type(value) in (types.BuiltinFunctionType, types.FunctionType)
            if (
                is_function
                and "has_torch_function" not in name
                and is_wanted(namespace, name, value)
            ):
                wrappers[id(value)] = wrapped(name, value)
                _replace(table, name, wrappers[id(value)])
    _replace_defaults(wrappers)


def _replace_defaults(wrappers: dict[int, Any]) -> None:
    """A layer takes its fast path only if `activation is F.relu`, and its default was bound before we came."""
    for layer in vars(torch.nn).values():
        initialise = vars(layer).get("__init__") if isinstance(layer, type) else None
        defaults = getattr(initialise, "__defaults__", None) or ()
        if any(id(each) in wrappers for each in defaults):
            new = tuple(wrappers.get(id(each), each) for each in defaults)
            _replace(initialise, "__defaults__", new)


def loaded(name: str) -> Any:
    """None if this release lacks it."""
    if name in sys.modules:
        return sys.modules[name]
    parent, _, last = name.rpartition(".")
    return getattr(loaded(parent), last, None)


def wrap_method(around: Around, owner: Any, name: str, operation: str = "") -> None:
    method = getattr(owner, name)

    @functools.wraps(method)
    def call(*arguments: Any, **options: Any) -> Any:
        if _thread.is_paused:
            return method(*arguments, **options)
        return around(operation or name, method, arguments, options)

    _replace(owner, name, call)


def _replace(owner: Any, name: str, wrapper: Any) -> None:
    if isinstance(owner, types.FunctionType):
        before = getattr(owner, name)
    else:
        before = owner[name] if isinstance(owner, dict) else vars(owner).get(name, _INHERITED)
    _replaced.append((owner, name, before, wrapper))
    _put(owner, name, wrapper)


def _put(owner: Any, name: str, value: Any) -> None:
    if isinstance(owner, dict):
        owner[name] = value
    elif value is _INHERITED:
        delattr(owner, name)
    else:
        setattr(owner, name, value)


@contextlib.contextmanager
def unwrapped() -> Iterator[None]:
    """Gives torch its own functions back for a while. Its compiler knows them by identity."""
    replaced = list(_replaced)
    _replaced.clear()
    for owner, name, before, _ in reversed(replaced):
        _put(owner, name, before)
    was_sequence = _is_a_sequence()
    try:
        yield
    finally:
        for owner, name, _, wrapper in replaced:
            _replace(owner, name, wrapper)
        if not was_sequence:
            _keep_from_being_a_sequence(torch.Tensor)


def native_methods() -> set[str]:
    """Of Tensor, with its arithmetic and indexing."""
    native = vars(torch.Tensor.__mro__[1])
    names = {
        name
        for name in native
        if name[0] != "_" and isinstance(native[name], types.MethodDescriptorType)
    }
    return names | _OPERATORS


def wrap_tensor_methods(around: Around, names: Iterable[str]) -> None:
    was_sequence = _is_a_sequence()
    for name in names:
        if hasattr(torch.Tensor, name):
            wrap_method(around, torch.Tensor, name)
    if not was_sequence:
        _keep_from_being_a_sequence(torch.Tensor)
        torch.Tensor.__init_subclass__ = classmethod(
            lambda subclass, **_: _keep_from_being_a_sequence(subclass)
        )


def _is_a_sequence() -> bool:
    return bool(ctypes.pythonapi.PySequence_Check(ctypes.py_object(torch.Tensor())))


def _keep_from_being_a_sequence(tensor_class: Any) -> None:
    """A `__getitem__` written in Python makes a class a sequence to C, and torch.tensor([scalar]) then fails."""
    slots = ctypes.cast(id(tensor_class), ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))
    slots[_AS_SEQUENCE][_ITEM] = None
    for subclass in tensor_class.__subclasses__():
        _keep_from_being_a_sequence(subclass)


def wrap_opaque_calls(around: Around, *, with_custom_functions: bool = True) -> None:
    """Each of these counts as one operation, whatever it does inside."""
    for owner, name, operation in [
        (torch._C, "ScriptFunction", "TorchScript"),
        (torch._C, "ScriptMethod", "TorchScript"),
        (torch._ops, "OpOverloadPacket", "torch.ops"),
        (torch._ops, "OpOverload", "torch.ops"),
    ]:
        if hasattr(owner, name):
            wrap_method(around, getattr(owner, name), "__call__", operation)
    if with_custom_functions:
        wrap_custom_functions(around)


def wrap_custom_functions(around: Around) -> None:
    apply = inspect.getattr_static(torch.autograd.Function, "apply")

    def watched_apply(function: type, *arguments: Any, **options: Any) -> Any:
        return around(
            f"{function.__name__}.apply", apply.__get__(None, function), arguments, options
        )

    _replace(torch.autograd.Function, "apply", classmethod(watched_apply))
