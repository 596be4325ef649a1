"""Shows a watcher every call into torch, by wrapping its functions and the methods of Tensor.

Torch function and dispatch modes came with 1.13, and see neither other threads nor custom Functions.
"""

from __future__ import annotations

import ctypes
import functools
import inspect
import sys
import types
from typing import Any, Callable

import torch

from .graph import Backward
from .own_work import this_thread, unwatched
from .report import Report
from .tensors import tensors_in

_NAMESPACES = """torch._C._nn torch._C._fft torch._C._linalg torch._C._special torch._C._sparse
torch.nn.functional torch.fft torch.linalg torch.special torch.sparse"""
_ARITHMETIC = "add sub mul div truediv floordiv mod pow matmul and or xor lshift rshift"
_OPERATORS = {f"__{form}{name}__" for name in _ARITHMETIC.split() for form in ("", "r", "i")}
_OPERATORS |= {"__neg__", "__abs__", "__getitem__", "__setitem__"}
# Frequent, and they neither write nor save.
_QUERIES = "size dim ndimension numel nelement stride storage untyped_storage storage_offset data_ptr item element_size"
# Where PyTypeObject keeps tp_as_sequence, and that keeps sq_item, counted in pointers.
_AS_SEQUENCE, _ITEM = 13, 3

After = Callable[[Any], None]


class Watcher:
    report: Report
    saving_hooks = 0
    """How many saved-tensor hooks of the script's own are in force."""

    def before_call(self, operation: str, inputs: list[Any]) -> After | None:
        """Gives what to call with the result."""
        raise NotImplementedError

    def before_backward(self, backward: Backward) -> After:
        """Gives what to call with the result, or with the exception."""
        raise NotImplementedError


def intercept(watcher: Watcher) -> None:
    _wrap_functions(watcher)
    _wrap_methods(watcher)
    _wrap_opaque_calls(watcher)
    _count_saving_hooks(watcher)
    for name in ("backward", "grad"):
        setattr(torch.autograd, name, _watched_backward(watcher, getattr(torch.autograd, name)))


def _call(watcher: Watcher, operation: str, function: Any, arguments: Any, options: Any) -> Any:
    if this_thread.is_busy or torch._C._get_tracing_state():  # torch.jit.trace would record the watcher's work
        return function(*arguments, **options)
    operation += "(out=)" * (options.get("out") is not None)
    after = unwatched(watcher.report, lambda: watcher.before_call(operation, tensors_in((arguments, options))))
    result = function(*arguments, **options)
    if after:
        unwatched(watcher.report, after, result)
    return result


class _Function:
    """Passes for the built-in function: to isinstance, as a key, as a class attribute, in a pickle."""

    def __init__(self, watcher: Watcher, function: Any) -> None:
        self._watcher = watcher
        self.__wrapped__ = function
        self.__module__, self.__doc__ = function.__module__, function.__doc__

    def __call__(*arguments: Any, **options: Any) -> Any:  # torch has keywords called `self`
        self = arguments[0]
        return _call(self._watcher, self.__wrapped__.__name__, self.__wrapped__, arguments[1:], options)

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
        return self.__wrapped__.__reduce__()

    def __deepcopy__(self, _: Any) -> _Function:
        return self


def _wrap_functions(watcher: Watcher) -> None:
    script = getattr(torch.jit, "_builtins", torch.jit)
    script_name = getattr(script, "_find_builtin", lambda _: None)
    script_name(None)  # fills TorchScript's table while it still finds the originals

    @functools.lru_cache(maxsize=None)
    def wrapped(function: Any) -> _Function:
        wrapper = _Function(watcher, function)
        if script_name(function):  # TorchScript knows operators by identity
            script._register_builtin(wrapper, script_name(function))
        return wrapper

    native = torch._C._VariableFunctions
    operators = {name: getattr(native, name) for name in dir(native) if not name.startswith("__")}
    vars(sys.modules.get("torch._VF") or sys.modules["torch.nn._VF"]).update(operators)
    modules = ["torch", "torch._VF", "torch.nn._VF", *_NAMESPACES.split()]
    tables = [vars(module) for module in map(_loaded, modules) if isinstance(module, types.ModuleType)]
    for table in [*tables, getattr(torch.nn.modules.rnn, "_rnn_impls", {})]:
        for name, value in list(table.items()):
            is_operator = name in operators if table is vars(torch) else "has_torch_function" not in name
            if is_operator and type(value) is types.BuiltinFunctionType:
                table[name] = wrapped(value)


