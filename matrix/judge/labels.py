"""Labels a failure that comes from the script's surroundings, such as a missing API or module.

A label is a guess, so it never changes the status.
"""

import ast
import builtins
import functools
import re
import sys
import warnings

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

    if _is_missing_api(text, error, context.source):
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


def _is_missing_api(text: str, error: Raised, source: str) -> bool:
    if _MISSING_API.match(text):
        return True
    return _is_torch_keyword(text, error, source) or _is_module_method(text, error, source)


def _raised_in(error: Raised) -> str:
    """Returns the file of the innermost frame, or "" if there is no traceback."""
    files = re.findall(r'File "([^"]+)"', error.traceback)
    return files[-1] if files else ""


def _is_torch_keyword(text: str, error: Raised, source: str) -> bool:
    """Whether a function that the script did not define refused a keyword argument."""
    called = re.match(r"TypeError: (?:\S*?(\w+)\.)?(\w+)\(\) got an unexpected keyword", text)
    if not called or re.match(r"<env>/(?!.*/torch)", _raised_in(error)):
        return False
    # Before Python 3.10 the message does not say whose __init__ it was.
    own = rf"class {called[1]}\b" if called[1] else rf"def (?!__init__){called[2]}\("
    name = called[1] or called[2]
    of_another_package = rf"(?m)^from (?!torch)\S+ import .*\b{name}\b"
    return "torch" in source and not re.search(f"{of_another_package}|{own}", source)


def _is_module_method(text: str, error: Raised, source: str) -> bool:
    """Whether the script called a method that this release's `nn.Module` lacks."""
    missing = _NO_ATTRIBUTE.match(text)
    if not missing or not _raised_in(error).endswith("torch/nn/modules/module.py"):
        return False
    is_own = re.search(rf"self\.{missing[2]}\b|def {missing[2]}\b", source)
    return f".{missing[2]}(" in error.statement and not is_own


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
