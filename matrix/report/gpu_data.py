"""What the page's GPU picker shows, for each compute capability."""

from typing import Any

from matrix.analysis.boundaries import Rows
from matrix.analysis.gpu_choices import builds_for, gpu_answers
from matrix.catalog.gpus import known_gpus
from matrix.report.case_view import CaseView
from matrix.report.grid import GridColumn


def gpu_data(views: list[CaseView], cells: Rows, columns: list[GridColumn]) -> dict[str, Any]:
    capabilities = list(dict.fromkeys(gpu.capability for gpu in known_gpus() if gpu.capability))
    return {
        "unusable": {capability: _unusable(capability, columns) for capability in capabilities},
        "answers": {view.anchor: _answers(view, cells, capabilities) for view in views},
    }


def _unusable(capability: str, columns: list[GridColumn]) -> list[str]:
    """The releases with no build for it, and the builds with no kernels for it."""
    builds = builds_for(capability)
    known = [column for column in columns if column.release in builds]
    releases = {column.release for column in known if not builds[column.release]}
    others = {column.environment for column in known if column.cuda and column.wheel not in builds[column.release]}
    return sorted(releases | others)


def _answers(view: CaseView, cells: Rows, capabilities: list[str]) -> dict[str, dict[str, str]]:
    caution = view.pin.caution.replace("`", "")
    if caution and not view.pin.requirement:
        return {capability: {"text": caution, "command": ""} for capability in capabilities}
    return {
        capability: {"text": f"{answer.text} {caution}".strip(), "command": answer.command}
        for capability, answer in gpu_answers(view.case, cells, capabilities).items()
    }
