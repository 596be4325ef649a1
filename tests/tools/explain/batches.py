"""Runs the functions of a file as the variants of one case, which share one import of torch."""

import ast
import re
from pathlib import Path

PROGRAMS = Path(__file__).with_name("programs")
_DISPATCH = (
    '\n\nif __name__ == "__main__":\n    torch.manual_seed(0)\n'
    '    globals()[__import__("sys").argv[2]]()\n'
)


def functions_in(source):
    functions = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
    return {
        node.name: range(node.lineno, node.end_lineno + 1)
        for node in functions
        if node.name[0] != "_"
    }


def marks(source, name):
    """The line marked `# saved`, and the line and kind of each `# write: kind`."""
    lines = {number: source.splitlines()[number - 1] for number in functions_in(source)[name]}
    saved = next((number for number, line in lines.items() if "# saved" in line), None)
    return saved, [
        (number, kind)
        for number, line in lines.items()
        for kind in re.findall(r"# write: (\w+)", line)
    ]


def named(finding):
    """In the form of `marks`."""
    return finding["saved"]["line"], [(write["line"], write["kind"]) for write in finding["writes"]]


def explain_functions(project, source, status, torch):
    """Gives each function's cell, with its findings."""
    names = list(functions_in(source))
    project.write("batch/repro.py", source + _DISPATCH)
    project.write("batch/elsewhere.py", (PROGRAMS / "elsewhere.py").read_text())
    tables = "".join(f'[variants.{name}]\nexpect = [{{ status = "{status}" }}]\n' for name in names)
    project.write("batch/case.toml", f'title = "batch"\n{tables}')
    answer = project(
        "explain", "batch", "--torch", torch, "--json", *(f"--variant={name}" for name in names)
    ).json
    cells = {cell["variant"]: cell | {"findings": []} for cell in answer["cells"]}
    for finding in answer["findings"]:
        cells[finding["variant"]]["findings"].append(finding)
    return cells
