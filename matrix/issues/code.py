"""Finds the Python in an issue, and chooses the pieces that together are its repro."""

import ast
import builtins
import re
import symtable
import textwrap
import warnings
from dataclasses import dataclass, field
from functools import cached_property

from matrix.issues.markdown import Block

_PROMPT = re.compile(r"\s*(?:>>>|In \[\d*\]:)(?!>) ?")
_CONTINUATION = re.compile(r"\s*\.{3,}:(?: |$)|\s*\.\.\.(?: |$)")
_RAISED = re.compile(r"(?m)^([\w.]*(?:Error|Exception))\b")
_LEAVES = re.compile(r"(?:exit|quit)(?:\(\))?\s*")
SLIPS = ("NameError", "SyntaxError", "IndentationError")
"""What a slip of the fingers raises. A session goes on after it, and a script would not."""


def first_prompt(lines: list[str]) -> int | None:
    return next((index for index, line in enumerate(lines) if _PROMPT.match(line)), None)


def without_prompted_lines(lines: list[str]) -> list[str]:
    return ["" if _PROMPT.match(line) else line for line in lines]


def typed_lines(lines: list[str]) -> list[str]:
    """Each in its place, up to the first that raised. Raises ValueError for a session that doctest cannot read."""
    import doctest  # slow to import

    typed = [""] * len(lines)
    for example in doctest.DocTestParser().get_examples("\n".join(map(_with_plain_prompt, lines))):
        raised = _RAISED.findall(example.want)
        if _LEAVES.fullmatch(example.source) or (raised and raised[-1] in SLIPS):
            continue
        source = example.source.removesuffix("\n").split("\n")
        typed[example.lineno : example.lineno + len(source)] = source
        if raised:
            break
    return typed


def _with_plain_prompt(line: str) -> str:
    if prompt := _PROMPT.match(line):
        return f">>> {line[prompt.end() :]}"
    if prompt := _CONTINUATION.match(line):
        return f"... {line[prompt.end() :]}"
    return line


_LAYERS = ("Module", "Parameter", "Sequential", "Linear", "Conv2d", "ReLU")
_STANDARD_MODULES = (
    *(
        "argparse",
        "collections",
        "copy",
        "functools",
        "gc",
        "io",
        "itertools",
        "json",
        "math",
        "os",
        "pickle",
    ),
    *("random", "re", "sys", "tempfile", "time", "unittest", "warnings"),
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
    **{
        name: f"from torch.utils.data import {name}"
        for name in ("DataLoader", "Dataset", "TensorDataset")
    },
    "np": "import numpy as np",
    "numpy": "import numpy",
    "torchvision": "import torchvision",
    "OrderedDict": "from collections import OrderedDict",
    "deepcopy": "from copy import deepcopy",
    "partial": "from functools import partial",
    **{
        name: f"from typing import {name}"
        for name in ("Any", "Dict", "List", "Optional", "Tuple", "Union")
    },
    **{name: f"import {name}" for name in _STANDARD_MODULES},
}
"""By the name that each defines."""


_PYTHON = ("python", "py", "python3", "py3", "pycon", "ipython", "ipython3")
_SHELLS = ("sh", "bash", "shell", "zsh", "console", "bat", "cmd", "powershell", "dockerfile")
_IMPORTS_TORCH = re.compile(r"(?m)^(?:import|from) torch\b")
_LOOKS_LIKE_CODE = re.compile(
    r"(?m)^\s*(?:import \w|from [\w.]+ import |def \w+\(|class \w+[(:]|\w+ = \S)"
)
_STARTS_OUTPUT = re.compile(
    r"\s*(?:Traceback \(most|-{20,}$|File \".*\", line \d|Collecting environment)|[\w.]*(?:Error|Exception): "
    r"|(?:Outputs?|Results?):\s*$|tensor\(|Segmentation fault|Fatal Python error|\S+:\d+: \w*Warning: "
)
_NOTEBOOK_COMMAND = re.compile(r"(?:![a-z]|%{1,2}[a-z]|pip3? install )")
_INTRODUCES_OUTPUT = re.compile(
    r"(?i)\b(?:outputs?|prints?|printed|results?|logs?|returns|gives|I get)\W*$"
)
_PRINTED_AS_CALLS = re.compile(r"tensor|array|device|torch\.Size|torch\.return_types\.\w+|[A-Z]\w*")
_ALWAYS_THERE = {*vars(builtins), "__file__", "__builtins__", "__class__", "exit", "quit"}
_MOST_LINES_OF_PROSE_TRIED = 20


class NotRunnable(Exception):
    """A block that seems to be meant as code. The message says why it is left out."""


