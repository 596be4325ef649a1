"""Tells the failures that are about a script's surroundings from the bug that it shows."""

import builtins
import os
import posixpath
import re
from collections.abc import Collection

from matrix.cases.case import Case
from matrix.results.record import EnvironmentRecord, Judgement, Label, Observation, Raised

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
_MISSING_FILE = re.compile(r"""No such file or directory: ['"](.+?)['"]|^\w+: (\S+) not found""")
_NO_HALF_ON_CPU = re.compile(r"(?:not implemented for|not supported on CPUType for) '?(?:Half|BFloat16)")
_PACKAGES = {"cv2": "opencv-python", "PIL": "pillow", "sklearn": "scikit-learn", "yaml": "pyyaml"}


def label(
    verdict: Judgement,
    observation: Observation,
    case: Case,
    environment: EnvironmentRecord,
    sent: Collection[str],
    *,
    cuda_as_cpu: bool,
) -> Judgement:
    """`sent` names the files that the script had beside it."""
    if (error := observation.error) is None:
        return verdict
    text = f"{error.type}: {error.message}"

    def labelled(name: Label, reason: str) -> Judgement:
        return verdict.model_copy(update={"label": name, "reason": reason})

    if reason := _withheld_file(text, case, sent):
        return Judgement(status="skipped", reason=reason)
    if cuda_as_cpu and _NO_HALF_ON_CPU.search(text):
        return Judgement(status="skipped", reason="This release has that half-precision operation on the GPU only.")
    if _MISSING_API.match(text) or _is_torch_keyword(text, error, case) or _is_module_method(text, error, case):
        return labelled("missing-api", f"It uses an API that does not exist in torch {environment.torch}.")
    if _NEW_SYNTAX.match(text) or _is_newer_builtin(text):
        certainty = "is too new" if _parses_here(case) else "is wrong, or too new"
        return labelled("new-syntax", f"Its syntax {certainty} for Python {environment.python}. See --python.")
    if module := _MISSING_MODULE.match(text):
        top = module[1].partition(".")[0]
        own = "If it is your own, send its folder with --include PATH; if not: " if b"sys.path" in case.source else ""
        return labelled("missing-module", f"{module[1]} was not found. {own}Add --with {_PACKAGES.get(top, top)}")
    if _MISSING_FILE.search(text):
        return labelled("missing-file", "It opens a file that is not there. Send files along with --include PATH.")
    return verdict


def _withheld_file(text: str, case: Case, sent: Collection[str]) -> str | None:
    """What the script would have found in its own folder: the file, or the folder that it writes into."""
    names = [posixpath.normpath(match[1] or match[2]) for match in _MISSING_FILE.finditer(text)]
    names += [posixpath.dirname(name) for name in names if not name.startswith("/")]
    if module := _MISSING_MODULE.match(text):
        names = [module[1].replace(".", "/") + ending for ending in (".py", "/__init__.py")]
        names += [f"../{name}" for name in names if b"sys.path" in case.source]
    for name in names:
        was_sent = name in ("", ".", "..", case.script) or any(f"{file}/".startswith(f"{name}/") for file in sent)
        if not was_sent and os.access(case.folder / name, os.F_OK):
            if name.startswith("/"):
                return f"It needs {name}, which is not in the container. Use a relative path, and --include."
            return f"It needs {name}, which was not copied with it. Add --include {case.folder / name}"
    return None


def _raised_in(error: Raised) -> str:
    return "".join(re.findall(r'File "([^"]+)"', error.traceback)[-1:])


def _is_torch_keyword(text: str, error: Raised, case: Case) -> bool:
    called = re.match(r"TypeError: (?:\S*?(\w+)\.)?(\w+)\(\) got an unexpected keyword", text)
    if not called or re.match(r"<env>/(?!.*/torch)", _raised_in(error)):
        return False
    # Before Python 3.10 the message does not say whose __init__ it was.
    own = rf"class {called[1]}\b" if called[1] else rf"def (?!__init__){called[2]}\("
    return b"torch" in case.source and not re.search(own.encode(), case.source)


def _is_module_method(text: str, error: Raised, case: Case) -> bool:
    missing = _NO_ATTRIBUTE.match(text)
    if not missing or not _raised_in(error).endswith("torch/nn/modules/module.py"):
        return False
    is_own = re.search(rf"self\.{missing[2]}\b|def {missing[2]}\b".encode(), case.source)
    return f".{missing[2]}(" in error.statement and not is_own


def _is_newer_builtin(text: str) -> bool:
    missing = _NO_ATTRIBUTE.match(text)
    return missing is not None and missing[1] in vars(builtins) and hasattr(vars(builtins)[missing[1]], missing[2])


def _parses_here(case: Case) -> bool:
    try:
        compile(case.source, case.script, "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return False
    return True
