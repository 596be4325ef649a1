"""Notes where the tensors come from that torch's own Python or a package makes.

Those calls change from release to release, so they are not matched. What they make is compared where it is used.
"""

from __future__ import annotations

from types import FrameType
from typing import Any, Callable

from ..ownership import TORCH, WORKER, is_package
from . import operations
from .call import Call
from .ledger import Ledger, Origin
from .values import named_tensors

_NAMED_BY_THEIR_CLASS = (
    "__init__",
    "__call__",
    "forward",
    "_call_impl",
    "_wrapped_call_impl",
    "__next__",
    "__iter__",
)


def note_origins(
    ledger: Ledger,
    made: tuple[str, Any, Any],
    result: Any,
    drew: bool,
    call_here: Callable[[], Call],
) -> None:
    """`made` is an operation with its arguments and keywords."""
    operation, arguments, options = made
    written = list(named_tensors(options.get("out")).values())
    read = list(named_tensors((arguments, options)).values())
    if arguments and operations.writes_first_argument(operation, options):
        written += named_tensors(arguments[0]).values()
    if written and operations.overwrites(operation) and written[0]._base is None:
        read = read[1:]
    results = named_tensors(result).values()
    new = [
        tensor for tensor in results if not ledger.is_equal(tensor) and not ledger.origin(tensor)
    ]
    if not written and not new:
        return
    inherited = [origin for origin in map(ledger.origin, read) if origin]
    drawn = next((origin for origin in inherited if origin.drew), None)
    call = drawn.call if drawn and not drew else call_here()
    origin = Origin(call, drew or drawn is not None, any(origin.follows for origin in inherited))
    for tensor in written + new:
        ledger.note_origin(tensor, origin)


def entrance(frame: FrameType | None, is_own: Callable[[str], bool]) -> tuple[str, str | None]:
    """The name of what the user's code has called, and its package unless that is torch."""
    entered = None
    while frame and not is_own(frame.f_code.co_filename):
        if not frame.f_code.co_filename.startswith(WORKER):
            entered = frame
        frame = frame.f_back
    if entered is None:
        return "", None
    code = entered.f_code
    name = code.co_name
    if name in _NAMED_BY_THEIR_CLASS and "self" in code.co_varnames:
        name = type(entered.f_locals.get("self")).__name__
    is_other_package = is_package(code.co_filename) and not code.co_filename.startswith(TORCH)
    package = str(entered.f_globals.get("__name__", "")).partition(".")[0]
    return name, package if frame and is_other_package else None
