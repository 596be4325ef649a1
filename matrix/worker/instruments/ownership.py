"""Whose code a file is."""

from __future__ import annotations

import functools
import os
from pathlib import Path
from typing import Callable

import torch

TORCH = torch.__file__.rpartition(os.sep)[0] + os.sep
WORKER = __file__.rsplit(os.sep, 2)[0] + os.sep
_STANDARD_LIBRARY = os.__file__.rpartition(os.sep)[0] + os.sep


def is_package(file: str) -> bool:
    return "/site-packages/" in file or "/dist-packages/" in file


def own_files(top: str) -> Callable[[str], bool]:
    """Gives a test for the target's files, and any others that are not installed, such as a checkout on the path."""

    @functools.lru_cache(maxsize=None)
    def is_own(file: str) -> bool:
        is_installed = is_package(file) or file.startswith((TORCH, WORKER, _STANDARD_LIBRARY))
        is_a_file = (
            file.startswith(os.sep) or Path(file).is_file()
        )  # before Python 3.9, a script's path stays relative
        return file.startswith(top + os.sep) or (is_a_file and not is_installed)

    return is_own
