"""Builds a project's wheel, and works out how its working tree can stand in for that.

It is run as a script, in a folder that has the build's tools in tools/. It leaves built.zip there, which holds:

    facts.json    where the code is imported from, which files the build depends on, and the wheel's metadata
    tree/         what the build made or changed inside the project's packages, such as compiled modules
    site/, bin/   the rest of the wheel, and its commands
"""

from __future__ import annotations

import configparser
import functools
import hashlib
import importlib
import json
import os
import subprocess
import sys
import types
import zipfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

_COMMAND = """#!/usr/bin/env python3
import sys
import {module}
sys.exit(sys.modules[{module!r}].{function}())
"""
_ONLY_DESCRIBES = (".md", ".rst")
HERE = Path(__file__).parent


def main(request: dict[str, Any]) -> None:
    root = (HERE / request["root"]).resolve()
    heads = [head for head in (folder / ".git" / "HEAD" for folder in (root, *root.parents)) if head.is_file()]
    last_read = {file: file.stat().st_atime_ns for file in (*heads, *(root / name for name in request["files"]))}
    with zipfile.ZipFile(HERE / "built.zip", "w") as built:
        wanted, _ = _in_own_process("get_requires_for_build_wheel", [], request, root)
        if not set(wanted) <= set(request["tools"]):
            built.writestr("facts.json", json.dumps({"more_tools": wanted}))
            return
        wheel_name, imported = _in_own_process("build_wheel", [str(HERE)], request, root)
        read = {name for name in request["files"] if _was_read(root / name, last_read)}
        with zipfile.ZipFile(HERE / wheel_name) as wheel:
            contents = {name: wheel.read(name) for name in wheel.namelist() if not name.endswith("/")}
        layout = _Layout(contents, request["files"], request["lent"])
        for name, data in layout.made.items():
            built.writestr(name, data)
        inputs = [name for name in read - layout.shipped_as_they_are if not name.endswith(_ONLY_DESCRIBES)]
        facts = {
            "roots": layout.roots,
            "inputs": sorted({*inputs, *imported}),
            "reads_git": any(_was_read(head, last_read) for head in heads),
            "copies_code": any(name.startswith("site/") and name.endswith(".py") for name in layout.made),
            "metadata": next(data for name, data in contents.items() if name.endswith("-info/METADATA")).decode(),
        }
        built.writestr("facts.json", json.dumps(facts))


def _was_read(file: Path, last_read: dict[Path, int]) -> bool:
    """Where that cannot be told, it may have been."""
    if not file.exists() or os.statvfs(file).f_flag & os.ST_NOATIME:
        return True
    return file.stat().st_atime_ns != last_read[file]


def _in_own_process(hook: str, arguments: list[str], request: dict[str, Any], root: Path) -> Any:
    """As PEP 517 asks. Gives the hook's answer, and the project's files that it imported."""
    call = dict(request, files=[], hook=hook, arguments=arguments)
    variables = dict(os.environ, PYTHONPATH=str(HERE / "tools"), PATH=f"{HERE}/tools/bin:{os.environ.get('PATH', '')}")
    if not (root / "PKG-INFO").exists() and not any((folder / ".git").exists() for folder in (root, *root.parents)):
        variables.setdefault("SETUPTOOLS_SCM_PRETEND_VERSION", "0.0.0")  # with no history, it has no other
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
    backend = functools.reduce(getattr, filter(None, attributes.split(".")), importlib.import_module(module))
    answer: Any = getattr(backend, call["hook"], list)(*call["arguments"])
    modules = [each for each in list(sys.modules.values()) if isinstance(each, types.ModuleType)]
    files = [Path(str(vars(each).get("__file__"))).absolute() for each in modules]
    imported = [str(file.relative_to(root)) for file in files if root in file.parents and file.is_file()]
    (HERE / "answer.json").write_text(json.dumps([answer, imported]))


class _Layout:
    """Finds each package of the wheel in the working tree."""

    def __init__(self, contents: dict[str, bytes], files: dict[str, str], lent: list[str]) -> None:
        """`files` has the digest of each as the user has it. A build may write to them."""
        self.roots: list[str] = []
        self.made: dict[str, bytes] = {}
        self.shipped_as_they_are: set[str] = set()
        self._files = files
        self._lent = tuple(f"{name}/" for name in lent)
        self._by_last_name = defaultdict(list)
        for file in files:
            self._by_last_name[file.rpartition("/")[2]].append(file)
        packages: dict[str, dict[str, bytes]] = defaultdict(dict)
        for name, data in contents.items():
            top, _, rest = name.partition("/")
            if top.endswith(".data"):
                self._add_data(rest, data)
            else:
                packages[top][name] = data
            if top.endswith(".dist-info") and rest == "entry_points.txt":
                self._add_commands(data.decode())
        for top, package in packages.items():
            self._add_package(package, None if top.endswith(".dist-info") else self._source_folder(package))

    def _source_folder(self, package: dict[str, bytes]) -> str | None:
        """The folder below which most of its modules lie, as `src/`. None if the build has moved or made them all."""
        votes: Counter[str] = Counter()
        for name, data in package.items():
            for file in self._by_last_name[name.rpartition("/")[2]]:
                if name.endswith(".py") and f"/{file}".endswith(f"/{name}") and self._holds(file, data):
                    votes[file[: -len(name)]] += 1
        return max(sorted(votes, key=len), key=votes.__getitem__, default=None)

    def _add_package(self, package: dict[str, bytes], folder: str | None) -> None:
        if folder is None:
            self.made.update((f"site/{name}", data) for name, data in package.items())
            return
        if folder not in self.roots:
            self.roots.append(folder)
        for name, data in package.items():
            file = folder + name
            if self._holds(file, data):
                self.shipped_as_they_are.add(file)
            elif not f"{file}/".startswith(self._lent) or file.endswith(".so"):
                self.made[f"tree/{file}"] = data

    def _add_data(self, name: str, data: bytes) -> None:
        kind, _, rest = name.partition("/")
        if kind == "scripts":
            self.made[f"bin/{rest}"] = data.replace(b"#!python", b"#!/usr/bin/env python3", 1)
        elif kind in ("purelib", "platlib"):
            self.made[f"site/{rest}"] = data

    def _add_commands(self, entry_points: str) -> None:
        table = configparser.RawConfigParser(delimiters=("=",), strict=False)
        table.optionxform = str  # type: ignore[assignment,method-assign]
        table.read_string(entry_points)
        for name, value in table.items("console_scripts") if table.has_section("console_scripts") else ():
            module, _, function = value.partition("[")[0].partition(":")
            self.made[f"bin/{name}"] = _COMMAND.format(module=module.strip(), function=function.strip()).encode()

    def _holds(self, file: str, data: bytes) -> bool:
        return self._files.get(file) == hashlib.sha256(data).hexdigest()


if __name__ == "__main__":
    message = json.loads((HERE / sys.argv[1]).read_text())
    if "hook" in message:
        _call_hook(message)
    else:
        main(message)
