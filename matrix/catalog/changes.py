"""The changes in PyTorch that are known to be behind in-place errors: the look-up over changes.toml."""

import tomllib
from functools import cache
from pathlib import Path

from matrix.files import Strict


class KnownChange(Strict):
    release: str
    pull_requests: tuple[int, ...]
    text: str
    torch: str = ""
    error: str = "overwritten"
    saved_by: str | None = None
    write: str | None = None
    zero_gradient: bool = False
    silent: bool | None = None


@cache
def known_changes() -> list[KnownChange]:
    return [KnownChange(**entry) for entry in tomllib.loads(Path(__file__).with_suffix(".toml").read_text())["changes"]]
