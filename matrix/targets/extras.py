"""Expands the requirements by which a project names its own extras, as `mypackage[plots]`."""

from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path

from matrix.targets.requirements import local_path, name_of, parsed


def with_own_extras(
    requirements: Iterable[str], package: str | None, listed_in: Callable[[str], list[str]], root: Path | None = None
) -> list[str]:
    """Each requirement of `package` itself gives way to what is `listed_in` the extras that it names.

    So does one of its `root`, as `-e .[plots]`.
    """
    kept = []
    expanded: set[str] = set()
    waiting = deque(requirements)
    while waiting:
        requirement = waiting.popleft()
        is_its_folder = root is not None and local_path(requirement) == root
        if name_of(requirement) != package and not is_its_folder:
            kept.append(requirement)
            continue
        for extra in sorted(set(map(name_of, parsed(requirement).extras)) - expanded):
            expanded.add(extra)
            waiting += listed_in(extra)
    return kept
