"""Which of this machine's variables are secrets, and where a text gives one away."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote, quote_plus, unquote

_SECRET_NAME = re.compile(
    r"TOKEN(?!I[ZS])|SECRET|PASSW|PASSPHRASE|CREDENTIAL|_PWD|(API|ACCESS|PRIVATE)KEY|(^|_)(KEYS?|PASS|PAT|AUTH)\d*(_|$)"
)
_HARMLESS_NAME = re.compile(
    r"_(NAME|PATH|FILE|DIR|SOCK|TYPE|MODE|METHOD|LIMIT|LENGTH|COUNT)$"  # it is about the secret
    r"|(^|_)(PAD|BOS|EOS|UNK|SEP|CLS|MASK|MAX|MAX_NEW|NUM)_TOKENS?(_|$)"
    r"|(^|_)(SORT|CACHE|METRIC|LABEL|TEXT)_KEY$|(FORWARD|BACKWARD)_PASS$"
)
_SHORTEST = 6
_SHORTEST_PIECE = 12
"""A piece of a secret counts from this length, and from _SHORTEST where the text shows that it was cut."""
_CUT_MARKS = ("...", "\n[... ", " ... ", " ...]\n", "\N{HORIZONTAL ELLIPSIS}")


def secret_values(variables: Mapping[str, str]) -> set[str]:
    secrets = set()
    for name, value in variables.items():
        is_a_path = value.startswith("/") and os.access(value, os.F_OK)
        if _SECRET_NAME.search(name.upper()) and not _HARMLESS_NAME.search(name.upper()) and not is_a_path:
            secrets.add(value.strip())
        for password in re.findall(r"://[^/\s:]*:([^/\s]+)@", value):
            secrets.update((password, unquote(password)))
    return {secret for secret in secrets if len(secret) >= _SHORTEST and secret not in ("enabled", "disabled")}


def spellings(value: str) -> set[str]:
    """As repr, JSON, a URL or a test's id would write it."""
    data = os.fsencode(value)
    quoted = {repr(value)[1:-1], ascii(value)[1:-1], repr(data)[2:-1], json.dumps(value)[1:-1]}
    # Which quotes repr escapes depends on the rest of the string that holds the value.
    quoted |= {repr(f"{value}\"'")[1:-4], value.encode("unicode_escape").decode()}
    quoted_twice = {repr(text)[1:-1] for text in quoted}
    return {value, quote(data, safe=""), quote_plus(data), *quoted, *quoted_twice}


def traces_of(secret: str, text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each place that holds the secret, or what cutting has left of it."""
    last = len(secret) - _SHORTEST
    for offset in {*range(0, last, _SHORTEST), last}:  # every long piece holds one of these blocks
        block = secret[offset : offset + _SHORTEST]
        position = text.find(block)
        while position >= 0:
            start, end = _common_stretch(secret, offset, text, position)
            was_cut = text.endswith(_CUT_MARKS, 0, start) or text.startswith(_CUT_MARKS, end)
            if end - start >= min(len(secret), _SHORTEST_PIECE) or was_cut:
                yield start, end
            position = text.find(block, max(position + 1, end - _SHORTEST))


def _common_stretch(secret: str, offset: int, text: str, position: int) -> tuple[int, int]:
    """How far the text goes on agreeing with the secret, on both sides of a block that they share."""
    before = _shared_length(secret[:offset][::-1], text[max(position - offset, 0) : position][::-1])
    after = _shared_length(secret[offset:], text[position : position + len(secret) - offset])
    return position - before, position + after


def _shared_length(first: str, second: str) -> int:
    return len(os.path.commonprefix([first, second]))  # noqa: RUF071
