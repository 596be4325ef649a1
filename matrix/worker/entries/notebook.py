"""Runs the script that was made of a notebook, one cell after another as Jupyter would.

An environment has no IPython, so this also stands in for that behind the magics and `!` lines.
"""

from __future__ import annotations
import __future__

import ast
import builtins
import contextlib
import inspect
import io
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import timeit
import traceback
import types
from pathlib import Path
from typing import Any, Iterator, NoReturn

from ..events import Events
from .script import become_main, end_with

_CELL_START = re.compile(r"(?m)^(?=# %% Cell \d+$)")
_TOP_LEVEL_AWAIT = getattr(ast, "PyCF_ALLOW_TOP_LEVEL_AWAIT", 0)  # from Python 3.8

_DISPLAY_MAGICS = """
aimport autoreload config history html HTML javascript js latex load_ext lsmagic markdown matplotlib
pdb pdoc pinfo pinfo2 precision psource reload_ext svg tensorboard tensorflow_version watermark who
whos xmode
"""
"""These change only what is shown, so they are skipped."""
_PROGRAM_MAGICS = "cat conda cp ls mamba mkdir mv pip rm rmdir uv"
"""Each of these runs the program of its name."""
_INSTALLS = re.compile(
    r"\b(pip[\d.]*|conda|\w*mamba|uv|apt|apt-get|setup\.py)\s[^;&|]*\b((un)?install|develop)\b"
)
_EXPANSION = re.compile(r"\{\{|\}\}|\$\$|\{([^{}]+)\}|\$([A-Za-z_][\w.]*)")


def run_notebook(job: dict[str, Any], events: Events) -> None:
    source = Path(job["script"]).read_text("utf-8")
    namespace = become_main(job, events)
    sys.path.insert(0, "")  # imports follow %cd
    shell = IPythonShell(namespace, events, is_sandbox=job["is_sandbox"])
    vars(builtins).update(get_ipython=lambda: shell, display=_display, __IPYTHON__=True)
    kernel = _Kernel(job["script"], namespace)
    try:
        for cell in _cells(source):
            kernel.run(cell)
    except BaseException as error:  # in Jupyter, SystemExit is an error like any other
        if shell.missing_because and isinstance(error, (ImportError, FileNotFoundError)):
            events.note(obstacle=shell.missing_because)
        lacks_await = isinstance(error, SyntaxError) and not _TOP_LEVEL_AWAIT
        if lacks_await and "'await' outside" in str(error):
            problem = "Python 3.7 cannot run `await` at the top level."
            events.note(obstacle=f"{problem} Choose another with --python.")
        end_with(error, job, events)


def _cells(source: str) -> Iterator[str]:
    """Yields each cell's code, after as many blank lines as keep its line numbers."""
    lines_before = 0
    for cell in _CELL_START.split(source):
        yield "\n" * lines_before + cell
        lines_before += cell.count("\n")


class _Kernel:
    def __init__(self, file: str, namespace: dict[str, Any]) -> None:
        self._file = file
        self._namespace = namespace
        self._flags = _TOP_LEVEL_AWAIT
        self._loop: Any = None

    def run(self, cell: str) -> None:
        """Runs one cell. The value of its last line becomes `_`."""
        flags = self._flags | ast.PyCF_ONLY_AST
        module = compile(cell, self._file, "exec", flags, dont_inherit=True)
        assert isinstance(module, ast.Module)
        last = module.body[-1] if module.body else None
        if isinstance(last, ast.Expr):
            module.body.pop()
        self._evaluate(module, "exec")
        if isinstance(last, ast.Expr):
            value = self._evaluate(ast.Expression(last.value), "eval")
            if value is not None:
                vars(builtins)["_"] = value

    def _evaluate(self, tree: Any, mode: str) -> Any:
        code = compile(tree, self._file, mode, self._flags, dont_inherit=True)
        # `from __future__ import annotations` holds for later cells too.
        self._flags |= code.co_flags & __future__.annotations.compiler_flag
        value = eval(code, self._namespace)
        if not code.co_flags & inspect.CO_COROUTINE:
            return value
        import asyncio

        self._loop = self._loop or asyncio.new_event_loop()
        return self._loop.run_until_complete(value)


