"""What the page's scripts need, for the error search and the GPU picker."""

import signal
from typing import Any

from matrix.analysis.boundaries import Rows
from matrix.analysis.gpu_choices import builds_for, gpu_answers
from matrix.catalog.gpus import known_gpus
from matrix.report.anchors import cell_anchor
from matrix.report.case_view import CaseView
from matrix.results.record import Cell

_LONGEST_MESSAGE = 600


def page_data(views: list[CaseView], cells: Rows) -> dict[str, Any]:
    capabilities = list(dict.fromkeys(gpu.capability for gpu in known_gpus() if gpu.capability))
    return {
        "unusable": {c: [release for release, builds in builds_for(c).items() if not builds] for c in capabilities},
        "cases": [
            {
                "title": view.case.title or view.case.name,
                "anchor": view.anchor,
                "prose": view.prose,
                "errors": _errors(view),
                "gpus": _gpu_answers(view, cells, capabilities),
            }
            for view in views
        ],
    }


def _gpu_answers(view: CaseView, cells: Rows, capabilities: list[str]) -> dict[str, str]:
    caution = view.pin.caution.replace("`", "")
    if caution and not view.pin.requirement:
        return dict.fromkeys(capabilities, caution)
    return {gpu: f"{answer} {caution}".strip() for gpu, answer in gpu_answers(view.case, cells, capabilities).items()}


def _errors(view: CaseView) -> list[dict[str, str]]:
    """Each wording of each failure, once."""
    errors: dict[str, dict[str, str]] = {}
    for failure in view.failures:
        for cell in failure.cells:
            message = _as_a_user_sees_it(cell) or failure.signature
            where = f"{cell.variant} on {cell.environment}"
            errors.setdefault(message, {"message": message, "anchor": cell_anchor(cell), "where": where})
    return list(errors.values())


def _as_a_user_sees_it(cell: Cell) -> str | None:
    if cell.status == "crash" and cell.signal in signal.valid_signals():
        return signal.strsignal(cell.signal or 0)
    if cell.error and cell.error.message and "Traceback" not in cell.error.message:
        return f"{cell.error.type}: {cell.error.message.partition(' Hint: ')[0]}"[:_LONGEST_MESSAGE]
    return None
