"""Makes a case of a user's script, notebook or pytest file, or of the code in an issue."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from matrix.issues.issue import Issue, is_issue, read_issue
from matrix.request import Targets
from matrix.source.notebooks import is_notebook, notebook_script
from matrix.source.text import read_source, source_text
from matrix.targets.case import Case, Variant
from matrix.targets.dependencies import declared_dependencies
from matrix.targets.entries import ALL_TESTS, Entry, Notebook, PytestFile
from matrix.targets.imports import imported_files, package_root
from matrix.targets.pytest_files import ScriptOrTests, read_by_pytest, runner_for
from matrix.targets.surroundings import QuotedPaths, project_root
from matrix.targets.target import Target
from matrix.targets.tree import Reader, Tree, exists


@dataclass(frozen=True)
class Script:
    """A user's file, as Python code."""

    path: Path
    """The path as it was typed."""
    source: bytes
    text: str
    was_notebook: bool = False
    issue: Issue | None = None

    @property
    def folder(self) -> Path:
        return self.path.resolve().parent

    @property
    def module(self) -> str:
        """Its name without the endings, also for bug.py.txt, which is how GitHub takes a script."""
        return re.sub(r"(?i)\.(?:py|ipynb)$", "", self.path.resolve().stem)


def read_script(path: Path) -> Script:
    source = read_source(path)
    text = source_text(source)
    if is_issue(path, text):
        issue = read_issue(path, text)
        return Script(path, issue.code.encode(errors="replace"), issue.code, issue=issue)
    if not is_notebook(path, text):
        return Script(path, source, text)
    code = notebook_script(path, text)
    return Script(path, code.encode(errors="replace"), code, was_notebook=True)


def script_case(
    script: Script, request: Targets, reader: Reader, tests: tuple[str, ...] = ()
) -> Case:
    """Returns the case for a file. With `tests`, it is a pytest file whatever it looks like."""
    dependencies, notes = declared_dependencies(script.text, script.path)
    runner = ScriptOrTests.PYTEST if tests else runner_for(script.module, script.text)
    name = script.path.stem
    variants = Case.variants
    if script.was_notebook:
        target = _notebook_target(script, request, reader)
        name = re.sub(r"(?i)\.ipynb$", "", name)
        if re.search(r"(?:import|from) IPython\b", script.text):  # Jupyter always has it.
            dependencies = dependencies.plus("ipython")
        if re.search(r"get_ipython\(\).*\binstall\b", script.text):
            notes += (
                f"{script.path.name}: its install commands are left out. "
                "Give its packages with --with.",
            )
    elif runner in (ScriptOrTests.PYTEST, ScriptOrTests.EITHER):
        or_script = runner is ScriptOrTests.EITHER
        target = _pytest_target(script, request, reader, tests, or_script=or_script)
        dependencies = dependencies.plus("pytest")
        variants = (Variant(ALL_TESTS),)
    else:
        target = _script_target(script, request, reader)
        if runner is ScriptOrTests.PYTHON_DESPITE_TESTS:
            notes += (
                f"{script.path} is run as a script, which never calls its tests. "
                "For a test, add ::NAME.",
            )
    if script.issue:
        notes = (*script.issue.understood, *notes)
    target = replace(target, dependencies=dependencies)
    return Case(name, target, (str(script.path),), variants, notes=notes, issue=script.issue)


def _script_target(script: Script, request: Targets, reader: Reader) -> Target:
    modules = imported_files(script.text, script.folder, [script.folder])
    names = QuotedPaths([script.text, *modules.values()], request.arguments)
    cwd = request.cwd or names.working_folder(script.folder, Path.cwd(), otherwise=script.folder)
    entry = Entry(script.path.resolve(), cwd.resolve(), request.arguments)
    return _assemble(script, entry, modules, reader)


def _notebook_target(script: Script, request: Targets, reader: Reader) -> Target:
    modules = imported_files(script.text, script.folder, [script.folder])
    cwd = request.cwd or script.folder
    entry = Notebook(_python_file(script), cwd.resolve(), request.arguments)
    return _assemble(script, entry, modules, reader)


def _pytest_target(
    script: Script, request: Targets, reader: Reader, tests: tuple[str, ...], *, or_script: bool
) -> Target:
    folder, typed_in = script.folder, Path.cwd()
    root = project_root(folder, folder)
    implied = read_by_pytest(folder)
    code = {script.path.resolve(): script.text}
    for path in implied:
        if path.stem in ("conftest", "__init__"):
            code[path] = source_text(reader.file(path).data)
    import_roots = [root, root / "src", typed_in, *(package_root(path.parent) for path in code)]
    for path, text in list(code.items()):
        code |= imported_files(text, path.parent, list(dict.fromkeys(import_roots)))
    # Settings above the project may be anyone's, and so stay out of containers.
    own = [
        path
        for path in (*implied, *code)
        if path.is_relative_to(root) or path.is_relative_to(package_root(folder))
    ]
    names = QuotedPaths(list(code.values()), request.arguments)
    usual_cwd = typed_in if folder.is_relative_to(typed_in) else folder
    cwd = request.cwd or names.working_folder(folder, typed_in, otherwise=usual_cwd)
    entry = PytestFile(
        _python_file(script), cwd.resolve(), request.arguments, tests, request.isolate, or_script
    )
    return _assemble(script, entry, own, reader)


def _python_file(script: Script) -> Path:
    """Returns the path for its code, with a name that pytest and tracebacks take for Python's."""
    if script.path.resolve().suffix == ".py":
        return script.path.resolve()
    plain = script.folder / f"{script.module}.py"
    return plain.with_stem(f"{script.module}_") if exists(plain) else plain


def _assemble(script: Script, entry: Entry, companions: Iterable[Path], reader: Reader) -> Target:
    file = replace(reader.file(script.path.resolve()), data=script.source)
    tree = reader.tree(companions) | Tree({entry.script: file})
    return Target(entry, tree, saved_as=script.path.resolve())
