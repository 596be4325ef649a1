"""Builds a project's wheel, and works out how its working tree can stand in for that.

This runs as a script, with the build's tools beside it in tools/. It writes built.zip there:

    facts.json    where the code is imported from, what the build depends on, and the metadata
    tree/         what the build made or changed in the project's packages, such as compiled modules
    site/, bin/   the rest of the wheel, and its commands
"""

from __future__ import annotations

import configparser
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

_DOCUMENTATION = (".md", ".rst")
_DIGEST_OF_EMPTY = hashlib.sha256().hexdigest()
_HERE = Path(__file__).parent

_COMMAND = """#!/usr/bin/env python3
import sys
import {module}
sys.exit(sys.modules[{module!r}].{function}())
"""


def main(request: dict[str, Any]) -> None:
    root = (_HERE / request["root"]).resolve()
    heads = [folder / ".git" / "HEAD" for folder in (root, *root.parents)]
    heads = [head for head in heads if head.is_file()]
    sources = [root / name for name in request["files"]]
    last_read = {file: file.stat().st_atime_ns for file in (*heads, *sources)}
    with zipfile.ZipFile(_HERE / "built.zip", "w") as built:
        wanted, _ = _in_own_process("get_requires_for_build_wheel", [], request, root)
        if not set(wanted) <= set(request["tools"]):
            built.writestr("facts.json", json.dumps({"more_tools": wanted}))
            return
        wheel_name, imported = _in_own_process("build_wheel", [str(_HERE)], request, root)
        read = {name for name in request["files"] if _was_read(root / name, last_read)}
        contents = _read_wheel(_HERE / wheel_name)
        digests = {name: request["files"][name] for name in read}
        layout = WheelLayout(contents, digests, request["mounted"])
        for name, data in layout.made.items():
            built.writestr(name, data)
        inputs = {*_inputs(read, layout), *_empty_namesakes(request["files"], layout), *imported}
        metadata = next(data for name, data in contents.items() if name.endswith("-info/METADATA"))
        facts = {
            "roots": layout.roots,
            "inputs": sorted(inputs),
            "reads_git": any(_was_read(head, last_read) for head in heads),
            "copies_code": layout.copies_code,
            "copied": sorted(layout.copied),
            "packages": layout.packages,
            "binaries": [name for name in contents if name.endswith(".so")],
            "prebuilt": sorted(name for name in layout.shipped_as_they_are if name.endswith(".so")),
            "metadata": metadata.decode(),
        }
        built.writestr("facts.json", json.dumps(facts))


class WheelLayout:
    """Finds each package of the wheel in the working tree."""

    def __init__(
        self, contents: dict[str, bytes], read: dict[str, str], mounted: list[str]
    ) -> None:
        """`read` maps each file that the build read to the digest of the user's own copy."""
        self.roots: list[str] = []
        self.packages: list[str] = []
        """The top-level names that are imported from the tree."""
        self.made: dict[str, bytes] = {}
        """What the tree cannot stand in for, by its name in built.zip."""
        self.shipped_as_they_are: set[str] = set()
        self._read = read
        self._mounted = tuple(f"{name}/" for name in mounted)
        self._by_base_name = defaultdict(list)
        for file in read:
            self._by_base_name[_base_name(file)].append(file)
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
            self._add_package(top, package, self._source_folder(package, contents))
        self.copied = self._copied_to_other_names()

    @property
    def copies_code(self) -> bool:
        """Whether a new module might reach the cells only through another build."""
        apart_from_the_tree = [name for name in self.made if name.startswith("site/")]
        return any(name.endswith(".py") for name in (*apart_from_the_tree, *self.copied))

    def _source_folder(self, package: dict[str, bytes], wheel: dict[str, bytes]) -> str | None:
        """Returns the folder, such as `src/`, that most of the package's modules came from.

        None if no module proves where it came from.
        """
        votes: Counter[str] = Counter()
        for name, data in package.items():
            if not name.endswith(".py"):
                continue
            namesakes = self._by_base_name[_base_name(name)]
            sources = [file for file in namesakes if self._holds(file, data)]
            folders = [file[: -len(name)] for file in sources if f"/{file}".endswith(f"/{name}")]
            if len(folders) == 1 and _are_all_shipped(sources, folders[0], wheel):
                votes[folders[0]] += 1
        return max(sorted(votes), key=votes.__getitem__, default=None)

    def _add_package(self, top: str, package: dict[str, bytes], folder: str | None) -> None:
        if folder is None:
            self.made.update((f"site/{name}", data) for name, data in package.items())
            return
        self.packages.append(top)
        if folder not in self.roots:
            self.roots.append(folder)
        for name, data in package.items():
            file = folder + name
            if self._holds(file, data):
                self.shipped_as_they_are.add(file)
            elif not f"{file}/".startswith(self._mounted) or file.endswith(".so"):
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
        if not table.has_section("console_scripts"):
            return
        for name, value in table.items("console_scripts"):
            module, _, function = value.partition("[")[0].partition(":")
            script = _COMMAND.format(module=module.strip(), function=function.strip())
            self.made[f"bin/{name}"] = script.encode()

    def _copied_to_other_names(self) -> set[str]:
        """Finds the sources of copies by base name, since a build may change what it copies."""
        copied: set[str] = set()
        for name in self.made:
            if ".dist-info/" not in name:
                namesakes = self._by_base_name[_base_name(name)]
                copied.update(file for file in namesakes if f"tree/{file}" != name)
        return copied - self.shipped_as_they_are

    def _holds(self, file: str, data: bytes) -> bool:
        return self._read.get(file) == hashlib.sha256(data).hexdigest()


