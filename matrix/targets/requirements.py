"""Reads requirements as people write them: one by one, and in requirements files."""

import os
import re
import shlex
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, unquote

from packaging.specifiers import SpecifierSet

from matrix.errors import BadInput
from matrix.files import read_text, user_path
from matrix.targets.tree import exists

if TYPE_CHECKING:
    from packaging.requirements import Requirement

COMPANIONS = ("torchvision", "torchaudio")
"""Each of their releases is built for certain releases of torch."""
_URL = re.compile(r"(?:\w+\+)?(?:https?|ssh|git|file)://")
_BARE_ADDRESS = re.compile(r"(.*?)(\[[^/]*\])?( ;.*|$)")
_LOCAL = re.compile(r"(?<!\+)file://([^\s#\[]+)")
"""Not git+file://, which names a commit."""
_LACKS_A_COMMA = re.compile(r"([<>=]\s*\d[\d.*]*)\s*(?=[<>]|!=)")
_ONLY_FOR_EQUALITY = re.compile(r"((?:[<>]=?|~=)\s*\d+(?:\.\d+)*)(?:\.\*|\+[\w.]+)")
_INCLUDE = re.compile(r"(-r|--requirement|-c|--constraint)[ =]*(.+)")
_EDITABLE = re.compile(r"(?:-e|--editable)[ =]*(.+)")
_PATH = re.compile(
    r"(?:(?P<name>[\w.-]+(?:\[.*\])?) *@ *)?(?:file:)?(?P<path>[^:]+?)(?P<extras>\[[^/]*\])?"
)
_ARCHIVES = (".whl", ".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz")
_WHERE_IT_WAS_BUILT = re.compile(r"(?:_\d{9,}|/rattler-build[^/]*)/work\b|/pypoetry/artifacts/")
"""`pip freeze` gives such a place for a published package that conda or Poetry installed."""
_PYTHONS = [f"3.{minor}" for minor in range(7, 20)]


@dataclass
class RequirementsFile:
    requirements: list[str] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)
    """For each line that is no requirement and each file that cannot be read, a sentence that says so."""
    notes: list[str] = field(default_factory=list)


def name_of(requirement: str) -> str:
    """Of one that has been parsed. A bare address goes by its last part."""
    if _URL.match(requirement):
        requirement = re.split(
            r"\.git\b|[@#]|-\d", requirement.split()[0].rstrip("/").rpartition("/")[2]
        )[0]
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


def parsed(requirement: str) -> "Requirement":
    """Of one that has been checked."""
    from packaging.requirements import Requirement  # slow to import, and seldom needed

    if _URL.match(requirement):
        address, extras, marker = _BARE_ADDRESS.findall(requirement)[0]
        return Requirement(f"{name_of(requirement) or 'unnamed'}{extras} @ {address}{marker}")
    if "@" in requirement:
        return Requirement(requirement)
    wanted, semicolon, marker = requirement.partition(";")
    return Requirement(mended_versions(wanted) + semicolon + marker)


def mended_versions(text: str) -> str:
    """Old pips took `>=1.4.*`, `>=1.7+cu110` and `>=1.4<2`, so old projects have them."""
    plain = _ONLY_FOR_EQUALITY.sub(r"\1", text)
    return _LACKS_A_COMMA.sub(r"\1,", plain)


def without_comment(line: str) -> str:
    return re.sub(r"(^|\s)#.*", "", line).strip()


def checked(text: str, source: object) -> str:
    """In its standard spelling."""
    try:
        requirement = parsed(text)
    except ValueError:
        raise BadInput(
            f"{source}: {text!r} is not a requirement. Write one like einops or 'timm<1'."
        ) from None
    return text if _URL.match(text) else str(requirement)


def versions_of(requirement: str) -> SpecifierSet:
    return parsed(requirement).specifier


