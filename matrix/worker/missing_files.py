"""Names the files that an exception did not find, and the option or setting that led to each."""

from __future__ import annotations

import contextlib
import itertools
import os
import re
import traceback
from collections import deque
from pathlib import Path
from typing import Any, Iterator, NamedTuple

# Messages from C++, NumPy, torchvision and DataLoader workers, whose exceptions have no `filename`.
_MISSING_FILE = re.compile(
    r"""No such file(?: or directory)?: ['"](.+?)['"]"""
    r"|^(\S+[./]\S+) not found"
    r"|Parent directory (.+) does not exist"
    r"|Unable to (?:synchronously )?open file \(unable to open file: name = '(.+?)', errno = 2\b"
)
_SAYS_IT_IS_MISSING = re.compile(
    r"(?i)not (be )?(found|exist)|n't (exist|find)|cannot find|no such"
)
_NAME_OF_SETTINGS = re.compile(
    r"(?i)(^|_)(args?|opts?|options|conf|config|configs|cfg|settings|h?params|flags|hps?)($|_)"
)
_MOST_VALUES = 5000
"""A variable may hold all of a data set, so it looks at no more values than this."""


class _Setting(NamedTuple):
    name: str
    value: str
    is_parsed: bool
    """Whether argparse has parsed it."""


def missing_files(error: BaseException, message: str, top: str) -> list[dict[str, object]]:
    """Lists each with the script's name for it and its real path. `top` holds the target's copy."""
    names = _missing_names(error, message)
    if not (names or isinstance(error, FileNotFoundError) or _SAYS_IT_IS_MISSING.search(message)):
        return []
    missing: list[dict[str, object]] = []
    # A setting may be any object, and the script may have removed its own folder.
    with contextlib.suppress(Exception):
        variables = _variables(error, top)
        settings = list(_settings(variables))
        for name in names or _absent_paths_in(message, settings):
            path = _absolute(name)
            fit, best = max(
                ((_fit(each.value, path), each) for each in settings), default=(0, None)
            )
            in_copy = path.startswith(top + "/")
            missing.append(
                {
                    "name": name,
                    "path": path[len(top) :] if in_copy else path,
                    "in_copy": in_copy,
                    "pointer": _in_words(best, variables) if fit and best else "",
                    "is_pointer_certain": fit >= len(path),
                }
            )
    return missing


def _missing_names(error: BaseException, message: str) -> list[str]:
    name = error.filename if isinstance(error, FileNotFoundError) else None
    if isinstance(name, (str, bytes, os.PathLike)):
        return [os.fsdecode(name)]
    return [match.group(match.lastindex or 0) for match in _MISSING_FILE.finditer(message)]


def _absent_paths_in(message: str, settings: list[_Setting]) -> list[str]:
    """Code often checks a path itself, and says in its own words that it is missing."""
    paths = {each.value for each in settings if re.search(r"/|\.[a-z]\w{1,4}$", each.value)}
    return [path for path in sorted(paths) if path in message and not os.path.lexists(path)]


def _absolute(name: str) -> str:
    return os.path.normpath(Path.cwd() / name)


def _variables(error: BaseException, top: str) -> dict[str, Any]:
    variables: dict[str, Any] = {}
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if _absolute(frame.f_code.co_filename).startswith(top + "/"):
            variables.update(frame.f_globals)
            variables.update(frame.f_locals)
    return variables


def _fit(value: str, path: str) -> int:
    """The whole path fits best, then its file's name, and then the deepest folder above it."""
    whole = _absolute(value)
    if whole == path:
        return len(path) + 1
    if path.endswith(f"/{value}") and Path(value).suffix:
        return len(path)
    is_above = path.startswith(f"{whole}/") and not Path.cwd().as_posix().startswith(whole)
    return len(whole) if is_above else 0


def _settings(variables: dict[str, Any]) -> Iterator[_Setting]:
    """Yields the texts in each variable that is named like a configuration, the outermost first."""
    holders = {**variables, **_members(variables.get("self"))}
    waiting: deque[tuple[tuple[str, ...], Any, bool]] = deque(
        ((), holder, _is_a(holder, "Namespace"))
        for name, holder in holders.items()
        if _is_a(holder, "Namespace") or _NAME_OF_SETTINGS.search(name)
    )
    room = _MOST_VALUES
    while waiting and room:
        keys, holder, is_parsed = waiting.popleft()
        for key, value in itertools.islice(_members(holder).items(), room):
            room -= 1
            is_private = key.startswith("_")  # as the `_dict` in which a config keeps its values
            path = keys if is_private else (*keys, key)
            if type(value) is not str and not _is_a(value, "PurePath"):
                waiting.append((path, value, is_parsed))
            elif not is_private:
                yield _Setting(".".join(path), str(value), is_parsed)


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


def _in_words(setting: _Setting, variables: dict[str, Any]) -> str:
    name = setting.name
    if not setting.is_parsed:
        return f"the setting {name}"
    parsers = [each for each in variables.values() if _is_a(each, "ArgumentParser")]
    for action in [action for parser in parsers for action in parser._actions]:
        if action.dest == name and action.option_strings:
            return f"the option {max(action.option_strings, key=len)}"
    return f"the argument {name}"
