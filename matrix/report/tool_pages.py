"""The folder in which `compare` or `triage` writes its page, with the same answer as JSON."""

import json
from collections.abc import Mapping
from pathlib import Path

from matrix import outputs
from matrix.errors import BadInput
from matrix.files import all_or_none
from matrix.report.text import printable

PAGE = "index.html"


def prepare_folder(folder: Path, data_file: str, beginning: str) -> None:
    """Call this before the work, so that no result is lost to a bad path.

    `beginning` is the pattern from `outputs` by which an earlier `data_file` is known as ours.
    """
    if (folder / "results.json").exists():
        raise BadInput(
            f"--out {folder} holds a run's report, whose page this would replace. "
            "Name another folder."
        )
    outputs.require_free_or_ours(folder / PAGE, outputs.TOOL_PAGE)
    outputs.require_free_or_ours(folder / data_file, beginning)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as problem:
        raise BadInput(f"--out {folder}: {problem.strerror}.") from problem


def write_page(
    folder: Path, template: str, values: Mapping[str, object], other_files: Mapping[str, object]
) -> str | None:
    """Writes all the files or none. A file whose name ends in .json gets its value as JSON.

    A page that cannot be written must not cost the answer, so the problem is returned as a note.
    """
    from matrix.report.html import templates  # jinja2 is slow to import

    page = templates().get_template(template).render(values)
    try:
        with all_or_none() as drafts:
            drafts.write(folder / PAGE, printable(page))
            for name, value in other_files.items():
                text = json.dumps(value, indent=1) if name.endswith(".json") else str(value)
                drafts.write(folder / name, text)
    except OSError as problem:
        return f"The page could not be written to {folder}: {problem.strerror}."
    return None
