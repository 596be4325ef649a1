"""Takes this machine and its secrets out of results, which get published."""

import os
import re
import socket
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

Record = TypeVar("Record", bound=BaseModel)

_SECRET_NAME = re.compile(r"TOKEN|SECRET|PASSW|CREDENTIAL|(^|_)(KEY|APIKEY|PASS|PAT|AUTH)(_|$)", re.IGNORECASE)
_SHORTEST_SECRET = 6
_URL_SECRETS = [
    (re.compile(r"(?<=://)[^/\s]+@"), "<secret>@"),
    (
        re.compile(r"(?i)([?&][\w-]*(?:token|key|secret|signature|password|credential)=)[^&\s]+"),
        r"\1<secret>",
    ),
]
# Names and keywords stay as they are, or a host called "cuda" or "error" would falsify a cell.
_FREE_TEXT = {"stdout", "stderr", "warnings", "message", "traceback", "statement", "reason", "signature"}
_FREE_TEXT |= {"replay", "notes", "source", "image", "explanation"}


class Scrubber:
    def __init__(self, cache: Path, variables: Mapping[str, str] = os.environ) -> None:
        secrets = {value for name, value in variables.items() if _SECRET_NAME.search(name)}
        for value in variables.values():
            secrets.update(re.findall(r"://[^/\s:]*:([^/\s]+)@", value))
        self._rules = [
            (re.compile(re.escape(secret)), "<secret>")
            for secret in sorted(secrets, key=len, reverse=True)
            if len(secret) >= _SHORTEST_SECRET
        ]
        self._rules += _URL_SECRETS
        for folder, name in ((cache, "<cache>"), (Path.home().resolve(), "~"), (Path.home(), "~")):
            if folder != folder.parent:
                self._rules.append((re.compile(rf"(?<![\w.]){re.escape(str(folder))}(?![\w-])"), name))
        host = socket.gethostname()
        for name in dict.fromkeys((host, host.partition(".")[0])):
            self._rules.append((re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])"), "<host>"))

    def text(self, text: str) -> str:
        for pattern, replacement in self._rules:
            text = pattern.sub(replacement, text)
        return text

    def record(self, record: Record) -> Record:
        return type(record).model_validate(self._scrub(record.model_dump(), is_free_text=False))

    def _scrub(self, value: Any, *, is_free_text: bool) -> Any:
        if isinstance(value, dict):
            return {k: self._scrub(v, is_free_text=is_free_text or k in _FREE_TEXT) for k, v in value.items()}
        if isinstance(value, list):
            return [self._scrub(item, is_free_text=is_free_text) for item in value]
        return self.text(value) if is_free_text and isinstance(value, str) else value
