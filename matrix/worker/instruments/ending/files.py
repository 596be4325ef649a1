"""Finds the files that a run has written, and reads the tensors and the text in them."""

from __future__ import annotations

import builtins
import contextlib
import gzip
import hashlib
import importlib
import inspect
import io
import multiprocessing
import os
import pickle
import re
import sys
import warnings
from pathlib import Path
from typing import Any, Callable, Iterator

import torch

from ...intercept.wrapping import CallEvent, find_loaded, wrap
from .. import InstrumentOutput
from ..tensors import ADDRESSES, is_readable
from .state import describe_tensor

_LARGEST_TEXT = 20 * 10**6
_CHUNK = 1 << 20
_DEEPEST = 12
_NO_RESULTS = (".py", ".pyc", ".lock")
_OF_OTHER_TOOLS = re.compile(
    r"events\.out\.tfevents.*|wandb|__pycache__|\.(git|hypothesis|coverage.*|.*cache)"
)
"""The names of caches, and of logs in which each entry holds its time."""


class WrittenFiles:
    def __init__(self, output: InstrumentOutput, current_step: Callable[[], int]) -> None:
        self._output = output
        self._current_step = current_step
        self._noted: dict[str, int] = {}
        """The step at which each file was last opened. Outside the copy, only these are found."""
        self._early: set[tuple[Path, int, int]] = set()
        wrap(builtins, "open", self._on_open)
        wrap(io, "open", self._on_open)
        for name in ("torch", "torch._C.ScriptModule", "torch._C.ScriptFunction"):
            owner = find_loaded(name)
            if hasattr(owner, "save"):
                wrap(owner, "save", self._on_save)
        os.register_at_fork(after_in_child=self._noted.clear)

    def note_the_early_ones(self) -> None:
        """Call this at the first step. A file that never changes again holds only settings."""
        for name in list(self._noted):
            with contextlib.suppress(OSError):
                self._early.add(_version_of(Path(name)))

    def read_all(self) -> list[dict[str, Any]]:
        """Describe the files, in the order that they were last written."""
        paths = set(self._noted)
        if multiprocessing.current_process().name == "MainProcess":
            paths.update(self._changed_in_the_copy())
        results = [path for path in map(Path, paths) if self._is_a_result(path)]
        results.sort(key=lambda path: path.stat().st_mtime_ns)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return [self._describe(path) for path in results]

    def _describe(self, path: Path) -> dict[str, Any]:
        return {
            "name": self._output.relocated(str(path)),
            "is_early": _version_of(path) in self._early,
            "is_late": self._noted.get(str(path)) == self._current_step(),
            **_contents(path),
        }

    def _on_open(self, event: CallEvent) -> Any:
        file = event.run()
        if file.writable():
            self._note(file.name)
        return file

    def _on_save(self, event: CallEvent) -> Any:
        for destination in (*event.args[1:2], event.kwargs.get("f"), event.kwargs.get("filename")):
            self._note(destination)
        return event.run()

    def _note(self, name: Any) -> None:
        if isinstance(name, (str, os.PathLike)):
            self._noted[str(Path(name).absolute())] = self._current_step()

    def _changed_in_the_copy(self) -> Iterator[str]:
        pending = [self._output.top]
        while pending:
            with contextlib.suppress(OSError):
                for entry in list(os.scandir(pending.pop())):
                    # A link may stand for a left-out folder. To follow it counts as needing that.
                    if entry.is_symlink() or entry.path in self._output.data_folders:
                        continue
                    if entry.is_dir():
                        pending.append(entry.path)
                    elif entry.stat().st_mtime_ns > self._output.started_ns:
                        yield entry.path

    def _is_a_result(self, path: Path) -> bool:
        if not path.is_file() or path.suffix in _NO_RESULTS or self._output.is_ours(path):
            return False
        home = self._output.home
        own_parts = [part for part in Path(os.path.normpath(path)).parts if part not in home.parts]
        is_outside = not str(path).startswith(self._output.top)
        if is_outside and any(part.startswith(".") for part in own_parts):  # A library's settings.
            return False
        return not any(map(_OF_OTHER_TOOLS.fullmatch, own_parts))


def _version_of(path: Path) -> tuple[Path, int, int]:
    status = path.stat()
    return path, status.st_mtime_ns, status.st_size


