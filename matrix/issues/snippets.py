"""Decides whether a block is Python to run, as opposed to commands, output or a dump."""

import ast
import builtins
import re
import symtable
import textwrap
import warnings
from dataclasses import dataclass
from functools import cached_property

from matrix.issues.blocks import Block
from matrix.issues.sessions import first_prompt, typed_lines, without_prompted_lines

_PYTHON = ("python", "py", "python3", "py3", "pycon", "ipython", "ipython3")
_SHELLS = ("sh", "bash", "shell", "zsh", "console", "bat", "cmd", "powershell", "dockerfile")
_IMPORTS_TORCH = re.compile(r"(?m)^(?:import|from) torch\b")
_LOOKS_LIKE_CODE = re.compile(r"(?m)^\s*(?:import \w|from [\w.]+ import |def \w+\(|class \w+[(:]|\w+ = \S)")
_STARTS_OUTPUT = re.compile(
    r"\s*(?:Traceback \(most|-{20,}$|File \".*\", line \d|Collecting environment)|[\w.]*(?:Error|Exception): "
    r"|(?:Outputs?|Results?):\s*$|tensor\(|Segmentation fault|Fatal Python error|\S+:\d+: \w*Warning: "
)
_NOTEBOOK_COMMAND = re.compile(r"(?:![a-z]|%{1,2}[a-z]|pip3? install )")
_INTRODUCES_OUTPUT = re.compile(r"(?i)\b(?:outputs?|prints?|printed|results?|logs?|returns|gives|I get)\W*$")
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
        return {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}

    @cached_property
    def needs(self) -> set[str]:
        """The global names that it uses and does not define."""
        used: set[str] = set()
        tables = [self._table]
        while tables:
            table = tables.pop()
            tables += table.get_children()
            used |= {each.get_name() for each in table.get_symbols() if each.is_referenced() and each.is_global()}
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
    if not any(_is_code(statement, is_surely_code=is_surely_code) for statement in _parse(code).body):
        return None
    filled = [index for index, line in enumerate(lines) if line.strip()]
    return Snippet(block, {block.start + index: lines[index] for index in range(filled[0], filled[-1] + 1)})


def syntax_error(code: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, "issue", "exec", dont_inherit=True)  # unlike ast.parse, it sees a stray `return`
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
    return is_plainly_python or not (block.language or _INTRODUCES_OUTPUT.search(block.lead_in[-100:] or block.heading))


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
        is_in_the_code = isinstance(problem, IndentationError) or _LOOKS_LIKE_CODE.match(lines[index])
        if is_in_the_code:
            break
        lines = lines[:index]
    while lines and re.fullmatch(r"\s*[\w.]*(?:: .*)?", lines[-1]):  # "Thanks" and "OS: Linux" are valid Python
        lines = lines[:-1]
    return lines


def _is_code(statement: ast.stmt, *, is_surely_code: bool) -> bool:
    """Much output is valid Python too: tensor([1.]), loss=0.5, numpy==1.26, lr: 0.1."""
    if isinstance(statement, ast.Expr):
        called = [ast.unparse(node.func) for node in ast.walk(statement) if isinstance(node, ast.Call)]
        is_printed = all(map(_PRINTED_AS_CALLS.fullmatch, called))
        return not is_printed or (is_surely_code and isinstance(statement.value, ast.BinOp | ast.Subscript))
    if isinstance(statement, ast.AnnAssign):
        return statement.value is not None
    if isinstance(statement, ast.Assign) and not is_surely_code:
        return _is_code(ast.Expr(statement.value), is_surely_code=True)
    return True
