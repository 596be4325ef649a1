"""Chooses the snippets of an issue that together are its repro."""

import re
from dataclasses import dataclass, field

from matrix.issues.code import Snippet

_LAYERS = ("Module", "Parameter", "Sequential", "Linear", "Conv2d", "ReLU")
_DATA_CLASSES = ("DataLoader", "Dataset", "TensorDataset")
_TYPES = ("Any", "Dict", "List", "Optional", "Tuple", "Union")
_STANDARD_MODULES = (
    *("argparse", "collections", "copy", "functools", "gc", "io", "itertools", "json", "math"),
    *("os", "pickle", "random", "re", "sys", "tempfile", "time", "unittest", "warnings"),
)
USUAL_IMPORTS = {
    "torch": "import torch",
    "nn": "import torch.nn as nn",
    "F": "import torch.nn.functional as F",
    "optim": "import torch.optim as optim",
    "autograd": "import torch.autograd as autograd",
    "dist": "import torch.distributed as dist",
    "Tensor": "from torch import Tensor",
    "Variable": "from torch.autograd import Variable",
    "Function": "from torch.autograd import Function",
    **{name: f"from torch.nn import {name}" for name in _LAYERS},
    **{name: f"from torch.utils.data import {name}" for name in _DATA_CLASSES},
    "np": "import numpy as np",
    "numpy": "import numpy",
    "torchvision": "import torchvision",
    "OrderedDict": "from collections import OrderedDict",
    "deepcopy": "from copy import deepcopy",
    "partial": "from functools import partial",
    **{name: f"from typing import {name}" for name in _TYPES},
    **{name: f"import {name}" for name in _STANDARD_MODULES},
}
"""The imports that people leave out, keyed by the name that each defines."""

_SAYS_IT_FAILS = re.compile(
    r"(?i)\b(?:fail|crash|break|broke|raise|throw|repro|trigger|segfault|no longer|stop)"
    r"|(?<!no )(?<!without )(?<!without an )(?<!the )\berror|(?:not|n't) work"
)
_SAYS_IT_IS_ANOTHER = re.compile(
    r"(?i)work-? ?around|\b(?:fix|fixes|fixed|solution|solve[sd]|works|fine|instead|avoids?"
    r"|goes away|suggest\w*)\b"
    r"|\b(?:no|without|without an) error"
)
_NAMES_A_VERSION = re.compile(r"\d\.\d")
_HEADS_ANOTHER = re.compile(
    r"(?i)work-? ?around|\b(?:fix|solution|alternatives?)\b|^expected(?!.*actual)"
)


@dataclass
class Repro:
    """Snippets that run one after the other, as one script."""

    snippets: list[Snippet] = field(default_factory=list)
    defined: set[str] = field(default_factory=set)
    statements: set[str] = field(default_factory=set)

    def add(self, snippet: Snippet) -> None:
        self.snippets.append(snippet)
        self.defined |= snippet.defines
        self.statements |= _statements(snippet)

    @property
    def undefined(self) -> set[str]:
        """The names that it uses, and that neither its code nor a usual import defines."""
        if any("import *" in snippet.code for snippet in self.snippets):
            return set()
        needed = {name for snippet in self.snippets for name in snippet.needs}
        return needed - self.defined - USUAL_IMPORTS.keys()

    @property
    def runs_something(self) -> bool:
        return any(snippet.runs_something for snippet in self.snippets)

    @property
    def only_defines(self) -> bool:
        code = "\n".join(snippet.code for snippet in self.snippets)
        defines = re.search(r"(?m)^(?:def (?!test)|class (?!Test))", code)
        return bool(defines) and not self.runs_something

    @property
    def is_an_aside(self) -> bool:
        return all(map(_is_an_aside, self.snippets))


