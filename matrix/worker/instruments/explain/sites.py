"""Where in the user's code something happens, and what kind of write it is."""

from __future__ import annotations

import functools
import linecache
import sys
import weakref
from types import FrameType
from typing import Any, NamedTuple

import torch

from ..interception import AUGMENTED, SPELLINGS, wrap_method
from ..modules import BUILT, RunningModule
from ..ownership import TORCH, WORKER, is_package, own_files
from ..tensors import memory_of
from .holders import names_for
from .lines import FrameTrace
from .packages import package_of
from .report import Report

BROADCAST = "_broadcast_coalesced"
"""How DistributedDataParallel gives each process the first one's buffers."""
_MOST_WRITES = 200
_WHOLE_STEPS = ("backward", "grad", "optimizer")
"""A package that wraps one of these only passes on the user's call."""


class _Frame(NamedTuple):
    file: str
    line: int
    function: str
    is_own: bool
    iterations: list[tuple[int, int]]


class CodeSite(NamedTuple):
    frames: list[_Frame]
    """Innermost first, without torch's."""
    operation: str
    module: RunningModule | None
    kind: str = ""
    zero_gradient: bool = False
    cleared: tuple[tuple[str, int], ...] = ()
    """For an optimizer's step, the lines that have called its zero_grad()."""
    names: tuple[tuple[str, int, str], ...] = ()
    """For a write, the variables that hold its tensor, each with the line that its function is at."""

    @property
    def place(self) -> tuple[str, int] | None:
        """The innermost line outside torch. It may be a package's."""
        own = [frame for frame in self.frames if frame.is_own]
        frames = (
            own
            if own and (self.kind in _WHOLE_STEPS or self.operation in _WHOLE_STEPS)
            else self.frames
        )
        return (frames[0].file, frames[0].line) if frames else None

    def describe(self) -> dict[str, Any] | None:
        if self.place is None:
            return None
        frames = self.frames[::-1]
        first_own = next((index for index, frame in enumerate(frames) if frame.is_own), 0)
        frames = frames[first_own:]  # without pytest, or a thread's start
        built = [_line(*each) for each in self.module.built] if self.module else []
        return dict(
            _line(*self.place),
            operation=self.operation,
            kind=self.kind,
            zero_gradient=self.zero_gradient,
            module=self.module.name() if self.module else "",
            built=next(
                (each for each in built if "inplace" in each["source"]),
                built[-1] if built else None,
            ),
            cleared=[_line(*each) for each in self.cleared],
            names=[dict(_line(file, line), name=name) for file, line, name in self.names],
            stack=[
                dict(_line(frame.file, frame.line), function=frame.function) for frame in frames
            ],
            loops=[
                dict(_line(frame.file, line), iteration=count)
                for frame in frames
                for line, count in frame.iterations
            ],
        )


def _line(file: str, line: int) -> dict[str, Any]:
    return {
        "file": file,
        "line": line,
        "source": linecache.getline(file, line).strip()[:200],
        **package_of(file),
    }


class _Surroundings:
    """What the stack says about the operation that is running."""

    def __init__(self, frame: FrameType | None, sites: Sites) -> None:
        self.frames: list[_Frame] = []
        self.modules: list[Any] = []
        self.optimizer = None
        self.in_torch: list[FrameType] = []
        """torch's own frames, between the operation and the code that called torch."""
        while frame:
            file, function = frame.f_code.co_filename, frame.f_code.co_name
            if function in ("__call__", "_call_impl", "step") and not file.startswith(WORKER):
                self._note_owner(function, frame.f_locals.get("self"))
            if file.startswith(TORCH):
                self.in_torch += [] if self.frames else [frame]
            elif sites.is_own(file) or is_package(file):
                trace = frame.f_trace if isinstance(frame.f_trace, FrameTrace) else None
                line, iterations = (
                    (trace.line, trace.iterations()) if trace else (frame.f_lineno, [])
                )
                self.frames.append(_Frame(file, line, function, sites.is_own(file), iterations))
            frame = frame.f_back

    def _note_owner(self, function: str, owner: Any) -> None:
        if function == "step" and isinstance(owner, torch.optim.Optimizer):
            self.optimizer = owner
        elif function != "step" and isinstance(owner, torch.nn.Module):
            self.modules.append(owner)

    def site(self, operation: str) -> CodeSite:
        module = RunningModule(self.modules) if self.modules else None
        return CodeSite(self.frames, SPELLINGS.get(operation, operation), module)

    def kind_of_write(self, operation: str, target: Any) -> str:
        entry = self.in_torch[-1].f_code.co_name if self.in_torch else None
        if operation == BROADCAST:
            return "broadcast"
        if any(frame.f_locals.get("inplace") is True for frame in self.in_torch):
            return (
                "module"
                if self.modules and getattr(self.modules[0], "inplace", None) is True
                else "argument"
            )
        if any(
            memory_of(buffer) == memory_of(target)
            for module in self.modules[:1]
            for buffer in module.buffers()
        ):
            return "buffer"
        if entry == "__call__" or (entry and not entry.endswith("_")):
            return "hidden"
        if operation.endswith("(out=)"):
            return "out"
        if operation == "__setitem__":
            return "slice"
        if operation in AUGMENTED or operation.endswith("_"):
            is_part = target._base is not None and target.numel() < target._base.numel()
            return "slice" if is_part else "augmented" if operation in AUGMENTED else "method"
        return "hidden"