class NeedsIPython(BaseException):
    """Ends a notebook that needs the real IPython, which makes its result `skipped`."""


class IPythonShell:
    """What `get_ipython()` returns."""

    def __init__(self, namespace: dict[str, Any], events: Events, *, is_sandbox: bool) -> None:
        self.user_ns = namespace
        self.missing_because = ""
        """Why a package or a file may be missing here that Jupyter would have."""
        self._events = events
        self._is_sandbox = is_sandbox
        self._previous_folder = Path.cwd()

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_"):
            raise AttributeError(name)
        self.give_up(f"get_ipython().{name}")

    def give_up(self, feature: str) -> NoReturn:
        self._events.note(
            obstacle=f"The notebook uses {feature}, which only IPython has. Take it out."
        )
        raise NeedsIPython(feature)

    def system(self, command: str) -> None:
        print(self._output_of(self._expand(command, sys._getframe(1))), end="")

    def getoutput(self, command: str) -> _CommandOutput:
        return _CommandOutput(self._output_of(self._expand(command, sys._getframe(1))), self)

    def magic(self, text: str) -> Any:
        name, _, line = text.lstrip("%").partition(" ")
        return self._line_magic(name, line, sys._getframe(1))

    def run_line_magic(self, name: str, line: str) -> Any:
        return self._line_magic(name, line, sys._getframe(1))

    def run_cell_magic(self, name: str, line: str, body: str) -> None:
        """Runs a `%%` magic. If its body is code, the harness has already made Python of that."""
        words = []
        if name != "timeit":  # whose line is code
            words = shlex.split(self._expand(line, sys._getframe(1)))
        has_only_shell_flags = all(re.fullmatch(r"-[euvx]+", word) for word in words)
        if name in ("writefile", "file"):
            mode = "a" if "-a" in words or "--append" in words else "w"
            with Path(words[-1]).expanduser().open(mode) as file:
                file.write(body)
        elif name in ("bash", "sh", "shell") and has_only_shell_flags:
            program = "sh" if name == "sh" else "bash"
            sys.stdout.flush()
            subprocess.run([program, *words, "-c", self._without_installs(body)], check=True)
        elif name == "capture":
            self._capture(words, body)
        elif name in ("time", "prun"):
            exec(body, self.user_ns)
        elif name == "timeit":
            exec(f"{_without_options(line)}\n{body}", dict(self.user_ns))
        elif name not in _DISPLAY_MAGICS.split():
            self.give_up(f"%%{name} {line}".strip())

    def run_cell_that_may_raise(self, code: str) -> None:
        """Runs a cell that has the tag `raises-exception`."""
        try:
            exec(code, self.user_ns)
        except Exception:
            traceback.print_exc()

    def _line_magic(self, name: str, line: str, caller: types.FrameType) -> Any:
        if name in ("time", "prun"):
            return _evaluate(line, caller.f_globals, caller.f_locals)
        if name == "timeit":
            return _time_once(_without_options(line), dict(caller.f_globals, **caller.f_locals))
        line = self._expand(line, caller).strip()
        if name in ("env", "set_env"):
            return _environment(line)
        if name == "pwd":
            return str(Path.cwd())
        if name == "cd":
            self._change_folder(line)
        elif name == "reset" and line == "-f":
            for key in [key for key in self.user_ns if not key.startswith("__")]:
                del self.user_ns[key]
        elif name == "run" and line.partition(" ")[0].endswith(".py"):
            self._run_file(shlex.split(line))
        elif name in _PROGRAM_MAGICS.split():
            print(self._output_of(f"{name} {line}"), end="")
        elif name not in _DISPLAY_MAGICS.split():
            self.give_up(f"%{name} {line}".strip())
        return None

    def _change_folder(self, line: str) -> None:
        name = re.sub(r"^-q\s+", "", line).strip("'\"").replace("\\ ", " ")
        folder = self._previous_folder if name == "-" else Path(name or "~").expanduser()
        self._previous_folder = Path.cwd()
        try:
            os.chdir(folder)
        except OSError as problem:  # IPython only prints this
            print(problem)

    def _expand(self, text: str, caller: types.FrameType) -> str:
        """Fills in {expression} and $name.

        As in IPython, if one fails, the whole text is left to the shell.
        """

        def value_of(match: Any) -> str:
            expression = match.group(1) or match.group(2)
            if not expression:  # a doubled brace or dollar sign stands for a single one
                return str(match.group()[0])
            return str(eval(expression, caller.f_globals, caller.f_locals))

        try:
            return _EXPANSION.sub(value_of, text)
        except Exception:
            return text

    def _without_installs(self, command: str) -> str:
        """Drops each install, which would change the cached environment or replace its torch."""
        if _INSTALLS.search(command):
            self.missing_because = (
                "The notebook installs packages itself, which is left out. Give them with --with."
            )
        steps = re.split(r"(&&|\|\||;|(?<!\\)\n)", command)
        return "".join(" : " if _INSTALLS.search(step) else step for step in steps)

    def _output_of(self, command: str) -> str:
        words = [shutil.which("bash") or "sh", "-c", self._without_installs(command)]
        ended = subprocess.run(
            words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
        )
        self.user_ns["_exit_code"] = ended.returncode
        if ended.returncode and self._is_sandbox and not self.missing_because:
            self.missing_because = (
                f"`{command}` failed in the container. Try --network, --include or --backend local."
            )
        return ended.stdout

    def _capture(self, words: list[str], code: str) -> None:
        stdout, stderr = io.StringIO(), io.StringIO()
        with contextlib.redirect_stdout(stdout), contextlib.redirect_stderr(stderr):
            exec(code, self.user_ns)
        captured = types.SimpleNamespace(
            stdout=stdout.getvalue(), stderr=stderr.getvalue(), outputs=[]
        )
        captured.show = lambda: print(captured.stdout, end="")
        self.user_ns.update({word: captured for word in words if not word.startswith("-")})

    def _run_file(self, words: list[str]) -> None:
        arguments, sys.argv = sys.argv, words
        sys.path.insert(0, str(Path(words[0]).resolve().parent))
        try:
            names = runpy.run_path(words[0], run_name="__main__")
            for name, value in names.items():
                if not name.startswith("__"):
                    self.user_ns[name] = value
        except SystemExit as leaving:
            if leaving.code:
                raise
        finally:
            sys.argv = arguments
            del sys.path[0]


