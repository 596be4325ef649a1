"""Makes a script of a notebook's code cells."""

import ast
import json
import re
import textwrap
import warnings
from pathlib import Path

from matrix.errors import BadInput
from matrix.files import read_text

_WRAPS_PYTHON = r"(?:time|timeit|capture|prun)\b"
_MAGIC = re.compile(
    r"(\s*)(?:(?:[\w, ]+=\s*)?(?:!(?!=)|%[A-Za-z%]|get_ipython\(\))|\?|[\w.]+\?+\s*$|(?:pip|conda|cd|ls) +[\w./-])"
)
_FUTURE = re.compile(r"^from __future__ import .*\n", re.MULTILINE)


def notebook_script(path: Path) -> tuple[str, list[str]]:
    """The script, and the lines that only IPython can run, which are left out of it."""
    left_out: list[str] = []
    cells = [f"# Cell {number}\n{_as_python(code, left_out)}\n" for number, code in enumerate(_code_cells(path), 1)]
    if not cells:
        raise BadInput(f"{path} has no code cells, so there is nothing to run.")
    script = "\n".join(cells)
    if re.search(r"(?<![\w.])display\(", script):
        script = f"__builtins__.display = print  # IPython's own\n\n{script}"
    return "".join(_FUTURE.findall(script)) + _FUTURE.sub("", script), left_out


def _code_cells(path: Path) -> list[str]:
    try:
        notebook = json.loads(read_text(path))
        language = notebook.get("metadata", {}).get("kernelspec", {}).get("language", "python")
        cells = notebook["worksheets"][0]["cells"] if "worksheets" in notebook else notebook["cells"]
        code = ["".join(cell.get("source") or cell.get("input") or "") for cell in cells if cell["cell_type"] == "code"]
    except json.JSONDecodeError as problem:
        raise BadInput(f"{path} is a broken notebook: it is not valid JSON ({problem}). Save it again.") from problem
    except (LookupError, TypeError, AttributeError, RecursionError) as problem:
        raise BadInput(f"{path} is a broken notebook: it has no valid list of cells. Save it again.") from problem
    if not str(language).lower().startswith("python"):
        raise BadInput(f"{path} is a notebook in {language}; only Python ones can run.")
    return [text.replace("\r\n", "\n") for text in code if text.strip()]


def _as_python(code: str, left_out: list[str]) -> str:
    if code.lstrip().startswith("%%"):
        magic, _, code = code.lstrip().partition("\n")
        if written := re.match(r"%%(?:write)?file +(-a +)?(\S+)", magic):  # later cells import or read it
            return f"with open({written[2]!r}, {'a' if written[1] else 'w'!r}) as _file:\n    _file.write({code!r})"
        left_out.append(magic)
        if not re.match(f"%%{_WRAPS_PYTHON}", magic):
            return ""
    # Only a line that Python rejects is touched: one that starts with % may be inside a string or a sum.
    lines = textwrap.dedent(code).split("\n")
    while (number := _rejected_line(lines)) is not None and (match := _MAGIC.match(lines[number])):
        left_out.append(lines[number].strip())
        while lines[number].endswith("\\") and lines[number + 1 :]:
            lines[number] = lines[number][:-1] + lines.pop(number + 1)
        # The statement under %time stays, since later cells use what it assigns.
        timed = re.sub(r"%time\s+", "", lines[number], count=1)
        assigned = re.match(r"\s*\w+\s*=", lines[number])
        placeholder = f"{assigned[0]} []" if assigned else f"{match[1]}pass"
        lines[number] = timed if timed != lines[number] else placeholder
    for number, line in enumerate(lines):
        if match := re.match(r"(\s*)get_ipython\(\)\..*\)\s*$", line):
            left_out.append(line.strip())
            lines[number] = f"{match[1]}pass"
    return "\n".join(lines)


def _rejected_line(lines: list[str]) -> int | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse("\n".join(lines))
    except SyntaxError as problem:
        # The tokenizer may complain of a later line first, such as a quote in a shell command.
        upto = min(problem.lineno or 1, len(lines))
        return next((number for number in range(upto - 1, -1, -1) if _MAGIC.match(lines[number])), None)
    return None
