"""The edits that can be offered for an error without a run."""

import contextlib
import re
from pathlib import Path

from matrix.catalog.changes import Change
from matrix.engine.upgrading.drafts import Choices, Drafter, RunFacts
from matrix.source.writes import SuspectWrite, steps_before_a_backward, writes_after
from matrix.targets.entries import Entry
from matrix.targets.patch import Files, Location, Patch
from matrix.targets.target import Target
from matrix.targets.tree import File, Tree

_USUAL_IMPORTS = (
    "import collections, inspect, random, scipy.misc, time, torch, torchvision, yaml, numpy\n"
    "import numpy as np, torch.nn as nn, torch.nn.functional as F\n"
    "from PIL import Image; from scipy import misc; from torch import optim\n"
    "from torch.optim import lr_scheduler; from torchvision import transforms\n"
)
_LONGEST_HELPER = 12
_NODE = re.compile(r"output \d+ of (\w+?)(?:Backward\d*)?\b")
_VIEWS_OF_A_WEIGHT = ("T", "AsStrided", "Unsqueeze")


def edits_for(
    files: Files, change: Change, place: tuple[Location, int] | None
) -> tuple[Patch, list[tuple[Location, int]]]:
    """Returns the rule's patch and its places. The error stands in for a run of its own line."""
    facts = RunFacts()
    drafter = Drafter(Patch(files), {}, facts)
    drafter.old = {change.package: "0"}
    if place and place[0] in drafter.files:
        location, line = place
        for match in drafter.files[location].matches:
            if line in (match.line, getattr(match.node, "lineno", None)):
                facts.on_the_new[location, match.key].add("matters")
    draft = drafter.draft(Choices(only=frozenset([change.id])).with_last_resorts([change.id]))
    return draft.patch, [(edit.location, edit.line) for edit in draft.edits]


def edited_line(source: str, change: Change) -> str:
    """What the rule makes of one line of a traceback, with the function that it then needs."""
    code = f"{_USUAL_IMPORTS}{source}\n"
    edited, _ = _edited(code, change, code.count("\n"))
    lines = edited.removeprefix(_USUAL_IMPORTS).strip()
    is_short = edited.startswith(_USUAL_IMPORTS) and lines.count("\n") <= _LONGEST_HELPER
    return lines if is_short else ""


def edited_fragment(code: str, change: Change) -> tuple[str, list[int]]:
    """Returns the edited code without the gaps that its prose has left, and the edited lines."""
    edited, lines = _edited(code, change, None)
    return re.sub(r"\n{4,}", "\n\n", edited).strip(), lines


def _edited(code: str, change: Change, line: int | None) -> tuple[str, list[int]]:
    path = Path("/fragment.py")
    files = Files(Target(Entry(path, path.parent), Tree({path: File(code.encode())})))
    assert files.script
    patch, places = edits_for(files, change, (files.script, line) if line else None)
    edited = patch.changes.get(files.script)
    return edited.code if edited else "", [number for _, number in places]


def writes_that_fit(files: Files, message: str) -> list[tuple[Location, SuspectWrite]]:
    """For an in-place error. A tensor that no operation has made is a weight."""
    node = _NODE.search(message)
    if not node and "is at version" not in message:
        return []
    writes = []
    for location in files.modules:
        file = files.read(location)
        assert file
        with contextlib.suppress(SyntaxError, ValueError, RecursionError):
            if node and node[1] not in _VIEWS_OF_A_WEIGHT:
                found = writes_after(node[1], file.code)
            else:
                found = steps_before_a_backward(file.code)
            writes += [(location, write) for write in found]
    return writes
