"""Names the files that an exception did not find, and the option or setting that led to each."""

from __future__ import annotations

import contextlib
import os
import re
import traceback
from pathlib import Path
from typing import Any, Iterator

# Messages from C++, NumPy, torchvision and DataLoader workers, whose exceptions have no `filename`.
_MISSING_FILE = re.compile(
    r"""No such file(?: or directory)?: ['"](.+?)['"]"""
    r"|^(\S+) not found"
    r"|Parent directory (.+) does not exist"
    r"|Unable to (?:synchronously )?open file \(unable to open file: name = '(.+?)', errno = 2\b"
)
_NAME_OF_SETTINGS = re.compile(r"(?i)arg|opt|conf|cfg|setting|param|flag|^hp")
_DEEPEST_SETTING = 5
_MOST_VALUES = 1000


def missing_files(error: BaseException, message: str, top: str) -> list[dict[str, object]]:
    """Lists each with the script's name for it and its real path. `top` holds the target's copy."""
    missing: list[dict[str, object]] = []
    for name in _missing_names(error, message):
        with contextlib.suppress(OSError):  # the script has removed its own folder
            path = _absolute(name)
            pointer = _pointer_to(path, error, top)
            in_copy = path.startswith(top + "/")
            if in_copy:
                path = path[len(top) :]
            missing.append({"name": name, "path": path, "in_copy": in_copy, "pointer": pointer})
    return missing


def _missing_names(error: BaseException, message: str) -> list[str]:
    name = error.filename if isinstance(error, FileNotFoundError) else None
    if isinstance(name, (str, bytes, os.PathLike)):
        return [os.fsdecode(name)]
    return [match.group(match.lastindex or 0) for match in _MISSING_FILE.finditer(message)]


def _absolute(name: str) -> str:
    return os.path.normpath(Path.cwd() / name)


def _pointer_to(path: str, error: BaseException, top: str) -> str:
    """Returns words such as "the option --data", or "" if no setting is a part of the path."""
    variables: dict[str, Any] = {}
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if _absolute(frame.f_code.co_filename).startswith(top + "/"):
            variables.update(frame.f_globals)
            variables.update(frame.f_locals)
    best, pointer = 0, ""
    with contextlib.suppress(Exception):  # a setting may be any object
        for name, value, is_parsed in _settings(variables):
            fit = _fit(value, path)
            if fit > best:
                best, pointer = fit, _in_words(name, variables, is_parsed=is_parsed)
    return pointer


def _fit(value: str, path: str) -> int:
    """The whole path fits best, then its file's name, and then the deepest folder above it."""
    whole = _absolute(value)
    if whole == path:
        return len(path) + 1
    if path.endswith(f"/{value}") and Path(value).suffix:
        return len(path)
    is_above = path.startswith(f"{whole}/") and not Path.cwd().as_posix().startswith(whole)
    return len(whole) if is_above else 0


def _settings(variables: dict[str, Any]) -> Iterator[tuple[str, str, bool]]:
    """Yields the name and the text of each, and whether argparse has parsed it."""
    holders = dict(variables)
    if "self" in variables:
        holders.update(_members(variables["self"]))
    for name, holder in holders.items():
        is_parsed = _is_a(holder, "Namespace")
        if is_parsed or _NAME_OF_SETTINGS.search(name):
            for key, text in _texts_in(holder, _DEEPEST_SETTING):
                yield key, text, is_parsed


def _texts_in(holder: Any, depth: int) -> Iterator[tuple[str, str]]:
    for key, value in list(_members(holder).items())[:_MOST_VALUES]:
        own_name = [] if key.startswith("_") else [key]  # as a config keeps its `_dict`
        if (type(value) is str or _is_a(value, "PurePath")) and own_name:
            yield key, str(value)
        elif depth:
            for inner, text in _texts_in(value, depth - 1):
                yield ".".join([*own_name, inner]), text


def _members(holder: Any) -> dict[str, Any]:
    """Reads keys and attributes past the object's own methods, which may do anything."""
    members: dict[Any, Any] = {}
    is_code = callable(holder) or _is_a(holder, "module")
    if is_code and not _is_a(holder, "Module"):
        return members
    with contextlib.suppress(AttributeError):
        members.update(object.__getattribute__(holder, "__dict__"))
    if issubclass(type(holder), dict):
        members.update(dict.items(holder))
    return {key: value for key, value in members.items() if type(key) is str}


def _is_a(value: Any, class_name: str) -> bool:
    """Goes by the name, since the script has its own copy of each module that we import."""
    return any(each.__name__ == class_name for each in type(value).__mro__)


def _in_words(name: str, variables: dict[str, Any], *, is_parsed: bool) -> str:
    if not is_parsed:
        return f"the setting {name}"
    parsers = [each for each in variables.values() if _is_a(each, "ArgumentParser")]
    for action in [action for parser in parsers for action in parser._actions]:
        if action.dest == name and action.option_strings:
            return f"the option {max(action.option_strings, key=len)}"
    return f"the argument {name}"