@dataclass(frozen=True)
class Snippet:
    block: Block
    lines: dict[int, str]
    """Its code, by the number of the line in the file."""

    @cached_property
    def code(self) -> str:
        return "\n".join(self.lines.values())

    @property
    def span(self) -> str:
        first, last = min(self.lines), max(self.lines)
        return str(first) if first == last else f"{first}-{last}"

    @property
    def imports_torch(self) -> bool:
        return bool(_IMPORTS_TORCH.search(self.code))

    @cached_property
    def runs_something(self) -> bool:
        """More than imports and definitions."""
        idle = ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef
        return not all(isinstance(statement, idle) for statement in _parse(self.code).body)

    @cached_property
    def defines(self) -> set[str]:
        symbols = self._table.get_symbols()
        return {
            symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()
        }

    @cached_property
    def needs(self) -> set[str]:
        """The global names that it uses and does not define."""
        used: set[str] = set()
        tables = [self._table]
        while tables:
            table = tables.pop()
            tables += table.get_children()
            used |= {
                each.get_name()
                for each in table.get_symbols()
                if each.is_referenced() and each.is_global()
            }
        return used - self.defines - _ALWAYS_THERE

    @cached_property
    def _table(self) -> symtable.SymbolTable:
        with warnings.catch_warnings(action="ignore"):
            return symtable.symtable(self.code, "issue", "exec")


def snippet_in(block: Block, *, may_end_in_prose: bool = False) -> Snippet | None:
    """None for a block that is not code. Raises NotRunnable."""
    lines = textwrap.dedent("\n".join(block.lines).replace("\xa0", " ")).split("\n")
    is_session = _is_session(lines)
    try:
        lines = typed_lines(lines) if is_session else _without_output(lines)
    except ValueError as problem:
        raise NotRunnable("it cannot be read as a session") from problem
    lines = ["" if _NOTEBOOK_COMMAND.match(line) else line for line in lines]
    if may_end_in_prose and not is_session:
        lines = _without_closing_prose(lines)
    code = "\n".join(lines)
    if not is_session and not _is_labelled_as_code(block, code):
        return None
    if problem_in_code := syntax_error(code):
        if block.language in _PYTHON or is_session or _LOOKS_LIKE_CODE.search(code):
            line = block.start + (problem_in_code.lineno or 1) - 1
            raise NotRunnable(f"line {line} is not valid Python ({problem_in_code.msg})")
        return None
    is_surely_code = is_session or block.language in _PYTHON
    if not any(
        _is_code(statement, is_surely_code=is_surely_code) for statement in _parse(code).body
    ):
        return None
    filled = [index for index, line in enumerate(lines) if line.strip()]
    return Snippet(
        block, {block.start + index: lines[index] for index in range(filled[0], filled[-1] + 1)}
    )


