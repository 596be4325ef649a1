"""Makes a script of a notebook's code cells.

Its magics become calls that the worker answers as IPython would.
"""

import json
import re
import warnings
from pathlib import Path
from typing import Any

from matrix.errors import BadInput

_HOLDS_CODE = re.compile(r"%%(time|timeit|capture|prun)\b(.*)\n")
_AUTOMAGIC = re.compile(r"(?:pip|conda|cd|ls|pwd|mkdir|cat|cp|mv|rm|env|run) +[\w./~'\"-].*")
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What reading raises for JSON that does not have a notebook's shape."""


def is_notebook(path: Path, text: str) -> bool:
    """Tells a notebook by its name or its contents.

    The contents count because JSON is valid Python that does nothing, and so would pass.
    """
    if path.name.lower().removesuffix(".txt").endswith(".ipynb"):
        return True
    return text.lstrip().startswith("{") and bool(re.search(r'"(?:cells|worksheets)"\s*:', text))


def notebook_script(path: Path, text: str) -> str:
    cells = _code_cells(path, text)
    if not cells:
        raise BadInput(f"{path} has no code cells, so there is nothing to run.")
    parts = []
    for number, cell in enumerate(cells, 1):
        if "\0" in cell.source:
            raise BadInput(
                f"{path} is a broken notebook: code cell {number} holds a NUL character. "
                "Take it out."
            )
        code = _as_python(cell.source.replace("\r\n", "\n"))
        if "raises-exception" in cell.metadata.get("tags", ()):
            code = f"get_ipython().run_cell_that_may_raise({code!r})\n"
        parts.append(f"# %% Cell {number}\n{code}")  # The worker splits the cells at this line.
    return "\n".join(parts)


def _code_cells(path: Path, text: str) -> list[Any]:
    import nbformat  # It is slow to import.

    try:
        with warnings.catch_warnings(action="ignore"):
            stored = _with_defaults(json.loads(text))
            notebook = nbformat.convert(nbformat.reader.reads(json.dumps(stored)), 4)
        language = notebook.metadata.get("kernelspec", {}).get("language", "python")
        cells = [
            cell for cell in notebook.cells if cell.cell_type == "code" and cell.source.strip()
        ]
        cells = [cell for cell in cells if "skip-execution" not in cell.metadata.get("tags", ())]
    except json.JSONDecodeError as problem:
        raise BadInput(
            f"{path} is a broken notebook: it is not valid JSON ({problem}). Save it again."
        ) from problem
    except (nbformat.ValidationError, *_MALFORMED) as problem:
        raise BadInput(
            f"{path} is a broken notebook: it has no valid list of cells. Save it again."
        ) from problem
    if not str(language).lower().startswith("python"):
        raise BadInput(f"{path} is a notebook in {language}; only Python ones can run.")
    return cells


def _with_defaults(notebook: dict[str, Any]) -> dict[str, Any]:
    """Adds the keys that nbformat needs and a hand-edited notebook may lack, and drops outputs."""
    is_old = "worksheets" in notebook
    for sheet in notebook["worksheets"] if is_old else [notebook]:
        code_cells = [cell for cell in sheet["cells"] if cell["cell_type"] == "code"]
        sheet["cells"] = [
            {"metadata": {}, "source": "", **cell, "outputs": []} for cell in code_cells
        ]
    return {"metadata": {}, **notebook, "nbformat": 3 if is_old else 4}


def _as_python(code: str) -> str:
    from IPython.core.inputtransformer2 import TransformerManager  # It is slow to import.

    code = code.lstrip("\n")
    if wrapper := _HOLDS_CODE.match(code.lstrip()):
        name, options = wrapper.groups()
        body = _as_python(code.lstrip()[wrapper.end() :])
        if name in ("time", "prun"):  # These become plain lines, which `explain` can name.
            return body
        return f"get_ipython().run_cell_magic({name!r}, {options.strip()!r}, {body!r})\n"
    stripped = code.strip()
    if stripped in ("ls", "pwd"):  # A variable of that name comes before the magic.
        return f"{stripped} if {stripped!r} in globals() else get_ipython().magic({stripped!r})\n"
    if _AUTOMAGIC.fullmatch(stripped):
        code = f"%{stripped}"
    return str(TransformerManager().transform_cell(code))
