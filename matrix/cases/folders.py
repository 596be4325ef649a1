"""A case that is a folder with repro.py and case.toml."""

from collections.abc import Sequence
from pathlib import Path

from matrix.cases.case import Case, Variant
from matrix.cases.companions import files_under, relative_to
from matrix.cases.dependencies import declared_dependencies
from matrix.cases.forking import can_fork
from matrix.cases.manifest import Manifest
from matrix.cases.source import read_source
from matrix.errors import BadInput
from matrix.files import decode, read_toml, validate

MANIFEST = "case.toml"
SCRIPT = "repro.py"


def load_folder(folder: Path, argument: str, arguments: Sequence[str]) -> Case:
    manifest = validate(Manifest, read_toml(folder / MANIFEST), folder / MANIFEST)
    if not (folder / SCRIPT).is_file():
        raise BadInput(f"{folder} has a {MANIFEST} but no {SCRIPT}. Add the script under that name.")
    source = read_source(folder / SCRIPT)
    declared = declared_dependencies(decode(source), folder / SCRIPT)
    real = folder.resolve()
    files = relative_to(real, files_under([real]))
    return Case(
        name=real.name,
        argument=argument,
        kind="folder",
        folder=real,
        script=SCRIPT,
        source=source,
        variants=tuple(
            Variant(name, entry.description, entry.role, entry.expect) for name, entry in manifest.variants.items()
        ),
        files={name: path for name, path in files.items() if name not in (SCRIPT, MANIFEST)},
        arguments=tuple(arguments),
        requirements=declared.requirements,
        requires_python=declared.requires_python,
        forks=can_fork(decode(path.read_bytes()) for path in files.values() if path.suffix == ".py"),
        unused=manifest.unused,
        network=manifest.network,
        timeout=manifest.timeout,
        title=manifest.title,
        report=manifest.report,
        cause=manifest.cause.strip(),
        notes=declared.notes,
    )
