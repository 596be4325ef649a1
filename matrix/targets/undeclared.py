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
    # The code may put any of its folders on the path. If it does not, the run will show that.
    own = {path.stem for path in _modules_and_packages(target)} | importable_modules(target)
    imported = top_level_imports(code) - sys.stdlib_module_names - own
    if _USES_TENSORBOARD.search(code):
        imported.add("tensorboard")
    dependencies = replace(
        target.dependencies,
        imported=tuple(sorted(imported)) if with_imports else (),
        ceilings=ceilings_for(target.own_code if target.project else code),
    )
    return replace(target, dependencies=dependencies)


def importable_modules(target: Target) -> set[str]:
    """The target's own top-level modules, and those of the project that it lies in."""
    folders = [target.entry.script.parent, *(target.project.usual_roots if target.project else [])]
    own = {path.stem for path in _modules_and_packages(target) if path.parent in folders}
    return own | (target.nearby.modules if target.nearby else set())


def _modules_and_packages(target: Target) -> set[Path]:
    """A folder counts if it has Python files at its top, which a folder of logs has not."""
    modules = {path for path in target.staged(in_sandbox=False).files if path.suffix == ".py"}
    return modules | {path.parent for path in modules}


def last_change(root: Path, revision: str = "HEAD", pattern: str = "*.py") -> date | None:
    """The day of the last commit that changed a project's Python code, if git knows one."""
    seconds = run_git(
        root, "log", "-1", "--no-show-signature", "--format=%ct", revision, "--", pattern
    )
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
