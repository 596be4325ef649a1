"""Takes the paths that differ from run to run out of text, so that equal runs give equal text."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import Any

_PART_OF_A_NAME = re.compile(r"[\w-]")


class Relocator:
    def __init__(self, job: dict[str, Any]) -> None:
        top = Path(job["top"])
        names = {
            job["temporary"]: "<tmp>",
            str(top.parent): "<cell>",
            str(top.parent.parent): "<worker>",
        }
        for prefix in (sys.base_prefix, sys.prefix):
            names[f"{prefix}/lib/"] = "<env>/lib/"
        home = Path(job["top"] + job["home"])
        for levels_up, folder in enumerate([home, *home.parents]):
            names[f"{folder}/"] = "../" * levels_up
            names[str(folder)] = "/".join([".."] * levels_up) or "."
            if folder == top:
                break
        self._longest_first = sorted(names.items(), key=lambda entry: len(entry[0]), reverse=True)

    def text(self, text: str) -> str:
        if "/" in text:
            for path, name in self._longest_first:
                if path in text:
                    text = _replaced(text, path, name)
        return text.encode("utf-8", "backslashreplace").decode()

    def value(self, value: Any) -> Any:
        """Applies `text` to every string in nested lists and dictionaries."""
        if isinstance(value, dict):
            return {key: self.value(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.value(item) for item in value]
        return self.text(value) if isinstance(value, str) else value


def _replaced(text: str, path: str, name: str) -> str:
    """Replaces whole names only, so that /a/b is not replaced in /a/bc."""
    result, *pieces = text.split(path)
    for piece in pieces:
        goes_on = not path.endswith("/") and _PART_OF_A_NAME.match(piece)
        result += (path if goes_on else name) + piece
    return result
