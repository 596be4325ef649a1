"""Hands uv a copy of each source folder that a requirement names."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from matrix.targets.local_sources import source_files
from matrix.targets.requirements import local_path, with_local_path
from matrix.targets.uv_sources import sources_followed_for


@contextlib.contextmanager
def copied_sources(requirements: Iterable[str]) -> Iterator[tuple[str, ...]]:
    """A build writes into its folder, and uv would not build the same folder again after an edit."""
    with contextlib.ExitStack() as cleanup:
        copies: dict[Path, Path] = {}  # uv refuses two addresses for one package
        rewritten = []
        for requirement in requirements:
            folder = local_path(requirement)
            if folder and folder.is_dir():
                if folder not in copies:
                    parent = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="tmx-"))
                    copies[folder] = Path(parent, "source")
                    _copy_source(folder, copies[folder])
                requirement = with_local_path(requirement, copies[folder])
            rewritten.append(requirement)
        yield tuple(rewritten)


def source_options(requirements: Sequence[str]) -> list[str]:
    """Keeps uv from following a copy's own [tool.uv.sources], whose relative paths lead nowhere."""
    folders = filter(None, map(local_path, requirements))
    names = {name for folder in folders for name in sources_followed_for(folder)}
    return [f"--no-sources-package={name}" for name in sorted(names)]


def _copy_source(folder: Path, copy: Path) -> None:
    copy.mkdir()
    for file in source_files(folder):
        destination = copy / file.relative_to(folder)
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, destination)
    if (folder / ".git").exists():  # its version may come from a tag
        (copy / ".git").symlink_to(folder / ".git")
