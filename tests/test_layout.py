"""The rules of docs/development.md that a reader of one file cannot check."""

import ast
import re
import subprocess
import sys

import pytest

from tests.harness import AFTER_RELU, ROOT

ORDER = [
    "catalog",
    "issues",
    "source",
    "targets",
    "plan",
    "judge",
    "results",
    "backends",
    "lab",
    "analysis",
    "report",
    "tools",
    "cli",
]


def imports_of(package):
    for file in (ROOT / "matrix" / package).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module
            elif isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("package", ORDER)
def test_imports_go_one_way(package):
    later = (
        "torch",
        "matrix.worker",
        *(f"matrix.{name}" for name in ORDER[ORDER.index(package) + 1 :]),
    )
    assert [module for module in imports_of(package) if module.startswith(later)] == []


def test_the_worker_imports_nothing_of_the_harness():
    assert [module for module in imports_of("worker") if module.startswith("matrix")] == []


@pytest.mark.slow
def test_the_example_tool_in_the_docs_works(torchmatrix):
    (code,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs" / "development.md").read_text(), re.DOTALL
    )
    lines = [
        "import torch",
        "y = torch.ones(2, requires_grad=True).relu()",
        "print(y)",
        "y += 1",
        "y.sum().backward()",
    ]
    torchmatrix.write("bug.py", "\n".join(lines))
    assert AFTER_RELU in code
    output = subprocess.check_output(
        [sys.executable, "-c", code], cwd=torchmatrix.folder, env=torchmatrix.environment()
    )
    assert output == b"line 3 is not needed\n"
