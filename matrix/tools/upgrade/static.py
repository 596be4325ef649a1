"""`upgrade --static`: the edits that the text is enough for. It installs and runs nothing."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from packaging.version import Version

from matrix.catalog.changes import TORCH
from matrix.catalog.releases import LATEST, known_releases, parse_torch
from matrix.engine.upgrading.age import tells_the_age
from matrix.engine.upgrading.drafts import Choices, Drafter, versions_on
from matrix.engine.upgrading.requirements import age_of, declarations_of
from matrix.engine.upgrading.result import MadeEdit, Upgrade
from matrix.errors import BadInput
from matrix.files import user_path
from matrix.plan.columns import pick_releases
from matrix.report.wording import counted
from matrix.request import Selection, Targets, UpgradeOptions
from matrix.targets.entries import Entry
from matrix.targets.imports import imported_files
from matrix.targets.patch import Files, Patch
from matrix.targets.pins import pins_in
from matrix.targets.projects import project_folder
from matrix.targets.scripts import read_script
from matrix.targets.target import Target
from matrix.targets.tree import Reader, exists
from matrix.targets.working_tree import source_files
from matrix.tools.upgrade.output import hand_over, prepare
from matrix.tools.upgrade.text import distinct_edits, distinct_left

_FIRST_WITH_NUMPY_2 = Version("2.3")


def upgrade_statically(targets: Targets, selection: Selection, options: UpgradeOptions) -> Upgrade:
    named = [spec for text in selection.torch for spec in text.split(",")]
    target = _release(options.to or (named.pop() if named else LATEST))
    source = options.source or (named.pop() if named else None)
    if targets.steps or targets.batches:
        raise BadInput("--static runs nothing, so it takes neither --steps nor --batches.")
    files = Files(_files_to_read(targets))
    prepare(options)
    found = Upgrade(target=target)
    if source:
        found.source = _old_release(source)
    elif (age := age_of(files)) and not age.is_only_a_floor:
        found.source = min(age.release, target, key=Version)
        found.notes.append(f"It took the code to be for torch {found.source}, since {age.why}.")
    if found.source and Version(found.source) > Version(target):
        raise BadInput(
            f"upgrade moves code to a later release, and {found.source} is after {target}."
        )

    drafter = Drafter(Patch(files), versions_on(target), facts=None)
    if found.source:
        drafter.old = versions_on(found.source)
        if Version(found.source) < _FIRST_WITH_NUMPY_2:
            drafter.old["numpy"] = "1.26"
    draft = drafter.draft(Choices())
    found.patch, found.left = draft.patch, draft.left
    found.edits = [
        MadeEdit(each.location.name, each.line, each.match.change) for each in draft.edits
    ]
    read = counted(len(drafter.files), "file")
    if found.edits or found.left:
        found.verdict = "found"
        edits = counted(len(distinct_edits(found)), "edit")
        left = counted(len(distinct_left(found)), "place")
        found.headline = f"for torch {target}, {read} gave {edits}, and {left} with no edit."
        found.headline += " Nothing was run."
        found.notes += _about_the_pins(files, target)
    else:
        found.verdict = "nothing"
        found.headline = (
            f"the text of {read} shows nothing that stops torch {target}. Nothing was run."
        )
    found.notes.append(
        "Some changes show only in a run, such as `/` on integer tensors. "
        "Leave out --static for those, and for a proof."
    )
    hand_over(found, options, files.target.home.name)
    return found


def _release(spec: str) -> str:
    picks = pick_releases(parse_torch(spec), known_releases)
    if len(picks) != 1:
        raise BadInput(f"{spec!r} gives {len(picks)} releases. Name one, such as 1.8.")
    return str(picks[0].release.version)


def _old_release(spec: str) -> str:
    """Nothing is run on it, so it may be older than all of ours."""
    is_ancient = re.fullmatch(r"(0\.\d|1\.[0-3])(\.\d)?", spec.strip())
    return spec.strip() if is_ancient else _release(spec)


def _files_to_read(targets: Targets) -> Target:
    """A folder is read whole, and a script with the modules that it imports."""
    if targets.command and not targets.project:
        raise BadInput("--static runs no command. Name a file or a folder.")
    paths = [user_path(name) for name in targets.names]
    if targets.project:
        root = project_folder(targets.project)
        paths = [root]
    else:
        for path in paths:
            if not exists(path):
                raise BadInput(f"There is no file or folder {str(path)!r}. Check the path.")
            if path.is_file() and path.suffix not in (".py", ".ipynb"):
                raise BadInput(f"{path} is no Python file and no notebook.")
        paths = [path.resolve() for path in paths or [Path()]]
        root = Path(os.path.commonpath([path if path.is_dir() else path.parent for path in paths]))
    wanted = [file for path in paths for file in _files_at(path)]
    if not any(path.suffix in (".py", ".ipynb") for path in wanted):
        raise BadInput(f"{root} holds no Python file and no notebook.")
    wanted += [
        path
        for path in root.iterdir()
        if tells_the_age(path) and path.suffix != ".py" and path.is_file()
    ]
    is_one_script = len(paths) == 1 and paths[0].suffix == ".py"
    entry = Entry(paths[0] if is_one_script else root / "project", root)
    return Target(entry, Reader().tree(wanted))


def _files_at(path: Path) -> Iterator[Path]:
    if path.is_dir():
        for file in source_files(project_folder(path)):
            is_hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
            is_installed = not {"site-packages", "node_modules"}.isdisjoint(
                file.relative_to(path).parts
            )
            if (
                (file.suffix in (".py", ".ipynb") or tells_the_age(file))
                and not is_hidden
                and not is_installed
                and not file.is_symlink()
            ):
                yield file
        return
    script = read_script(path)
    yield path
    imported = imported_files(script.text, script.folder, [script.folder])
    yield from (module for module in imported if module.is_relative_to(script.folder))


def _about_the_pins(files: Files, target: str) -> Iterator[str]:
    for location, file in declarations_of(files).items():
        for pin in pins_in(file.text, location.name):
            if pin.package == TORCH and target not in pin.versions:
                yield (
                    f"{location.name}:{pin.line} still asks for torch{pin.text}. Only a run can "
                    "tell which versions work together, so --static leaves the requirements."
                )
