"""Keeps the caller's Python out of an environment."""

import os
import sys
from pathlib import Path

_CALLERS = (
    "PYTHON",
    "PIP_",
    "UV_",
    "CONDA_",
    "VIRTUAL_ENV",
    "PYTEST_",
    "SETUPTOOLS_",
    "__PYVENV",
    "_OLD_VIRTUAL",
)


def clean_variables() -> dict[str, str]:
    """The caller's variables, without those that would steer another Python or its installer."""
    variables = {name: value for name, value in os.environ.items() if not name.startswith(_CALLERS)}
    active = [os.environ[name] for name in ("VIRTUAL_ENV", "CONDA_PREFIX") if os.environ.get(name)]
    active += [sys.prefix] if sys.prefix != sys.base_prefix else []
    for name in variables.keys() & {"PATH", "LD_LIBRARY_PATH"}:
        variables[name] = os.pathsep.join(
            folder
            for folder in variables[name].split(os.pathsep)
            if "site-packages" not in folder and not any(Path(folder).is_relative_to(path) for path in active)
        )
    return variables
