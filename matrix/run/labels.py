"""Tells the failures that are about a script's surroundings from the bug that it shows."""

import os
import posixpath
import re
from collections.abc import Collection

from matrix.cases.case import Case
from matrix.results.record import EnvironmentRecord, Judgement, Label, Observation

_MISSING_API = re.compile(
    r"ModuleNotFoundError: No module named 'torch(?:vision|audio)?\."
    r"|ImportError: cannot import name '\w+' from 'torch"
    r"|AttributeError: (?:module 'torch[\w.]*'|(?:type object )?'(?:Tensor|Parameter|torch\.[\w.]+)'(?: object)?)"
    r" has no attribute"
    r"|TypeError: .*got an unexpected keyword argument"
)
_NEW_SYNTAX = re.compile(
    r"TypeError: '(?:type|ABCMeta)' object is not subscriptable"
    r"|TypeError: unsupported operand type\(s\) for \|: '(?:type|NoneType|types\.GenericAlias|torch\._C\._TensorMeta)'"
)
_MISSING_MODULE = re.compile(r"ModuleNotFoundError: No module named '([\w.]+)'")
_MISSING_FILE = re.compile(r"""No such file or directory: ['"](.+?)['"]|^\w+: (\S+) not found""")
_PACKAGES = {"cv2": "opencv-python", "PIL": "pillow", "sklearn": "scikit-learn", "yaml": "pyyaml"}


def label(
    verdict: Judgement, observation: Observation, case: Case, environment: EnvironmentRecord, sent: Collection[str]
) -> Judgement:
    """`sent` names the files that the script had beside it."""
    if observation.error is None:
        return verdict
    text = f"{observation.error.type}: {observation.error.message}"

    def labelled(name: Label, reason: str) -> Judgement:
        return verdict.model_copy(update={"label": name, "reason": reason})

    if withheld := _withheld_file(text, case, sent):
        reason = f"It needs {withheld}, which was not copied with it. Add --include {case.folder / withheld}"
        return Judgement(status="skipped", reason=reason)
    if _MISSING_API.match(text) and not _is_own_function(text, case):
        return labelled("missing-api", f"It uses an API that does not exist in torch {environment.torch}.")
    if observation.error.type == "SyntaxError" or _NEW_SYNTAX.match(text):
        certainty = "is too new" if _parses_here(case) else "is wrong, or too new"
        return labelled("new-syntax", f"Its syntax {certainty} for Python {environment.python}. See --python.")
    if module := _MISSING_MODULE.match(text):
        top = module[1].partition(".")[0]
        return labelled("missing-module", f"{module[1]} is not installed. Add --with {_PACKAGES.get(top, top)}")
    if _MISSING_FILE.search(text):
        return labelled("missing-file", "It opens a file that is not there. Send files along with --include PATH.")
    return verdict


def _withheld_file(text: str, case: Case, sent: Collection[str]) -> str | None:
    names = [match[1] or match[2] for match in _MISSING_FILE.finditer(text)]
    if module := _MISSING_MODULE.match(text):
        names = [module[1].replace(".", "/") + ending for ending in (".py", "/__init__.py")]
    for name in map(posixpath.normpath, names):
        if name not in sent and name != case.script and os.access(case.folder / name, os.F_OK):
            return name
    return None


def _is_own_function(text: str, case: Case) -> bool:
    called = re.match(r"TypeError: (?:\S*?(\w+)\.)?(\w+)\(\) got", text)
    if not called:
        return False
    # Before Python 3.10 the message does not say whose __init__ it was.
    pattern = rf"class {called[1]}\b" if called[1] else rf"def (?!__init__){called[2]}\("
    return bool(re.search(pattern.encode(), case.source))


def _parses_here(case: Case) -> bool:
    try:
        compile(case.source, case.script, "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return False
    return True
