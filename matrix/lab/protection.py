"""Works out which of the user's folders a run may write to. The worker enforces that."""

import os
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import IO, Any

from matrix.errors import BadInput
from matrix.files import user_path
from matrix.targets.surroundings import is_shared_folder, project_root
from matrix.targets.target import Target

_CACHE_VARIABLES = (
    "TORCH_HOME",
    "TORCH_EXTENSIONS_DIR",
    "TORCHINDUCTOR_CACHE_DIR",
    "TRITON_CACHE_DIR",
    "CUDA_CACHE_PATH",
    "HF_HOME",
    "HF_HUB_CACHE",
    "HF_DATASETS_CACHE",
    "HF_XET_CACHE",
    "HUGGINGFACE_HUB_CACHE",
    "TRANSFORMERS_CACHE",
    "XDG_CACHE_HOME",
    "MPLCONFIGDIR",
    "NUMBA_CACHE_DIR",
    "CCACHE_DIR",
)
_CACHES_AT_HOME = (".cache", ".triton", ".nv", ".config/matplotlib", ".ccache", ".cargo")


def write_rules(target: Target, our_cache: Path, *, is_strict: bool) -> dict[str, Any]:
    """Returns the `writes` of a worker's request. All its paths have their links resolved."""
    folder, cwd = target.entry.script.parent, target.entry.cwd
    own = {target.home} if target.project else {folder, cwd, project_root(folder, cwd)}
    own -= {Path("/")}
    projects = [each for each in own if not is_shared_folder(each)]
    caches = [each for each in _caches() if not any(map(each.is_relative_to, projects))]
    ledger = _ledger()
    return {
        "is_strict": is_strict,
        "protected": _resolved(own),
        "allowed": list(target.conditions.writable),
        "caches": _resolved(caches),
        "temporary": _resolved([Path("/tmp"), Path("/var/tmp"), Path(tempfile.gettempdir())]),
        "our_cache": str(our_cache),
        "ledger": f"/proc/{os.getpid()}/fd/{ledger.fileno()}",
    }


def require_protection(target: Target, *, is_confined: bool) -> None:
    """Refuses to run edited code unconfined, since an edit can make a script destroy a file."""
    if target.is_edited and not is_confined and "/" not in target.conditions.writable:
        raise BadInput(
            "This would run edited copies of your code, and this machine cannot keep them from "
            "your files: "
            "it offers neither Landlock nor seccomp's notifications. "
            "Use --backend docker, or accept that risk with --allow-write /"
        )


def _caches() -> list[Path]:
    named = [user_path(os.environ[name]) for name in _CACHE_VARIABLES if os.environ.get(name)]
    folders = [*named, *(Path.home() / name for name in _CACHES_AT_HOME)]
    # A relative one lies in the cell's copy. One that is the whole home folder is no cache.
    resolved = [folder.resolve() for folder in folders if folder.is_absolute()]
    return [folder for folder in resolved if not is_shared_folder(folder)]


@cache
def _ledger() -> IO[bytes]:
    """Returns the file in which this command's workers list the files that their runs have made."""
    return tempfile.TemporaryFile()


def _resolved(folders: Iterable[Path]) -> list[str]:
    return sorted({str(folder.resolve()) for folder in folders})
