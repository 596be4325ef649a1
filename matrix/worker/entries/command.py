"""Runs a command line in the shell, and watches each Python that it starts like a script.

It also notes each Python that dies while nothing handles that. A shell passes over the exit code of
a command in a pipe, in the background or before a `;`. So does a Python that starts another and
throws the result away. Any other parent, such as Perl, may have handled the failure, so that is not
noted.
"""

from __future__ import annotations

import atexit
import contextlib
import dis
import functools
import os
import re
import shlex
import signal
import sys
from pathlib import Path
from types import TracebackType
from typing import Any, Callable, NoReturn

from ..events import Events, read_events
from ..exceptions import describe_exception
from ..hooks import after_import, after_torch_import
from ..intercept.children import call_in_every_python
from ..preparation import import_torch_for_instruments, prepare_for_torch
from ..processes import LIBC, ancestors
from ..project_paths import prepend
from .shell_syntax import make_may_ignore_failure, may_handle_failure

_ONLY_SAY_THAT_A_CHILD_FAILED = ("CalledProcessError", "ChildFailedError")
_NOT_FOUND = 127
_FATAL_SIGNALS = (
    signal.SIGSEGV,
    signal.SIGABRT,
    signal.SIGBUS,
    signal.SIGILL,
    signal.SIGFPE,
    signal.SIGKILL,
)
_COULD_NOT_FLUSH = 120
"""Python's exit code when the reader of its output has gone."""
# With -I, -E or -S, Python skips our sitecustomize, so a Python that imports it is started first.
_PYTHON_WRAPPER = """#!/bin/sh
case "$1" in -[IES]*|-[bBOqsu]*[IES]*)
  exec {python} -c 'import os, sys; os.execv(sys.executable, [sys.executable, *sys.argv[1:]])' "$@"
esac
exec {python} "$@"
"""

_SHELL_VARIABLE = "TORCHMATRIX_SHELL"
"""Holds the id of the command's own process."""
_FAMILY_VARIABLE = "TORCHMATRIX_IN_PYTHON"
"""Holds the id of the outermost Python around this process."""
_SHELLS = ("sh", "bash", "dash", "zsh", "ksh")
_LAUNCHERS = ("timeout", "time", "xargs", "flock", "mpirun", "mpiexec", "srun")
"""These fail if their command does, and leave the rest to their own parent."""
_MAKEFILES = ("GNUmakefile", "makefile", "Makefile")
_ONLY_A_PYTHON = re.compile(r"(\S*/)?python[\d.]*( [^|&;\n]*)?")
_FORWARDED_SIGNALS = {
    signal.SIGTERM,
    signal.SIGINT,
    signal.SIGHUP,
    signal.SIGQUIT,
    signal.SIGUSR1,
    signal.SIGUSR2,
}
_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE = 1, 4


def run_command(job: dict[str, Any], events: Events) -> None:
    """Replaces this process with the shell."""
    helpers = call_in_every_python(watch_this_process, job)
    for name in ("python", "python3"):  # an interpreter that was given may have any name
        (helpers / name).write_text(_PYTHON_WRAPPER.format(python=shlex.quote(sys.executable)))
        (helpers / name).chmod(0o755)
    prepend("PATH", str(helpers))
    os.environ[_SHELL_VARIABLE] = str(os.getpid())
    # Python ignores SIGPIPE, and the shell would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    line = " ".join([job["line"], *map(shlex.quote, job["arguments"])])
    os.execv("/bin/sh", ["sh", "-c", line])


def watch_this_process(job: dict[str, Any]) -> None:
    """Runs from our sitecustomize, as each Python of the command starts."""
    events = Events(job)
    if sys.prefix != job["prefix"]:
        sys.meta_path.insert(0, _ForeignTorchFinder(events))
        return
    if _FAMILY_VARIABLE not in os.environ:
        events.note(error=None, causes=[], missing=[])  # the shell has gone on after it
        _fork_and_watch_the_exit(job, events)
        events = Events(job)
        os.environ[_FAMILY_VARIABLE] = str(os.getpid())
    family = os.environ[_FAMILY_VARIABLE]
    events.add("pythons", os.getpid())
    atexit.register(_note_a_lost_reader, family, events)
    prepare_for_torch(job, events)
    after_torch_import(lambda _: events.add("torch_processes", os.getpid()))
    import_torch_for_instruments(job)
    events.follow_warnings()
    _watch_discarded_results(job, events)
    show = sys.excepthook

    def note_and_show(
        kind: type[BaseException], error: BaseException, frames: TracebackType | None
    ) -> None:
        is_about_a_child = kind.__name__ in _ONLY_SAY_THAT_A_CHILD_FAILED
        # The child's own exception says more, if it has noted one.
        if not is_about_a_child or not read_events(Path(job["events"])).get("error"):
            ending = describe_exception(error, job["top"])
            events.note(**ending, last_uncaught=ending["error"])
            events.add("uncaught", {"family": family, "ending": ending})
            events.add("leaving", [os.getpid(), 1])
        show(kind, error, error.__traceback__ or frames)

    sys.excepthook = note_and_show


