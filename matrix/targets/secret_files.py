"""Finds the secrets in the files that a cell is given."""

import contextlib
import os
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from matrix.errors import BadInput
from matrix.files import decode
from matrix.secrets import secrets_in_settings, secrets_in_text
from matrix.targets.target import Target
from matrix.targets.tree import File, Outline, Reader, Tree
from matrix.targets.working_tree import is_code

_LARGEST = 2 * 10**6
"""The size in bytes past which a file is data, and is not searched."""
_MADE_FOR_SECRETS = re.compile(
    r"(?i)\.env(rc|[._-].*)?|.*\.env|[._]netrc|\.(pypirc|npmrc|pgpass|git-credentials|s3cfg|boto)"
    r"|kaggle\.json"
    r"|id_(rsa|dsa|ecdsa|ed25519)|.*\.(key|p12|pfx|secrets?|token)"
    r"|\.?([\w-]+[_.-])?(secrets?|credentials?|passwords?|token|api_?keys?)"
    r"(\.(txt|json|ya?ml|toml|ini|cfg))?"
)
_ONLY_AN_EXAMPLE = re.compile(r"(?i)[._-](example|sample|template|dist)\b")
_AT_HOME = (".netrc", ".cache/huggingface/token", ".aws/credentials", ".kaggle/kaggle.json")
"""Libraries read these by themselves, on the local backend."""
_SETTINGS_ENDINGS = (".json", ".yaml", ".yml", ".toml", ".ini", ".cfg")

_by_contents: dict[tuple[str, bool], frozenset[str]] = {}
"""The secrets found so far, since a tool asks again for each of its trial runs."""


def split_off_secret_files(files: Mapping[Path, File]) -> tuple[dict[Path, File], list[Path]]:
    """Returns the files that may go into a plan file, and those that must stay on this machine."""
    withheld = [
        path
        for path, file in files.items()
        if _is_made_for_secrets(path.name) or _secrets_in(path.name, file)
    ]
    return {path: file for path, file in files.items() if path not in withheld}, withheld


def read_withheld(paths: Iterable[Path], reader: Reader) -> Tree:
    """Reads the files that a plan does not carry, on the machine where it runs.

    Missing code is an error. If any other file is missing, only a cell that reads it is skipped.
    """
    paths = list(paths)
    found = reader.tree(paths)
    absent = [path for path in paths if path not in found.files]
    for path in filter(is_code, absent):
        raise BadInput(
            f"The plan does not carry {os.path.relpath(path)}, which holds a secret, "
            "and that file is not here. "
            "Run the plan beside it, or move the secret to a variable and make the plan again."
        )
    return Tree(left_out=dict.fromkeys(absent, Outline())) | found


def secrets_given_to(target: Target) -> set[str]:
    """Returns the secrets in its files, in the files it can reach, and on its command line."""
    around = target.surroundings.local
    at_home = [Path.home() / name for name in _AT_HOME]
    found = secrets_in_files([*target.tree.mounted, *around.mounted, *at_home])
    for path, file in (*target.tree.files.items(), *around.files.items()):
        found |= _secrets_in(path.name, file)
    return found | secrets_in_text(" ".join([target.entry.label, *target.entry.arguments]))


def secrets_in_files(paths: Iterable[Path]) -> set[str]:
    """Returns the secrets in files on disk. It opens only those made for secrets or settings."""
    found: set[str] = set()
    for path in paths:
        if _is_made_for_secrets(path.name) or path.suffix in _SETTINGS_ENDINGS:
            with contextlib.suppress(OSError):
                if os.path.isfile(path) and path.stat().st_size <= _LARGEST:  # noqa: PTH113
                    found |= _secrets_in(path.name, File(path.read_bytes()))
    return found


@lru_cache(maxsize=4096)
def _is_made_for_secrets(name: str) -> bool:
    return bool(_MADE_FOR_SECRETS.fullmatch(name)) and not _ONLY_AN_EXAMPLE.search(name)


def _secrets_in(name: str, file: File) -> frozenset[str]:
    is_made_for_secrets = _is_made_for_secrets(name)
    key = (file.digest, is_made_for_secrets)
    if key not in _by_contents:
        _by_contents[key] = frozenset(_search(file.data, is_made_for_secrets=is_made_for_secrets))
    return _by_contents[key]


def _search(data: bytes, *, is_made_for_secrets: bool) -> set[str]:
    is_binary = b"\0\0\0" in data[:8192]
    if is_binary or len(data) > _LARGEST:
        return set()
    if is_made_for_secrets:
        return secrets_in_settings(decode(data))
    # Secrets are ASCII, and that reads the same in UTF-16 once the zeros are gone.
    return secrets_in_text(data.replace(b"\0", b"").decode(errors="replace"))
