"""Names for links and files. Each depends only on what it names, so a link outlives a run."""

import hashlib
import re
from collections.abc import Iterable
from functools import cache

from matrix.results.history import Seen
from matrix.results.record import Cell

SUPPORT_BADGE = "supports-torch.svg"


@cache
def slug(name: str) -> str:
    """Makes a name safe for a URL and a file. An altered name gets a digest, to stay unique."""
    safe = re.sub(r"[^A-Za-z0-9_.+-]+", "-", name).lstrip(".-")[:80]
    if safe and safe == name:
        return name
    return f"{safe}~{hashlib.sha256(name.encode(errors='backslashreplace')).hexdigest()[:8]}"


def badge_name(case: str) -> str:
    return f"{slug(case)}.svg"


def badge_names(cases: Iterable[str]) -> list[str]:
    """Returns the names of all the badges that a run of these cases may write."""
    return [SUPPORT_BADGE, *map(badge_name, cases)]


def cell_anchor(cell: Cell | Seen) -> str:
    return "/".join(slug(part) for part in cell.key if part is not None)
