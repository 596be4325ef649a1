"""Finds the modules beside a script that it imports, directly or not."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from matrix.source.text import source_text
from matrix.targets.tree import COUNT_LIMIT

# These are patterns and not ast, since a script's syntax may be newer than the harness's Python.
_IMPORT = re.compile(r"(?:^|[;:])[ \t]*import[ \t]+([\w., \t]+)", re.MULTILINE)
_FROM = re.compile(r"\bfrom[ \t]+(\.*)([\w.]*)[ \t]+import[ \t]*(\([^)]*\)|[\w, \t]*)")
_BY_NAME = re.compile(r"""(?:import_module|__import__)\(\s*["']([\w.]+)["']""")


def imported_files(
    text: str, folder: Path, roots: Sequence[Path], *, only_certain: bool = False
) -> dict[Path, str]:
    """Returns the text of each imported module, keyed by its path.

    `folder` holds the script, and `roots` are on its `sys.path`. With `only_certain`, an import in
    a function, an `if` or a `try` is not followed.
    """
    found: dict[Path, str] = {}
    pending = [(text, folder)]
    while pending and len(found) < COUNT_LIMIT:
        text, folder = pending.pop()
        if only_certain:
            text = without_indented_imports(text)
        for module in _imported(text, folder, roots):
            if module not in found:
                found[module] = source_text(module.read_bytes())
                pending.append((found[module], module.parent))
    return found


def without_indented_imports(text: str) -> str:
    return re.sub(r"(?m)^[ \t]+.*import.*", "", text)


def top_level_imports(text: str) -> set[str]:
    """Returns the top-level modules that a text imports.

    Only statements that start a line count, since prose also has the word "import".
    """
    text = re.sub(r"\\\n", " ", text)
    modules = []
    for names in re.findall(r"(?m)(?:^|;)[ \t]*import[ \t]+([\w., \t]+)", text):
        modules += _names(names)
    modules += re.findall(r"(?m)(?:^|;)[ \t]*from[ \t]+(\w[\w.]*)[ \t]+import\b", text)
    return {module.partition(".")[0] for module in modules}


def package_root(folder: Path) -> Path:
    """Returns the folder above the outermost package that holds this one."""
    while (folder / "__init__.py").is_file() and folder != folder.parent:
        folder = folder.parent
    return folder


def _imported(text: str, folder: Path, roots: Sequence[Path]) -> Iterator[Path]:
    text = text.replace("\\\n", " ")
    absolute = _BY_NAME.findall(text)
    for names in _IMPORT.findall(text):
        absolute += _names(names)
    for dots, module, names in _FROM.findall(text):
        # Each imported name may be a submodule.
        members = _names(re.sub(r"#.*", "", names).strip("()"))
        dotted = [module, *(f"{module}.{member}" for member in members)]
        if not dots:
            absolute += dotted
        elif len(dots) <= len(folder.parts):
            package = [folder, *folder.parents][len(dots) - 1]
            for name in dotted:
                yield from _files_of(package, name)
    for name in absolute:
        for root in roots:
            yield from _files_of(root, name)


def _names(listed: str) -> list[str]:
    return [item.split()[0] for item in listed.split(",") if item.strip()]


def _files_of(root: Path, dotted: str) -> Iterator[Path]:
    for part in filter(None, dotted.split(".")):
        root = root / part[:200]
        candidates = (root / "__init__.py", root.with_name(f"{root.name}.py"))
        yield from filter(_is_readable_file, candidates)


def _is_readable_file(path: Path) -> bool:
    return os.access(path, os.R_OK) and path.is_file()