def choose_repro(
    snippets: list[Snippet], quoted_lines: set[str]
) -> tuple[Repro, list[tuple[Snippet, str]]]:
    """Returns the repro, and each snippet that is left out with the reason.

    `quoted_lines` are the source lines in the issue's tracebacks.
    """
    asides = [snippet for snippet in snippets if _is_an_aside(snippet)]
    if not any(snippet.runs_something for snippet in snippets if snippet not in asides):
        asides = []
    left_out = [(snippet, "it reads as a workaround, or as code that works") for snippet in asides]
    repros = [Repro()]
    for snippet in snippets:
        if snippet in asides:
            continue
        if _starts_anew(snippet, repros[-1]):
            repros.append(Repro())
        if reason := _why_no_part(snippet, repros[-1], asides):
            left_out.append((snippet, reason))
        else:
            repros[-1].add(snippet)

    for repro in repros:
        _add_what_it_builds_on(repro, snippets)
    best = max(repros, key=lambda repro: _merit(repro, quoted_lines))
    for repro in repros:
        left_out += [(snippet, "it is another script") for snippet in repro.snippets]
    first_reasons: dict[int, tuple[Snippet, str]] = {}
    for snippet, reason in left_out:
        if snippet not in best.snippets:
            first_reasons.setdefault(min(snippet.lines), (snippet, reason))
    return best, [first_reasons[line] for line in sorted(first_reasons)]


def _is_an_aside(snippet: Snippet) -> bool:
    """Whether it is introduced as a workaround, or as code that works."""
    heading = snippet.block.heading
    is_a_title = len(heading.split()) > 4
    if _HEADS_ANOTHER.search(heading) and not is_a_title:
        return True
    sentence = _last_sentence(snippet)
    # "This works on 1.8:" introduces the repro itself.
    is_about_the_repro = _SAYS_IT_FAILS.search(sentence) or _NAMES_A_VERSION.search(sentence)
    return bool(_SAYS_IT_IS_ANOTHER.search(sentence)) and not is_about_the_repro


def _last_sentence(snippet: Snippet) -> str:
    return re.split(r"[.!?]\s+(?=\S)", snippet.block.lead_in[-300:])[-1]


def _starts_anew(snippet: Snippet, repro: Repro) -> bool:
    """Whether the snippet begins another script, rather than continuing this one."""
    stands_alone = snippet.needs <= USUAL_IMPORTS.keys() and snippet.runs_something
    does_it_again = snippet.imports_torch or (snippet.defines and snippet.defines <= repro.defined)
    follows_an_excerpt = bool(repro.undefined - snippet.defines)
    return stands_alone and repro.runs_something and bool(does_it_again or follows_an_excerpt)


def _why_no_part(snippet: Snippet, repro: Repro, asides: list[Snippet]) -> str | None:
    """Says why the snippet is no part of the repro, or returns None if it is."""
    if not repro.runs_something:
        return None
    if _statements(snippet) <= repro.statements:
        return "it repeats lines from above"
    elsewhere = {name for aside in asides for name in aside.defines}
    unknown = snippet.needs - repro.defined - elsewhere - USUAL_IMPORTS.keys()
    if unknown and not repro.undefined and not _SAYS_IT_FAILS.search(_last_sentence(snippet)):
        return f"it uses {min(unknown)}, which nothing defines"
    return None


def _add_what_it_builds_on(repro: Repro, snippets: list[Snippet]) -> None:
    """Adds the earlier snippets that define names which the repro uses.

    In "This works: ... but then this fails: ...", the second block continues the first.
    """
    for snippet in reversed(snippets):
        is_needed = snippet.defines & repro.undefined and snippet not in repro.snippets
        if is_needed and min(snippet.lines) < min(repro.snippets[-1].lines):
            repro.add(snippet)
            repro.snippets.sort(key=lambda each: min(each.lines))


def _merit(repro: Repro, quoted_lines: set[str]) -> tuple[bool, ...]:
    """Ranks a repro. Among equals, the first one in the text is taken."""
    is_said_to_fail = any(
        _SAYS_IT_FAILS.search(_last_sentence(each) or each.block.heading) for each in repro.snippets
    )
    return (
        repro.runs_something,
        not repro.undefined,
        bool(repro.statements & quoted_lines),
        is_said_to_fail,
    )


def _statements(snippet: Snippet) -> set[str]:
    return {line.strip() for line in snippet.lines.values()} - {""}
