"""Labels a failure that comes from the script's surroundings, such as a missing API or module.

A label is a guess, so it never changes the status.
"""

import ast
import builtins
import functools
import re
import sys
import warnings

from matrix.catalog.missing import Lack, lacks_behind
from matrix.catalog.packages import packages_of
from matrix.judge.verdict import Label
from matrix.observation import Context, MissingFile, Observation, Raised

_MISSING_API = re.compile(
    r"ModuleNotFoundError: No module named 'torch(?:vision|audio)?\."
    r"|ImportError: cannot import name '\w+' from 'torch"
    r"|AttributeError: (?:module 'torch[\w.]*'"
    r"|(?:type object )?'(?:Tensor|Parameter|torch\.[\w.]+)'(?: object)?)"
    r" has no attribute"
)
_NEW_SYNTAX = re.compile(
    r"SyntaxError|TypeError: '(?:type|ABCMeta)' object is not subscriptable"
    r"|TypeError: unsupported operand type\(s\) for \|: "
    r"'(?:type|dict|NoneType|types\.\w+|torch\._C\._TensorMeta)'"
)
_NO_ATTRIBUTE = re.compile(r"\w*AttributeError: '(\w+)' object has no attribute '(\w+)'")
_MISSING_MODULE = re.compile(r"ModuleNotFoundError: No module named '([\w.]+)'")
_OTHERS_API = re.compile(
    r"ImportError: cannot import name '\w+' from '(\w+)|AttributeError: module '(\w+)"
)


def label_for(observation: Observation) -> tuple[Label | None, str | None]:
    """Returns the label of a `fail` and the reason for it, or None twice."""
    error, context = observation.error, observation.context
    if error is None:
        return None, None
    text = f"{error.type}: {error.message}"

    if lack := _lack_behind(error, context):
        where = lack.presence.in_words
        return (
            "missing-api",
            f"It uses {lack.label}, which is in torch {where}, not {context.torch}.",
        )
    if _MISSING_API.match(text):
        companion = re.search(r"'(torchvision|torchaudio)\b", text)
        owner = f"the {companion[1]} that goes with torch" if companion else "torch"
        return "missing-api", f"It uses an API that does not exist in {owner} {context.torch}."
    if _NEW_SYNTAX.match(text) or _is_newer_builtin(text):
        certainty = "is too new" if _parses_here(context.source) else "is wrong, or too new"
        return "new-syntax", f"Its syntax {certainty} for Python {context.python}. See --python."
    if module := _MISSING_MODULE.match(text):
        return "missing-module", _missing_module_reason(module[1], context)
    if other := _OTHERS_API.match(text):
        package = other[1] or other[2]
        if f"/site-packages/{package}" in error.message + error.traceback:
            advice = "See --with, --as-of, and `bisect --over`."
            return "other-package", f"It is {package} that lacks this, not torch. {advice}"
    if observation.missing:
        return "missing-file", _missing_file_reason(observation.missing[-1])
    return None, None


def _missing_file_reason(missing: MissingFile) -> str:
    reason = f"It opens {missing.name}, which is not there."
    if missing.pointer:
        verb = "comes" if missing.is_pointer_certain else "may come"
        return f"{reason} That path {verb} from {missing.pointer}."
    return f"{reason} Send files along with --include PATH."


def _missing_module_reason(module: str, context: Context) -> str:
    top = module.partition(".")[0]
    if top in sys.stdlib_module_names:
        return f"Python {context.python} lacks its own {top} here. See --python."
    if top in context.project_modules:
        return f"{module} is part of the project that it lies in. Add {context.project_option}"
    if top != module:
        return f"{module} was not found, though {top} was."

    reason = f"{module} was not found. "
    if "sys.path" in context.source:
        reason += "If it is your own, send its folder with --include PATH; if not: "
    if context.project_option:
        reason += f"For all of its project's dependencies, add {context.project_option}. Else: "
    return f"{reason}Add --with {packages_of(top)[0]}"


def _lack_behind(error: Raised, context: Context) -> Lack | None:
    if not error.type.endswith(("AttributeError", "TypeError", "ImportError", "NotFoundError")):
        return None
    for lack in lacks_behind(error.message, error.traceback):
        last_part = lack.name.rpartition(".")[2]
        is_the_users = re.search(rf"\b(def|class) {last_part}\b", context.source)
        if lack.may_explain(context.torch) and not is_the_users:
            return lack
    return None


def _is_newer_builtin(text: str) -> bool:
    """Whether a built-in type lacks an attribute that it has in the harness's own Python."""
    missing = _NO_ATTRIBUTE.match(text)
    if missing is None or missing[1] not in vars(builtins):
        return False
    return hasattr(vars(builtins)[missing[1]], missing[2])


@functools.lru_cache(maxsize=1)
def _parses_here(source: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
