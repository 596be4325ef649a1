"""Stands in for IPython, which an environment does not have, behind a notebook's magics and `!` lines."""

from __future__ import annotations

import contextlib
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
from typing import Any, NoReturn

from ..events import Events

_ONLY_FOR_SHOW = """aimport autoreload config history html HTML javascript js latex load_ext lsmagic markdown matplotlib
pdb pdoc pinfo pinfo2 precision psource reload_ext svg tensorboard tensorflow_version watermark who whos xmode"""
_PROGRAMS = "cat conda cp ls mamba mkdir mv pip rm rmdir uv"
_INSTALLS = re.compile(
    r"\b(pip[\d.]*|conda|\w*mamba|uv|apt|apt-get|setup\.py)\s[^;&|]*\b((un)?install|develop)\b"
)
_PLACEHOLDER = re.compile(r"\{\{|\}\}|\$\$|\{([^{}]+)\}|\$([A-Za-z_][\w.]*)")


class NeedsIPython(BaseException):
    """Ends the notebook. The cell is `skipped`."""


class Lines(list):  # type: ignore[type-arg]
    """What `lines = !command` gives."""

    def __init__(self, text: str, shell: Shell) -> None:
        super().__init__(text.splitlines())
        self.l = self.list = list(self)
        self.n = self.nlstr = "\n".join(self)
        self.s = self.spstr = " ".join(self)
        self.grep = self.fields = lambda *_, **__: shell.give_up(
            "grep or fields on a command's output"
        )


class Shell:
    """What `get_ipython()` gives."""

    def __init__(self, namespace: dict[str, Any], events: Events, *, is_sandbox: bool) -> None:
        self.user_ns = namespace
        self.shortfall = ""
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

    def getoutput(self, command: str) -> Lines:
        return Lines(self._output_of(self._expand(command, sys._getframe(1))), self)

    def magic(self, text: str) -> Any:
        name, _, line = text.lstrip("%").partition(" ")
        return self._line_magic(name, line, sys._getframe(1))

    def run_line_magic(self, name: str, line: str) -> Any:
        return self._line_magic(name, line, sys._getframe(1))

    def run_cell_magic(self, name: str, line: str, body: str) -> None:
        """The harness has already made Python of a body that holds code."""
        words = shlex.split(self._expand(line, sys._getframe(1))) if name != "timeit" else []
        if name in ("writefile", "file"):
            with (
                Path(words[-1]).expanduser().open("a" if {"-a", "--append"} & set(words) else "w")
            ) as file:
                file.write(body)
        elif name in ("bash", "sh", "shell") and all(
            re.fullmatch(r"-[euvx]+", word) for word in words
        ):
            program = "sh" if name == "sh" else "bash"
            sys.stdout.flush()
            subprocess.run([program, *words, "-c", self._without_installs(body)], check=True)
        elif name == "capture":
            self._capture(words, body)
        elif name in ("time", "prun"):
            exec(body, self.user_ns)
        elif name == "timeit":
            exec(f"{_without_options(line)}\n{body}", dict(self.user_ns))
        elif name not in _ONLY_FOR_SHOW.split():
            self.give_up(f"%%{name} {line}".strip())

    def run_cell_that_may_raise(self, code: str) -> None:
        """For a cell with the tag `raises-exception`."""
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
        elif name in _PROGRAMS.split():
            print(self._output_of(f"{name} {line}"), end="")
        elif name not in _ONLY_FOR_SHOW.split():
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
        """Fills in {expression} and $name. As in IPython, one that fails leaves the whole text to the shell."""

        def value_of(match: Any) -> str:
            expression = match.group(1) or match.group(2)
            return str(
                eval(expression, caller.f_globals, caller.f_locals)
                if expression
                else match.group()[0]
            )

        try:
            return _PLACEHOLDER.sub(value_of, text)
        except Exception:
            return text

    def _without_installs(self, command: str) -> str:
        """An install would change the cached environment, or replace the torch under test."""
        if _INSTALLS.search(command):
            self.shortfall = (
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
        if ended.returncode and self._is_sandbox and not self.shortfall:
            self.shortfall = (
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
            self.user_ns.update(
                {name: value for name, value in names.items() if not name.startswith("__")}
            )
        except SystemExit as leaving:
            if leaving.code:
                raise
        finally:
            sys.argv = arguments
            del sys.path[0]


def _evaluate(code: str, global_names: dict[str, Any], local_names: Any) -> Any:
    try:
        compiled = compile(code, "<magic>", "eval")
    except SyntaxError:
        compiled = compile(code, "<magic>", "exec")
    return eval(compiled, global_names, local_names)


def _time_once(code: str, names: dict[str, Any]) -> types.SimpleNamespace:
    seconds = timeit.timeit(code, number=1, globals=names)
    figures = {
        "best": seconds,
        "worst": seconds,
        "average": seconds,
        "stdev": 0.0,
        "loops": 1,
        "repeat": 1,
    }
    return types.SimpleNamespace(timings=[seconds], all_runs=[seconds], **figures)


def _without_options(line: str) -> str:
    return re.sub(r"^(?:\s*-[nrp]\s*\d+|\s*-[qtco]+\b)*", "", line).strip()


def _environment(line: str) -> Any:
    if not line:
        return dict(os.environ)
    name, separator, value = line.partition("=" if "=" in line else " ")
    if not separator:
        return os.environ[name]
    os.environ[name.strip()] = value.strip()
    return None
