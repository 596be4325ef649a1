"""Builds a project's wheel, and notes what that build depends on.

It is run as a script, beside wheel_layout.py and the build's tools in tools/. It leaves built.zip there, which holds:

    facts.json    where the code is imported from, which files the build depends on, and the wheel's metadata
    tree/         what the build made or changed inside the project's packages, such as compiled modules
    site/, bin/   the rest of the wheel, and its commands
"""

from __future__ import annotations

import functools
import hashlib
import importlib
import json
import os
import subprocess
import sys
import types
import zipfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .wheel_layout import Layout
else:  # as a script, it has no package
    from wheel_layout import Layout

_ONLY_DESCRIBES = (".md", ".rst")
_EMPTY = hashlib.sha256().hexdigest()
HERE = Path(__file__).parent


def main(request: dict[str, Any]) -> None:
    root = (HERE / request["root"]).resolve()
    heads = [
        head
        for head in (folder / ".git" / "HEAD" for folder in (root, *root.parents))
        if head.is_file()
    ]
    last_read = {
        file: file.stat().st_atime_ns
        for file in (*heads, *(root / name for name in request["files"]))
    }
    with zipfile.ZipFile(HERE / "built.zip", "w") as built:
        wanted, _ = _in_own_process("get_requires_for_build_wheel", [], request, root)
        if not set(wanted) <= set(request["tools"]):
            built.writestr("facts.json", json.dumps({"more_tools": wanted}))
            return
        wheel_name, imported = _in_own_process("build_wheel", [str(HERE)], request, root)
        read = {name for name in request["files"] if _was_read(root / name, last_read)}
        with zipfile.ZipFile(HERE / wheel_name) as wheel:
            contents = {
                name: wheel.read(name) for name in wheel.namelist() if not name.endswith("/")
            }
        layout = Layout(
            contents, {name: request["files"][name] for name in read}, request["mounted"]
        )
        for name, data in layout.made.items():
            built.writestr(name, data)
        facts = {
            "roots": layout.roots,
            "inputs": sorted(
                {*_inputs(read, layout), *_empty_namesakes(request["files"], layout), *imported}
            ),
            "reads_git": any(_was_read(head, last_read) for head in heads),
            "copies_code": layout.copies_code,
            "copied": sorted(layout.copied),
            "packages": layout.packages,
            "binaries": [name for name in contents if name.endswith(".so")],
            "prebuilt": sorted(name for name in layout.shipped_as_they_are if name.endswith(".so")),
            "metadata": next(
                data for name, data in contents.items() if name.endswith("-info/METADATA")
            ).decode(),
        }
        built.writestr("facts.json", json.dumps(facts))


def _inputs(read: set[str], layout: Layout) -> set[str]:
    """The files whose edit a cell would not see without another build."""
    used_up = read - layout.shipped_as_they_are
    return {name for name in used_up if name in layout.copied or not name.endswith(_ONLY_DESCRIBES)}


def _empty_namesakes(files: dict[str, str], layout: Layout) -> list[str]:
    """Not every file system notes that an empty file was read, so any of these may have been copied."""
    names = {Path(name).name for name, data in layout.made.items() if not data}
    return [file for file, digest in files.items() if digest == _EMPTY and Path(file).name in names]


def _was_read(file: Path, last_read: dict[Path, int]) -> bool:
    """Where that cannot be told, it may have been."""
    if not file.exists() or os.statvfs(file).f_flag & os.ST_NOATIME:
        return True
    return file.stat().st_atime_ns != last_read[file]


def _in_own_process(hook: str, arguments: list[str], request: dict[str, Any], root: Path) -> Any:
    """As PEP 517 asks. Gives the hook's answer, and the project's files that it imported."""
    call = dict(request, files=[], hook=hook, arguments=arguments)
    variables = dict(
        os.environ,
        PYTHONPATH=str(HERE / "tools"),
        PATH=f"{HERE}/tools/bin:{os.environ.get('PATH', '')}",
    )
    if not (root / "PKG-INFO").exists() and not any(
        (folder / ".git").exists() for folder in (root, *root.parents)
    ):
        variables.setdefault(
            "SETUPTOOLS_SCM_PRETEND_VERSION", "0.0.0"
        )  # with no history, it has no other
        variables.setdefault("PDM_BUILD_SCM_VERSION", "0.0.0")
    (HERE / "call.json").write_text(json.dumps(call))
    code = subprocess.call([sys.executable, __file__, "call.json"], cwd=root, env=variables)
    if code:
        sys.exit(code)
    return json.loads((HERE / "answer.json").read_text())


def _call_hook(call: dict[str, Any]) -> None:
    root = Path.cwd()
    sys.path[:1] = [str(root / folder) for folder in call["backend_path"]]
    module, _, attributes = call["backend"].partition(":")
    backend = functools.reduce(
        getattr, filter(None, attributes.split(".")), importlib.import_module(module)
    )
    answer: Any = getattr(backend, call["hook"], list)(*call["arguments"])
    modules = [each for each in list(sys.modules.values()) if isinstance(each, types.ModuleType)]
    files = [Path(str(vars(each).get("__file__"))).absolute() for each in modules]
    imported = [
        str(file.relative_to(root)) for file in files if root in file.parents and file.is_file()
    ]
    (HERE / "answer.json").write_text(json.dumps([answer, imported]))


if __name__ == "__main__":
    message = json.loads((HERE / sys.argv[1]).read_text())
    if "hook" in message:
        _call_hook(message)
    else:
        main(message)
