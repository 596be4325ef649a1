"""What a target needs installed: from its PEP 723 block or its project, and from `--with`."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from packaging.specifiers import SpecifierSet

from matrix.errors import BadInput
from matrix.files import parse_toml, user_path
from matrix.targets.reader import Reader, exists
from matrix.targets.requirements import COMPANIONS, checked, from_path, local_path, name_of, parsed, versions_of
from matrix.targets.working_tree import survey

_BLOCK = re.compile(r"^# /// script[ \t]*\n((?:#(?: .*)?\n)*?)# ///[ \t]*$", re.MULTILINE)
_TORCH = ("torch", "pytorch")
# What a frozen list has because of its torch, its conda or its Ubuntu.
_NOT_THE_PROJECTS = re.compile(
    r"(pytorch-)?triton|nvidia-(cu|nccl|nvjitlink|nvtx|nvshmem)[\w-]*|cuda-?toolkit|python|pkg-resources"
)
_PACKAGES_OF = {
    "cv2": ("opencv-python", "opencv-python-headless", "opencv-contrib-python"),
    "PIL": ("pillow",),
    "skimage": ("scikit-image",),
    "sklearn": ("scikit-learn",),
    "yaml": ("pyyaml",),
    "hydra": ("hydra-core",),
}


@dataclass(frozen=True)
class Dependencies:
    requirements: tuple[str, ...] = ()
    requires_python: str = ""
    unused: tuple[str, ...] = ()
    """Dependencies of torch that the target is known to do without."""
    of_project: tuple[str, ...] = ()
    """Any other source overrules these."""
    torch: tuple[str, ...] = ()
    """The ranges that it declares, which never replace the torch under test."""

    def plus(self, requirement: str) -> "Dependencies":
        if requirement in map(name_of, self.requirements):
            return self
        return replace(self, requirements=(*self.requirements, requirement))


def packages_of(module: str) -> tuple[str, ...]:
    """The packages that may provide a top-level module, the likeliest first."""
    return _PACKAGES_OF.get(module, (module,))


def around_torch(requirements: Iterable[str]) -> list[str]:
    """Without torch and what comes with it. torchvision and torchaudio lose their versions, which would pin torch."""
    kept = []
    for requirement in requirements:
        name = name_of(requirement)
        if name in COMPANIONS:
            marker = parsed(requirement).marker
            kept.append(f"{name}; {marker}" if marker else name)
        elif name not in _TORCH and not _NOT_THE_PROJECTS.fullmatch(name):
            kept.append(requirement)
    return list(dict.fromkeys(kept))


def torch_ranges(requirements: Iterable[str]) -> tuple[str, ...]:
    """Without builds: `==1.8.1+cu111` is `==1.8.1`."""
    ranges = (str(versions_of(item)) for item in requirements if name_of(item) in _TORCH)
    return tuple(dict.fromkeys(re.sub(r"\+[\w.]+", "", versions) for versions in ranges))


def local_stamps(requirements: Iterable[str]) -> list[str]:
    """What tells one state of a local wheel or source folder from the next, since its requirement reads the same."""
    stamps = []
    for path in filter(None, map(local_path, requirements)):
        if path.is_file():
            stamps.append(f"{path.stat().st_size} {path.stat().st_mtime_ns}")
        elif path.is_dir():
            files = [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in source_files(path)]
            stamps.append(hashlib.sha256(ascii(files).encode()).hexdigest())
    return stamps


def source_files(folder: Path) -> list[Path]:
    """What a package is built from."""
    return sorted(path for path in survey(folder, Reader()).copied if path.is_file())


def parse_with(text: str) -> str:
    path = user_path(text)
    is_path = text.endswith(".whl") or text.startswith((".", "/", "~"))
    requirement = from_path(path) if is_path and exists(path) else checked(text, "--with")
    if name_of(requirement) == "torch":
        raise BadInput(f"--with {text} would replace the torch under test. Choose torch with --torch.")
    return requirement


def declared_dependencies(text: str, path: Path) -> tuple[Dependencies, tuple[str, ...]]:
    """With notes for the user."""
    block = _BLOCK.search(text)
    if not block:
        if re.search(r"^# /// script[ \t]*$", text, re.MULTILINE):
            raise BadInput(f"{path}: its '# /// script' block does not end. Close it with a line '# ///'.")
        return Dependencies(), ()
    try:
        table = parse_toml(re.sub(r"(?m)^# ?", "", block[1]))
        requires_python = str(SpecifierSet(str(table.get("requires-python", ""))))
    except ValueError as problem:
        raise BadInput(f"{path}: its '# /// script' block is not valid: {problem}.") from problem
    listed = table.get("dependencies", [])
    if not isinstance(listed, list):
        raise BadInput(f'{path}: dependencies must be a list, such as ["einops"].')
    wanted = [checked(str(item), path) for item in listed]
    pinned_torch = [item for item in wanted if name_of(item) == "torch" and item.lower() != "torch"]
    notes = tuple(f"{path.name} asks for {item}; the torch under test is used instead." for item in pinned_torch)
    others = tuple(item for item in wanted if name_of(item) != "torch")
    return Dependencies(others, requires_python, torch=torch_ranges(wanted)), notes
