"""Measures and sweeps folders whose files are hard links into uv's cache."""

import contextlib
import csv
import os
import shutil
from collections.abc import Iterable
from pathlib import Path


def disk_usage(folders: Iterable[Path]) -> int:
    """Counts a file once, however many links it has."""
    sizes: dict[int, int] = {}
    pending = [str(folder) for folder in folders]
    while pending:
        with contextlib.suppress(OSError), os.scandir(pending.pop()) as entries:
            for entry in entries:
                if entry.inode() not in sizes:
                    sizes[entry.inode()] = entry.stat(follow_symlinks=False).st_blocks * 512
                if entry.is_dir(follow_symlinks=False):
                    pending.append(entry.path)
    return sum(sizes.values())


def sweep_installer_cache(cache: Path, distrusted: Path | None = None) -> None:
    """Drops cut-off downloads, and the unpacked wheels that no environment links to.

    `uv cache clean` goes by package name, and so would drop every torch at once.
    With `distrusted`, also drops those that this venv links to, since they share its damage.
    """
    suspect = {file.stat().st_ino for file in distrusted.glob("lib/*/*/*.dist-info/WHEEL")} if distrusted else set()
    for leftover in [*cache.glob(".tmp*"), *cache.glob("builds-v*")]:
        shutil.rmtree(leftover, ignore_errors=True)
    for wheel in cache.glob("archive-v*/*"):
        markers = [marker.stat() for marker in wheel.glob("*.dist-info/WHEEL")]
        if not any(marker.st_nlink > 1 and marker.st_ino not in suspect for marker in markers):
            # Renamed first, so that uv never finds half a wheel.
            shutil.rmtree(wheel.rename(cache / f".tmp-{wheel.name}"), ignore_errors=True)
    # From 0.14, uv keeps one more link to each file, so that wheels can share equal files.
    # It would link a damaged one into the next download.
    for file in cache.glob("files-v*/*/*"):
        if suspect or file.stat().st_nlink == 1:
            file.unlink()
    # For a wheel from a local folder, uv trusts its pointer to the unpacked copy without looking.
    for link in [path for path in cache.glob("wheels-v*/**/*") if path.is_symlink() and not path.exists()]:
        for pointer in [*(path for path in link.parent.iterdir() if path.name.startswith(f"{link.name}.")), link]:
            pointer.unlink()


def installed_files(venv: Path) -> dict[str, int]:
    """The size that each installed file should have, by its path in the venv."""
    files = {}
    for record in venv.glob("lib/*/site-packages/*.dist-info/RECORD"):
        site = record.parent.parent.relative_to(venv)
        for name, *_ in csv.reader(record.read_text().splitlines()):
            with contextlib.suppress(OSError):
                if not name.endswith(".pyc"):
                    files[f"{site}/{name}"] = (venv / site / name).stat().st_size
    return files
