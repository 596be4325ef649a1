"""Watches what torch.compile makes as one operation. It may save other tensors than the code does uncompiled."""

from __future__ import annotations

import functools
import sys
from typing import Any, Callable

import torch

from ..interception import Around, unwrapped
from .own_work import this_thread
from .report import Report


def watch_compiled_code(around: Around, report: Report, *, is_compiled: bool) -> None:
    """Where the compiler is switched off, it only reports that the script has asked for it."""
    if not hasattr(torch, "compile"):
        return
    compile_ = torch.compile

    def as_one_operation(function: Any) -> Any:
        @functools.wraps(function)
        def call(*arguments: Any, **options: Any) -> Any:
            return around("torch.compile", undisturbed(function), arguments, options)

        return call

    @functools.wraps(compile_)
    def compile_and_watch(*arguments: Any, **options: Any) -> Any:
        report.saw_compile()
        if not is_compiled:
            return compile_(*arguments, **options)
        result = undisturbed(compile_)(*arguments, **options)
        if isinstance(result, torch.nn.Module):
            result.forward = as_one_operation(result.forward)
            return result
        is_a_decorator = not arguments and options.get("model") is None  # which comes here again
        return result if is_a_decorator else as_one_operation(result)

    torch.compile = compile_and_watch


def undisturbed(function: Any) -> Callable[..., Any]:
    """The compiler must meet neither our wrappers nor our line tracer."""

    @functools.wraps(function)
    def call(*arguments: Any, **options: Any) -> Any:
        tracer, was_busy = sys.gettrace(), this_thread.is_busy
        sys.settrace(None)
        this_thread.is_busy = True
        try:
            with unwrapped():
                return function(*arguments, **options)
        finally:
            this_thread.is_busy = was_busy
            sys.settrace(tracer)

    return call