def syntax_error(code: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(
                code, "issue", "exec", dont_inherit=True
            )  # unlike ast.parse, it sees a stray `return`
    except SyntaxError as problem:
        return problem
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError("too deeply nested")
    return None


def _parse(code: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(code)


def _is_session(lines: list[str]) -> bool:
    """Some people write a script, and mark what it prints with >>>. Others have a doctest in a docstring."""
    prompt = first_prompt(lines)
    return prompt is not None and not _LOOKS_LIKE_CODE.search("\n".join(lines[:prompt]))


def _is_labelled_as_code(block: Block, code: str) -> bool:
    if block.language in _PYTHON:
        return True
    is_plainly_python = bool(_IMPORTS_TORCH.search(code))
    if block.language in _SHELLS:
        if is_plainly_python:
            raise NotRunnable(f"it is marked as {block.language}")
        return False
    return is_plainly_python or not (
        block.language or _INTRODUCES_OUTPUT.search(block.lead_in[-100:] or block.heading)
    )


def _without_output(lines: list[str]) -> list[str]:
    """What the code gave is often pasted right below it."""
    if not syntax_error("\n".join(lines)) and not any(line.startswith("tensor(") for line in lines):
        return lines
    end = next((index for index, line in enumerate(lines) if _STARTS_OUTPUT.match(line)), None)
    return without_prompted_lines(lines[:end])


def _without_closing_prose(lines: list[str]) -> list[str]:
    """With no fence, the code ends at the first paragraph that is not Python."""
    for _ in range(_MOST_LINES_OF_PROSE_TRIED):
        problem = syntax_error("\n".join(lines))
        if problem is None:
            break
        index = min(problem.lineno or 1, len(lines)) - 1
        is_in_the_code = isinstance(problem, IndentationError) or _LOOKS_LIKE_CODE.match(
            lines[index]
        )
        if is_in_the_code:
            break
        lines = lines[:index]
    while lines and re.fullmatch(
        r"\s*[\w.]*(?:: .*)?", lines[-1]
    ):  # "Thanks" and "OS: Linux" are valid Python
        lines = lines[:-1]
    return lines


def _is_code(statement: ast.stmt, *, is_surely_code: bool) -> bool:
    """Much output is valid Python too: tensor([1.]), loss=0.5, numpy==1.26, lr: 0.1."""
    if isinstance(statement, ast.Expr):
        called = [
            ast.unparse(node.func) for node in ast.walk(statement) if isinstance(node, ast.Call)
        ]
        is_printed = all(map(_PRINTED_AS_CALLS.fullmatch, called))
        return not is_printed or (
            is_surely_code and isinstance(statement.value, ast.BinOp | ast.Subscript)
        )
    if isinstance(statement, ast.AnnAssign):
        return statement.value is not None
    if isinstance(statement, ast.Assign) and not is_surely_code:
        return _is_code(ast.Expr(statement.value), is_surely_code=True)
    return True


_SAYS_IT_FAILS = re.compile(
    r"(?i)\b(?:fail|crash|break|broke|raise|throw|repro|trigger|segfault|no longer|stop)"
    r"|(?<!no )(?<!without )(?<!without an )(?<!the )\berror|(?:not|n't) work"
)
_SAYS_IT_IS_ANOTHER = re.compile(
    r"(?i)work-? ?around|\b(?:fix|fixes|fixed|solution|solve[sd]|works|fine|instead|avoids?|goes away|suggest\w*)\b"
    r"|\b(?:no|without|without an) error"
)
_NAMES_A_VERSION = re.compile(r"\d\.\d")
_HEADS_ANOTHER = re.compile(
    r"(?i)work-? ?around|\b(?:fix|solution|alternatives?)\b|^expected(?!.*actual)"
)


@dataclass
class Repro:
    snippets: list[Snippet] = field(default_factory=list)
    defined: set[str] = field(default_factory=set)
    statements: set[str] = field(default_factory=set)

    def add(self, snippet: Snippet) -> None:
        self.snippets.append(snippet)
        self.defined |= snippet.defines
        self.statements |= _statements(snippet)

    @property
    def undefined(self) -> set[str]:
        """Names that it uses, and that neither its text nor a usual import gives."""
        if any("import *" in snippet.code for snippet in self.snippets):
            return set()
        return (
            {name for snippet in self.snippets for name in snippet.needs}
            - self.defined
            - USUAL_IMPORTS.keys()
        )

    @property
    def runs_something(self) -> bool:
        return any(snippet.runs_something for snippet in self.snippets)


def choose_repro(
    snippets: list[Snippet], quoted_lines: set[str]
) -> tuple[Repro, list[tuple[Snippet, str]]]:
    """With the pieces that are left out, and why. `quoted_lines` are the source lines in the issue's tracebacks."""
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
    left_out += [
        (snippet, "it is another script") for repro in repros for snippet in repro.snippets
    ]
    reasons = {min(snippet.lines): (snippet, reason) for snippet, reason in reversed(left_out)}
    return best, [
        reasons[line] for line in sorted(reasons) if reasons[line][0] not in best.snippets
    ]


def _is_an_aside(snippet: Snippet) -> bool:
    sentence = _last_sentence(snippet)
    if (
        _HEADS_ANOTHER.search(snippet.block.heading) and len(snippet.block.heading.split()) <= 4
    ):  # not a title
        return True
    # "This works on 1.8:" introduces the repro itself.
    is_about_the_repro = _SAYS_IT_FAILS.search(sentence) or _NAMES_A_VERSION.search(sentence)
    return bool(_SAYS_IT_IS_ANOTHER.search(sentence)) and not is_about_the_repro


def _last_sentence(snippet: Snippet) -> str:
    return re.split(r"[.!?]\s+(?=\S)", snippet.block.lead_in[-300:])[-1]


def _starts_anew(snippet: Snippet, repro: Repro) -> bool:
    stands_alone = snippet.needs <= USUAL_IMPORTS.keys() and snippet.runs_something
    does_it_again = snippet.imports_torch or (snippet.defines and snippet.defines <= repro.defined)
    follows_an_excerpt = bool(repro.undefined - snippet.defines)
    return stands_alone and repro.runs_something and bool(does_it_again or follows_an_excerpt)


def _why_no_part(snippet: Snippet, repro: Repro, asides: list[Snippet]) -> str | None:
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
    """As in "This works: ... but then this fails: ...", where the second block goes on from the first."""
    for snippet in reversed(snippets):
        is_needed = snippet.defines & repro.undefined and snippet not in repro.snippets
        if is_needed and min(snippet.lines) < min(repro.snippets[-1].lines):
            repro.add(snippet)
            repro.snippets.sort(key=lambda each: min(each.lines))


def _merit(repro: Repro, quoted_lines: set[str]) -> tuple[bool, ...]:
    """Of equals, the first is taken."""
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
