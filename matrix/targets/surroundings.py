"""Copies the files around a script as far as they are small, and notes the rest in outline."""

import contextlib
import os
import re
import tempfile
from collections import deque
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from matrix.source.text import source_text
from matrix.targets.entries import Command, PytestFile
from matrix.targets.imports import imported_files
from matrix.targets.pytest_files import read_by_pytest
from matrix.targets.target import Surroundings, Target
from matrix.targets.tree import (
    File,
    Outline,
    Reader,
    Tree,
    exists,
    file_size,
    is_hidden_folder,
    normalised,
    outlines,
)

_QUOTED = re.compile(r"""(?<=["'])[^"'\n]{1,200}(?=["'])""")
_WILDCARD = re.compile(r"[*?{%]")
_LOOKS_UPWARD = re.compile(r"""\.\./|["']\.\.["']|\.parents?\b|\bdirname\(|\bpardir\b|\bgit\b""")

_SMALL_SIZE, _SMALL_COUNT = 20 * 10**6, 500
_MOST_OUTLINED = 2000
"""After the small files, this many more entries get an outline. Later folders are left out."""
_LEVELS_ABOVE = 2
_MOST_ENTRIES_ABOVE = 100
_PROJECT_FILES = ("pyproject.toml", "setup.py", "setup.cfg", "pytest.ini", "tox.ini")

_SHARED_BY_WORK_TREES = ("refs", "packed-refs", "reftable", "shallow", "info")
_TRUST_SIZE_AND_TIME = b"\n[core]\ncheckStat = minimal\ntrustctime = false\n"
"""Without these settings, git would read every file of the copy to see if it has changed."""


class QuotedPaths:
    """The relative paths that stand in quotes in some texts, or among a script's arguments."""

    def __init__(self, texts: Sequence[str], arguments: Iterable[str]) -> None:
        names = {name for text in texts for name in _QUOTED.findall(text)}
        names.update(argument.rpartition("=")[2] for argument in arguments)
        # A pattern or a template, as `data/*.csv`, names its folder.
        patterns = [name for name in names if _WILDCARD.search(name)]
        names.update(_WILDCARD.split(pattern)[0].rpartition("/")[0] for pattern in patterns)
        relative = [name for name in names if name.strip("./") and not name.startswith("/")]
        self._names = sorted(relative)
        self.look_upward = any(map(_LOOKS_UPWARD.search, texts))
        self.mention_git = any(re.search(r"\bgit\b", text) for text in texts)

    def found_from(self, folder: Path) -> dict[str, Path]:
        paths = {name: normalised(folder / name) for name in self._names}
        return {
            name: path
            for name, path in paths.items()
            if exists(path) and not folder.is_relative_to(path)
        }

    def working_folder(self, own: Path, typed_in: Path, otherwise: Path) -> Path:
        """Chooses the folder from which the script's paths lead somewhere.

        That is either its `own` folder, or the one that the command was typed in.
        """
        from_own = self.found_from(own).keys()
        from_typed = self.found_from(typed_in).keys()
        if from_typed - from_own:
            return typed_in
        if from_own - from_typed:
            return own
        return typed_in if from_typed else otherwise


def with_surroundings(target: Target, reader: Reader) -> Target:
    """Adds the files that the target names, its small neighbours, and its git history."""
    folder, cwd = target.entry.script.parent, target.entry.cwd
    words = target.entry.line.split() if isinstance(target.entry, Command) else []
    texts = [source_text(module) for module in target.modules]
    names = QuotedPaths(texts, [*words, *target.entry.arguments])
    named = _likely_needed(target, names)
    data = reader.whole_if_they_fit(sorted(named))

    nearby = _Neighbourhood(reader, on_the_way={*target.tree.paths, *data.paths, cwd, *cwd.parents})
    nearby.copy_while_small(folder)
    top = folder
    if names.look_upward or cwd != folder:
        top = project_root(folder, cwd)
        nearby.copy_while_small(top)
        nearby.copy_while_small(cwd)
    for above in top.parents[:_LEVELS_ABOVE]:
        nearby.only_list(above)
    local = nearby.tree() | data

    if repository := repository_root(folder):
        lacks_files = any(
            path.is_relative_to(repository) and each.is_folder
            for path, each in local.left_out.items()
        )
        is_whole = repository.is_relative_to(top) and not lacks_files
        local |= borrowed_git(repository, reader, is_whole=is_whole)
        if names.mention_git:
            named.add(repository / ".git")
    outermost = sorted(path for path in named if named.isdisjoint(path.parents))
    return replace(target, surroundings=Surroundings(local, outlines(outermost)))


def around_project(root: Path, links_out: Collection[Path], reader: Reader) -> Surroundings:
    """Returns what lies around a project.

    That is its git history, what its links lead to, pytest's settings above it, and the outlines of
    its neighbours.
    """
    nearby = _Neighbourhood(reader, on_the_way=())
    for above in root.parents[:_LEVELS_ABOVE]:
        nearby.only_list(above)
    linked = outlines(links_out)
    local = nearby.tree() | reader.tree(read_by_pytest(root.parent))
    local |= Tree(folders={root: None}, mounted=linked)
    if repository := repository_root(root):
        local |= borrowed_git(repository, reader, is_whole=repository == root)
    return Surroundings(local, linked)


