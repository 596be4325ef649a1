"""Works out how a project's working tree can stand in for its wheel."""

from __future__ import annotations

import configparser
import hashlib
from collections import Counter, defaultdict

_COMMAND = """#!/usr/bin/env python3
import sys
import {module}
sys.exit(sys.modules[{module!r}].{function}())
"""


class Layout:
    """Finds each package of the wheel in the working tree."""

    def __init__(
        self, contents: dict[str, bytes], read: dict[str, str], mounted: list[str]
    ) -> None:
        """`read` has the files that the build read, each with its digest as the user has it."""
        self.roots: list[str] = []
        self.packages: list[str] = []
        """The top-level names that are imported from the tree."""
        self.made: dict[str, bytes] = {}
        self.shipped_as_they_are: set[str] = set()
        self._read = read
        self._mounted = tuple(f"{name}/" for name in mounted)
        self._by_last_name = defaultdict(list)
        for file in read:
            self._by_last_name[_last_name(file)].append(file)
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
        """The folder, as `src/`, that most of its modules must have come from. None if no module proves one."""
        votes: Counter[str] = Counter()
        for name, data in package.items():
            sources = [
                file for file in self._by_last_name[_last_name(name)] if self._holds(file, data)
            ]
            folders = [file[: -len(name)] for file in sources if f"/{file}".endswith(f"/{name}")]
            if (
                name.endswith(".py")
                and len(folders) == 1
                and _are_all_shipped(sources, folders[0], wheel)
            ):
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
        for name, value in (
            table.items("console_scripts") if table.has_section("console_scripts") else ()
        ):
            module, _, function = value.partition("[")[0].partition(":")
            self.made[f"bin/{name}"] = _COMMAND.format(
                module=module.strip(), function=function.strip()
            ).encode()

    def _copied_to_other_names(self) -> set[str]:
        """By their last names, since a build may change a file as it copies it."""
        copied: set[str] = set()
        for name in self.made:
            if ".dist-info/" not in name:
                copied.update(
                    file for file in self._by_last_name[_last_name(name)] if f"tree/{file}" != name
                )
        return copied - self.shipped_as_they_are

    def _holds(self, file: str, data: bytes) -> bool:
        return self._read.get(file) == hashlib.sha256(data).hexdigest()


def _are_all_shipped(twins: list[str], folder: str, wheel: dict[str, bytes]) -> bool:
    """Equal files, such as empty ones, leave no doubt if each has a place of its own in the wheel."""
    return all(file.startswith(folder) and file[len(folder) :] in wheel for file in twins)


def _last_name(path: str) -> str:
    return path.rpartition("/")[2]
