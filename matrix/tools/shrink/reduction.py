"""What all passes share. A pass knows only whether a candidate is still interesting."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def drop_what_can_go(items: Sequence[Item], try_without: Callable[[Sequence[Item]], bool]) -> None:
    """Tries all at once, and then each half of what has to stay. `try_without` keeps the change if it works."""
    pending = [items] if items else []
    while pending:
        chunk = pending.pop()
        if not try_without(chunk) and len(chunk) > 1:
            middle = len(chunk) // 2
            pending += [chunk[:middle], chunk[middle:]]
