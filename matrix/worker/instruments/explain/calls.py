"""Shows a watcher every call of torch's native code, and every backward."""

from __future__ import annotations

import functools
import inspect
import types
from typing import Any, Callable

import torch

from .. import interception
from ..tensors import tensors_in
from .compiled import undisturbed, watch_compiled_code
from .graph import Backward
from .own_work import this_thread, unwatched
from .report import Report
from .sites import BROADCAST

_NAMESPACES = """torch torch._C._nn torch._C._fft torch._C._linalg torch._C._special torch._C._sparse
torch.nn.functional torch.fft torch.linalg torch.special torch.sparse torch.distributed"""
# Frequent, and they neither write nor save.
_QUERIES = "size dim ndimension numel nelement stride storage untyped_storage storage_offset data_ptr item element_size"

After = Callable[[Any], None]


class WriteWatcher:
    report: Report
    saving_hooks = 0
    """How many saved-tensor hooks of the script's own are in force."""

    def before_call(self, operation: str, inputs: list[Any]) -> After | None:
        """Gives what to call with the result."""
        raise NotImplementedError

    def after_failed_call(self, operation: str, inputs: list[Any], error: Exception) -> None:
        """Most watchers have no use for it."""

    def before_backward(self, backward: Backward) -> After:
        """Gives what to call with the result, or with the exception."""
        raise NotImplementedError


def intercept(watcher: WriteWatcher, *, is_compiled: bool) -> None:
    operators = interception.native_operators()

    def is_native(namespace: str, name: str, function: Any) -> bool:
        if namespace == "torch.distributed":
            return name == BROADCAST
        return type(function) is types.BuiltinFunctionType and (
            namespace != "torch" or name in operators
        )

    def around_function(_: str, function: Any, arguments: Any, options: Any) -> Any:
        return _call(watcher, function.__name__, function, arguments, options)

    around = functools.partial(_call, watcher)
    interception.wrap_functions(around_function, _NAMESPACES, is_native)
    interception.wrap_tensor_methods(around, interception.native_methods() - set(_QUERIES.split()))
    interception.wrap_opaque_calls(around)
    _count_saving_hooks(watcher)
    for name in ("backward", "grad"):
        function = getattr(torch.autograd, name)
        setattr(
            torch.autograd,
            name,
            _watched_backward(watcher, undisturbed(function) if is_compiled else function),
        )
    watch_compiled_code(around, watcher.report, is_compiled=is_compiled)


def _call(
    watcher: WriteWatcher, operation: str, function: Any, arguments: Any, options: Any
) -> Any:
    if (
        this_thread.is_busy or torch._C._get_tracing_state()
    ):  # torch.jit.trace would record the watcher's work
        return function(*arguments, **options)
    operation += "(out=)" * (options.get("out") is not None)
    inputs = unwatched(watcher.report, tensors_in, (arguments, options)) or []
    after = unwatched(watcher.report, watcher.before_call, operation, inputs)
    try:
        result = function(*arguments, **options)
    except Exception as error:
        unwatched(watcher.report, watcher.after_failed_call, operation, inputs, error)
        raise
    if after:
        unwatched(watcher.report, after, result)
    return result


def _count_saving_hooks(watcher: WriteWatcher) -> None:
    def counting(method: Any, change: int) -> Any:
        def call(*arguments: Any) -> Any:
            result = method(*arguments)
            watcher.saving_hooks += change
            return result

        return call

    hooks = interception.loaded("torch.autograd.graph.saved_tensors_hooks")
    if hooks:
        hooks.__enter__, hooks.__exit__ = counting(hooks.__enter__, 1), counting(hooks.__exit__, -1)


def _watched_backward(watcher: WriteWatcher, function: Any) -> Any:
    def prepare(arguments: Any, options: Any) -> tuple[Backward, After]:
        watcher.report.saw_backward()
        backward = Backward(
            function.__name__, inspect.signature(function).bind(*arguments, **options).arguments
        )
        return backward, watcher.before_backward(backward)

    @functools.wraps(function)
    def call(*arguments: Any, **options: Any) -> Any:
        prepared = (
            None if this_thread.is_busy else unwatched(watcher.report, prepare, arguments, options)
        )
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
