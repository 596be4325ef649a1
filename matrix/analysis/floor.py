"""Which missing APIs keep a suite from older releases."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from matrix.results.record import Cell, in_version_order, version_order

_API_NAMES = [
    (re.compile(pattern), name)
    for pattern, name in [
        (r"(?:module|object|:) '([\w.]+)'(?: object)? has no attribute '(\w+)'", r"\1.\2"),
        (r"cannot import name '(\w+)' from '([\w.]+)'", r"\2.\1"),
        (r"No module named '([\w.]+)'", r"\1"),
        (r"(\w+)\(\) got an unexpected keyword argument ['\"](\w+)", r"\1(\2=...)"),
    ]
]


@dataclass(frozen=True)
class Floor:
    release: str
    """The newest that lacks an API which a later one has."""
    apis: list[str]
    """The most needed first."""
    is_decisive: bool
    """Whether the lowest supported release is the very next one that ran."""


def floor_of(failed: Sequence[Cell], supported: Sequence[str]) -> Floor | None:
    ran = in_version_order({*supported, *(cell.torch or "" for cell in failed)})
    lacking = _mended_later([cell for cell in failed if cell.label == "missing-api"], ran)
    if not lacking:
        return None
    last = max((cell.torch or "" for cell in lacking), key=version_order)
    apis = Counter(_api_name(cell.signature or "") for cell in lacking if cell.torch == last)
    following = ran[ran.index(last) + 1]
    is_decisive = bool(supported) and supported[0] == following
    return Floor(last, [name for name, _ in apis.most_common()], is_decisive)


def _mended_later(lacking: list[Cell], ran: list[str]) -> list[Cell]:
    """An API that no later release has is a mistake or a removal, and sets no floor."""
    releases_with = defaultdict(set)
    for cell in lacking:
        releases_with[cell.signature].add(cell.torch)
    later = {release: set(ran[index + 1 :]) for index, release in enumerate(ran)}
    return [cell for cell in lacking if later[cell.torch or ""] - releases_with[cell.signature]]


def _api_name(signature: str) -> str:
    matches = ((pattern.search(signature), name) for pattern, name in _API_NAMES)
    return next((match.expand(name) for match, name in matches if match), signature)
