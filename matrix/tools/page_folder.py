"""Makes the folder for a tool's page, before the work whose result would be lost to a bad path."""

from pathlib import Path

from matrix import outputs
from matrix.errors import BadInput


def prepare_page_folder(folder: Path, data_file: str, beginning: str) -> None:
    """The tool writes index.html there, and its JSON to `data_file`."""
    if (folder / "results.json").exists():
        raise BadInput(
            f"--out {folder} holds a run's report, whose page this would replace. Name another folder."
        )
    outputs.require_free_or_ours(folder / "index.html", outputs.TOOL_PAGE)
    outputs.require_free_or_ours(folder / data_file, beginning)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as problem:
        raise BadInput(f"--out {folder}: {problem.strerror}.") from problem
