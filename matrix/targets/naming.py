"""What a script's text suggests about the files that it uses.

These guesses choose what is copied and where the script starts. What it then really misses is measured.
"""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from matrix.targets.reader import exists

_QUOTED = re.compile(r"""(?<=["'])[^"'\n]{1,200}(?=["'])""")
_WILDCARD = re.compile(r"[*?{%]")
_LOOKS_UPWARD = re.compile(r"""\.\./|["']\.\.["']|\.parents?\b|\bdirname\(|\bpardir\b|\bgit\b""")


class Names:
    """The relative paths that stand in quotes in some texts, or among a script's arguments."""

    def __init__(self, texts: Sequence[str], arguments: Iterable[str]) -> None:
        names = {name for text in texts for name in _QUOTED.findall(text)}
        names.update(argument.rpartition("=")[2] for argument in arguments)
        # A pattern or a template, as `data/*.csv`, names its folder.
        patterns = [name for name in names if _WILDCARD.search(name)]
        names.update(_WILDCARD.split(pattern)[0].rpartition("/")[0] for pattern in patterns)
        self._names = sorted(name for name in names if name.strip("./") and not name.startswith("/"))
        self.look_upward = any(map(_LOOKS_UPWARD.search, texts))
        self.mention_git = any(re.search(r"\bgit\b", text) for text in texts)

    def found_from(self, folder: Path) -> dict[str, Path]:
        paths = {name: Path(os.path.normpath(folder / name)) for name in self._names}
        return {name: path for name, path in paths.items() if exists(path) and not folder.is_relative_to(path)}

    def working_folder(self, own: Path, typed_in: Path, otherwise: Path) -> Path:
        """The script's `own` folder, or the one that the command was typed in: wherever its paths lead somewhere."""
        from_own = self.found_from(own).keys()
        from_typed = self.found_from(typed_in).keys()
        if from_typed - from_own:
            return typed_in
        if from_own - from_typed:
            return own
        return typed_in if from_typed else otherwise