def _note_a_lost_reader(family: str, events: Events) -> None:
    """Python then gives exit code 120, which a script may also give for a reason of its own."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except BrokenPipeError:
            events.add("lost_readers", family)
        except Exception:  # the script has closed or replaced the stream
            continue


def read_shell_status(observation: dict[str, Any]) -> None:
    """Corrects an observation, since a shell reports signals as codes and hides some failures."""
    if observation.get("exit_code") == 0:
        observation.update(_first_unhandled_death(observation))
    code = observation.get("exit_code")
    if code and code - 128 in _FATAL_SIGNALS:
        observation.update(exit_code=None, signal=code - 128)
    elif code == _NOT_FOUND and "error" not in observation:
        said = observation["stderr"].strip().rpartition("\n")[2]
        observation["obstacle"] = (
            f"The environment lacks a program that the command runs ({said}). See --with."
        )


def _first_unhandled_death(observation: dict[str, Any]) -> dict[str, Any]:
    """Returns the first failure of a Python that nothing handled, as keys of an observation."""
    for death in observation.get("deaths", []):
        uncaught = observation.get("uncaught", [])[death.get("after", 0) :]
        own = [each for each in uncaught if each["family"] == death["family"]]
        ending = own[-1]["ending"] if own else {}
        lost_its_reader = death["code"] == -signal.SIGPIPE  # as before `| head`
        if death["code"] == _COULD_NOT_FLUSH:
            lost_its_reader = death["family"] in observation.get("lost_readers", [])
        if ending and ending["error"]["type"] == "BrokenPipeError":
            lost_its_reader = True
        if lost_its_reader or death.get("pid") in observation.get("handled", []):
            continue
        if death["code"] < 0:
            return {"exit_code": None, "signal": -death["code"], "failure_was_ignored": True}
        return {"exit_code": death["code"], **ending, "failure_was_ignored": True}
    return {}


class _ForeignTorchFinder:
    """Notes an obstacle if another environment's Python imports torch.

    Its result does not belong in this column.
    """

    def __init__(self, events: Events) -> None:
        self._events = events

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        if name == "torch":
            self._events.note(
                obstacle=f"The command ran {sys.executable}, which is not this environment's "
                "Python. "
                "Start it with plain `python`, and add the programs that it needs with --with."
            )


def _fork_and_watch_the_exit(job: dict[str, Any], events: Events) -> None:
    """Returns in a fork. This process stays to see how the fork ends, and ends in the same way."""
    if os.environ.get(_SHELL_VARIABLE) == str(os.getpid()):  # its ending is the command's
        return
    blocked = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGCHLD, *_FORWARDED_SIGNALS})
    child = os.fork()
    if child == 0:
        LIBC.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked)
        return
    code = 1
    try:
        os.closerange(0, 1024)  # the other end of a pipe must not wait for us
        code, was_stopped = _wait_for(child)
        if code and not was_stopped and not _may_be_handled(job):
            events.add("deaths", {"family": str(child), "code": code})
    finally:
        _end_with(code)


def _wait_for(child: int) -> tuple[int, bool]:
    """Waits for the child, and forwards signals to it.

    Returns its exit code, or minus its signal, and whether the command stopped it on purpose, as it
    might stop a server.
    """
    was_stopped = False
    while True:
        received = signal.sigwaitinfo({signal.SIGCHLD, *_FORWARDED_SIGNALS})
        if received.si_signo != signal.SIGCHLD:
            was_stopped = _program(_arguments_of(received.si_pid)) != "timeout"
            os.kill(child, received.si_signo)
        ended, status = os.waitpid(child, os.WNOHANG)
        if ended:
            return _code_of(status), was_stopped


def _code_of(status: int) -> int:
    return -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)


def _end_with(code: int) -> NoReturn:
    if code < 0:
        LIBC.prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)  # one core dump is enough
        with contextlib.suppress(OSError):  # SIGKILL has no handler
            signal.signal(-code, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_SETMASK, [])
        os.kill(os.getpid(), -code)
    os._exit(code)


def _may_be_handled(job: dict[str, Any]) -> bool:
    """Tells whether an ancestor may handle our failure, as in `sh run.sh || true`."""
    try:
        outside = set(ancestors(int(os.environ[_SHELL_VARIABLE])))
        child = os.getpid()
        for parent in ancestors(child):
            if parent in outside:
                break
            if _may_handle(parent, _arguments_of(child), job):
                return True
            child = parent
    except OSError:
        return True
    return False


def _may_handle(parent: int, child_arguments: list[str], job: dict[str, Any]) -> bool:
    arguments = _arguments_of(parent)
    program = _program(arguments)
    if program in _SHELLS:
        if arguments == child_arguments:  # a subshell, whose source has been read already
            return False
        source = _shell_source(parent, arguments, job)
        return not source or may_handle_failure(source, child_arguments)
    if program in ("make", "gmake"):
        makefile = _makefile(parent, arguments)
        ignores_all = "i" in os.environ.get("MAKEFLAGS", "").partition(" ")[0]
        return ignores_all or not makefile or make_may_ignore_failure(makefile, child_arguments)
    return program not in _LAUNCHERS


def _shell_source(pid: int, arguments: list[str], job: dict[str, Any]) -> str:
    """Returns the code that the shell is running, or "" if it cannot be found."""
    if any(word.startswith("-") and word.endswith("c") for word in arguments[1:]):
        return "\n".join(arguments[1:])
    folders = (job["cwd"], f"/proc/{pid}/cwd")
    return _read_first([Path(folder, word) for word in arguments[1:] for folder in folders])


def _makefile(pid: int, arguments: list[str]) -> str:
    """Returns the makefile's text, or "" if it cannot be found or an option may name another."""
    if any(re.match(r"-[a-zA-Z]*f|--file|--makefile", word) for word in arguments[1:]):
        return ""
    return _read_first([Path(f"/proc/{pid}/cwd", name) for name in _MAKEFILES])


