"""A case that is a folder with repro.py and case.toml."""

from pathlib import Path

from matrix.cases.case import Case, Variant
from matrix.cases.companions import files_under
from matrix.cases.manifest import Manifest
from matrix.cases.source import read_source
from matrix.errors import BadInput
from matrix.files import read_toml, validate

MANIFEST = "case.toml"
SCRIPT = "repro.py"


def load_folder(folder: Path, argument: str) -> Case:
    manifest = validate(Manifest, read_toml(folder / MANIFEST), folder / MANIFEST)
    if not (folder / SCRIPT).is_file():
        raise BadInput(f"{folder} has a {MANIFEST} but no {SCRIPT}. Add the script under that name.")
    return Case(
        name=folder.resolve().name,
        argument=argument,
        launch="fork",
        script=SCRIPT,
        source=read_source(folder / SCRIPT),
        variants=tuple(
            Variant(name, entry.description, entry.role, entry.expect) for name, entry in manifest.variants.items()
        ),
        files={path.relative_to(folder).as_posix(): path for path in files_under([folder])},
        title=manifest.title,
        report=manifest.report,
        cause=manifest.cause.strip(),
        timeout=manifest.timeout,
    )
