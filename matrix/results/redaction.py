"""Removes secrets, the host's name and the user's folders from text that may be published."""

import os
import re
import socket
import threading
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from matrix.secrets import secret_values, spellings, traces_of

_SECRET = "<secret>"
_URL_PASSWORD = re.compile(r"(?<=://)[^/\s]+@")
_URL_KEY = re.compile(
    r"(?i)([?&][\w-]{0,40}(?:token|key|secret|signature|password|credential)=)[^&\s]+"
)
# A name starts a word, or follows an escape such as the \n in a repr.
_START = r"(?:(?<![\w.-])|(?<=\\[nrt]))"
# These give nobody away, and taking them out would garble the errors that a verdict is read from.
_COMMON_HOST_NAMES = {
    "localhost",
    "torch",
    "pytorch",
    "python",
    "cuda",
    "cpu",
    "gpu",
    "test",
    "error",
    "memory",
}


class Redactor:
    def __init__(self, cache: Path, variables: Mapping[str, str] = os.environ) -> None:
        self._secrets: set[str] = set()
        """Every spelling of every secret."""
        self._learning = threading.Lock()
        self.learn(secret_values(variables))
        self._names: list[tuple[re.Pattern[str], str]] = []
        for folder, name in ((cache, "<cache>"), (Path.home().resolve(), "~"), (Path.home(), "~")):
            if folder != folder.parent:
                self._names.append((_folder_pattern(folder), name))
        host = socket.gethostname()
        for name in dict.fromkeys((host, host.partition(".")[0])):
            if name and name.lower() not in _COMMON_HOST_NAMES:
                self._names.append((re.compile(rf"{_START}{re.escape(name)}(?![\w-])"), "<host>"))

    def learn(self, secrets: Iterable[str]) -> None:
        """Adds secrets. The set is replaced and not changed, since other threads may read it."""
        with self._learning:
            new = [secret for secret in secrets if secret not in self._secrets]
            self._secrets = self._secrets.union(*map(spellings, new))

    def text(self, text: str) -> str:
        text = _URL_PASSWORD.sub(f"{_SECRET}@", self._without_secrets(text))
        text = _URL_KEY.sub(rf"\1{_SECRET}", text)
        for pattern, name in self._names:
            text = pattern.sub(name, text)
        return text

    def value(self, value: Any) -> Any:
        """Redacts every string in nested lists and dictionaries, except for the keys."""
        return _in_every_string(self.text, value)

    def only_secrets(self, value: Any) -> Any:
        """Like `value`, but paths and the host's name stay."""
        return _in_every_string(self._without_secrets, value)

    def _without_secrets(self, text: str) -> str:
        pieces = []
        copied_up_to = 0
        places = {place for secret in self._secrets for place in traces_of(secret, text)}
        for start, end in sorted(places):
            if start >= copied_up_to:
                pieces += [text[copied_up_to:start], _SECRET]
            copied_up_to = max(copied_up_to, end)
        return "".join([*pieces, text[copied_up_to:]])


def without_password(text: str) -> str:
    """Removes the user name and password from each URL in a message."""
    return _URL_PASSWORD.sub("", text)


def _in_every_string(change: Callable[[str], str], value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _in_every_string(change, item) for key, item in value.items()}
    if isinstance(value, list):
        return [_in_every_string(change, item) for item in value]
    if value and isinstance(value, str):
        return change(value)
    return value


def _folder_pattern(folder: Path) -> re.Pattern[str]:
    """Matches the folder, even after pytest has shortened it, as in '/home/al...'."""
    path = str(folder)
    whole = "|".join(map(re.escape, sorted(spellings(path), key=len, reverse=True)))
    if len(folder.parts) <= 2:  # /root may as well be the end of another path
        return re.compile(rf"{_START}(?:{whole})(?![\w-])")
    cuts = range(len(str(folder.parent)) + 2, len(path))
    heads = [rf"{re.escape(path[:cut])}(?=\.\.\.)" for cut in cuts]
    tails = [rf"(?<=\.\.\.){re.escape(path[cut:])}(?=/)" for cut in range(1, len(path) - 2)]
    return re.compile("|".join([rf"(?:{whole})(?![\w-])", *heads, *tails]))
