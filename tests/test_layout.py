"""The rules of docs/architecture.md that a reader of one file cannot check."""

import ast
import re
import subprocess
import sys
from collections import Counter

import pytest
import typer.main

from matrix.cli.commands import app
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
    "engine",
    "tools",
    "cli",
]


def source_files(part=""):
    path = ROOT / "matrix" / part
    return [path] if path.is_file() else list(path.rglob("*.py"))


def imports_of(part):
    for file in source_files(part):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom) and not node.level:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)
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


def test_only_triage_imports_other_tools():
    for path in (ROOT / "matrix" / "tools").iterdir():
        if path.stem == "triage":
            continue
        tools = {
            module.split(".")[2]
            for module in imports_of(f"tools/{path.name}")
            if module.startswith("matrix.tools.")
        }
        assert tools <= {path.stem}, path


def test_the_tools_folder_holds_only_commands():
    names = {path.stem for path in (ROOT / "matrix" / "tools").iterdir()}
    commands = typer.main.get_command(app).commands
    assert names - {"__init__", "__pycache__"} == set(commands)


def test_only_one_module_makes_a_planner():
    files = [file for file in source_files() if re.search(r"\bPlanner\(", file.read_text())]
    assert [file.name for file in files] == ["planning.py"]


@pytest.mark.parametrize(
    ("module", "slow"),
    [
        ("cli.main", "pydantic"),
        ("tools.plan", "matrix.results.record"),
        ("tools.run.command", "pandas"),
    ],
)
def test_a_command_starts_without_the_libraries_that_it_does_not_need_yet(module, slow):
    code = f"import sys, matrix.{module}; print({slow!r} in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code]) == b"False\n"


def test_only_the_judge_makes_a_verdict():
    files = [file for file in source_files() if re.search(r"\bVerdict\(", file.read_text())]
    assert {file.parent.name for file in files} == {"judge"}


def test_no_two_classes_have_one_name():
    nodes = [node for file in source_files() for node in ast.parse(file.read_text()).body]
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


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
    assert output == b"[3]\n"
