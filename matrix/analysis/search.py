"""Searches a sequence of releases for every point where an outcome changes.

Releases are indexes. `Seen` holds the outcome of each one tried, or None if it could not be tested.
"""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from itertools import pairwise

Seen = Mapping[int, Hashable | None]

# Both ends and six halvings cover 65 releases, and leave one of nine environments for holding Python equal.
_PROBES_FOR_ONE_CHANGE = 8


@dataclass(frozen=True)
class Change:
    """The outcome changes somewhere after `before` and up to `after`. None between them was testable."""

    before: int
    after: int


def changes(seen: Seen) -> list[Change]:
    tested = sorted(index for index, outcome in seen.items() if outcome is not None)
    return [Change(before, after) for before, after in pairwise(tested) if seen[before] != seen[after]]


def next_probe(count: int, seen: Seen, cached: Collection[int] = ()) -> int | None:
    """The release to try next, or None once the search is over."""
    untried = [index for index in range(count) if index not in seen]
    tested = [index for index, outcome in seen.items() if outcome is not None]
    if not tested:
        return untried[-(len(seen) % 2)] if untried else None  # inwards from both ends in turn
    if untried and untried[0] < min(tested):
        return untried[0]
    if untried and untried[-1] > max(tested):
        return untried[-1]
    for change in changes(seen):
        if candidates := [index for index in untried if change.before < index < change.after]:
            return _split(candidates, _PROBES_FOR_ONE_CHANGE - len(seen), cached)
    return None


def _split(candidates: list[int], probes_left: int, cached: Collection[int]) -> int:
    """The middle, or a cached one so near it that the worst case still fits in the probes that are left."""
    halvings = max(len(candidates).bit_length(), probes_left)
    largest_side = 2 ** (halvings - 1) - 1
    last = len(candidates) - 1
    affordable = [position for position in range(last + 1) if max(position, last - position) <= largest_side]
    return candidates[min(affordable, key=lambda at: (candidates[at] not in cached, abs(2 * at - last)))]
