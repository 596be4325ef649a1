"""Says where in the user's code something happens, and what kind of write it is."""

from __future__ import annotations

import functools
import inspect
import itertools
import linecache
import re
import sys
import weakref
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple

import torch

from ... import WORKER
from ...intercept.calls import AUGMENTED, SPELLINGS
from ...intercept.events import StepEvent, on_step
from ...intercept.wrapping import CallEvent, wrap
from ..tensors import memory_of
from ..user_code import BUILT, TORCH, RunningModule, is_package, own_files, stack
from .lines import FrameTrace, names_for
from .report import ExplanationFile

BROADCAST = "_broadcast_coalesced"
"""The call by which DistributedDataParallel gives each process the first one's buffers."""
_MOST_WRITES = 200
_WHOLE_STEPS = ("backward", "grad", "optimizer")
"""A package that wraps one of these only passes on the user's call."""
_LISTINGS = ("*.dist-info/RECORD", "*.egg-info/installed-files.txt", "*.egg-info/SOURCES.txt")


class _StackFrame(NamedTuple):
    file: str
    line: int
    function: str
    is_own: bool
    iterations: list[tuple[int, int]]


class CodeSite(NamedTuple):
    frames: list[_StackFrame]
    """The frames of the stack, innermost first and without torch's."""
    operation: str
    module: RunningModule | None
    kind: str = ""
    zero_gradient: bool = False
    cleared: tuple[tuple[str, int], ...] = ()
    """For an optimizer's step, the lines that have called its zero_grad()."""
    names: tuple[tuple[str, int, str], ...] = ()
    """For a write, the variables that hold its tensor, each with the line that its code is at."""

    @property
    def place(self) -> tuple[str, int] | None:
        """The innermost line outside torch. It may be a package's."""
        frames = self.frames
        if self.kind in _WHOLE_STEPS or self.operation in _WHOLE_STEPS:
            frames = [frame for frame in frames if frame.is_own] or frames
        return (frames[0].file, frames[0].line) if frames else None

    def describe(self) -> dict[str, Any] | None:
        if self.place is None:
            return None
        frames = self.frames[::-1]
        first_own = next((index for index, frame in enumerate(frames) if frame.is_own), 0)
        frames = frames[first_own:]  # This leaves out pytest, or a thread's start.
        loops = []
        for frame in frames:
            for line, count in frame.iterations:
                loops.append(dict(_line(frame.file, line), iteration=count))
        return dict(
            _line(*self.place),
            operation=self.operation,
            kind=self.kind,
            zero_gradient=self.zero_gradient,
            module=self.module.name() if self.module else "",
            built=self._built_at(),
            cleared=[_line(*each) for each in self.cleared],
            names=[dict(_line(file, line), name=name) for file, line, name in self.names],
            stack=[dict(_line(each.file, each.line), function=each.function) for each in frames],
            loops=loops,
        )

    def _built_at(self) -> dict[str, Any] | None:
        """Return the line that built the module: one that says `inplace`, or else the user's."""
        if self.module is None or not self.module.built:
            return None
        lines = [_line(*each) for each in self.module.built]
        return next((each for each in lines if "inplace" in each["source"]), lines[-1])


class SiteFinder:
    def __init__(self, top: str) -> None:
        self.is_own = own_files(top)
        self._names: dict[object, tuple[tuple[str, int, str], ...]] = {}
        self.closures: set[CodeType] = set()
        """The code of the closures that optimizers have been given."""
        self._cleared: weakref.WeakKeyDictionary[Any, dict[Any, None]] = weakref.WeakKeyDictionary()

    def at(self, file: str, line: int) -> CodeSite:
        """Return the site of a line that ran earlier, of which nothing else is known."""
        return CodeSite([_StackFrame(file, line, "", True, [])], "", None)

    def here(self, operation: str, frame: FrameType | None = None) -> CodeSite:
        return _StackContext(frame or sys._getframe(), self).site(operation)

    def write(self, operation: str, target: Any) -> CodeSite:
        around = _StackContext(sys._getframe(), self)
        optimizer = around.optimizer
        if optimizer is None:
            site = around.site(operation)._replace(kind=around.kind_of_write(operation, target))
            return site._replace(names=self._names_at(site, target))
        stepped = _stepped_parameter(optimizer, target)
        gradient = stepped.grad if stepped.is_leaf else None
        is_zero = gradient is not None and not gradient.is_sparse and not (gradient != 0).any()
        site = around.site(f"{type(optimizer).__name__}.step")
        cleared = tuple(self._cleared.get(optimizer, ()))
        return site._replace(kind="optimizer", zero_gradient=is_zero, cleared=cleared)

    def _names_at(self, write: CodeSite, target: Any) -> tuple[tuple[str, int, str], ...]:
        """Search once for each way to a line, since that is slow."""
        way = tuple((frame.file, frame.line) for frame in write.frames)
        if way not in self._names:
            self._names[way] = tuple(names_for(target, self.is_own))
        return self._names[way]

    def note_where_gradients_are_cleared(self) -> None:
        def on_zero_grad(event: CallEvent) -> Any:
            place = self.here("zero_grad")._replace(kind="optimizer").place
            if place:
                self._cleared.setdefault(event.args[0], {})[place] = None
            return event.run()

        wrap(torch.optim.Optimizer, "zero_grad", on_zero_grad)

    def note_closures(self) -> None:
        """A closure runs inside `step`, but its writes are not the optimizer's."""

        def on_optimizer_step(event: StepEvent) -> Any:
            closure = event.closure
            if closure is None:
                return event.run()
            while isinstance(closure, functools.partial):
                closure = closure.func
            code = getattr(inspect.unwrap(closure), "__code__", None)
            if code:
                self.closures.add(code)
            return event.run()

        on_step(on_optimizer_step)

    def note_where_modules_are_built(self) -> None:
        def on_new_module(event: CallEvent) -> None:
            event.run()
            module = event.args[0]
            vars(module)[BUILT] = self._builders(module)

        wrap(torch.nn.Module, "__init__", on_new_module, permanent=True)

    def _builders(self, module: Any) -> list[tuple[str, int]]:
        lines: list[tuple[str, int]] = []
        for frame in stack():
            file = frame.f_code.co_filename
            if file.startswith((TORCH, WORKER)) or _is_initialising(frame, module):
                continue
            if self.is_own(file):
                return [*lines, (file, frame.f_lineno)]
            if is_package(file) and not lines:
                lines.append((file, frame.f_lineno))
        return lines


