"""Takes the paths that differ from run to run out of text, so that equal runs give equal text."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import Any


class Relocator:
    def __init__(self, job: dict[str, Any]) -> None:
        top = Path(job["top"])
        names = {job["temporary"]: "<tmp>", str(top.parent): "<cell>", str(top.parent.parent): "<worker>"}
        for prefix in (sys.base_prefix, sys.prefix):
            names[f"{prefix}/lib/"] = "<env>/lib/"
        for levels_up, folder in enumerate(Path(job["script"]).parents):
            names[f"{folder}/"] = "../" * levels_up
            names[str(folder)] = "/".join([".."] * levels_up) or "."
            if folder == top:
                break
        self._names = names
        longest_first = sorted(names, key=len, reverse=True)
        self._pattern = re.compile("|".join(map(_whole_path, longest_first)))

    def text(self, text: str) -> str:
        text = self._pattern.sub(lambda match: self._names[match.group()], text)
        return text.encode("utf-8", "backslashreplace").decode()

    def value(self, value: Any) -> Any:
        """The same for every string in nested lists and dictionaries."""
        if isinstance(value, dict):
            return {key: self.value(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.value(item) for item in value]
        return self.text(value) if isinstance(value, str) else value


def _whole_path(path: str) -> str:
    """A pattern for /a/b that /a/bc does not match."""
    return re.escape(path) if path.endswith("/") else re.escape(path) + r"(?![\w-])"
