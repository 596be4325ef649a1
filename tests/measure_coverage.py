"""Runs a module under coverage, and prints the report with the worker's lines included.

The worker runs where coverage cannot: in other Pythons, in forks that are killed, and under explain's own trace
function. So the tests are given a copy of it in which each statement first sets a byte in a shared file.
"""

import ast
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import coverage

from tests.harness import ROOT

WORKER = ROOT / "matrix" / "worker"
OPEN_MARKS = """
import mmap
try:
    with open({path!r}, "r+b") as file:
        marks = mmap.mmap(file.fileno(), 0)
except OSError:  # in a container
    marks = bytearray({count})
"""


class Marker(ast.NodeTransformer):
    def __init__(self, file, lines):
        """Adds the file and line of each mark to `lines`."""
        self.file = file
        self.lines = lines

    def visit(self, node):
        self.generic_visit(node)
        if isinstance(node, ast.ExceptHandler):
            node.body.insert(0, self.mark(node.lineno))
        if not isinstance(node, ast.stmt) or is_future_import(node) or is_docstring(node):
            return node
        decorators = getattr(node, "decorator_list", [])
        return [*(self.mark(each.lineno) for each in (*decorators, node)), node]

    def mark(self, line):
        self.lines.append((self.file, line))
        return ast.parse(f"_marks[{len(self.lines) - 1}] = 1").body[0]


def is_future_import(node):
    return isinstance(node, ast.ImportFrom) and node.module == "__future__"


def is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def write_marked_worker(folder, marks_file):
    """Gives the file and line that each byte of the marks stands for."""
    lines = []
    for file in WORKER.rglob("*.py"):
        relative = file.relative_to(WORKER)
        module = Marker(str(file), lines).visit(ast.parse(file.read_text()))
        opening = [node for node in module.body if is_future_import(node)]
        rest = [node for node in module.body if not is_future_import(node)]
        module.body = [
            *opening,
            *ast.parse(f"from {'.' * len(relative.parts)}_marks import marks as _marks").body,
            *rest,
        ]
        (folder / relative).parent.mkdir(parents=True, exist_ok=True)
        (folder / relative).write_text(ast.unparse(module))
    (folder / "_marks.py").write_text(OPEN_MARKS.format(path=str(marks_file), count=len(lines)))
    marks_file.write_bytes(bytes(len(lines)))
    return lines


def add_worker_lines(data, lines, marks):
    ran = defaultdict(list)
    for (file, line), mark in zip(lines, marks, strict=True):
        if mark:
            ran[file].append(line)
    data.add_lines(ran)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        lines = write_marked_worker(folder / "worker", folder / "marks")
        os.environ["COVERAGE_FILE"] = str(folder / "coverage")
        variables = os.environ | {"TORCHMATRIX_WORKER_SOURCE": str(folder / "worker")}
        tests = subprocess.run([sys.executable, "-m", "coverage", "run", "-m", *sys.argv[1:]], env=variables)
        measured = coverage.Coverage()
        measured.combine()
        add_worker_lines(measured.get_data(), lines, (folder / "marks").read_bytes())
        measured.report()
    sys.exit(tests.returncode)


if __name__ == "__main__":
    main()