def _loaded(name: str) -> Any:
    return sys.modules.get(name) or functools.reduce(
        lambda up, part: getattr(up, part, None), name.split(".")[1:], torch
    )


def _method(watcher: Watcher, name: str, method: Any) -> Any:
    @functools.wraps(method)
    def call(*arguments: Any, **options: Any) -> Any:
        return _call(watcher, name, method, arguments, options)

    return call


def _wrap_methods(watcher: Watcher) -> None:
    native = vars(torch.Tensor.__mro__[1])
    names = {name for name in native if name[0] != "_" and isinstance(native[name], types.MethodDescriptorType)}
    was_sequence = ctypes.pythonapi.PySequence_Check(ctypes.py_object(torch.empty(0, device="cpu")))
    for name in (names | _OPERATORS) - set(_QUERIES.split()):
        if hasattr(torch.Tensor, name):
            setattr(torch.Tensor, name, _method(watcher, name, getattr(torch.Tensor, name)))
    if not was_sequence:
        _keep_from_being_a_sequence(torch.Tensor)
        torch.Tensor.__init_subclass__ = classmethod(lambda subclass, **_: _keep_from_being_a_sequence(subclass))


def _keep_from_being_a_sequence(tensor_class: Any) -> None:
    """A `__getitem__` written in Python makes a class a sequence to C, and torch.tensor([scalar]) then fails."""
    slots = ctypes.cast(id(tensor_class), ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))
    slots[_AS_SEQUENCE][_ITEM] = None
    for subclass in tensor_class.__subclasses__():
        _keep_from_being_a_sequence(subclass)


def _wrap_opaque_calls(watcher: Watcher) -> None:
    """Each of these counts as one operation, whatever it does inside."""
    for owner, name, operation in [
        (torch._C, "ScriptFunction", "TorchScript"),
        (torch._C, "ScriptMethod", "TorchScript"),
        (torch._ops, "OpOverloadPacket", "torch.ops"),
        (torch._ops, "OpOverload", "torch.ops"),
    ]:
        if hasattr(owner, name):
            getattr(owner, name).__call__ = _method(watcher, operation, getattr(owner, name).__call__)
    apply = inspect.getattr_static(torch.autograd.Function, "apply")

    def watched_apply(function: type, *arguments: Any, **options: Any) -> Any:
        return _call(watcher, f"{function.__name__}.apply", apply.__get__(None, function), arguments, options)

    torch.autograd.Function.apply = classmethod(watched_apply)


def _count_saving_hooks(watcher: Watcher) -> None:
    def counting(method: Any, change: int) -> Any:
        def call(*arguments: Any) -> Any:
            result = method(*arguments)
            watcher.saving_hooks += change
            return result

        return call

    hooks = _loaded("torch.autograd.graph.saved_tensors_hooks")
    if hooks:
        hooks.__enter__, hooks.__exit__ = counting(hooks.__enter__, 1), counting(hooks.__exit__, -1)


def _watched_backward(watcher: Watcher, function: Any) -> Any:
    def prepare(arguments: Any, options: Any) -> tuple[Backward, After]:
        watcher.report.saw_backward()
        backward = Backward(function.__name__, inspect.signature(function).bind(*arguments, **options).arguments)
        return backward, watcher.before_backward(backward)

    @functools.wraps(function)
    def call(*arguments: Any, **options: Any) -> Any:
        prepared = None if this_thread.is_busy else unwatched(watcher.report, prepare, arguments, options)
        if prepared is None:
            return function(*arguments, **options)
        backward, after = prepared
        try:
            result = function(*arguments, **options)
        except Exception as error:
            unwatched(watcher.report, after, error)
            raise
        finally:
            backward.remove_hooks()
        unwatched(watcher.report, after, result)
        return result

    return call
