"""Whether a workaround or a fix does what it promises."""

from collections.abc import Sequence
from typing import Literal

from matrix.results.record import Cell

Remedy = Literal[
    "works",
    "works in part",
    "does not help",
    "runs with wrong gradients",
    "runs with wrong results",
    "not put to the test",
]


def remedy_verdict(reported: Sequence[Cell], changed: Sequence[Cell]) -> Remedy:
    """Compares like with like: a pass counts only where the reported code ran too, and did not pass."""
    was = {(cell.environment, cell.device, cell.gpu): cell.status for cell in reported if cell.ran}
    ran = [(was.get((cell.environment, cell.device, cell.gpu)), cell) for cell in changed if cell.ran]
    statuses = {cell.status for _, cell in ran}
    wrong = [cell for before, cell in ran if cell.status == "wrong" and (before != "wrong" or statuses == {"wrong"})]
    if wrong:
        return "runs with wrong gradients" if all(map(is_about_gradients, wrong)) else "runs with wrong results"
    needed = {cell.status for before, cell in ran if before not in (None, "pass")}
    if "pass" in needed:
        return "works" if statuses == {"pass"} else "works in part"
    return "does not help" if needed or statuses - {"pass"} else "not put to the test"


def is_about_gradients(cell: Cell) -> bool:
    """Any script may raise WrongResult, over any number."""
    return cell.error is not None and "gradient" in cell.error.message.lower()