class _CommandOutput(list):  # type: ignore[type-arg]
    """The value of `lines = !command`."""

    def __init__(self, text: str, shell: IPythonShell) -> None:
        super().__init__(text.splitlines())
        self.l = self.list = list(self)
        self.n = self.nlstr = "\n".join(self)
        self.s = self.spstr = " ".join(self)

        def give_up(*_: object, **__: object) -> NoReturn:
            shell.give_up("grep or fields on a command's output")

        self.grep = self.fields = give_up


def _display(*values: object, **_: object) -> None:
    print(*values)


def _evaluate(code: str, global_names: dict[str, Any], local_names: Any) -> Any:
    try:
        compiled = compile(code, "<magic>", "eval")
    except SyntaxError:
        compiled = compile(code, "<magic>", "exec")
    return eval(compiled, global_names, local_names)


def _time_once(code: str, names: dict[str, Any]) -> types.SimpleNamespace:
    seconds = timeit.timeit(code, number=1, globals=names)
    times = {"best": seconds, "worst": seconds, "average": seconds, "stdev": 0.0}
    return types.SimpleNamespace(timings=[seconds], all_runs=[seconds], **times, loops=1, repeat=1)


def _without_options(line: str) -> str:
    return re.sub(r"^(?:\s*-[nrp]\s*\d+|\s*-[qtco]+\b)*", "", line).strip()


def _environment(line: str) -> Any:
    """Carries out `%env`, which lists the variables, reads one or sets one."""
    if not line:
        return dict(os.environ)
    name, separator, value = line.partition("=" if "=" in line else " ")
    if not separator:
        return os.environ[name]
    os.environ[name.strip()] = value.strip()
    return None
