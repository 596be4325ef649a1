"""Finds the Python in one block of an issue: a script, or a `>>>` session with its output."""

import ast
import builtins
import re
import symtable
import textwrap
import warnings
from dataclasses import dataclass
from functools import cached_property

from matrix.issues.markdown import Block

_PROMPT = re.compile(r"\s*(?:>>>|In \[\d*\]:)(?!>) ?")
_CONTINUATION = re.compile(r"\s*\.{3,}:(?: |$)|\s*\.\.\.(?: |$)")
_RAISED = re.compile(r"(?m)^([\w.]*(?:Error|Exception))\b")
_LEAVES = re.compile(r"(?:exit|quit)(?:\(\))?\s*")
SLIPS = ("NameError", "SyntaxError", "IndentationError")
"""The errors that a typing mistake raises. A session goes on after one, and a script would not."""

_PYTHON = ("python", "py", "python3", "py3", "pycon", "ipython", "ipython3")
_SHELLS = ("sh", "bash", "shell", "zsh", "console", "bat", "cmd", "powershell", "dockerfile")
_IMPORTS_TORCH = re.compile(r"(?m)^(?:import|from) torch\b")
_LOOKS_LIKE_CODE = re.compile(
    r"(?m)^\s*(?:import \w|from [\w.]+ import |def \w+\(|class \w+[(:]|\w+ = \S)"
)
_STARTS_OUTPUT = re.compile(
    r"\s*(?:Traceback \(most|-{20,}$|File \".*\", line \d|Collecting environment)"
    r"|[\w.]*(?:Error|Exception): "
    r"|(?:Outputs?|Results?):\s*$|tensor\(|Segmentation fault|Fatal Python error"
    r"|\S+:\d+: \w*Warning: "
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
    """The code in one block."""

    block: Block
    lines: dict[int, str]
    """Its code, keyed by line number in the file."""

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
        """Whether it has more than imports and definitions."""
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
            for symbol in table.get_symbols():
                if symbol.is_referenced() and symbol.is_global():
                    used.add(symbol.get_name())
        return used - self.defines - _ALWAYS_THERE

    @cached_property
    def needs_at_once(self) -> set[str]:
        """Those of its needs that lie outside any function."""
        return {each.get_name() for each in self._table.get_symbols()} & self.needs

    @cached_property
    def _table(self) -> symtable.SymbolTable:
        with warnings.catch_warnings(action="ignore"):
            return symtable.symtable(self.code, "issue", "exec")


def snippet_in(block: Block, *, may_end_in_prose: bool = False) -> Snippet | None:
    """Returns a block's code, or None if the block is not code.

    Raises NotRunnable if it seems to be meant as code and cannot run.
    """
    lines = textwrap.dedent("\n".join(block.lines).replace("\xa0", " ")).split("\n")
    is_session = _is_session(lines)
    try:
        lines = _typed_lines(lines) if is_session else _without_output(lines)
    except ValueError as problem:
        raise NotRunnable("it cannot be read as a session") from problem
    lines = ["" if _NOTEBOOK_COMMAND.match(line) else line for line in lines]
    if may_end_in_prose and not is_session:
        lines = _without_closing_prose(lines)
    code = "\n".join(lines)
    if not is_session and not _is_labelled_as_code(block, code):
        return None
    is_surely_code = is_session or block.language in _PYTHON
    if error := syntax_error(code):
        if is_surely_code or _LOOKS_LIKE_CODE.search(code):
            line = block.start + (error.lineno or 1) - 1
            raise NotRunnable(f"line {line} is not valid Python ({error.msg})")
        return None
    statements = _parse(code).body
    if not any(_is_code(each, is_surely_code=is_surely_code) for each in statements):
        return None
    filled = [index for index, line in enumerate(lines) if line.strip()]
    span = range(filled[0], filled[-1] + 1)
    return Snippet(block, {block.start + index: lines[index] for index in span})


def syntax_error(code: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            # Unlike ast.parse, compile sees a stray `return`.
            compile(code, "issue", "exec", dont_inherit=True)
    except SyntaxError as problem:
        return problem
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError("too deeply nested")
    return None


def _parse(code: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(code)


def _is_session(lines: list[str]) -> bool:
    """Whether a prompt comes before any code.

    A later prompt is no session: some people mark a script's output with >>>, and others have a
    doctest in a docstring.
    """
    prompt = _first_prompt(lines)
    return prompt is not None and not _LOOKS_LIKE_CODE.search("\n".join(lines[:prompt]))


def _first_prompt(lines: list[str]) -> int | None:
    """Returns the index of the first line that starts with a prompt."""
    return next((index for index, line in enumerate(lines) if _PROMPT.match(line)), None)


def _without_prompted_lines(lines: list[str]) -> list[str]:
    return ["" if _PROMPT.match(line) else line for line in lines]


def _typed_lines(lines: list[str]) -> list[str]:
    """Returns the lines that were typed in a session, up to the first one that raised.

    Each keeps its position, and all other lines become empty. Raises ValueError if doctest cannot
    read the session.
    """
    import doctest  # It is slow to import.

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


def _is_labelled_as_code(block: Block, code: str) -> bool:
    if block.language in _PYTHON:
        return True
    is_plainly_python = bool(_IMPORTS_TORCH.search(code))
    if block.language in _SHELLS:
        if is_plainly_python:
            raise NotRunnable(f"it is marked as {block.language}")
        return False
    if is_plainly_python:
        return True
    introduction = block.lead_in[-100:] or block.heading
    return not block.language and not _INTRODUCES_OUTPUT.search(introduction)


def _without_output(lines: list[str]) -> list[str]:
    """Cuts off the output, which is often pasted right below the code."""
    if not syntax_error("\n".join(lines)) and not any(line.startswith("tensor(") for line in lines):
        return lines
    end = next((index for index, line in enumerate(lines) if _STARTS_OUTPUT.match(line)), None)
    return _without_prompted_lines(lines[:end])


def _without_closing_prose(lines: list[str]) -> list[str]:
    """Ends code that has no fence at the first paragraph that is not Python."""
    for _ in range(_MOST_LINES_OF_PROSE_TRIED):
        problem = syntax_error("\n".join(lines))
        if problem is None:
            break
        index = min(problem.lineno or 1, len(lines)) - 1
        if isinstance(problem, IndentationError) or _LOOKS_LIKE_CODE.match(lines[index]):
            break  # The error is in the code itself.
        lines = lines[:index]
    # "Thanks" and "OS: Linux" are valid Python.
    while lines and re.fullmatch(r"\s*[\w.]*(?:: .*)?", lines[-1]):
        lines = lines[:-1]
    return lines


def _is_code(statement: ast.stmt, *, is_surely_code: bool) -> bool:
    """Tells code from output that is valid Python too, such as `tensor([1.])` or `lr: 0.1`."""
    if isinstance(statement, ast.Expr):
        calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call)]
        if not all(_PRINTED_AS_CALLS.fullmatch(ast.unparse(call.func)) for call in calls):
            return True
        return is_surely_code and isinstance(statement.value, ast.BinOp | ast.Subscript)
    if isinstance(statement, ast.AnnAssign):
        return statement.value is not None
    if isinstance(statement, ast.Assign) and not is_surely_code:
        return _is_code(ast.Expr(statement.value), is_surely_code=True)
    return True
