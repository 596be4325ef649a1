"""Hands the patch over: into the user's files, and into a folder with a page."""

from matrix import outputs
from matrix.engine.upgrading.result import Upgrade
from matrix.errors import BadInput
from matrix.report.tool_pages import PAGE, prepare_folder, write_page
from matrix.request import UpgradeOptions
from matrix.tools.upgrade.page import page_values
from matrix.tools.upgrade.text import upgrade_json

_DATA_FILE, _PATCH_FILE = "upgrade.json", "upgrade.patch"


def prepare(options: UpgradeOptions) -> None:
    """Call this before the work, so that no result is lost to a bad path."""
    if folder := options.page_folder:
        if not outputs.is_ours(folder / _DATA_FILE, outputs.UPGRADE):
            outputs.require_free_or_ours(folder / _PATCH_FILE, outputs.UPGRADE)
        prepare_folder(folder, _DATA_FILE, outputs.UPGRADE)


def hand_over(found: Upgrade, options: UpgradeOptions, name: str) -> None:
    may_be_written = found.verdict in ("proved", "found") and found.diff
    if options.write and may_be_written:
        _write(found)
    elif options.write and found.diff:
        found.notes.append("Nothing was written: --write applies only a proved patch.")
    elif may_be_written:
        found.notes.append("Add --write to apply it.")
    if folder := options.page_folder:
        files = {_DATA_FILE: upgrade_json(found), _PATCH_FILE: found.diff}
        problem = write_page(folder, "upgrade.html.j2", page_values(found, name), files)
        found.notes.append(
            problem or f"The patch is {folder / _PATCH_FILE}. The page is {folder / PAGE}"
        )


def _write(found: Upgrade) -> None:
    assert found.patch
    try:
        found.written = found.patch.write()
    except BadInput as problem:
        found.could_not_write = True
        found.notes.append(f"Nothing was written. {problem}")
    else:
        found.notes.append(f"Wrote {', '.join(found.written)}.")
