"""CUDA reports a kernel's error at some later call, unless each launch waits for its kernel."""

import ast
from dataclasses import replace

from matrix.lab.instrument import Instrument
from matrix.tools.shrink.script import ShrunkScript

BLOCKING = Instrument("blocking")
_PRELUDE = ["import os", "os.environ['CUDA_LAUNCH_BLOCKING'] = '1'"]


def with_blocking_launches(script: ShrunkScript) -> ShrunkScript:
    """Otherwise a script that ends with the faulty call would exit before its error comes."""
    statements = ast.parse(script.text).body
    imports = [each for each in statements if isinstance(each, ast.ImportFrom)]
    start = max(
        (each.end_lineno or 0 for each in imports if each.module == "__future__"), default=0
    )
    lines = script.text.splitlines()
    lines[start:start] = _PRELUDE
    origins = {
        line + len(_PRELUDE): origin for line, origin in script.origins.items() if line > start
    }
    return replace(script, text="\n".join([*lines, ""]), origins=origins)
