"""`cache`: lists and shrinks the cache."""

from datetime import datetime

from matrix.backends.cache import Cache, disk_usage
from matrix.backends.machine import Machine
from matrix.errors import BadInput
from matrix.request import Answer
from matrix.settings import load_settings
from matrix.sizes import parse_size, show_size


def list_cache() -> Answer:
    return Answer("\n".join(_lines(Machine(load_settings()).cache)))


def prune_cache(size: str | None, *, everything: bool) -> Answer:
    """With no size, it prunes down to the budget."""
    machine = Machine(load_settings())
    cache = machine.cache
    limit = 0 if everything else _limit(size, cache)
    machine.clear_abandoned_containers()
    evictions: list[str] = []
    cache.prune(limit, evictions.append)
    return Answer("\n".join([*evictions, *_lines(cache)]))


def _limit(size: str | None, cache: Cache) -> int:
    try:
        return parse_size(size) if size else cache.budget(cache.size())
    except ValueError as problem:
        raise BadInput(f"--to: {problem}.") from problem


def _lines(cache: Cache) -> list[str]:
    lines = []
    for entry in cache.entries():
        size = show_size(disk_usage([entry.folder]) + cache.image_size(entry))
        state = "unfinished"
        if entry.facts():
            state = f"used {datetime.fromtimestamp(entry.last_used()):%Y-%m-%d %H:%M}"
        if cache.is_in_use(entry):
            state += ", in use"
        lines.append(f"{entry.key:34} {size:>8}  {state}")
    total = cache.size()
    budget, free = show_size(cache.budget(total)), show_size(cache.free_space())
    return [
        *lines,
        f"{cache.root} holds {show_size(total)}, counting shared files once.",
        f"Its budget is {budget}, and the disk has {free} free.",
    ]
