"""Reads from a target's code what it does not declare: the packages it imports, and their age."""

import re
import sys
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

from matrix.catalog.packages import ceilings_for
from matrix.source.text import source_text
from matrix.targets.entries import Command
from matrix.targets.git import run_git
from matrix.targets.imports import imported_files, top_level_imports, without_indented_imports
from matrix.targets.target import Target

_TEST_FILE = re.compile(r"(test_.*|.*_test|conftest)\.py")
_USES_TENSORBOARD = re.compile(r"(?m)^(from|import) torch\.utils(\.| import )tensorboard\b")


def with_undeclared(target: Target, *, with_imports: bool = True) -> Target:
    """Set `with_imports` to False if a build may yet declare them, with their versions."""
    code = _certainly_run(target)
    imported = top_level_imports(code) - sys.stdlib_module_names - own_modules(target)
    if _USES_TENSORBOARD.search(code):
        imported.add("tensorboard")
    dependencies = replace(
        target.dependencies,
        imported=tuple(sorted(imported)) if with_imports else (),
        ceilings=ceilings_for(target.own_code if target.project else code),
    )
    return replace(target, dependencies=dependencies)


def own_modules(target: Target) -> set[str]:
    """The names that an import may mean the target's own code by, from whichever folder."""
    names = set(target.nearby.modules) if target.nearby else set()
    folders = [target.entry.script.parent]
    if target.project:
        folders += target.project.usual_roots
    for path in target.tree.files:
        if path.suffix != ".py":
            continue
        for folder in folders:
            if path.is_relative_to(folder):
                names.add(path.relative_to(folder).parts[0].removesuffix(".py"))
    return names


def last_change(root: Path) -> date | None:
    """The day of the last commit that changed a project's Python code, if git knows one."""
    seconds = run_git(root, "log", "-1", "--no-show-signature", "--format=%ct", "--", "*.py")
    if not seconds:
        return None
    return datetime.fromtimestamp(int(seconds), UTC).date()


def _certainly_run(target: Target) -> str:
    """The entry, and the modules that it imports outside any function, `if` or `try`."""
    roots = target.project.usual_roots if target.project else []
    texts = {}
    for path in _entry_files(target):
        text = source_text(target.tree.files[path].data)
        texts[path] = text
        texts |= imported_files(text, path.parent, [path.parent, *roots], only_certain=True)
    return without_indented_imports("\n".join(texts.values()))


def _entry_files(target: Target) -> list[Path]:
    entry, files = target.entry, target.tree.files
    if isinstance(entry, Command):
        named = [entry.cwd / word for word in entry.line.split() if word.endswith(".py")]
        return [path for path in named if path in files]
    if entry.is_suite:
        tests = [path for path in files if _TEST_FILE.fullmatch(path.name)]
        return [path for path in tests if path.is_relative_to(entry.script)]
    return [entry.script]