def project_root(folder: Path, cwd: Path) -> Path:
    """Returns the outermost folder that plausibly holds the script's project.

    The candidates are the nearest folder with a project's files, the repository, and the working
    folder if the script is in it.
    """
    around = [folder, *folder.parents]
    projects = (each for each in around if any(exists(each / name) for name in _PROJECT_FILES))
    roots = (next(projects, None), repository_root(folder), cwd, Path.cwd())
    candidates = [each for each in around if each in roots and not is_shared_folder(each)]
    return candidates[-1] if candidates else folder


def is_shared_folder(folder: Path) -> bool:
    """Whether the folder holds far more than one project, as the home folder does."""
    shared = [Path.home().resolve()]
    with contextlib.suppress(OSError):
        shared.append(Path(tempfile.gettempdir()).resolve())
    return any(each.is_relative_to(folder) for each in shared)


def repository_root(folder: Path) -> Path | None:
    return next((each for each in (folder, *folder.parents) if exists(each / ".git")), None)


def borrowed_git(root: Path, reader: Reader, *, is_whole: bool) -> Tree:
    """Returns a .git folder that reads the real one's objects, and writes only to itself.

    Unless the work tree `is_whole`, the index is left out, or `git status` would see deleted files.
    """
    git = root / ".git"
    try:
        # In a submodule or a linked work tree, .git is a file that points to the folder.
        own = _follow(git) if git.is_file() else git
        common = _follow(own / "commondir") if exists(own / "commondir") else own
        config = (common / "config").read_bytes()
    except OSError:
        return Tree(left_out={git: Outline(is_folder=True)})
    config = re.sub(rb"(?m)^\s*worktree\s*=.*\n", b"", config)
    files = {
        git / "config": File(config + _TRUST_SIZE_AND_TIME),
        git / "objects/info/alternates": File(os.fsencode(common / "objects") + b"\n"),
    }
    own_files = ["HEAD", "index"] if is_whole else ["HEAD"]
    for folder, names in ((own, own_files), (common, _SHARED_BY_WORK_TREES)):
        found = reader.whole_if_they_fit(folder / name for name in names)
        files |= {git / path.relative_to(folder): file for path, file in found.files.items()}
    return Tree(
        files,
        folders={git / "refs": None},
        left_out={} if is_whole else {git / "index": Outline(size=1024)},
    )


def _follow(pointer: Path) -> Path:
    target = os.fsdecode(pointer.read_bytes()).removeprefix("gitdir:").strip()
    return (pointer.parent / target).resolve()


def _likely_needed(target: Target, names: QuotedPaths) -> set[Path]:
    folder = target.entry.script.parent
    above = _folders_above(folder) if names.look_upward else []
    needed: set[Path] = set()
    for base in (folder, target.entry.cwd, *above):
        needed.update(names.found_from(base).values())
    if above:  # The script may put one of these folders on sys.path.
        needed.update(imported_files(target.text, folder, [folder, *above]))
    if isinstance(target.entry, PytestFile):
        needed.update(read_by_pytest(folder))
    return needed - target.tree.files.keys()


def _folders_above(folder: Path) -> list[Path]:
    """Returns the folders to which `..` and `.parent` are likely to lead."""
    root = project_root(folder, folder)
    within_project = [each for each in folder.parents if each.is_relative_to(root)]
    near = [each for each in folder.parents[:_LEVELS_ABOVE] if each != each.parent]
    return list(dict.fromkeys([*near, *within_project]))


class _Neighbourhood:
    """Decides which files around a script are copied, and which get only an outline."""

    def __init__(self, reader: Reader, on_the_way: Collection[Path]) -> None:
        """The folders `on_the_way` to what the script needs are opened however large they are."""
        self._reader = reader
        self._on_the_way = on_the_way
        self._opened: set[Path] = set()
        self._copied: list[Path] = []
        self._left_out: list[Path] = []
        self._size_left = 0
        self._count_left = 0

    def copy_while_small(self, start: Path) -> None:
        """Copies up to the limits, the nearest folders first and hidden folders last."""
        self._size_left, self._count_left = _SMALL_SIZE, _SMALL_COUNT
        plain: deque[Path] = deque([start])
        hidden: deque[Path] = deque()
        while plain or hidden:
            folder = plain.popleft() if plain else hidden.popleft()
            for inner in self._open(folder):
                queue = hidden if is_hidden_folder(inner) else plain
                queue.append(inner)

    def only_list(self, folder: Path) -> None:
        entries = self._reader.listing(folder)
        if folder != folder.parent and len(entries) <= _MOST_ENTRIES_ABOVE:
            self._left_out += entries

    def tree(self) -> Tree:
        return Tree(left_out=outlines(self._left_out)) | self._reader.tree(self._copied)

    def _open(self, folder: Path) -> list[Path]:
        """Takes a folder's files, and returns its subfolders."""
        if folder in self._opened:
            return []
        entries = self._reader.listing(folder)
        most_entries = max(self._count_left + _MOST_OUTLINED, 0)
        if folder not in self._on_the_way and len(entries) > most_entries:
            self._left_out.append(folder)
            return []
        self._opened.add(folder)
        self._copied.append(folder)
        folders = [entry for entry in entries if entry.is_dir()]
        files = [entry for entry in entries if not entry.is_dir()]
        if len(files) <= self._count_left or folder in self._on_the_way:
            self._take_files(files)
        else:  # A part of a data set is of no use.
            self._left_out += files
            self._count_left -= len(files)
        self._count_left -= len(folders)
        return folders

    def _take_files(self, files: Iterable[Path]) -> None:
        for size, file in sorted((file_size(file), file) for file in files):
            if self._count_left > 0 and size <= self._size_left:
                self._copied.append(file)
                self._size_left -= size
            else:
                self._left_out.append(file)
            self._count_left -= 1
