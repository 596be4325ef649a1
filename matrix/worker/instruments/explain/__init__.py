"""Watches a script, to name the lines that overwrote a tensor that autograd needs.

Nothing here replaces autograd's own saving or checking, so the script fails or passes as it does
unwatched. `errors` looks for the cause of an exception, and `silent` for writes that raise none.
"""

from __future__ import annotations

import functools
import sys
from typing import Any, Callable

import torch

from ...intercept.calls import (
    is_native,
    is_query,
    native_methods,
    native_operators,
    on_custom_functions,
    on_functions,
    on_opaque_calls,
    on_tensor_methods,
    original_torch,
    tensors_in,
)
from ...intercept.events import BackwardEvent, on_backward, watch_captures
from ...intercept.wrapping import CallEvent, find_loaded, make_wrapper, wrap
from .. import InstrumentOutput
from .errors import AutogradErrors
from .graph import BackwardGraph
from .lines import trace_lines
from .report import OWN_WORK, After, ExplanationFile, WriteWatcher, unwatched
from .silent import SilentWrites
from .sites import BROADCAST, SiteFinder

_NAMESPACES = (
    "torch",
    "torch._C._nn",
    "torch._C._fft",
    "torch._C._linalg",
    "torch._C._special",
    "torch._C._sparse",
    "torch.nn.functional",
    "torch.fft",
    "torch.linalg",
    "torch.special",
    "torch.sparse",
    "torch.distributed",
)


def start(options: dict[str, Any], output: InstrumentOutput) -> None:
    sites = SiteFinder(output.top)
    report = ExplanationFile(output)
    watcher: WriteWatcher
    if options["look_for"] == "error":
        watcher = AutogradErrors(sites, report)
        trace_lines(sites.is_own)
    else:
        watcher = SilentWrites(sites, report, options["follow"])
        trace_lines(sites.is_own, watcher.after_line if options["follow"] else None)
        watch_captures(lambda: report.note("What runs in a CUDA graph was not checked."))
    sites.note_where_modules_are_built()
    sites.note_where_gradients_are_cleared()
    if not options["is_compiled"]:  # The compiler may be given `step` itself.
        sites.note_closures()
    _Subscriptions(watcher, is_compiled=options["is_compiled"]).subscribe()


class _Subscriptions:
    """Shows a watcher every call of torch's native code, and every backward."""

    def __init__(self, watcher: WriteWatcher, *, is_compiled: bool) -> None:
        self._watcher = watcher
        self._report = watcher.report
        self._is_compiled = is_compiled

    def subscribe(self) -> None:
        operators = native_operators()

        def is_wanted(namespace: str, name: str, function: Any) -> bool:
            if namespace == "torch.distributed":
                return name == BROADCAST
            return is_native(function) and (namespace != "torch" or name in operators)

        # `item` computes a number, but it neither writes nor saves.
        methods = [name for name in native_methods() if not is_query(name) and name != "item"]
        on_functions(self._on_function, _NAMESPACES, is_wanted, OWN_WORK)
        on_tensor_methods(self._on_call, methods, OWN_WORK)
        on_opaque_calls(self._on_call, OWN_WORK)
        on_custom_functions(self._on_call, OWN_WORK)

        # The rest must also be seen while the compiler has torch's own functions.
        hooks = find_loaded("torch.autograd.graph.saved_tensors_hooks")
        if hooks:
            wrap(hooks, "__enter__", self._on_saving_hooks, permanent=True)
            wrap(hooks, "__exit__", self._on_saving_hooks, permanent=True)
        on_backward(self._on_backward, permanent=True)
        if hasattr(torch, "compile"):
            wrap(torch, "compile", self._on_compile, permanent=True)

    def _on_function(self, event: CallEvent) -> Any:
        event.name = event.function.__name__  # A namespace may hold it under another name.
        return self._on_call(event)

    def _on_call(self, event: CallEvent) -> Any:
        if torch._C._get_tracing_state():  # torch.jit.trace would record the watcher's work.
            return event.run()
        operation = event.name
        if event.kwargs.get("out") is not None:
            operation += "(out=)"
        inputs = unwatched(self._report, tensors_in, (event.args, event.kwargs)) or []
        after = unwatched(self._report, self._watcher.before_call, operation, inputs)
        try:
            result = event.run()
        except Exception as error:
            unwatched(self._report, self._watcher.after_failed_call, operation, inputs, error)
            raise
        if after:
            unwatched(self._report, after, result)
        return result

    def _on_saving_hooks(self, event: CallEvent) -> Any:
        result = event.run()
        self._watcher.saving_hooks += 1 if event.name == "__enter__" else -1
        return result

    def _on_backward(self, event: BackwardEvent) -> Any:
        if self._is_compiled:  # The backward of compiled code may start the compiler again.
            event.function = _undisturbed(event.function)
        if OWN_WORK.is_held:
            return event.run()
        prepared = unwatched(self._report, self._prepare_backward, event)
        if prepared is None:
            return event.run()
        backward, after = prepared
        try:
            result = event.run()
        except Exception as error:
            unwatched(self._report, after, error)
            raise
        finally:
            backward.remove_hooks()
        unwatched(self._report, after, result)
        return result

    def _prepare_backward(self, event: BackwardEvent) -> tuple[BackwardGraph, After]:
        self._report.saw_backward()
        backward = BackwardGraph(event.name, event.named_arguments())
        return backward, self._watcher.before_backward(backward)

    def _on_compile(self, event: CallEvent) -> Any:
        """Where the compiler is switched off, only report that the script has asked for it."""
        self._report.saw_compile()
        if not self._is_compiled:
            return event.run()
        result = _undisturbed(event.function)(*event.args, **event.kwargs)
        if isinstance(result, torch.nn.Module):
            result.forward = self._as_one_operation(result.forward)
            return result
        if not event.args and event.kwargs.get("model") is None:
            return result  # It is a decorator, which calls torch.compile again.
        return self._as_one_operation(result)

    def _as_one_operation(self, compiled: Any) -> Any:
        """Compiled code may save other tensors than the same code does uncompiled."""
        return make_wrapper(_undisturbed(compiled), "torch.compile", self._on_call, OWN_WORK)


def _undisturbed(function: Any) -> Callable[..., Any]:
    """Return it so that the compiler meets neither our wrappers nor our line tracer in it."""

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        tracer = sys.gettrace()
        sys.settrace(None)
        try:
            with OWN_WORK.held(), original_torch():
                return function(*args, **kwargs)
        finally:
            sys.settrace(tracer)

    return call
