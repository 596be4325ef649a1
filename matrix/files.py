"""Reads and validates the user's files, writes files atomically, and locks them."""

import contextlib
import fcntl
import functools
import json
import math
import os
import threading
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Self, TypeVar

import charset_normalizer
from pydantic import BaseModel, ConfigDict, ValidationError

from matrix import cancellation
from matrix.errors import BadInput, did_you_mean

TEXT_LIMIT = 64 * 2**20
_DEEPEST_TOML = 50
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]
"""In order of preference. charset-normalizer alone takes some valid UTF-8 for Windows text."""
Model = TypeVar("Model", bound=BaseModel)


class Strict(BaseModel):
    """A model of a file that people write by hand, where an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def bundled(name: str) -> Path:
    """A top-level folder of the checkout, or its copy inside an installed wheel."""
    package = Path(__file__).parent
    in_wheel = package / "_bundled" / name
    return in_wheel if in_wheel.exists() else package.parent / name


def user_path(text: str) -> Path:
    """Unlike Path.expanduser, leaves the name of an unknown user as it is."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(TEXT_LIMIT + 1)
    except OSError as problem:
        raise BadInput(f"Cannot read {path}: {problem.strerror}.") from problem
    if len(data) > TEXT_LIMIT:
        raise BadInput(f"{path} is larger than the limit of {TEXT_LIMIT // 2**20} MiB.")
    return data


def decode(data: bytes) -> str:
    """Decodes UTF-8, UTF-16 or Windows text, and normalizes its line ends."""
    encodings = _ENCODINGS
    if data[1:2] == b"\0":  # UTF-16 with no byte order mark
        encodings = ["utf_16_le"]
    readings = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=math.inf)
    text = str(min(readings, key=lambda reading: encodings.index(reading.encoding), default="\0"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    text = decode(read_bytes(path))
    if "\0" in text:
        raise BadInput(f"{path} is a binary file, not text.")
    return text


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return parse_toml(read_text(path))
    except ValueError as problem:
        raise BadInput(f"{path} is not valid TOML: {problem}.") from problem


def parse_toml(text: str) -> dict[str, Any]:
    """Raises ValueError if the text is invalid or too deeply nested."""
    too_deep = ValueError(f"it is nested more than {_DEEPEST_TOML} levels deep")
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    level: list[Any] = [table]
    for _ in range(_DEEPEST_TOML):
        tables = [list(value.values()) for value in level if isinstance(value, dict)]
        arrays = [value for value in level if isinstance(value, list)]
        level = [item for items in (*tables, *arrays) for item in items]
    if level:
        raise too_deep
    return table


def validate(model: type[Model], data: object, source: object) -> Model:
    """Returns the data as a model. Raises `BadInput`, which names the file and the key."""
    try:
        return model.model_validate(data)
    except ValidationError as problem:
        raise explain_invalid(model, problem, source) from problem


def explain_invalid(model: type[BaseModel], problem: ValidationError, source: object) -> BadInput:
    # A misspelt key also leaves the right one missing; the misspelling is the cause.
    error = min(problem.errors(), key=lambda error: error["type"] != "extra_forbidden")
    path = error["loc"]
    steps = [f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path]
    key = "".join(steps).lstrip(".")
    if error["type"] == "extra_forbidden":
        cause = f"unknown key {key}. {did_you_mean(str(path[-1]), _keys_at(model, path[:-1]))}"
    elif error["type"] == "missing":
        cause = f"the key {key} is missing."
    elif error["type"] == "model_type":  # pydantic's own message names a class of ours
        cause = f"{key or 'it'} must be a table of keys and values."
    else:
        message = error["msg"].removeprefix("Value error, ").rstrip(".")
        cause = f"{key}: {message}." if key else f"{message}."
    return BadInput(f"{source}: {cause}")


def _keys_at(model: type[BaseModel], path: tuple[int | str, ...]) -> list[str]:
    """Returns the keys that the model allows in the table at `path`."""
    schema = model.model_json_schema()
    node = schema
    for part in path:
        node = (
            node.get("items")
            or node.get("properties", {}).get(part)
            or node["additionalProperties"]
        )
        if "$ref" in node:
            node = schema["$defs"][node["$ref"].rsplit("/", 1)[1]]
    return list(node["properties"])


def json_in_lines(data: Mapping[str, Any]) -> str:
    """Compact JSON with a line for each item of each value, so that a change makes a small diff."""
    compact = functools.partial(json.dumps, separators=(",", ":"))
    parts = []
    for key, value in data.items():
        text = compact(value)
        if isinstance(value, dict) and value:
            lines = [f"{compact(name)}:{compact(item)}" for name, item in value.items()]
            text = "{\n" + ",\n".join(lines) + "\n}"
        elif isinstance(value, list) and value:
            text = "[\n" + ",\n".join(map(compact, value)) + "\n]"
        parts.append(f"{compact(key)}:{text}")
    return "{" + ",\n".join(parts) + "}\n"


class Drafts:
    """Files that are written under temporary names, until `all_or_none` moves them into place."""

    def __init__(self) -> None:
        self.by_place: dict[Path, Path] = {}

    def write(self, path: Path, text: str | Iterable[str]) -> None:
        pieces = [text] if isinstance(text, str) else text
        self._write(path, (piece.encode(errors="backslashreplace") for piece in pieces))

    def write_bytes(self, path: Path, data: bytes) -> Path:
        """Returns the temporary path."""
        return self._write(path, [data])

    def _write(self, path: Path, pieces: Iterable[bytes]) -> Path:
        draft = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_ident()}")
        self.by_place[path] = draft
        with draft.open("wb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        return draft


@contextlib.contextmanager
def all_or_none() -> Iterator[Drafts]:
    """Moves the drafts into place, in the order of writing, unless the block raises."""
    drafts = Drafts()
    try:
        yield drafts
        for path, draft in drafts.by_place.items():
            draft.replace(path)
    finally:
        for draft in drafts.by_place.values():
            draft.unlink(missing_ok=True)


def write_atomically(path: Path, text: str | Iterable[str]) -> None:
    with all_or_none() as drafts:
        drafts.write(path, text)


class Lock:
    """A lock between processes. It is released when the `with` block ends."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._file = path.open("a")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def try_take(self, *, shared: bool = False) -> bool:
        mode = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
        try:
            fcntl.flock(self._file, mode | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True

    def take(self, *, shared: bool = False) -> None:
        while not self.try_take(shared=shared):
            cancellation.sleep()
