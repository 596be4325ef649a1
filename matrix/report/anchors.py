"""Names for links and files. They depend on nothing but what they name, so a link outlives the next run."""

import hashlib
import re
from functools import cache

from matrix.results.history import Seen
from matrix.results.record import Cell


@cache
def slug(name: str) -> str:
    """Safe in a URL and as a file name. A name that had to be altered gets a digest, which keeps it unique."""
    safe = re.sub(r"[^A-Za-z0-9_.+-]+", "-", name).lstrip(".-")[:80]
    if safe and safe == name:
        return name
    return f"{safe}~{hashlib.sha256(name.encode(errors='backslashreplace')).hexdigest()[:8]}"


def cell_anchor(cell: Cell | Seen) -> str:
    return "/".join(slug(part) for part in cell.key if part is not None)
