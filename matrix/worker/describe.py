"""Reads what the environment really holds."""

from __future__ import annotations

import os
import platform
import re
import sys
from pathlib import Path
from typing import Any


def describe_environment() -> dict[str, Any]:
    """Imports torch, but runs no tensor operation and leaves CUDA alone: neither survives a fork."""
    import torch

    return {
        "version": str(torch.__version__),
        "cuda": torch.version.cuda,
        "python": platform.python_version(),
        "platform": " ".join([platform.machine(), *platform.libc_ver()]).strip(),
        "packages": _packages(),
    }


def _packages() -> dict[str, str]:
    # importlib.metadata came with Python 3.8.
    found: dict[str, str] = {}
    for folder in map(Path, sys.path):
        if folder.is_dir() and os.access(folder, os.R_OK):
            for entry in folder.iterdir():
                match = re.fullmatch(r"([^-]+)-([^-]+)(-py.*)?\.(dist|egg)-info", entry.name)
                if match:
                    found.setdefault(match.group(1).lower().replace("_", "-"), match.group(2))
    return dict(sorted(found.items()))
