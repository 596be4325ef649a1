"""A Python that the user names, used as it is."""

import os
import re
import shutil
from pathlib import Path

from packaging.version import InvalidVersion, Version

from matrix.backends.commands import last_words, run_helper
from matrix.backends.isolation import clean_variables
from matrix.catalog.releases import build_name, known_release
from matrix.errors import BadInput
from matrix.files import user_path
from matrix.plan.columns import Column
from matrix.plan.environment import Environment, short_hash

# Reads torch's version file: importing torch takes seconds.
_PEEK = """
import sys
del sys.path[0]
if sys.version_info < (3, 7):
    sys.exit("it is Python %d.%d, and 3.7 is the oldest that works" % sys.version_info[:2])
import importlib.util, os, runpy
spec = importlib.util.find_spec("torch")
print("\\npython")
if spec and spec.origin:
    try:
        facts = runpy.run_path(os.path.join(os.path.dirname(spec.origin), "version.py"))
        print(facts["__version__"], facts.get("cuda") or "")
    except Exception:
        pass
"""


def interpreter_column(argument: str) -> Column:
    python = _locate(argument)
    result = run_helper([python, "-c", _PEEK], seconds=60, variables=clean_variables())
    _, answered, answer = result.stdout.rpartition("\npython\n")
    if not answered:
        cause = last_words(result.stderr.strip().rpartition("\n")[2]) or "it did not answer as Python does"
        raise BadInput(f"--interpreter {argument} cannot be used: {cause}.")
    version, _, cuda = answer.strip().partition(" ")
    try:
        torch, build = Version(version).public, build_name(cuda)
    except InvalidVersion:
        torch, build = None, ""
    name = re.sub(r"[^\w.]+", "-", python.parents[1].name).strip("-.") or "python"
    environment = Environment(
        id=f"{name}-{short_hash(str(python))}",
        backend="local",
        torch=torch,
        build=build,
        given=str(python),
        options=("--interpreter", str(python)),
    )
    release = known_release(torch) if torch else None
    return Column(environment, release, release.build(build) if release else None)


def _locate(argument: str) -> Path:
    # Links are not followed: a venv's python is a link to one that lacks the venv's packages.
    path = user_path(shutil.which(argument) or argument).absolute()
    if path.is_dir():
        path = path / "bin" / "python"
    if not path.is_file() or not os.access(path, os.X_OK):
        raise BadInput(f"--interpreter {argument} is not a program. Give the path of a python, or of its venv.")
    return path.parent.resolve() / path.name
