"""Parses requirements as people write them, and tells which of them come with torch."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from packaging.specifiers import SpecifierSet

from matrix.errors import BadInput
from matrix.files import user_path
from matrix.targets.tree import exists, normalised

if TYPE_CHECKING:
    from packaging.requirements import Requirement

COMPANIONS = ("torchvision", "torchaudio")
"""Each release of these packages is built for certain releases of torch."""
_TORCH = ("torch", "pytorch")
# A frozen list has these because of its torch, its conda or its Ubuntu.
_NOT_THE_PROJECTS = re.compile(
    r"(pytorch-)?triton(-rocm|-xpu)?|nvidia-(cu|nccl|nvjitlink|nvtx|nvshmem)[\w-]*|cuda-?toolkit"
    r"|python|pkg-resources"
)
URL = re.compile(r"(?:\w+\+)?(?:https?|ssh|git|file)://")
_BARE_ADDRESS = re.compile(r"(.*?)(\[[^/]*\])?( ;.*|$)")
_LOCAL = re.compile(r"(?<!\+)file://([^\s#\[]+)")
"""Leaves out git+file://, which names a commit."""
_LACKS_A_COMMA = re.compile(r"([<>=]\s*\d[\d.*]*)\s*(?=[<>]|!=)")
_ONLY_FOR_EQUALITY = re.compile(r"((?:[<>]=?|~=)\s*\d+(?:\.\d+)*)(?:\.\*|\+[\w.]+)")
_PATH = re.compile(
    r"(?:(?P<name>[\w.-]+(?:\[.*\])?) *@ *)?(?:file:)?(?P<path>[^:]+?)(?P<extras>\[[^/]*\])?"
)
ARCHIVES = (".whl", ".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz")
_PYTHONS = [f"3.{minor}" for minor in range(7, 20)]


def name_of(requirement: str) -> str:
    """Returns the normalised name in a valid requirement. A bare URL goes by its last part."""
    if URL.match(requirement):
        last_part = requirement.split()[0].rstrip("/").rpartition("/")[2]
        requirement = re.split(r"\.git\b|[@#]|-\d", last_part)[0]
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


def parsed(requirement: str) -> "Requirement":
    """Parses a requirement. Raises ValueError unless it would pass `checked`."""
    from packaging.requirements import Requirement  # It is slow to import, and seldom needed.

    if URL.match(requirement):
        address, extras, marker = _BARE_ADDRESS.findall(requirement)[0]
        return Requirement(f"{name_of(requirement) or 'unnamed'}{extras} @ {address}{marker}")
    if "@" in requirement:
        return Requirement(requirement)
    wanted, semicolon, marker = requirement.partition(";")
    return Requirement(mended_versions(wanted) + semicolon + marker)


def mended_versions(text: str) -> str:
    """Corrects `>=1.4.*`, `>=1.7+cu110` and `>=1.4<2`, which old versions of pip accepted."""
    plain = _ONLY_FOR_EQUALITY.sub(r"\1", text)
    return _LACKS_A_COMMA.sub(r"\1,", plain)


def without_comment(line: str) -> str:
    return re.sub(r"(^|\s)#.*", "", line).strip()


def checked(text: str, source: object) -> str:
    """Returns the requirement in its standard spelling, or raises BadInput that names `source`."""
    try:
        requirement = parsed(text)
    except ValueError:
        raise BadInput(
            f"{source}: {text!r} is not a requirement. Write one like einops or 'timm<1'."
        ) from None
    return text if URL.match(text) else str(requirement)


def versions_of(requirement: str) -> SpecifierSet:
    return parsed(requirement).specifier


def applies(requirement: str, python: str, extra: str = "") -> bool:
    """Whether its marker holds on Linux with that Python, such as 3.9."""
    marker = parsed(requirement).marker
    linux = {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"}
    version = {"python_version": python, "python_full_version": f"{python}.99"}
    return marker is None or marker.evaluate({**linux, **version, "extra": extra})


def can_apply(requirement: str) -> bool:
    """Whether its marker holds on Linux with any Python."""
    return any(applies(requirement, python) for python in _PYTHONS)


def local_path(requirement: str) -> Path | None:
    """Returns the wheel or source folder on this machine that it names, if any."""
    address = _LOCAL.search(requirement)
    return Path(unquote(address[1])) if address else None


def with_local_path(requirement: str, path: Path) -> str:
    return _LOCAL.sub(path.as_uri(), requirement)


def _from_path(path: Path, extras: str = "") -> str:
    """Returns the requirement for a path.

    A wheel's name is known from its file, and a source folder's is left to the installer.
    """
    address = path.resolve().as_uri()
    if path.suffix == ".whl":
        return f"{path.name.partition('-')[0]}{extras} @ {address}"
    return f"{address}{extras}"


def as_local(text: str, folders: Sequence[Path], *, is_editable: bool = False) -> str | None:
    """Returns the requirement for a path such as `./pkg[extra]`, if one of the folders has it.

    As for pip, a bare word is a package's name even if a folder has that name, except after -e.
    """
    match = _PATH.fullmatch(text)
    if not match:
        return None
    written = match["path"]
    looks_like_path = "/" in written or written.startswith((".", "~"))
    if not (looks_like_path or written.endswith(ARCHIVES) or is_editable or "file:" in text):
        return None
    paths = [normalised(folder / user_path(written)) for folder in folders]
    present = list(filter(exists, paths))
    if not present:
        return None
    path = next(filter(_is_installable, present), present[0])
    if match["name"]:
        return f"{match['name']} @ {path.resolve().as_uri()}"
    return _from_path(path, match["extras"] or "")


def _is_installable(path: Path) -> bool:
    return path.is_file() or exists(path / "pyproject.toml") or exists(path / "setup.py")


def git_address(repository: str) -> str:
    """Returns a repository's address as an installer takes it, also for `git@host:owner/name`."""
    address = repository.removeprefix("git+")
    if "://" not in address:
        address = f"ssh://{address.replace(':', '/', 1)}"
    return f"git+{address}"


def comes_with_torch(name: str) -> bool:
    """Whether the torch under test decides this package, wherever a project would take it from."""
    return name in (*_TORCH, *COMPANIONS) or bool(_NOT_THE_PROJECTS.fullmatch(name))


def without_torch(requirements: Iterable[str]) -> list[str]:
    """Drops torch and what comes with it.

    torchvision and torchaudio stay but lose their versions, which would pin torch.
    """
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
    """Returns the ranges of torch without their builds, such as `==1.8.1` for `==1.8.1+cu111`.

    A range for another system counts only if none is for Linux.
    """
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
    """Replaces each requirement on `package` itself with what is `listed_in` the extras it names.

    A requirement on its `root`, such as `-e .[plots]`, is replaced too.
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
