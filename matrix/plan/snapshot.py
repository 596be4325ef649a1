"""Copies the cases' files once, so that an edit during a run cannot pass for a difference between releases."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from matrix.plan.cells import Plan


@contextlib.contextmanager
def snapshot(plan: Plan) -> Iterator[Plan]:
    with tempfile.TemporaryDirectory(prefix="tmx-") as scratch:
        copies: dict[Path, Path] = {}

        def copied(files: dict[str, Path]) -> dict[str, Path]:
            for path in filter(Path.is_file, files.values()):
                if path not in copies:
                    copies[path] = Path(scratch, str(len(copies)))
                    with contextlib.suppress(FileNotFoundError):  # it is then missing in every cell
                        shutil.copy(path, copies[path])
            return {name: copies.get(path, path) for name, path in files.items()}

        cases = {
            name: replace(case, files=copied(case.files), data=copied(case.data), neighbours=copied(case.neighbours))
            for name, case in plan.cases.items()
        }
        yield replace(plan, cases=cases)
