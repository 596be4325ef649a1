"""Expands the requirements by which a project names its own extras, as `mypackage[plots]`."""

from collections import deque
from collections.abc import Callable, Iterable

from matrix.targets.requirements import name_of, parsed


def with_own_extras(
    requirements: Iterable[str], package: str | None, listed_in: Callable[[str], list[str]]
) -> list[str]:
    """Each requirement of `package` itself gives way to what is `listed_in` the extras that it names."""
    kept = []
    expanded: set[str] = set()
    waiting = deque(requirements)
    while waiting:
        requirement = waiting.popleft()
        if name_of(requirement) != package:
            kept.append(requirement)
            continue
        for extra in sorted(set(map(name_of, parsed(requirement).extras)) - expanded):
            expanded.add(extra)
            waiting += listed_in(extra)
    return kept
