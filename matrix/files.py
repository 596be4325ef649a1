"""Reads files as people really save them, and writes files so that no reader sees half of one."""

import codecs
import os
import threading
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from matrix.errors import BadInput, did_you_mean

TEXT_LIMIT = 64 * 2**20


class Strict(BaseModel):
    """Something people write by hand, where an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


Model = TypeVar("Model", bound=BaseModel)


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
    """UTF-8, UTF-16 or Windows text, with plain line ends."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif len(data) > 3 and not any(data[1:64:2]) and all(data[0:64:2]):
        text = data.decode("utf-16-le", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    text = decode(read_bytes(path))
    if "\0" in text:
        raise BadInput(f"{path} is a binary file, not text.")
    return text


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as problem:
        raise BadInput(f"{path} is not valid TOML: {problem}.") from problem


def validate(model: type[Model], data: object, source: object) -> Model:
    """The data as a model, or a message that names the file, the key and the way out."""
    try:
        return model.model_validate(data)
    except ValidationError as problem:
        # A misspelt key also leaves the right one missing; the misspelling is the cause.
        error = min(problem.errors(), key=lambda error: error["type"] != "extra_forbidden")
        path = error["loc"]
        key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path).lstrip(".")
        if error["type"] == "extra_forbidden":
            cause = f"unknown key {key}. {did_you_mean(str(path[-1]), _keys_at(model, path[:-1]))}"
        elif error["type"] == "missing":
            cause = f"the key {key} is missing."
        else:
            message = error["msg"].removeprefix("Value error, ").rstrip(".")
            cause = f"{key}: {message}." if key else f"{message}."
        raise BadInput(f"{source}: {cause}") from problem


def _keys_at(model: type[BaseModel], path: tuple[int | str, ...]) -> list[str]:
    schema = model.model_json_schema()
    node = schema
    for part in path:
        node = node.get("items") or node.get("properties", {}).get(part) or node["additionalProperties"]
        if "$ref" in node:
            node = schema["$defs"][node["$ref"].rsplit("/", 1)[1]]
    return list(node["properties"])


def write_atomically(path: Path, text: str | Iterable[str]) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_ident()}")
    try:
        with draft.open("w", encoding="utf-8", errors="backslashreplace") as file:
            file.writelines([text] if isinstance(text, str) else text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
