"""From what happened to a status, and whether that was expected."""

import ast
import builtins
import functools
import re
import sys
import warnings

from matrix.judge.faults import hint_from_output, not_the_scripts
from matrix.judge.signatures import signature
from matrix.judge.verdict import Label, Status, Verdict
from matrix.observation import Observation, Raised
from matrix.targets.case import PASSES, Expectation
from matrix.targets.dependencies import packages_of

_LONGEST_QUOTE = 200
_PASSED_OVER = (
    "The command gave exit code 0, but a Python in it ended in this way, and nothing tested its exit code. "
    "If that may happen, put `|| true` right after that Python: in a pipe, `(python a.py || true) | tee log`."
)


def judge(observation: Observation, *acceptable: Expectation) -> Verdict:
    """It is expected if it meets any one of these. With none given, it should pass."""
    acceptable = acceptable or (PASSES,)
    if excuse := not_the_scripts(observation):
        return excuse
    status = _status(observation)
    label, reason = label_for(observation) if status == "fail" else (None, None)
    return Verdict(
        status=status,
        signature=signature(observation),
        expected=any(_meets(expectation, status, observation) for expectation in acceptable),
        expectation=" or ".join(dict.fromkeys(map(_describe, acceptable))),
        predicted=any(expectation.predicted for expectation in acceptable),
        label=label,
        reason=reason or _remark(observation),
    )


def _status(observation: Observation) -> Status:
    if observation.timed_out:
        return "timeout"
    if observation.signal:
        return "crash"
    if observation.error:
        return "wrong" if observation.error.type == "WrongResult" else "fail"
    return "fail" if observation.exit_code else "pass"


def _remark(observation: Observation) -> str | None:
    return (
        _about_a_hidden_error(observation)
        or _about_shutdown(observation)
        or hint_from_output(observation)
        or _about_writes(observation)
    )


def _about_writes(observation: Observation) -> str | None:
    if observation.refused_writes:
        return f"Its write to {_first_of(observation.refused_writes)} was refused. --allow-write would permit it."
    if observation.diverted_writes:
        return (
            f"Its write to {_first_of(observation.diverted_writes)} went to a private copy, and was not kept. "
            "--allow-write would let it through."
        )
    return None


def _first_of(paths: list[str]) -> str:
    return paths[0] if len(paths) == 1 else f"{paths[0]} and other paths"


def _about_a_hidden_error(observation: Observation) -> str | None:
    if observation.was_passed_over:
        return _PASSED_OVER
    error = observation.last_uncaught
    if error is None or not observation.succeeded:
        return None
    first_line = error.message.strip().partition("\n")[0][:_LONGEST_QUOTE]
    ending = f"{error.type}: {first_line}" if first_line else error.type
    return f"A Python in the command ended with {ending}\nThe command handled that, and gave exit code 0."


def _about_shutdown(observation: Observation) -> str | None:
    if observation.hung_at_exit:
        return "The process hung as it shut down, after the script had ended. This is the script's own result."
    if observation.died_at_exit:
        return "In every run, the process died as it shut down, after the script had ended."
    if observation.deaths_at_exit:
        return "In an earlier run, the process died as it shut down, after the script had ended."
    return None


def _meets(expectation: Expectation, status: Status, observation: Observation) -> bool:
    if status != expectation.status or not _says_what_it_should(expectation, observation):
        return False
    error = observation.error
    if error is None:
        return not expectation.error and not expectation.message
    return expectation.error in (None, error.type) and all(
        part in error.message for part in expectation.message
    )


def _says_what_it_should(expectation: Expectation, observation: Observation) -> bool:
    if expectation.prints is not None and expectation.prints.strip() != observation.stdout.strip():
        return False
    warnings = "\n".join(observation.warnings)
    if any(fragment in warnings for fragment in expectation.never_warns):
        return False
    return all(fragment in warnings for fragment in expectation.warns)


def _describe(expectation: Expectation) -> str:
    details = [expectation.error] if expectation.error else []
    details += [f'"{fragment}"' for fragment in expectation.message]
    if expectation.prints is not None:
        details.append(f'the output "{expectation.prints}"')
    details += [f'a warning "{fragment}"' for fragment in expectation.warns]
    details += [f'no warning "{fragment}"' for fragment in expectation.never_warns]
    return f"{expectation.status} with {', '.join(details)}" if details else expectation.status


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
_OTHERS_API = re.compile(
    r"ImportError: cannot import name '\w+' from '(\w+)|AttributeError: module '(\w+)"
)
_MISSING_FILE = re.compile(r"""No such file or directory: ['"]|^\w+: \S+ not found""")


def label_for(observation: Observation) -> tuple[Label | None, str | None]:
    """For a `fail`: its label and the reason for it. These are guesses, and leave the status as it is."""
    error, context = observation.error, observation.context
    if error is None:
        return None, None
    text = f"{error.type}: {error.message}"
    source = context.source
    if (
        _MISSING_API.match(text)
        or _is_torch_keyword(text, error, source)
        or _is_module_method(text, error, source)
    ):
        companion = re.search(r"'(torchvision|torchaudio)\b", text)
        owner = f"the {companion[1]} that goes with torch" if companion else "torch"
        return "missing-api", f"It uses an API that does not exist in {owner} {context.torch}."
    if _NEW_SYNTAX.match(text) or _is_newer_builtin(text):
        certainty = "is too new" if _parses_here(source) else "is wrong, or too new"
        return "new-syntax", f"Its syntax {certainty} for Python {context.python}. See --python."
    if module := _MISSING_MODULE.match(text):
        top = module[1].partition(".")[0]
        if top in sys.stdlib_module_names:
            return (
                "missing-module",
                f"Python {context.python} lacks its own {top} here. See --python.",
            )
        if top != module[1] and top not in context.project_modules:
            return "missing-module", f"{module[1]} was not found, though {top} was."
        if top in context.project_modules:
            return (
                "missing-module",
                f"{module[1]} is part of the project that it lies in. Add {context.project_option}",
            )
        own = (
            "If it is your own, send its folder with --include PATH; if not: "
            if "sys.path" in source
            else ""
        )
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
        return (
            "missing-file",
            "It opens a file that is not there. Send files along with --include PATH.",
        )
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
    return (
        missing is not None
        and missing[1] in vars(builtins)
        and hasattr(vars(builtins)[missing[1]], missing[2])
    )


@functools.lru_cache(maxsize=1)
def _parses_here(source: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
