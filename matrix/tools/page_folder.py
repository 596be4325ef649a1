"""Makes the folder for a tool's page, before the work whose result would be lost to a bad path."""

from pathlib import Path

from matrix.errors import BadInput


def prepare_page_folder(folder: Path) -> None:
    if (folder / "results.json").exists():
        raise BadInput(f"--out {folder} holds a run's report, whose page this would replace. Name another folder.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as problem:
        raise BadInput(f"--out {folder}: {problem.strerror}.") from problem