def _read_first(files: list[Path]) -> str:
    for file in files:
        if file.is_file():
            return file.read_text(errors="replace")
    return ""


def _arguments_of(pid: int) -> list[str]:
    with contextlib.suppress(OSError):
        return os.fsdecode(Path(f"/proc/{pid}/cmdline").read_bytes()).split("\0")[:-1]
    return []


def _program(arguments: list[str]) -> str:
    return Path(arguments[0]).name if arguments else ""


def _watch_discarded_results(job: dict[str, Any], events: Events) -> None:
    """Notes a child's failure where the user's code throws its exit code away.

    Code that takes the exit code decides for itself what that means.
    """

    def watching(start: Callable[..., Any], code_of: Callable[[Any], int]) -> Callable[..., Any]:
        @functools.wraps(start)
        def start_and_note(*arguments: Any, **keywords: Any) -> Any:
            if not _caller_discards_the_result(job["top"]):
                return start(*arguments, **keywords)
            uncaught_before = _count_events(job, "uncaught")
            result = start(*arguments, **keywords)
            # The exit code may be another program's, as in `python a.py | grep loss`.
            has_raised = _count_events(job, "uncaught") > uncaught_before
            is_a_pythons = has_raised or _is_only_a_python(arguments)
            code = code_of(result)
            if code and is_a_pythons:
                family = os.environ[_FAMILY_VARIABLE]
                events.add("deaths", {"family": family, "code": code, "after": uncaught_before})
            return result

        return start_and_note

    def watch_subprocess(module: Any) -> None:
        module.call = watching(module.call, int)
        module.run = watching(module.run, lambda done: done.returncode)

    def watch_multiprocessing(module: Any) -> None:
        _watch_processes(module.BaseProcess, job, events)

    os.system = watching(os.system, _code_of)
    after_import("subprocess", watch_subprocess)
    after_import("multiprocessing.process", watch_multiprocessing)


def _is_only_a_python(arguments: tuple[Any, ...]) -> bool:
    """Tells whether a call's command, a shell line or a list of words, starts one Python alone."""
    command = arguments[0] if arguments else ""
    if isinstance(command, (list, tuple)):
        command = command[0]
    return bool(_ONLY_A_PYTHON.fullmatch(re.sub(r"\d?>&\d", "", str(command))))


def _watch_processes(process_class: Any, job: dict[str, Any], events: Events) -> None:
    """Notes a failed process that the user's code joins, unless that code then reads `exitcode`."""
    join, exitcode = process_class.join, process_class.exitcode

    @functools.wraps(join)
    def join_and_note(process: Any, *arguments: Any, **keywords: Any) -> None:
        join(process, *arguments, **keywords)
        code = exitcode.fget(process)
        was_stopped = code in (-signal.SIGTERM, -signal.SIGKILL)
        if not code or was_stopped:
            return
        if sys._getframe(1).f_code.co_filename.startswith(_own_prefixes(job["top"])):
            events.add("deaths", {"family": None, "code": code, "pid": process.pid})

    def read_and_note(process: Any) -> Any:
        code = exitcode.fget(process)
        if code:
            events.add("handled", process.pid)
        return code

    process_class.join = join_and_note
    process_class.exitcode = property(read_and_note)


def _caller_discards_the_result(top: str) -> bool:
    frame = sys._getframe(2)
    if not frame.f_code.co_filename.startswith(_own_prefixes(top)):
        return False
    following = (each for each in dis.get_instructions(frame.f_code) if each.offset > frame.f_lasti)
    return next(following).opname == "POP_TOP"


def _own_prefixes(top: str) -> tuple[str, ...]:
    """Returns how the names of the user's files start.

    Before Python 3.9, a script's path stays as it was typed.
    """
    main = getattr(sys.modules["__main__"], "__file__", "<string>")
    return (top,) if main.startswith("/") else (top, main)


def _count_events(job: dict[str, Any], name: str) -> int:
    return len(read_events(Path(job["events"])).get(name, []))
