"""A project as a plan file holds it: once, for all its cases."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from matrix.targets.project import Packaging, Project
from matrix.targets.reader import Reader, outlines
from matrix.targets.secret_files import read_withheld, split_off_secret_files
from matrix.targets.surroundings import around_project
from matrix.targets.target import Surroundings, Target
from matrix.targets.tree import File, Outline, Tree
from matrix.targets.working_tree import survey


class FrozenProject(BaseModel):
    """Its paths are relative to `root`, and that to where the plan was made."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    root: str
    packaging: Packaging | None
    requirements: tuple[str, ...]
    files: dict[str, tuple[bytes, int, int | None]]
    """The contents, mode and modification time of each."""
    folders: tuple[str, ...]
    lent: dict[str, bool]
    """Whether each is a folder. These do not travel: they are looked for where it runs."""
    withheld: tuple[str, ...] = ()
    """The files that hold secrets, which are also looked for where it runs."""


@dataclass(frozen=True)
class ThawedProject:
    project: Project
    surroundings: Surroundings
    requirements: tuple[str, ...]

    def holding(self, target: Target) -> Target:
        return replace(
            target,
            tree=self.project.tree | target.tree,
            surroundings=self.surroundings,
            dependencies=replace(target.dependencies, of_project=self.requirements),
            project=self.project,
        )


def freeze_project(project: Project, requirements: tuple[str, ...]) -> FrozenProject:
    def name(path: Path) -> str:
        return os.path.relpath(path, project.root)

    tree = project.tree
    files, withheld = split_off_secret_files(tree.files)
    return FrozenProject(
        name=project.name,
        root=os.path.relpath(project.root),
        packaging=project.packaging,
        requirements=requirements,
        files={name(path): (file.data, file.mode, file.modified) for path, file in files.items()},
        withheld=tuple(map(name, withheld)),
        folders=tuple(map(name, tree.folders)),
        lent={name(path): outline.is_folder for path, outline in {**tree.left_out, **tree.mounted}.items()},
    )


def thaw_project(frozen: FrozenProject, reader: Reader) -> ThawedProject:
    root = Path(frozen.root).resolve()

    def path(name: str) -> Path:
        return Path(os.path.normpath(root / name))

    mounted = outlines(map(path, frozen.lent))
    tree = Tree(
        files={path(name): File(*file) for name, file in frozen.files.items()},
        folders=dict.fromkeys(map(path, frozen.folders)),
        left_out={
            path(name): Outline(is_folder) for name, is_folder in frozen.lent.items() if path(name) not in mounted
        },
        mounted=mounted,
    )
    tree |= read_withheld(map(path, frozen.withheld), reader)
    links_out = [link for link in survey(root, reader).links_out if link not in mounted] if root.is_dir() else []
    project = Project(frozen.name, root, tree, frozen.packaging)
    return ThawedProject(project, around_project(root, links_out, reader), frozen.requirements)
