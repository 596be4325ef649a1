"""Whether a case gives the same answer in a fork of a process that has already imported torch."""

import re
from collections.abc import Iterable

# A variable that is set for torch's import would come too late, and a fork ends without destroying its objects.
_NEEDS_OWN_PROCESS = re.compile(r"environ|putenv|load_dotenv|__del__|\bfinalize\(")


def can_fork(texts: Iterable[str]) -> bool:
    """`texts` are the script and its modules."""
    return not any(map(_NEEDS_OWN_PROCESS.search, texts))
