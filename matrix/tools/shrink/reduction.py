"""The search that all passes share. A pass knows only whether a candidate is still interesting."""

from collections.abc import Callable, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")


def drop_what_can_go(
    items: Sequence[_Item], try_without: Callable[[Sequence[_Item]], bool]
) -> None:
    """Tries to drop all items at once, and then each half of any chunk that has to stay.

    `try_without` returns whether the candidate is still interesting, and keeps the change if so.
    """
    pending = [items] if items else []
    while pending:
        chunk = pending.pop()
        if not try_without(chunk) and len(chunk) > 1:
            middle = len(chunk) // 2
            pending += [chunk[:middle], chunk[middle:]]
