"""Runs a module, and prints which of torchmatrix's lines ran.

Tracing would double the time of each command that a test runs, and cannot follow the worker into
other Pythons, into forks that are killed, or under explain's own trace function. So each statement
first sets a byte in shared memory. The harness gets such code as its cached bytecode, and the
worker as a copy of its source.
"""

import ast
import ctypes
import importlib.util
import marshal
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import coverage

from tests.harness import ROOT

PACKAGE = ROOT / "matrix"
WORKER = PACKAGE / "worker"
MOST_MARKS = 1 << 20
OPEN_MARKS = """
import ctypes
_attach = ctypes.CDLL(None).shmat
_attach.restype = ctypes.c_ssize_t
_address = _attach({segment}, None, 0)
if _address == -1:  # in a container
    _marks = bytearray({count})
else:
    _marks = (ctypes.c_ubyte * {count}).from_address(_address)
"""
# PEP 552's header for bytecode that Python takes without comparing it to the source.
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


class Marker(ast.NodeTransformer):
    def __init__(self, file, lines, openings):
        """Adds the file and line of each mark to `lines`."""
        self.file = file
        self.openings = openings
        self.lines = lines

    def visit(self, node):
        self.generic_visit(node)
        if isinstance(node, ast.ExceptHandler):
            node.body.insert(0, self.mark(node.lineno))
        if isinstance(node, ast.match_case):
            node.body.insert(0, self.mark(node.pattern.lineno))
        if not isinstance(node, ast.stmt) or node in self.openings:
            return node
        decorators = getattr(node, "decorator_list", [])
        return [*(self.mark(each.lineno) for each in (*decorators, node)), node]

    def mark(self, line):
        self.lines.append((str(self.file), line))
        statement = ast.parse(f"_marks[{len(self.lines) - 1}] = 1").body[0]
        return ast.increment_lineno(statement, line - 1)


def openings_in(module):
    """The statements that nothing may precede."""
    for node in ast.walk(module):
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            yield node
        elif isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            yield node.body[0]


def marked(file, get_marks, lines):
    """The file's syntax tree, with `get_marks` as its first statements."""
    module = ast.parse(file.read_text())
    openings = set(openings_in(module))
    Marker(file, lines, openings).visit(module)
    start = len(openings.intersection(module.body))
    module.body[start:start] = ast.parse(get_marks).body
    return module


def write_marked_worker(folder, open_marks, lines):
    for file in WORKER.rglob("*.py"):
        relative = file.relative_to(WORKER)
        module = marked(file, f"from {'.' * len(relative.parts)}_opened import _marks", lines)
        (folder / relative).parent.mkdir(parents=True, exist_ok=True)
        (folder / relative).write_text(ast.unparse(module))
    (folder / "_opened.py").write_text(open_marks)


def write_marked_bytecode(folder, open_marks, lines):
    """Lays it out as Python expects under PYTHONPYCACHEPREFIX."""
    for file in PACKAGE.rglob("*.py"):
        get_marks = open_marks if file == PACKAGE / "__init__.py" else "from matrix import _marks"
        code = compile(marked(file, get_marks, lines), file, "exec", dont_inherit=True)
        cached = folder / file.relative_to("/").with_suffix(f".{sys.implementation.cache_tag}.pyc")
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(UNCHECKED_HEADER + marshal.dumps(code))


def report(lines, marks):
    ran = defaultdict(list)
    for index, (file, line) in enumerate(lines):
        if marks[index]:
            ran[file].append(line)
    measured = coverage.Coverage(data_file=None)
    measured.get_data().add_lines(ran)
    measured.report([str(file) for file in PACKAGE.rglob("*.py")])


def shared_marks():
    """The code that opens them, and the marks themselves.

    They are in no file, since a cell may not write to one.
    """
    libc = ctypes.CDLL(None)
    segment = libc.shmget(0, ctypes.c_size_t(MOST_MARKS), 0o666)
    open_marks = OPEN_MARKS.format(segment=segment, count=MOST_MARKS)
    opened = {}
    exec(open_marks, opened)
    libc.shmctl(segment, 0, None)  # it goes with the last process that has it
    return open_marks, opened["_marks"]


def main():
    with tempfile.TemporaryDirectory() as name:
        worker, bytecode = Path(name, "worker"), Path(name, "bytecode")
        open_marks, marks = shared_marks()
        lines = []
        write_marked_worker(worker, open_marks, lines)
        write_marked_bytecode(bytecode, open_marks, lines)
        variables = os.environ | {
            "TORCHMATRIX_WORKER_SOURCE": str(worker),
            "PYTHONPYCACHEPREFIX": str(bytecode),
        }
        tests = subprocess.run([sys.executable, "-m", *sys.argv[1:]], env=variables)
        report(lines, bytes(marks))
    sys.exit(tests.returncode)


if __name__ == "__main__":
    main()