def _read_wheel(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist() if not name.endswith("/")}


def _inputs(read: set[str], layout: WheelLayout) -> set[str]:
    """Returns the files whose edit a cell would not see without another build."""
    used_up = read - layout.shipped_as_they_are
    return {name for name in used_up if name in layout.copied or not name.endswith(_DOCUMENTATION)}


def _empty_namesakes(files: dict[str, str], layout: WheelLayout) -> list[str]:
    """Returns the empty files that the build may have copied.

    Not every file system notes that an empty file was read.
    """
    names = {Path(name).name for name, data in layout.made.items() if not data}
    empty = [file for file, digest in files.items() if digest == _DIGEST_OF_EMPTY]
    return [file for file in empty if Path(file).name in names]


def _was_read(file: Path, last_read: dict[Path, int]) -> bool:
    """Goes by the file's access time. Where that cannot tell, the file counts as read."""
    if not file.exists() or os.statvfs(file).f_flag & os.ST_NOATIME:
        return True
    return file.stat().st_atime_ns != last_read[file]


def _in_own_process(hook: str, arguments: list[str], request: dict[str, Any], root: Path) -> Any:
    """Calls a hook of the build backend in a process of its own, as PEP 517 asks.

    Returns the hook's answer, and the project's files that it imported.
    """
    call = dict(request, files=[], hook=hook, arguments=arguments)
    variables = dict(
        os.environ,
        PYTHONPATH=str(_HERE / "tools"),
        PATH=f"{_HERE}/tools/bin:{os.environ.get('PATH', '')}",
    )
    has_history = any((folder / ".git").exists() for folder in (root, *root.parents))
    if not has_history and not (root / "PKG-INFO").exists():
        # Backends that take the version from git would otherwise refuse to build.
        variables.setdefault("SETUPTOOLS_SCM_PRETEND_VERSION", "0.0.0")
        variables.setdefault("PDM_BUILD_SCM_VERSION", "0.0.0")
    (_HERE / "call.json").write_text(json.dumps(call))
    code = subprocess.call([sys.executable, __file__, "call.json"], cwd=root, env=variables)
    if code:
        sys.exit(code)
    return json.loads((_HERE / "answer.json").read_text())


def _call_hook(call: dict[str, Any]) -> None:
    root = Path.cwd()
    sys.path[:1] = [str(root / folder) for folder in call["backend_path"]]
    module, _, attributes = call["backend"].partition(":")
    backend = importlib.import_module(module)
    for attribute in filter(None, attributes.split(".")):
        backend = getattr(backend, attribute)
    # A backend need not have the hook that lists its requirements, and then has none.
    answer: Any = getattr(backend, call["hook"], list)(*call["arguments"])
    modules = [each for each in list(sys.modules.values()) if isinstance(each, types.ModuleType)]
    files = [Path(str(vars(each).get("__file__"))).absolute() for each in modules]
    own_files = [file for file in files if root in file.parents and file.is_file()]
    imported = [str(file.relative_to(root)) for file in own_files]
    (_HERE / "answer.json").write_text(json.dumps([answer, imported]))


def _are_all_shipped(twins: list[str], folder: str, wheel: dict[str, bytes]) -> bool:
    """Tells whether each of some equal files, such as empty ones, has a place in the wheel."""
    return all(file.startswith(folder) and file[len(folder) :] in wheel for file in twins)


def _base_name(path: str) -> str:
    return path.rpartition("/")[2]


if __name__ == "__main__":
    message = json.loads((_HERE / sys.argv[1]).read_text())
    if "hook" in message:
        _call_hook(message)
    else:
        main(message)
