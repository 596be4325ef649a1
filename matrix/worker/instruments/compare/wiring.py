"""Puts the wrappers in place."""

from __future__ import annotations

import inspect
import multiprocessing.process
import os
import re
import subprocess
import sys
from typing import Any

import torch

from .. import interception
from ..interception import Around, loaded, wrap_method
from . import operations
from .boundary import Boundary
from .loaders import Loaders
from .session import OTHER_PROCESSES, Session
from .watcher import Watcher

# A function is wrapped by its public name, whether this release writes it in Python or in C++.
_NAMESPACES = """torch torch.nn.functional torch.nn.init torch.nn.utils torch.nn.utils.rnn torch.nn.utils.clip_grad
torch.fft torch.linalg torch.special torch.sparse torch.distributions torch._C._nn"""
_IN_PYTHON = {
    "load",
    "isinf",
    "lu",
    "lu_unpack",
    "unique",
    "pca_lowrank",
    "svd_lowrank",
    "lobpcg",
    "unravel_index",
}
_QUERIES = re.compile(
    r"is_\w+|has_\w+|size|dim|ndimension|numel|nelement|stride|\w*storage\w*|data_ptr|element_size|get_device"
    r"|retain_grad|register_\w+|backward|record_stream|calculate_gain"
)
_NOT_OF_TENSORS = {
    "weight_norm",
    "spectral_norm",
    "remove_weight_norm",
    "remove_spectral_norm",
    "skip_init",
}
_OF_DISTRIBUTIONS = ("__init__", "sample", "rsample", "log_prob", "entropy", "cdf", "icdf")
_STARTS_A_PYTHON = re.compile(r"python|torchrun")


def watch_calls(watcher: Watcher) -> None:
    boundary = Boundary(watcher)
    native = interception.native_operators()

    def is_wanted(namespace: str, name: str, function: Any) -> bool:
        if _QUERIES.fullmatch(name) or name in _NOT_OF_TENSORS:
            return False
        if namespace == "torch":
            return name in native or name in _IN_PYTHON or function.__module__ == "torch.functional"
        if inspect.isbuiltin(function):
            return True
        is_imported_helper = not function.__module__.startswith(namespace) and "pool" not in name
        return not name.startswith("_") and not is_imported_helper

    in_python = {
        name
        for name, value in vars(torch.Tensor).items()
        if inspect.isfunction(value) and name[0] != "_"
    }
    methods = (
        interception.native_methods()
        | in_python
        | operations.READERS
        | {*interception.COMPARISONS, "__invert__"}
    )
    interception.wrap_functions(boundary.function, _NAMESPACES, is_wanted)
    interception.wrap_tensor_methods(
        boundary.function, [name for name in methods if not _QUERIES.fullmatch(name)]
    )
    interception.wrap_opaque_calls(boundary.function)
    wrap_method(boundary.module, torch.nn.Module, "__call__")
    for distribution in _with_subclasses(torch.distributions.Distribution):
        for name in vars(distribution).keys() & _OF_DISTRIBUTIONS:
            wrap_method(boundary.distribution, distribution, name)
    watch_backward(boundary.backward)
    watch_steps(boundary.step)
    _watch_loaders(Loaders(watcher))


def watch_backward(around: Around) -> None:
    for name in ("backward", "grad"):
        wrap_method(around, torch.autograd, name)


def watch_steps(around: Around) -> None:
    """Each class is wrapped as its first optimizer is made, since it may be the user's own."""
    wrapped: set[type] = set()

    def initialise(_: str, function: Any, arguments: Any, options: Any) -> None:
        function(*arguments, **options)
        optimizer_class = type(arguments[0])
        if optimizer_class not in wrapped:
            wrapped.add(optimizer_class)
            wrap_method(around, optimizer_class, "step")

    wrap_method(initialise, torch.optim.Optimizer, "__init__")


def watch_for_gaps(session: Session) -> None:
    def trace(_: str, function: Any, arguments: Any, options: Any) -> Any:
        was_busy, session.thread.is_busy = session.thread.is_busy, True
        try:
            return function(*arguments, **options)
        finally:
            session.thread.is_busy = was_busy

    def compile_(_: str, function: Any, arguments: Any, options: Any) -> Any:
        caller = sys._getframe(2)
        is_a_packages_decorator = (
            "-packages/" in caller.f_code.co_filename and caller.f_locals is caller.f_globals
        )
        if not is_a_packages_decorator:
            session.gaps.add("what torch.compile makes of the code, which was run uncompiled")
        return function(*arguments, **options)

    def start_process(_: str, function: Any, arguments: Any, options: Any) -> Any:
        """A fork reports by itself, if it uses torch."""
        process = arguments[0]
        is_loader = getattr(process._target, "__name__", "") == "_worker_loop"
        result = function(*arguments, **options)
        if not is_loader and process._popen.method != "fork":
            session.mark(OTHER_PROCESSES)
        return result

    def start_program(_: str, function: Any, arguments: Any, options: Any) -> Any:
        words = [
            each
            for each in (*arguments, options.get("args"))
            if isinstance(each, (str, list, tuple))
        ]
        if _STARTS_A_PYTHON.search(str(words[:1])):
            session.mark(OTHER_PROCESSES)
        return function(*arguments, **options)

    for name in (
        "trace",
        "trace_module",
    ):  # it would record our work, and runs the code a varying number of times
        if hasattr(torch.jit, name):
            wrap_method(trace, torch.jit, name)
    if hasattr(torch, "compile"):
        wrap_method(compile_, torch, "compile")
    wrap_method(start_process, multiprocessing.process.BaseProcess, "start")
    wrap_method(start_program, subprocess.Popen, "__init__")
    wrap_method(start_program, os, "system")


def _watch_loaders(loaders: Loaders) -> None:
    iterator = torch.utils.data.dataloader._BaseDataLoaderIter
    wrap_method(loaders.next_batch, iterator, "__next__")
    wrap_method(loaders.next_indices, iterator, "_next_index")
    if hasattr(iterator, "next"):
        iterator.next = iterator.__next__
    for name in ("_MapDatasetFetcher", "_IterableDatasetFetcher"):
        wrap_method(loaders.fetch, loaded(f"torch.utils.data._utils.fetch.{name}"), "fetch")


def _with_subclasses(base: type) -> set[type]:
    return {base}.union(*map(_with_subclasses, base.__subclasses__()))
