"""Finds the compiled modules in a working tree that its build did not make, and that Python would still import."""

import re
from pathlib import Path

from matrix.lab.build_facts import BuildFacts
from matrix.targets.project import Project

_FOR_PYTHON = re.compile(r"\w+\.(cpython-[\w-]+|abi3)\.so")
"""A plain .so may be a library that is loaded by its path."""


def stale_binaries(project: Project, facts: BuildFacts) -> dict[Path, str]:
    """With the module that each would give."""
    roots = {*project.usual_roots, *(project.root / folder for folder in facts.roots)}
    binaries = [path for path in (*project.tree.files, *project.tree.mounted) if path.suffix == ".so"]
    stale = {}
    for path in binaries:
        for root in filter(path.is_relative_to, roots):
            module = module_of(path.relative_to(root))
            if _is_stale(path.relative_to(project.root), module, facts):
                stale[path] = module
    return stale


def module_of(binary: Path) -> str:
    return ".".join([*binary.parent.parts, binary.name.partition(".")[0]])


def _is_stale(file: Path, module: str, facts: BuildFacts) -> bool:
    if module in facts.failed_modules:  # even if the wheel has it, as package data
        return True
    if str(file) in facts.prebuilt:
        return False
    is_built_anew = any(module_of(Path(name)) == module for name in facts.binaries)
    is_in_its_packages = module.partition(".")[0] in facts.packages
    return is_built_anew or (is_in_its_packages and bool(_FOR_PYTHON.fullmatch(file.name)))