def applies(requirement: str, python: str, extra: str = "") -> bool:
    """Whether its marker holds in an environment with that Python, as 3.9."""
    marker = parsed(requirement).marker
    linux = {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"}
    version = {"python_version": python, "python_full_version": f"{python}.99"}
    return marker is None or marker.evaluate({**linux, **version, "extra": extra})


def can_apply(requirement: str) -> bool:
    """Whether its marker holds on Linux with any Python."""
    return any(applies(requirement, python) for python in _PYTHONS)


def local_path(requirement: str) -> Path | None:
    """The wheel or source folder on this machine that it names."""
    address = _LOCAL.search(requirement)
    return Path(unquote(address[1])) if address else None


def with_local_path(requirement: str, path: Path) -> str:
    return _LOCAL.sub(path.as_uri(), requirement)


def from_path(path: Path, extras: str = "") -> str:
    """A wheel's name is known from its file. That of a source folder is left to the installer."""
    address = path.resolve().as_uri()
    if path.suffix == ".whl":
        return f"{path.name.partition('-')[0]}{extras} @ {address}"
    return f"{address}{extras}"


def as_local(text: str, folders: Sequence[Path], *, is_editable: bool = False) -> str | None:
    """The requirement for a path such as `./pkg[extra]`, if one of the folders has it.

    As for pip, a bare word is a package's name even if a folder has that name, except after -e.
    """
    match = _PATH.fullmatch(text)
    if not match:
        return None
    written = match["path"]
    looks_like_path = (
        "/" in written or written.startswith((".", "~")) or written.endswith(_ARCHIVES)
    )
    if not (looks_like_path or is_editable or "file:" in text):
        return None
    paths = [Path(os.path.normpath(folder / user_path(written))) for folder in folders]
    present = list(filter(exists, paths))
    if not present:
        return None
    path = next(filter(_is_installable, present), present[0])
    if match["name"]:
        return f"{match['name']} @ {path.resolve().as_uri()}"
    return from_path(path, match["extras"] or "")


def _is_installable(path: Path) -> bool:
    return path.is_file() or exists(path / "pyproject.toml") or exists(path / "setup.py")


def git_address(repository: str) -> str:
    """As an installer takes it, also of `git@host:owner/name`."""
    address = repository.removeprefix("git+")
    if "://" not in address:
        address = f"ssh://{address.replace(':', '/', 1)}"
    return f"git+{address}"


def read_requirements(
    file: Path, root: Path = Path(), including: tuple[Path, ...] = ()
) -> RequirementsFile:
    """With the files that it includes. `including` are those that lead to it.

    A package's path is looked for beside the file, and then in `root`, where pip would be run.
    """
    found = RequirementsFile()
    if file.resolve() in including:
        return found
    try:
        text = read_text(file)
    except BadInput as problem:
        return RequirementsFile(unreadable=[str(problem)])
    constraints: list[str] = []
    for number, line in _logical_lines(text):
        if include := _INCLUDE.fullmatch(line):
            inner = read_requirements(
                file.parent / _unquoted(include[2]), root, (*including, file.resolve())
            )
            found.unreadable += inner.unreadable
            found.notes += inner.notes
            if include[1] in ("-c", "--constraint"):
                constraints += inner.requirements
                found.notes.append(
                    f"{include[2]} constrains only the packages that {file.name} itself names."
                )
            else:
                found.requirements += inner.requirements
        elif line.startswith("-") and not re.match(r"-e|--editable", line):
            found.notes.append(
                f"{file.name}: {line.split()[0]} is not followed. Your own index settings are used."
            )
        else:
            try:
                found.requirements.append(
                    _requirement(line, (file.parent, root), f"{file}, line {number}")
                )
            except BadInput as problem:
                found.unreadable.append(str(problem))
    names = set(map(name_of, found.requirements))
    found.requirements += [item for item in constraints if name_of(item) in names]
    return found


def _logical_lines(text: str) -> Iterable[tuple[int, str]]:
    unfinished = ""
    for number, line in enumerate([*text.splitlines(), ""], 1):
        line = unfinished + without_comment(line)
        unfinished = line.removesuffix("\\") if line.endswith("\\") else ""
        if line and not unfinished:
            yield number, line.strip()


def _unquoted(value: str) -> str:
    """pip reads an option's value as a shell does."""
    try:
        return " ".join(shlex.split(value)) if value.startswith(("'", '"')) else value
    except ValueError:
        return value


def _requirement(line: str, folders: Sequence[Path], source: str) -> str:
    text = re.sub(r"\s+--[\w-]+[ =].*", "", line)  # options such as --hash
    if editable := _EDITABLE.fullmatch(text):
        text = _unquoted(editable[1])
    wanted, *marker = re.split(r"\s*;\s+|\s+;" if "://" in text else r"\s*;\s*", text, maxsplit=1)
    wanted = as_local(wanted, folders, is_editable=bool(editable)) or _with_egg_as_name(wanted)
    # Neither of these may be taken for the name of a package on the index.
    if (editable or wanted.endswith(_ARCHIVES)) and "://" not in wanted:
        raise BadInput(f"{source}: there is no file or folder {wanted!r}.")
    requirement = checked(" ; ".join([wanted, *marker]), source)
    local = local_path(requirement)
    if local and not exists(local) and _WHERE_IT_WAS_BUILT.search(str(local)):
        return name_of(requirement)
    return requirement


def _with_egg_as_name(text: str) -> str:
    """`URL#egg=name[extra]&subdirectory=x` is the old spelling of `name[extra] @ URL#subdirectory=x`."""
    if text.startswith("git+"):
        text = git_address(text)
    address, _, fragment = text.partition("#")
    egg = re.match(r"([\w.-]+?)(?:-\d.*|==.*)?(\[.*\])?$", dict(parse_qsl(fragment)).get("egg", ""))
    if not egg or not _URL.match(address):
        return text
    others = "&".join(part for part in fragment.split("&") if not part.startswith("egg="))
    return f"{egg[1]}{egg[2] or ''} @ {address}#{others}".removesuffix("#")


_TORCH = ("torch", "pytorch")
# What a frozen list has because of its torch, its conda or its Ubuntu.
_NOT_THE_PROJECTS = re.compile(
    r"(pytorch-)?triton(-rocm|-xpu)?|nvidia-(cu|nccl|nvjitlink|nvtx|nvshmem)[\w-]*|cuda-?toolkit|python|pkg-resources"
)


def comes_with_torch(name: str) -> bool:
    """Whether the torch under test decides it, wherever a project would take it from."""
    return name in (*_TORCH, *COMPANIONS) or bool(_NOT_THE_PROJECTS.fullmatch(name))


def around_torch(requirements: Iterable[str]) -> list[str]:
    """Without torch and what comes with it. torchvision and torchaudio lose their versions, which would pin torch."""
    kept = []
    for requirement in requirements:
        name = name_of(requirement)
        if name in COMPANIONS:
            marker = parsed(requirement).marker
            kept.append(f"{name}; {marker}" if marker else name)
        elif not comes_with_torch(name):
            kept.append(requirement)
    return list(dict.fromkeys(kept))


def torch_ranges(requirements: Iterable[str]) -> tuple[str, ...]:
    """Without builds: `==1.8.1+cu111` is `==1.8.1`. One for another system counts only if all are."""
    on_torch = [item for item in requirements if name_of(item) in _TORCH]
    on_linux = list(filter(can_apply, on_torch))
    ranges = (str(versions_of(item)) for item in on_linux or on_torch)
    return tuple(dict.fromkeys(re.sub(r"\+[\w.]+", "", versions) for versions in ranges))


def with_own_extras(
    requirements: Iterable[str],
    package: str | None,
    listed_in: Callable[[str], list[str]],
    root: Path | None = None,
) -> list[str]:
    """Each requirement of `package` itself gives way to what is `listed_in` the extras that it names.

    So does one of its `root`, as `-e .[plots]`.
    """
    kept = []
    expanded: set[str] = set()
    waiting = deque(requirements)
    while waiting:
        requirement = waiting.popleft()
        is_its_folder = root is not None and local_path(requirement) == root
        if name_of(requirement) != package and not is_its_folder:
            kept.append(requirement)
            continue
        for extra in sorted(set(map(name_of, parsed(requirement).extras)) - expanded):
            expanded.add(extra)
            waiting += listed_in(extra)
    return kept