class _StackContext:
    """What the stack says about the operation that is running."""

    def __init__(self, frame: FrameType | None, sites: SiteFinder) -> None:
        self.frames: list[_StackFrame] = []
        self.modules: list[Any] = []
        self.optimizer = None
        """The outermost one. It is read from the stack, since a wrapper such as Lookahead may never
        call `Optimizer.__init__`, and then sends no step event."""
        self._is_in_a_closure = False
        self.in_torch: list[FrameType] = []
        """torch's own frames, between the operation and the code that called torch."""
        while frame:
            file, function = frame.f_code.co_filename, frame.f_code.co_name
            if frame.f_code in sites.closures:
                self._is_in_a_closure = True
            if function in ("__call__", "_call_impl", "step") and not file.startswith(WORKER):
                self._note_owner(function, frame.f_locals.get("self"))
            if file.startswith(TORCH):
                if not self.frames:
                    self.in_torch.append(frame)
            elif sites.is_own(file) or is_package(file):
                line, iterations = frame.f_lineno, []
                if isinstance(frame.f_trace, FrameTrace):
                    line, iterations = frame.f_trace.line, frame.f_trace.iterations()
                self.frames.append(
                    _StackFrame(file, line, function, sites.is_own(file), iterations)
                )
            frame = frame.f_back

    def _note_owner(self, function: str, owner: Any) -> None:
        if function != "step":
            if isinstance(owner, torch.nn.Module):
                self.modules.append(owner)
        elif isinstance(owner, torch.optim.Optimizer) and not self._is_in_a_closure:
            self.optimizer = owner

    def site(self, operation: str) -> CodeSite:
        module = RunningModule(self.modules) if self.modules else None
        return CodeSite(self.frames, SPELLINGS.get(operation, operation), module)

    def kind_of_write(self, operation: str, target: Any) -> str:
        if operation == BROADCAST:
            return "broadcast"
        module = self.modules[0] if self.modules else None
        if any(frame.f_locals.get("inplace") is True for frame in self.in_torch):
            return "module" if getattr(module, "inplace", None) is True else "argument"
        if module is not None and memory_of(target) in map(memory_of, module.buffers()):
            return "buffer"
        entry = self.in_torch[-1].f_code.co_name if self.in_torch else None
        if entry == "__call__" or (entry and not entry.endswith("_")):
            return "hidden"
        if operation.endswith("(out=)"):
            return "out"
        if operation == "__setitem__":
            return "slice"
        if not operation.endswith("_"):
            return "hidden"
        if target._base is not None and target.numel() < target._base.numel():
            return "slice"
        return "augmented" if operation in AUGMENTED else "method"


def describe_writes(writes: list[CodeSite], report: ExplanationFile) -> list[dict[str, Any]]:
    """Past a limit, only the first write from each line is listed."""
    writes = [site for site in writes if site.place]
    listed = []
    places = set()
    for number, site in enumerate(writes):
        if number < _MOST_WRITES or site.place not in places:
            listed.append(site)
        places.add(site.place)
    left_out = len(writes) - len(listed)
    if left_out:
        report.note(f"{left_out} more writes, from the same lines, are not listed.")
    return list(filter(None, map(CodeSite.describe, listed)))


def _line(file: str, line: int) -> dict[str, Any]:
    return {
        "file": file,
        "line": line,
        "source": linecache.getline(file, line).strip()[:200],
        **_package_of(file),
    }


def _stepped_parameter(optimizer: Any, target: Any) -> Any:
    """Before 1.5 an optimizer writes to the parameter's `.data`, which has no gradient."""
    if not target.requires_grad:
        for group in optimizer.param_groups:
            for parameter in group["params"]:
                if parameter.is_set_to(target):
                    return parameter
    return target


def _is_initialising(frame: FrameType, module: Any) -> bool:
    return frame.f_code.co_name == "__init__" and frame.f_locals.get("self") is module


@functools.lru_cache(maxsize=None)
def _package_of(file: str) -> dict[str, str]:
    """Return the `package` and `version` of an installed file, and nothing for any other."""
    if not is_package(file):
        return {}
    name = file.rpartition("-packages/")[2]
    folders = {Path(folder) for folder in sys.path if is_package(f"{folder}/")}
    is_listed = re.compile(rf"(?m)^(\.\./)?{re.escape(name)}(,|$)").search
    for folder, pattern in itertools.product(folders, _LISTINGS):
        for listing in folder.glob(pattern):
            if is_listed(listing.read_text(errors="replace")):
                package, version, *_ = [*listing.parent.stem.split("-"), ""]
                return {"package": package, "version": version}
    return {"package": Path(name).parts[0], "version": ""}