def _contents(path: Path) -> dict[str, Any]:
    """A file that no reader understands is known by its digest alone."""
    digest = hashlib.sha256()
    with contextlib.suppress(OSError), path.open("rb") as file:
        for chunk in iter(lambda: file.read(_CHUNK), b""):
            digest.update(chunk)
    found: dict[str, Any] = {"digest": digest.hexdigest()}
    for read in (
        _read_text,
        _read_torchscript,
        _read_torch,
        _read_numpy,
        _read_safetensors,
        _read_image,
        _read_pickle,
    ):
        with contextlib.suppress(Exception):
            return {**found, "is_read": True, **read(path)}
    return found


def _read_text(path: Path) -> dict[str, Any]:
    opener: Any = gzip.open if path.suffix == ".gz" else open  # A gzip file also holds its time.
    with opener(path, "rt", encoding="utf-8") as file:
        text = file.read(_LARGEST_TEXT + 1)
    if len(text) > _LARGEST_TEXT or "\0" in text:
        raise ValueError("no text, or too much")
    return {"lines": [{"text": line} for line in text.splitlines() if line.strip()]}


def _read_torchscript(path: Path) -> dict[str, Any]:
    module = torch.jit.load(str(path), map_location="cpu")
    constants = getattr(module, "code_with_constants", (None, None))[1]
    return _flattened({**_state_of(module), **getattr(constants, "const_mapping", {})})


def _read_torch(path: Path) -> dict[str, Any]:
    """The run itself wrote this pickle, so it can do nothing that the run could not."""
    options = {}
    if "weights_only" in inspect.signature(torch.load).parameters:
        options["weights_only"] = False
    return _flattened(torch.load(str(path), map_location="cpu", **options))


def _read_numpy(path: Path) -> dict[str, Any]:
    arrays = sys.modules["numpy"].load(str(path))
    return _flattened(dict(arrays) if hasattr(arrays, "files") else arrays)


def _read_safetensors(path: Path) -> dict[str, Any]:
    return _flattened(sys.modules["safetensors.torch"].load_file(str(path)))


def _read_image(path: Path) -> dict[str, Any]:
    """Libraries compress the same pixels differently. A plot's pixels are no numbers to judge."""
    with importlib.import_module("PIL.Image").open(str(path)) as image:
        return {"digest": hashlib.sha256(image.tobytes()).hexdigest(), "is_read": False}


def _read_pickle(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        return _flattened(pickle.load(file))


def _flattened(saved: Any) -> dict[str, Any]:
    """Describe its tensors, by their path in it. Each other number or string becomes a line."""
    tensors = []
    lines = []
    for name, value in _leaves_of(saved, "", set(), 0):
        if not isinstance(value, torch.Tensor):
            lines.append({"text": f"{name} = {value}", "source": name})
        elif value.dim() == 0:  # Releases differ in which numbers they keep in tensors.
            lines.append({"text": f"{name} = {value.item()}", "source": name})
        elif not _is_a_generators_state(value):
            tensors.append(describe_tensor(name, value))
    return {"tensors": tensors, "lines": lines}


def _leaves_of(value: Any, name: str, outer: set[int], depth: int) -> Iterator[tuple[str, Any]]:
    if type(value).__module__ == "numpy" and hasattr(value, "dtype"):
        is_numeric_array = value.ndim and value.dtype.kind in "fib"
        value = torch.from_numpy(value.copy()) if is_numeric_array else value.tolist()
    if isinstance(value, torch.nn.Module):
        value = _state_of(value)
    if isinstance(value, torch.Tensor):
        if is_readable(value):
            yield name, value
    elif isinstance(value, (float, str)) or (isinstance(value, int) and abs(value) < ADDRESSES):
        yield name, value
    elif depth < _DEEPEST and id(value) not in outer:
        for key, item in _items_of(value):
            yield from _leaves_of(item, f"{name}[{key!r}]", outer | {id(value)}, depth + 1)


def _state_of(module: Any) -> dict[str, Any]:
    return {**module.state_dict(), "training": int(getattr(module, "training", False))}


def _items_of(value: Any) -> list[tuple[Any, Any]]:
    if isinstance(value, dict):
        return list(value.items())
    if isinstance(value, (list, tuple)):
        return list(enumerate(value))
    is_code = callable(value) or inspect.ismodule(value)
    return [] if is_code else list(getattr(value, "__dict__", {}).items())


def _is_a_generators_state(tensor: Any) -> bool:
    return bool(tensor.dtype == torch.uint8 and tensor.shape == torch.get_rng_state().shape)
