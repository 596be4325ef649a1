"""A case that is a folder with repro.py and case.toml."""

from dataclasses import replace
from pathlib import Path

from matrix.errors import BadInput
from matrix.files import bundled, read_toml, validate
from matrix.request import Targets
from matrix.source.text import read_source, source_text
from matrix.targets.case import Case, Story, Variant
from matrix.targets.entries import CaseScript, ChangeScript, Entry
from matrix.targets.manifest import Manifest
from matrix.targets.reader import Reader
from matrix.targets.script_block import declared_dependencies
from matrix.targets.target import Conditions, Target
from matrix.targets.tree import Tree

MANIFEST = "case.toml"
SCRIPT = "repro.py"


def load_folder(folder: Path, argument: str, request: Targets, reader: Reader) -> Case:
    manifest = validate(Manifest, read_toml(folder / MANIFEST), folder / MANIFEST)
    if not (folder / SCRIPT).is_file():
        raise BadInput(f"{folder} has a {MANIFEST} but no {SCRIPT}. Add the script under that name.")
    source = read_source(folder / SCRIPT)
    dependencies, notes = declared_dependencies(source_text(source), folder / SCRIPT)
    real = folder.resolve()
    entry = CaseScript(real / SCRIPT, request.cwd.resolve() if request.cwd else real, request.arguments)
    tree = reader.whole([real]) | Tree({entry.script: replace(reader.file(entry.script), data=source)})
    conditions = Conditions(manifest.timeout, manifest.network)
    target = Target(entry, tree, dependencies=replace(dependencies, unused=manifest.unused), conditions=conditions)
    variants = [
        Variant(name, each.description, each.role, each.expect, manifest.observed_on)
        for name, each in manifest.variants.items()
    ]
    story = Story(manifest.title, manifest.report, manifest.cause.strip())
    return Case(real.name, target, (argument,), tuple(variants), story, notes)


def case_folders(parent: Path) -> list[Path]:
    return sorted(manifest.parent for manifest in parent.glob(f"*/{MANIFEST}"))


def is_bundled(entry: Entry) -> bool:
    """Those stand alone, and need no surroundings."""
    return isinstance(entry, ChangeScript) or entry.script.is_relative_to(bundled("repro_cases").resolve())