class Sites:
    def __init__(self, top: str) -> None:
        self.is_own = own_files(top)
        self._names: dict[object, tuple[tuple[str, int, str], ...]] = {}
        self._cleared: weakref.WeakKeyDictionary[Any, dict[Any, None]] = weakref.WeakKeyDictionary()

    def at(self, file: str, line: int) -> CodeSite:
        """For a line that ran earlier, of which nothing else is known."""
        return CodeSite([_Frame(file, line, "", True, [])], "", None)

    def here(self, operation: str, frame: FrameType | None = None) -> CodeSite:
        return _Surroundings(frame or sys._getframe(), self).site(operation)

    def write(self, operation: str, target: Any) -> CodeSite:
        around = _Surroundings(sys._getframe(), self)
        if around.optimizer is None:
            site = around.site(operation)._replace(kind=around.kind_of_write(operation, target))
            return site._replace(names=self._names_at(site, target))
        # Before 1.5 the target is the parameter's `.data`, which has no gradient.
        parameters = (
            parameter for group in around.optimizer.param_groups for parameter in group["params"]
        )
        stepped = (
            target
            if target.requires_grad
            else next((p for p in parameters if p.is_set_to(target)), target)
        )
        gradient = stepped.grad if stepped.is_leaf else None
        is_zero = gradient is not None and not gradient.is_sparse and not (gradient != 0).any()
        site = around.site(f"{type(around.optimizer).__name__}.step")
        cleared = tuple(self._cleared.get(around.optimizer, ()))
        return site._replace(kind="optimizer", zero_gradient=is_zero, cleared=cleared)

    def _names_at(self, write: CodeSite, target: Any) -> tuple[tuple[str, int, str], ...]:
        """Once for each way to a line, since the search is slow."""
        way = tuple((frame.file, frame.line) for frame in write.frames)
        if way not in self._names:
            self._names[way] = tuple(names_for(target, self.is_own))
        return self._names[way]

    def note_where_gradients_are_cleared(self) -> None:
        def zero_grad(_: str, function: Any, arguments: Any, options: Any) -> Any:
            place = self.here("zero_grad")._replace(kind="optimizer").place
            if place:
                self._cleared.setdefault(arguments[0], {})[place] = None
            return function(*arguments, **options)

        wrap_method(zero_grad, torch.optim.Optimizer, "zero_grad")

    def note_where_modules_are_built(self) -> None:
        initialise = torch.nn.Module.__init__

        @functools.wraps(initialise)
        def initialise_and_note(module: Any, *arguments: Any, **options: Any) -> None:
            initialise(module, *arguments, **options)
            vars(module)[BUILT] = self._builders(module)

        torch.nn.Module.__init__ = initialise_and_note

    def _builders(self, module: Any) -> list[tuple[str, int]]:
        lines: list[tuple[str, int]] = []
        frame: FrameType | None = sys._getframe()
        while frame:
            file = frame.f_code.co_filename
            if not file.startswith((TORCH, WORKER)) and not _is_initialising(frame, module):
                if self.is_own(file):
                    return [*lines, (file, frame.f_lineno)]
                if is_package(file) and not lines:
                    lines.append((file, frame.f_lineno))
            frame = frame.f_back
        return lines


def _is_initialising(frame: FrameType, module: Any) -> bool:
    return frame.f_code.co_name == "__init__" and frame.f_locals.get("self") is module


def describe_writes(writes: list[CodeSite], report: Report) -> list[dict[str, Any]]:
    """Past a limit, only the first write from each line is listed."""
    writes = [site for site in writes if site.place]
    firsts = {site.place: number for number, site in reversed(list(enumerate(writes)))}
    listed = [
        site
        for number, site in enumerate(writes)
        if number < _MOST_WRITES or firsts[site.place] == number
    ]
    if len(listed) < len(writes):
        report.note(
            f"{len(writes) - len(listed)} more writes, from the same lines, are not listed."
        )
    return list(filter(None, map(CodeSite.describe, listed)))
