"""Searches the releases, known by their indexes, for each point where an outcome changes."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from itertools import pairwise

Seen = Mapping[int, Hashable | None]
"""The outcome of each release that was tried, or None if it could not be tested."""

# Both ends and six halvings cover 65 releases. A ninth environment may then hold Python equal.
PROBES_FOR_ONE_CHANGE = 8


@dataclass(frozen=True)
class Boundary:
    """The outcome changes after `before` and up to `after`. No release between was tested."""

    before: int
    after: int


def boundaries(seen: Seen) -> list[Boundary]:
    return [
        Boundary(before, after)
        for before, after in pairwise(_tested(seen))
        if seen[before] != seen[after]
    ]


def next_probe(count: int, seen: Seen, cached: Collection[int] = ()) -> int | None:
    """The release to try next, or None once the search is over."""
    untried = [index for index in range(count) if index not in seen]
    if not untried:
        return None
    oldest, newest = untried[0], untried[-1]
    tested = _tested(seen)
    if not tested:  # work inwards, from both ends in turn
        return newest if len(seen) % 2 else oldest
    if oldest < tested[0]:
        return oldest
    if newest > tested[-1]:
        return newest
    for boundary in boundaries(seen):
        candidates = [index for index in untried if boundary.before < index < boundary.after]
        if candidates:
            return _split(candidates, PROBES_FOR_ONE_CHANGE - len(seen), cached)
    return None


def _tested(seen: Seen) -> list[int]:
    return sorted(index for index, outcome in seen.items() if outcome is not None)


def _split(candidates: list[int], probes_left: int, cached: Collection[int]) -> int:
    """The middle, or a cached release so near it that the probes that are left will still do."""

    def larger_side(position: int) -> int:
        """How many candidates remain after trying this one, at worst."""
        return max(position, len(candidates) - 1 - position)

    # n probes can settle 2**n - 1 candidates. Plain halving is always allowed.
    probes = max(probes_left, len(candidates).bit_length())
    settled_by_the_rest = 2 ** (probes - 1) - 1
    from_the_middle = sorted(range(len(candidates)), key=larger_side)
    for position in from_the_middle:
        if candidates[position] in cached and larger_side(position) <= settled_by_the_rest:
            return candidates[position]
    return candidates[from_the_middle[0]]
