"""Tells the failures that are about a script's surroundings from the bug that it shows."""

import ast
import builtins
import functools
import re
import sys
import warnings

from matrix.judge.verdict import Label
from matrix.observation import Observation, Raised
from matrix.targets.dependencies import packages_of

_MISSING_API = re.compile(
    r"ModuleNotFoundError: No module named 'torch(?:vision|audio)?\."
    r"|ImportError: cannot import name '\w+' from 'torch"
    r"|AttributeError: (?:module 'torch[\w.]*'|(?:type object )?'(?:Tensor|Parameter|torch\.[\w.]+)'(?: object)?)"
    r" has no attribute"
)
_NEW_SYNTAX = re.compile(
    r"SyntaxError|TypeError: '(?:type|ABCMeta)' object is not subscriptable"
    r"|TypeError: unsupported operand type\(s\) for \|: '(?:type|dict|NoneType|types\.\w+|torch\._C\._TensorMeta)'"
)
_NO_ATTRIBUTE = re.compile(r"\w*AttributeError: '(\w+)' object has no attribute '(\w+)'")
_MISSING_MODULE = re.compile(r"ModuleNotFoundError: No module named '([\w.]+)'")
_OTHERS_API = re.compile(r"ImportError: cannot import name '\w+' from '(\w+)|AttributeError: module '(\w+)")
_MISSING_FILE = re.compile(r"""No such file or directory: ['"]|^\w+: \S+ not found""")


def label_for(observation: Observation) -> tuple[Label | None, str | None]:
    """For a `fail`: its label and the reason for it. These are guesses, and leave the status as it is."""
    error, context = observation.error, observation.context
    if error is None:
        return None, None
    text = f"{error.type}: {error.message}"
    source = context.source
    if _MISSING_API.match(text) or _is_torch_keyword(text, error, source) or _is_module_method(text, error, source):
        companion = re.search(r"'(torchvision|torchaudio)\b", text)
        owner = f"the {companion[1]} that goes with torch" if companion else "torch"
        return "missing-api", f"It uses an API that does not exist in {owner} {context.torch}."
    if _NEW_SYNTAX.match(text) or _is_newer_builtin(text):
        certainty = "is too new" if _parses_here(source) else "is wrong, or too new"
        return "new-syntax", f"Its syntax {certainty} for Python {context.python}. See --python."
    if module := _MISSING_MODULE.match(text):
        top = module[1].partition(".")[0]
        if top in sys.stdlib_module_names:
            return "missing-module", f"Python {context.python} lacks its own {top} here. See --python."
        if top != module[1] and top not in context.project_modules:
            return "missing-module", f"{module[1]} was not found, though {top} was."
        if top in context.project_modules:
            return "missing-module", f"{module[1]} is part of the project that it lies in. Add {context.project_option}"
        own = "If it is your own, send its folder with --include PATH; if not: " if "sys.path" in source else ""
        if context.project_option:
            own += f"For all of its project's dependencies, add {context.project_option}. Else: "
        return "missing-module", f"{module[1]} was not found. {own}Add --with {packages_of(top)[0]}"
    if other := _OTHERS_API.match(text):
        package = other[1] or other[2]
        if f"/site-packages/{package}" in error.message + error.traceback:
            return (
                "other-package",
                f"It is {package} that lacks this, not torch. See --with, --as-of, and `bisect --over`.",
            )
    if _MISSING_FILE.search(text):
        return "missing-file", "It opens a file that is not there. Send files along with --include PATH."
    return None, None


def _raised_in(error: Raised) -> str:
    return "".join(re.findall(r'File "([^"]+)"', error.traceback)[-1:])


def _is_torch_keyword(text: str, error: Raised, source: str) -> bool:
    called = re.match(r"TypeError: (?:\S*?(\w+)\.)?(\w+)\(\) got an unexpected keyword", text)
    if not called or re.match(r"<env>/(?!.*/torch)", _raised_in(error)):
        return False
    # Before Python 3.10 the message does not say whose __init__ it was.
    own = rf"class {called[1]}\b" if called[1] else rf"def (?!__init__){called[2]}\("
    return "torch" in source and not re.search(own, source)


def _is_module_method(text: str, error: Raised, source: str) -> bool:
    missing = _NO_ATTRIBUTE.match(text)
    if not missing or not _raised_in(error).endswith("torch/nn/modules/module.py"):
        return False
    is_own = re.search(rf"self\.{missing[2]}\b|def {missing[2]}\b", source)
    return f".{missing[2]}(" in error.statement and not is_own


def _is_newer_builtin(text: str) -> bool:
    missing = _NO_ATTRIBUTE.match(text)
    return missing is not None and missing[1] in vars(builtins) and hasattr(vars(builtins)[missing[1]], missing[2])


@functools.lru_cache(maxsize=1)
def _parses_here(source: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
