"""Reads what the environment really holds."""

from __future__ import annotations

import importlib.util
import os
import platform
import re
import runpy
import sys
from pathlib import Path
from typing import Any

from .placeholders import has_access_times


def describe_environment() -> dict[str, Any]:
    version, cuda = _torch_build()
    return {
        "version": version,
        "cuda": cuda,
        "python": platform.python_version(),
        "platform": " ".join([platform.machine(), *platform.libc_ver()]).strip(),
        "packages": _packages(),
        "has_access_times": has_access_times("."),
    }


def _torch_build() -> tuple[str, str | None]:
    """From the file that torch reads them from. An import takes seconds, which only forks can gain from."""
    spec = importlib.util.find_spec("torch")
    file = Path(spec.origin).with_name("version.py") if spec and spec.origin else None
    if file and file.is_file():
        facts = runpy.run_path(str(file))
        return facts["__version__"], facts.get("cuda")
    import torch

    return str(torch.__version__), torch.version.cuda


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
