"""Finds the modules beside a script that it imports, directly or not."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from matrix.source.text import source_text
from matrix.targets.tree import COUNT_LIMIT

# Patterns, not ast: the script may use syntax that is newer than the harness's own Python.
_IMPORT = re.compile(r"(?:^|[;:])[ \t]*import[ \t]+([\w., \t]+)", re.MULTILINE)
_FROM = re.compile(r"\bfrom[ \t]+(\.*)([\w.]*)[ \t]+import[ \t]*(\([^)]*\)|[\w, \t]*)")
_BY_NAME = re.compile(r"""(?:import_module|__import__)\(\s*["']([\w.]+)["']""")


def imported_files(text: str, folder: Path, roots: Sequence[Path]) -> dict[Path, str]:
    """Each module's text by its path. `folder` holds the script, and `roots` are on its `sys.path`."""
    found: dict[Path, str] = {}
    pending = [(text, folder)]
    while pending and len(found) < COUNT_LIMIT:
        for module in _imported(*pending.pop(), roots):
            if module not in found:
                found[module] = source_text(module.read_bytes())
                pending.append((found[module], module.parent))
    return found


def top_level_imports(text: str) -> set[str]:
    """Only from statements that start a line, since prose also has the word."""
    text = re.sub(r"\\\n", " ", text)
    modules = [
        name
        for names in re.findall(r"(?m)(?:^|;)[ \t]*import[ \t]+([\w., \t]+)", text)
        for name in _names(names)
    ]
    modules += re.findall(r"(?m)(?:^|;)[ \t]*from[ \t]+(\w[\w.]*)[ \t]+import\b", text)
    return {module.partition(".")[0] for module in modules}


def package_root(folder: Path) -> Path:
    """The folder above the outermost package that holds this one."""
    while (folder / "__init__.py").is_file() and folder != folder.parent:
        folder = folder.parent
    return folder


def _imported(text: str, folder: Path, roots: Sequence[Path]) -> Iterator[Path]:
    text = text.replace("\\\n", " ")
    absolute = _BY_NAME.findall(text) + [
        name for names in _IMPORT.findall(text) for name in _names(names)
    ]
    for dots, module, names in _FROM.findall(text):
        dotted = [
            module,
            *(f"{module}.{name}" for name in _names(re.sub(r"#.*", "", names).strip("()"))),
        ]
        if not dots:
            absolute += dotted
        elif len(dots) <= len(folder.parts):
            yield from (
                file
                for name in dotted
                for file in _files_of([folder, *folder.parents][len(dots) - 1], name)
            )
    yield from (file for name in absolute for root in roots for file in _files_of(root, name))


def _names(listed: str) -> list[str]:
    return [item.split()[0] for item in listed.split(",") if item.strip()]


def _files_of(root: Path, dotted: str) -> Iterator[Path]:
    for part in filter(None, dotted.split(".")):
        root = root / part[:200]
        yield from filter(
            _is_readable_file, (root / "__init__.py", root.with_name(f"{root.name}.py"))
        )


def _is_readable_file(path: Path) -> bool:
    return os.access(path, os.R_OK) and path.is_file()
